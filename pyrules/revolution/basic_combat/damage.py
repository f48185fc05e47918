"""What a hit takes off the target's Resolution Points."""

from functools import cache

from pyrules.dice.notation import parse
from pyrules.dice.totals import totals
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.basic_combat.fighters import Fighter, Protection
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.gear.rows import row_named

USUAL_DIE = "1d6"


def damage_die(dice: str, weapon_might: int) -> str:
    """A small weapon with no Might of its own rolls 1d6.

    >>> damage_die("1d3", 0), damage_die("1d3", 1), damage_die("2d4", 0)
    ('1d6', '1d3', '2d4')
    """
    return USUAL_DIE if highest(dice) < highest(USUAL_DIE) and weapon_might <= 0 else dice


@cache
def highest(dice: str) -> int:
    return max(totals(parse(dice)).ways)


def armour_modifier(target: Fighter, options: BasicCombatOptions) -> int:
    if (armour := target.protection) is Protection.NONE:
        return 0
    armour = Protection.HEAVY if options.shields and target.shielded else armour
    return int(row_named(f"{armour} armour", "basic_combat_attacks", "damage-basic-combat")["Damage"])


def damage(weapon: Weapon, target: Fighter, options: BasicCombatOptions, extra_d6s: int = 0) -> str:
    """The dice of a hit. An Advantage is one of the `extra_d6s`, and an Increased Advantage another."""
    if weapon.delivery is Delivery.OVERCOME:
        return f"{1 + extra_d6s}d6"
    modifier = weapon.might + (MEDIUM - target.bulk) + armour_modifier(target, options)
    dice = f"{1 + extra_d6s}d6" if weapon.dice == USUAL_DIE else weapon.dice + f"+{extra_d6s}d6" * bool(extra_d6s)
    return dice + f"{modifier:+}" * bool(modifier)
