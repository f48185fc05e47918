"""When a fight is worth no further round."""

import pytest

from pyrules.revolution.vehicles.assembly import Frame
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.outlook import outlook
from tests.revolution.vehicles.field import Field, built, gun

TRUCK, CANNON, PEASHOOTER = built(Frame.TRUCK), gun(), gun("30-mm-cannon")
BUNKER = gun(frame=Frame.INSTALLATION)
STALEMATE = ("Nobody has a weapon left that can harm a foe", True)


def without(vehicle, place):
    return vehicle.with_part(place, vehicle.parts[place].but(disabled=True))


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (CANNON, CANNON, None),
        (TRUCK, TRUCK, None),
        (CANNON, CANNON.but(wrecked=True), ("Nobody is left to fight", True)),
        (PEASHOOTER, PEASHOOTER, STALEMATE),
        (gun(shots=0), PEASHOOTER, STALEMATE),
        (PEASHOOTER, CANNON, ("The players' side can do no harm", False)),
        (CANNON, TRUCK, ("The Narrator's side can do no harm", False)),
        (CANNON, without(TRUCK, 0), ("The Narrator's side can neither move nor do harm", True)),
        (CANNON, without(BUNKER, 0), ("The Narrator's side can neither move nor do harm", True)),
        (CANNON, without(CANNON, 0), None),
    ],
)
def test_a_fight_is_decided_once_a_side_can_neither_do_harm_nor_get_away(ours, theirs, expected):
    assert outlook(Field(ours, theirs).lineup, VehicleOptions()) == expected


def test_special_penetration_lets_a_d3_through_armour_3():
    assert outlook(Field(PEASHOOTER, PEASHOOTER).lineup, VehicleOptions(penetration=True)) is None


def test_a_weapon_that_has_fired_this_round_is_still_a_threat():
    field = Field(CANNON, CANNON).begin().attack("6 standard", 100).attack("6 standard", 100, by="b")
    assert outlook(field.lineup, VehicleOptions()) is None
