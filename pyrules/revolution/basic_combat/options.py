"""The optional rules for Basic Combat, as the table has set them."""

from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record

_ID = "revolution/basic-combat-options"


class BasicCombatOptions(Record):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "basic-combat-options"

    id: str = _ID
    alternate_delay: bool = Field(default=False, title="Alternate Delay", description="revolution/alternate-delay")
    surprise_as_delay: bool = Field(
        default=False, title="Surprise as Delay", description="revolution/surprise-as-delay"
    )
    shields: bool = Field(default=False, title="Shields count as armour", description="revolution/shields-basic-combat")
    will_only: bool = Field(
        default=False, title="Resisting with Will only", description="revolution/resisting-with-will-only"
    )
    medium_range: int = Field(
        default=10,
        title="Zones that Medium Range reaches",
        description="revolution/movement-and-range-basic-combat",
        ge=2,
        le=10,
    )

    @classmethod
    def of(cls, table: Campaign | Draft) -> Self:
        return table.find(cls, _ID) or cls()
