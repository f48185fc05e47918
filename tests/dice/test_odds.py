from fractions import Fraction
from operator import add

import icepool
import pytest
from icepool import d4, d6, d8, d20, d100

from pyrules.dice import Needs, faces
from pyrules.dice.any_dice import AnyDice
from pyrules.dice.distribution import Distribution, d
from pyrules.dice.notation import BadNotation, parse
from pyrules.dice.spreads import spread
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


@pytest.mark.parametrize("expr", ["200d1000kh100", "40d20!<9dl7", "30d20kh20ro1kh9"])
def test_odds_that_are_too_big_to_be_exact_are_not_guessed(expr):
    with pytest.raises(NoExactOdds):
        AnyDice(expr=expr).odds()


@pytest.mark.parametrize(("expr", "words"), [("2d6", "7"), ("1d6", "3.5"), ("0", "0"), ("2d4x300", "1,500")])
def test_a_mean_is_worded_without_needless_zeros(expr, words):
    assert AnyDice(expr=expr).odds().words() == [f"{words} on average"]


def every_roll(request, shown=(), chance=1.0):
    try:
        yield request.roll(faces(*shown)).total, chance
    except Needs as needs:
        sides = needs.wanted.sides
        for face in range(1, sides + 1):
            yield from every_roll(request, (*shown, face), chance / sides)


def chances(distribution):
    return {total: distribution.chance_of(total) for total in distribution.ways}


@pytest.mark.parametrize(
    "expr",
    [
        "2d2!",
        "2d2!kh2",
        "2d2!dl1",
        "2d2!kl1",
        "2d2!dh1dl1",
        "2d2kh1!",
        "1d2ro1!",
        "3d3kh2ro1",
        "4d3dl1dh1",
        "1d3x1d3-1d2",
    ],
)
def test_a_spread_is_that_of_every_possible_roll_down_to_the_last_explosion(expr):
    expected = chances(Distribution(every_roll(AnyDice(expr=expr))))
    assert chances(spread(parse(expr))) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("expr", "die"),
    [
        ("30d6", 30 @ d6),
        ("10d8kh4", d8.highest(10, 4)),
        ("9d6dl2dh3", d6.pool(9)[2:-3].sum()),
        ("3d6!>4", 3 @ d6.explode([5, 6], depth=20)),
        ("5d6r<3kl2", icepool.Die([3, 4, 5, 6]).lowest(5, 2)),
        ("3d6!1kh2", d6.explode_to_pool(3, [1], depth=20).highest(2).sum()),
        ("2d4!kh2", d4.explode_to_pool(2, depth=20).highest(2).sum()),
    ],
)
def test_a_spread_agrees_with_icepool(expr, die):
    expected = {total: float(die.probability(total)) for total in die if die.quantity(total)}
    assert chances(spread(parse(expr))) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("expr", ["2d6", "3d100", "2d4x300", "5d6!", "7"])
def test_a_chart_is_short_and_leaves_nothing_out(expr):
    (chart,) = AnyDice(expr=expr).charts()
    assert len(chart.bars) <= 24
    assert sum(bar.chance for bar in chart.bars) == pytest.approx(1)


def test_a_question_too_big_for_a_chart_still_has_a_mean_and_still_rolls():
    request = AnyDice(expr="200d1000")
    with pytest.raises(NoExactOdds):
        request.charts()
    assert request.odds().mean == pytest.approx(200 * 500.5)
    assert request.roll(faces(*[3] * 200)).total == 600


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
