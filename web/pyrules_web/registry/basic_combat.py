"""Revolution D100: Basic Combat."""

from pyrules_web.registry.area import Area, Offer

_SETUP = "#/revolution/basic-combat"

AREA = Area(
    screens={"revolution/basic-combat": "pyrules_web.revolution.basic_combat.setup:FightSetup"},
    records={
        "basic-combat": "pyrules.revolution.basic_combat.state:Fight",
        "basic-combat-options": "pyrules.revolution.basic_combat.options:BasicCombatOptions",
    },
    boards={"basic-combat": "pyrules_web.revolution.basic_combat.board:FightScreen"},
    offers=(Offer("Board", "revolution", "Basic Combat", _SETUP, f"{_SETUP}?example=1"),),
)
