"""The book's stock equipment, read from the entries that the Rules tab shows."""

from functools import cache
from typing import TypeVar, cast

from pyrules.errors import BadInput
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry, topic
from pyrules.revolution.gear.models import Ammunition, AnyGear, Armour, Gear, Item, MeleeWeapon, RangedWeapon
from pyrules.wording import shortened

G = TypeVar("G", bound=Gear)

TOPICS: dict[type[Gear], str] = {
    MeleeWeapon: "melee_weapons",
    RangedWeapon: "ranged_weapons",
    Ammunition: "ammunition",
    Armour: "armours",
    Item: "items",
}


def names(kind: type[Gear]) -> dict[str, str]:
    """The name of each stock thing of one kind, by its id, in the book's order."""
    return {thing.id: thing.title for thing in topic("revolution", TOPICS[kind]).entries}


def stock(kind: type[G], gear_id: str) -> G:
    """One stock thing.

    >>> stock(MeleeWeapon, "broadsword").damage
    '1d6'
    """
    if gear_id not in names(kind):
        raise BadInput("gear", f"“{shortened(gear_id)}” is not among the {TOPICS[kind].replace('_', ' ')}")
    thing = entry("revolution", TOPICS[kind], gear_id)
    stats = {_fields_by_title(kind)[title]: plain(cell) for title, cell in thing.stats.items()}
    return kind.model_validate({"name": thing.title, "notes": plain(thing.text).strip(), "rule": gear_id, **stats})


def all_stock(kind: type[G]) -> list[G]:
    return [gear for gear in everything().values() if isinstance(gear, kind)]


@cache
def everything() -> dict[str, AnyGear]:
    """All the stock, by id."""
    return {gear_id: cast(AnyGear, stock(kind, gear_id)) for kind in TOPICS for gear_id in names(kind)}


@cache
def _fields_by_title(kind: type[Gear]) -> dict[str | None, str]:
    return {field.title: name for name, field in kind.model_fields.items()}
