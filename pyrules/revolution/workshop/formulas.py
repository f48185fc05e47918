"""The formulas in the weapon design tables, in which R is Reach and S is the weapon's own STR."""

import re
from math import ceil

from pyrules.reference.entries import Cell

_FORMULA = re.compile(r"\(?(?P<times>\d*)[RS](?P<inside>[-+]\d+)?\)?(?:/(?P<over>\d+))?(?P<after>[-+]\d+)?")


def worked_out(formula: Cell, score: int) -> int:
    """A formula's result, with its division rounded up.

    >>> [worked_out(formula, 6) for formula in ("2R+1", "R/4-1", "(R+1)/4", "3R/2", "5")]
    [13, 1, 2, 9, 5]
    """
    match = _FORMULA.fullmatch(str(formula))
    if not match:
        return int(formula)
    scaled = int(match["times"] or 1) * score + int(match["inside"] or 0)
    return ceil(scaled / int(match["over"] or 1)) + int(match["after"] or 0)
