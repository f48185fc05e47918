"""Revolution D100: El Dorado."""

from pyrules_web.registry.area import Area, Offer

# The adventure is its own example.
_OPENING = "#/revolution/el-dorado"
_ADDITIONS = "pyrules_web.revolution.el_dorado.additions"

AREA = Area(
    screens={"revolution/el-dorado": "pyrules_web.revolution.el_dorado.opening:open_adventure"},
    records={"el-dorado": "pyrules.revolution.el_dorado.adventure:Adventure"},
    boards={"el-dorado": "pyrules_web.revolution.el_dorado.board:AdventureScreen"},
    additions={
        "conflict": {"adventure": f"{_ADDITIONS}:in_conflict"},
        "basic-combat": {"adventure": f"{_ADDITIONS}:in_basic_combat"},
        "revolution-combat": {"adventure": f"{_ADDITIONS}:in_advanced_combat"},
    },
    offers=(Offer("Board", "revolution", "El Dorado", _OPENING, example=_OPENING, rare=True),),
)
