"""The optional rules for powers, as the table has set them."""

from enum import auto
from typing import Any, ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record
from pyrules.model import Term


class Untrained(Term):
    """What comes of raising an attribute without its Manipulation Trait."""

    FORBIDDEN = auto()
    PENALTY = "with-a-penalty"
    FREE = auto()


class Regained(Term):
    """How a Blessing that has been used comes back."""

    PRAYER = "by-prayer"
    POOL = "holiness-as-a-pool"
    ROLL = "by-an-allegiance-roll"


def _setting(title: str, rule: str, standard: object = False) -> Any:
    return Field(standard, title=title, description=f"revolution/{rule}")


class PowerOptions(Record):
    kind: ClassVar[str] = "revolution-power-options"

    id: str = "revolution/power-options"
    untrained: Untrained = _setting(
        "Spells without Manipulation Traits", "manipulation-without-traits", Untrained.FORBIDDEN
    )
    fast_cantrips: bool = _setting("Fast Cantrips", "fast-cantrips")
    cantrip_levels: bool = _setting("Multiple Might Cantrips", "multiple-might-cantrips")
    blessings: Regained = _setting("Regaining Blessings", "other-ways-of-gaining-blessings", Regained.PRAYER)
    holding_weakens: bool = _setting("Holding reduces Channelling", "holding-reduces-channelling")
    drained: bool = _setting("Costs of pre-activation", "costs-of-pre-activation")
    willpower_resists: bool = _setting("Willpower resists every power", "classic-overcoming")
    one_roll: bool = _setting("One roll to Overcome", "instant-overcome")
    blessings_concentrate: bool = _setting("Blessings Overcome with Willpower", "using-blessings")

    @classmethod
    def of(cls, table: Campaign | Draft) -> Self:
        return table.find(cls, "revolution/power-options") or cls()
