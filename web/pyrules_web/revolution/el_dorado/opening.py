"""The screen that loads the adventure."""

from functools import partial

from htpy import Node

from pyrules.campaign.moves import Discard
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure, traces
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.el_dorado import apart
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import big_button, chip, chips

BOARD = Link("board", {"id": MARK})

_LOAD = "pyrules.revolution.el_dorado.loading:Load"


def open_adventure(app: App, link: Link) -> Screen:
    build(Model, link.fields)
    return app.screen_for(BOARD) if app.campaign.find(Adventure, MARK) else Opening(app, link)


def remove(app: App) -> None:
    def undo() -> None:
        app.on_undo()
        app.go(apart.OPENING)

    def removed() -> None:
        app.go(apart.OPENING)
        app.say("El Dorado is removed.", "Undo", undo)

    Playing(app, Discard(traces(app.campaign), "El Dorado"), removed).run()


def way_home(app: App) -> Node:
    return apart.is_apart(app) and chips(chip("‹ Back to your own campaign", "home"))


class Opening(Screen):
    tab = "Board"

    def on_load(self) -> None:
        app = self.app
        if apart.must_go_apart(app):
            app.device.later(apart.go_apart(app, load(_LOAD)()))
        else:
            app.prefer(game="revolution", board=MARK)
            Playing(app, load(_LOAD)(), partial(app.go, BOARD)).run()

    def on_home(self) -> None:
        self.app.device.later(apart.go_home(self.app))

    def on_remove(self) -> None:
        remove(self.app)

    def view(self) -> View:
        app = self.app
        is_left = any(MARK in each for each in app.campaign.ids(Character.kind))
        about = h.div(".card.part")[
            h.h2["The Quest for El Dorado"],
            h.p["Five characters with their gear and powers, five soldiers, the opponents, and nine scenes to start."],
            h.p(".dim")["Only the numbers are here. The Narrator needs the book for the story."],
            is_left and chips(chip("Remove what is left of it", "remove")),
        ]
        beside = (
            apart.must_go_apart(app)
            and h.div(".card.part")[
                h.p["It opens as a campaign of its own, so nothing that happens there touches this one."],
                h.p(".dim")["Its board has the way back. If you have loaded it before, it opens where you left it."],
            ]
        )
        dock = big_button("Load El Dorado", "load", primary=True)
        main = [way_home(app), about, beside]
        return View("El Dorado", main, game="revolution", tools=undo_and_redo(app.campaign), dock=dock)
