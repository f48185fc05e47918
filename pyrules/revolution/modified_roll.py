"""Fate moves the tens die and the units die of a d100, one point a pip."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple


class Spend(NamedTuple):
    """For `cost` Fate the roll becomes `roll`, which reaches `goal`."""

    goal: str
    roll: int
    cost: int


class Result(NamedTuple):
    """What a roll comes to for whoever made it. A higher `rank` is better."""

    rank: int
    name: str


def fate_cost(natural: int, altered: int) -> int:
    """Neither die wraps round, and 100 is 0 on both.

    >>> fate_cost(74, 54), fate_cost(19, 20), fate_cost(100, 10)
    (2, 10, 1)
    """
    (tens, units), (new_tens, new_units) = divmod(natural % 100, 10), divmod(altered % 100, 10)
    return abs(tens - new_tens) + abs(units - new_units)


def cheapest_spends(natural: int, result_of: Callable[[int], Result], best: int) -> list[Spend]:
    """The cheapest way to each better result, up to the rank `best`, leaving out any that a better one matches."""
    reached = result_of(natural).rank
    spends: dict[int, Spend] = {}
    for cost, roll in _by_cost(natural):
        if reached >= best:
            break
        if (result := result_of(roll)).rank > reached:
            reached, spends[cost] = result.rank, Spend(result.name, roll, cost)
    return list(spends.values())


@lru_cache(maxsize=100)
def _by_cost(natural: int) -> list[tuple[int, int]]:
    return sorted((fate_cost(natural, roll), roll) for roll in range(1, 101))
