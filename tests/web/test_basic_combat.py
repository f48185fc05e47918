"""The Basic Combat board, by tapping."""

import random

import pytest

from pyrules.campaign.moves import Discard
from pyrules.dice import Random as Dice
from pyrules.revolution.basic_combat.actions import Action, Intent
from pyrules.revolution.basic_combat.turns import Declare
from pyrules_web.boards.playing import Playing
from pyrules_web.desk import Desk
from tests.phone import Phone
from tests.web.narrator import main_button

SETUP = "#/revolution/basic-combat"
CONFLICT = "#/revolution/conflict?a_name=Ilse&a_skill=50&a_pool=12&d_name=Thug&d_skill=50&d_pool=10"


# A row's name also holds its target's, so a fighter is tapped by their name and the start of their plan.
SAEL, ORC, QUILL = "Sael Attack", "Orc Attack", "Quill Attack"


def example(gap="In melee"):
    return Phone("#/boards").open(f"{SETUP}?example=1").tap(gap, "Start")


def party_against(creature, count=1):
    phone = Phone("#/revolution/cast").tap("Load an example party").open(SETUP).tap("In melee", "Start")
    phone.tap("Add the other side").type("Search", creature).tap(creature).type("How many", count)
    return phone.tap("Add")


def test_an_attack_and_its_damage_take_one_tap():
    phone = example().tap("Begin round 1")
    assert "Sael acts now" in phone.text
    assert "Goblin 1 loses 5 · 12 → 7" in phone.faces(45, 12, 5).tap("Attack").text
    assert "Sael acts now" in phone.tap("Undo").text


def test_picking_a_weapon_fills_in_the_actions_and_the_strike_rank():
    phone = example("1 Zone apart").tap("Sael Aim", "Short spear", "Orc")
    assert "Move, Attack · Short spear → Orc · Strike Rank 9" in phone.text
    assert "Shoot · Bow → Orc · Strike Rank 14" in phone.tap("Bow", "Aim").text
    assert "Short Range: 1 Penalty" in phone.tap("Declare", "Begin round 1").text


def test_a_table_setting_changes_the_strike_rank():
    phone = Phone("#/revolution/settings").tap("Use Alternate Delay").open(f"{SETUP}?example=1").tap("Start")
    assert "Strike Rank 7" in phone.tap("Sael Move").text


def test_an_illegal_intent_can_be_overridden():
    phone = example().tap(SAEL, "Aim", "Use Item", "Declare")
    assert "Sael has two Actions at most" in phone.app.notice.text
    assert "Aim, Use Item, Attack" in phone.tap("Do it anyway").text


def test_the_defence_and_the_situation_are_picked_before_the_roll():
    phone = example().tap("Begin round 1", "Change Goblin 1's roll", "Add a Penalty")
    assert "Situation: 1 Penalty" in phone.text
    assert "wins 100%" in phone.tap("Change Goblin 1's roll", "No defence").text
    assert "Orc · defends" in phone.tap("Another target…", "Orc").text


def test_support_offers_the_fighters_traits_and_goes_on_their_attack():
    phone = (
        example().tap(SAEL, "Support", "Declare", "Sael Support", "Numbers…").type("Resolution Points", 30).tap("Save")
    )
    assert "Short spear 87%" in phone.tap("Begin round 1", "Support", "Dodge").text
    assert "spear 57%" in phone.tap("Bonus: Dodge").text


def test_a_character_borrows_a_stock_weapon():
    phone = party_against("Orc").tap(QUILL, "Weapons…", "Add a stock weapon").type("Search", "rapier")
    assert "Attack · Rapier → Orc" in phone.tap("Rapier", QUILL, "Rapier").text


def test_a_typed_power_is_resisted_by_the_characteristic_that_it_overcomes():
    phone = example().tap(SAEL, "Weapons…", "Type a weapon or a power").type("Name", "Curse")
    phone.tap("Overcome", "Save", SAEL, "Curse", "Declare", "Begin round 1")
    assert "Goblin 1 · defends Concentration" in phone.text


def test_a_fight_ends_with_consequences_that_outlive_it():
    phone = party_against("Orc").tap(QUILL, "Numbers…").type("Resolution Points", 2).tap("Save")
    phone.tap("More…", "End the fight", "The party wins", "Consequence for Quill").type("Consequence", "Gashed")
    assert "Gashed (−)" in phone.tap("Save").open("#/revolution/cast").text


def test_a_conflict_freezes_for_a_fight_and_resumes():
    phone = Phone(CONFLICT).tap("Start", "More…", "Start a fight", "Basic Combat", "In melee", "Start")
    phone.tap("Thug Attack", "Numbers…", "Has fled or surrendered", "Save", "Resume").faces(3, 4).tap("Ilse wins")
    assert "Thug loses 7 · 10 → 3" in phone.text


def test_a_conflict_also_freezes_for_advanced_combat():
    phone = Phone(CONFLICT).tap("Start")
    conflict = phone.address
    phone.tap("More…", "Start a fight", "Advanced Combat", "Start")
    assert "Frozen for Fight" in phone.open(conflict).text


def test_a_conflict_turns_into_a_fight_with_its_points():
    phone = Phone(CONFLICT).tap("Start").faces(45, 12, 4).tap("Roll for Effect")
    phone.tap("More…", "Start a fight", "Turn it into a Basic Combat", "Start")
    assert "RP 6/10" in phone.text
    assert "RP 12/12" in phone.text


def test_the_player_view_hides_a_lurker_and_the_oppositions_weapons():
    phone = example().tap(
        "Orc", "Numbers…", "Hidden from the players", "Save", "Begin round 1", "Share…", "Player view"
    )
    assert "Goblin 1" in phone.text
    assert not {"Orc", "Spear", "%"} & set(phone.text.split())


def test_a_fight_goes_on_after_a_character_is_deleted():
    phone = party_against("Orc")
    board = phone.app.screen
    board.play(Discard(tuple(board.board.refers_to()), "the party"))
    assert "Orc loses" in phone.tap("Begin round 1").faces(1, 99, 6).tap("Attack").text


def test_a_link_to_a_missing_conflict_says_so():
    assert "not on this device" in Phone(f"{SETUP}?conflict=gone").text


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_breaks_the_board(seed):
    phone = party_against("Goblin", 3) if seed % 2 else example()
    assert phone.tap("Begin round 1").wander(random.Random(seed), 120).text


def test_the_next_attack_warns_that_its_target_is_immune():
    phone = Phone("#/revolution/basic-combat?example=1").tap("In melee", "Start")
    fight = phone.app.screen.board
    phone.app.keep(fight.but(fighters=[each.but(immune="mundane weapons") for each in fight.fighters]))
    assert "is immune" in phone.tap("Begin round 1").text
    assert "is immune to" in phone.faces(98, 97).tap("Attack").text


def test_an_attack_that_cannot_reach_says_why_and_the_main_button_passes():
    phone = example("1 Zone apart").tap("Sael Aim", "Short spear", "Orc", "Move", "Declare", "Begin round 1")
    while "Sael acts now" not in phone.text:
        phone.tap("Pass")
    assert "Sael must first Move to reach Orc." in phone.text
    assert main_button(phone).name == "Pass"
    assert "Sael attacks Orc" in phone.faces(45, 12, 5).tap("Try anyway", "Do it anyway").text


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_declared_the_main_button_is_never_refused(seed):
    chance = random.Random(seed)
    phone = Phone("#/boards", Desk(Dice(chance.randrange))).open(f"{SETUP}?example=1").tap("1 Zone apart", "Start")
    for _ in range(120):
        fight, main = phone.app.screen.board, main_button(phone)
        if fight.ending:
            break
        if main.name.startswith("Begin round"):
            for who in (each for each in fight.fighters if each.standing):
                weapon = chance.randrange(len(who.weapons))
                intent = Intent(actions=(chance.choice(list(Action)),), weapon=weapon, words="A shout")
                Playing(phone.app, Declare(fight.id, who.key, intent)).run()
            phone.app.notice = None
        phone.press(main)
        while phone.app.sheets:
            phone.press(main_button(phone)) if main_button(phone) else phone.tap("Close", "Pass")
        assert not phone.app.notice or phone.app.notice.offer == "Undo", f"{main.name}: {phone.app.notice.text}"


def test_the_odds_of_fighting_on_wait_for_a_tap_and_are_kept_from_the_players():
    phone = example().tap("Begin round 1").faces(45, 12, 6).tap("Attack")
    assert "Sael wins" not in phone.text
    assert "Sael on 14 against Goblin 1 on 6" in phone.tap("Odds of fighting on").text
    assert "Sael wins" in phone.text
    assert "so it is not the whole fight" in phone.text
    phone.app.on_close()
    assert "fighting on" not in phone.tap("Share…", "Player view").text
