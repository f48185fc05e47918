"""The six Characteristics, and what follows from them and from Size Class."""

import re
from enum import auto
from math import ceil

from pyrules.model import Model, Term, whole
from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry

MEDIUM = 3
HUMAN_MOVE = 5
QUADRUPED_STRIDE = 1.5
MAX_CHARACTERISTIC = 99


class Characteristic(Term):
    STR = "strength"
    CON = "constitution"
    DEX = "dexterity"
    INT = "intelligence"
    WIL = "willpower"
    CHA = "charisma"


class Characteristics(Model):
    """The six scores. The defaults are an average human's, and 0 stands for one that a creature lacks.

    >>> Characteristics(dexterity=15)[Characteristic.DEX]
    15
    """

    strength: int = whole("STR", MAX_CHARACTERISTIC, default=10)
    constitution: int = whole("CON", MAX_CHARACTERISTIC, default=10)
    dexterity: int = whole("DEX", MAX_CHARACTERISTIC, default=10)
    intelligence: int = whole("INT", MAX_CHARACTERISTIC, default=10)
    willpower: int = whole("WIL", MAX_CHARACTERISTIC, default=10)
    charisma: int = whole("CHA", MAX_CHARACTERISTIC, default=10)

    def __getitem__(self, characteristic: Characteristic) -> int:
        score: int = getattr(self, characteristic)
        return score


class ToughnessRule(Term):
    """How STR and CON count towards Toughness: the standard way, or one of the book's two options."""

    STANDARD = auto()
    ALTERNATE = auto()
    ADVANCED = auto()


def bonus(score: int) -> int:
    """The Characteristic Bonus.

    >>> bonus(7), bonus(8), bonus(13)
    (-1, 0, 1)
    """
    return round(score / 5) - 2


def might(strength: int, size: int = MEDIUM, *, scaled: bool = False) -> int:
    """The body's own Might, before any weapon. `scaled` is the option for big creatures."""
    return _for_size(size, "Might") + bonus(strength) * (scale(size) if scaled else 1)


def toughness(
    strength: int,
    constitution: int,
    size: int = MEDIUM,
    rule: ToughnessRule = ToughnessRule.STANDARD,
    *,
    scaled: bool = False,
) -> int:
    """Toughness before any hit location. It is at least 1, since a Major Wound takes some damage."""
    match rule:
        case ToughnessRule.STANDARD:
            build = bonus(strength) + bonus(constitution)
        case ToughnessRule.ALTERNATE:
            build = _alternate_bonus(strength + constitution)
        case ToughnessRule.ADVANCED:
            build = ceil((strength + constitution - 20) / 5)
    return max(1, base_toughness(size) + build * (scale(size) if scaled else 1))


def base_toughness(size: int) -> int:
    return _for_size(size, "Toughness")


def strike_rank(strength: int, dexterity: int) -> int:
    """Melee Strike Rank, before the weapon's Reach."""
    return ceil((strength + dexterity) / 2)


def life_points(constitution: int, willpower: int) -> int:
    return constitution + willpower


def move(size: int = MEDIUM, *, quadruped: bool = False) -> int:
    """Move in metres. A quadruped's half metre rounds up."""
    return HUMAN_MOVE + ceil((size - MEDIUM) * (QUADRUPED_STRIDE if quadruped else 1))


def scale(size: int) -> int:
    """What the options for big creatures multiply by: 2 from Size Class 8, 3 from 13, and so on."""
    return max(1, (size + 2) // 5)


def size_name(size: int) -> str:
    """A Size Class as the book labels it, like clothing.

    >>> [size_name(size) for size in (0, 1, 3, 4, 6)]
    ['Tiny', 'XS', 'M', 'L', 'XXL']
    """
    return ("Tiny", "XS", "S", "M")[size] if size <= MEDIUM else "X" * (size - MEDIUM - 1) + "L"


def base_skill(formula: str, scores: Characteristics) -> int:
    """A skill's starting score, from its formula as the table of basic skills writes it.

    >>> base_skill("CON+DEX", Characteristics(dexterity=15)), base_skill("DEX×2", Characteristics(dexterity=15))
    (25, 30)
    """
    terms = re.findall(r"([A-Z]{3})(?:×(\d))?", formula)
    return sum(scores[Characteristic[name]] * int(times or 1) for name, times in terms)


def _for_size(size: int, column: str) -> int:
    """A figure from the Size Class table, whose last row says how it goes on."""
    *listed, step = (
        int(str(row[column]).removesuffix(" more"))
        for row in entry("revolution", "character_creation", "size-class").named_rows()
    )
    largest = len(listed) - 1
    return listed[min(size, largest)] + step * max(0, size - largest)


def _alternate_bonus(total: int) -> int:
    """Below the table its first row holds. Above it, every 5 points add 1, as in its last rows."""
    rows = entry("revolution", "character_creation", "alternate-toughness-calculation").rows
    bonuses = {each: int(figure) for span, figure in rows for each in totals_in(span)}
    nearest = min(max(total, min(bonuses)), max(bonuses))
    return bonuses[nearest] + ceil(max(0, total - nearest) / 5)
