"""The tray for any dice."""

import re

from htpy import Node

from pyrules_web.trays.tray import Tray
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.html import cached, tap

_NOTATION = {
    "2d6+3, 3d6x10": "add, subtract, multiply",
    "4d6dl1, 2d20kh": "drop the lowest, keep the highest (kl and dh too)",
    "3d6!, 3d6!>4": "explode",
    "2d6r1, 2d6ro<3": "reroll until it stops, or once",
}


class AnyDiceTray(Tray):
    title = "Any dice"
    hint = "Tap some dice together, or type them."
    sides = 6
    start = {"expr": "2d6"}
    sections = [Section((Text("expr", placeholder="2d6+3"),))]

    def on_add(self, piece: str) -> None:
        self.fill({"expr": added(self.form["expr"], piece)})

    def on_clear(self) -> None:
        self.fill({"expr": ""})

    def controls(self) -> Node:
        return [self.fields(), _keys()]


def added(expr: str, piece: str) -> str:
    """The expression with one more die, or one more point, folded into its last term where that fits.

    >>> added("2d6", "d6"), added("2d6", "d8"), added("2d6+1", "+1"), added("2d6+1", "-1")
    ('3d6', '2d6+1d8', '2d6+2', '2d6')
    """
    expr = expr.replace(" ", "")
    if piece.startswith("d"):
        last = re.fullmatch(rf"(.*\+|)([0-9]{{0,3}}){piece}", expr)
        return f"{last[1]}{int(last[2] or 1) + 1}{piece}" if last else f"{expr}+1{piece}".lstrip("+")
    last = re.fullmatch(r"(.*)([-+][0-9]{1,6})", expr)
    head, number = (last[1], int(last[2]) + int(piece)) if last else (expr, int(piece))
    return f"{head}{number:+}" if number else head


@cached
def _keys() -> Node:
    pieces = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "-1", "+1")
    keys = [h.button(tap("add", piece))[piece.replace("-", "−")] for piece in pieces]
    return [
        h.div(".keys")[keys, h.button(tap("clear"))["Clear"]],
        h.dl(".notation")[[[h.dt[example], h.dd[meaning]] for example, meaning in _NOTATION.items()]],
    ]
