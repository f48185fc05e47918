"""Exact distributions: each outcome with its number of ways, or any other weight."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class Distribution(Generic[T]):
    """Apply a rule to every outcome at once.

    >>> from operator import add
    >>> d(6).repeated(2, add, 0).chance(lambda total: total >= 10)
    0.16666666666666666
    """

    __slots__ = ("ways",)

    def __init__(self, ways: Iterable[tuple[T, float]]) -> None:
        merged: dict[T, float] = {}
        for outcome, count in ways:
            merged[outcome] = merged[outcome] + count if outcome in merged else count
        self.ways: Mapping[T, float] = merged

    def map(self, rule: Callable[[T], U]) -> "Distribution[U]":
        return Distribution(zip(map(rule, self.ways), self.ways.values(), strict=True))

    def combine(self, other: "Distribution[U]", rule: Callable[[T, U], V]) -> "Distribution[V]":
        """The rule applied to this and to an independent outcome."""
        theirs = other.ways.items()
        return Distribution([(rule(a, b), m * n) for a, m in self.ways.items() for b, n in theirs])

    def then(self, follows: Callable[[T], "Distribution[U]"]) -> "Distribution[U]":
        """What comes of a further roll that depends on this one."""
        cases = [(count, follows(outcome).ways) for outcome, count in self.ways.items()]
        shares = [(count / sum(ways.values()), ways) for count, ways in cases]
        return Distribution((outcome, share * count) for share, ways in shares for outcome, count in ways.items())

    def repeated(self, times: int, add: Callable[[U, T], U], nothing: U) -> "Distribution[U]":
        """The tally of several independent outcomes like this one."""
        tally = certain(nothing)
        for _ in range(times):
            tally = tally.combine(self, add)
        return tally

    def chance(self, holds: Callable[[T], object]) -> float:
        return sum(count for outcome, count in self.ways.items() if holds(outcome)) / sum(self.ways.values())

    def mean(self, value: Callable[[T], float]) -> float:
        return sum(value(outcome) * count for outcome, count in self.ways.items()) / sum(self.ways.values())

    def chance_of(self, outcome: T) -> float:
        return self.ways.get(outcome, 0) / sum(self.ways.values())


def certain(outcome: T) -> Distribution[T]:
    return Distribution([(outcome, 1)])


def d(sides: int) -> Distribution[int]:
    return Distribution(dict.fromkeys(range(1, sides + 1), 1).items())
