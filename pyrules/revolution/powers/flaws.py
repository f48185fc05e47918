"""What goes wrong with an enchantment, a device or a drug when making it cost Resolution Points."""

import re
from typing import NamedTuple

from pyrules.model import Term
from pyrules.reference.entries import Entry, Row
from pyrules.reference.shelf import entry
from pyrules.revolution.consequences import RECURRING_LOSS

# A figure, then in brackets what each minus sign after the first adds to it: 50% (+30%), 3d6 (+1d6).
_GROWING = r"(\d+)(%|d6|) \(\+(\d+)\2\)"


class Flaw(NamedTuple):
    """`effect` has its figures worked out for its number of minus signs, and may hold mark-up."""

    name: str
    effect: str
    signs: int


class FlawTable(Term):
    ENCHANTMENT = "enchantment-consequences"
    DEVICE = "device-flaws"
    DRUG = "drug-flaws"

    @property
    def entry(self) -> Entry:
        return entry("revolution", "enchantments" if self is FlawTable.ENCHANTMENT else "weird_science", self.value)

    def flaws(self, signs: int = 1) -> list[Flaw]:
        """Every flaw, for the Narrator to pick from."""
        return [_flaw(row, signs) for row in self.entry.rows]

    def for_roll(self, d10: int, signs: int = 1) -> Flaw:
        """The flaw that a die shows.

        >>> FlawTable.DRUG.for_roll(3, signs=2).effect
        'It is also a poison of Might 15, with immediate paralysis'
        """
        return _flaw(self.entry.row_for(d10), signs)


def minus_signs(points_lost: int) -> int:
    """The signs to share out among flaws. A loss big enough for a Recurring Consequence is worth two."""
    return 2 if points_lost >= RECURRING_LOSS else min(1, points_lost)


def _flaw(row: Row, signs: int) -> Flaw:
    _, name, effect = map(str, row)
    worked = re.sub(_GROWING, lambda figure: f"{int(figure[1]) + int(figure[3]) * (signs - 1)}{figure[2]}", effect)
    return Flaw(name, worked, signs)
