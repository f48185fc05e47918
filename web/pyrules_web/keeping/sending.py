"""Sends a character or a board: as a link, or as a file when it is too long for one."""

import re

from htpy import Node

from pyrules.campaign.bundles import bundle
from pyrules.campaign.parcels import MAX_INFLATED, Parcel, items_of
from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.links.syntax import MAX_LENGTH
from pyrules_web.app import App
from pyrules_web.keeping.kinds import name_of, opened
from pyrules_web.screen import Sheet
from pyrules_web.sharing import Sharing
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button


def sheet_for(app: App, record_id: str, for_players: bool) -> Sheet:
    root = opened(app.campaign, record_id)
    records = bundle(app.campaign, root, opened, for_players=for_players) if root else []
    if not records:
        raise Refused("There is nothing here to send")
    items, _ = items_of({record.id: record.saved() for record in records})
    parcel = Parcel(pyrules="player view" if for_players else "records", name=name_of(records[0]), records=items)
    link = str(Link("shared", {"data": parcel.to_link()}))
    if len(app.device.site + link) > MAX_LENGTH or len(parcel.to_file()) >= MAX_INFLATED:
        return SendingAFile(app, parcel)
    holds = "What you keep hidden is not in this link." if for_players else "This link holds all of it, notes too."
    return Sharing(app, link, f"{parcel.name}. {holds}")


def download(app: App, parcel: Parcel, suffix: str = "") -> None:
    name = "-".join(re.findall(r"\w+", f"{parcel.name[:60]} {suffix}")) or "pyrules"
    app.device.download(f"{name}.pyrules.json", parcel.to_file())


class SendingAFile(Sheet):
    title = "Share"

    def __init__(self, app: App, parcel: Parcel) -> None:
        super().__init__(app)
        self._parcel = parcel

    def on_download(self) -> None:
        download(self.app, self._parcel)

    def view(self) -> Node:
        advice = f"{self._parcel.name} is too long for a link. Send it as a file, which opens from “Paste a link”."
        return [h.p[advice], big_button("Download the file", "download", primary=True)]
