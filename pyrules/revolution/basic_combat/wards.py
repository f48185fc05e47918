"""What a hit comes to, once the powers on the weapon and the target's immunities and wards have had their say."""

from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.weapons import MAX_MIGHT, MIN_MIGHT, Delivery, Weapon
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.gear.energy import ELEMENTS, sides_of
from pyrules.revolution.gear.models import listed
from pyrules.revolution.gear.terms import Energy

MUNDANE_WEAPONS = "mundane weapons"


def bearer(fight: Fight, who: Fighter) -> str:
    """The id under which powers and poisons lie on a fighter."""
    return who.character or f"{fight.id}/{who.key}"


def is_immune(target: Fighter, harm: str) -> bool:
    return harm in map(str.casefold, listed(target.immune)) or bool(target.boosts(Boosted.IMMUNITY, [harm]))


def arriving(weapon: Weapon, who: Fighter, target: Fighter) -> Weapon | None:
    """The weapon with the dice and the Might that reach the target, or None if nothing does."""
    if weapon.delivery is Delivery.OVERCOME:
        return None if target.charms.resist >= max(1, weapon.might) else weapon
    if weapon.delivery is Delivery.PROJECTION and target.charms.resist >= max(1, weapon.might):
        return None
    about, might = [weapon.name], weapon.might + _added_might(weapon, who)
    enhancements = who.boosts(Boosted.DAMAGE, about)
    if weapon.energy is not Energy.KINETIC or weapon.delivery is Delivery.PROJECTION:
        left = _energy_left(target, weapon.energy, might)
    elif weapon.magic or enhancements or not (is_immune(target, MUNDANE_WEAPONS) or is_immune(target, Energy.KINETIC)):
        left = min(might, max(0, might - target.boosted(Boosted.ABSORB, [Energy.KINETIC])))
    else:
        left = None
    dice = [weapon.dice] * (left is not None) + [
        f"{number}d{sides_of(each.energy)}"
        for each in who.boosts(Boosted.ELEMENT, about)
        if (number := _energy_left(target, each.energy, each.amount))
    ]
    if not dice:
        return None
    might = 0 if left is None else left + sum(each.amount for each in enhancements)
    if (dice, might) == ([weapon.dice], weapon.might):
        return weapon
    return weapon.but(dice="+".join(dice), might=max(MIN_MIGHT, min(might, MAX_MIGHT)))


def _added_might(weapon: Weapon, who: Fighter) -> int:
    """A change of STR bears only on what is swung or thrown."""
    muscular = weapon.delivery is Delivery.CLOSE or weapon.thrown
    return sum(each.amount for each in who.boosts(Boosted.MIGHT, [weapon.name]) if each.only or muscular)


def _energy_left(target: Fighter, energy: Energy, might: int) -> int | None:
    if energy is not Energy.KINETIC and any(ELEMENTS.get(each.casefold()) is energy for each in listed(target.immune)):
        return None
    absorb = target.boosted(Boosted.ABSORB, [energy])
    return None if absorb and absorb >= might else might - absorb


def reflects(target: Fighter, weapon: Weapon) -> bool:
    """Reflect turns back an Overcome power that has no more Might than it."""
    return weapon.delivery is Delivery.OVERCOME and max(target.reflect, target.charms.reflect) >= max(1, weapon.might)
