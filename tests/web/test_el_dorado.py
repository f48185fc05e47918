import re
from random import Random

import pytest

from pyrules.campaign.bundles import bundle
from pyrules.revolution.consequences import Consequence, GiveConsequence
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.presets import Deed
from pyrules.revolution.el_dorado.scenes import SCENES
from pyrules_web.boards.playing import Playing
from pyrules_web.keeping.kinds import opened
from tests.phone import Phone

BOARD = "#/revolution/el-dorado"
SPOILERS = re.compile("vampire|undead|spectre|stegosaur|karkar|mesmeri|familiar|has fed|far side|clue", re.IGNORECASE)


def loaded():
    return Phone("#/boards").tap("El Dorado ›", "Load El Dorado")


def scene(phone, number):
    return phone.open(BOARD).tap("Scenes…", f"{number}. ")


def usual(phone):
    """Gives the usual answer to every question."""
    while phone.app.sheets:
        phone.press(next(each for each in phone.targets if "primary" in each.attributes.get("class", "")))
    return phone


def sent_to_players(phone):
    campaign = phone.app.campaign
    records = bundle(campaign, opened(campaign, phone.app.screen.id), opened, for_players=True)
    return " ".join(each.model_dump_json() for each in records)


def switched(phone):
    """The page starts again when it changes campaign."""
    return phone.restarted(phone.address)


def with_own_party():
    phone = Phone("#/revolution/cast").tap("Load an example party")
    hunted = Consequence(id="hunted", text="Hunted", positive=False)
    Playing(phone.app, GiveConsequence(hunted)).run()
    return phone


def test_playing_it_to_downtime_changes_nothing_of_the_tables_own_campaign():
    phone = with_own_party()
    before = dict(phone.desk.records)
    phone = switched(phone.open(BOARD).tap("Load El Dorado"))
    assert "1. River chase" in phone.text
    assert "Hunted" not in phone.tap("Start: River chase").text
    assert "Ilse" not in scene(phone, 3).tap("Carlos", "A Major Wound", "Healing").text
    scene(phone, 9).tap("Downtime")
    home = switched(phone.open(BOARD).tap("Back to your own campaign"))
    assert "Ilse" in home.open("#/revolution/cast").text
    assert home.desk.records == before


def test_loading_it_again_returns_to_where_it_was_left():
    phone = scene(switched(with_own_party().open(BOARD).tap("Load El Dorado")), 4)
    home = switched(phone.tap("Back to your own campaign"))
    again = switched(home.open(BOARD).tap("Load El Dorado"))
    assert "4. Waterfall and jungle" in again.text
    assert again.open("#/campaigns").text.count("El Dorado") == 1


def test_with_several_campaigns_the_way_back_is_their_list():
    phone = with_own_party().open("#/campaigns").tap("New campaign").type("Name", "Second").tap("Save")
    phone = switched(phone.open(BOARD).tap("Load El Dorado")).tap("Back to your own campaign")
    assert "My campaign Second El Dorado Open now" in phone.text


def test_an_empty_campaign_takes_it_in_and_one_tap_removes_it():
    phone = loaded().tap("Start: River chase").open(BOARD)
    assert "your own campaign" not in phone.text
    phone.tap("Remove El Dorado")
    assert not [each for each in phone.app.campaign.saved if MARK in each]
    phone.press(next(each for each in phone.targets if each.attributes.get("data-tap") == '["accept"]'))
    assert "1. River chase" in phone.text


def test_deleting_only_the_board_offers_to_remove_the_rest():
    phone = loaded().open("#/boards").tap("Delete El Dorado", "El Dorado ›", "Remove what is left of it")
    assert not [each for each in phone.app.campaign.saved if MARK in each]


@pytest.mark.parametrize("basic", [False, True])
@pytest.mark.parametrize("number", range(len(SCENES)))
def test_no_scene_sends_the_players_a_spoiler(number, basic):
    phone = loaded()
    if basic:
        phone.tap("Fights use Basic Combat")
    for place, preset in enumerate(SCENES[number].presets):
        if not isinstance(preset, Deed) or preset is Deed.ALLIES:
            phone.open(BOARD).app.handle("preset", number, place)
            assert usual(phone).app.screen.id != MARK
            assert not SPOILERS.findall(sent_to_players(phone))
            assert not SPOILERS.findall(phone.tap("Share…", "Player view").text)


def test_the_players_view_of_the_adventure_is_only_the_expedition():
    phone = scene(loaded(), 5).tap("The Count has fed")
    assert not re.search("Count|Morabe|Jocko", sent_to_players(phone))
    text = phone.tap("Share…", "Player view").text
    assert "Mendoza" in text
    assert "mission" not in text.replace("Missionary", "")


def test_the_roster_shows_who_is_hurt_disarmed_or_dead_after_a_restart():
    phone = loaded().tap("Alberto", "Arquebus is lost", "Carlos", "A Major Wound")
    assert re.search(r"Carlos[^A]*Arquebus, Sword, Dagger Major Wound", phone.text.replace("Alfonso", ""))
    scene(phone, 5).tap("Sunset", "Apply")
    text = phone.restarted(BOARD).text
    assert "Arquebus (lost)" in text
    assert "Carlos is dead" in text


def test_a_poison_can_be_given_and_worked_on_from_the_roster():
    phone = loaded().faces(12, 99, 1).tap("Manoel", "Wounds and poison", "Poison…", "Curare", "Apply", "Close")
    assert "Pistol Curare" in phone.text
    assert "Roll a round of it" in phone.tap("Manoel", "Wounds and poison", "Poison…").text


def test_an_improvised_conflict_leaves_the_soldiers_out():
    text = loaded().open("#/revolution/conflict").text
    assert "Ricardo" in text
    assert "Alberto" not in text


def test_allies_need_a_fight_to_join():
    assert "Start a fight first" in scene(loaded(), 4).tap("Allies join in").text


def test_don_alfonso_can_show_the_count_a_holy_symbol():
    phone = usual(scene(loaded(), 6).tap("The Count, Jocko and 4 servants")).tap("Begin round 1")
    while "Don Alfonso acts now" not in phone.text:
        phone.tap("Pass")
    phone.faces(85, 99, 4).tap("More…", "Show a holy symbol", "One that gives a Bonus")
    assert "The Count cannot attack Don Alfonso this round" in phone.text
    assert "LP 20 → 16" in phone.text


@pytest.mark.parametrize("seed", range(3))
def test_wandering_through_it_breaks_nothing(seed):
    phone, random = loaded(), Random(seed)
    for number in (2, 3, 6, 7):
        if MARK in phone.app.campaign.saved:
            scene(phone, number).wander(random, 25)
