"""Revolution D100: gear, creatures and workshop."""

from pyrules_web.registry.area import Area

AREA = Area(
    records={
        "revolution-kit": "pyrules.revolution.gear.kit:Kit",
        "revolution-creature": "pyrules.revolution.creatures.own:OwnCreature",
    },
)
