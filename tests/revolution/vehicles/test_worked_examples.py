"""The book's own examples."""

import pytest

from pyrules.dice.notation import parse
from pyrules.dice.totals import totals
from pyrules.revolution.vehicles.assembly import Frame
from pyrules.revolution.vehicles.catalogue import stock_weapons, typical_moves
from pyrules.revolution.vehicles.hits import TakeDamage, on_vehicle_scale
from pyrules.revolution.vehicles.shots import Round, Shot
from pyrules.revolution.vehicles.tokens import Tokens
from pyrules.revolution.vehicles.vehicle import Chassis, Going, Outline, Running
from tests.revolution.vehicles.field import Field, built


def test_an_anti_tank_rocket_of_13_to_50_points_is_1d4_plus_1():
    personal = totals(parse("3d10+10d2")).ways
    assert (min(personal), max(personal)) == (13, 50)
    assert set(map(on_vehicle_scale, personal)) == set(totals(parse("1d4+1")).ways)


def test_a_white_token_and_a_red_count_as_one_green_and_two_red():
    tokens = Tokens(white=1, red=1)
    assert (tokens.greens, tokens.reds) == (1, 2)


def test_move_2_is_30_km_an_hour_and_mach_1_is_move_82():
    assert Chassis.GROUND.speed(2) == 30
    assert typical_moves(Outline(name="Rocket sled"))["Mach 1"] == round(1224 / Chassis.GROUND.speed(1)) == 82


def test_a_helicopter_at_move_20_keeps_up_with_an_aircraft_at_2():
    assert Chassis.HELICOPTER.speed(20) == Chassis.AIRCRAFT.speed(2) == 300


def test_a_sports_car_of_move_7_makes_21_on_a_paved_road():
    car = built(Frame.TRUCK, move=7)
    assert [car.move_on(going) for going in Going] == [7, 14, 21]


def test_wheeled_armour_makes_6_on_a_road_and_tracks_gain_nothing():
    wheeled = built(Frame.TANK, move=4, running=Running.ARMOURED_WHEELS)
    assert [wheeled.move_on(going) for going in Going] == [4, 6, 8]
    assert built(Frame.TANK, move=4).move_on(Going.PAVED) == 4


def test_one_point_damages_a_truck_and_three_wreck_it_though_the_example_says_five():
    field = Field(built(Frame.TRUCK, toughness=3)).play(TakeDamage("board", "a", 1), 9)
    assert (field.damage("a"), field["a"].vehicle.is_out) == ({"Body": 1}, False)
    assert field.play(TakeDamage("board", "a", 2), 9, 9)["a"].vehicle.is_out


@pytest.mark.parametrize("weapon", ["100-mm-cannon", "small-missile"])
def test_heat_makes_1d6_into_1d4_plus_1(weapon):
    assert Shot(0, stock_weapons()[weapon], Round.HEAT).damage == "1d4+1"
