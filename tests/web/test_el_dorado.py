import re
from random import Random

import pytest

from pyrules.campaign.bundles import bundle
from pyrules.dice import Random as Dice
from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.poisoning import Envenom
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.consequences import Consequence, Duration, GiveConsequence
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.presets import Deed
from pyrules.revolution.el_dorado.scenes import SCENES
from pyrules_web.boards.playing import Playing
from pyrules_web.desk import Desk
from pyrules_web.keeping.kinds import opened
from tests.phone import Phone
from tests.revolution.powers.circle import Bestow
from tests.web.narrator import main_button, passing_to, played_out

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


def house_fight():
    return usual(scene(loaded(), 6).tap("The Count, Jocko and 4 servants")).tap("Begin round 1")


def decreed(phone, ending):
    return phone.tap("More…", "End the Conflict", ending)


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
    assert "Ilse" in home.text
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
    assert "Roll a round of it" in phone.tap("Manoel Scout", "Wounds and poison", "Poison…").text


def test_an_improvised_conflict_leaves_the_soldiers_out():
    text = loaded().open("#/revolution/conflict").text
    assert "Ricardo" in text
    assert "Alberto" not in text


def test_allies_need_a_fight_to_join():
    assert "Start a fight first" in scene(loaded(), 4).tap("Allies join in").text


def test_don_alfonso_can_show_the_count_a_holy_symbol():
    phone = passing_to(house_fight(), "Don Alfonso")
    phone.faces(85, 99, 4).tap("More…", "Show a holy symbol", "One that gives a Bonus")
    assert "The Count cannot attack Don Alfonso this round" in phone.text
    assert "LP 20 → 16" in phone.text


def test_the_spells_are_asked_for_once_kept_from_the_players_and_cast_from_the_board():
    phone = scene(loaded(), 6).tap("The Count, Jocko and 4 servants", "Haste").type("Search", "fire")
    phone.tap("Project Fire", "Use these four", "Begin round 1")
    assert not re.search("project-energy|palsy", sent_to_players(phone))
    listed = passing_to(phone, "The Count").tap("More…").text
    assert [name for name in ("Project Fire", "Palsy", "Haste") if name in listed] == ["Project Fire", "Palsy"]
    assert "Manipulation 0 / 8" in phone.tap("Protection").text
    assert "The Count: Protection 1" in usual(phone.faces(12).tap("Cast")).text
    assert "LP 20 → 19" in phone.text
    assert "palsy" not in sent_to_players(phone.open(BOARD))
    assert "Begin round 1" in usual(phone.tap("Jocko, with Protection 9")).text


def test_a_change_of_spells_reaches_the_fight_under_way():
    phone = passing_to(house_fight(), "The Count").tap(
        "‹ El Dorado", "Four of your choice", "No spells", "Back to Fight"
    )
    assert "Mesmerise" in phone.tap("More…").text
    assert "Palsy" not in phone.text


def test_once_the_count_has_changed_shape_his_flight_is_offered():
    phone = passing_to(house_fight(), "The Count").tap("More…", "Shapeshift to Bat", "Cast")
    assert "LP 20 → 19" in phone.text
    assert "The Count Fled or surrendered" in phone.tap("The Count flees").text


def test_jocko_fires_both_pistols_and_is_then_offered_his_retreat():
    phone = usual(scene(loaded(), 6).tap("Jocko, with Protection 9")).tap("Begin round 1")
    usual(phone.tap("Attack…"))
    assert "Second pistol 76%" in passing_to(phone, "Jocko").text
    assert "The fight is over" in usual(phone.tap("Attack…")).tap("Jocko flees").text


def test_a_retreat_can_be_overruled_and_either_answer_undone():
    phone = scene(loaded(), 4).tap("8 warriors", "Begin round 1", "‹ El Dorado", "Allies join in")
    assert main_button(phone.tap("Fight on")).name == "Attack…"
    assert main_button(phone.restarted(phone.address)).name == "Attack…"
    assert "8 gone" in phone.tap("Undo", "The foes flee").text
    assert main_button(phone.tap("Undo")).name == "The foes flee"


def test_a_soldier_is_lost_in_place_of_a_conflicts_consequence():
    phone = decreed(loaded().tap("Start: River chase"), "The pursuit wins").tap("Lose a soldier…", "Daniel")
    assert "Consequence for The party" not in phone.text
    assert "Lose a soldier" not in phone.text
    assert re.search("Daniel[^D]*Dagger Dead", phone.tap("Back to El Dorado").text)


def test_a_soldier_is_lost_in_place_of_a_consequence_that_the_party_holds():
    phone = decreed(loaded().tap("Start: River chase"), "The pursuit wins").tap("Consequence for The party")
    phone.type("Consequence", "Swamped").tap("Save", "Back to El Dorado")
    assert "The expedition Swamped −" in phone.text
    assert "Swamped" not in phone.tap("Daniel", "Lost, in place of Swamped").text
    assert "Daniel is dead" in phone.text


@pytest.mark.parametrize(
    ("number", "ending", "foe"),
    [(3, "The night wins", "Warriors ×6"), (4, "The jungle wins", "Warriors ×8"), (7, "The party wins", "Short range")],
)
def test_the_main_button_starts_the_fight_that_a_result_calls_for(number, ending, foe):
    phone = usual(scene(loaded(), number).tap("Start: "))
    assert main_button(phone.tap("‹ El Dorado")).name.startswith("Back to ")
    assert foe in usual(decreed(phone.tap("Back to "), ending).tap("Back to El Dorado", "Start: ")).text


def test_beaten_pursuers_do_not_come_back_and_a_chase_that_is_won_brings_no_fight():
    phone = decreed(loaded().tap("Start: River chase"), "The party wins").tap("Back to El Dorado", "Next scene")
    assert "No fight today" in phone.text
    usual(phone.tap("The pursuers are beaten", "Next scene", "Start: Night camp"))
    decreed(phone, "The night wins").tap("Back to El Dorado", "Start: Night fight", "Carlos alone")
    assert [each.name for each in phone.app.screen.fight.everyone] == ["Carlos", "Jaguar"]


def test_the_dead_are_neither_healed_nor_put_in_an_improvised_conflict():
    phone = loaded().tap("Ricardo", "A Major Wound", "Ricardo", "Dead", "Manoel", "A Major Wound")
    assert re.findall(r"(\w+): Major Wound: 15", phone.tap("Manoel", "A Healing Conflict").text) == ["Manoel"]
    assert "Ricardo" not in phone.open("#/revolution/conflict").text


def test_the_whole_adventure_is_played_to_its_end():
    """Each scene is played by the main button, and then its set piece. The page is reloaded after every board."""
    phone, played = Phone(BOARD, Desk(Dice(Random(1).randrange))).tap("Load El Dorado"), set()
    set_pieces = {
        2: "3 canoes",
        3: "A cayman",
        5: "Examination",
        6: "The Count, Jocko",
        9: "20 warriors",
    }
    for number in range(1, 10):
        assert f"{number}. {SCENES[number - 1].title}" in phone.text
        while line := next((e.name for e in phone.targets if e.name.startswith("Start: ")), "") or set_pieces.pop(
            number, ""
        ):
            played.add(played_out(phone.tap(line)).app.screen.board.name)
            phone = phone.restarted(phone.address).tap("Back to El Dorado")
            if any(each.name.startswith("Mendoza") and each.name.endswith("Dead") for each in phone.targets):
                phone.tap("Mendoza", "Alive after all")  # The book cannot go on without him.
        if number < 9:
            if main_button(phone).name == "Sunset":
                phone.tap("Sunset", "Apply")
            phone.tap("Next scene")
    assert played >= {each.titles[0] for each in SCENES} | {"Fight at the house", "Plateau fight", "The temple"}
    assert phone.app.campaign.all(Consequence)
    usual(phone.tap("Downtime"))
    assert all(each.duration is Duration.PERMANENT for each in phone.app.campaign.all(Consequence))


@pytest.mark.parametrize("seed", range(3))
def test_wandering_through_it_breaks_nothing(seed):
    phone, random = loaded(), Random(seed)
    for number in (2, 3, 6, 7):
        if MARK in phone.app.campaign.saved:
            scene(phone, number).wander(random, 25)


def basic_fight(number, name, seed=1):
    phone = Phone(BOARD, Desk(Dice(Random(seed).randrange))).tap("Load El Dorado", "Fights use Basic Combat")
    return usual(scene(phone, number).tap(name))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("number", "name"), [(2, "3 canoes"), (6, "The Count, Jocko and 4 servants")])
def test_a_basic_combats_main_button_is_never_refused(number, name, seed):
    phone = basic_fight(number, name, seed)
    while not (main := main_button(phone)).name.startswith("Back to"):
        phone.press(main)
        usual(phone)
        assert not phone.app.notice or phone.app.notice.offer == "Undo", f"{main.name}: {phone.app.notice.text}"
        assert phone.app.screen.board.round < 60


def with_points(phone, **points):
    for name, left in points.items():
        fight = phone.app.screen.board
        who = next(each for each in fight.fighters if each.name == name.replace("_", " "))
        Playing(phone.app, Change(fight.id, who.but(points=left))).run()
    return phone


def test_basic_combat_offers_the_retreats_too():
    phone = with_points(basic_fight(2, "Morabe with Shimmer"), Warrior_1=0, Warrior_2=0)
    assert "Canoe 1 has lost 2." in phone.text
    assert "has lost 2" not in phone.tap("Fight on").text
    assert main_button(phone.tap("Undo", "Canoe 1 retreats")).name == "Begin round 1"
    assert main_button(with_points(phone, Morabe=6).tap("They all retreat")).name == "Back to El Dorado"


def test_a_poison_that_outlasts_a_fight_is_played_out_from_the_adventures_board():
    phone = basic_fight(2, "3 canoes")
    fight = phone.app.screen.board
    Playing(phone.app, Envenom(fight.id, fight.fighters[0].key, Poison(name="Curare", might=16))).run()
    usual(usual(phone).tap("More…", "End the fight")).tap("Back to El Dorado")
    assert "A round of poison for Mendoza" in phone.text
    for _ in range(40):
        if "A round of poison for" in phone.text:
            usual(phone.tap("A round of poison for"))
    assert "A round of poison for" not in phone.text


def test_one_tap_brings_back_someone_who_is_still_mesmerised():
    phone = loaded()
    Playing(phone.app, Bestow(f"{MARK}-1", "dominate-species", 3, "Human")).run()
    assert "Back to the party" not in phone.tap("Back to the party: Mendoza").text
