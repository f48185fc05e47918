"""The shape of every roll: a request and a roller give an outcome."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple

from pydantic import ValidationError

from pyrules.dice.charts import Chart
from pyrules.dice.rollers import Die, Roller
from pyrules.errors import NoExactOdds
from pyrules.model import Model
from pyrules.wording import percent


class Tone(StrEnum):
    """How welcome a die or a verdict is to whoever rolled."""

    BAD = auto()
    PLAIN = auto()
    GOOD = auto()
    GREAT = auto()


class Reading(NamedTuple):
    """A die, and what it counted for. Dice of one `group` are shown together under that name."""

    die: Die
    counts: str
    tone: Tone = Tone.PLAIN
    group: str = ""


class Step(NamedTuple):
    """One line of the working, and the id of the rule behind it."""

    text: str
    rule: str = ""


class Outcome(Model):
    """What a roll came to. `readings` holds every die drawn, in the order of drawing."""

    verdict: str
    tone: Tone
    detail: str
    readings: tuple[Reading, ...]
    steps: tuple[Step, ...]

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(reading.die for reading in self.readings)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(reading.die.face for reading in self.readings)


class Odds(Model):
    """Exact chances, from 0 to 1. The first field with a title is the one that players ask about."""

    def chances(self) -> list[tuple[float, str]]:
        fields = type(self).model_fields.items()
        return [(getattr(self, name), field.title) for name, field in fields if field.title]

    def words(self) -> list[str]:
        return [f"{percent(chance)} {title}" for chance, title in self.chances()]


class Question(Model):
    """A situation that has odds."""

    # What its odds take for granted, if anything.
    assumes: ClassVar[str] = ""

    @abstractmethod
    def odds(self) -> Odds: ...

    def charts(self) -> list[Chart]:
        """The whole distribution."""
        return []

    def choices(self) -> Mapping[str, Mapping[str, object]]:
        """What a player could still change, each with the fields that it would."""
        return {}

    def worths(self) -> dict[str, Odds]:
        """The odds after each of those choices, except any that a limit rules out."""
        worths = {}
        for choice, changes in self.choices().items():
            with suppress(ValidationError, NoExactOdds):
                worths[choice] = self.but(**changes).odds()
        return worths


class Request(Question):
    """A situation that one roll settles."""

    @abstractmethod
    def roll(self, roller: Roller) -> Outcome: ...


def choices_of(**sides: Question) -> dict[str, dict[str, object]]:
    """The choices of a question that has sides, given each under the name of its field."""
    return {
        f"{field.title()}: {choice[0].lower()}{choice[1:]}": {field: {**dict(side), **changes}}
        for field, side in sides.items()
        for choice, changes in side.choices().items()
    }
