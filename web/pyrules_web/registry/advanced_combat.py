"""Revolution D100: Advanced Combat."""

from pyrules_web.registry.area import Area, Offer

AREA = Area(
    screens={
        "revolution/combat": "pyrules_web.revolution.combat.setup:CombatSetup",
        "revolution/attack": "pyrules_web.revolution.combat.tray:AttackTray",
        "revolution/whole-attack": "pyrules_web.revolution.combat.attack_odds:AttackOdds",
    },
    records={
        "revolution-combat": "pyrules.revolution.combat.state:Combat",
        "revolution-combatant": "pyrules.revolution.combat.state:Combatant",
        "revolution-combat-stats": "pyrules.revolution.combat.stats:Stats",
        "revolution-combat-options": "pyrules.revolution.combat.options:CombatOptions",
        "revolution-health": "pyrules.revolution.combat.health:Health",
    },
    boards={"revolution-combat": "pyrules_web.revolution.combat.board:CombatScreen"},
    offers=(
        Offer("Board", "revolution", "Advanced Combat", "#/revolution/combat", "#/revolution/combat?example=1"),
        Offer("Cast", "revolution", "Attack roll", "#/revolution/attack"),
        Offer("Cast", "revolution", "Attack odds", "#/revolution/whole-attack"),
    ),
)

# What a combatant can do on their turn. Each takes the board's screen and the `Fighter`, and yields picker `Item`s.
COMBAT_ACTIONS = (
    "pyrules_web.revolution.combat.menus:attacks",
    "pyrules_web.revolution.powered:combat_actions",
    "pyrules_web.revolution.combat.menus:struggles",
    "pyrules_web.revolution.combat.menus:holy_symbols",
    "pyrules_web.revolution.combat.menus:readyings",
    "pyrules_web.revolution.combat.menus:plain_actions",
    "pyrules_web.revolution.combat.menus:helping",
    "pyrules_web.revolution.combat.menus:standing_aside",
)
