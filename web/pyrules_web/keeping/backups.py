"""A whole campaign, out to a file and back."""

import time
from collections import Counter
from contextlib import suppress

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.campaign.parcels import Parcel, items_of, saved_in
from pyrules.errors import Refused
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.device import MAX_LOG, Stored
from pyrules_web.keeping.kinds import opened
from pyrules_web.keeping.listings import Listing, enlist, first_listing, listings
from pyrules_web.keeping.sending import download
from pyrules_web.registry import BOARDS, SHEETS
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button


async def back_up(app: App) -> None:
    """Downloads the open campaign as it is on screen, even where storage has stopped taking it."""
    device = app.device
    listing, damaged = first_listing(), tuple[str, ...]()
    with suppress(Refused):
        listing = next((each for each in await listings(device) if each.campaign_id == device.campaign_id), listing)
        damaged = (await device.read_campaign(device.campaign_id)).damaged
    export(app, listing, Stored(app.campaign.saved, await device.read_log("", MAX_LOG), damaged))


def export(app: App, listing: Listing, stored: Stored) -> None:
    (records, bad_records), (log, bad_rolls) = items_of(stored.records), items_of(stored.log)
    damaged = (*stored.damaged, *bad_records, *bad_rolls)
    parcel = Parcel(pyrules="campaign", name=listing.name, records=records, log=log, damaged=damaged)
    download(app, parcel, time.strftime("%Y %m %d", time.localtime(app.device.now())))
    app.say(f"Downloaded a backup of {listing.name}.")


class Importing(Sheet):
    """A backup always becomes a campaign of its own, so importing one replaces nothing."""

    title = "Import a campaign"

    def __init__(self, app: App, parcel: Parcel) -> None:
        super().__init__(app)
        self._parcel = parcel
        self._campaign = campaign = Campaign(saved_in(parcel.records))
        self._kinds = Counter(saved.kind for saved in campaign.saved.values())
        unreadable = [key for key in campaign.ids(*BOARDS, *SHEETS) if not opened(campaign, key)]
        self._unreadable = len(unreadable)

    def on_import(self) -> None:
        self.app.on_close()
        self.app.device.later(self._add())

    async def _add(self) -> None:
        device, name = self.app.device, self._parcel.name.strip() or "Imported campaign"
        taken = {listing.name for listing in await listings(device)}
        listing = Listing(id=self.app.new_id(), name=f"{name[:180]} (imported)" if name in taken else name)
        await device.add_to_campaign(listing.id, Stored(self._campaign.saved, saved_in(self._parcel.log)))
        await enlist(device, listing)
        device.switch_campaign(listing.id)

    def view(self) -> Node:
        characters = sum(count for kind, count in self._kinds.items() if kind.endswith("-character"))
        boards = sum(self._kinds[kind] for kind in BOARDS)
        holds = [counted(characters, "character"), counted(boards, "board"), counted(len(self._parcel.log), "roll")]
        unreadable, lost = self._unreadable, len(self._parcel.damaged)
        return [
            h.div(".card")[h.h3[self._parcel.name], h.p[", ".join(holds), "."]],
            bool(unreadable)
            and h.p[f"{unreadable} of them cannot be opened by this version, and will be kept as they are."],
            bool(lost)
            and h.p[f"The file also holds {counted(lost, 'damaged row')}, which will stay only in the file."],
            h.p(".dim")["It is added beside your other campaigns. Nothing is replaced."],
            big_button("Add it, and open it", "import", primary=True),
        ]
