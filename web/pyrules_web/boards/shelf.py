"""The list of boards, and the way into one."""

from typing import Any

import htpy as h
from htpy import Node

from pyrules.campaign import Unreadable
from pyrules.campaign.moves import Discard
from pyrules.errors import BadInput
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import GAMES, load
from pyrules_web.app import App
from pyrules_web.boards.board import BoardScreen, undo_and_redo
from pyrules_web.boards.playing import play_undoably
from pyrules_web.registry import BOARDS
from pyrules_web.screen import Screen, View
from pyrules_web.ui.html import cached, chips, link_chip, tap


class BoardLink(Model):
    id: str = ""


def open_board(app: App, link: Link) -> Screen:
    """The board that a link names. Without an id: the one last played, or else the list."""
    named = build(BoardLink, link.fields).id
    board_id = named or app.preferences.board
    saved = app.campaign.saved.get(board_id)
    if saved and saved.kind in BOARDS:
        return _screen_of(saved.kind)(app, Link("board", {"id": board_id}))
    if saved and named:
        raise BadInput("id", "that is not a board")
    return Shelf(app, Link("boards", {}))


class Shelf(Screen):
    tab = "Board"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)

    def on_delete(self, board_id: str) -> None:
        campaign = self.app.campaign
        board = campaign.get(_screen_of(campaign.saved[board_id].kind).kind, board_id)
        pages = map(board.page_id, range(board.pages))
        self.on_discard(board.name, board_id, *pages)

    def on_discard(self, name: str, *record_ids: str) -> None:
        play_undoably(self.app, Discard(record_ids, name), f"Deleted {name}.")

    def view(self) -> View:
        screens = [_screen_of(kind) for kind in BOARDS]
        boards = [self._row(board_id) for board_id in sorted(self.app.campaign.ids(*BOARDS), reverse=True)]
        main: Node = [boards, [_offer(s.game, *s.offer) for s in screens], [s.keepsakes(self.app) for s in screens]]
        return View("Boards", main, tools=undo_and_redo(self.app))

    def _row(self, board_id: str) -> Node:
        campaign = self.app.campaign
        try:
            board = campaign.get(_screen_of(campaign.saved[board_id].kind).kind, board_id)
        except Unreadable as unreadable:
            return h.div(".card")[h.p(".dim")[f"{unreadable}."]]
        return _board_row(board_id, board.name, board.status)


def _screen_of(kind: str) -> type[BoardScreen[Any]]:
    screen: type[BoardScreen[Any]] = load(BOARDS[kind])
    return screen


@cached
def _board_row(board_id: str, name: str, status: str) -> Node:
    return h.div(".card.item")[
        h.a(href=str(Link("board", {"id": board_id})))[h.b[name], h.small[status]],
        h.button(".chip", tap("delete", board_id), aria_label=f"Delete {name}")["Delete"],
    ]


@cached
def _offer(game: str, name: str, new: str, example: str) -> Node:
    return h.div(".card.stack", data_game=game)[
        h.p(".eyebrow")[GAMES[game]],
        chips(h.a(".chip.on", href=new)[f"New {name}"], link_chip("Try an example", example)),
    ]
