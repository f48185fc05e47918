"""How far a party goes, what slows it, and when it arrives."""

from enum import auto
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from pyrules.model import Term
from pyrules.reference.shelf import entry
from pyrules.revolution.challenges.course import Course
from pyrules.revolution.challenges.rows import Rows
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.models import listed
from pyrules.wording import counted

MAX_MOVE = 99
POINTS_PER_ROUND = 3
RUNNING = ("Run", "Running")
OBSTACLES = Rows("travel", "terrain-and-weather")

Obstacles = Annotated[str, OBSTACLES.several, Field(title="Terrain and weather")]


class Period(Term):
    COMBAT = "combat round"
    ADVENTURE = "adventure round"
    HOUR = auto()
    DAY = auto()


class Mount(Term):
    """How the ground suits the party's mounts, if it has any."""

    NONE = auto()
    SUITED = auto()
    INDIFFERENT = auto()
    HINDERED = auto()

    @property
    def shift(self) -> int:
        """A Bonus or a Penalty, to the distance or to the roll."""
        return (self is Mount.SUITED) - (self is Mount.HINDERED)


class Going(NamedTuple):
    """What some obstacles add up to: Penalties to speed, or in a Conflict the opposition's Bonuses and points."""

    road: bool
    penalties: int
    bonuses: int
    points: int


def going(obstacles: str) -> Going:
    rows = [OBSTACLES.row(name) for name in listed(obstacles)]
    road = "Road" in listed(obstacles)
    return Going(
        road,
        penalties=sum(int(row["Speed Penalties"]) for row in rows if not (road and row["Road cancels"] == "Yes")),
        bonuses=max((int(row["Bonuses"]) for row in rows), default=0),
        points=sum(int(row["Pool"]) for row in rows),
    )


def walked(move: int, period: Period, *, forced: bool = False) -> Fraction:
    """The metres walked on easy ground. Only a whole day's march can be forced.

    >>> [int(walked(5, period)) for period in Period]
    [25, 300, 4000, 30000]
    """
    daily = period is Period.DAY
    rows = entry("revolution", "travel", "daily-march" if daily else "movement-rates").named_rows()
    row = rows[min(move, len(rows)) - 1]
    figure, unit = str(row[("Forced" if forced else "Normal") if daily else period.capitalize()]).split()
    return Fraction(figure) * (1000 if unit == "km" else 1) * Fraction(move, int(row["Move"]))


def distance(metres: Fraction) -> str:
    """In metres, or from 1,000 of them in kilometres."""
    figure, unit = (metres / 1000, "km") if metres >= 1000 else (metres, "m")
    return f"{float(figure):,.2f}".rstrip("0").rstrip(".") + f" {unit}"


def running_trait(character: Character) -> str:
    """The book has two names for it."""
    return next(filter(character.trait, RUNNING), "")


def running_move(character: Character) -> int:
    return max(1, character.move + bool(running_trait(character)))


class Arrival(Course):
    """A journey that should take `expected` rounds, each of one `period`."""

    course: Literal["arrival"] = "arrival"

    expected: int
    period: Period

    def lines(self, conflict: Conflict) -> list[str]:
        taken, expected = conflict.round.number, counted(self.expected, self.period)
        if conflict.ending is None:
            return [f"{self.period.capitalize()} {taken}, of {expected} expected"]
        match conflict.ending.result:
            case Result.WON if taken != self.expected:
                gap = counted(abs(taken - self.expected), self.period)
                return [f"They arrive {gap} {'early' if taken < self.expected else 'late'}"]
            case Result.WON | Result.PARTLY_WON:
                return [f"They arrive on time, after {expected}"]
            case Result.UNDECIDED:
                return []
        return ["They are lost, or something halts them"]
