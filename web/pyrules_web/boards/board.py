"""The screen that every board is. A game gives it the board's own cards and buttons."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import ClassVar, Generic, TypeVar

import htpy as h
from htpy import Node

from pyrules.campaign import Board, Move, Unreadable
from pyrules.links import Link, resolve
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import cached, chip, chips, link_chip

B = TypeVar("B", bound=Board)

JOURNAL_PAGE = 6


class BoardScreen(Screen, Generic[B]):
    tab = "Board"
    keeps_awake = True

    game: ClassVar[str]
    kind: type[B]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.id = link.fields["id"]
        self._pages_shown = JOURNAL_PAGE

    @property
    def board(self) -> B:
        return self.app.campaign.get(self.kind, self.id)

    @abstractmethod
    def cards(self, board: B) -> Node: ...

    @abstractmethod
    def dock(self, board: B) -> Node: ...

    def rare_actions(self, board: B) -> Node:
        return None

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        self.app.prefer(board=self.id)
        Playing(self.app, move, then).run()

    def on_my_dice(self) -> None:
        self.app.prefer(boards_use_my_dice=not self.app.preferences.boards_use_my_dice)
        if self.app.preferences.boards_use_my_dice:
            self.app.say("Boards now ask for each die. You can also ask a player to roll it, by link.")

    def on_board_menu(self) -> None:
        app, awake = self.app, self.app.preferences.boards_stay_awake
        items = [
            Item("Player view", partial(app.go, Link("players", {"id": self.id})), "Without what you keep hidden"),
            Item("Send the player view", partial(app.on_share_record, self.id, True), "As a link or a QR code"),
            Item("Send the whole board", partial(app.on_share_record, self.id), "For another GM: nothing is hidden"),
            Item(
                "Let the screen sleep" if awake else "Keep the screen awake",
                partial(app.prefer, boards_stay_awake=not awake),
                "While a board is open",
            ),
        ]
        app.sheets.append(Picker(app, self.board.name, items))

    def on_earlier(self) -> None:
        self._pages_shown += 5 * JOURNAL_PAGE

    def view(self) -> View:
        tools = undo_and_redo(self.app.campaign)
        everything = link_chip("All boards", "#/boards")
        try:
            board = self.board
        except Unreadable as gone:
            return View("Board", h.div(".card.empty")[h.p[f"{gone}."], chips(everything)], tools=tools)
        my_dice = chip("My dice", "my_dice", on=self.app.preferences.boards_use_my_dice)
        main = [
            self.cards(board),
            chips(my_dice, self.rare_actions(board), chip("Share…", "board_menu"), everything),
            self._journal(board),
        ]
        return View(board.name, main, game=self.game, tools=tools, dock=self.dock(board))

    def to_look_at(self) -> Node:
        return [self.cards(self.board), self._journal(self.board)]

    def last_roll(self, board: B) -> Node:
        pages = islice(board.journal(self.app.campaign), JOURNAL_PAGE)
        rolls = ((page.id, event.roll) for page in pages for event in reversed(page.events) if event.roll)
        return next((_roll_card(*roll) for roll in rolls), None)

    def _journal(self, board: B) -> Node:
        pages = islice(board.journal(self.app.campaign), self._pages_shown)
        lines = [_line(event.words(board.happenings), event.roll) for page in pages for event in reversed(page.events)]
        earlier = board.pages > self._pages_shown and chips(chip("Earlier", "earlier"))
        return h.section(".card.journal", aria_label="What has happened")[lines, earlier]


@cached
def _line(words: str, roll: str) -> Node:
    return h.p[h.a(href=roll)[words] if roll else words]


@cached
def _roll_card(page_id: str, link: str) -> Node:
    roll = resolve(link)
    return h.div(".card.result.now")[
        h.div[h.div(id=page_id)[dice.dice(roll.outcome)], dice.verdict(roll.verdict, "plain", roll.outcome.detail)],
        dice.roll_chips(link),
    ]
