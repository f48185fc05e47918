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
        "revolution-powers-shown": "pyrules.revolution.powers.skirmishing:Showing",
    },
    # Each stands in for a board's own screen, and adds powers to it.
    boards={
        "conflict": "pyrules_web.revolution.powers.boards:open_conflict",
        "basic-combat": "pyrules_web.revolution.powers.basic_screen:PoweredFightScreen",
        "revolution-combat": "pyrules_web.revolution.powers.advanced_screen:PoweredCombatScreen",
    },
)
