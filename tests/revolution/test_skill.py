import pytest

from pyrules.dice import faces
from pyrules.revolution.skill import Level, SkillRoll


def successes(roll):
    return [face for face in range(1, 101) if roll.roll(faces(face)).level is not Level.FAILURE]


@pytest.mark.parametrize(
    ("face", "level"),
    [
        *((face, Level.SUCCESS) for face in (1, 7, 33, 45)),
        *((face, Level.ADVANTAGE) for face in (10, 54, 70)),
        *((face, Level.FAILURE) for face in (71, 80, 100)),
    ],
)
def test_a_success_is_an_advantage_when_the_tens_die_is_higher(face, level):
    assert SkillRoll(skill=70).roll(faces(face)).level is level


@pytest.mark.parametrize(
    ("traits", "bonuses", "penalties", "score"),
    [(0, 0, 0, 40), (1, 0, 0, 70), (0, 2, 1, 70), (1, 0, 3, -20), (2, 0, 0, 100), (2, 0, 3, 10)],
)
def test_a_trait_or_a_bonus_adds_thirty_and_a_penalty_takes_it_away(traits, bonuses, penalties, score):
    assert SkillRoll(skill=40, traits=traits, bonuses=bonuses, penalties=penalties).roll(faces(50)).score == score


@pytest.mark.parametrize(("traits", "penalties", "score"), [(3, 0, 100), (3, 1, 100), (3, 2, 70), (5, 2, 100)])
def test_traits_beyond_the_second_only_cancel_penalties(traits, penalties, score):
    assert SkillRoll(skill=40, traits=traits, penalties=penalties).score == score


@pytest.mark.parametrize(
    ("roll", "highest"),
    [
        pytest.param(SkillRoll(skill=30, penalties=1), 0, id="a raw skill at nought always fails"),
        pytest.param(SkillRoll(skill=32, penalties=1), 2, id="a raw skill has no floor"),
        pytest.param(SkillRoll(skill=10, traits=1, penalties=4), 5, id="01 to 05 succeed with a Trait"),
        pytest.param(SkillRoll(skill=40, bonuses=3), 95, id="96 fails without a Trait"),
        pytest.param(SkillRoll(skill=90, traits=1), 98, id="99 fails even with one"),
        pytest.param(SkillRoll(skill=2, traits=1, bonuses=2), 98, id="a Trait and a net +90 need no roll"),
        pytest.param(SkillRoll(skill=120, penalties=3), 0, id="a net -90 without a Trait always fails"),
        pytest.param(SkillRoll(skill=47), 47, id="an ordinary score"),
    ],
)
def test_the_rolls_that_succeed_and_their_odds(roll, highest):
    assert successes(roll) == list(range(1, highest + 1))
    advantages = sum(f"{face:02}"[0] > f"{face:02}"[1] for face in range(1, highest + 1))
    assert (roll.odds().success, roll.odds().advantage) == (highest / 100, advantages / 100)


@pytest.mark.parametrize(("traits", "bonuses", "automatic"), [(1, 2, True), (2, 1, True), (1, 1, False), (0, 3, False)])
def test_an_automatic_success_says_that_no_roll_was_needed(traits, bonuses, automatic):
    detail = SkillRoll(skill=40, traits=traits, bonuses=bonuses).roll(faces(50)).detail
    assert ("No roll was needed" in detail) == automatic
