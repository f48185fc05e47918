from itertools import product

import pytest

from pyrules.dice import faces
from pyrules.infinity.damage import Damage

EFFECT = 6


def test_a_combat_die_shows_one_two_three_blanks_and_an_effect():
    results = [Damage(cd=1).roll(faces(face)) for face in range(1, 7)]
    assert [(each.damage, each.effects) for each in results] == [(1, 0), (2, 0), (0, 0), (0, 0), (0, 0), (0, 1)]


def test_vicious_adds_for_each_effect_and_bonus_damage_is_flat():
    assert Damage(base=1, cd=3, vicious=2, bonus=3).roll(faces(EFFECT, EFFECT, 1)).damage == 1 + 4 + 1 + 3


def test_cover_dice_add_to_soak_and_their_effects_do_nothing():
    result = Damage(base=6, cd=1, vicious=1, piercing=1, soak=1, cover=2).roll(faces(1, 2, EFFECT))
    assert (result.damage, result.effects, result.soak, result.taken) == (7, 0, 3, 4)


def test_piercing_ignores_soak_for_each_effect():
    assert Damage(base=5, cd=2, piercing=2, soak=5).roll(faces(EFFECT, EFFECT)).soak == 1


def test_each_momentum_on_penetration_ignores_two_soak():
    assert Damage(base=5, penetration=2, soak=5).roll(faces()).soak == 1


def test_ignoring_more_soak_than_there_is_adds_no_damage():
    result = Damage(base=3, cd=1, piercing=4, soak=1).roll(faces(EFFECT))
    assert (result.soak, result.taken) == (0, 3)


@pytest.mark.parametrize(
    ("taken", "stress", "stress_left", "by_screen", "by_core"),
    [
        (4, 10, 6, 0, 0),
        (5, 10, 5, 1, 1),
        (9, None, None, 1, 1),
        (15, None, None, 3, 1),
        (15, 2, 0, 3, 2),
        (4, 4, 0, 0, 1),
        (1, 0, 0, 0, 1),
        (0, 0, 0, 0, 0),
    ],
)
def test_the_screen_and_the_core_book_count_harm_differently(taken, stress, stress_left, by_screen, by_core):
    screen, core = (
        Damage(base=taken + 2, soak=2, stress=stress, harm=rule).roll(faces()) for rule in ("screen", "core")
    )
    assert (screen.stress_left, screen.harms, core.harms) == (stress_left, by_screen, by_core)
    assert (f"core book it is {by_core} Harm" in screen.detail) == (by_screen != by_core)


def test_the_location_die_comes_last_and_is_read_as_on_the_screen():
    widths = {"Head": 2, "Right Arm": 3, "Left Arm": 3, "Torso": 6, "Right Leg": 3, "Left Leg": 3}
    struck = [Damage(cd=1, cover=1, location=True).roll(faces(1, 1, face)).location for face in range(1, 21)]
    assert struck == [location for location, width in widths.items() for _ in range(width)]


def test_the_working_shows_the_sum_of_the_soak():
    result = Damage(cd=2, piercing=2, soak=3, cover=1).roll(faces(EFFECT, EFFECT, 2))
    assert ("Soak 3 + 2 cover − 4 Piercing = 1", "infinity/soak") in result.steps


@pytest.mark.parametrize(
    "hit",
    [
        Damage(base=2, cd=3),
        Damage(base=4, cd=2, vicious=2, piercing=1, soak=2, cover=1),
        Damage(base=1, cd=2, bonus=1, penetration=1, soak=3, cover=1, stress=2, harm="core"),
        Damage(cd=2, soak=1, stress=0, harm="core"),
    ],
)
def test_the_odds_are_those_of_every_possible_roll(hit):
    results = [hit.roll(faces(*shown)) for shown in product(range(1, 7), repeat=hit.cd + hit.cover)]
    assert hit.odds().harm == pytest.approx(sum(each.harms > 0 for each in results) / len(results))
    assert hit.odds().stress == pytest.approx(sum(each.taken > 0 for each in results) / len(results))
