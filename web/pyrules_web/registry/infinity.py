"""Infinity."""

from pyrules_web.registry.area import Area

AREA = Area(
    screens={
        "infinity/test": "pyrules_web.infinity.trays:SkillTestTray",
        "infinity/face-to-face": "pyrules_web.infinity.trays:FaceToFaceTray",
        "infinity/damage": "pyrules_web.infinity.trays:DamageTray",
        "infinity/cast": "pyrules_web.infinity.cast:InfinityCast",
        "infinity/character": "pyrules_web.infinity.character:CharacterScreen",
    },
    records={
        "infinity-pools": "pyrules.infinity.pools:Pools",
        "infinity-character": "pyrules.infinity.cast.character:Character",
    },
)
