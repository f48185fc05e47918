"""How the stats of a power are written: scores such as `2+`, amounts such as `1d6 + Might`, and lists of links."""

import re
from typing import NamedTuple

from pyrules.reference.markup import plain, spans

_NAMED_SCORES = {"Self": 0, "Touch": 0, "C": 1, "S": 2}
_TERM = r"([-+]?) ?(\d+|Might|spare|Size Class) ?(d6)? ?"


class Score(NamedTuple):
    """An attribute's rating. No `start` leaves it to the system's default, and no `most` lets it grow."""

    start: int | None
    most: int | None

    def starting(self, default: int) -> int:
        return default if self.start is None else self.start

    def grown(self, by: int) -> int:
        """Its start, and this much more if it is marked + or *."""
        return self.starting(1) + (by if self.most is None else 0)


def score_of(cell: object) -> Score:
    """Reads a fixed score, a span of them, or one that can grow.

    >>> [tuple(score_of(cell)) for cell in (2, "S", "1-2", "3+", "1*", "*")]
    [(2, 2), (2, 2), (1, 2), (3, None), (1, None), (None, None)]
    """
    text = str(_NAMED_SCORES.get(str(cell), cell))
    if match := re.fullmatch(r"(\d+)?[*+]", text):
        return Score(int(match[1]) if match[1] else None, None)
    least, _, most = text.partition("-")
    return Score(int(least), int(most or least))


class Amount(NamedTuple):
    """Points and d6s, either of which may be negative."""

    points: int
    d6s: int = 0

    def __str__(self) -> str:
        dice = f"{self.d6s:+}d6" if self.d6s else ""
        return dice + (f"{self.points:+}" if self.points or not dice else "")


def amount_of(formula: str, might: int = 0, spare: int = 0, size: int = 0) -> Amount:
    """Works out a formula. Spare Might is what is left over once the target's size is covered.

    >>> str(amount_of("1d6 + Might", might=3)), str(amount_of("-3d6 - spare d6", spare=2))
    ('+1d6+3', '-5d6')
    """
    if not re.fullmatch(f"(?:{_TERM})+", formula):
        raise ValueError(f"“{formula}” is not an amount")
    named = {"Might": might, "spare": spare, "Size Class": size}
    sums = {"": 0, "d6": 0}
    for sign, count, die in re.findall(_TERM, formula):
        sums[die] += int(f"{sign}{named.get(count, count)}")
    return Amount(sums[""], sums["d6"])


class Mention(NamedTuple):
    """An item of a list, and the ids of the entries that it links to."""

    name: str
    ids: tuple[str, ...]


def mentions_in(cell: object) -> list[Mention]:
    """Reads a list.

    >>> mentions_in("Thunder, [Invoke](invoke-cantrip) [Haste](haste)")
    [Mention(name='Thunder', ids=()), Mention(name='Invoke Haste', ids=('invoke-cantrip', 'haste'))]
    """
    items = str(cell).split(", ")
    return [Mention(plain(item), tuple(span.target for span in spans(item) if span.target)) for item in items]
