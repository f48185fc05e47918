"""Every total of a simple dice expression, such as a weapon's."""

from functools import lru_cache

from pyrules.dice.distribution import Distribution, certain, d
from pyrules.dice.expression import OPERATORS, Expression, Operation, Pool, pools_in
from pyrules.dice.notation import BadNotation
from pyrules.dice.packing import summed

MAX_PIPS = 200


@lru_cache(maxsize=16)
def totals(expression: Expression) -> Distribution[int]:
    """The distribution of dice and numbers that are only added and subtracted.

    >>> from pyrules.dice.notation import parse
    >>> totals(parse("2d2+1")).ways
    {3: 1, 4: 2, 5: 1}
    """
    if sum(pool.number * pool.sides for pool in pools_in(expression)) > MAX_PIPS:
        raise BadNotation(f"the dice can show {MAX_PIPS} at most between them")
    match expression:
        case Operation(left, "+" | "-" as operator, right):
            return totals(left).combine(totals(right), OPERATORS[operator])
        case Pool(number, sides, ()):
            return summed((number, d(sides))) if number != 1 else d(sides)
        case int():
            return certain(expression)
    raise BadNotation("use plain dice and numbers, such as 1d8 or 2d6+1")
