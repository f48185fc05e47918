"""The campaigns on this device, and how safe they are."""

from functools import partial

from htpy import Node

from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules_web.app import App
from pyrules_web.keeping.backups import export
from pyrules_web.keeping.listings import Listing, enlist, listings
from pyrules_web.keeping.pasting import open_a_file
from pyrules_web.picker import Item, Picker
from pyrules_web.screen import Screen, Sheet, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import roster_row
from pyrules_web.ui.controls import Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips

_INSTALLING = (
    "Tap Back up below, and save the file.",
    "Tap Safari's Share button, then Add to Home Screen.",
    "Open pyrules from the Home Screen. It starts empty: go to Campaigns, tap Import, and choose the file.",
)


class CampaignsScreen(Screen):
    tab = ""

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)
        self._listings: dict[str, Listing] = {}
        self._is_persistent = False

    def shown(self) -> None:
        self.app.device.ask_to_persist()
        self.app.device.later(self._read())

    async def _read(self) -> None:
        self._listings = {listing.id: listing for listing in await listings(self.app.device)}
        self._is_persistent = await self.app.device.is_persistent()

    def change(self, listing: Listing) -> None:
        async def store() -> None:
            if listing.erased:
                await self.app.device.erase_campaign(listing.campaign_id)
            await enlist(self.app.device, listing)
            await self._read()

        self.app.device.later(store())

    def on_new(self) -> None:
        self.app.sheets.append(Naming(self, Form(Listing, {"id": self.app.new_id(), "name": ""})))

    def on_import(self) -> None:
        open_a_file(self.app)

    def on_campaign(self, listing_id: str) -> None:
        app, listing = self.app, self._listings[listing_id]
        rename = Item("Rename", lambda: app.sheets.append(Naming(self, Form.of(listing))))
        back_up = Item("Back up", lambda: app.device.later(self._export(listing)))
        if listing.campaign_id == app.device.campaign_id:
            items = [rename, Item("Back up", app.on_back_up)]
        elif listing.deleted:
            erase = partial(self.change, listing.but(erased=True))
            restore = Item("Restore", partial(self.change, listing.but(deleted=False)))
            items = [restore, back_up, Item("Erase for good", erase, "This cannot be undone")]
        else:
            switch = Item("Open", partial(app.device.switch_campaign, listing.campaign_id))
            items = [
                switch,
                rename,
                back_up,
                Item("Delete", partial(self._delete, listing), "You can restore it later"),
            ]
        app.sheets.append(Picker(app, listing.name, items))

    def _delete(self, listing: Listing) -> None:
        self.change(listing.but(deleted=True))
        self.app.say(f"Deleted {listing.name}.", "Undo", partial(self.change, listing))

    async def _export(self, listing: Listing) -> None:
        export(self.app, listing, await self.app.device.read_campaign(listing.campaign_id))

    def view(self) -> View:
        rows = [self._row(listing) for listing in sorted(self._listings.values(), key=lambda each: each.deleted)]
        main: Node = [rows, chips(chip("New campaign", "new"), chip("Import", "import")), self._safety()]
        return View("Campaigns", main, dock=big_button("Back up", "back_up", primary=True))

    def _row(self, listing: Listing) -> Node:
        is_open = listing.campaign_id == self.app.device.campaign_id
        detail = "Open now" if is_open else "Deleted" if listing.deleted else ""
        return roster_row(
            listing.id, listing.name, ("campaign", listing.id), detail=detail, state="done" * listing.deleted
        )

    def _safety(self) -> Node:
        if self.app.device.should_install:
            return h.section(".card.stack.now")[
                h.h2["Install pyrules to keep your campaign"],
                h.p["Safari clears a site's storage after a week unused. The installed app keeps it."],
                h.ol[[h.li[step] for step in _INSTALLING]],
            ]
        promise = (
            "has agreed to keep them" if self._is_persistent else "may clear them if the device runs short of room"
        )
        return h.p(".dim")[f"Campaigns are stored only in this browser, which {promise}. A backup is one file."]


class Naming(Sheet, Editing[Listing]):
    title = "Name the campaign"
    sections = [Section((Text("name", prose=True),))]

    def __init__(self, screen: CampaignsScreen, form: Form[Listing]) -> None:
        super().__init__(screen.app)
        self._screen, self.form = screen, form

    def on_submit(self) -> None:
        self._screen.change(self.form.require())
        self.app.on_close()

    def view(self) -> Node:
        return [self.fields(), big_button("Save", "submit", primary=True)]
