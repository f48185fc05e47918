"""A whole distribution, ready to be drawn."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import NamedTuple

from pyrules.dice.distribution import Distribution

MOST_BARS = 24
THIN_TAIL = 0.0005


class Bar(NamedTuple):
    label: str
    chance: float


class Chart(NamedTuple):
    """Bars from the least to the most. Their chances add up to 1."""

    title: str
    bars: tuple[Bar, ...]


def named(title: str, bars: Iterable[tuple[str, float]]) -> Chart:
    return Chart(title, tuple(Bar(label, chance) for label, chance in bars))


def numbers(title: str, distribution: Distribution[int]) -> Chart:
    """A bar for each number. When there are too many, thin tails share a bar each, and the rest share evenly.

    >>> from pyrules.dice.distribution import d
    >>> [bar.label for bar in numbers("", d(100)).bars[:2]]
    ['1 to 5', '6 to 10']
    """
    values = sorted(value for value, ways in distribution.ways.items() if ways)
    whole = sum(distribution.ways.values())
    chances = [distribution.ways[value] / whole for value in values]
    first, last = 0, len(values) - 1
    if len(values) > MOST_BARS:
        first = bisect_left(list(accumulate(chances)), THIN_TAIL)
        last -= bisect_left(list(accumulate(reversed(chances))), THIN_TAIL)
    width = 1 if last - first < MOST_BARS else -(-(values[last] - values[first] + 1) // MOST_BARS)
    bars = []
    for _, run in groupby(
        range(len(values)), key=lambda at: (values[min(max(at, first), last)] - values[first]) // width
    ):
        places = list(run)
        low, high = values[places[0]], values[places[-1]]
        bars.append(Bar(f"{low}" if low == high else f"{low} to {high}", sum(chances[at] for at in places)))
    return Chart(title, tuple(bars))
