from random import Random

import pytest

from pyrules.links import resolve
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from tests.phone import Phone

CAST = "#/revolution/cast"


@pytest.fixture
def phone():
    return Phone(CAST).tap("Load an example party")


def character(phone, name):
    return next(each for each in phone.app.campaign.all(Character) if each.name == name)


def take_defaults(phone, until):
    for _ in range(80):
        if until in phone.text:
            return phone
        phone.press(next(each for each in phone.targets if "primary" in each.attributes.get("class", "")))
    raise AssertionError(phone.text)


def test_a_roll_from_the_sheet_shows_its_verdict_and_is_logged(phone):
    phone.tap("Quill").faces(81).tap("Stealth", "Hide", "Roll")
    assert "Quill: Stealth [Hide]" in phone.text
    assert "81 against 82%" in phone.text
    assert len(phone.desk.log) == 1


def test_fate_from_a_motivation_is_offered_on_the_next_roll_and_undone_with_it(phone):
    phone.tap("Quill", "Activate Never be caged again").faces(71).tap("Stealth", "Roll", "Advantage: make it 51")
    assert "Advantage · 2 Fate" in phone.text
    assert character(phone, "Quill").fate == 5
    assert character(phone.tap("Undo"), "Quill").fate == 7
    assert "2 Fate" not in phone.text


def test_guided_creation_can_be_put_down_and_finished_after_a_reload():
    phone = Phone(CAST).tap("New character", "Guided").type("Name", "Wren").tap("Start")
    take_defaults(phone, "Which Profession?").tap("Close")
    phone = take_defaults(phone.restarted(phone.address).tap("Next: Profession"), "What drives you?")
    phone.type("Motivation 1", "Home").type("Motivation 2", "Gold").type("Motivation 3", "Fame").tap("Finish")
    assert "Wren is ready" in phone.text
    assert character(phone, "Wren").concept == "Barbarian Bard"


def test_a_character_is_copied_from_paper_and_a_new_characteristic_moves_the_skills():
    phone = Phone(CAST).tap("New character", "From paper").type("Name", "Jor").type("DEX", 15).type("Pilot", 52)
    phone.type("Traits", "Climb, Pilot [Airship]").type("Motivations", "My own ship 40").tap("Save")
    assert "Pilot 52/82 Airship" in phone.text
    jor = character(phone.tap("Edit", "DEX: more", "Ride: more", "Save"), "Jor")
    assert (jor.score(Skill.PILOT), jor.score(Skill.RIDE), jor.motivations[0].score) == (53, 27, 40)


def test_a_bad_npc_line_is_kept_to_be_corrected():
    phone = Phone(CAST).tap("Add NPC").type("Name", "Guard 40, Juggle 50").tap("Add")
    assert "Which skill is" in phone.text
    assert phone.value("Name") == "Guard 40, Juggle 50"
    assert "Guard NPC · 40%" in phone.type("Name", "Guard 40").tap("Add").text


def test_a_consequence_shows_on_the_cast_is_offered_on_a_roll_and_ends_at_downtime(phone):
    phone.tap("Quill", "Add a Consequence").type("Consequence", "Limp").tap("Signs: more", "Save")
    assert "against 7%" in phone.tap("Agility", "Limp −−", "Roll").text
    assert "Limp −" in phone.tap("‹ Cast").text
    assert "That ends Limp −" in phone.tap("Downtime").text


def test_an_improvement_session_pays_for_a_roll_and_a_trait(phone):
    phone.tap("Improvement Session", "Give them out", "Quill", "More…", "Improve")
    assert "Stealth gains 5, to 57" in phone.faces(90, 2, 3).tap("Roll for 6: Stealth").text
    assert "3 to spend" in phone.tap("Learn a Trait").type("Search", "camou").tap("Camouflage").text


def test_a_trait_is_renamed_and_a_deleted_character_comes_back(phone):
    phone.tap("Quill", "Edit Traits", "Status: Poor").type("Name", "Fallen Noble").tap("Save")
    assert "Fallen Noble" in phone.text
    assert "Civilised Thief" not in phone.tap("More…", "Delete").text
    assert "Civilised Thief" in phone.tap("Undo").text


def test_fate_on_the_skill_tray_is_in_the_link_and_leaves_with_the_dice():
    phone = Phone("#/revolution/skill?skill=55").faces(74, 99).tap("Roll", "2 Fate: Advantage")
    assert resolve(phone.address).verdict == "Advantage · 2 Fate"
    assert resolve(phone.tap("Roll").address).verdict == "Failure"


def test_fate_on_the_opposed_tray_can_be_taken_from_a_character(phone):
    phone.tap("Quill", "Activate Never be caged again").open("#/revolution/opposed?a_skill=60&d_skill=50")
    phone.faces(64, 22).tap("Roll", "1 Fate: Attacker: Win with Advantage", "Take it from…", "Quill")
    assert resolve(phone.address).verdict == "Attacker wins with Advantage · 1 Fate"
    assert character(phone, "Quill").fate == 6


def test_a_table_setting_reaches_the_tray_and_travels_in_its_link():
    phone = Phone("#/revolution/skill").tap("Roll").open("#/revolution/settings").tap("Use Fumbles")
    phone.tap("Roll").faces(100).tap("Roll")
    assert Phone(phone.address).app.screen.throw.roll.verdict == "Fumble"


def test_a_shared_character_arrives_with_a_sheet_to_look_at(phone):
    phone.tap("Quill", "More…", "Share", "Copy")
    assert "Lockpicking" in Phone("#" + phone.desk.sent[-1].partition("#")[2]).text


def test_another_group_of_settings_is_saved():
    phone = Phone("#/revolution/settings").tap("Use Quick Exit")
    assert "Quick Exit: Off" in phone.restarted("#/revolution/settings").text


@pytest.mark.parametrize("taps", [(), ("Quill",), ("Toll guard",), ("Quill", "More…", "Improve")])
def test_no_run_of_taps_breaks_the_party(phone, taps):
    assert phone.tap(*taps).wander(Random(len(taps)), taps=80).text
