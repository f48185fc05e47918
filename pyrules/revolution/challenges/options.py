"""The optional rules for typical challenges and battles, as the table has set them."""

from enum import auto
from typing import ClassVar

from pyrules.model import Term
from pyrules.revolution.optional_rule import Options, optional_rule


class Losses(Term):
    """How a battle's casualties are counted."""

    NONE = auto()
    TROOPS = auto()
    KEY_UNITS = "key-units"


class ChallengeOptions(Options):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "revolution-challenge-options"

    id: str = "revolution/challenge-options"
    vehicle_speeds: bool = optional_rule("Vehicles in a chase", "vehicles-in-a-chase")
    baggage: bool = optional_rule("Baggage", "baggage")
    partial_recovery: bool = optional_rule("Partial recovery", "partial-recovery")
    trap_damage: bool = optional_rule("Traps deal Advanced Damage", "traps-and-falls-as-advanced-damage")
    exploration_traps: bool = optional_rule("Traps in exploration Conflicts", "traps-in-exploration-conflicts")
    advanced_vaccines: bool = optional_rule("Advanced vaccines", "advanced-vaccines")
    losses: Losses = optional_rule("Losses in battle", "troop-losses", Losses.NONE)
