import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry
from pyrules.revolution import attributes
from pyrules.revolution.attributes import Characteristics, ToughnessRule

JOR = Characteristics(strength=8, constitution=13, dexterity=15, intelligence=17, willpower=10, charisma=12)
SCORES = st.integers(0, 99)


def test_the_sample_character_has_the_attributes_that_the_book_gives_him():
    assert attributes.life_points(JOR.constitution, JOR.willpower) == 23
    assert attributes.strike_rank(JOR.strength, JOR.dexterity) == 12
    assert attributes.might(JOR.strength) == 0
    assert attributes.move() == 5
    assert attributes.toughness(JOR.strength, JOR.constitution) == 7


@pytest.mark.parametrize(("formula", "score"), [("DEX+STR", 23), ("CHA+INT", 29), ("INT×2", 34), ("DEX×2", 30)])
def test_the_sample_character_has_the_base_skills_on_his_sheet(formula, score):
    assert attributes.base_skill(formula, JOR) == score


def test_the_bonus_agrees_with_the_table_in_the_rules():
    for span, figure in entry("revolution", "character_creation", "characteristic-bonus").rows[:-1]:
        assert {attributes.bonus(score) for score in totals_in(span)} == {int(figure)}


@given(SCORES, SCORES, st.integers(0, 20))
def test_the_size_table_agrees_with_the_formulas_at_any_size(strength, constitution, size):
    for_strength, for_constitution = (strength + 2) // 5 - 2, (constitution + 2) // 5 - 2
    assert attributes.might(strength, size) == for_strength + (2 * (size - 3) if size > 3 else size - 3)
    assert attributes.toughness(strength, constitution, size) == max(1, 2 * size + for_strength + for_constitution)


@pytest.mark.parametrize(("total", "toughness"), [(2, 3), (13, 4), (14, 5), (22, 6), (23, 7), (42, 10), (43, 11)])
def test_alternate_toughness_follows_its_table_and_goes_on_past_it(total, toughness):
    assert attributes.toughness(1, total - 1, rule=ToughnessRule.ALTERNATE) == toughness


@pytest.mark.parametrize(("total", "toughness"), [(15, 5), (16, 6), (20, 6), (21, 7), (26, 8)])
def test_advanced_toughness_rounds_up(total, toughness):
    assert attributes.toughness(10, total - 10, rule=ToughnessRule.ADVANCED) == toughness


@pytest.mark.parametrize(("size", "might", "toughness"), [(7, 10, 17), (8, 14, 22), (12, 22, 30), (13, 26, 35)])
def test_the_options_for_big_creatures_multiply_the_bonuses_from_size_class_8(size, might, toughness):
    assert attributes.might(18, size, scaled=True) == might
    assert attributes.toughness(18, 13, size, scaled=True) == toughness


def test_size_changes_a_quadrupeds_move_by_half_as_much_again():
    assert [attributes.move(size) for size in (2, 4, 5)] == [4, 6, 7]
    assert [attributes.move(size, quadruped=True) for size in (1, 4, 5)] == [2, 7, 8]


def test_a_negative_characteristic_is_refused():
    with pytest.raises(ValidationError, match="strength"):
        Characteristics(strength=-1)
