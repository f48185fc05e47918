"""The screen that loads the adventure."""

from functools import partial

import htpy as h

from pyrules.campaign import Campaign, play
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
from pyrules_web.device import Stored
from pyrules_web.keeping.listings import Listing, enlist
from pyrules_web.records import Preferences
from pyrules_web.screen import Screen, View
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import big_button, chip, chips

BOARD = Link("board", {"id": MARK})
OPENING = Link("revolution/el-dorado", {})

_LOAD = "pyrules.revolution.el_dorado.loading:Load"


def open_adventure(app: App, link: Link) -> Screen:
    build(Model, link.fields)
    return app.screen_for(BOARD) if app.campaign.find(Adventure, MARK) else Opening(app, link)


def remove(app: App) -> None:
    def undo() -> None:
        app.on_undo()
        app.go(OPENING)

    def removed() -> None:
        app.go(OPENING)
        app.say("El Dorado is removed.", "Undo", undo)

    Playing(app, Discard(traces(app.campaign), "El Dorado"), removed).run()


class Opening(Screen):
    tab = "Board"

    def on_load(self) -> None:
        self.app.prefer(game="revolution", board=MARK)
        Playing(self.app, load(_LOAD)(), partial(self.app.go, BOARD)).run()

    def on_load_apart(self) -> None:
        device, listing = self.app.device, Listing(id=self.app.new_id(), name="El Dorado")
        fresh = Campaign().keeping([Preferences(game="revolution", tray="revolution/skill", board=MARK)]).campaign
        loaded = play(fresh, load(_LOAD)(), device.dice).campaign

        async def store() -> None:
            await device.add_to_campaign(listing.id, Stored(loaded.saved))
            await enlist(device, listing)
            device.switch_campaign(listing.id)

        device.later(store())

    def on_remove(self) -> None:
        remove(self.app)

    def view(self) -> View:
        ids = self.app.campaign.ids(Character.kind)
        about = h.div(".card.part")[
            h.h2["The Quest for El Dorado"],
            h.p["Five characters with their gear and powers, five soldiers, the opponents, and nine scenes to start."],
            h.p(".dim")["Only the numbers are here. The Narrator needs the book for the story."],
            any(MARK in each for each in ids) and chips(chip("Remove what is left of it", "remove")),
        ]
        beside = h.div(".card.part")[
            h.p["Your own characters stay out of its scenes."],
            h.p(".dim")["A campaign has one Time Scale, though, so time that passes there passes for them too."],
            chips(chip("Load as a new campaign", "load_apart")),
        ]
        main = [about, any(MARK not in each for each in ids) and beside]
        dock = big_button("Load El Dorado", "load", primary=True)
        return View("El Dorado", main, game="revolution", tools=undo_and_redo(self.app.campaign), dock=dock)
