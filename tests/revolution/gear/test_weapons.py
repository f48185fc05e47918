import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice import faces
from pyrules.errors import IllegalMove
from pyrules.revolution.gear import Ammunition, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.catalogue import all_stock, names, stock
from pyrules.revolution.gear.melee import Grip, grips, melee_line
from pyrules.revolution.gear.ranged import ammunition_for, ranged_line, thrown
from pyrules.revolution.gear.terms import Band, Energy, Trigger
from pyrules.revolution.wound import Blow

SMALL, LARGE = 2, 4


def held(weapon, strength=20, might=0, **how):
    return melee_line(stock(MeleeWeapon, weapon), strength, might, **how)


def shot(weapon, ammunition=None, strength=13, might=1, **how):
    loaded = ammunition and stock(Ammunition, ammunition)
    return ranged_line(stock(RangedWeapon, weapon), loaded, strength, might, **how)


def test_damage_adds_the_might_of_the_wielder_the_weapon_and_two_hands():
    assert held("mace", might=1).damage == "1d4+3d2"
    assert held("mace", might=1, grip=Grip.TWO_HANDS).damage == "1d4+4d2"


def test_two_hands_add_nothing_to_a_light_weapon():
    assert held("broadsword", grip=Grip.TWO_HANDS).damage == "1d6"


def test_a_trolls_maul_and_a_goblins_dagger_match_the_bestiary():
    assert held("war-maul", might=3, size=LARGE).damage == "2d4+6d2"
    assert held("dagger", might=-1, size=SMALL).damage == "1d3-1d2"


def test_a_line_feeds_the_wound_roll():
    line = held("battleaxe", might=1)
    assert Blow(weapon=line.dice, might=line.might, toughness=6).roll(faces(4, 1, 2)).damage == 7


@pytest.mark.parametrize(("might", "parry"), [(-1, 2), (0, 2), (1, 3), (2, 4), (5, 4)])
def test_parry_grows_with_might_up_to_double(might, parry):
    assert held("broadsword", might=might).parry == parry


def test_parry_counts_two_hands_but_not_the_weapons_own_might():
    assert held("war-maul").parry == 4


def test_a_heavy_weapon_needs_four_more_strength_in_one_hand_and_six_in_the_off_hand():
    assert [held("longsword", grip=grip).strength_needed for grip in Grip] == [13, 9, 15]


def test_too_little_strength_is_one_penalty_and_a_strike_rank_for_each_missing_point():
    line = held("longsword", strength=10)
    assert (line.penalties, line.attack_cost, line.parry_cost) == (1, 11, 7)


def test_a_flail_is_hard_to_parry_with():
    assert (held("flail").penalties, held("flail").parry_penalties) == (0, 1)


def test_a_spear_opens_at_the_cost_of_its_reach():
    assert (held("long-spear").opening_cost, held("long-spear").attack_cost) == (12, 6)


def test_a_halberd_thrusts_or_cuts():
    assert (held("halberd").dice, held("halberd", cutting=True).dice) == ("2d4", "1d10")


def test_categories_shift_with_the_wielders_size():
    assert held("broadsword", size=SMALL).strength_needed == 11
    assert held("battleaxe", size=SMALL).grip is Grip.TWO_HANDS
    assert held("battleaxe", size=LARGE).strength_needed == 9
    assert held("fist", size=SMALL, grip=Grip.TWO_HANDS).might == 0


def test_an_impossible_grip_names_the_rule():
    with pytest.raises(IllegalMove, match="too big for a Small wielder"):
        held("greatsword", size=SMALL)
    with pytest.raises(IllegalMove, match="needs two hands") as refusal:
        held("greatsword", grip=Grip.ONE_HAND)
    assert refusal.value.rule == "revolution/weapon-categories"


def test_a_rapier_loses_a_step_for_each_missing_stunt():
    unskilled = {"impale": Trigger.ADVANTAGE, "slash": Trigger.ADVANTAGE, "keep-distance": Trigger.EFFECT}
    assert held("rapier").effects == unskilled
    assert held("rapier", thrust=True).effects == unskilled | {"impale": Trigger.EFFECT}
    assert held("rapier", fencing=True).effects == unskilled | {"keep-distance": Trigger.AUTO}


@given(st.sampled_from(list(names(MeleeWeapon))), st.integers(1, 30), st.integers(-3, 8), st.integers(0, 7))
def test_more_strength_never_makes_a_weapon_dearer_to_use(weapon, strength, might, size):
    for grip in grips(stock(MeleeWeapon, weapon), size):
        weaker, stronger = (held(weapon, score, might, size=size, grip=grip) for score in (strength, strength + 1))
        assert weaker.attack_cost >= stronger.attack_cost >= 3
        assert weaker.penalties >= stronger.penalties


def test_the_ammunition_gives_the_dice_and_effects_and_the_weapon_the_might():
    line = shot("heavy-crossbow", "quarrel", might=4)
    assert (line.damage, line.effects) == ("1d8+3d2", {"impale": Trigger.EFFECT})


def test_range_is_the_shorter_of_the_two():
    assert shot("long-bow", "broad-head-arrow").metres == 200
    assert (shot("heavy-crossbow", "quarrel").metres, shot("heavy-crossbow", "quarrel").band) == (300, Band.MEDIUM)


def test_a_weak_shooter_takes_might_from_a_bow_but_not_from_a_crossbow():
    assert shot("long-bow", "bodkin-arrow", strength=9).might == 1
    assert shot("heavy-crossbow", "quarrel", strength=9).might == 3


def test_a_bow_asks_more_of_a_rider():
    assert shot("nomad-bow", "bodkin-arrow", strength=12).penalties == 0
    assert shot("nomad-bow", "bodkin-arrow", strength=12, mounted=True).penalties == 1
    with pytest.raises(IllegalMove, match="cannot be used from a mount"):
        shot("long-bow", "bodkin-arrow", mounted=True)


def test_a_thrown_weapon_uses_the_throwers_might():
    assert shot("javelin-thrown", might=2).damage == "1d6+2d2"


def test_a_melee_weapon_takes_two_more_strength_to_throw():
    line = ranged_line(thrown(stock(MeleeWeapon, "hatchet")), None, strength=13, might=1)
    assert (line.damage, line.strength_needed, line.metres, line.attack_cost) == ("1d4+2d2", 9, 20, 5)
    assert line.effects == {"slash": Trigger.ADVANTAGE}


def test_a_beam_rolls_a_die_for_each_might_and_spends_it_from_the_clip():
    line = shot("beam-pistol", "radium-clip")
    assert (line.damage, line.energy, line.shots) == ("2d8", Energy.RADIATION, 10)


def test_a_burst_needs_both_the_weapon_and_the_ammunition():
    assert shot("beam-rifle", "laser-clip").burst
    assert not shot("beam-rifle", "taser-clip").burst
    assert not shot("9-mm-automatic", "9-mm-parabellum").burst


def test_a_shell_loses_a_die_every_ten_metres():
    line = shot("shotgun", "12-gauge-shell")
    assert [line.at(metres).dice for metres in (9, 10, 20, 45)] == ["3d4", "2d4", "1d4", "0"]
    assert shot("musket", "historical-bullet").at(100).dice == "1d6"


def test_a_grenade_is_thrown_ten_metres_more_than_strength():
    line = shot("thrown-grenade", "hand-grenade", strength=14)
    assert (line.metres, line.damage, line.ammunition.blast) == (24, "", 15)


@pytest.mark.parametrize(
    ("weapon", "ammunition", "reason"),
    [
        ("sling", "quarrel", "Sling cannot fire Quarrel"),
        ("sling", None, "needs ammunition: Stone pellet or Lead pellet"),
        ("thrown-weapon", None, "no damage of its own"),
    ],
)
def test_a_weapon_without_the_right_ammunition_is_refused(weapon, ammunition, reason):
    with pytest.raises(IllegalMove, match=reason):
        shot(weapon, ammunition)


def test_every_stock_weapon_that_fires_something_has_stock_ammunition():
    assert [weapon.name for weapon in all_stock(RangedWeapon) if weapon.calibres and not ammunition_for(weapon)] == []
