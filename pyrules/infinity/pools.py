"""What the whole table shares: the group's Momentum, the GM's Heat, and the Harm rule."""

from dataclasses import dataclass
from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Move, Record
from pyrules.dice import Roller
from pyrules.infinity.harm import HarmRule
from pyrules.model import Term, whole

MAX_MOMENTUM = 6
MAX_HEAT = 999
HEAT_PER_COMPLICATION = 2


class Side(Term):
    """The players save and spend Momentum. The opposition does both with Heat."""

    PLAYERS = auto()
    OPPOSITION = auto()

    @property
    def pool(self) -> str:
        return "Momentum" if self is Side.PLAYERS else "Heat"

    def heat_for(self, cost: int) -> int:
        """What paying a cost in Heat does to it: the players give Heat, and the GM uses it up."""
        return cost if self is Side.PLAYERS else -cost


class Pools(Record):
    """`harm` is None until the GM has been asked."""

    kind: ClassVar[str] = "infinity-pools"

    id: str = "infinity/pools"
    momentum: int = whole("Momentum", MAX_MOMENTUM, default=0)
    heat: int = whole("Heat", MAX_HEAT, default=0)
    harm: HarmRule | None = Field(default=None, title="Harm rule")

    def saved_by(self, side: Side) -> int:
        return self.momentum if side is Side.PLAYERS else self.heat

    def room_for(self, side: Side) -> int:
        return (MAX_MOMENTUM if side is Side.PLAYERS else MAX_HEAT) - self.saved_by(side)

    def plus(self, momentum: int = 0, heat: int = 0) -> Self:
        return self.but(
            momentum=min(max(self.momentum + momentum, 0), MAX_MOMENTUM), heat=min(max(self.heat + heat, 0), MAX_HEAT)
        )


def pools_of(records: Campaign | Draft) -> Pools:
    return records.find(Pools, "infinity/pools") or Pools()


def change_pools(draft: Draft, momentum: int = 0, heat: int = 0) -> None:
    pools = pools_of(draft)
    for name, has, change in (("Momentum", pools.momentum, momentum), ("Heat", pools.heat, heat)):
        draft.require(has + change >= 0, f"That takes {-change} {name}, and there is {has}", f"infinity/{name.lower()}")
    if momentum or heat:
        draft.put(pools.plus(momentum, heat))


def bank(draft: Draft, side: Side, amount: int) -> None:
    """Adds to a side's own pool, or with a negative amount draws on it."""
    change_pools(draft, **{side.pool.lower(): amount})


@dataclass(frozen=True)
class ChangePools(Move):
    what: str
    momentum: int = 0
    heat: int = 0

    @property
    def title(self) -> str:
        return self.what

    def make(self, draft: Draft, roller: Roller) -> None:
        change_pools(draft, self.momentum, self.heat)
