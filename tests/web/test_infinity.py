from random import Random

import pytest

from pyrules.infinity.cast.character import Character
from pyrules.links import resolve
from tests.phone import Phone


def cast():
    return Phone("#/infinity/cast").tap("Load an example")


def scene():
    return Phone("#/infinity/scene?example=1").tap("Start", "GM screen")


def test_momentum_is_banked_once_and_buys_a_d20_for_one_roll():
    phone = Phone("#/infinity/test?tn=10").faces(5, 5).tap("Roll", "Bank 1")
    assert "Momentum 1" in phone.text
    assert "Bank 1" not in [each.name for each in phone.targets]
    phone.tap("1 Momentum", "1 Heat", "Roll")
    assert len(resolve(phone.address).outcome.dice) == 4
    assert "Momentum 0 Heat 1" in phone.text
    assert len(resolve(phone.tap("Roll").address).outcome.dice) == 2


def test_a_d20_that_cannot_be_paid_for_is_not_added():
    phone = Phone("#/infinity/test?tn=10").tap("1 Momentum")
    assert ("there is 0" in phone.text, phone.value("d20s")) == (True, "2")


def test_a_modifier_chip_and_a_helper_judge_the_same_dice_again_and_travel_in_the_link():
    phone = Phone("#/infinity/test?tn=10").faces(5, 15, 7).tap("Roll", "Modifiers…", "Moonlight +1", "Done")
    assert "Failure" in phone.text
    phone.tap("Assist", "Add the helper")
    assert resolve(phone.address).verdict == "Success"


def test_a_weapon_on_a_sheet_rolls_with_its_reload_and_then_its_damage():
    phone = cast().tap("Yara", "Carbine", "1 Reload").faces(5, 15, 15).tap("Roll", "Roll damage")
    damage = resolve(phone.address).request
    assert (damage.cd, damage.vicious) == (4 + 2 + 1, 1)
    assert "Reloads 2" in phone.tap("Cast").text


def test_an_impossible_value_is_refused_at_its_field_and_the_rest_is_kept():
    phone = cast().tap("Add…", "Elite").type("Name", "Vey").type("Brawn", "99").tap("Save")
    assert ("from 0 to 20" in phone.text, phone.value("Name")) == (True, "Vey")
    phone.type("Brawn", "11").tap("Save", "‹ Cast", "Clone Vey")
    assert "Vey 2 Elite Vigour 11" in phone.text


def test_an_import_is_previewed_with_its_bad_rows_and_exports_again():
    phone = Phone("#/infinity/cast")
    phone.desk.file = ("npcs.csv", b"Name,Copies,AGI\nGuard,2,9\nBoss,1,x\n")
    assert "Row 3 (Boss)" in phone.tap("Import CSV").text
    assert phone.app.campaign.all(Character) == []
    phone.tap("Import 2 NPCs", "Export CSV")
    assert b'"Guard 2"' in phone.desk.downloads["infinity-npcs.csv"]


def test_a_whole_attack_takes_five_taps_and_is_undone_in_one():
    phone = scene().tap("Next: Yara").faces(5, 5, 2, 2, 2, 1, 3, 3, 10)
    phone.tap("Attack…", "Marshal Teague", "Roll", "Wound Effect: Bleeding", "Apply")
    assert "1 Wound Bleeding" in phone.text
    assert "1 Wound" not in phone.tap("Undo").text


def test_the_harm_rule_is_asked_once():
    phone = scene().open("#/infinity/scene").tap("Start")
    assert "Round 1" in phone.text


def test_the_board_outlives_a_deleted_character():
    phone = scene().tap("Next: Yara", "Cast", "Yara", "Delete", "Board")
    assert "Deleted character" in phone.text
    assert "Brannock acts now" in phone.tap("Next: Brannock").text


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_crashes_the_board_or_a_sheet(seed):
    assert scene().tap("Next: Yara").wander(Random(seed), 80).restarted("#/board").text
    assert cast().tap("Marshal").wander(Random(seed), 15).text


def test_the_player_view_shows_the_pools_and_the_party_but_no_npcs_stress():
    text = scene().tap("Share…", "Player view").text
    assert "Heat 6" in text
    assert "Yara Vigour 8/8" in text
    assert "Nemesis Vigour" not in text


def test_each_side_of_a_face_to_face_test_buys_its_own_d20s_from_its_own_pool():
    phone = Phone("#/infinity/face-to-face?a_tn=10&d_tn=10")
    for chip in [each for each in phone.targets if each.name == "1 Heat"]:
        phone.press(chip)
    assert (phone.value("Attacker d20s"), phone.value("Defender d20s"), "Heat 0" in phone.text) == ("3", "3", True)
    assert "Heat 2" in phone.faces(15, 15, 15, 5, 5, 15).tap("Roll", "Bank 2 Heat").text
    assert len(resolve(phone.tap("Roll").address).outcome.dice) == 4


def test_an_option_shows_the_chance_that_picking_it_gives():
    phone = scene().tap("Next: Yara", "Attack…")
    for option in ("Marshal Teague", "Defend: Acrobatics", "1 Reload", "1 Infinity Point", "Pistol", "Lookout"):
        promised = next(each.name for each in phone.targets if each.name.startswith(option)).split()[-1]
        assert f" {promised} to cause Harm" in phone.tap(option).text


def test_an_attack_that_the_rules_forbid_says_so_before_the_roll():
    phone = scene().tap("Next: Yara", "Next: Brannock", "Attack…", "Hull cutter too far")
    assert "Brannock must first move to Cargo floor" in phone.text


def test_a_link_to_a_whole_attack_shows_its_odds_and_rolls_through_to_its_damage():
    phone = Phone("#/infinity/attack?a_tn=10&d_tn=1&h_base=5")
    assert "75% to cause Harm" in phone.text
    assert resolve(phone.faces(5, 5, 15, 15).tap("Roll", "Roll damage").address).outcome.harms == 1
    assert Phone("#/infinity/attack").wander(Random(1), 30).text


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_taps_crashes_an_attack(seed):
    assert scene().tap("Next: Yara", "Attack…", "Defend", "More…").wander(Random(seed), 40).text
