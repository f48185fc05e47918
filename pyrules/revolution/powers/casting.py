"""One use of a power: what is asked for, and what it comes to under any system."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from enum import auto
from math import ceil
from typing import ClassVar, NamedTuple

from pydantic import Field

from pyrules.campaign import Draft
from pyrules.errors import IllegalMove
from pyrules.model import Model, Term, whole
from pyrules.reference.entries import Cell
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import MEDIUM, Characteristic
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.terms import Attribute, System, Use


def channelling(concentration: int) -> int:
    """A tenth of the raw skill, without the +30 for a Trait.

    >>> channelling(50), channelling(51)
    (5, 6)
    """
    return ceil(concentration / 10)


class Breach(NamedTuple):
    """A limit that is broken, and the id of the rule that sets it."""

    reason: str
    rule: str


def insist(draft: Draft, breaches: Iterable[Breach]) -> None:
    """Stops a move at the first breach, unless the Narrator has overridden the rules."""
    for breach in breaches:
        draft.require(False, *breach)


class Manner(Term):
    """A held power is one that is pre-activated or extended."""

    CAST = auto()
    HELD = auto()
    RITUAL = auto()


class Scores(Model):
    """The four numeric attributes. Touch is Range 0, and a power used on yourself has 0 Targets."""

    might: int = whole("Might", 99, least=1, default=1)
    range: int = whole("Range", 20, default=0)
    targets: int = whole("Targets", 99, default=0)
    combine: int = whole("Combine", 20, default=0)

    def __getitem__(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return score

    @property
    def basic_value(self) -> int:
        return self.might + self.range + self.targets + self.combine


class Casting(Scores):
    lifetime: Lifetime = Field(default=Lifetime.COMBAT, title="Duration")
    manner: Manner = Field(default=Manner.CAST, title="Manner")
    unwilling: bool = Field(default=False, title="Unwilling target")
    size: int = whole("Target's Size Class", 99, default=MEDIUM)

    @property
    def value(self) -> int:
        return self.lifetime.value_of(self.basic_value)

    @property
    def is_stored(self) -> bool:
        """Whether it goes into an item, to be used later."""
        return self.lifetime is Lifetime.ONE_USE

    def overcomes(self, power: Power) -> Characteristic | None:
        """The target's characteristic that the caster's WIL must overcome, if any."""
        return (power.overcome or power.overcome_if_hostile) if self.unwilling else None

    def occupies(self, life_points: int) -> int:
        return self.lifetime.occupies(life_points) if self.manner is Manner.HELD else 0


class Reckoning(Model):
    """What a casting comes to. An impossible one still has its figures, and `breaches` says what is wrong.

    `actions` and `life_points` are for Advanced Combat. `limit` caps the Manipulation `points`, where a system has
    them, and `occupies` is the Channelling that holding the power takes.
    """

    value: int
    actions: int
    life_points: int
    points: int = 0
    limit: int | None = None
    occupies: int = 0
    penalties: int = 0
    overcome: Characteristic | None = None
    breaches: tuple[Breach, ...] = ()

    @property
    def life_points_if_failed(self) -> int:
        """The cost of a failed or interrupted activation."""
        return min(1, self.life_points)


class Caster(Model):
    """Someone who casts powers from the list with Concentration."""

    system: ClassVar[System]
    rule: ClassVar[str]
    topic: ClassVar[str]

    channelling: int = whole("Channelling", 99)

    @abstractmethod
    def reckon(self, power_id: str, casting: Casting) -> Reckoning: ...

    def power(self, power_id: str) -> Power:
        return listed(Power, power_id, self.system)

    def plain(self, power_id: str) -> Casting:
        """The casting to start from: the system's defaults, on a target where one is needed."""
        power = self.power(power_id)
        scores = {each.value: self.start(power, each) for each in Attribute}
        scores["targets"] = max(scores["targets"], power.fewest_targets, int(power.is_offensive))
        return Casting(unwilling=power.is_offensive).but(**scores)

    def start(self, power: Power, attribute: Attribute) -> int:
        return power[attribute].starting(int(self._row(attribute)["Default"]))

    def _row(self, attribute: Attribute) -> dict[str, Cell]:
        rows = entry("revolution", self.topic, self.rule).named_rows()
        return next(row for row in rows if row["Attribute"] == attribute.title())

    def _breach(self, reason: str) -> Breach:
        return Breach(reason, f"revolution/{self.rule}")

    def partner_breaches(self, power_id: str, casting: Casting, *, elsewhere: bool) -> Iterator[Breach]:
        """A Combined power shares only the scores that it can take. It needs them all to reach anyone but its user."""
        power, spare = self.power(power_id), () if elsewhere else (Attribute.RANGE, Attribute.TARGETS)
        shared = {each.value: min(casting[each], most) for each in spare if (most := power[each].most) is not None}
        return self._general_breaches(power, casting.but(combine=0, **shared))

    def _general_breaches(self, power: Power, casting: Casting) -> Iterator[Breach]:
        if self.system not in power.systems:
            yield Breach(f"{power.name} is not among the {self.system} powers", f"revolution/{power.id}")
        for attribute in (Attribute.RANGE, Attribute.TARGETS, Attribute.COMBINE):
            yield from too_high(power, attribute, casting[attribute])
        yield from too_low(power, Attribute.MIGHT, casting.might, power.might.starting(1))
        yield from too_low(power, Attribute.TARGETS, casting.targets, power.fewest_targets)
        yield from too_weak(power, casting.might, casting.size)
        yield from duration_breaches(power, casting)


def too_high(power: Power, attribute: Attribute, score: int) -> Iterator[Breach]:
    most = power[attribute].most
    if most is not None and score > most:
        yield Breach(f"{power.name} has {attribute.title()} {most} at most", f"revolution/{power.id}")


def too_low(power: Power, attribute: Attribute, score: int, least: int) -> Iterator[Breach]:
    if score < least:
        yield Breach(f"{power.name} needs {attribute.title()} {least} at least", f"revolution/{power.id}")


def too_weak(power: Power, might: int, size: int) -> Iterator[Breach]:
    if might < (needed := power.might_for(size)):
        yield Breach(f"{power.name} needs Might {needed} for Size Class {size}", f"revolution/{power.id}")


def reaction_penalties(power: Power, actions: int, *, in_reserve: bool = False) -> int:
    """The Penalties for using a power as a Reaction. `in_reserve` adds a Concentration Action banked by Waiting."""
    if actions > 1 + in_reserve:
        reason = f"{power.name} takes {actions} Concentration Actions, too many for a Reaction"
        raise IllegalMove(reason, "revolution/powers-as-reactions")
    return 0 if Use.INSTANT in power.uses else 1


def duration_breaches(power: Power, casting: Casting) -> Iterator[Breach]:
    lifetime, manner = casting.lifetime, casting.manner
    if lifetime.is_item and manner is not Manner.RITUAL:
        yield Breach("Only a ritual can put a power in an item", "revolution/enchanting")
    elif lifetime is not Lifetime.COMBAT and manner is Manner.CAST:
        reason = "To outlast a Conflict, a power must be held or cast as a ritual"
        yield Breach(reason, "revolution/extended-power-duration")
    made_permanent = lifetime is Lifetime.PERMANENT and Use.OPTIONAL_ENCHANTMENT not in power.uses
    if Use.INSTANT in power.uses and (manner is Manner.HELD or (made_permanent and not casting.is_stored)):
        reason = f"{power.name} is Instant, so it can be kept only in a one-use item or a matrix"
        yield Breach(reason, "revolution/instant-powers")
