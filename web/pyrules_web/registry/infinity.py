"""Infinity."""

from pyrules_web.registry.area import Area

AREA = Area(
    screens={
        "infinity/test": "pyrules_web.infinity.trays:SkillTestTray",
        "infinity/face-to-face": "pyrules_web.infinity.trays:FaceToFaceTray",
        "infinity/damage": "pyrules_web.infinity.trays:DamageTray",
    },
)
