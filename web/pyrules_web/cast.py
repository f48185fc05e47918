"""The Cast tab. Each game has its own, at GAME/cast."""

from abc import abstractmethod
from typing import ClassVar

from htpy import Node

from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import GAMES
from pyrules_web.app import App
from pyrules_web.screen import Screen, View
from pyrules_web.ui.cards import offers, undo_and_redo


def open_cast(app: App, link: Link) -> Screen:
    return app.screen_for(Link(f"{app.preferences.game}/cast", link.fields))


class CastScreen(Screen):
    tab = "Cast"

    game: ClassVar[str]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)

    @abstractmethod
    def cards(self) -> Node: ...

    @abstractmethod
    def dock(self) -> Node: ...

    def on_game(self, game: str) -> None:
        self.app.go(Link(f"{game}/cast", {}))
        self.app.prefer(game=game)

    def view(self) -> View:
        main = [self.cards(), offers(self.tab, self.game)]
        tools = undo_and_redo(self.app.campaign)
        return View("Cast", main, game=self.game, games=tuple(GAMES), tools=tools, dock=self.dock())
