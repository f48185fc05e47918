"""The adventure's scenes, played with the choices that a table makes and the main button does not."""

import re

import pytest

from tests.web.narrator import main_button, passing_to, played_out
from tests.web.test_el_dorado import BOARD, decreed, house_fight, loaded, scene, usual


def offered(phone):
    return main_button(phone.open(BOARD)).name


def test_the_chase_banks_support_changes_roller_and_loses_a_gun_that_the_canoe_fight_then_lacks():
    phone = loaded().tap("Start: River chase", "Support", "Don Alfonso", "Oratory", "Manoel", "Track", "Close")
    assert "127% against 54%" in phone.text
    phone.tap("Ricardo 11", "Rolls ").type("Skill", "ranged combat").tap("Arquebus", "Save")
    assert "Ricardo's Arquebus misfires" in phone.faces(99, 20, 3, 3).tap("Roll for Effect").text
    decreed(phone, "The pursuit wins by a Quick Exit").tap("Back to El Dorado", "Next scene", "Start: Canoe fight")
    assert "13 Ricardo Non-Combat" in phone.text
    assert "15 Don Alfonso Power Use" in phone.text


def test_a_dart_paralyses_and_a_healer_can_support_its_victim():
    phone = passing_to(scene(loaded(), 2).tap("2 canoes of 4, and Morabe", "Begin round 1"), "Warrior 1")
    phone.tap("Attack…", "Don Alfonso", "No defence").faces(12, 4, 40, 90, 1, 1)
    assert "Don Alfonso Paralysed" in usual(phone).text
    assert "Support Don Alfonso: Curare" in passing_to(phone, "Manoel").tap("More…").text


def test_the_night_camp_lists_the_blessing_that_it_ends():
    phone = passing_to(scene(loaded(), 2).tap("2 canoes of 4, and Morabe", "Begin round 1"), "Don Alfonso")
    played_out(usual(phone.tap("Use a power…", "Invoke Protection")).tap("This fight…", "End the fight"))
    assert "Now over: Invoke Protection 4 (Don Alfonso)" in usual(scene(phone, 3).tap("Start: ")).text


def test_the_camp_is_frozen_for_a_lone_soldiers_fight_and_resumed():
    phone = usual(scene(loaded(), 3).tap("Start: ")).tap("‹ El Dorado", "A cayman", "Carlos alone")
    assert "18 Carlos Close Combat · Sword" in phone.text
    played_out(phone.tap("This fight…", "End the fight"), until="Back to Night camp").tap("Back to Night camp")
    assert main_button(usual(phone.tap("Resume"))).name == "Roll for Effect"


def test_from_the_waterfall_the_party_can_head_for_the_mission():
    assert "5. The mission" in scene(loaded(), 4).tap("Head for the mission").text


@pytest.mark.parametrize("ending", ["The party wins", "The party wins by a Quick Exit"])
def test_a_trek_that_goes_well_leads_straight_to_the_bridge(ending):
    phone = decreed(usual(scene(loaded(), 4).tap("Start: ")), ending)
    assert "7. The bridge" in phone.open(BOARD).tap("On to: The bridge").text


@pytest.mark.parametrize(
    ("number", "foes", "onward"), [(4, "2 jaguars", "Next scene"), (9, "20 warriors", "On to: The mission")]
)
def test_a_rescue_leaves_a_soldier_wounded_who_dies_at_the_mission(number, foes, onward):
    phone = scene(loaded(), number).tap(foes, "Begin round 1", "‹ El Dorado", "Allies join in", "The foes flee")
    assert offered(played_out(phone)) == "Wound a soldier…"
    assert offered(phone.tap("Wound a soldier…", "Daniel")) == onward
    decreed(phone.tap(onward, "Start: The mission", "Manoel", "Alone"), "Manoel wins")
    assert offered(phone) == "Sunset"
    assert "Daniel is dead" in phone.tap("Sunset", "Apply").text
    assert offered(phone) == "Next scene"
    assert re.search("The Count Close Combat · Sword LP 25", usual(scene(phone, 6).tap("The Count, Jocko")).text)


def test_a_mesmerised_soldier_changes_sides():
    phone = passing_to(house_fight(), "The Count").tap("More…", "Mesmerise", "Carlos").faces(50, 99, 6, 6)
    assert "Carlos changes sides" in usual(phone).text


def test_dismiss_magic_8_just_fails_against_protection_9():
    phone = passing_to(house_fight(), "Don Alfonso").tap("More…", "Dismiss Magic", "Someone else…", "Jocko")
    assert "Dismiss Magic 8 ends nothing on Jocko" in usual(phone).text


def test_the_beast_that_is_shot_at_across_the_bridge_comes_back_once():
    phone = decreed(usual(scene(loaded(), 7).tap("Start: ")), "The party wins").tap("Back to El Dorado", "Start: ")
    assert offered(played_out(phone.tap("This fight…", "End the fight"))) == "Start: Plateau fight"
    assert "17 Malozongo Close Combat" in usual(phone.tap("Start: ")).text
    assert offered(played_out(phone.tap("This fight…", "End the fight"))) == "Next scene"


def test_the_temple_follows_its_steps_and_the_guardian_takes_what_it_drains():
    phone = decreed(usual(scene(loaded(), 8).tap("Start: The temple steps")), "The party wins")
    phone.open(BOARD).tap("Start: The temple", "Mendoza 11", "The guardian rolls").faces(50, 99, 3, 3)
    text = phone.tap("Roll for Effect").text
    assert ("Mendoza 5 / 11" in text, "The guardian 21 /" in text) == (True, True)


def test_after_a_chase_that_is_won_outright_the_night_brings_a_jaguar():
    phone = decreed(loaded().tap("Start: River chase"), "The party wins").tap("Back to El Dorado", "Next scene")
    decreed(usual(phone.tap("Next scene", "Start: Night camp")), "The night wins")
    assert "Jaguar" in phone.tap("Back to El Dorado", "Start: Night fight", "Carlos alone").text
