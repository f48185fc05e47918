"""The mean of a dice expression, without listing its outcomes.

A pool is followed as a *spread*: for each face, how many dice can be expected to show it.
Every modifier turns one spread into another, and the mean is read off the last.
"""

from itertools import accumulate, pairwise
from math import comb, fsum

from pyrules.dice.evaluation import MAX_EXPLOSIONS
from pyrules.dice.expression import Explode, Expression, Operation, Pool, Reroll, Select
from pyrules.errors import NoExactOdds

MAX_WORK = 20_000

Spread = dict[int, float]


def mean(expression: Expression) -> float:
    """What the expression comes to on average.

    >>> from pyrules.dice.notation import parse
    >>> round(mean(parse("4d6dl1")), 4)
    12.2446
    """
    match expression:
        case Operation(left, "+", right):
            return mean(left) + mean(right)
        case Operation(left, "-", right):
            return mean(left) - mean(right)
        case Operation(left, _, right):
            return mean(left) * mean(right)
        case Pool():
            return fsum(face * dice for face, dice in _spread(expression).items()) if expression.number else 0
        case _:
            return expression


def _spread(pool: Pool) -> Spread:
    spread = dict.fromkeys(range(1, pool.sides + 1), pool.number / pool.sides)
    # Ranking needs a fixed number of dice that are all alike: `alike` is their spread, while there is one.
    alike: Spread | None = spread
    ranks = range(pool.number)
    for modifier in pool.modifiers:
        match modifier:
            case Reroll():
                spread = _rerolled(spread, modifier)
                alike = spread if alike and len(ranks) == pool.number else None
            case Explode():
                spread, alike = _exploded(spread, modifier), None
            case Select() if alike:
                ranks = modifier.kept(ranks)
                spread = _ranked(alike, pool.number, ranks)
            case _:
                raise NoExactOdds(f"No exact odds for {pool.text}: it keeps or drops dice of uneven kinds")
    return spread


def _rerolled(spread: Spread, reroll: Reroll) -> Spread:
    landing = [face for face in spread if reroll.once or face not in reroll.on]
    share = dict.fromkeys(landing, fsum(spread[face] for face in reroll.on) / len(landing))
    return {face: (0 if face in reroll.on else dice) + share.get(face, 0) for face, dice in spread.items()}


def _exploded(spread: Spread, explode: Explode) -> Spread:
    again = len(explode.on) / len(spread)
    extra = fsum(spread[face] for face in explode.on) * fsum(again**depth for depth in range(MAX_EXPLOSIONS))
    return {face: dice + extra / len(spread) for face, dice in spread.items()}


def _ranked(spread: Spread, number: int, ranks: range) -> Spread:
    """The spread of the dice that take these places, when `number` alike dice are sorted."""
    if number * len(spread) > MAX_WORK:
        raise NoExactOdds("Too many dice and sides for exact odds")
    # When `low` dice show a face or less, they take the first `low` places: this many of them are kept.
    weights = [comb(number, low) * len(range(ranks.start, min(ranks.stop, low))) for low in range(number + 1)]

    def kept_up_to(dice: float) -> float:
        p = min(1.0, dice / number)
        return fsum(weight * p**low * (1 - p) ** (number - low) for low, weight in enumerate(weights))

    running = map(kept_up_to, accumulate(spread.values(), initial=0.0))
    return dict(zip(spread, (high - low for low, high in pairwise(running)), strict=True))
