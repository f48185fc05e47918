"""The screen that every board is. A game gives it the board's own cards and buttons."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import ClassVar, Generic, TypeVar

from htpy import Node

from pyrules.campaign import Board, Campaign, Happening, Move, Saved, Unreadable
from pyrules.campaign.boards import Page
from pyrules.links import Link
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.boards.addition import Addition
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.recent_rolls import recalled
from pyrules_web.registry import ADDITIONS
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import grouped, undo_and_redo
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
        self._added: tuple[Campaign, dict[str, Addition]] | None = None

    @property
    def board(self) -> B:
        return self.app.campaign.get(self.kind, self.id)

    @property
    def additions(self) -> dict[str, Addition]:
        """Each is made anew when the campaign changes, so it may keep what it has drawn."""
        if not self._added or self._added[0] is not self.app.campaign:
            wanted = {name: load(address)(self) for name, address in ADDITIONS.get(self.kind.kind, {}).items()}
            self._added = self.app.campaign, {name: addition for name, addition in wanted.items() if addition}
        return self._added[1]

    @abstractmethod
    def cards(self, board: B) -> Node: ...

    @abstractmethod
    def dock(self, board: B) -> Node: ...

    def rare_actions(self, board: B) -> Node:
        return None

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        self.app.prefer(board=self.id)
        Playing(self.app, move, then).run()

    def on_added(self, name: str, action: str, *arguments: object) -> None:
        if addition := self.additions.get(name):
            getattr(addition, action)(*arguments)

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
        additions = self.additions.values()
        rare = [each.rare_actions() for each in additions]
        dock = next(filter(None, (each.dock() for each in additions)), None) or self.dock(board)
        main = [
            grouped(self.cards(board), [each.card() for each in additions]),
            chips(my_dice, rare, self.rare_actions(board), chip("Share…", "board_menu"), everything),
            self._journal(board),
        ]
        return View(board.name, main, game=self.game, tools=tools, dock=dock)

    def to_look_at(self) -> Node:
        return [self.cards(self.board), self._journal(self.board)]

    def last_roll(self, board: B) -> Node:
        pages = islice(board.journal(self.app.campaign), JOURNAL_PAGE)
        rolls = ((page.id, event.roll) for page in pages for event in reversed(page.events) if event.roll)
        return next((_roll_card(*roll) for roll in rolls), None)

    def _journal(self, board: B) -> Node:
        pages = islice(board.journal(self.app.campaign), self._pages_shown)
        lines = [_lines(self.app.campaign.saved[page.id], board.happenings) for page in pages]
        earlier = board.pages > self._pages_shown and chips(chip("Earlier", "earlier"))
        return h.section(".card.journal", aria_label="What has happened")[lines, earlier]


@cached
def _lines(saved: Saved, happenings: type[Happening]) -> Node:
    told = [(event.words(happenings), event.roll) for event in reversed(saved.open(Page).events)]
    return [h.p[h.a(href=roll)[words] if roll else words] for words, roll in told]


@cached
def _roll_card(page_id: str, link: str) -> Node:
    roll = recalled(link)
    return h.div(".card.result.now")[
        h.div[h.div(id=page_id)[dice.dice(roll.outcome)], dice.verdict(roll.verdict, "plain", roll.outcome.detail)],
        dice.roll_chips(link),
    ]
