"""Revolution D100's Conflicts."""

from pyrules_web.registry.area import Area, Offer

_EXAMPLE = (
    "#/revolution/conflict?goal=Cross%20the%20flooded%20ford"
    "&a_name=Ilse&a_skill=42&a_traits=1&a_pool=13&d_name=The%20river&d_skill=50&d_pool=10"
)
_ODDS_ONLY = ("revolution/parallel-odds", "revolution/trap-odds", "revolution/poison-odds", "revolution/melee-odds")

AREA = Area(
    screens={
        "revolution/conflict": "pyrules_web.revolution.conflict.setup:ConflictSetup",
        "revolution/characteristic": "pyrules_web.revolution.conflict.characteristic:CharacteristicScreen",
        **dict.fromkeys(_ODDS_ONLY, "pyrules_web.revolution.conflict.odds_screen:OddsScreen"),
    },
    records={
        "conflict": "pyrules.revolution.conflict.state:Conflict",
        "consequence": "pyrules.revolution.consequences:Consequence",
        "conflict-options": "pyrules.revolution.conflict.options:ConflictOptions",
        "time-scale": "pyrules.revolution.time_scale:Marker",
    },
    boards={"conflict": "pyrules_web.revolution.conflict.board:ConflictScreen"},
    offers=(
        Offer("Board", "revolution", "Conflict", "#/revolution/conflict", _EXAMPLE),
        Offer("Cast", "revolution", "Characteristic roll", "#/revolution/characteristic"),
    ),
)
