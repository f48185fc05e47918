"""What the challenge screen needs to know of each challenge."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pyrules.campaign import Campaign, Move
from pyrules.links import Link
from pyrules.links.fields import fields_of, flatten
from pyrules.model import Model
from pyrules.revolution.challenges.challenge import Challenge
from pyrules.revolution.challenges.terrain import OBSTACLES
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Kind
from pyrules_web.revolution.conflict.controls import POINTS_RULE
from pyrules_web.revolution.conflict.starting import SCALE
from pyrules_web.ui.controls import Control, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.ticks import Ticks

C = TypeVar("C", bound=Challenge)

RATING = Stepper("rating", "revolution/challenge-rating")
POINTS = Stepper("points", POINTS_RULE)
OWN_RATING = Stepper("rating", RATING.rule, blank="Usual", rare=True)
OWN_POINTS = Stepper("points", POINTS_RULE, blank="Usual", rare=True)
TERRAIN = Ticks("obstacles", OBSTACLES.rule, options={name: name for name in OBSTACLES.names})
TYPED_ROLL = (Stepper("p_skill", "revolution/skill-roll"), Stepper("p_traits", "revolution/traits"))

_TYPED = (Text("p_name", prose=True, rare=True), Stepper("p_pool", POINTS_RULE), *TYPED_ROLL)
_SEPARATE, _LOADS, _HIDDEN = Switch("separate"), Switch("loads"), Switch("hidden", rare=True)


class Action(NamedTuple):
    """A button in the dock. It makes a move, or rolls what a link describes."""

    label: str
    does: Move | Link


class Layout(ABC, Generic[C]):
    """A layout is made anew for each view. `party` is those who take part, and is empty for typed numbers.

    A `solo` challenge is for one character, and one that is `lone` starts with one. Only one that is `led`
    has a leader.
    """

    model: type[C]
    solo: ClassVar[bool] = False
    lone: ClassVar[bool] = False
    led: ClassVar[bool] = True
    start: ClassVar[str] = "Start"

    def __init__(self, campaign: Campaign, form: Form[C], party: Sequence[Character]) -> None:
        self.campaign, self.form, self.party = campaign, form, party

    @classmethod
    def presets(cls) -> Mapping[str, Mapping[str, str]]:
        """The book's samples, each with the fields that it fills."""
        return {}

    @classmethod
    def opening(cls, campaign: Campaign) -> Mapping[str, str]:
        """The fields to start from when the link gives none."""
        return next(iter(cls.presets().values()), {})

    def from_sheets(self) -> Mapping[str, Mapping[str, str]]:
        """Figures that the table already has, each with the fields that it fills."""
        return {}

    @abstractmethod
    def controls(self) -> Iterable[Control]: ...

    def sections(self) -> list[Section]:
        return [Section(tuple(self.controls()))]

    def actions(self, challenge: C, new_id: str) -> list[Action]:
        """What can be done with the answer, besides starting a Conflict."""
        return []


class ContestLayout(Layout[C]):
    """A challenge that starts a Conflict. Loads can hinder a `physical` one."""

    physical: ClassVar[bool] = True
    own_scale: ClassVar[bool] = True

    def sections(self) -> list[Section]:
        common = [
            *[_SEPARATE] * (len(self.party) > 1),
            *[_LOADS] * (self.physical and bool(self.party)),
            *[SCALE] * self.own_scale,
            _HIDDEN,
        ]
        return [Section((*self.controls(), *common)), Section(_TYPED * (not self.party), "The players' side")]

    def environment(self) -> Control:
        traits = (trait for each in self.party for trait in each.traits if trait.kind is Kind.ENVIRONMENT)
        return _environment(tuple(dict.fromkeys(trait.name for trait in traits)))


@lru_cache(maxsize=16)
def _environment(held: tuple[str, ...]) -> Control:
    return Text("environment", OBSTACLES.rule, placeholder="None", presets=held, prose=True, rare=not held)


def texts_of(sample: Model, names: Iterable[str], prefix: str = "") -> dict[str, str]:
    """Some fields of a sample, with its defaults written out so that they replace what the form held."""
    texts, fields = flatten(sample), fields_of(type(sample))
    return {prefix + name: texts.get(name, fields[name].default) for name in names}
