"""What the screens about one character share, and the sections that a sheet is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from htpy import Node

from pyrules.campaign import Campaign, Move, Story, Unreadable
from pyrules.campaign.moves import Put
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules_web.app import App
from pyrules_web.boards.reporting import Reporting, report
from pyrules_web.screen import Part, Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import cached, chips, html, link_chip, term


class CharacterLink(Model):
    id: str = ""


def sheet_link(character_id: str) -> Link:
    return Link("revolution/character", {"id": character_id})


class CharacterScreen(Screen):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.id = build(CharacterLink, link.fields).id
        self._report: tuple[Campaign, Node] | None = None

    @property
    def character(self) -> Character:
        return self.app.campaign.get(Character, self.id)

    @property
    def options(self) -> CharacterOptions:
        return CharacterOptions.of(self.app.campaign)

    @abstractmethod
    def cards(self, character: Character) -> Node: ...

    @abstractmethod
    def dock(self, character: Character) -> Node: ...

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        """Makes a move, and says what came of it. A roll stays in the dock until something else changes."""
        Reporting(self.app, move, then, told=self._tell).run()

    def change(self, what: str, **changes: object) -> None:
        self.play(Put((self.character.but(**changes),), what))

    def _tell(self, story: Story) -> None:
        if story.rolls:
            self._report = self.app.campaign, html(report(story))
        elif story.lines:
            self.app.say(f"{'. '.join(story.lines)}.", "Undo", self.app.on_undo)

    def on_seen(self) -> None:
        self._report = None

    def view(self) -> View:
        tools = undo_and_redo(self.app.campaign)
        try:
            character = self.character
        except Unreadable:
            gone = [h.p["That character is not on this device."], chips(link_chip("Cast", "#/revolution/cast"))]
            return View("Character", h.div(".card.empty")[gone], game="revolution", tools=tools)
        told = self._report[1] if self._report and self._report[0] is self.app.campaign else None
        return View(character.name, self.cards(character), "revolution", tools=tools, dock=[told, self.dock(character)])


class SheetSection(Part, ABC):
    """A card on the sheet. Its `on_<action>` methods answer taps, so their names must be its own."""

    def __init__(self, screen: CharacterScreen) -> None:
        super().__init__(screen.app)
        self.screen = screen

    @property
    def character(self) -> Character:
        return self.screen.character

    @abstractmethod
    def view(self, character: Character) -> Node: ...


def card(title: str, rule: str, *content: Node) -> Node:
    """A section's frame. `rule` is what its title opens."""
    return h.section(".card.part")[_heading(title, rule), content]


@cached
def _heading(title: str, rule: str) -> Node:
    return h.h2[term(title, rule)]
