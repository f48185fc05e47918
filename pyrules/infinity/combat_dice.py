"""Combat dice: d6s that are read through a table."""

from functools import cache, reduce
from typing import NamedTuple

from pyrules.dice import Die, Reading, Tone
from pyrules.dice.distribution import Distribution, certain, d
from pyrules.reference.shelf import entry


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
    """Every tally of that many dice. Each pool builds on the last, as a stepper does."""
    return tallies(number - 1).combine(d(6).map(worth), Tally.plus) if number else certain(Tally())


def reading(die: Die, points_are: str, group: str) -> Reading:
    points, effects = worth(die.face)
    if effects:
        return Reading(die, "Effect", Tone.GREAT, group)
    return Reading(die, f"{points} {points_are}" if points else "nothing", Tone.GOOD if points else Tone.PLAIN, group)
