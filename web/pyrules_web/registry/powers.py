"""Revolution D100: powers."""

from pyrules_web.registry.area import Area

AREA = Area(
    records={
        "revolution-powers": "pyrules.revolution.powers.repertoire:Repertoire",
        "revolution-aura": "pyrules.revolution.powers.auras:Aura",
        "revolution-working": "pyrules.revolution.powers.workings:Working",
        "revolution-power-options": "pyrules.revolution.powers.options:PowerOptions",
    },
)
