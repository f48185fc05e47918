import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice import faces
from pyrules.infinity.skill_test import SkillTest, difficulty_name


def test_a_die_at_the_target_number_is_a_success_and_one_over_is_not():
    assert SkillTest(tn=11).roll(faces(11, 12)).successes == 1


def test_a_die_at_the_focus_is_two_successes():
    assert SkillTest(tn=11, focus=3).roll(faces(3, 4)).successes == 3


def test_without_focus_a_one_is_a_single_success():
    assert SkillTest(tn=11).roll(faces(1, 15)).successes == 1


def test_the_untrained_have_no_focus():
    assert SkillTest(tn=11, focus=3, untrained=True).roll(faces(1, 15)).successes == 1


@pytest.mark.parametrize(
    ("difficulty", "passed", "momentum", "verdict"),
    [(0, True, 2, "Success · 2 Momentum"), (2, True, 0, "Success"), (3, False, 0, "Failure")],
)
def test_successes_beyond_the_difficulty_are_momentum(difficulty, passed, momentum, verdict):
    result = SkillTest(tn=10, difficulty=difficulty, d20s=3).roll(faces(5, 10, 11))
    assert (result.passed, result.momentum, result.verdict) == (passed, momentum, verdict)


def test_a_simple_test_passes_with_no_successes():
    assert SkillTest(tn=5, difficulty=0).roll(faces(15, 16)).passed


@pytest.mark.parametrize(
    ("untrained", "fatigue", "complications"), [(False, 0, 1), (True, 0, 2), (False, 2, 3), (True, 2, 4)]
)
def test_lack_of_training_and_fatigue_each_widen_the_complication_range(untrained, fatigue, complications):
    test = SkillTest(tn=10, d20s=5, untrained=untrained, fatigue=fatigue)
    assert test.roll(faces(16, 17, 18, 19, 20)).complications == complications


def test_a_complication_cancels_no_success_even_on_the_same_die():
    result = SkillTest(tn=19, untrained=True).roll(faces(19, 20))
    assert result.verdict == "Success · 2 Complications"
    assert [each.counts for each in result.readings] == ["success, Complication", "Complication"]


def test_difficulties_have_the_names_on_the_screen():
    names = ["Simple", "Average", "Challenging", "Daunting", "Dire", "Epic"]
    assert [difficulty_name(difficulty).split()[0] for difficulty in range(7)] == [*names, "Beyond"]


@given(st.integers(5, 22), st.integers(0, 5), st.integers(0, 6), st.integers(1, 5), st.booleans(), st.integers(0, 3))
def test_the_odds_agree_with_icepool(tn, focus, difficulty, d20s, untrained, fatigue):
    die = icepool.d20.map(lambda face: (face <= tn) + (face <= focus and not untrained))
    odds = SkillTest(tn=tn, focus=focus, difficulty=difficulty, d20s=d20s, untrained=untrained, fatigue=fatigue).odds()
    assert odds.passed == pytest.approx(float((d20s @ die).probability(">=", difficulty)))
    assert odds.complication == pytest.approx(1 - ((19 - untrained - fatigue) / 20) ** d20s)
