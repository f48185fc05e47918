"""The optional rules for vehicles, as the table has set them."""

from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record

_ID = "revolution/vehicle-options"


class VehicleOptions(Record):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "vehicle-options"

    id: str = _ID
    alternate_delay: bool = Field(
        default=False, title="Alternate delay", description="revolution/alternate-delay-vehicular-combat"
    )
    firing_in_passing: bool = Field(
        default=False, title="Advanced line of fire", description="revolution/advanced-line-of-fire"
    )
    multiple_evasions: bool = Field(
        default=False, title="Evading multiple attacks", description="revolution/evading-multiple-attacks"
    )
    penetration: bool = Field(default=False, title="Special penetration", description="revolution/special-penetration")
    blast: bool = Field(
        default=False, title="Advanced missile damage", description="revolution/advanced-missile-damage"
    )
    armour_sides: bool = Field(default=False, title="Armour sides", description="revolution/armour-sides")
    immobilisation: bool = Field(
        default=False, title="Advanced immobilisation", description="revolution/advanced-immobilisation"
    )
    knock_outs: bool = Field(
        default=True, title="One hit can disable on the ground", description="revolution/ground-vehicles"
    )

    @classmethod
    def of(cls, table: Campaign | Draft) -> Self:
        return table.find(cls, _ID) or cls()
