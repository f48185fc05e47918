"""The Heal effects that a character can bring to a Healing Conflict."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.powers.readying import first_order, readied
from pyrules.revolution.powers.repertoire import Faith, Focus, Gadget, Known, Source, Stored, Vessel
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User

MAX_MIGHT = 99


class HealingPower(NamedTuple):
    name: str
    might: int
    one_use: bool


def healing_powers(table: Table, character_id: str) -> Iterator[HealingPower]:
    """Each of their spells, Blessings, items and devices that Heals, at the most Might that they can give it."""
    user = User.of(table, character_id)
    for source in user.repertoire.assets:
        if not isinstance(source, Focus | Faith) and (might := _most_might(user, source)):
            lasts = isinstance(source, Known | Gadget) or (
                isinstance(source, Stored) and source.vessel is Vessel.MATRIX
            )
            yield HealingPower(source.name, might, one_use=not lasts)


def _most_might(user: User, source: Source) -> int:
    """Only a known power is raised, and only as far as breaks no rule."""
    order, most = first_order(user, source, in_combat=True), 0
    raisable = isinstance(source, Known) and source.system is not System.INNATE
    for might in range(order.might, (MAX_MIGHT if raisable else order.might) + 1):
        ready = readied(user, source, order.but(might=might), [user])
        heals = [strand.might for strand in ready.spell.strands if strand.power == "heal"]
        if not heals or ready.reckoning.breaches:
            break
        most = min(max(heals), MAX_MIGHT)
    return most
