"""Consequences outlive the Conflict that caused them, and each sign is a Bonus in a later one."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.model import Term, whole
from pyrules.revolution.time_scale import Expiring, TimeScale

PARTY = ""
MAX_SIGNS = 9
RECURRING_LOSS = 11
POOL_PER_SIGN = 10
POOL_PER_LASTING_SIGN = 15


class Duration(Term):
    NORMAL = auto()
    RECURRING = auto()
    PERMANENT = auto()


class Consequence(Expiring):
    """A positive one helps the players, and a negative one helps their opposition.

    `holder` is a character's id, or `PARTY`. `used_in` lists the Conflicts in which a lasting one has had its use,
    `arose` is the Time Scale that it came from, and `confronted` says that the one attempt to be rid
    of it has been made.
    """

    kind: ClassVar[str] = "consequence"

    text: str = Field(title="Consequence", min_length=1, max_length=120)
    positive: bool = Field(title="Helps the players")
    signs: int = whole("Signs", MAX_SIGNS, least=1, default=1)
    duration: Duration = Field(default=Duration.NORMAL, title="Duration")
    holder: str = Field(default=PARTY, title="Held by")
    secret: bool = Field(default=False, title="Hidden from the players")
    used_in: tuple[str, ...] = ()
    arose: TimeScale | None = None
    confronted: bool = False

    def __str__(self) -> str:
        signs = ("+" if self.positive else "−") * self.signs
        marks = {Duration.NORMAL: signs, Duration.RECURRING: f"({signs})", Duration.PERMANENT: f"({signs}) Permanent"}
        return f"{self.text} {marks[self.duration]}"

    @property
    def lasting(self) -> bool:
        return self.duration is not Duration.NORMAL

    @property
    def pool_per_sign(self) -> int:
        """The Resolution Points that each sign puts up against an attempt to be rid of it."""
        return POOL_PER_LASTING_SIGN if self.lasting else POOL_PER_SIGN

    def is_like(self, other: "Consequence") -> bool:
        ours, theirs = ((each.text.casefold(), each.positive, each.holder, each.duration) for each in (self, other))
        return ours == theirs

    def has_a_use_in(self, board: str) -> bool:
        return self.used_in.count(board) < self.signs

    def ending_at(self, scale: TimeScale) -> tuple[str, ...]:
        return (str(self),) if scale is TimeScale.DOWNTIME and self.duration is not Duration.PERMANENT else ()

    def expire(self, scale: TimeScale, draft: Draft, roller: Roller) -> None:
        from pyrules.revolution.conflict.trades import offer_improvement

        offer_improvement(draft, roller, self)
        super().expire(scale, draft, roller)

    def for_players(self) -> Self | None:
        return None if self.secret else self


def duration_for(points_lost: int, scale: TimeScale) -> Duration:
    """How long a Consequence lasts, by the loss that it comes from and the Time Scale of the Conflict."""
    if scale is TimeScale.DOWNTIME:
        return Duration.PERMANENT
    return Duration.RECURRING if points_lost >= RECURRING_LOSS else Duration.NORMAL


def held_by(table: Campaign | Draft, holder: str) -> list[Consequence]:
    return [each for each in table.all(Consequence) if each.holder == holder]


def offered(table: Campaign | Draft, characters: Collection[str], board: str = "") -> list[Consequence]:
    """What can be spent on a roll by or against these characters: their own Consequences, and the party's."""
    return [each for each in table.all(Consequence) if each.holder in (PARTY, *characters) and each.has_a_use_in(board)]


def inflict(draft: Draft, new: Consequence, roller: Roller) -> Consequence:
    """Records a Consequence. One that reads like an earlier one adds to its signs, or makes it Recurring."""
    known = next(filter(new.is_like, draft.all(Consequence)), None)
    if known is None:
        return draft.put(new)
    more = known.but(signs=min(MAX_SIGNS, known.signs + new.signs))
    if known.lasting:
        return draft.put(more)
    recurring = new.but(signs=1, duration=Duration.RECURRING)
    choice = Choice(
        "The players" if new.positive else "The Narrator",
        "Add a sign, or trade two signs for a Recurring one?",
        {"add": str(more), "trade": str(recurring)},
        "add",
        {"add": "Each sign is one use", "trade": "One use in every Conflict, until Downtime"},
        "revolution/consequence-duration",
    )
    if roller.choose(choice) == "add":
        return draft.put(more)
    erase(draft, draft.put(more), signs=2)
    return inflict(draft, recurring, roller)


def spend(draft: Draft, consequence: Consequence, board: str = "") -> None:
    """Uses one sign. A lasting one is kept, but has had its use on this board."""
    draft.require(
        consequence.has_a_use_in(board),
        f"{consequence} has had its use in this Conflict",
        "revolution/consequence-duration",
    )
    if not consequence.lasting:
        erase(draft, consequence)
    elif board:
        draft.put(consequence.but(used_in=(*consequence.used_in, board)))


def erase(draft: Draft, consequence: Consequence, signs: int = 1) -> None:
    if consequence.signs > signs:
        draft.put(consequence.but(signs=consequence.signs - signs))
    else:
        draft.drop(consequence.id)


@dataclass(frozen=True)
class GiveConsequence(Move):
    """Adds a Consequence by hand, outside any Conflict."""

    consequence: Consequence

    title = "Add a Consequence"

    def make(self, draft: Draft, roller: Roller) -> None:
        inflict(draft, self.consequence, roller)


@dataclass(frozen=True)
class SpendConsequence(Move):
    """Uses a sign on a roll that is made outside any board."""

    consequence: str

    title = "Spend a Consequence"

    def make(self, draft: Draft, roller: Roller) -> None:
        spend(draft, draft.get(Consequence, self.consequence))
