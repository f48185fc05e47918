"""Whole vehicle fights, played from the screen with seeded dice."""

from random import Random

import pytest

from pyrules.dice import Random as Dice
from pyrules.revolution.vehicles.battle import Battle, Phase
from pyrules.revolution.vehicles.examples import EXAMPLES, SKIRMISHES
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.vehicle import Vehicle
from pyrules_web.desk import Desk
from tests.phone import Phone
from tests.web.narrator import main_button, played_out

MOST_TAPS = 4000
EVERY_OPTION = VehicleOptions(**{name: True for name, value in VehicleOptions() if isinstance(value, bool)})
TURNS = ("attack", "move", "wait")
PLANNING = ("set", "step", "toggle")


def started(seed, example=""):
    return Phone(f"#/revolution/vehicle-fight?example={example}", Desk(Dice(Random(seed).randrange))).tap("Start")


def doing(phone, *actions):
    return [each for each in phone.targets if any(f'["{it}"' in each.attributes.get("data-tap", "") for it in actions)]


def bodies(phone):
    saved = phone.app.campaign.saved
    return {key: each.body for key, each in saved.items() if each.kind in (Battle.kind, Vehicle.kind)}


def plan_at_random(phone, random):
    """A plan that the rules refuse is dropped."""
    phone.press(random.choice(doing(phone, "intent")))
    phone.type("Zones", random.randrange(4))
    choices = [each for each in doing(phone, *PLANNING) if each.name not in ("Nobody", "XL", "XXL", "XXXL")]
    phone.press(random.choice(choices))
    phone.tap("Declare")
    phone.app.sheets.clear()
    phone.app.notice = None


def played_at_random(phone, random):
    """Any plan, action, weapon, defence and location. Undo and Redo must each restore the board and its vehicles."""
    for _ in range(MOST_TAPS):
        board = phone.app.screen.board
        if board.phase is Phase.OVER:
            return phone
        if not phone.app.sheets and random.random() < 0.1:
            plan_at_random(phone, random)
        before, choices = bodies(phone), doing(phone, "answer", *TURNS)
        phone.press(random.choice(choices) if choices and random.random() < 0.3 else main_button(phone))
        assert not phone.app.notice or phone.app.notice.offer == "Undo", phone.app.notice.text
        after = bodies(phone)
        if after != before and random.random() < 0.1:
            assert bodies(phone.tap("Undo")) == before
            assert bodies(phone.tap("Redo")) == after
        for fighter in phone.app.screen.lineup.values():
            assert all(each.damage <= fighter.vehicle.toughness_of(each) for each in fighter.vehicle.locations)
    raise AssertionError(f"It never ends: {phone.text}")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("example", SKIRMISHES)
def test_the_main_button_plays_an_example_to_its_end(example, seed):
    phone = played_out(started(seed, example), until="New fight")
    assert "The fight is over" in phone.restarted(phone.address).text


@pytest.mark.parametrize("optional_rules", [False, True])
@pytest.mark.parametrize("example", SKIRMISHES)
def test_random_legal_taps_play_an_example_to_its_end(example, optional_rules):
    phone = started(1, example)
    if optional_rules:
        phone.app.keep(EVERY_OPTION)
    assert "The fight is over" in played_at_random(phone, Random(example)).text


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_kind_of_vehicle_fights_a_tank_to_the_end(name):
    phone = started(2).tap(
        "Add a vehicle", name, "The players'", "Add a vehicle", "Badger tank A new", "The Narrator's"
    )
    assert "The fight is over" in played_at_random(phone, Random(name)).text
