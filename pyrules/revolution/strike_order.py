"""Who acts next, on any board that is ordered by Strike Rank."""

from collections.abc import Iterable
from enum import auto
from math import ceil
from typing import Protocol, TypeVar

from pyrules.model import Term

RANGED_REACH = 20
DELAY = 5


class Opening(Term):
    """An Opening Move: what someone means to do first, which sets their Strike Rank."""

    CLOSE = auto()
    RANGED = auto()
    POWER = auto()
    NON_COMBAT = "non-combat"

    @property
    def label(self) -> str:
        return {Opening.POWER: "Power Use", Opening.NON_COMBAT: "Non-Combat"}.get(self, f"{self.title()} Combat")


class Ranked(Protocol):
    @property
    def strike_rank(self) -> int: ...

    @property
    def dexterity(self) -> int: ...


R = TypeVar("R", bound=Ranked)


def place(each: Ranked) -> tuple[int, int]:
    """A key that sorts the earlier to act first: the higher Strike Rank, and then the higher DEX."""
    return -each.strike_rank, -each.dexterity


def in_order(everyone: Iterable[R]) -> list[R]:
    """From the first to act to the last. Those who act together keep the order that they came in."""
    return sorted(everyone, key=place)


def acting_together(yet_to_act: Iterable[R]) -> list[R]:
    """Whoever is next, with anyone who is level on both Strike Rank and DEX. Empty once the round is over."""
    placed = [(place(each), each) for each in yet_to_act]
    first = min((at for at, _ in placed), default=None)
    return [each for at, each in placed if at == first]


def delayed(strike_rank: int, *, halving: bool) -> int:
    """After a Delay Action in Basic Combat, or two red tokens on a vehicle. `halving` is the Alternate Delay.

    >>> delayed(13, halving=False), delayed(13, halving=True)
    (8, 7)
    """
    return ceil(strike_rank / 2) if halving else strike_rank - DELAY


def declaring_place(intelligence: int, *, player: bool) -> int:
    """A key that sorts a Statement of Intent: the Narrator first, then the players from the lowest INT up."""
    return intelligence if player else -1
