"""The list of campaigns on this device. Each has storage of its own, and so has the list."""

from typing import ClassVar

from pydantic import Field

from pyrules.campaign import Campaign, Record
from pyrules_web.device import Device, Stored

_LIST = " campaigns"
_FIRST = "first"


class Listing(Record):
    kind: ClassVar[str] = "listing"

    name: str = Field(title="Name", min_length=1, max_length=200)
    deleted: bool = False
    erased: bool = False

    @property
    def campaign_id(self) -> str:
        return "" if self.id == _FIRST else self.id


async def listings(device: Device) -> list[Listing]:
    """Every campaign that has not been erased. The first is there without ever having been listed."""
    listed = Campaign((await device.read_campaign(_LIST)).records).all(Listing)
    known = {_FIRST: first_listing()} | {listing.id: listing for listing in listed}
    return [listing for listing in known.values() if not listing.erased or listing.campaign_id == device.campaign_id]


def first_listing() -> Listing:
    return Listing(id=_FIRST, name="My campaign")


async def enlist(device: Device, listing: Listing) -> None:
    await device.add_to_campaign(_LIST, Stored({listing.id: listing.saved()}))
