"""Combat dice: d6s that are read through a table."""

from functools import cache, reduce
from itertools import accumulate
from math import comb
from operator import mul
from typing import NamedTuple

from pyrules.dice import Die, Reading, Tone
from pyrules.dice.packing import Packing
from pyrules.reference.shelf import entry

SIDES = 6


class Tally(NamedTuple):
    """What some combat dice show between them."""

    points: int = 0
    effects: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.points + other.points, self.effects + other.effects)


@cache
def worth(face: int) -> Tally:
    _, points, effects = entry("infinity", "damage", "combat-dice").row_for(face)
    return Tally(int(points), int(effects))


def tally(dice: list[Die]) -> Tally:
    return reduce(Tally.plus, (worth(die.face) for die in dice), Tally())


def points_by_effects(number: int, packing: Packing) -> list[int]:
    """For 0, 1, 2 … Effects on that many dice, the ways to show each number of points."""
    faces = [worth(face) for face in range(1, SIDES + 1)]
    plain, special = (packing.packed((each.points, 1) for each in faces if each.effects == n) for n in (0, 1))
    plains = list(accumulate([plain] * number, mul, initial=1))
    return [comb(number, effects) * special**effects * plains[-1 - effects] for effects in range(number + 1)]


def reading(die: Die, points_are: str, group: str) -> Reading:
    points, effects = worth(die.face)
    if effects:
        return Reading(die, "Effect", Tone.GREAT, group)
    return Reading(die, f"{points} {points_are}" if points else "nothing", Tone.GOOD if points else Tone.PLAIN, group)
