"""How long a power lasts and how far it reaches, both of which go by Time Scale."""

from enum import auto

from pyrules.model import Term
from pyrules.reference.entries import Cell
from pyrules.reference.shelf import entry
from pyrules.revolution.time_scale import TimeScale

METRES_IN_A_KILOMETRE = 1000


class Lifetime(Term):
    """The rows of the Power Duration table."""

    COMBAT = auto()
    ADVENTURE = auto()
    NARRATIVE = auto()
    ONE_USE = "one-use"
    PERMANENT = auto()

    @property
    def is_item(self) -> bool:
        return self in (Lifetime.ONE_USE, Lifetime.PERMANENT)

    @property
    def scale(self) -> TimeScale:
        """The Time Scale on which such a power is prepared, and which it cannot outlast."""
        if self.is_item:
            return TimeScale.DOWNTIME
        return TimeScale.NARRATIVE if self is Lifetime.NARRATIVE else TimeScale.ADVENTURE

    @property
    def ends_with_a_conflict(self) -> bool:
        """Whether the end of the next Conflict or Combat is its end too."""
        return self is Lifetime.COMBAT

    @property
    def until(self) -> str:
        return _UNTIL[self]

    def ends_at(self, scale: TimeScale) -> bool:
        """Whether it expires when time moves up to this scale. Any such move is the end of a Combat or a scene.

        >>> Lifetime.ADVENTURE.ends_at(TimeScale.NARRATIVE), Lifetime.NARRATIVE.ends_at(TimeScale.NARRATIVE)
        (True, False)
        """
        return self.ends_with_a_conflict or scale.marker > self.scale.marker

    def value_of(self, basic_value: int) -> int:
        return basic_value * self._multiplier("Value")

    def occupies(self, life_points: int) -> int:
        """The Channelling that holds a power of this cost. An item takes none."""
        return life_points * self._multiplier("Channelling")

    def _multiplier(self, column: str) -> int:
        rows = entry("revolution", "power_duration", "power-duration").named_rows()
        cell = next(row[column] for row in rows if Lifetime(str(row["Duration"])) is self)
        return _times(cell)


_UNTIL = {
    Lifetime.COMBAT: "for one Conflict or Combat",
    Lifetime.ADVENTURE: "until Narrative Time",
    Lifetime.NARRATIVE: "until Downtime",
    Lifetime.ONE_USE: "until used",
    Lifetime.PERMANENT: "for good",
}


def metres(range_score: int, willpower: int, scale: TimeScale = TimeScale.COMBAT) -> int:
    """How far a Range score reaches. Only a ritual gets the distances of the longer scales.

    >>> metres(2, willpower=14), metres(2, willpower=14, scale=TimeScale.ADVENTURE)
    (70, 28000)
    """
    column = min(scale.marker, TimeScale.NARRATIVE.marker)
    *listed, step = (int(row[column]) for row in entry("revolution", "power_duration", "extended-range").rows)
    furthest = len(listed) - 1
    times = listed[min(range_score, furthest)] + step * max(0, range_score - furthest)
    return willpower * times * (1 if scale is TimeScale.COMBAT else METRES_IN_A_KILOMETRE)


def _times(cell: Cell) -> int:
    return 0 if cell == "-" else int(str(cell).removeprefix("×"))
