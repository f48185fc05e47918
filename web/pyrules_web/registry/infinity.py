"""Infinity."""

from pyrules_web.registry.area import Area, Offer

AREA = Area(
    screens={
        "infinity/test": "pyrules_web.infinity.trays:SkillTestTray",
        "infinity/face-to-face": "pyrules_web.infinity.trays:FaceToFaceTray",
        "infinity/damage": "pyrules_web.infinity.trays:DamageTray",
        "infinity/attack": "pyrules_web.infinity.attack_odds:AttackOdds",
        "infinity/cast": "pyrules_web.infinity.cast:InfinityCast",
        "infinity/character": "pyrules_web.infinity.character:CharacterScreen",
        "infinity/scene": "pyrules_web.infinity.staging:SceneSetup",
    },
    records={
        "infinity-pools": "pyrules.infinity.pools:Pools",
        "infinity-character": "pyrules.infinity.cast.character:Character",
        "infinity-scene": "pyrules.infinity.scene.state:Scene",
    },
    boards={"infinity-scene": "pyrules_web.infinity.scene:SceneScreen"},
    sheets={"infinity-character": "infinity/character"},
    offers=(
        Offer("Board", "infinity", "Action scene", "#/infinity/scene", "#/infinity/scene?example=1"),
        Offer("Cast", "infinity", "Attack odds", "#/infinity/attack"),
    ),
)
