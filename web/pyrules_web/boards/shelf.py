"""The list of boards, and the way into one."""

from htpy import Node

from pyrules.campaign import Board, Unreadable
from pyrules.campaign.bundles import parts_of
from pyrules.campaign.moves import Discard
from pyrules.errors import BadInput
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import GAMES, load
from pyrules_web.app import App
from pyrules_web.boards.playing import play_undoably
from pyrules_web.keeping.kinds import opened
from pyrules_web.registry import BOARDS, OWNED_BOARDS, RECORDS
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import offers, undo_and_redo
from pyrules_web.ui.html import big_button, cached, tap

PAGE = 5


class BoardLink(Model):
    id: str = ""


def open_board(app: App, link: Link) -> Screen:
    """The board that a link names. Without an id: the one last played, or else the list."""
    named = build(BoardLink, link.fields).id
    board_id = named or app.preferences.board
    saved = app.campaign.saved.get(board_id)
    if saved and saved.kind in BOARDS:
        board = opened(app.campaign, board_id)
        owner = app.campaign.saved.get(board.owner) if isinstance(board, Board) else None
        address = OWNED_BOARDS.get(owner.kind if owner else "", BOARDS[saved.kind])
        screen: Screen = load(address)(app, Link("board", {"id": board_id}))
        return screen
    if saved and named:
        raise BadInput("id", "that is not a board")
    return Shelf(app, Link("boards", {}))


class Shelf(Screen):
    tab = "Board"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)
        self._shown = PAGE

    def on_delete(self, board_id: str) -> None:
        board = self._board(board_id)
        parts = tuple(parts_of(self.app.campaign, board, opened))
        play_undoably(self.app, Discard(parts, board.name), f"Deleted {board.name}.")

    def on_older(self) -> None:
        self._shown += PAGE

    def view(self) -> View:
        ids = sorted(self.app.campaign.ids(*BOARDS), reverse=True)
        games = sorted(GAMES, key=lambda game: game != self.app.preferences.game)
        main: Node = [
            [self._row(board_id) for board_id in ids[: self._shown]],
            len(ids) > self._shown and big_button("Older boards", "older"),
            [offers(self.tab, game) for game in games],
        ]
        return View("Boards", main, tools=undo_and_redo(self.app.campaign))

    def _board(self, board_id: str) -> Board:
        campaign = self.app.campaign
        kind: type[Board] = load(RECORDS[campaign.saved[board_id].kind])
        return campaign.get(kind, board_id)

    def _row(self, board_id: str) -> Node:
        try:
            board = self._board(board_id)
        except Unreadable as unreadable:
            return h.div(".card")[h.p(".dim")[f"{unreadable}."]]
        return _board_row(board_id, board.name, board.status)


@cached
def _board_row(board_id: str, name: str, status: str) -> Node:
    return h.div(".card.item")[
        h.a(href=str(Link("board", {"id": board_id})))[h.b[name], h.small[status]],
        h.button(".chip", tap("delete", board_id), aria_label=f"Delete {name}")["Delete"],
    ]
