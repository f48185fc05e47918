import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.errors import Refused
from pyrules.revolution.challenges.armies import Army, battle_scale
from pyrules.revolution.challenges.battles import Battle
from pyrules.revolution.challenges.stakes import ResumeWithStakes
from pyrules.revolution.conflict.exits import Decree
from pyrules.revolution.conflict.transition import FightElsewhere
from tests.revolution.challenges.scene import BEATS, Scene, person

ALLIES, GERMANS = Army(name="Allies", infantry=2000), Army(name="Germans", infantry=1500, armour_tech=3)
FRONT = Battle(own=ALLIES, enemy=GERMANS)


def test_thermopylae_is_1_against_20_at_a_scale_of_10000():
    assert battle_scale([10_000, 200_000]) == 10_000
    assert Scene().begin(Battle(own=Army(infantry=10_000), enemy=Army(infantry=200_000))).score == (1, 20)


@given(st.lists(st.integers(1, 10**8), min_size=2, max_size=2))
def test_the_scale_is_the_first_at_which_one_army_is_under_10_or_both_are_within_50(heads):
    fitting = (10**n for n in range(9) if any(h < 10 ** (n + 1) for h in heads) or all(h <= 50 * 10**n for h in heads))
    assert battle_scale(heads) == next(fitting)


@pytest.mark.parametrize(
    ("troops", "strength"),
    [
        pytest.param({"mounted": 1}, 2, id="a rider"),
        pytest.param({"mounted": 5}, 10, id="an elephant with a mahout and four archers"),
        pytest.param({"crews": 2}, 4, id="a chariot"),
        pytest.param({"crews": 5}, 10, id="a Sherman"),
        pytest.param({"drivers": 1, "passengers": 12}, 13, id="a lorry"),
        pytest.param({"crews": 3, "passengers": 8}, 14, id="a BMP-1"),
        pytest.param({"gunners": 4}, 8, id="an anti-tank gun"),
        pytest.param({"aviation": 2}, 4, id="a Sopwith Camel"),
        pytest.param({"aviation": 12}, 24, id="a carrier's fighter"),
    ],
)
def test_troops_count_as_in_the_books_examples(troops, strength):
    assert Army(**troops).strength == strength


def test_base_points_round_up_and_each_arms_technology_and_training_add_to_them():
    assert Army(infantry=1001, mounted=100, infantry_tech=1, cavalry_tech=2, training=4).points(100) == 13 + 3 + 4


def test_the_commander_rolls_the_better_of_command_and_strategy_for_the_armys_pool():
    ana = person("Ana", "Communication 50, Knowledge 30 [Strategy]")
    scene = Scene(ana, person("Bo")).begin(FRONT.but(characters=["Ana", "Bo"]))
    assert (scene["Ana"].using, scene.points) == ("knowledge", {"Allies": 20, "Germans": 18})


def test_key_troops_and_troubles_are_consequences_for_this_battle_only():
    scene = Scene().begin(Battle(own=ALLIES.but(assets="Guns"), enemy=GERMANS.but(assets="SAMs", troubles="Shaken")))
    assert scene.consequences == ["Allies: Guns +", "Germans: SAMs −", "Germans: Shaken +"]
    assert scene.play(Decree("board"), "won").settle().consequences == []


def test_a_surprised_army_has_a_penalty_on_its_first_roll():
    scene = Scene().begin(FRONT.but(enemy=GERMANS.but(surprised=True)))
    assert scene.roll("Allies", "Germans", *BEATS, 1, bonuses=["Surprise"]).rolled_against == (50, 20)


def test_a_quick_exit_against_a_fortress_is_only_a_withdrawal():
    outcomes = Scene().begin(FRONT.but(enemy=GERMANS.but(fortified=True))).conflict.terms.outcomes
    assert list(outcomes) == ["partly_won"]


def test_troops_are_lost_only_below_the_base_points():
    scene = Scene(losses="troops").begin(FRONT)
    assert "Germans: 0 lost, of a strength of 1,500" in scene.roll("Allies", "Germans", *BEATS, 3).lines
    assert "Germans: 200 lost, of a strength of 1,500" in scene.roll("Allies", "Germans", *BEATS, 2).lines


@pytest.mark.parametrize(("technology", "lost"), [pytest.param("1", 200, id="StuG"), pytest.param("3", 0, id="Tiger")])
def test_a_key_unit_loses_the_points_less_its_own_technology(technology, lost):
    scene = Scene(losses="key-units").begin(FRONT).roll("Allies", "Germans", *BEATS, 3, technology)
    assert f"Germans: {lost} lost, of a strength of 1,500" in scene.lines


@pytest.mark.parametrize(("answers", "left"), [(("won", 4, 4), 10), (("partly_won", 4), 14)])
def test_the_characters_intervention_costs_the_enemy_2d6_or_1d6(answers, left):
    scene = Scene(losses="troops").begin(FRONT).play(FightElsewhere("board")).play(ResumeWithStakes("board"), *answers)
    assert scene.score == (20, left)
    assert f"Germans: {(15 - left) * 100} lost, of a strength of 1,500" in scene.lines


def test_a_battle_needs_two_armies_that_fit_a_pool():
    with pytest.raises(Refused, match="troops on each side"):
        Scene().begin(Battle(own=ALLIES))
    with pytest.raises(Refused, match="over 999 points"):
        Scene().begin(Battle(own=Army(infantry=5), enemy=GERMANS))
