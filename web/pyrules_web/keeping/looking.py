"""A board or a character, to look at but not to touch."""

from collections.abc import Sequence
from copy import copy

from htpy import Node
from markupsafe import Markup

from pyrules.campaign import Campaign, Record
from pyrules.campaign.bundles import bundle
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules_web.app import App
from pyrules_web.boards.shelf import BoardLink
from pyrules_web.keeping.kinds import name_of, opened
from pyrules_web.registry import BOARDS, SHEETS
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, html


def look_at(app: App, records: Sequence[Record]) -> tuple[str, Markup]:
    """The game of the first record, and its own screen, which is given nothing but these records to draw from."""
    onlooker = copy(app)
    onlooker.campaign = Campaign({record.id: record.saved() for record in records})
    root = records[0]
    path = "board" if root.kind in BOARDS else SHEETS.get(root.kind)
    if path is None:
        return "", html(h.p(".card")[name_of(root)])
    screen = onlooker.screen_for(Link(path, {"id": root.id}))
    return screen.view().game, html(h.fieldset(".looking.stack", disabled=True)[screen.to_look_at()])


class PlayerView(Screen):
    """A board as the players may see it. It follows the board, so a second tab or screen can face the table."""

    tab = ""
    keeps_awake = True

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._id = build(BoardLink, link.fields).id

    def view(self) -> View:
        board = opened(self.app.campaign, self._id)
        records = bundle(self.app.campaign, board, opened, for_players=True) if board else []
        back = h.a(".button", href=str(Link("board", {"id": self._id})))["Back to the board"]
        if not records:
            return View("Player view", h.p(".card.empty")["There is nothing here for players to see."], dock=back)
        game, shown = look_at(self.app, records)
        dock: Node = [back, big_button("Send", "share_record", self._id, True, primary=True)]
        return View(name_of(records[0]), shown, game=game, dock=dock)
