import random

import pytest

from pyrules.revolution.vehicles.examples import SKIRMISHES
from tests.phone import Phone

GARAGE = "#/revolution/vehicles"


def fight(example="land"):
    return Phone().open(f"#/revolution/vehicle-fight?example={example}").tap("Start")


def test_a_tank_is_assembled_from_the_cast_and_kept():
    phone = Phone().open("#/revolution/cast").tap("Vehicles", "New vehicle", "Tank")
    phone.tap("[2] Main ordnance", "Mount a weapon here", "A gun of any calibre").type("Calibre in mm", 88).tap("Save")
    phone.tap("88 mm cannon", "Has HEAT", "Save", "Typical speeds", "WW2 tank Move 3")
    text = phone.restarted(phone.address).text
    assert "[2] 88 mm cannon AP 1d4 · HE 1d4 · HEAT · Long · turret" in text
    assert "45 km/h" in text


def test_a_weapons_figures_can_be_changed_but_not_to_nonsense():
    phone = Phone().open(GARAGE).tap("Examples", "Limpet bunker", "100 mm cannon", "Name, damage and range")
    assert "such as 1d6 or 2d4+1" in phone.type("Damage", "plenty").tap("Save").text
    assert "AP 2d4+1 · HE 1d6" in phone.type("Damage", "2D4 + 1").tap("Save").text


def test_an_impossible_weapon_names_its_limit_and_can_be_kept_anyway():
    phone = Phone().open(GARAGE).tap("New vehicle", "Installation", "Add a weapon", "200 mm cannon")
    assert "no gun over 150 mm fires bursts" in phone.tap("200 mm cannon", "Fires bursts", "Save").text
    assert "Against the rules" in phone.tap("Do it anyway").text


def test_a_character_takes_a_seat_with_a_trait():
    phone = Phone().open("#/revolution/cast").tap("Load an example party", "Vehicles", "Examples", "Badger tank")
    oda = next(key for key, saved in phone.app.campaign.saved.items() if '"name":"Mother Oda"' in saved.body[:80])
    phone.tap("Change the crew").type("Pilot or driver", oda).tap("Save")
    assert "Mother Oda Drive 25%" in phone.text
    assert "Mother Oda Drive 55%" in phone.tap("Cart").text


def test_a_shared_vehicle_can_be_kept_on_another_phone():
    phone = Phone().open(GARAGE).tap("Examples", "Kestrel jet", "Share", "Copy")
    other = Phone().open(phone.desk.sent[-1])
    assert "Small missile" in other.text
    assert "Kestrel jet" in other.tap("Keep").open(GARAGE).text


def test_a_plan_shows_its_tokens_and_strike_rank_before_it_is_declared():
    phone = fight().tap("Badger tank Stays put", "Zones: more", "Zones: more")
    assert "Strike Rank 8 2 white" in phone.text
    assert "8 Badger tank 2 Zones" in phone.tap("Declare").text


def test_an_attack_is_previewed_applied_and_undone():
    phone = (
        fight("air")
        .tap("Start the round")
        .faces(11, 6, 9, 9)
        .tap("Attack…", "Small missile", "No defence", "100 mm cannon")
    )
    assert "6 damage less armour 3. Toughness 8 → 5" in phone.text
    phone.tap("Apply")
    assert "Toughness 5/8" in phone.text
    assert "Toughness 8/8" in phone.tap("Undo").text


def test_a_soldiers_rocket_is_brought_to_the_vehicle_scale():
    phone = fight("air").tap("Limpet bunker Stays put", "Take damage", "On the personal scale").type("Damage", 41)
    assert "5 damage less armour 3" in phone.faces(9, 9).tap("Hit").text


def test_a_fight_is_put_together_on_the_board():
    phone = Phone().open("#/boards").tap("Vehicle fight", "Start", "Add a vehicle", "Badger tank", "The players'")
    phone.tap("Add a vehicle", "Badger tank", "The Narrator's", "Badger tank 2 Stays", "Add another")
    assert "Badger tank 3 Stays put · attacks Badger tank at Medium" in phone.text


def test_players_see_only_their_own_vehicles_toughness():
    text = fight().tap("Share…", "Player view").text
    assert ("Hornet helicopter" in text, text.count("Toughness")) == (True, 1)


def test_a_board_outlives_its_vehicles():
    phone = fight("air").tap("Start the round")
    phone.open(GARAGE).tap("Limpet bunker", "More…", "Delete", "Board", "Just move")
    assert "Kestrel jet moves 1 Zone" in phone.text


def test_the_optional_rules_are_table_settings():
    phone = fight().open("#/revolution/settings").tap("Use Advanced line of fire", "Board", "Badger tank Stays put")
    assert "1 red" in phone.tap("Fires in passing").text


@pytest.mark.parametrize("example", SKIRMISHES)
def test_wandering_over_a_board_breaks_nothing(example):
    phone, chance = fight(example).tap("Start the round"), random.Random(example)
    board = phone.address
    for _ in range(120):
        if phone.wander(chance, 1).address != board:
            phone.open(board)
    assert "Round" in phone.open(board).text


def test_wandering_over_a_sheet_breaks_nothing():
    assert Phone().open(GARAGE).tap("Examples", "Hornet helicopter").wander(random.Random(1), 150).text


def test_a_car_as_fast_as_a_sports_car_on_a_paved_road_has_that_speed_there():
    phone = Phone().open(GARAGE).tap("New vehicle", "Car or truck", "Typical speeds")
    assert "21 on a paved road" in phone.tap("Sports car or motorcycle, paved road Move 7").text


def test_just_moving_in_place_of_a_declared_attack_shows_its_red_token():
    text = fight("air").tap("Start the round", "Just move").text
    assert ("Kestrel jet changes its plan, and takes a red token" in text, "1 green 1 red" in text) == (True, True)


def test_a_tank_that_loses_a_track_before_its_move_stays_put():
    phone = fight().tap("Badger tank Stays put", "Zones: more", "Declare", "Start the round", "Badger tank 1 Zone")
    phone.tap("Take damage").type("Damage", 4).faces(1, 9).tap("Hit")
    assert "Badger tank is stopped before it can make its move" in phone.text
    assert "Badger tank Stays put" in phone.tap("Apply").text
