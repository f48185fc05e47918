from random import Random

import pytest

from pyrules.links import Link
from pyrules.revolution.characters.character import Character
from tests.phone import Phone
from tests.revolution.combat.test_fine_print import nearly_empty, untrained_with

EXAMPLE = "#/revolution/combat?example=1"


def example():
    return Phone(EXAMPLE).tap("Load the example")


def main_button(phone):
    return [each for each in phone.targets if "primary" in each.attributes.get("class", "")][-1]


def crocodiles():
    phone = Phone("#/revolution/cast").tap("Load an example party").open("#/revolution/combat").tap("Start")
    phone.type("Search", "crocodile").tap("Crocodile").type("How many", 3).tap("Add")
    return phone.tap("Add…", "The whole party")


def test_three_crocodiles_are_found_added_and_fight_to_the_end():
    phone = crocodiles()
    assert "18 Crocodile ×3 ▸ Close Combat · Tail" in phone.text
    assert "Crocodile 1 acts now Tail 57% · 1d4+3d2 · 8 SR" in phone.tap("Begin round 1").text
    for _ in range(1500):
        if "To the Cast" in phone.text:
            break
        phone.press(main_button(phone))
        assert not (phone.app.notice and phone.app.notice.rule), phone.app.notice.text
    assert "Wound" in phone.tap("To the Cast").text


def test_the_longest_usual_exchange_takes_five_taps_and_one_undo():
    phone = example().tap("Begin round 1")
    before = phone.text.partition("My dice")[0].partition("Redo")[2]
    phone.faces(51, 99, 1, 1, 99).tap("Attack…", "Roll", "Impale", "Maximum Damage", "Apply")
    assert "Orc chief Out of the fight Major Wound +1 Impaled: arrow LP −1" in phone.text
    assert before in phone.tap("Undo").text


def test_opening_moves_are_set_for_a_group_and_stand_next_round():
    phone = example().tap("Goblins ×4", "Ranged Combat · Bow", "Begin round 1", "This fight…", "End the round now")
    assert "Goblins ×4 ▸ Ranged Combat · Bow" in phone.text


def test_an_illegal_attack_names_its_rule_and_can_be_made_anyway():
    phone = example().tap("Begin round 1", "Quill", "Act now", "Attack or Charge", "Roll")
    assert "Ilse Marrow acts before Quill. See the rule" in phone.text
    assert "Quill attacks" in phone.faces(99, 99).tap("Do it anyway", "Apply").text


def test_modifier_chips_change_the_score_and_darkness_is_remembered():
    phone = example().tap("Begin round 1", "Attack…", "Modifiers and more…", "Partial darkness", "Short")
    assert "14% · 1d6+1d2 · 20 SR · Partial darkness −1 · Short range −1" in phone.text
    assert "Partial darkness −1" in phone.faces(99, 99).tap("Roll", "Apply", "Attack…").text


def attacking_in(arena):
    phone = Phone()
    phone.app.campaign = arena.campaign
    return phone.open("#/board?id=board").tap("Attack…")


def test_the_attack_sheet_names_a_short_burst_and_a_shield_that_is_in_the_way():
    assert "Rounds: only 2 left" in attacking_in(nearly_empty()).tap("Burst of 10").text
    assert "50% · 1d6 · 6 SR · Untrained shield −1" in attacking_in(untrained_with("heater-shield")).text


def test_numbers_are_edited_by_hand():
    phone = example().tap("Begin round 1", "Quill", "Strike Rank 16").type("Strike Rank", 50).tap("Save")
    phone.tap("Life Points 22 of 22").type("Life Points", -4).tap("Save", "Close")
    assert "50 Quill acts now Dagger 55% · 1d3 · 3 SR LP −4" in phone.text


def test_poison_shows_on_the_row_and_follows_the_character_to_their_sheet():
    phone = example().tap("Begin round 1", "Tobren Vash", "Poison…").faces(15, 99, 2).tap("Curare", "Apply", "Close")
    assert "Curare 20 against 13 rolls each round" in phone.text
    phone.open("#/revolution/cast").tap("Tobren Vash", "Wounds and healing", "Poison…", "Antidote for Curare")
    assert "Curare" not in phone.type("Points", 20).tap("Save").text


def test_wounds_are_treated_and_carried_out_from_the_sheet():
    phone = Phone("#/revolution/cast").tap("Load an example party", "Quill", "Wounds and healing", "Damage…")
    phone.type("Damage", 9).faces(1).tap("Deal it", "Apply")
    assert "Life Points −3 of 22 Major Wound +3" in phone.text
    phone.faces(15).tap("First Aid…", "Mother Oda", "Apply", "Fast Healing")
    assert "Life Points 8 of 22 Major Wound +2" in phone.text
    assert "Major Wound (−)" in phone.tap("Into Consequences", "Apply", "Close").text


def test_localised_damage_is_a_table_setting():
    phone = Phone("#/revolution/settings").tap("Use Localised damage and armour").open(EXAMPLE).tap("Load the example")
    phone.faces(11, 99, 6, 3, 1).tap("Begin round 1", "Attack…", "Roll", "No effect", "Apply")
    assert "Wound · head" in phone.text


@pytest.mark.parametrize("taps", [(), ("Begin round 1",), ("Begin round 1", "Pass", "Pass")])
def test_players_see_the_order_but_no_figures_of_the_foe(taps):
    phone = example().tap(*taps)
    text = phone.open(str(Link("players", {"id": phone.app.screen.id}))).text
    assert ("Orc chief" in text, "LP 27" in text, "LP 20" in text, "54%" in text) == (True, True, False, False)


def test_the_board_plays_on_when_a_character_is_deleted():
    phone = example().tap("Begin round 1")
    board = phone.address
    phone.open("#/revolution/cast").tap("Ilse Marrow", "More…", "Delete").open(board)
    assert "Ilse Marrow attacks" in phone.faces(99, 99).tap("Attack…", "Roll", "Apply").text


def test_the_attack_tray_reads_the_attack_resolution_table():
    assert (
        "Stopped · Defender gains 2 Advantage Tactical effects"
        in Phone("#/revolution/attack").faces(90, 41).tap("Roll").text
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_crashes_the_board(seed):
    phone = (example() if seed % 2 else crocodiles()).tap("Begin round 1").wander(Random(seed), taps=150)
    assert phone.restarted(phone.address).text


def with_fate():
    phone = example()
    phone.app.keep(*(each.but(fate=3) for each in phone.app.campaign.all(Character)))
    return phone.tap("Begin round 1")


def test_fate_on_offer_adds_no_tap_to_a_miss():
    phone = with_fate().faces(75, 99).tap("Attack…", "Roll")
    assert "Ilse Marrow: spend Fate…" in phone.text
    assert "Change the last choice" not in phone.text
    assert "Tobren Vash acts now" in phone.tap("Apply").text


def test_fate_is_spent_from_the_step_that_follows_the_roll():
    phone = with_fate().faces(75, 99, 1, 1).tap("Attack…", "Roll", "spend Fate…", "Hit, gain")
    assert "Ilse Marrow spends 1 Fate" in phone.text
    assert "Hit · Ilse Marrow gains 2 Advantage effects" in phone.tap("No effect", "Apply").text
    assert not phone.app.sheets


def test_an_offer_of_fate_lapses_once_an_effect_is_chosen():
    phone = with_fate().faces(55, 12).tap("Attack…", "Dodge", "Roll")
    before = phone.text
    assert "spend Fate…" in before
    assert phone.tap("spend Fate…", "Keep the roll").text == before
    assert "spend Fate…" not in phone.tap("No effect").text
    assert phone.tap("Change the last choice").text == before


def test_the_attack_sheet_gives_the_chance_of_a_major_wound_and_its_chart():
    phone = example().tap("Begin round 1", "Attack…", "Major or worse")
    assert all(words in phone.text for words in ("Attacker: a Bonus", "Damage after armour", "No Fate is spent"))


def test_the_odds_of_a_whole_attack_open_from_a_link():
    phone = Phone("#/revolution/whole-attack?a_skill=50&d_skill=0&d_unable=1&h_weapon=8&h_toughness=6")
    assert "50% Major or worse" in phone.text
    assert "70% Major or worse" in phone.type("Attacker Skill", 70).text
    phone.wander(Random(1), 30)


def test_the_wounded_come_first_once_the_fight_is_over():
    phone = example().tap("Begin round 1", "Mother Oda", "Damage…").type("Damage", 1).tap("Deal it", "Apply", "Close")
    assert "then rest. Mother Oda" in phone.tap("This fight…", "End the fight").text


@pytest.mark.parametrize(("creature", "power"), [("medusa", "Gaze"), ("dragon", "Breathe Flame")])
def test_a_creature_is_offered_its_power_once(creature, power):
    phone = example().open(f"#/revolution/creature?id={creature}").tap("Add to a fight", "Ambush", "Add")
    assert phone.tap("Begin round 1", creature.title(), "Act now").text.count(power) == 1


def test_a_name_on_a_row_stays_text():
    phone = (
        example()
        .tap("Add…")
        .type("Search", "crocodile")
        .tap("Crocodile", "More…")
        .type("Name", '<i>"x"</i>')
        .tap("Add")
    )
    assert '<i>"x"</i>' in phone.tap("Begin round 1").text.partition("My dice")[0]
    assert not any(each.tag == "i" for each in phone.page.elements)
