from random import Random

import pytest

from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.consequences import Consequence
from pyrules_web.registry.challenges import BATTLE, CHALLENGES
from tests.phone import Phone
from tests.revolution.challenges.scene import BEATS, FALLS, burdened


def at_table(address, *records):
    phone = Phone()
    phone.app.keep(*example_party("pc"), *records)
    return phone.open(address)


def consequences(phone):
    return [(each.holder, str(each)) for each in phone.app.campaign.all(Consequence)]


def test_a_journey_is_set_up_from_the_board_tab_and_says_when_they_arrive():
    phone = Phone("#/boards").tap("Typical challenges", "Journey").type("Kilometres", 30).tap("Hills", "Storm", "Storm")
    assert "5 points at 50%" in phone.text
    assert "5 points at 50%" in phone.restarted(phone.address).text
    assert "Day 1, of 1 day expected" in phone.tap("Start").text
    assert "They arrive on time" in phone.faces(*BEATS, 5).tap("Roll for Effect").text
    assert "New Conflict" in phone.tap("Apply the result").text


def test_the_best_healer_leads_against_the_partys_wounds_and_undo_brings_a_wound_back():
    phone = at_table("#/revolution/healing", burdened("pc-1", "Minor Wound"))
    assert "Mother Oda has 15 points, and rolls Knowledge [Healing] 72%" in phone.text
    phone.tap("Start").faces(*BEATS, 5, *BEATS, 5).tap("Roll for Effect", "Roll for Effect")
    assert "Tobren Vash: Minor Wound · cured" in phone.text
    assert consequences(phone) == []
    assert consequences(phone.tap("Undo")) == [("pc-1", "Minor Wound −")]


def test_an_npc_can_be_poisoned_and_the_players_see_none_of_the_stakes():
    phone = at_table("#/revolution/poison").tap("Toll guard", "Curare", "Start").faces(*BEATS, 1).tap("Roll for Effect")
    assert "Paralysis has struck at once" in phone.text
    assert consequences(phone) == [("pc-4", "Paralysis (poison, Might 20) (−)")]
    assert "Support. For a late antidote" not in phone.tap("Share…", "Player view").text


def test_a_sprung_trap_lands_on_its_victim():
    phone = at_table("#/revolution/trap").tap("Quill").faces(*BEATS).tap("Opening roll", "It takes effect at once")
    assert consequences(phone.tap("Apply the result", "Immobilised")) == [("pc-2", "Immobilised −")]


def test_a_fall_is_previewed_for_a_character_and_opens_the_wound_tray_for_typed_numbers():
    phone = at_table("#/revolution/fall").faces(2, 1).tap("Roll the damage")
    assert "Ilse Marrow: Minor Wound −" in phone.text
    assert consequences(phone.tap("Apply")) == [("pc-0", "Minor Wound −")]
    assert "Minor Wound · 4 damage" in phone.tap("Typed numbers").faces(2, 2).tap("Roll the damage").text


def test_fatigue_is_given_and_slept_off():
    phone = at_table("#/revolution/fatigue").tap("Tire them", "Apply")
    assert "4 minuses of Fatigue" in phone.text
    assert "No Fatigue" in phone.tap("Sleep off 1", "Apply").text


def test_darkness_carries_its_penalties_into_the_roll():
    phone = Phone("#/revolution/light").tap("Partial darkness").faces(21).tap("Roll to see")
    assert "penalties=1" in phone.address
    assert "Failure" in phone.text


def test_a_battle_discourages_support_and_a_second_intervention():
    phone = Phone("#/revolution/battle").type("Enemy Mounted", 200).tap("Start", "Support")
    assert "Consequences in place of Support" in phone.text
    phone.faces(*FALLS, 1).tap("Roll for Effect", "The characters intervene…", "A fight", "Without a board")
    assert "The enemy 12 / 14" in phone.faces(2).tap("Resume", "army wins by a Quick Exit").text
    assert "intervened already" in phone.tap("The characters intervene…").text


def test_bad_input_is_named_and_nothing_is_lost():
    phone = Phone("#/revolution/poison").tap("Curare").type("Might", "1d6-3").tap("Start")
    assert "Might: use a number or dice that come to between 1 and 999" in phone.text
    assert phone.value("Name") == "Curare"
    assert "characters: there is no such field" in Phone("#/revolution/fall?characters=x").text


def test_a_blank_move_steps_from_a_humans():
    assert "36 km in 1 day" in Phone("#/revolution/movement").tap("Move: more").text


def test_undoing_the_start_leaves_no_board():
    assert "no longer" in Phone("#/revolution/feat").tap("Start", "Undo").text


EVERY_OPTION = ChallengeOptions(
    **{name: True for name, field in ChallengeOptions.model_fields.items() if field.annotation is bool},
    losses="key-units",
)


@pytest.mark.parametrize("path", CHALLENGES | BATTLE)
def test_no_run_of_taps_crashes_a_challenge_or_its_board(path):
    phone = at_table(f"#/{path}", EVERY_OPTION, burdened("pc-1", "Major Wound")).wander(Random(path), taps=15)
    for button in phone.open(f"#/{path}").targets:
        if "primary" in button.attributes.get("class", ""):
            phone.press(button)
    assert phone.wander(Random(path), taps=20).text
