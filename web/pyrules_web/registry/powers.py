"""Revolution D100: powers."""

from pyrules_web.registry.area import Area

AREA = Area(
    records={
        "revolution-powers": "pyrules.revolution.powers.repertoire:Repertoire",
        "revolution-aura": "pyrules.revolution.powers.auras:Aura",
        "revolution-working": "pyrules.revolution.powers.workings:Working",
        "revolution-power-options": "pyrules.revolution.powers.options:PowerOptions",
        "revolution-mending": "pyrules.revolution.powers.wounds:Mending",
        "revolution-chant": "pyrules.revolution.powers.fight_stage:Chant",
        "revolution-powers-shown": "pyrules.revolution.powers.charming:Showing",
    },
    owned_boards={"revolution-working": "pyrules_web.revolution.powers.working:WorkingScreen"},
    additions={
        "conflict": {"powers": "pyrules_web.revolution.powered:in_conflict"},
        "basic-combat": {"powers": "pyrules_web.revolution.powered:in_basic_combat"},
        "revolution-combat": {"powers": "pyrules_web.revolution.powered:in_advanced_combat"},
    },
)
