from fractions import Fraction
from operator import add

import icepool
import pytest
from icepool import d4, d6, d8, d20, d100

from pyrules.dice import Needs, faces
from pyrules.dice.any_dice import AnyDice
from pyrules.dice.distribution import d
from pyrules.dice.notation import BadNotation, parse
from pyrules.dice.totals import totals
from pyrules.errors import NoExactOdds


def mean_of_every_roll(request, shown=()):
    try:
        return Fraction(request.roll(faces(*shown)).total)
    except Needs as needs:
        sides = needs.wanted.sides
        return sum(mean_of_every_roll(request, (*shown, face)) for face in range(1, sides + 1)) / sides


@pytest.mark.parametrize(
    ("expr", "die"),
    [
        ("3d6+2", 3 @ d6 + 2),
        ("d%-1d8", d100 - d8),
        ("(1d4+1)x1d6", (d4 + 1) * d6),
        ("2d20kh", d20.highest(2, 1)),
        ("2d20kl", d20.lowest(2, 1)),
        ("4d6dl1", d6.highest(4, 3)),
        ("6d8dh2", d8.lowest(6, 4)),
        ("5d6dl1dh1", d6.middle(5, 3)),
        ("2d6!", 2 @ d6.explode(depth=20)),
        ("1d6!>4", d6.explode([5, 6], depth=20)),
        ("2d6r<3", 2 @ icepool.Die([3, 4, 5, 6])),
        ("2d6ro<3", 2 @ d6.reroll([1, 2], depth=1)),
        ("4d6r1dl1", icepool.Die([2, 3, 4, 5, 6]).highest(4, 3)),
    ],
)
def test_the_mean_agrees_with_icepool(expr, die):
    assert AnyDice(expr=expr).odds().mean == pytest.approx(float(die.mean()))


@pytest.mark.parametrize("expr", ["3d3kh2ro1", "3d3ro1kl2", "2d4ro1ro2", "3d4kh0", "3d4dl9", "0d6kh", "3d3kh3ro3kl1"])
def test_the_mean_is_that_of_every_possible_roll(expr):
    request = AnyDice(expr=expr)
    assert request.odds().mean == pytest.approx(float(mean_of_every_roll(request)))


@pytest.mark.parametrize("expr", ["4d6!kh3", "4d6dl1ro1kh1", "200d1000kh1"])
def test_odds_that_cannot_be_exact_are_not_guessed(expr):
    with pytest.raises(NoExactOdds):
        AnyDice(expr=expr).odds()


@pytest.mark.parametrize(("expr", "words"), [("2d6", "7"), ("1d6", "3.5"), ("0", "0"), ("2d4x300", "1,500")])
def test_a_mean_is_worded_without_needless_zeros(expr, words):
    assert AnyDice(expr=expr).odds().words() == [f"{words} on average"]


def test_totals_count_the_ways_as_icepool_does():
    assert totals(parse("2d6-1d4+1")).ways == dict((2 @ d6 - d4 + 1).items())


@pytest.mark.parametrize("expr", ["2d6kh", "1d6x2", "3d100"])
def test_totals_are_only_for_a_few_plain_dice(expr):
    with pytest.raises(BadNotation):
        totals(parse(expr))


def test_a_distribution_merges_outcomes_that_a_rule_makes_equal():
    sixes = d(6).map(lambda face: face == 6).repeated(2, add, 0)
    assert sixes.ways == {0: 25, 1: 10, 2: 1}
    assert (sixes.chance_of(2), sixes.chance_of(3), sixes.chance(bool)) == (1 / 36, 0, 11 / 36)
