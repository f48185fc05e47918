"""The table's own gear: typed in, designed, or drawn up as a blueprint."""

from typing import ClassVar

from pyrules.campaign import Campaign, Draft, Record
from pyrules.revolution.gear.catalogue import everything
from pyrules.revolution.gear.models import AnyGear


class OwnGear(Record):
    kind: ClassVar[str] = "revolution-gear"

    gear: AnyGear
    blueprint: bool = False

    @property
    def name(self) -> str:
        return self.gear.name


def gear_of(table: Campaign | Draft, gear_id: str) -> AnyGear:
    """Gear by the id of its entry, or of its record."""
    return everything().get(gear_id) or table.get(OwnGear, gear_id).gear
