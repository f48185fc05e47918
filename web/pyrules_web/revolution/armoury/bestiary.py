"""The bestiary: the book's creatures and the table's own."""

from collections.abc import Iterable
from functools import cache, lru_cache

from htpy import Node

from pyrules.links import Link
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import size_name
from pyrules.revolution.creatures.catalogue import SIZES, TOPICS, Listing, listings
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.wording import dotted
from pyrules_web.revolution.armoury.browsing import OWN, Browsing, Row, searchable
from pyrules_web.screen import View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import cached, tap


class Bestiary(Browsing):
    what = "bestiary"
    groups = {
        "": "Everything",
        **{name: name.removesuffix("_creatures").replace("_", " ").capitalize() for name in TOPICS},
        OWN: "Our own",
    }
    sorts = {"": "Book order", "name": "Name", "size": "Largest", "toughness": "Toughest", "speed": "Highest SR"}

    def on_creature(self, creature_id: str) -> None:
        self.app.go(Link("revolution/creature", {"id": creature_id}))

    def rows(self) -> Iterable[Row]:
        return [*map(_own, self.app.campaign.all(OwnCreature)), *_stock()]

    def draw(self, row: Row) -> Node:
        return _drawn(row.id, row.name, row.detail)

    def view(self) -> View:
        back = h.a(".button", href="#/revolution/cast")["‹ Cast"]
        return View("Bestiary", self.listing(), "revolution", tools=undo_and_redo(self.app.campaign), dock=back)


@cached
def _drawn(creature_id: str, name: str, detail: str) -> Node:
    return h.div(".item", id=f"ware-{creature_id}")[
        h.button(".ware", tap("creature", creature_id))[h.b[name], h.small[detail]]
    ]


@cache
def _stock() -> list[Row]:
    """From each entry's own figures, so that listing the creatures reads none of their attacks."""
    rows = []
    for creature_id, listing in listings().items():
        stats = entry("revolution", listing.topic, creature_id).stats
        strike_rank, life_points, toughness = (int(stats.get(name, 0)) for name in ("SR", "LP", "Toughness"))
        rows.append(_row(creature_id, listing, SIZES.get(str(stats.get("Size"))), strike_rank, life_points, toughness))
    return rows


def _own(own: OwnCreature) -> Row:
    creature = own.creature
    listing = Listing(creature.name, ("our own",), OWN)
    return _row(own.id, listing, creature.size, creature.strike_rank, creature.life_points, creature.toughness)


@lru_cache(maxsize=512)
def _row(creature_id: str, listing: Listing, size: int | None, strike_rank: int, life: int, toughness: int) -> Row:
    detail = dotted(
        "No body" if size is None else f"Size {size_name(size)}",
        strike_rank and f"SR {strike_rank}",
        life and f"LP {life}",
        toughness and f"Toughness {toughness}",
        ", ".join(listing.also),
    )
    figures = {"size": -(size or 0), "toughness": -toughness, "speed": -strike_rank}
    return Row(creature_id, listing.name, detail, (listing.topic,), searchable(listing.name, *listing.also), figures)
