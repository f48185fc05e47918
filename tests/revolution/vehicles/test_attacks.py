"""Attack rolls and defences."""

import pytest

from pyrules.revolution.vehicles.assembly import Frame, fitted, mounted
from pyrules.revolution.vehicles.attack import Attack
from pyrules.revolution.vehicles.catalogue import stock_weapons
from pyrules.revolution.vehicles.crew import gunnery
from pyrules.revolution.vehicles.hits import TakeDamage
from pyrules.revolution.vehicles.parts import Role, Subsystem
from pyrules.revolution.vehicles.tokens import Tokens
from tests.revolution.vehicles.field import Field, built, gun

ATTACK = Attack("board", "a")
TANK, JET, HELICOPTER = built(Frame.TANK), built(Frame.JET), built(Frame.ATTACK_HELICOPTER)
LASER, MISSILE = gun("8-mw-laser"), gun("large-missile")
MISS = 100


def test_each_token_on_either_side_is_a_penalty():
    field = Field(LASER, TANK).plan("a", zones=1).plan("b", zones=2).begin().attack(MISS)
    assert field.scores == [70 - 30 - 60]


@pytest.mark.parametrize(("band", "score"), [("close", 70), ("long", 70), ("xl", 40), ("xxl", 10)])
def test_only_range_past_the_weapons_is_a_penalty(band, score):
    assert Field(LASER, TANK).plan("a", range=band).begin().attack(MISS).scores == [score]


@pytest.mark.parametrize(("band", "score"), [("medium", 100), ("long", 70)])
def test_a_burst_gives_a_bonus_and_a_shorter_range(band, score):
    field = Field(gun("8-mw-laser", burst=True), TANK).plan("a", range=band).begin()
    assert field.attack("6 standard burst", MISS).scores == [score]


def test_fire_from_land_at_an_aircraft_counts_one_category_further():
    field = Field(LASER, JET).plan("a", range="long").begin().attack("none", MISS)
    assert field.scores == [70 - 30 - 30]


def test_a_missile_reaches_a_ground_vehicle_only_at_medium_range_and_is_easier_to_evade_beyond():
    field = Field(MISSILE, TANK).plan("a", range="long").begin().attack("evade", 11, 22)
    assert field.scores == [40, 70 - 30 + 30]


def test_indirect_fire_and_capital_ships_roll_operate():
    field = Field(gun("300-mm-cannon"), gun("bombard", Frame.SEA_SHIP), LASER)
    vehicles = [each.vehicle for each in field.lineup.values()]
    skills = [gunnery(field.campaign, each, *each.weapons.values()).skill for each in vehicles]
    assert skills == ["operate", "operate", "ranged combat"]


def test_the_usual_shot_is_one_that_can_get_through_the_armour():
    truck = mounted(gun("mounted-machine-gun", Frame.TRUCK, burst=True), 0, stock_weapons()["tiny-missile"])
    choice = Field(truck, TANK).plan("a", range="close").begin().asks(ATTACK)
    assert choice.options[choice.default] == "Tiny missile"


def test_a_ground_vehicle_cannot_evade_gunfire_and_evades_a_missile_with_a_penalty():
    assert Field(LASER, TANK).begin().asks(ATTACK).sides == 100
    field = Field(MISSILE, TANK).begin().attack("evade", 22, 33)
    assert (field.scores, field.damage()) == ([70, 40], {})


def test_evasion_ignores_two_red_tokens_and_is_impossible_with_three():
    assert Field(LASER, HELICOPTER).plan("b", zones=3).begin().attack("evade", 1, 2).scores == [-20, 70]
    assert Field(LASER, HELICOPTER).plan("b", zones=4).begin().asks(ATTACK).sides == 100


def test_an_attack_that_fails_misses_without_a_defence_roll():
    assert Field(LASER, HELICOPTER).begin().attack("evade", 99).story.lines[-1] == "The attack misses B"


def test_level_rolls_harm_nobody():
    assert Field(LASER, HELICOPTER).begin().attack("evade", 44, 44).story.lines[-1] == "B is saved by its defence"


def test_a_missile_has_no_advantage_in_the_comparison_or_on_the_hit():
    field = Field(MISSILE, HELICOPTER).begin()
    assert field.asks(ATTACK, "evade", 61, 99).sides == 8
    assert field.attack("evade", 61, 66).damage() == {}


@pytest.mark.parametrize(("first", "scores"), [("evade", [70]), ("evade all", [70, 40])])
def test_under_the_option_a_second_evasion_needs_a_penalty_from_the_first(first, scores):
    field = Field(HELICOPTER, LASER, LASER, multiple_evasions=True).begin().attack(first, MISS, by="b")
    answers = ("evade", 11, 12) if len(scores) > 1 else (MISS,)
    assert field.attack(*answers, by="c").scores == scores


def test_countermeasures_oppose_a_missile_with_operate():
    ship = fitted(built(Frame.SEA_SHIP, crew={"operate": 55}), Subsystem(name="Chaff", role=Role.COUNTERMEASURES))
    field = Field(MISSILE, ship).begin()
    assert list(field.asks(ATTACK).options) == ["countermeasures", "none"]
    assert (field.attack("countermeasures", 55, 78).scores, field.damage()) == ([70, 85], {})


@pytest.mark.parametrize(("declared", "tokens", "score"), [(True, Tokens(), 70), (False, Tokens(red=1), 40)])
def test_intercepting_gives_up_the_attack_and_costs_a_red_token_if_undeclared(declared, tokens, score):
    flak = built(Frame.TANK, "30-mm-cannon", fittings={"burst": True})
    field = Field(MISSILE, flak).plan("b", intercepts=declared).begin().attack("intercept 6", 11, 33)
    assert (field.scores[1], field["b"].tokens, field["b"].may_fire, field.damage()) == (score, tokens, False, {})


def test_a_machine_gun_must_also_damage_the_missile():
    field = Field(MISSILE, built(Frame.TANK, "mounted-machine-gun", fittings={"burst": True})).begin()
    assert field.asks(ATTACK, "intercept 6", 11, 33, 2) is None
    assert field.asks(ATTACK, "intercept 6", 11, 33, 1).sides == 6


def test_a_capital_ship_fires_every_weapon_but_only_one_at_anything_smaller():
    ship = built(Frame.SEA_SHIP, crew={"dexterity": 20}).but(parts=())
    for _ in range(3):
        ship = mounted(ship, 0, stock_weapons()["bombard"])
    field = Field(ship, TANK, built(Frame.SEA_SHIP)).begin().attack("b", MISS)
    assert [each.id for each in field.lineup.targets(field["a"])] == ["c"]
    assert not field.attack("short", MISS)["a"].unit.acted
    assert field.attack("short", MISS)["a"].unit.acted


def test_a_simultaneous_attacker_still_fires_after_it_is_destroyed():
    field = Field(gun("motion-wave-cannon"), gun("motion-wave-cannon")).begin().attack(11).attack(11, by="b")
    assert [each.vehicle.is_out for each in field.lineup.values()] == [True, True]


def test_the_narrators_scores_and_armour_are_kept_from_players():
    events = Field(MISSILE, TANK).begin().attack("evade", 11, 99, 3, 1).story.events
    *_, defence, stopped = (each.for_players() for each in events)
    assert (defence.facts["score"], defence.roll, stopped.facts["armour"]) == ("?", "", "?")


def test_the_usual_round_is_the_likeliest_to_pierce():
    """Against armour 1, a d6 fails on a 1 and 1d4+1 never does."""
    choice = Field(gun(heat=True), HELICOPTER).begin().asks(ATTACK)
    assert choice.options[choice.default] == "100 mm cannon, HEAT"


def test_like_pylons_are_one_choice_with_all_their_shots():
    armed = mounted(gun("small-missile", shots=1), 0, stock_weapons()["small-missile"].but(shots=4))
    field = Field(mounted(armed, 0, stock_weapons()["bombard"]), TANK).begin()
    assert list(field.asks(ATTACK).notes.values()) == ["70% · 1d6 · 5 left", "70% · 1d6"]
    assert list(field.attack("6 standard", "none", MISS)["a"].vehicle.ready_weapons) == [7, 8]


@pytest.mark.parametrize("penetration", [False, True])
def test_a_shot_is_called_hopeless_only_if_special_penetration_cannot_help(penetration):
    notes = Field(gun("30-mm-cannon"), TANK, penetration=penetration).begin().asks(ATTACK).notes
    assert ["cannot pierce" in notes[key] for key in ("6 standard", "6 he")] == [not penetration, True]


def test_a_missiles_advantage_is_said_not_to_count():
    assert "A missile scores no Advantage" in Field(MISSILE, TANK).begin().attack("none", 61, 3, 1).story.lines


def test_an_aimed_hit_lists_what_each_location_holds_and_suggests_the_rotor():
    choice = Field(LASER, HELICOPTER).begin().asks(ATTACK, "none", 61)
    assert choice.notes[choice.default] == "Armour 0 · Toughness 2 · Main rotor"


def test_a_shot_through_a_tanks_armour_says_why_the_location_is_lost_and_a_second_finds_nothing():
    field = Field(gun(), TANK).begin().attack("6 standard", 19, 3, 4)
    assert "On the ground, a shot through the armour disables the whole location" in field.story.lines
    assert field.play(TakeDamage("board", "b", 6), 3).story.lines == [
        "B, Hull: already disabled, so 6 damage does nothing"
    ]


@pytest.mark.parametrize(("band", "scores"), [("medium", [70 - 30 - 30, 70]), ("long", [70 - 30 - 60, 70 + 30])])
def test_the_extra_category_from_land_to_air_gives_no_bonus_to_evade_a_missile(band, scores):
    assert Field(gun("tiny-missile"), JET).plan("a", range=band).begin().attack("evade", 1, 22).scores == scores
