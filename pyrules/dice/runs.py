"""The chances of consecutive totals, as a list. Adding two is the inner loop of every large dice question."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import repeat
from operator import add, mul
from typing import NamedTuple

from pyrules.dice.following import times
from pyrules.errors import NoExactOdds, NotAtAGlance

MAX_WORK = 1_500_000
WORK_AT_A_GLANCE = 30_000

_most_work = ContextVar("most work", default=MAX_WORK)


@contextmanager
def at_a_glance() -> Iterator[None]:
    """For odds that are shown unasked, which must never delay a roll."""
    before = _most_work.set(WORK_AT_A_GLANCE)
    try:
        yield
    finally:
        _most_work.reset(before)


class Run(NamedTuple):
    """`chances[0]` is the chance of `low`, `chances[1]` that of `low + 1`, and so on."""

    low: int
    chances: list[float]


NOTHING = Run(0, [1.0])


class Reckoner:
    """Does arithmetic on runs, and stops before any step that would take it past `MAX_WORK` multiplications."""

    def __init__(self) -> None:
        self._work, self._most = 0, _most_work.get()

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise NoExactOdds("Too many outcomes for exact odds. It can still be rolled")
        if self._work > self._most:
            raise NotAtAGlance("These odds take a moment")

    def plus(self, one: Run, other: Run) -> Run:
        short, long = one.chances, other.chances
        if len(short) > len(long):
            short, long = long, short
        self.spend(len(short) * len(long) + 20)
        if short == NOTHING.chances:
            return Run(one.low + other.low, long)
        width, backwards = len(short), short[::-1]
        padded = [0.0] * (width - 1) + long
        sums = [sum(map(mul, backwards, padded[at : at + width])) for at in range(len(padded))]
        return Run(one.low + other.low, sums)

    def times(self, number: int, run: Run) -> Run:
        """The sum of that many alike."""
        if len(run.chances) == 1:
            return Run(run.low * number, [run.chances[0] ** number])
        return times(self, number, run) if number else NOTHING

    def mixed(self, cases: Iterable[tuple[float, Run]]) -> Run:
        """One run or another, each with its chance."""
        cases = list(cases)
        low = min(run.low for _, run in cases)
        self.spend(sum(len(run.chances) + 20 for _, run in cases))
        chances = [0.0] * (max(run.low + len(run.chances) for _, run in cases) - low)
        for chance, run in cases:
            span = slice(run.low - low, run.low - low + len(run.chances))
            chances[span] = map(add, chances[span], map(mul, run.chances, repeat(chance)))
        return Run(low, chances)
