"""Locations, armour and subsystems. An attack of 19 hits plainly and finds no subsystem; 65 is an Advantage."""

import pytest

from pyrules.revolution.vehicles.assembly import Frame
from pyrules.revolution.vehicles.attack import Attack
from pyrules.revolution.vehicles.battle import zones_allowed
from pyrules.revolution.vehicles.crew import piloting
from pyrules.revolution.vehicles.hits import Hit, TakeDamage, chance_to_pierce
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.parts import Family
from pyrules.revolution.vehicles.rounds import Manoeuvre
from pyrules.revolution.vehicles.vehicle import Chassis, Going
from tests.revolution.vehicles.field import Field, built, gun

ATTACK = Attack("board", "a")
TANK, SHIP = built(Frame.TANK), built(Frame.SEA_SHIP, armour=0)
BLIMP = built(Frame.ATTACK_HELICOPTER, armour=0, toughness=20)
CANNON = gun("light-cannon")
AP, HE = "6 standard", "6 he"


def bare(frame=Frame.HELICOPTER, **figures):
    return built(frame, toughness=20, **figures).but(parts=())


def test_damage_past_armour_adds_up_until_the_location_is_lost():
    field = Field(built(Frame.ATTACK_HELICOPTER))
    field.play(TakeDamage("board", "a", 3), 6, 9, 9)
    assert field.damage("a") == {"Nose": 2}
    vehicle = field.play(TakeDamage("board", "a", 9), 6, 9)["a"].vehicle
    assert field.damage("a") == {"Nose": 3}
    assert [part.name for part in vehicle.parts if not vehicle.works(part)] == ["Cockpit", "Gatling gun", "Sensors"]


@pytest.mark.parametrize(
    ("weapon", "energy_armour", "damage"),
    [("8-mw-laser", 5, 5), ("2-mw-particle-cannon", None, 5), ("2-mw-particle-cannon", 5, 1), ("bombard", 5, 3)],
)
def test_beams_halve_armour_rounding_down_unless_energy_armour_meets_particles(weapon, energy_armour, damage):
    field = Field(gun(weapon), bare(armour=3, energy_armour=energy_armour)).begin().attack("none", 19, 2, 6)
    assert field.damage() == {"Hull": damage}


@pytest.mark.parametrize(("band", "shot", "damage"), [("medium", AP, 5), ("long", AP, 3), ("long", HE, 5)])
def test_past_medium_aerial_range_all_but_explosives_are_halved(band, shot, damage):
    field = Field(gun(), bare(Frame.JET, hovers=True)).plan("a", range=band).begin().attack(shot, "none", 19, 5, 5)
    assert field.damage() == {"Fuselage": damage}


def test_an_advantage_chooses_the_location():
    assert Field(CANNON, BLIMP).begin().attack("none", 65, "4", 2).damage() == {"Right wing": 2}


def test_special_penetration_adds_1d4_in_place_of_choosing_and_never_to_he():
    field = Field(gun(), bare(), penetration=True).begin()
    assert field.asks(ATTACK, HE, "none", 65).question == "Hit where?"
    assert field.attack(AP, "none", 65, "penetrate", 2, 5, 3).damage() == {"Hull": 8}


def test_a_machine_gun_cannot_harm_armour_even_with_an_advantage():
    field = Field(gun("mounted-machine-gun"), built(Frame.TANK, armour=1), penetration=True)
    assert field.plan("a", range="short").begin().attack(65, "2", 2).damage() == {}


def test_the_units_die_finds_the_first_subsystem_and_a_d10_each_other_with_0_to_pick():
    field = Field(CANNON, BLIMP).begin().attack("none", 13, 6, 3, 9, 10, "4")
    assert field.disabled() == ["Cockpit", "Sensors"]


@pytest.mark.parametrize(("operate", "wrecked"), [(70, False), (71, True)])
def test_a_fuel_tank_blows_up_on_a_failed_operate_roll(operate, wrecked):
    assert Field(CANNON, BLIMP).begin().attack("none", 11, 2, 1, operate)["b"].vehicle.is_out is wrecked


def test_a_lost_location_explodes_only_if_its_engine_was_hit():
    field = Field(gun(), TANK).begin().attack(AP, 19, 3, 4)
    assert (field["b"].vehicle.is_immobile, field["b"].vehicle.is_out) == (True, False)


def test_a_rotor_hit_takes_a_helicopter_down_and_a_tail_hit_is_a_penalty():
    assert Field(CANNON, BLIMP).begin().attack("none", 11, 5, 1)["b"].vehicle.is_out
    field = Field(CANNON, BLIMP).begin().attack("none", 11, 1, 1)
    assert piloting(field.campaign, field["b"].vehicle).roll.score == 40


def test_a_jet_flies_on_its_other_engine_with_a_penalty():
    field = Field(built(Frame.JET)).play(TakeDamage("board", "a", 1), 1, 1, 10)
    jet = field["a"].vehicle
    assert (jet.is_immobile, piloting(field.campaign, jet).roll.score) == (False, 40)


@pytest.mark.parametrize(
    ("armour", "shot", "knock_outs", "damage"),
    [(3, AP, True, 3), (3, HE, True, 1), (0, AP, True, 1), (0, HE, True, 3), (3, AP, False, 1)],
)
def test_on_the_ground_solid_shot_through_armour_or_a_blast_without_it_disables(armour, shot, knock_outs, damage):
    field = Field(gun(), built(Frame.TANK, armour=armour), knock_outs=knock_outs).begin()
    assert field.attack(shot, 19, 3, armour + 1).damage() == {"Hull": damage}


@pytest.mark.parametrize(("target", "damage"), [("a", {}), ("", {"Hull": 3})])
def test_under_the_option_a_tank_has_front_armour_against_whom_it_attacks(target, damage):
    field = Field(gun(), built(Frame.TANK, "bombard"), armour_sides=True).plan("b", target=target).begin()
    assert field.attack(AP, 19, 3, 4).damage() == damage


def test_under_the_option_a_stopped_hit_can_still_break_a_track():
    field = Field(gun(), TANK, immobilisation=True).begin().attack(AP, 11, 1, 2)
    assert list(zones_allowed(field["b"].vehicle, Going.ROAD, in_space=False)) == [0]


@pytest.mark.parametrize(
    ("second", "damage"),
    [((1, 3), {"Tail": 7}), ((2, 3), {"Tail": 4, "Hull": 3}), ((6, "no"), {"Tail": 4})],
)
def test_under_the_option_each_die_of_a_missile_hits_its_own_adjacent_location(second, damage):
    field = Field(gun("ship-missile"), bare(), blast=True).begin()
    assert field.attack("none", 19, 1, 4, *second).damage() == damage


def test_within_range_a_vehicle_picks_a_ships_location_and_with_an_advantage_its_subsystem():
    field = Field(CANNON, SHIP).begin()
    assert field.asks(ATTACK, 19).question == "Hit where?"
    assert field.asks(ATTACK, 19, "0", 1) is None
    assert field.attack(65, "3", 1, "13").disabled() == ["Sensors"]


def test_out_of_range_or_from_another_ship_the_location_is_rolled():
    assert Field(CANNON, SHIP).plan("a", range="xl").begin().asks(ATTACK, 19).sides == 10
    assert Field(gun("bombard", Frame.SEA_SHIP), SHIP).begin().asks(ATTACK, 19).sides == 10


def test_an_installation_without_locations_lets_the_attacker_pick_the_subsystem():
    bunker = built(Frame.INSTALLATION, "bombard", "catapult", armour=0)
    assert Field(CANNON, bunker).begin().attack(19, 1, "1").disabled() == ["Catapult"]


def test_a_ship_that_loses_a_location_is_sinking():
    assert Field(bare(Frame.SEA_SHIP)).play(TakeDamage("board", "a", 30), 1)["a"].vehicle.is_sinking


def test_a_capital_ship_picks_its_spot_on_an_installation():
    bunker = built(Frame.INSTALLATION, "bombard", "catapult", armour=0)
    assert Field(gun("bombard", Frame.SEA_SHIP), bunker).begin().attack(19, 1, "1").disabled() == ["Catapult"]


def test_a_tank_too_fast_to_attack_has_no_front_armour():
    field = Field(CANNON, built(Frame.TANK, "bombard"), armour_sides=True)
    assert [field.plan("b", zones=zones)["b"].attacks(field["a"]) for zones in (2, 3)] == [True, False]


@pytest.mark.parametrize(("move", "answers", "damage"), [(Attack, (100,), {}), (Manoeuvre, (), {"Hull": 3})])
def test_a_tank_that_has_acted_has_front_armour_only_against_whom_it_fired_at(move, answers, damage):
    field = Field(built(Frame.TANK, "bombard"), gun("bombard"), armour_sides=True).begin()
    assert field.play(move("board", "b"), *answers).attack(19, 3, 4).damage() == damage


@pytest.mark.parametrize(("turret_armour", "out"), [(0, True), (2, False)])
def test_any_explosive_damage_disables_a_ground_vehicle_that_has_no_armour_anywhere(turret_armour, out):
    car = built(Frame.TANK, armour=0)
    car = car.with_location(3, car.locations[3].but(armour=turret_armour))
    field = Field(gun(), car).begin().attack(HE, 19, 1, 1)
    assert (field.damage(), field["b"].vehicle.is_out) == ({"Right side": 2}, out)


def test_a_machine_gun_cannot_break_a_tanks_track():
    field = Field(gun("mounted-machine-gun"), TANK, immobilisation=True).plan("a", range="short")
    assert field.begin().attack(11, 1, 2).disabled() == []


@pytest.mark.parametrize(("d10", "disabled"), [(1, ["Track or wheel"]), (10, ["Track or wheel"]), (2, [])])
def test_under_the_option_a_mine_that_armour_stops_rolls_for_the_track(d10, disabled):
    field = Field(TANK, immobilisation=True).play(TakeDamage("board", "a", 2, explosive=True), 1, d10)
    assert field.disabled("a") == disabled


@pytest.mark.parametrize("blast", [False, True])
def test_a_missile_spread_over_locations_must_pierce_with_one_die(blast):
    missile = Hit("A", "2d6", Family.MISSILE, explosive=True)
    assert (chance_to_pierce(missile, built(Frame.TANK, armour=6), VehicleOptions(blast=blast)) == 0) is blast


def test_an_advantage_on_an_installation_has_no_use_but_special_penetration():
    fort = built(Frame.TANK, chassis=Chassis.INSTALLATION)
    assert Field(CANNON, fort, penetration=True).begin().asks(ATTACK, 65).question == "Hit where?"
