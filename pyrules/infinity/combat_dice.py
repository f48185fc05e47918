"""Combat dice: d6s that are read through a table."""

from functools import cache, reduce
from operator import add
from typing import NamedTuple

from pyrules.dice import Die, Reading, Tone
from pyrules.dice.distribution import Distribution, certain, d
from pyrules.reference.shelf import entry

_PACKING = 1000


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


@cache
def tallies(number: int) -> Distribution[Tally]:
    """Every tally of that many dice."""
    return _packed(number).map(lambda packed: Tally(*divmod(packed, _PACKING)))


@cache
def _packed(number: int) -> Distribution[int]:
    """Each tally as one number, which adds far quicker than a pair. A pool builds on the last, as a stepper does."""
    if number == 1:
        return d(6).map(lambda face: worth(face).points * _PACKING + worth(face).effects)
    return _packed(number - 1).combine(_packed(1), add) if number else certain(0)


def reading(die: Die, points_are: str, group: str) -> Reading:
    points, effects = worth(die.face)
    if effects:
        return Reading(die, "Effect", Tone.GREAT, group)
    return Reading(die, f"{points} {points_are}" if points else "nothing", Tone.GOOD if points else Tone.PLAIN, group)
