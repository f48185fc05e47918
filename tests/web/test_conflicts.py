from random import Random

import pytest

from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.consequences import Consequence
from pyrules_web.revolution.conflict.starting import start_conflict
from tests.phone import Phone

NEW = "#/revolution/conflict"
FORD = f"{NEW}?goal=Ford&a_name=Ilse&a_skill=50&a_pool=12&d_name=River&d_skill=50&d_pool=10"
WEARY = Consequence(id="weary", text="Weary", positive=False)


def ford(*records):
    phone = Phone(FORD)
    phone.app.keep(*records)
    return phone.tap("Start")


def with_party():
    return Phone("#/revolution/cast").tap("Load an example party")


def test_a_fresh_conflict_is_two_taps_and_an_exchange_is_one():
    phone = Phone("#/boards").tap("Conflict ›", "Start").faces(45, 12, 3, 12, 45, 2)
    phone.tap("Roll for Effect", "Roll for Effect")
    assert "Round 1 · Opposition loses 3 · 10 → 7" in phone.text
    assert "Round 2 · Player loses 2 · 12 → 10" in phone.restarted(phone.address).text


def test_a_link_with_numbers_is_taken_as_typed_even_with_a_party():
    phone = with_party().open(f"{NEW}?a_skill=59&a_traits=1&a_pool=12&d_skill=44&d_traits=1&d_pool=14")
    assert "67% the player wins" in phone.text
    assert "Player starts with 12 points" in phone.tap("Start").text


def test_a_bonus_is_kept_in_defence_and_goes_on_the_next_roll_for_effect():
    phone = ford().tap("Support").type("Trait, item or deed", "Rope").tap("Ilse supports")
    assert "50% against 50% · River wins" in phone.text
    assert "50% against 80%" in phone.tap("Bonus: Rope").text
    assert "80% against 50% · Ilse wins" in phone.tap("Bonus: Rope").faces(45, 12, 1).tap("Roll for Effect").text


def test_an_illegal_move_names_its_rule_and_can_be_overridden():
    phone = ford().tap("Support").type("Trait", "Rope").tap("Ilse supports", "Ilse rolls", "Roll for Effect")
    assert "River must Roll for Effect. See the rule" in phone.text
    assert "Round 2 · River loses 2" in phone.faces(45, 12, 2).tap("Do it anyway").text


def test_the_party_declares_support_one_tap_each_and_the_roller_can_change():
    phone = with_party().open(NEW).tap("Start", "Support", "Bargain", "Brawn", "Dodge")
    assert not phone.app.sheets
    assert "Used up Bargain Brawn Dodge" in phone.text
    phone.faces(45, 12, 1).tap("Roll for Effect", "Mother Oda", "Change Mother Oda")
    phone.type("Skill", "communication").tap("Persuade", "Save").faces(45, 12, 1).tap("Roll for Effect")
    assert "Mother Oda rolls Communication [Persuade]" in phone.text
    assert "Round 2 · Opposition loses 1" in phone.text


def test_a_consequence_is_offered_in_the_next_conflict():
    phone = ford().faces(12, 45, 2, 40, 90, 6, 6).tap("Roll for Effect", "Roll for Effect", "Consequence for Ilse")
    phone.type("Consequence", "Soaked").tap("Save", "Note the Effect").type("In a few words", "Across").tap("Save")
    assert "Effect: Across" in phone.text
    phone.tap("New Conflict", "Start", "Soaked −")
    assert "50% against 80%" in phone.text
    assert "Soaked −" not in phone.tap("Roll for Effect").text


def test_a_secondary_conflict_freezes_its_parent_and_hands_back_its_result():
    phone = ford().tap("More…", "Secondary Conflict").type("Goal", "Bout").tap("Start")
    assert "Secondary to Ford" in phone.text
    phone.faces(40, 90, 3, 3, 4).tap("Roll for Effect", "Take it", "Resume Ford")
    phone.tap("Ilse wins by a Quick Exit")
    assert "River loses 4 · 10 → 6" in phone.text


def test_a_conflict_is_frozen_for_a_fight_and_resumed():
    phone = ford().tap("More…", "Start a fight", "Without a board")
    assert "Frozen for the fight" in phone.text
    assert "Ilse loses 5" in phone.faces(2, 3).tap("Resume", "River wins Ilse loses 2d6").text


def test_a_lost_ambush_leads_to_a_fight_with_surprise():
    phone = Phone(FORD).tap("More…", "The opposition wants one").type("Hidden goal", "Ambush").tap("Start")
    assert "Hidden goal: Ambush" in phone.text
    phone.faces(90, 40, 6, 6).tap("Roll for Effect", "To combat…", "Without a board")
    assert "Ilse is surprised: a Penalty" in phone.text


def test_a_failed_roll_from_the_tray_becomes_the_first_round():
    phone = Phone("#/revolution/skill?skill=40").faces(94, 18, 3).tap("Roll")
    phone.open(NEW).tap("Continue from the failed 94", "Start")
    assert "Player, 40%" in phone.text
    assert "Round 1 · Player loses 3 · 12 → 9" in phone.text


def test_a_failed_roll_from_a_sheet_is_continued_by_its_character():
    phone = with_party().tap("Tobren Vash", "Stealth").faces(99, 18, 3).tap("Roll")
    phone.open(NEW).tap("Continue from the failed 99", "Start")
    assert "Opposition wins · Tobren Vash loses 3" in phone.text


def test_pools_are_edited_rolled_down_moved_and_opened_by_hand():
    phone = ford().tap("River 10 / 10").type("Points left", 8).tap("Save")
    phone.faces(2).tap("Ilse 12 / 12", "Lose 1d6", "More…", "Move points", "Save")
    phone.tap("More…", "Add an opposition").type("Name", "Fever").tap("Save")
    phone.tap("More…", "Open a pool", "CON").type("Points", 7).type("Takes losses from", "opposition-2").tap("Save")
    assert "Ilse 9 / 12 Ilse · CON 7 / 7 River 9 / 10 Fever 10 / 10" in phone.text


def test_the_narrators_note_on_an_ending_is_shown_when_it_comes():
    phone = ford().tap("More…", "Goal and notes", "More…").type("If the players lose", "Swept away").tap("Save")
    phone.tap("More…", "Ilse withdraws", "No: a full withdrawal")
    assert "Narrator's note: Swept away" in phone.text


def test_a_conflict_is_staged_to_be_rid_of_a_consequence():
    phone = ford(WEARY).open(NEW).tap("Be rid of a Consequence…", "Weary −", "Start")
    assert "Erased: 1 sign of Weary −" in phone.faces(40, 90, 5, 5).tap("Roll for Effect").text


def test_a_prepared_conflict_asks_only_who_takes_part():
    phone = with_party()
    terms = Terms(goal="Temple", basis=["willpower"])
    start_conflict(phone.app, Plan(terms=terms, opposition=[Entrant(name="Spectre", pool=15)], separate=["player"]))
    phone.tap("Quill", "Start")
    assert [pool.name for pool in phone.app.screen.board.pools if pool.camp == "opposition"] == ["Spectre"]
    assert {pool.name for pool in phone.app.screen.board.pools} == {
        "Ilse Marrow",
        "Tobren Vash",
        "Mother Oda",
        "Spectre",
    }


def test_the_player_view_shows_no_hidden_pool_or_goal():
    phone = Phone(FORD).type("Opposition Resolution Points", 77).tap("Hide the opposition's pool", "More…")
    phone.type("Hidden goal", "Ambush").tap("Start", "Share…", "Player view")
    assert "Ilse 12 / 12 River ?" in phone.text
    assert "77" not in phone.text
    assert "Ambush" not in phone.text


def test_a_board_plays_on_when_its_characters_are_deleted():
    phone = with_party().open(NEW).tap("Start")
    phone.app.store(phone.app.campaign.updated(dict.fromkeys(phone.app.campaign.ids(Character.kind))))
    phone.tap("Change Quill", "Save", "Support", "Close").faces(25, 12, 2).tap("Roll for Effect")
    assert "Quill wins" in phone.text


def test_a_characteristic_roll_is_five_times_the_score_once_the_option_is_on():
    phone = Phone("#/revolution/characteristic").type("Characteristic", 13).tap("Switch it on").faces(66).tap("Roll")
    assert "66 against 65%" in phone.text


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_crashes_a_group_conflict(seed):
    phone = with_party()
    phone.app.keep(WEARY, ConflictOptions(**dict.fromkeys(set(ConflictOptions.model_fields) - {"id"}, True)))
    phone.open(NEW).tap(*["A pool each"] * (seed % 2), "Start", "More…", "Add an opposition", "Save")
    assert phone.wander(Random(seed), taps=80).restarted(phone.address).text
