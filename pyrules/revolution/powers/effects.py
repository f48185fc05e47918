"""The floors, caps and special cases of particular powers."""

from math import ceil
from typing import NamedTuple

from pyrules.dice import Roller
from pyrules.revolution.powers.notation import Amount
from pyrules.revolution.powers.terms import System


def rolled(amount: Amount, roller: Roller, purpose: str) -> int:
    """An amount with its dice thrown.

    >>> from pyrules.dice import faces
    >>> rolled(Amount(points=-1, d6s=-1), faces(4), "Smother")
    -5
    """
    pips = sum(die.face for die in roller.dice(purpose, 6, abs(amount.d6s)))
    return amount.points + (pips if amount.d6s > 0 else -pips)


def after_quick_exit(full: int) -> int:
    """What a Quick Exit leaves of Disruption's damage, or of a variable Might if the Narrator rules so."""
    return ceil(full / 2)


def changed_move(move: int, change: int) -> int:
    """Hinder never takes Move below 1."""
    return max(min(move, 1), move + change)


def changed_characteristic(score: int, change: int, system: System) -> int:
    """Enhance and Diminish do nothing to a characteristic that the target lacks, which is a score of 0."""
    if score == 0:
        return 0
    if system in (System.DIVINE, System.INNATE):
        change = min(change, score)
    return max(1, score + change)


class Healing(NamedTuple):
    """The damage cured, the Life Points after it, and the Concentration Actions that follow the casting."""

    cured: int
    life_points: int
    actions: int


def heal(might: int, damage: int, life_points: int, *, earlier_might: int = 0, instant: bool = False) -> Healing:
    """One Heal on a wound that has this much damage left. Only its excess over an earlier Heal there counts."""
    fresh = max(0, might - earlier_might)
    cured = min(fresh, damage)
    return Healing(cured, max(life_points, min(0, life_points + fresh)), 0 if instant else cured)
