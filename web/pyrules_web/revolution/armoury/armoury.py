"""The armoury: all the gear there is, each a tap away from a character's sheet."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial

from htpy import Node

from pyrules.dice.expectation import mean
from pyrules.dice.notation import parse
from pyrules.reference.shelf import topic
from pyrules.revolution.gear import AnyGear, Armour
from pyrules.revolution.gear.catalogue import TOPICS, everything
from pyrules.revolution.gear.own import OwnGear, gear_of
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.wording import dotted
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.armoury.browsing import OWN, Browsing, Row, searchable
from pyrules_web.revolution.armoury.describing import KINDS, cost, summary
from pyrules_web.revolution.armoury.gear_form import add_own
from pyrules_web.revolution.armoury.outfitting import equip, link_for, recipients
from pyrules_web.screen import View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import big_button, cached, tap


class Armoury(Browsing):
    what = "armoury"
    groups = {
        "": "Everything",
        **{name: name.replace("_", " ").capitalize() for name in TOPICS.values()},
        OWN: "Our own",
    }
    sorts = {
        "": "Book order",
        "name": "Name",
        "price": "Cheapest",
        "damage": "Most damage",
        "reach": "Longest Reach",
        "range": "Longest range",
        "speed": "Lowest SR cost",
        "strength": "Least STR",
        "points": "Most AP",
        "load": "Least Enc",
    }

    def on_equip(self, gear_id: str) -> None:
        equip(self.app, self.browsed.character, gear_of(self.app.campaign, gear_id))

    def on_gear(self, gear_id: str) -> None:
        self.app.go(link_for("revolution/gear", self.browsed.character, id=gear_id))

    def on_new_gear(self) -> None:
        app, character = self.app, self.browsed.character
        design = partial(app.go, link_for("revolution/workshop", character))
        items = [Item(name, partial(add_own, app, kind, character)) for kind, name in KINDS.items()]
        app.sheets.append(Picker(app, "New gear", [*items, Item("Design it by the rules", design, "In the workshop")]))

    def rows(self) -> Iterable[Row]:
        return [*map(_own, self.app.campaign.all(OwnGear)), *_stock()]

    def draw(self, row: Row) -> Node:
        return _drawn(row.id, row.name, row.detail)

    def view(self) -> View:
        dock = [recipients(self.app, self.browsed.character, "browse", "character"), big_button("New…", "new_gear")]
        return View("Armoury", self.listing(), "revolution", tools=undo_and_redo(self.app.campaign), dock=dock)


@cached
def _drawn(gear_id: str, name: str, detail: str) -> Node:
    return h.div(".item", id=f"ware-{gear_id}")[
        h.button(".ware", tap("gear", gear_id))[h.b[name], h.small[detail]],
        h.button(".chip", tap("equip", gear_id), aria_label=f"Equip {name}")["Equip"],
    ]


@cache
def _stock() -> list[Row]:
    also = {entry.id: entry.also for name in TOPICS.values() for entry in topic("revolution", name).entries}
    return [_row(gear_id, gear, "", also[gear_id]) for gear_id, gear in everything().items()]


@lru_cache(maxsize=512)
def _own(own: OwnGear) -> Row:
    row = _row(own.id, own.gear, "Blueprint" if own.blueprint else "Our own", ())
    return row._replace(groups=(*row.groups, OWN))


def _row(gear_id: str, gear: AnyGear, origin: str, also: tuple[str, ...]) -> Row:
    given, line = dict(gear), summary(gear)
    dice = given.get("damage") and damage_dice(given["damage"], given.get("might", 0))
    figures = {
        "price": gear.price,
        "damage": dice and -mean(parse(dice)),
        "reach": -given.get("reach", 0),
        "range": -(given.get("metres") or 0),
        "speed": given.get("attack_cost"),
        "strength": given.get("strength"),
        "points": isinstance(gear, Armour) and -gear.points,
        "load": gear.encumbrance,
    }
    return Row(
        gear_id,
        gear.name,
        dotted(origin, line, cost(gear)),
        (TOPICS[type(gear)],),
        searchable(gear.name, *also, given.get("traits", ""), KINDS[type(gear)], origin, line),
        {name: figure for name, figure in figures.items() if figure},
    )
