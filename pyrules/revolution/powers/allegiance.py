"""Allegiance, and the rank and Holiness that go with it."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from pyrules.dice import Roller
from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry
from pyrules.revolution.powers.effects import rolled
from pyrules.revolution.powers.notation import amount_of


class Rank(NamedTuple):
    """`share` is the part of WIL that the rank gives as Holiness."""

    name: str
    least_allegiance: int
    share: Fraction


def ranks() -> list[Rank]:
    rows = entry("revolution", "divine_magic", "cult-ranks").rows
    return [Rank(str(name), totals_in(span)[0], Fraction(str(share).split()[0])) for name, span, share in rows]


def rank_of(allegiance: int) -> Rank | None:
    """The highest rank that this Allegiance allows. Someone with none is outside the cult."""
    return next((rank for rank in reversed(ranks()) if allegiance >= rank.least_allegiance), None)


def holiness(allegiance: int, willpower: int) -> int:
    """Holiness by rank. A cult that goes by Concentration uses `channelling` instead.

    >>> holiness(60, willpower=17)
    9
    """
    rank = rank_of(allegiance)
    return ceil(rank.share * willpower) if rank else 0


def starting_allegiance(roller: Roller) -> int:
    dice = str(entry("revolution", "divine_magic", "allegiance").stats["Starts"])
    return rolled(amount_of(dice), roller, "Allegiance")


def least_allegiance(value: int) -> int:
    """What a newly designed Blessing of this Value needs."""
    return 5 * value - 4
