"""What one die comes to, once its rerolls and explosions have been followed to their end."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from pyrules.dice.evaluation import MAX_EXPLOSIONS
from pyrules.dice.expression import Explode, Modifier, Reroll

T = TypeVar("T")


class Sums(Protocol[T]):
    """Arithmetic on some form of distribution."""

    def plus(self, one: T, other: T) -> T: ...

    def mixed(self, cases: Iterable[tuple[float, T]]) -> T: ...


def any_of(sums: Sums[T], faces: Sequence[int], worth: Mapping[int, T]) -> T:
    """A die that is as likely to show each of these faces."""
    return sums.mixed([(1 / len(faces), worth[face]) for face in faces])


def times(sums: Sums[T], number: int, one: T) -> T:
    """The sum of one or more alike, by doubling."""
    if number == 1:
        return one
    half = times(sums, number // 2, one)
    doubled = sums.plus(half, half)
    return sums.plus(doubled, one) if number % 2 else doubled


def followed(sums: Sums[T], worth: dict[int, T], modifiers: Sequence[Modifier]) -> dict[int, T]:
    """From what each face is worth after the modifiers to what it is worth before them, the last one first."""
    sides = len(worth)
    for modifier in reversed(modifiers):
        match modifier:
            case Reroll(on) if on:
                worth = worth | dict.fromkeys(on, any_of(sums, modifier.landing(sides), worth))
            case Explode(on) if on:
                stops = sums.mixed((1 / sides, worth[face]) for face in worth if face not in on)
                goes_on = sums.mixed((1 / sides, worth[face]) for face in on)
                extra = any_of(sums, list(worth), worth)
                for _ in range(MAX_EXPLOSIONS - 1):
                    extra = sums.mixed([(1, stops), (1, sums.plus(goes_on, extra))])
                worth = worth | {face: sums.plus(worth[face], extra) for face in on}
    return worth
