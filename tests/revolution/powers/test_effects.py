import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice import faces
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.powers import effects
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stacking import (
    Active,
    absorbed,
    cancelled_by,
    counters,
    in_force,
    neutralised,
    points_of,
)
from pyrules.revolution.powers.terms import Quantity, System
from tests.revolution.powers.circle import Circle


def spell(power, might, size=3, kind="", system=System.ARCANE):
    return Spell.plain(power, might, system, kind).active(size)


def worded(changes):
    return {change.quantity.value: str(change.amount) for change in changes}


@pytest.mark.parametrize(
    ("power", "might", "changes"),
    [
        ("haste", 3, {"move": "+3", "strike rank": "+3"}),
        ("hinder", 2, {"move": "-2", "strike rank": "-2"}),
        ("shimmer", 4, {"attacks penalised": "+2"}),
        ("shimmer", 2, {}),
        ("fly", 6, {"flying move": "+3"}),
        ("smother", 5, {"life points an action": "-1d6-2"}),
        ("web", 4, {"strike rank": "-4d6"}),
        ("disruption", 3, {"damage": "+1d6+3"}),
        ("element-blade", 4, {"elemental might": "+1"}),
        ("fanaticism", 1, {"attack bonuses": "+1", "defence bonuses": "-1", "morale bonuses": "+2"}),
    ],
)
def test_a_power_changes_a_humans_numbers(power, might, changes):
    assert worded(spell(power, might).changes) == changes


def test_an_effect_survives_being_saved():
    web = spell("web", 4)
    assert Active.model_validate_json(web.model_dump_json()) == web


@given(st.lists(st.integers(1, 12), min_size=1, max_size=5))
def test_only_the_mightiest_copy_counts(mights):
    assert points_of(Quantity.ARMOUR_POINTS, [spell("protection", might) for might in mights]) == max(mights)


def test_the_earlier_of_two_equal_powers_counts():
    both = [spell("haste", 2), spell("hinder", 2)]
    assert (points_of(Quantity.MOVE, both), points_of(Quantity.MOVE, both[::-1])) == (2, -2)


def test_different_characteristics_are_different_numbers():
    both = [spell("enhance-characteristic", 2, kind="STR"), spell("diminish-characteristic", 5, kind="DEX")]
    assert [points_of(Quantity.CHARACTERISTIC, both, kind) for kind in ("STR", "DEX", "CON")] == [2, -5, 0]


def test_weapon_enhancements_exclude_each_other():
    assert worded(in_force([spell("damage-boosting", 3), spell("element-blade", 4)])) == {"elemental might": "+1"}
    assert worded(in_force([spell("speedart", 1), spell("damage-boosting", 2)])) == {"weapon damage": "+2"}


def test_one_blessing_can_give_both_fire_and_damage():
    blade = Granted(id="element-weapon-of-deity", allegiance=31).spell().active()
    assert worded(in_force([spell("damage-boosting", 3), blade])) == {"elemental might": "+1", "weapon damage": "+2"}


def test_damage_is_dealt_and_does_not_stand():
    assert in_force([spell("disruption", 3)]) == []


def test_a_defence_works_on_equal_might():
    resist = [spell("resist-power", 3, kind="Magic")]
    assert [counters(Quantity.RESIST, resist, System.DIVINE, incoming) for incoming in (2, 3, 4)] == [True, True, False]


def test_absorb_takes_might_down_to_nothing_and_no_further():
    assert [absorbed(incoming, 2) for incoming in (5, 1, -1)] == [3, 0, -1]


def test_demoralize_cancels_fanaticism_even_inside_a_blessing():
    berserk = Granted(id="berserk", allegiance=41).spell().active()
    assert cancelled_by(listed(Power, "demoralize"), [spell("haste", 1), berserk]) == [berserk]
    assert cancelled_by(listed(Power, "haste"), [berserk]) == []


def test_dismiss_magic_8_fails_against_protection_9():
    assert neutralised(8, [spell("protection", 9)]) == []


def test_neutralise_works_down_from_the_mightiest_that_it_can_end():
    light, haste, shimmer, protection = (
        spell("light", 1),
        spell("haste", 3),
        spell("shimmer", 4),
        spell("protection", 9),
    )
    assert neutralised(5, [light, haste, shimmer, protection]) == [shimmer, light]
    assert neutralised(5, [light, haste, shimmer, protection], aimed_at=haste) == [haste]


def test_neutralise_must_get_through_resist_first():
    resist, light = spell("resist-power", 3), spell("light", 1)
    assert [neutralised(might, [light, resist], light) for might in (2, 3, 4)] == [[], [resist], [resist, light]]


def test_neutralise_ends_only_its_own_kind_of_power():
    magic, psi = spell("haste", 1), spell("haste", 2, system=System.PSI)
    ended = [neutralised(5, [magic, psi], kind=kind) for kind in ("Magic", "Psionics", "Paranormal")]
    assert ended == [[magic], [psi], [psi, magic]]


def test_a_resist_against_another_system_does_not_guard_against_neutralise():
    resist, light = spell("resist-power", 9, kind="Psionics"), spell("light", 1)
    assert neutralised(1, [resist, light]) == [light]


def test_a_quick_neutralise_cannot_end_a_ritual():
    assert neutralised(9, [spell("light", 1).but(ritual=True)]) == []


@given(st.integers(1, 12), st.lists(st.tuples(st.sampled_from(["haste", "resist-power"]), st.integers(1, 6))))
def test_neutralise_never_ends_more_might_than_it_has(might, spells):
    assert sum(each.might for each in neutralised(might, [spell(*each) for each in spells])) <= might


def test_heal_4_after_heal_2_cures_two_more():
    assert effects.heal(4, damage=7, life_points=3, earlier_might=2) == (2, 3, 2)


def test_heal_restores_life_points_only_up_to_zero():
    assert effects.heal(4, damage=3, life_points=-2, instant=True) == (3, 0, 0)
    assert effects.heal(4, damage=9, life_points=-6).life_points == -2


def test_a_quick_exit_halves_disruption_rounding_up():
    [damage] = spell("disruption", 3).changes
    assert effects.after_quick_exit(effects.rolled(damage.amount, faces(4), "Disruption")) == 4


def test_hinder_leaves_a_move_of_one():
    assert [effects.changed_move(*each) for each in ((5, -9), (5, 2), (0, -1))] == [1, 7, 0]


@pytest.mark.parametrize(
    ("score", "change", "system", "result"),
    [(3, 5, System.DIVINE, 6), (3, 5, System.ARCANE, 8), (3, -5, System.ARCANE, 1), (0, 5, System.ARCANE, 0)],
)
def test_a_characteristic_changes_within_limits(score, change, system, result):
    assert effects.changed_characteristic(score, change, system) == result


def test_constitution_resists_with_endurance():
    assert Circle().user("Arthur").resistance(Characteristic.CON) == ("survival", "Endurance")
