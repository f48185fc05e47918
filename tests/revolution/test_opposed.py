from collections import Counter
from itertools import product

import pytest

from pyrules.dice import faces
from pyrules.reference.shelf import entry
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side, Win, win
from pyrules.revolution.skill import Level

ATTACKER, DEFENDER = Side
UNABLE = Contestant(skill=150, unable=True)


def opposed(attacker, defender, *shown, **options):
    attacker, defender = (Contestant(skill=side) if isinstance(side, int) else side for side in (attacker, defender))
    return OpposedRoll(attacker=attacker, defender=defender, **options).roll(faces(*shown))


@pytest.mark.parametrize(
    ("attack", "defence", "winner", "advantage"),
    [
        pytest.param(90, 80, ATTACKER, False, id="two failures"),
        pytest.param(99, 100, DEFENDER, False, id="00 is the highest failure"),
        pytest.param(12, 45, DEFENDER, False, id="two successes"),
        pytest.param(43, 21, ATTACKER, False, id="two Advantages"),
        pytest.param(33, 33, ATTACKER, False, id="level rolls"),
        pytest.param(12, 80, ATTACKER, False, id="a success against a higher failure"),
        pytest.param(10, 80, ATTACKER, True, id="an Advantage against a failure"),
        pytest.param(80, 10, DEFENDER, True, id="a failure against an Advantage"),
        pytest.param(21, 45, ATTACKER, False, id="an Advantage against a higher success"),
        pytest.param(12, 43, DEFENDER, True, id="a success against a higher Advantage"),
    ],
)
def test_the_better_level_wins_and_else_the_higher_roll(attack, defence, winner, advantage):
    result = opposed(50, 50, attack, defence)
    assert (result.winner, result.advantage) == (winner, advantage)


def test_a_success_that_is_higher_than_a_failure_wins_with_advantage():
    assert opposed(80, 30, 67, 40).verdict == "Attacker wins with Advantage"


def test_on_level_rolls_only_the_attacker_counts_as_higher():
    assert opposed(60, 30, 45, 45).verdict == "Attacker wins with Advantage"
    assert opposed(30, 60, 45, 45).verdict == "Defender wins"


def test_the_excess_over_100_lifts_a_roll_for_the_comparison():
    assert opposed(110, 80, 35, 45).winner is ATTACKER
    assert opposed(109, 80, 35, 45).winner is DEFENDER


def test_the_excess_over_100_never_changes_a_level():
    # Lifted, the 12 would be a 32: an Advantage, and higher than the 21.
    assert opposed(120, 80, 12, 21).verdict == "Defender wins"


def test_a_side_that_cannot_roll_draws_no_die_and_has_failed_with_01():
    assert opposed(UNABLE, 50, 90).verdict == "Defender wins"
    assert opposed(50, UNABLE, 12).verdict == "Attacker wins with Advantage"
    assert opposed(UNABLE, UNABLE).verdict == "Attacker wins"


def test_a_roll_for_effect_costs_the_loser_a_d6_or_two_with_advantage():
    wolf = Contestant(skill=50, name="Wolf")
    assert opposed(50, wolf, 12, 80, 4, for_effect=True).verdict == "Attacker wins · Wolf loses 4"
    assert opposed(50, wolf, 80, 10, 4, 5, for_effect=True).loss == 9
    assert opposed(50, wolf, 12, 80).loss is None


@pytest.mark.parametrize(("attack", "defence", "higher"), list(product(Level, Level, Side)))
def test_the_resolver_agrees_with_the_table_in_the_rules(attack, defence, higher):
    rows = {name: cells for name, *cells in entry("revolution", "rolls", "opposed-rolls").rows}
    cell = rows[attack.title()][list(Level).index(defence)]
    meanings = {"Higher roll wins": Win(higher, False)}
    for side in Side:
        meanings[f"{side.title()}, with Advantage"] = Win(side, True)
        meanings[f"{side.title()}, with Advantage if higher"] = Win(side, higher is side)
    assert win(attack, defence, higher) == meanings[cell]


def rolls_of(score, highest):
    """Each roll's level of success, from 0 to 2, and the number that it compares as."""
    return [(0 if n > highest else 1 + (n // 10 > n % 10), n + max(0, score - 100)) for n in range(1, 101)]


@pytest.mark.parametrize(
    ("attacker", "attacks", "defender", "defences"),
    [
        (Contestant(skill=50), rolls_of(50, 50), Contestant(skill=50), rolls_of(50, 50)),
        (Contestant(skill=85, traits=1), rolls_of(115, 98), Contestant(skill=107), rolls_of(107, 95)),
        (Contestant(skill=20, penalties=1), rolls_of(-10, 0), Contestant(skill=64), rolls_of(64, 64)),
        (Contestant(skill=35), rolls_of(35, 35), UNABLE, [(0, 1)] * 100),
    ],
)
def test_the_odds_are_those_of_all_ten_thousand_pairs(attacker, attacks, defender, defences):
    won = Counter(
        ours - theirs == 2 or (ours > theirs and our_roll >= their_roll)
        for (ours, our_roll), (theirs, their_roll) in product(attacks, defences)
        if (ours, our_roll) >= (theirs, their_roll)
    )
    odds = OpposedRoll(attacker=attacker, defender=defender).odds()
    assert (odds.attacker, odds.advantage) == (won.total() / 10_000, won[True] / 10_000)
