import random
import subprocess
import sys

import pytest

from pyrules.revolution.basic_combat.actions import Intent
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment
from pyrules.revolution.basic_combat.turns import Declare
from pyrules.revolution.combat import roster
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.conflict.start import Start as StartConflict
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.powers.catalogue import names
from pyrules.revolution.powers.models import Ability, Blessing, Cult, Device, Domain, Enchantment, Power
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.powers.catalogue import TABS, rows_of
from tests.phone import Phone
from tests.revolution.powers.circle import MAGICIAN, person


def sheet_of(name="Merlin", line=MAGICIAN):
    phone = Phone()
    phone.app.keep(person(name, line), person("Arthur"))
    return phone.open(f"#/revolution/character?id={name}")


def adding(phone, *searches):
    phone.tap("Add powers")
    for words in searches:
        phone.type("Search", words).tap(words)
    phone.app.sheets.clear()
    return phone


def test_the_catalogue_holds_everything_in_the_book():
    shown = {row.id for tab in TABS for row in rows_of(tab)}
    assert shown == {
        each for kind in (Power, Enchantment, Blessing, Ability, Device, Cult, Domain) for each in names(kind)
    }


def test_steppers_show_value_cost_time_and_the_limit_that_is_broken():
    phone = (
        adding(sheet_of(), "Protection")
        .tap("Protection Spell", "Arthur")
        .type("Might", 6)
        .tap("Range: more", "Range: more")
    )
    assert "Value 9 Manipulation 7 / 8 Channelling 2 / 9 AP +6 · 80 m" in phone.text
    assert "2 Actions, 2 Life Points" in phone.text
    assert "9 Manipulation points are over the Channelling limit of 8" in phone.type("Might", 8).text


def test_haste_shows_on_its_targets_sheet_and_in_the_cast_until_time_moves_on():
    phone = adding(sheet_of(), "Haste").tap("Haste Spell", "Arthur").type("Might", 3).tap("Cast")
    assert "Move 8" in phone.open("#/revolution/character?id=Arthur").text
    assert "Haste 3" in phone.open("#/revolution/cast").text
    assert "That ends Haste 3 (Arthur)" in phone.tap("Downtime").text


def test_a_priest_prays_and_ticks_off_a_blessing():
    phone = sheet_of("Alfonso", "WIL 17").tap("Add powers", "Cults", "Perkunas").type("Allegiance", 60).tap("Save")
    phone.type("Search", "shield").tap("Shield of [Deity] Blessings · Allegiance 31").app.sheets.clear()
    assert "Allegiance 60 · Acolyte · Blessings 1 of 9" in phone.text
    assert "Might 4 · Spent" in phone.tap("Shield of Perkunas", "Cast").text


def test_a_device_is_built_on_the_conflict_board():
    phone = sheet_of("Rathas", "Knowledge [Science]")
    adding(phone, "Goggles").tap("Goggles Device Trait", "Might: more", "Build")
    assert "Goggles 8 / 8" in phone.text
    phone.tap("More…", "End the Conflict", "Rathas wins", "Take the result")
    assert "Rathas has Goggles" in phone.text
    assert "Goggles Device · Might 2 · Value 8" in phone.open("#/revolution/character?id=Rathas").text


@pytest.mark.slow
@pytest.mark.parametrize("tab", TABS)
def test_everything_on_a_tab_can_be_added_and_used(tab):
    phone = sheet_of().tap("Add powers", "Blessings", "New faith").type("Name", "Sun").type("Allegiance", 99)
    catalogue, app = phone.type("Holiness", 99).tap("Save").app.sheets[0], phone.app
    for row in rows_of(tab):
        catalogue.on_add(tab, row.id)
        for _ in range(2):
            if len(app.sheets) > 1:
                if [each for each in phone.fields if each.name == "Which one?"]:
                    phone.type("Which one?", "Fire")
                phone.press(phone.targets[-1])
        app.handle("accept")
        del app.sheets[1:]
    app.sheets.clear()
    assets = app.campaign.saved["Merlin/powers"].body.count('"key"')
    assert assets > len(rows_of(tab))
    start = app.campaign
    for key in range(1, assets + 1):
        app.handle("powers", "use", key)
        for action in (("target", "Arthur"), ("submit",), ("accept",), ("answer", "dodge")):
            assert phone.text
            app.handle(*action)
        app.campaign = start
        phone.open("#/revolution/character?id=Merlin")


@pytest.mark.parametrize("seed", range(3))
def test_wandering_through_a_casting(seed):
    phone, dice = adding(sheet_of(), "Protection", "Hinder"), random.Random(seed)
    for name in ("Protection Spell", "Hinder Spell", "Add a focus", "Add powers", "Manage Hinder"):
        phone.open("#/revolution/character?id=Merlin").tap(name).wander(dice, 12)


def in_a_fight(*powers):
    phone = adding(sheet_of(line=f"INT 30, {MAGICIAN}"), *powers)
    sides = Recruit(source="Merlin", camp="player"), Recruit(source=stock("orc"))
    for move in (roster.Start("fight", "Ambush"), roster.Join("fight", sides)):
        Playing(phone.app, move).run()
    return phone.open("#/board?id=fight").tap("Merlin", "Power Use", "Begin round 1")


def test_a_spell_of_two_actions_is_cast_from_the_advanced_combat_board():
    phone = in_a_fight("Protection").tap("Use a power…", "Protection", "Might: more", "Range: more", "Cast")
    phone.faces(12).tap("Keep casting Protection 2")
    assert "✦ Protection +2" in phone.text
    assert "✦ Protection" not in phone.tap("End Merlin: Protection 2").text


def test_a_parallel_conflict_yields_its_power_as_soon_as_it_is_won():
    phone = in_a_fight("Hinder").tap("Use a power…", "Hinder", "Orc", "Might: more").faces(90, 99, 6, 6).tap("Cast")
    assert "✦ Hinder −2" in phone.text
    assert "Hinder" not in phone.tap("Undo").text


def test_a_power_cast_from_the_sheet_shows_on_the_board_with_no_step_of_its_own():
    phone = in_a_fight("Protection").open("#/revolution/character?id=Merlin").faces(12).tap("Protection Spell", "Cast")
    assert "✦ Protection +1" in phone.open("#/board?id=fight").text
    assert "Protection" not in phone.tap("Pass", "Undo", "Undo").text


def test_the_players_see_a_fight_in_which_a_hidden_foe_is_under_a_power():
    phone = in_a_fight("Hinder").tap("Use a power…", "Hinder", "Orc", "Might: more").faces(90, 99, 6, 6).tap("Cast")
    assert "Orc" in phone.tap("Pass").open("#/players?id=fight").text


def test_a_weapon_is_picked_for_a_power_that_lies_on_one():
    phone = in_a_fight("Damage Boosting").tap("Use a power…", "Damage Boosting", "Kick").faces(12).tap("Cast")
    assert "Merlin: Damage Boosting 1 on Kick" in phone.text


def test_a_concentration_power_is_kept_up_from_the_main_button():
    phone = in_a_fight("Telekinesis").tap("Use a power…", "Telekinesis").faces(12).tap("Cast")
    phone.tap("Pass", "Pass", "End round 1", "Begin round 2", "Pass", "Pass", "End round 2", "Begin round 3")
    assert "Dormant until kept up" in phone.text
    assert "Dormant until kept up" not in phone.tap("Keep up Telekinesis").text


def test_a_blessing_is_prayed_for_as_a_conflict():
    phone = sheet_of("Alfonso", "WIL 17").tap("Add powers", "Cults", "Perkunas").type("Allegiance", 60).tap("Save")
    phone.tap("Pray as a Conflict", "Detect Lie", "More…", "End the Conflict", "Alfonso wins", "Take the result")
    assert "Blessings 1 of 9" in phone.tap("Back to the sheet").text


@pytest.mark.slow
def test_a_table_without_magic_imports_none_of_the_powers():
    script = """
import sys
from tests.phone import Phone
Phone("#/revolution/combat?example=1").tap("Load the example", "Begin round 1", "More…")
Phone("#/revolution/basic-combat?example=1").tap("Start", "Begin round 1")
Phone("#/revolution/conflict?a_pool=9&d_pool=9&a_skill=50&d_skill=50").tap("Start", "Roll for Effect")
print([name for name in sys.modules if ".powers." in name and "revolution" in name])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_a_spell_is_cast_from_the_basic_combat_board():
    phone = adding(sheet_of(line=f"INT 30, {MAGICIAN}"), "Protection")
    sides = Recruit(source="Merlin", camp="player"), Recruit(source=stock("orc"))
    power = Declare("fight", "fighter-1", Intent(actions=("power use",)))
    for move in (Start("fight", "Ambush", Deployment(), sides), power):
        Playing(phone.app, move).run()
    phone.open("#/board?id=fight").tap("Begin round 1", "Power Use", "Protection").faces(12).tap("Cast")
    assert "Merlin: Protection 1" in phone.text


def test_a_power_supports_in_a_conflict():
    phone = adding(sheet_of(), "Fly")
    Playing(
        phone.app, StartConflict("ford", Plan(players=(Entrant(character="Arthur"), Entrant(character="Merlin"))))
    ).run()
    assert (
        "Round 1 · Merlin supports with Fly" in phone.open("#/board?id=ford").tap("Powers…", "supports with Fly").text
    )


@pytest.mark.parametrize("seed", range(2))
def test_wandering_through_a_fight_with_powers(seed):
    phone, dice = in_a_fight("Protection", "Palsy", "Heal"), random.Random(seed)
    phone.tap("Use a power…", "Palsy").wander(dice, 60)


def in_a_skirmish(*spells):
    phone = adding(sheet_of(line=f"INT 30, DEX 18, {MAGICIAN}"), *spells)
    sides = Recruit(source="Merlin", camp="player"), Recruit(source=stock("orc"))
    power = Declare("fight", "fighter-1", Intent(actions=("power use",)))
    for move in (Start("fight", "Ambush", Deployment(gap="melee"), sides), power):
        Playing(phone.app, move).run()
    return phone.open("#/board?id=fight").tap("Begin round 1", "Power Use")


def test_a_shimmer_shows_on_the_next_attack_and_can_be_saved():
    phone = in_a_skirmish("Shimmer").tap("Shimmer").type("Might", 3).faces(12).tap("Cast")
    assert "✦ Shimmer: 1 Penalty" in phone.text
    assert "✦ Shimmer: 1 Penalty" not in phone.tap("Shimmer").text


def test_a_hostile_power_starts_out_aimed_at_the_only_foe():
    phone = in_a_skirmish("Hinder").tap("Hinder").faces(45, 99, 4).tap("Cast")
    assert "Orc loses 4" in phone.text


def test_poison_is_given_and_cured_on_the_basic_combat_board():
    phone = in_a_skirmish("Heal").tap("Something else")
    phone.press(next(each for each in phone.targets if '"fighter-2"' in each.attributes.get("data-tap", "")))
    phone.tap("More…", "Poison").faces(45, 99, 3).tap("Cyanide")
    assert "Orc: Cyanide" in phone.text
    assert "No harm done" not in phone.text
    assert "Orc: Cyanide" not in phone.tap("Orc: Cyanide", "Antidote").type("Antidote's Might", 25).tap("Save").text


@pytest.mark.parametrize("seed", range(2))
def test_wandering_through_a_skirmish_with_powers(seed):
    in_a_skirmish("Damage Boosting", "Palsy", "Heal").wander(random.Random(seed), 80)
