import random

import pytest

from pyrules.revolution.powers.catalogue import names
from pyrules.revolution.powers.models import Ability, Blessing, Cult, Device, Domain, Enchantment, Power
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
    assert "SR 13" in phone.open("#/revolution/character?id=Arthur").text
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
    phone.tap("More…", "End the Conflict", "Rathas wins").open("#/revolution/character?id=Rathas")
    assert "Goggles Device · Might 2 · Value 8" in phone.tap("Take the result").text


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
