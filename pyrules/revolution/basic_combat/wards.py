"""Immunity and Reflect: a fighter's own, and those of any power that lies on them."""

from typing import TYPE_CHECKING

from pyrules.campaign import Campaign, Draft
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.gear.models import listed
from pyrules.revolution.gear.terms import Energy

if TYPE_CHECKING:
    from pyrules.revolution.powers.auras import Aura

MUNDANE_WEAPONS = "mundane weapons"


def bearer(fight: Fight, who: Fighter) -> str:
    """The id under which powers lie on a fighter."""
    return who.character or f"{fight.id}/{who.key}"


def is_immune(fight: Fight, target: Fighter, who: Fighter, weapon: Weapon, table: Campaign | Draft) -> bool:
    """An immunity to kinetic or mundane weapons gives way to magic, a power that adds damage included."""
    harms = {each.casefold() for each in listed(target.immune)}
    if aura := _aura(fight, target, table):
        harms |= {each.casefold() for each in aura.kinds_of("immunity-to-energy-or-power")}
    if not harms or weapon.delivery is Delivery.OVERCOME:
        return False
    if weapon.energy is not Energy.KINETIC:
        from pyrules.revolution.powers.landing import ELEMENTS

        return weapon.energy in map(ELEMENTS.get, harms)
    boost = _aura(fight, who, table)
    magic = weapon.magic or weapon.delivery is Delivery.PROJECTION or (boost and boost.enhances_a_weapon)
    return not magic and not harms.isdisjoint((MUNDANE_WEAPONS, Energy.KINETIC))


def reflects(fight: Fight, target: Fighter, weapon: Weapon, table: Campaign | Draft) -> bool:
    """Reflect turns back an Overcome power that has no more Might than it."""
    aura = _aura(fight, target, table)
    return weapon.delivery is Delivery.OVERCOME and max(target.reflect, aura.reflect if aura else 0) >= max(
        1, weapon.might
    )


def _aura(fight: Fight, who: Fighter, table: Campaign | Draft) -> "Aura | None":
    """The rules of powers are loaded only once one lies on someone."""
    if not table.has(f"{bearer(fight, who)}/aura"):
        return None
    from pyrules.revolution.powers.auras import aura_of

    return aura_of(table, bearer(fight, who))
