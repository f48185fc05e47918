"""A close combat weapon in the hands of one wielder."""

from typing import NamedTuple

from pyrules.errors import IllegalMove
from pyrules.model import Term
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.gear.models import MeleeWeapon
from pyrules.revolution.gear.terms import Category, Quality, Trigger
from pyrules.revolution.gear.wielding import damage_dice, shortfall

HEAVY_IN_ONE_HAND = 4
OFF_HAND = 2
SHORT_REACH = 3


class Grip(Term):
    ONE_HAND = "one hand"
    TWO_HANDS = "two hands"
    OFF_HAND = "off hand"


class MeleeLine(NamedTuple):
    """A weapon's line on the sheet. `might` is the total, and `effects` goes by the id of each effect's entry.

    `penalties` is for too little STR, and applies to every Action. `parry_penalties` includes it.
    """

    weapon: MeleeWeapon
    grip: Grip
    dice: str
    might: int
    attack_cost: int
    opening_cost: int
    parry_cost: int | None
    parry: int
    strength_needed: int
    penalties: int
    parry_penalties: int
    effects: dict[str, Trigger]

    @property
    def damage(self) -> str:
        return damage_dice(self.dice, self.might)


def category_for(weapon: MeleeWeapon, size: int = MEDIUM) -> Category | None:
    """The weapon's category for a wielder of this Size Class, or None if it is too big to use."""
    if weapon.quality is Quality.FLESH:
        return weapon.category
    if size < MEDIUM:
        return None if weapon.category is Category.TWO_HANDED else weapon.category.shifted(1)
    return Category.LIGHT if size > MEDIUM and weapon.category is Category.HEAVY else weapon.category


def grips(weapon: MeleeWeapon, size: int = MEDIUM) -> list[Grip]:
    """The ways this wielder can hold it, the usual one first."""
    category = category_for(weapon, size)
    if category is None:
        return []
    return [Grip.TWO_HANDS] if category is Category.TWO_HANDED else list(Grip)


def strength_needed(weapon: MeleeWeapon, grip: Grip, size: int = MEDIUM) -> int:
    if not weapon.strength or grip is Grip.TWO_HANDS:
        return weapon.strength
    heavy = category_for(weapon, size) is not Category.LIGHT
    return weapon.strength + HEAVY_IN_ONE_HAND * heavy + OFF_HAND * (grip is Grip.OFF_HAND)


def effects(weapon: MeleeWeapon, *, thrust: bool = False, fencing: bool = False) -> dict[str, Trigger]:
    """The weapon's Combat Effects. `thrust` and `fencing` are the two Sword Finesse Stunts."""

    def skilled(trigger: Trigger, has_stunt: bool) -> Trigger:
        needs_stunt = weapon.finesse and weapon.reach > SHORT_REACH and trigger is not Trigger.ADVANTAGE
        return trigger.shifted(-1) if needs_stunt and not has_stunt else trigger

    triggers = {
        "impale": skilled(weapon.impale, thrust),
        "slash": weapon.slash,
        "stun": weapon.crush,
        "entangle": weapon.entangle,
        "keep-distance": skilled(weapon.keep_distance, fencing),
        "bash": weapon.bash,
    }
    return {effect: trigger for effect, trigger in triggers.items() if trigger is not Trigger.NONE}


def parry_with(base: int, might: int) -> int:
    """Might adds to a weapon's Parry, up to twice the base. Negative Might takes nothing away.

    >>> parry_with(2, 1), parry_with(2, 5), parry_with(2, -1)
    (3, 4, 2)
    """
    return base + min(max(0, might), base)


def melee_line(
    weapon: MeleeWeapon,
    strength: int,
    might: int,
    size: int = MEDIUM,
    grip: Grip | None = None,
    *,
    cutting: bool = False,
    thrust: bool = False,
    fencing: bool = False,
) -> MeleeLine:
    """The line for a wielder with this STR and this Might of their own. `cutting` picks a polearm's edge.

    >>> from pyrules.revolution.gear.catalogue import stock
    >>> melee_line(stock(MeleeWeapon, "battleaxe"), strength=13, might=1, grip=Grip.TWO_HANDS).damage
    '1d6+3d2'
    """
    grip = _held(weapon, size, grip)
    needed = strength_needed(weapon, grip, size)
    missing, penalties = shortfall(strength, needed)
    might += grip is Grip.TWO_HANDS and category_for(weapon, size) is not Category.LIGHT
    attack_cost = (cutting and weapon.cutting_cost) or weapon.attack_cost
    return MeleeLine(
        weapon=weapon,
        grip=grip,
        dice=(cutting and weapon.cutting_damage) or weapon.damage,
        might=might + weapon.might,
        attack_cost=attack_cost + missing,
        opening_cost=(weapon.reach if weapon.opens_at_reach else attack_cost) + missing,
        parry_cost=weapon.parry_cost and weapon.parry_cost + missing,
        parry=parry_with(weapon.parry, might),
        strength_needed=needed,
        penalties=penalties,
        parry_penalties=penalties + weapon.parry_penalty,
        effects=effects(weapon, thrust=thrust, fencing=fencing),
    )


def _held(weapon: MeleeWeapon, size: int, grip: Grip | None) -> Grip:
    possible = grips(weapon, size)
    if not possible:
        raise IllegalMove(f"{weapon.name} is too big for a Small wielder", "revolution/weapon-categories")
    if grip and grip not in possible:
        raise IllegalMove(f"{weapon.name} needs two hands", "revolution/weapon-categories")
    return grip or possible[0]
