from random import Random

import pytest

from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.stakes import Stakes
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.combat.health import Health, Poison, Poisoning
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.powers.repertoire import Known, Repertoire
from pyrules.revolution.vehicles.vehicle import Vehicle
from pyrules_web.registry.challenges import BATTLE, CHALLENGES
from tests.phone import Phone
from tests.revolution.challenges.scene import BEATS, FALLS, burdened, person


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


def test_an_npc_can_be_poisoned_and_the_players_see_none_of_the_narrators_advice():
    phone = at_table("#/revolution/poison").tap("Toll guard", "Curare", "Start").faces(*BEATS, 1).tap("Roll for Effect")
    assert "Paralysis has struck at once" in phone.text
    assert consequences(phone) == [("pc-4", "Paralysis (poison, Might 20) (−)")]
    assert "For a late antidote" in phone.text
    assert "Paralysis has struck at once" in phone.tap("Share…", "Player view").text
    assert "For a late antidote" not in phone.text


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


def test_deleting_a_battle_takes_its_stakes_and_its_own_consequences_with_it():
    phone = Phone("#/revolution/battle?o_infantry=100&e_infantry=100&o_assets=Guns").tap("Start")
    assert len(consequences(phone)) == 1
    phone.open("#/boards").tap("Delete")
    assert (consequences(phone), list(phone.app.campaign.all(Stakes))) == ([], [])


def test_the_players_see_how_the_journey_is_going_unless_its_pool_is_hidden():
    assert "Day 1, of 3 days" in Phone("#/revolution/journey").tap("Start", "Share…", "Player view").text
    assert "Day 1, of" not in Phone("#/revolution/journey?hidden=1").tap("Start", "Share…", "Player view").text


def test_healing_ends_a_poison_that_is_still_working():
    phone = at_table("#/revolution/poison?t_name=Hemlock&t_might=4").tap("Start")
    poison = phone.app.screen.id
    assert "Hemlock, still working: 4" in phone.open("#/revolution/healing").text
    assert "still working · cured" in phone.tap("Start").faces(*BEATS, 4).tap("Roll for Effect").text
    assert phone.app.campaign.get(Conflict, poison).ending.result == "won"


def test_healing_purges_a_deadly_poison_that_won_in_a_fight():
    poisoning = Poisoning(poison=Poison(name="Cyanide"), conflict="gone", to_purge=3)
    phone = at_table("#/revolution/healing", Health(id="pc-1/health", character="pc-1", poisonings=(poisoning,)))
    phone.tap("Start").faces(*BEATS, 3).tap("Roll for Effect")
    assert phone.app.campaign.get(Health, "pc-1/health").poisonings == ()


def test_a_healers_power_is_read_from_their_sheet():
    heal = Known(key=1, name="Heal", system="innate", power="heal", might=4)
    powers = [Repertoire(id=f"{each.id}/powers", character=each.id, assets=(heal,)) for each in example_party("pc")]
    assert at_table("#/revolution/healing?minor=1", *powers).tap("With Heal, Might 4").value("Heal Might") == "4"


def test_a_chase_takes_its_figures_from_a_mount_or_a_vehicle():
    phone = at_table("#/revolution/chase", Vehicle(id="van", name="Van", move=7, npc=True))
    assert "Move 13 against 13" in phone.tap("Ride", "Players: Horse", "Opposition: Horse").text
    assert "has 10 points" in phone.text
    assert "Against 12 points at 70%" in phone.tap("Drive", "Opposition: Van").text


def test_a_lift_is_measured_against_the_leaders_strength():
    phone = at_table("#/revolution/feat").tap("kg in both hands")
    assert phone.value("Normal limit") == str(5 * example_party("pc")[0].characteristics.strength)


def test_a_horse_chases_a_point_faster_than_it_walks():
    phone = at_table("#/revolution/chase?means=ride").tap("Players: Horse")
    assert phone.value("Players' Move") == "13"
    assert "Horse: Move 12" in phone.open("#/revolution/journey?mount=suited").text


def test_first_aid_on_a_friend_is_rolled_with_craft():
    phone = Phone()
    phone.app.keep(person("Cy", "Craft 45, Survival 60 [First Aid]"))
    assert "rolls Craft [First Aid] 75%" in phone.open("#/revolution/healing?minor=1").text
