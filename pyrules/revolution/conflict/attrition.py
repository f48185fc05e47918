"""How a Conflict goes when one pair rolls until a pool is empty, and then the next on that side steps in."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from operator import add, mul
from typing import NamedTuple

# The points that the player has lost, and those that the foe has. A gain is below 0.
Score = tuple[int, int]


class Losses(NamedTuple):
    """For one exchange, the chances that the player `inflicts`, and `suffers`, a loss of 1, 2, 3 … points.

    Those in `drained` are further losses that the player suffers, and that the foe gains.
    """

    inflicts: Sequence[float]
    suffers: Sequence[float]
    drained: Sequence[float] = ()


class Attrition(NamedTuple):
    won: float
    exchanges: float


class Exchanges:
    """The chance that one kind of exchange is rolled at each score, and so the chance of the scores that follow.

    A row is a size of our pool and a column one of theirs. Each holds the chances of its scores, the latest first.
    Within a row it is the caller who follows the losses that we inflict.
    """

    def __init__(self, losses: Losses, width: int) -> None:
        self._losses, self._fells = losses, _or_more(losses.inflicts)
        self._columns: list[list[float]] = [[] for _ in range(width)]
        # Draining leaves the total as it was, so it runs along a diagonal. These cross the next row.
        self._diagonals: list[list[float]] = [[] for _ in range(width * bool(losses.drained))]
        self.they_fall: list[float] = []
        self.rolled = 0.0

    def arriving(self) -> list[float]:
        """The chance that a loss of ours leads to each score in the next row."""
        return self._leading(self._losses.suffers, self._losses.drained)

    def we_fall(self) -> list[float]:
        """After the last row, the chance that we fall with their pool at each size."""
        return self._leading(_or_more(self._losses.suffers), _or_more(self._losses.drained))

    def record(self, row: list[float]) -> None:
        self.they_fall.append(sum(map(mul, self._fells, row)))
        self.rolled += sum(row)
        for lines in filter(None, (self._columns, self._diagonals)):
            for line, chance in zip(lines, reversed(row), strict=True):
                line.insert(0, chance)
        if self._diagonals:
            self._diagonals = [*self._diagonals[1:], []]

    def _leading(self, suffers: Sequence[float], drained: Sequence[float]) -> list[float]:
        chances = [sum(map(mul, suffers, column)) for column in self._columns]
        if not drained:
            return chances
        return list(map(add, chances, [sum(map(mul, drained, diagonal)) for diagonal in self._diagonals]))


class Lines(NamedTuple):
    """Each side's pools, in the order that they step in. `losses` takes a pair's two places.

    `parallel` gives a pair the points of another pool of ours, which takes the losses from that foe alone.
    `room` is the most that each of their pools can gain.
    """

    ours: Sequence[int]
    theirs: Sequence[int]
    losses: Callable[[int, int], Losses]
    room: Sequence[int]
    parallel: Mapping[tuple[int, int], int] = {}


def attrition(lines: Lines, opening: Mapping[Score, float]) -> Attrition:
    """The chance of emptying all of their pools first, and the mean length. The first pair meet at the `opening`.

    Our points only fall, and theirs rise only as ours fall. So no score comes twice, and the chances of passing
    through each add up to the length.

    >>> attrition(Lines([1], [1, 1], lambda player, foe: Losses([0.5], [0.5]), room=[0, 0]), {(0, 0): 1})
    Attrition(won=0.25, exchanges=1.5)
    """
    won = exchanges = 0.0
    # For each of their pools, the chance that our next steps in when it is at each size, from the largest down.
    meets = [[0.0] * (room + pool) for room, pool in zip(lines.room, lines.theirs, strict=True)]
    for player, pool in enumerate(lines.ours):
        # And the chance that their next steps in when ours has lost 0, 1, 2 … points.
        is_met = [0.0] * pool
        for foe, room in enumerate(lines.room):
            losses, width = lines.losses(player, foe), len(meets[foe])
            fresh = {(lost, room): chance for lost, chance in enumerate(is_met)}
            worn = {(0, column): chance for column, chance in enumerate(meets[foe])}
            if not (player or foe):
                worn = {(ours, room + theirs): chance for (ours, theirs), chance in opening.items()}
            if points := lines.parallel.get((player, foe)):
                # Our usual pool is left as it was, whatever it had lost before.
                first, second = (_pair([each], points, width, losses) for each in ({(0, room): 1.0}, worn))
                share, survives = sum(is_met), sum(first.they_fall)
                meets[foe] = [share * one + other for one, other in zip(first.we_fall, second.we_fall, strict=True)]
                is_met = [chance * survives for chance in is_met]
                is_met[0] += sum(second.they_fall)
                exchanges += share * first.exchanges + second.exchanges
            else:
                meets[foe], is_met, length = _pair([fresh, worn], pool, width, losses)
                exchanges += length
        won += sum(is_met)
    return Attrition(min(1.0, won), exchanges)


class _Parting(NamedTuple):
    we_fall: list[float]
    they_fall: list[float]
    exchanges: float


def _pair(meetings: Sequence[Mapping[Score, float]], height: int, width: int, losses: Losses) -> _Parting:
    """From the chances of each row and column at which two meet, to those at which each falls."""
    # A last row and a last column hold whoever is out before they roll.
    *rows, fallen = grid = [[0.0] * (width + 1) for _ in range(height + 1)]
    for meeting in meetings:
        for (down, across), chance in meeting.items():
            if chance:
                grid[min(down, height)][min(across, width)] += chance
    exchanges, inflicts = Exchanges(losses, width), losses.inflicts
    for starts in rows:
        row: list[float] = []
        for chance in map(add, starts, exchanges.arriving()):
            row.insert(0, chance + sum(map(mul, inflicts, row)))
        exchanges.record(row)
    they_fall = [chance + starts[-1] for chance, starts in zip(exchanges.they_fall, rows, strict=True)]
    return _Parting(list(map(add, exchanges.we_fall(), fallen)), they_fall, exchanges.rolled)


def _or_more(chances: Sequence[float]) -> list[float]:
    return list(accumulate(reversed(chances)))[::-1]
