"""What can be added to a skill test: helpers, Infinity Points, talents and named modifiers."""

from itertools import product

import pytest

from pyrules.dice import faces
from pyrules.errors import BadInput
from pyrules.links import call_of, odds, resolve


def rolled(fields):
    return resolve(f"#/infinity/test?tn=10&{fields}").outcome


def test_a_helper_rolls_against_their_own_numbers():
    outcome = rolled("helpers=14/3,6/0/19&dice=9,15,3,19")
    assert (outcome.successes, outcome.complications) == (3, 1)


def test_help_counts_only_if_the_leader_scores():
    assert rolled("helpers=14/3&dice=15,15,3").successes == 0


@pytest.mark.parametrize(("fields", "successes"), [("points=1", 1), ("points=1&focus=1", 2), ("automatic=2", 2)])
def test_some_successes_need_no_die(fields, successes):
    assert rolled(f"{fields}&dice=15,15").successes == successes


def test_an_infinity_point_is_one_of_the_three_extra_d20s():
    assert rolled("d20s=4&points=2&dice=15,15,15,15").successes == 1


def test_bonus_momentum_needs_a_pass():
    assert (rolled("bonus=2&dice=5,15").momentum, rolled("bonus=2&dice=15,15").momentum) == (2, 0)


@pytest.mark.parametrize(
    ("fields", "needed"),
    [
        ("modifiers=dim-light,distance,distance", 5),
        ("modifiers=low-gravity", 1),
        ("modifiers=low-gravity&difficulty=0", 0),
        ("modifiers=low-gravity,no-tools&difficulty=2", 2),
    ],
)
def test_modifiers_add_up_and_low_gravity_stops_at_average(fields, needed):
    assert call_of(f"#/infinity/test?tn=10&{fields}").question.needed == needed


@pytest.mark.parametrize("field", ["modifiers=fog", "helpers=31", "helpers=a/b", "helpers=1,2,3,4,5,6,7"])
def test_a_bad_extra_is_refused_by_name(field):
    with pytest.raises(BadInput, match=field.partition("=")[0]):
        rolled(field)


def test_the_odds_with_a_helper_match_every_way_the_dice_can_fall():
    link = "#/infinity/test?tn=9&focus=2&d20s=1&difficulty=2&helpers=13/4/18"
    outcomes = [call_of(link).question.roll(faces(*dice)) for dice in product(range(1, 21), repeat=2)]
    assert odds(link).passed == sum(each.passed for each in outcomes) / 400
    assert odds(link).complication == sum(each.complications > 0 for each in outcomes) / 400
