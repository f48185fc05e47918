from collections import Counter

import pytest

from pyrules.campaign import Campaign, play
from pyrules.dice import faces
from pyrules.errors import BadInput, IllegalMove, Refused
from pyrules.links.fields import build
from pyrules.revolution.vehicles import assembly
from pyrules.revolution.vehicles.assembly import Frame, Refit, framed
from pyrules.revolution.vehicles.catalogue import gun_of, stock_weapons, typical_moves
from pyrules.revolution.vehicles.examples import EXAMPLES, example
from pyrules.revolution.vehicles.parts import Role, Subsystem, Weapon
from pyrules.revolution.vehicles.shots import shots_of
from pyrules.revolution.vehicles.vehicle import Chassis, Crew, Going, Vehicle
from tests.revolution.vehicles.field import built, gun


def test_the_catalogue_holds_the_32_weapons_and_the_machine_gun():
    families = Counter(weapon.family.value for weapon in stock_weapons().values())
    assert families == {"vintage": 4, "ballistic": 9, "missile": 6, "laser": 4, "particle": 9, "machine gun": 1}


@pytest.mark.parametrize(
    ("calibre", "damage"), [(19, ["1d2-1"]), (20, ["1d2"]), (88, ["1d4"] * 2), (155, ["1d10", "2d4"]), (406, ["2d8"])]
)
def test_a_calibre_is_rounded_down(calibre, damage):
    assert [shot.damage for shot in shots_of(0, gun_of(calibre))] == damage


def test_a_tank_has_the_books_locations():
    tank = framed("t", Frame.TANK)
    assert [tank.locations[place].name for place in tank.die] == ["Right side", "Left side", *["Hull"] * 3, "Turret"]
    assert list(map(tank.toughness_of, tank.locations)) == [2, 2, 3, 2]
    assert [(part.number, part.role) for part in tank.parts_in(2).values()] == [(1, Role.ENGINE), (2, Role.OTHER)]


@pytest.mark.parametrize(
    ("frame", "die"),
    [(Frame.ATTACK_HELICOPTER, 8), (Frame.HELICOPTER, 6), (Frame.JET, 6), (Frame.SPACE_SHIP, 12), (Frame.SEA_SHIP, 10)],
)
def test_each_layout_rolls_the_books_die(frame, die):
    assert len(framed("v", frame).die) == die


def test_a_single_engine_takes_both_engine_rolls():
    jet = framed("j", Frame.SINGLE_JET)
    assert (jet.die, jet.working(Role.ENGINE)) == ([0, 0, 1, 2, 3, 4], [True])


def test_a_battleships_engines_are_in_its_stern():
    ship = framed("s", Frame.SPACE_SHIP)
    assert [ship.locations[part.location].name for part in ship.parts if part.role is Role.ENGINE] == ["Stern"] * 3


def test_a_weapon_fills_an_empty_mount_before_it_takes_a_new_number():
    cannon = stock_weapons()["50-mm-cannon"]
    tank = assembly.mounted(assembly.mounted(framed("t", Frame.TANK), 3, cannon), 3, cannon)
    assert [(each.number, each.turret) for each in tank.weapons.values()] == [(2, True), (3, True)]


@pytest.mark.parametrize(("toughness", "merged"), [(3, 4), (20, 24)])
def test_one_location_adds_1_or_a_fifth(toughness, merged):
    vehicle = assembly.as_one_location(built(Frame.TANK, toughness=toughness))
    assert list(map(vehicle.toughness_of, vehicle.locations)) == [merged]
    assert [part.number for part in vehicle.parts] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("vehicle", "limit"),
    [
        (gun("200-mm-cannon", burst=True), "over 150 mm"),
        (gun("catapult", burst=True), "only guns and beams"),
        (gun("8-mw-laser", heat=True), "HEAT needs"),
        (gun("20-mm-cannon", heat=True), "HEAT needs"),
        (built(Frame.TRUCK, chassis=Chassis.CAPITAL), "several locations"),
    ],
)
def test_an_impossible_design_names_its_limit_and_an_overridden_one_can_still_be_edited(vehicle, limit):
    with pytest.raises(IllegalMove, match=limit):
        play(Campaign(), Refit(vehicle, "Refit"), faces())
    campaign = play(Campaign(), Refit(vehicle, "Refit"), faces(), override=True).campaign
    assert play(campaign, Refit(vehicle.but(name="New"), "Rename"), faces()).campaign.get(Vehicle, "").name == "New"


def test_a_full_vehicle_says_how_much_it_holds():
    full = built(Frame.TRUCK).but(parts=[Subsystem(name="Crate")] * 60)
    with pytest.raises(Refused, match="60 subsystems"):
        assembly.fitted(full, Subsystem(name="Crate"))


@pytest.mark.parametrize("damage", ["", "lots", "99d6", "1d1"])
def test_a_weapon_needs_dice_that_can_be_rolled(damage):
    with pytest.raises(BadInput, match="damage"):
        build(Weapon, {"name": "Gun", "family": "laser", "range": "long", "damage": damage})


def test_the_examples_cover_every_kind_keep_the_limits_and_survive_saving():
    vehicles = [example(name, "v") for name in EXAMPLES]
    assert {each.chassis for each in vehicles} == set(Chassis)
    for vehicle in vehicles:
        assert vehicle.ready_weapons
        assert not vehicle.working(Role.MOUNT)
        assert not list(assembly.limits_broken(vehicle))
        assert vehicle.saved().open(Vehicle) == vehicle


def test_a_copy_is_numbered_whole_and_without_the_characters():
    tank = built(Frame.TANK, name="Tank 2", wrecked=True, crew={"pilot": "ilse", "dexterity": 15})
    twin = assembly.copy_of(tank, "new", [tank])
    assert (twin.name, twin.wrecked, twin.crew) == ("Tank 3", False, Crew(dexterity=15))


def test_players_see_no_figure_of_the_narrators_vehicle():
    seen = example("Badger tank", "t", npc=True).but(notes="Secret").for_players()
    assert (seen.name, seen.armour, seen.parts, seen.notes, seen.veiled) == ("Badger tank", 0, (), "", True)


@pytest.mark.parametrize(
    ("running", "like", "going", "move"),
    [
        ("armoured wheels", "Wheeled armour on a road", Going.ROAD, 6),
        ("wheels", "Sports car or motorcycle, paved road", Going.PAVED, 21),
        ("wheels", "Truck; sports car or motorcycle off road", Going.OFF_ROAD, 7),
        ("tracks", "Wheeled armour on a road", Going.ROAD, 6),
    ],
)
def test_a_typical_speed_on_a_road_is_not_multiplied_again(running, like, going, move):
    car = built(Frame.TRUCK, running=running)
    assert car.but(move=typical_moves(car)[like]).move_on(going) == move
