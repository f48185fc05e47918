"""One piece of gear, from the book or of the table's own."""

from functools import partial

from htpy import Node

from pyrules.campaign import Unreadable
from pyrules.campaign.moves import Discard, Put
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.revolution.gear import AnyGear
from pyrules.revolution.gear.own import OwnGear, gear_of
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, option
from pyrules_web.revolution.armoury.describing import KINDS, figures
from pyrules_web.revolution.armoury.gear_form import copy_to_own, edit_gear
from pyrules_web.revolution.armoury.outfitting import deal, equip, link_for, recipients, require_recipient, ways_to_get
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import big_button, chips, link_chip, term


class GearLink(Model):
    id: str = ""
    character: str = ""


class GearScreen(Screen):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        given = build(GearLink, link.fields)
        self._id, self._character = given.id, given.character

    @property
    def _gear(self) -> AnyGear:
        return gear_of(self.app.campaign, self._id)

    @property
    def _armoury(self) -> Link:
        return link_for("revolution/armoury", self._character)

    def on_character(self, character_id: str) -> None:
        self._character = character_id

    def on_equip(self) -> None:
        equip(self.app, self._character, self._gear)

    def on_get(self, number: int) -> None:
        self._ways()[number].pick()

    def _ways(self) -> list[Item]:
        app, gear = self.app, self._gear
        ways = [
            *ways_to_get(app, self._character, gear),
            Item("Copy and edit", partial(copy_to_own, app, gear, self._character), "As gear of your own"),
        ]
        if own := app.campaign.find(OwnGear, self._id):
            ways += [Item("Edit", partial(self._edit, own)), Item("Share", partial(app.on_share_record, own.id))]
            ways += [Item("Redraw the blueprint", self._redraw, "A repair that removes its flaws")] * bool(
                own.blueprint and gear.flaws
            )
            ways.append(Item("Delete", partial(self._delete, own), "Characters keep the copies that they have"))
        return ways

    def _edit(self, own: OwnGear) -> None:
        edit_gear(self.app, own.gear, lambda gear: Put((own.but(gear=gear),), f"Edit {own.name}"))

    def _redraw(self) -> None:
        deal(self.app, "redraw", require_recipient(self.app, self._character).id, self._id)

    def _delete(self, own: OwnGear) -> None:
        Playing(self.app, Discard((own.id,), own.name)).run()
        self.app.go(self._armoury)
        self.app.say(f"Deleted {own.name}.", "Undo", self.app.on_undo)

    def to_look_at(self) -> Node:
        gear, own = self._gear, self.app.campaign.find(OwnGear, self._id)
        kind = KINDS[type(gear)] + ": blueprint" * bool(own and own.blueprint)
        return h.section(".card.part")[h.h2[term(kind, "" if own else f"revolution/{gear.rule}")], figures(gear)]

    def view(self) -> View:
        tools, back = undo_and_redo(self.app.campaign), chips(link_chip("‹ Armoury", str(self._armoury)))
        try:
            gear = self._gear
        except Unreadable:
            gone = h.div(".card.empty")[h.p["That gear is not on this device."], back]
            return View("Gear", gone, "revolution", tools=tools)
        ways = [option(way.title, way.detail, "get", number) for number, way in enumerate(self._ways())]
        dock = [recipients(self.app, self._character, "character"), big_button("Equip", "equip", primary=True)]
        main = [back, self.to_look_at(), h.div(".card.rows.wares")[ways]]
        return View(gear.name, main, "revolution", tools=tools, dock=dock)
