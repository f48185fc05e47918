"""The optional rules for powers, as the table has set them."""

from enum import auto
from typing import ClassVar

from pyrules.model import Term
from pyrules.revolution.optional_rule import Options, optional_rule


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


class PowerOptions(Options):
    kind: ClassVar[str] = "revolution-power-options"

    id: str = "revolution/power-options"
    untrained: Untrained = optional_rule(
        "Spells without Manipulation Traits", "manipulation-without-traits", Untrained.FORBIDDEN
    )
    fast_cantrips: bool = optional_rule("Fast Cantrips", "fast-cantrips")
    cantrip_levels: bool = optional_rule("Multiple Might Cantrips", "multiple-might-cantrips")
    blessings: Regained = optional_rule("Regaining Blessings", "other-ways-of-gaining-blessings", Regained.PRAYER)
    holding_weakens: bool = optional_rule("Holding reduces Channelling", "holding-reduces-channelling")
    drained: bool = optional_rule("Costs of pre-activation", "costs-of-pre-activation")
    willpower_resists: bool = optional_rule("Willpower resists every power", "classic-overcoming")
    one_roll: bool = optional_rule("One roll to Overcome", "instant-overcome")
    blessings_concentrate: bool = optional_rule("Blessings Overcome with Willpower", "using-blessings")
