"""The book's powers, Blessings, devices and cults, read from the entries that the Rules tab shows."""

import re
from functools import cache
from typing import TypeVar

from pyrules.errors import BadInput
from pyrules.reference.entries import Cell
from pyrules.reference.markup import spans
from pyrules.reference.shelf import entry, topic
from pyrules.revolution.powers.models import Ability, Blessing, Cult, Device, Domain, Enchantment, Listed, Power
from pyrules.revolution.powers.terms import System
from pyrules.wording import shortened

L = TypeVar("L", bound=Listed)

# Each kind's topic, and a stat that tells its entries from the rules beside them.
SHELVES: dict[type[Listed], tuple[str, str]] = {
    Power: ("powers", "Systems"),
    Enchantment: ("enchantments", "Against"),
    Blessing: ("blessings", "Allegiance"),
    Ability: ("psionics", "Power"),
    Device: ("weird_science", "Made"),
    Cult: ("cults", "Domains"),
    Domain: ("cults", "Favours"),
}


@cache
def names(kind: type[Listed]) -> dict[str, str]:
    """The name of each thing of one kind, by its id, in the book's order.

    >>> names(Blessing)["parry-blessing"]
    'Parry'
    """
    topic_name, telling_stat = SHELVES[kind]
    things = [each for each in topic("revolution", topic_name).entries if telling_stat in each.stats]
    return {thing.id: re.sub(r" \(\w+\)$", "", thing.title) for thing in things}


def powers_of(system: System) -> dict[str, str]:
    """The names of the powers that a system normally has."""
    return {
        power_id: name
        for power_id, name in names(Power).items()
        if system.title() in str(entry("revolution", "powers", power_id).stats["Systems"])
    }


def common_cantrips() -> dict[str, str]:
    """The names of the book's sample Cantrips. Any other divine power can be one too."""
    text = entry("revolution", "divine_magic", "cantrip-list").text
    return {span.target: span.text for span in spans(text) if span.target}


def listed(kind: type[L], thing_id: str, system: System | None = None) -> L:
    """One thing. Given a system, it has that system's own figures where they differ.

    >>> listed(Power, "heal").uses[0].title(), listed(Power, "heal", System.DIVINE).uses[0].title()
    ('Concentration', 'Instant')
    """
    thing = _read(kind, thing_id, system)
    assert isinstance(thing, kind)
    return thing


@cache
def usable(thing_id: str, system: System) -> Power:
    """Whichever power, ritual, Blessing or device has this id."""
    kind = next((kind for kind in (Enchantment, Blessing, Device) if thing_id in names(kind)), Power)
    return listed(kind, thing_id, system)


@cache
def _read(kind: type[Listed], thing_id: str, system: System | None) -> Listed:
    name = names(kind).get(thing_id)
    if name is None:
        raise BadInput(kind.__name__.lower(), f"the book has none with the id “{shortened(thing_id)}”")
    stats = _under(system, entry("revolution", SHELVES[kind][0], thing_id).stats)
    fields = {field.title: field_name for field_name, field in kind.model_fields.items()}
    known = {fields[title]: cell for title, cell in stats.items() if title in fields}
    amounts = {title: str(cell) for title, cell in stats.items() if title not in fields}
    return kind.model_validate({"id": thing_id, "name": name, **known} | ({"amounts": amounts} if amounts else {}))


def _under(system: System | None, stats: dict[str, Cell]) -> dict[str, Cell]:
    """A stat such as “Divine Might” replaces “Might” under that system, and means nothing under another."""
    prefixes = tuple(f"{each.title()} " for each in System)
    general = {title: cell for title, cell in stats.items() if not title.startswith(prefixes)}
    if system is None:
        return general
    own = f"{system.title()} "
    return general | {title.removeprefix(own): cell for title, cell in stats.items() if title.startswith(own)}
