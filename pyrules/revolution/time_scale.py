"""The Time Scale that the table is playing on, and what ends when it moves up."""

from abc import abstractmethod
from dataclasses import dataclass
from enum import auto
from typing import ClassVar

from pyrules.campaign import Campaign, Draft, Move, Record
from pyrules.dice import Roller
from pyrules.model import Term
from pyrules.registry import load

# Every kind of `Expiring` record. Each is imported only when time moves up.
EXPIRING = ("pyrules.revolution.consequences:Consequence", "pyrules.revolution.powers.auras:Aura")


class TimeScale(Term):
    COMBAT = auto()
    ADVENTURE = auto()
    NARRATIVE = auto()
    DOWNTIME = auto()

    @property
    def marker(self) -> int:
        """The number on the Time Scale Marker, from 1 for Combat Time to 4 for Downtime."""
        return list(TimeScale).index(self) + 1

    @property
    def label(self) -> str:
        return "Downtime" if self is TimeScale.DOWNTIME else f"{self.title()} Time"


class Marker(Record):
    """The Time Scale Marker. A table has one."""

    kind: ClassVar[str] = "time-scale"

    id: str = "revolution/time-scale"
    scale: TimeScale = TimeScale.NARRATIVE


class Expiring(Record):
    """A record that ends, whole or in part, when time moves up to some scale."""

    @abstractmethod
    def ending_at(self, scale: TimeScale) -> tuple[str, ...]:
        """The names of what it loses when time moves up to this scale."""

    def expire(self, scale: TimeScale, draft: Draft, roller: Roller) -> None:
        """Loses those things. A record that only ends in part overrides this."""
        draft.drop(self.id)


def current_scale(table: Campaign | Draft) -> TimeScale:
    return (table.find(Marker, Marker().id) or Marker()).scale


def ending_at(table: Campaign | Draft, scale: TimeScale) -> list[str]:
    """What a shift to this scale would end, for the Narrator to see."""
    return [name for record in _expiring(table, scale) for name in record.ending_at(scale)]


def _expiring(table: Campaign | Draft, scale: TimeScale) -> list[Expiring]:
    if scale.marker <= current_scale(table).marker:
        return []
    return [record for address in EXPIRING for record in table.all(load(address)) if record.ending_at(scale)]


@dataclass(frozen=True)
class ShiftTime(Move):
    scale: TimeScale

    @property
    def title(self) -> str:
        return f"Shift to {self.scale.label}"

    def make(self, draft: Draft, roller: Roller) -> None:
        for record in _expiring(draft, self.scale):
            record.expire(self.scale, draft, roller)
        draft.put(Marker(scale=self.scale))
