"""Opens a link or a file from inside the app. An iPhone opens tapped links in Safari, not in the installed app."""

import re

from htpy import Node

from pyrules.campaign.parcels import Parcel
from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.links.syntax import MAX_LENGTH, read
from pyrules_web.app import App
from pyrules_web.keeping.backups import Importing
from pyrules_web.keeping.receiving import SharedScreen
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, typing


class Pasting(Sheet):
    title = "Paste a link"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text = ""

    def on_type(self, text: str) -> None:
        self._text = text[: 2 * MAX_LENGTH]

    def on_open(self) -> None:
        """The link may come with the rest of the message that it was in."""
        pasted = self._text.strip()
        address = next((word for word in pasted.split() if re.search(r"[#?&]sum=", word)), pasted)
        if not address:
            raise Refused("Paste a link into the field first")
        self.app.go(read(address, self._checked))

    def _checked(self, link: Link) -> Link:
        self.app.screen_for(link)
        return link

    def on_open_file(self) -> None:
        open_a_file(self.app)

    def view(self) -> Node:
        field = h.input(typing("type"), value=self._text, aria_label="Link", autocapitalize="off", autocomplete="off")
        return [
            h.div(".form")[
                h.div(".fields")[h.div(".field.wide")[h.p["A roll, a character, a board or some rules"], field]]
            ],
            h.div(".buttons")[big_button("Open a file", "open_file"), big_button("Open", "open", primary=True)],
        ]


def open_a_file(app: App) -> None:
    def preview(name: str, content: bytes) -> None:
        parcel = Parcel.read(content)
        if parcel.pyrules == "campaign":
            app.sheets = [Importing(app, parcel)]
        else:
            app.screen, app.sheets = SharedScreen(app, Link("shared", {}), parcel), []

    app.device.pick_file(preview)
