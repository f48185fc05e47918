"""The optional rules for typical challenges and battles, as the table has set them."""

from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record
from pyrules.model import Term


class Losses(Term):
    """How a battle's casualties are counted."""

    NONE = auto()
    TROOPS = auto()
    KEY_UNITS = "key-units"


class ChallengeOptions(Record):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "revolution-challenge-options"

    id: str = "revolution/challenge-options"
    vehicle_speeds: bool = Field(
        default=False, title="Vehicles in a chase", description="revolution/vehicles-in-a-chase"
    )
    baggage: bool = Field(default=False, title="Baggage", description="revolution/baggage")
    partial_recovery: bool = Field(default=False, title="Partial recovery", description="revolution/partial-recovery")
    trap_damage: bool = Field(
        default=False, title="Traps deal Advanced Damage", description="revolution/traps-and-falls-as-advanced-damage"
    )
    exploration_traps: bool = Field(
        default=False, title="Traps in exploration Conflicts", description="revolution/traps-in-exploration-conflicts"
    )
    advanced_vaccines: bool = Field(
        default=False, title="Advanced vaccines", description="revolution/advanced-vaccines"
    )
    losses: Losses = Field(default=Losses.NONE, title="Losses in battle", description="revolution/troop-losses")

    @classmethod
    def of(cls, table: Campaign | Draft) -> Self:
        standard = cls()
        return table.find(cls, standard.id) or standard
