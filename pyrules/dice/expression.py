"""A dice expression as a tree."""

import operator
from collections.abc import Callable
from typing import NamedTuple

OPERATORS: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class Explode(NamedTuple):
    """Each die that shows one of the faces adds another die."""

    on: range


class Reroll(NamedTuple):
    """Each die that shows one of the faces is replaced: once, or until it shows another."""

    on: range
    once: bool

    def landing(self, sides: int) -> list[int]:
        """The faces that a replaced die can end on, all as likely."""
        return [face for face in range(1, sides + 1) if self.once or face not in self.on]


class Select(NamedTuple):
    """Keep, or drop, the highest or the lowest few."""

    keep: bool
    highest: bool
    number: int

    def kept(self, ranks: range) -> range:
        """Which of the dice stay, given their places when sorted from low to high."""
        split = max(0, len(ranks) - self.number) if self.highest else self.number
        return ranks[split:] if self.keep == self.highest else ranks[:split]


Modifier = Explode | Reroll | Select


class Pool(NamedTuple):
    """Dice of one size, such as 4d6dl1."""

    number: int
    sides: int
    modifiers: tuple[Modifier, ...]
    text: str


class Operation(NamedTuple):
    left: "Expression"
    operator: str
    right: "Expression"


Expression = int | Pool | Operation


def pools_in(expression: Expression) -> list[Pool]:
    """Every pool, from left to right."""
    if isinstance(expression, Operation):
        return pools_in(expression.left) + pools_in(expression.right)
    return [expression] if isinstance(expression, Pool) else []
