import icepool
import pytest
from icepool import d2, d6, d8

from pyrules.dice import faces
from pyrules.revolution.armour import layers_of
from pyrules.revolution.wound import Blow, Wound

MILITIA = "2/1+, 5/3+, 8/9+"
MILITIA_BY_UNITS_DIE = [0, 2, 2, 5, 5, 5, 5, 5, 5, 8]


def damage(*shown, weapon="1d12", **fields):
    roller = faces(*shown)
    result = Blow(weapon=weapon, toughness=6, **fields).roll(roller)
    assert not roller.unused
    return result.damage


@pytest.mark.parametrize(
    ("face", "wound"), [(1, Wound.MINOR), (5, Wound.MINOR), (6, Wound.MAJOR), (11, Wound.MAJOR), (12, Wound.LETHAL)]
)
def test_a_wound_is_major_from_toughness_and_lethal_from_twice_that(face, wound):
    assert Blow(weapon="1d12", toughness=6).roll(faces(face)).wound is wound


def test_a_blow_that_the_armour_stops_is_no_wound():
    result = Blow(weapon="1d6", toughness=1, armour="5/0+", coverage=0).roll(faces(3))
    assert (result.damage, result.wound, result.verdict) == (0, Wound.NONE, "No wound")


def test_might_adds_d2s_and_negative_might_takes_them_away_down_to_nothing():
    assert damage(4, 1, 2, might=2) == 7
    assert damage(4, 1, 2, might=-2) == 1
    assert damage(1, 2, might=-1) == 0


def test_a_layer_covers_from_its_own_number_up_and_layers_never_add():
    assert [12 - damage(12, armour=MILITIA, coverage=roll) for roll in range(10)] == MILITIA_BY_UNITS_DIE


def test_the_best_covering_layer_counts_in_whatever_order_they_are_written():
    assert damage(12, armour="3/6+, 7/2+", coverage=8) == 5


def test_a_coverage_roll_can_go_past_nine():
    assert damage(12, armour=MILITIA, coverage=11) == 4


def test_the_coverage_d10_is_drawn_only_for_armour_without_a_coverage_roll_and_its_ten_is_nought():
    assert damage(12, 9, armour=MILITIA) == 4
    assert damage(12, 10, armour=MILITIA) == 12
    assert damage(12, armour="none") == 12


def test_a_slash_doubles_only_what_gets_through():
    assert damage(7, armour=MILITIA, coverage=3, effect="slash") == 4


def test_the_dice_are_weapon_then_might_then_impale_then_coverage():
    assert damage(3, 2, 8, 9, weapon="1d4+1", might=1, effect="impale", armour=MILITIA) == 4 + 2 + 8 - 8


@pytest.mark.parametrize("text", ["2/1+,5/3+", "2/1 5/3", " 2 / 1 + ; 5/3+ ", "2/1+5/3+"])
def test_armour_is_read_however_it_is_spaced(text):
    assert layers_of(text) == [(2, 1), (5, 3)]


@pytest.mark.parametrize("text", ["mail", "2/", "-2/1+", "2/1/3", "100", "1," * 11])
def test_anything_else_is_not_armour(text):
    with pytest.raises(ValueError, match="layer"):
        layers_of(text)


@pytest.mark.parametrize(
    ("fields", "through"),
    [
        ({"weapon": "2d6+1"}, 2 @ d6 + 1),
        ({"weapon": "1d6", "might": -2}, d6 - 2 @ d2),
        ({"weapon": "1d8", "armour": MILITIA, "coverage": 2, "effect": "slash"}, (d8 - 2) * 2),
        (
            {"weapon": "1d6", "might": 2, "armour": MILITIA, "effect": "impale"},
            d6 + 2 @ d2 + d8 - icepool.Die(MILITIA_BY_UNITS_DIE),
        ),
    ],
)
def test_the_odds_agree_with_icepool(fields, through):
    bands = through.map(lambda points: (points >= 1) + (points >= 5) + (points >= 10))
    odds = Blow(toughness=5, **fields).odds()
    expected = [float(bands.probability(band)) for band in range(4)]
    assert [odds.none, odds.minor, odds.major, odds.lethal] == pytest.approx(expected)
    assert odds.serious == pytest.approx(sum(expected[2:]))
