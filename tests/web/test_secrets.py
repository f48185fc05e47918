"""What the GM hides must not be in the link that the players are sent, whether or not a screen would draw it."""

import json
from urllib.parse import unquote

import pytest

from pyrules.campaign import Draft
from pyrules.campaign.parcels import Parcel
from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.moves import lose
from pyrules.revolution.challenges.options import ChallengeOptions, Losses
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.el_dorado.battles import SendAllies
from pyrules_web.boards.playing import Playing
from pyrules_web.keeping.kinds import opened
from tests.phone import Phone
from tests.tables import CONFLICT, with_party
from tests.web import test_revolution_armoury as armoury
from tests.web import test_revolution_powers as powers

SECRET = "Xyzzy"
POOL = 173


def sent(phone):
    """The parcel that Send the player view makes, as a link or as a file."""
    phone.app.sheets.clear()
    phone.tap("Share…", "Send the player view")
    if "too long for a link" in phone.text:
        return Parcel.read(phone.tap("Download the file", "Close").desk.downloads.popitem()[1])
    return Parcel.from_link(unquote(phone.tap("Copy", "Close").desk.sent[-1].partition("data=")[2]))


def text_of(parcel):
    return unquote(parcel.to_file().decode())


def records(parcel, kind):
    return [each.data for each in parcel.records if each.kind == kind]


def events(parcel, what):
    return [event for page in records(parcel, "page") for event in page["events"] if event["what"] == what]


def figures(parcel):
    """Every number that is a value in a record."""
    found = []
    json.loads(parcel.to_file(), parse_int=lambda digits: found.append(int(digits)))
    return found


def board_of(phone):
    return opened(phone.app.campaign, phone.app.screen.id)


def played(phone, taps):
    """Takes the main button, or else a sheet's first answer, until the taps or the board run out."""
    for _ in range(taps):
        buttons = [each for each in phone.targets if "data-tap" in each.attributes and each.name != "Close"]
        main = [each for each in buttons if "primary" in each.attributes.get("class", "")]
        if main or phone.app.sheets:
            phone.press(main[-1] if main else buttons[0])
    return phone


def purchase():
    return armoury.at("#/revolution/gear?id=mail-hauberk").tap("Buy", "In a Conflict")


def device():
    return powers.adding(powers.sheet_of("Rathas", "Knowledge [Science]"), "Goggles").tap("Goggles Device", "Build")


def river_chase():
    return played(Phone("#/revolution/el-dorado"), 1).tap("River chase ›")


def started(address):
    return lambda: with_party().open(address).tap("Start")


CONFLICTS = {
    "plain": started(CONFLICT),
    "journey": started("#/revolution/journey"),
    "chase": started("#/revolution/chase"),
    "poison": started("#/revolution/poison"),
    "mass combat": started("#/revolution/battle"),
    "El Dorado": river_chase,
    "gear": purchase,
    "power": device,
}


@pytest.mark.parametrize("kind", CONFLICTS)
def test_no_conflict_sends_its_hidden_goal_its_notes_or_a_hidden_pool(kind):
    phone = CONFLICTS[kind]()
    conflict = board_of(phone)
    planted = conflict.but(terms=conflict.terms.but(hidden_goal=SECRET, notes=SECRET))
    phone.app.keep(planted.with_pool(conflict.pools[-1].but(size=POOL, points=POOL, hidden=True)))
    # The party must lose the exchange, since a loss reveals a pool. A poison rolls first.
    parcel = sent(phone.faces(*((1, 99) if kind == "poison" else (99, 1)), 1, 1).tap("Roll for Effect"))
    assert events(parcel, "LOSS")
    assert SECRET not in text_of(parcel)
    assert POOL not in figures(parcel)


def test_a_pool_that_starts_hidden_is_not_in_the_journal():
    phone = Phone(CONFLICT.replace("d_pool=10", f"d_pool={POOL}")).tap("Hide the opposition's pool", "Start")
    assert board_of(phone).pools[-1].points == POOL
    assert POOL not in figures(sent(phone))


def test_an_opponent_under_another_name_is_not_given_away_by_their_sheet():
    assert "morabe" not in text_of(sent(river_chase())).casefold()


def test_the_enemy_armys_losses_are_not_sent_but_the_players_own_are():
    phone = Phone("#/revolution/battle?o_name=Sparta&o_infantry=1000&e_name=Persia&e_infantry=1000")
    phone.app.keep(ChallengeOptions(losses=Losses.TROOPS))
    phone.tap("Start").faces(10, 99, 4, 4).tap("Roll for Effect").faces(99, 10, 4, 4).tap("Roll for Effect")
    assert "Persia loses 800 in strength" in phone.text
    assert [each["facts"]["effect"] for each in events(sent(phone), "EFFECT")] == ["Sparta loses 800 in strength"]


def test_an_npc_who_is_only_a_name_keeps_what_they_hold_hidden():
    phone = with_party().open(CONFLICT).tap("Start")
    conflict = phone.app.campaign.get(Conflict, phone.app.screen.id)
    phone.app.keep(Character(id="spy", name="A stranger", npc=True))
    phone.app.keep(Consequence(id="debt", holder="spy", text=SECRET, positive=False))
    phone.app.keep(conflict.with_participant(conflict.participants[0].but(character="spy")))
    parcel = sent(phone)
    assert "A stranger" in text_of(parcel)
    assert SECRET not in text_of(parcel)


@pytest.mark.parametrize("fight", ["basic-combat", "combat"])
def test_an_attack_is_sent_without_the_roll_that_holds_the_foes_skill(fight):
    attacks = events(sent(played(Phone(f"#/revolution/{fight}?example=1"), 12)), "ATTACKED")
    assert {each["roll"] for each in attacks} == {""}


def test_basic_combat_sends_no_score_of_a_foe_and_nothing_of_a_hidden_one():
    phone = played(Phone("#/revolution/basic-combat?example=1"), 1)
    *_, goblin, orc = (fight := board_of(phone)).fighters
    skilled = goblin.but(scores=dict.fromkeys(goblin.scores, POOL), traits=[SECRET])
    phone.app.keep(fight.with_fighters(skilled, orc.but(name=SECRET, hidden=True)))
    parcel = sent(phone)
    assert goblin.name in text_of(parcel)
    assert SECRET not in text_of(parcel)
    assert POOL not in figures(parcel)


def test_a_hidden_fighters_loss_is_not_sent():
    phone = played(Phone("#/revolution/basic-combat?example=1"), 1)
    fight = board_of(phone)
    lurker = fight.fighters[-1].but(name=SECRET, hidden=True)
    draft = Draft(phone.app.campaign, override=False)
    lose(fight.with_fighters(lurker), draft, lurker.key, 3)
    assert [event.secret for event in draft.story.events if event.what == "LOSS"] == [("event",)]


def test_el_dorados_allies_join_a_basic_combat_unannounced_and_show_no_figures_once_seen():
    phone = played(Phone("#/revolution/el-dorado"), 1).tap("Fights use", "Scenes…", "2. ", "Canoe fight ›")
    Playing(phone.app, SendAllies(board_of(phone).id)).run()
    assert "A rider" not in text_of(sent(phone))
    rider = next(each for each in board_of(phone).fighters if each.name == "A rider")
    Playing(phone.app, Change(board_of(phone).id, rider.but(hidden=False, traits=[SECRET]))).run()
    assert SECRET not in text_of(sent(phone))
    assert "A rider" in phone.tap("Share…", "Player view").text


def test_advanced_combat_sends_no_notes_and_no_foes_figures_life_points_or_rolls():
    phone = played(Phone("#/revolution/combat?example=1"), 40)
    phone.app.keep(board_of(phone).but(notes=SECRET))
    parcel = sent(phone)
    foes = [each for each in records(parcel, "revolution-combatant") if each["camp"] == "opposition"]
    told = [
        event
        for page in records(parcel, "page")
        for event in page["events"]
        if event["facts"].get("who") in [each["name"] for each in foes]
    ]
    assert SECRET not in text_of(parcel)
    assert {each["stats"] for each in foes}.isdisjoint(each.id for each in parcel.records)
    assert {each["facts"]["after"] for each in told if each["what"] == "LIFE"} == {"?"}
    assert {each["roll"] for each in told if each["what"] == "ROLLED"} == {""}


def test_an_infinity_scene_sends_no_npcs_weapons_stress_or_tests():
    parcel = sent(played(Phone("#/infinity/scene?example=1"), 70))
    npcs = [each for each in records(parcel, "infinity-character") if each["profile"]["role"] != "player"]
    names = [each["profile"]["name"] for each in npcs]
    assert [(each["weapons"], each["training"], each["state"]["lost"]) for each in npcs] == [([], {}, {})] * 4
    assert {each["roll"] for each in events(parcel, "TESTED") if each["facts"]["who"] in names} == {""}


def test_a_vehicle_fight_sends_no_figures_of_the_narrators_vehicles():
    phone = played(Phone("#/revolution/vehicle-fight?example=land"), 12)
    helicopter = opened(phone.app.campaign, board_of(phone).units[-1].id)
    phone.app.keep(helicopter.but(parts=[each.but(name=SECRET) for each in helicopter.parts]))
    parcel = sent(phone)
    rolls = [each for each in events(parcel, "ROLLED") if each["facts"]["who"] == helicopter.name]
    assert SECRET not in text_of(parcel)
    assert {(each["roll"], each["facts"]["score"]) for each in rolls} == {("", "?")}


def test_el_dorado_sends_the_expedition_and_none_of_its_opponents():
    told = text_of(sent(river_chase().open("#/board?id=el-dorado"))).casefold()
    assert "mendoza" in told
    assert not [name for name in ("morabe", "el-dorado-count", "vampire", "jaguar") if name in told]
