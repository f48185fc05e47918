"""The mean of a dice expression. Unless dice are kept or dropped, it needs no list of outcomes, however many."""

from math import fsum

from pyrules.dice.evaluation import MAX_EXPLOSIONS
from pyrules.dice.expression import Explode, Expression, Operation, Pool, Reroll
from pyrules.dice.spreads import Faces, rerolled, spread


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
            return _pool_mean(expression)
        case _:
            return expression


def _pool_mean(pool: Pool) -> float:
    """Follows how many dice can be expected to show each face."""
    dice: Faces = dict.fromkeys(range(1, pool.sides + 1), pool.number / pool.sides)
    for modifier in pool.modifiers:
        match modifier:
            case Reroll():
                dice = rerolled(dice, modifier)
            case Explode(on):
                again = len(on) / pool.sides
                extra = fsum(dice[face] for face in on) * fsum(again**depth for depth in range(MAX_EXPLOSIONS))
                dice = {face: expected + extra / pool.sides for face, expected in dice.items()}
            case _:
                return spread(pool).mean(float)
    return fsum(face * expected for face, expected in dice.items())
