"""Range, from the Zones between two fighters."""

from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.gear.terms import Band


def range_at(zones: int, options: BasicCombatOptions) -> Band:
    if zones > options.medium_range:
        return Band.LONG
    return {0: Band.CLOSE, 1: Band.SHORT}.get(zones, Band.MEDIUM)


def range_penalties(band: Band) -> int:
    """One for each category beyond Close.

    >>> range_penalties(Band.CLOSE), range_penalties(Band.MEDIUM)
    (0, 2)
    """
    return band.rank - Band.CLOSE.rank


def aim_helps(weapon: Weapon, band: Band) -> bool:
    return weapon.delivery.is_missile and Band.CLOSE.rank < band.rank <= weapon.effective.rank
