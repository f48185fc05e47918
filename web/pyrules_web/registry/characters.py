"""Revolution D100's trays and characters."""

from pyrules_web.registry.area import Area

AREA = Area(
    screens={
        "revolution/skill": "pyrules_web.revolution.trays:SkillTray",
        "revolution/opposed": "pyrules_web.revolution.trays:OpposedTray",
        "revolution/wound": "pyrules_web.revolution.trays:WoundTray",
    },
)
