"""How a Conflict goes when one pair rolls until a pool is empty, and then the next on that side steps in."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple


class Losses(NamedTuple):
    """For one exchange, the chances that the player `inflicts`, and `suffers`, a loss of 1, 2, 3 … points."""

    inflicts: list[float]
    suffers: list[float]


class Attrition(NamedTuple):
    won: float
    exchanges: float


def attrition(ours: Sequence[int], theirs: Sequence[int], losses: Callable[[int, int], Losses]) -> Attrition:
    """The chance of emptying all of their pools first, and the mean length. `losses` takes a pair's two places.

    Points only fall, so no score comes twice, and the chances of passing through each add up to the length.

    >>> attrition([1], [1, 1], lambda player, foe: Losses([0.5], [0.5]))
    Attrition(won=0.25, exchanges=1.5)
    """
    won = exchanges = 0.0
    # For each of their pools, the chance that our next steps in when it has lost 0, 1, 2 … points.
    meets = [[0.0] * pool for pool in theirs]
    meets[0][0] = 1.0
    for player, pool in enumerate(ours):
        # And the chance that their next steps in when ours has lost as many.
        is_met = [0.0] * pool
        for foe in range(len(theirs)):
            meets[foe], is_met, length = _pair(meets[foe], is_met, losses(player, foe))
            exchanges += length
        won += sum(is_met)
    return Attrition(min(1.0, won), exchanges)


def _pair(meets: list[float], is_met: list[float], losses: Losses) -> tuple[list[float], list[float], float]:
    """From the chances of each score at which two meet, to those at which each falls, and their mean exchanges.

    A row is a size of our pool and a column one of theirs. Each holds the chances of its scores, the latest first.
    """
    inflicts, suffers = losses
    fells, falls = (list(accumulate(reversed(each)))[::-1] for each in losses)
    columns: list[list[float]] = [[] for _ in meets]
    they_fall: list[float] = []
    length = 0.0
    for entered in is_met:
        row: list[float] = []
        starts = [0.0] * len(meets) if they_fall else meets
        for column, start in zip(columns, [starts[0] + entered, *starts[1:]], strict=True):
            chance = start + sum(map(mul, inflicts, row)) + sum(map(mul, suffers, column))
            row.insert(0, chance)
            column.insert(0, chance)
        they_fall.append(sum(map(mul, fells, row)))
        length += sum(row)
    return [sum(map(mul, falls, column)) for column in columns], they_fall, length
