"""A player view of a board with foes' powers and hidden fighters on it gives none of them away."""

import re
from random import Random

import pytest

from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.poisoning import Envenom
from pyrules.revolution.basic_combat.start import Join
from pyrules.revolution.combat.health import Poison, health_of
from pyrules.revolution.combat.holds import LetGo
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.powers.assaults import Assail, Assault
from pyrules.revolution.powers.auras import aura_of
from pyrules.revolution.powers.fighting import KeepCasting
from pyrules.revolution.powers.skirmishing import SupportInSkirmish
from pyrules.revolution.powers.users import User
from pyrules_web.boards.playing import Playing
from tests.phone import Phone
from tests.web.telltales import (
    LURKER,
    SKILL,
    advanced_combat,
    answered,
    basic_combat,
    begun,
    casting,
    conflict,
    make,
    moves,
    seen_by_players,
    table,
)
from tests.web.test_secrets import SECRET, board_of, played

BOARDS = (advanced_combat, basic_combat, conflict)


def cast(phone, who, *on, faces=(12,), **order):
    """Their first power, to the end of its casting, with the usual answer to each question."""
    move = casting(begun(phone), who, User.of(phone.app.campaign, who).repertoire.assets[0], *on, **order)
    Playing(phone.faces(*faces).app, move, override=True).run()
    while answered(phone).app.campaign.ids("revolution-chant"):
        Playing(phone.app, KeepCasting("board", move.fighter), override=True).run()
    return phone


def shown(phone, *telltales, board="board"):
    return re.findall("|".join(telltales), seen_by_players(phone, board))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("board", BOARDS)
def test_random_play_gives_nothing_away_and_can_be_undone_and_reopened(board, seed):
    phone, count, felt = board(table()), 0, set()
    for _ in moves(phone, Random(seed), taps=100):
        count += 1
        felt |= {e.spell.name for who in ("Merlin", "Arthur") for e in aura_of(phone.app.campaign, who).effects}
        powers = {each.name for each in User.of(phone.app.campaign, "witch").repertoire.assets} - felt
        assert not shown(phone, SECRET, rf": {SKILL}\b", f"{SKILL}%", "Illusion", *powers)
    assert count


@pytest.mark.parametrize("board", BOARDS)
def test_a_power_that_a_foe_puts_on_itself_is_only_a_power(board):
    phone = cast(board(table(theirs=["protection"])), "witch", "witch")
    assert "has Protection 1" in phone.text
    assert shown(phone, "Crone has a power")
    assert not shown(phone, "Protection", SECRET)


@pytest.mark.parametrize("board", BOARDS)
def test_the_partys_own_power_is_named_even_if_a_foe_has_it_too(board):
    phone = cast(cast(board(table(["protection"], ["protection"])), "witch", "witch"), "Merlin", "Arthur")
    assert shown(phone, "Arthur has Protection 1")
    assert not shown(phone, "Crone has Protection")


@pytest.mark.parametrize(("power", "named"), [("Protection", True), ("Illusion", False)])
def test_a_foes_power_on_one_of_the_party_is_named_unless_it_deceives(power, named):
    phone = cast(conflict(table(theirs=[power.lower()])), "witch", "Arthur")
    assert aura_of(phone.app.campaign, "Arthur").effects
    assert bool(shown(phone, power)) is named


@pytest.mark.parametrize("board", BOARDS)
def test_what_a_foes_illusion_shows_is_not_called_a_power(board):
    phone = cast(board(table(theirs=["illusion"])), "witch", thing="a chasm")
    assert "Illusion 1 on a chasm" in phone.text
    assert not shown(phone, "Illusion", "chasm")


def test_a_foes_power_that_must_overcome_is_not_named_in_its_conflict_or_as_it_ends():
    phone = cast(advanced_combat(table(theirs=["palsy"])), "witch", "Arthur", faces=(12, 99, 1, 1), might=3)
    [hold] = board_of(phone).holds
    assert not shown(phone, "Palsy")
    assert not shown(phone, "Palsy", board=hold.conflict)
    assert "breaks off the Palsy" in make(phone, LetGo("board", hold.by, hold.conflict)).text
    assert not shown(phone, "Palsy")


@pytest.mark.parametrize("board", BOARDS)
def test_the_ward_that_stops_a_spell_is_not_named(board):
    phone = cast(board(table(["haste"], ["resist-power"])), "witch", "witch", might=3)
    assert "Crone's Resist stops Haste" in cast(phone, "Merlin", "witch").text.replace(f"{SECRET} herself", "Crone")
    assert not shown(phone, "Resist", SECRET)


def test_a_foes_support_does_not_name_its_power():
    phone = basic_combat(table(theirs=["protection"]))
    fight = board_of(phone)
    crone = fight.fighters[2].intending(actions=["support"], declared=True)
    phone.app.keep(fight.with_fighters(crone).but(under_way=True))
    source = User.of(phone.app.campaign, "witch").repertoire.assets[0]
    Playing(phone.app, SupportInSkirmish("board", crone.key, source.key), override=True).run()
    assert [each.source for each in board_of(phone).bank.bonuses] == ["Protection"]
    assert not shown(phone, "Protection")


def test_a_hidden_fighter_is_not_named_by_what_others_do_to_them():
    phone = basic_combat(table(["haste"]))
    lurker = board_of(phone).fighters[-1]
    assert f"{LURKER} has Haste" in cast(phone, "Merlin", f"board/{lurker.key}").text
    assert not shown(phone, LURKER, lurker.key)


def test_an_ally_who_is_hidden_after_joining_is_gone_from_the_journal():
    phone = make(basic_combat(table()), Join("board", (Recruit(source=stock("orc"), name="Spy", camp="player"),)))
    assert shown(phone, "Spy joins")
    assert not shown(make(phone, Change("board", board_of(phone).fighters[-1].but(hidden=True))), "Spy")


def test_a_foe_who_changes_sides_keeps_their_figures():
    phone = basic_combat(table())
    fight = board_of(phone)
    orc = fight.fighters[-1].but(hidden=False, camp="player", dominated=True, traits=[SECRET])
    phone.app.keep(fight.with_fighters(orc))
    assert shown(phone, LURKER)
    assert not shown(phone, SECRET)


def test_an_npc_on_the_partys_side_keeps_their_figures():
    phone = make(basic_combat(table()), Join("board", (Recruit(source="witch", name="Guide", camp="player"),)))
    assert shown(phone, "Guide")
    assert not shown(phone, SECRET, rf": {SKILL}\b")


def test_a_poisoned_npc_is_not_given_away_by_their_sheet():
    phone = basic_combat(table())
    make(phone, Envenom("board", board_of(phone).fighters[2].key, Poison(might=30)))
    [poisoning] = phone.app.campaign.ids("conflict")
    assert not shown(phone, SECRET, board=poisoning)


def test_figures_that_are_hidden_in_mid_fight_take_the_life_points_with_them():
    phone = advanced_combat(table())
    phone.app.keep(health_of(phone.app.campaign, "Arthur", "Arthur").but(lost=7))
    assert shown(phone, '"lost": 7')
    phone.tap("Arthur", "Wounds, stance and figures", "More…", "Figures", "More", "Hidden from the players", "Save")
    assert not shown(phone, '"lost": 7')


def test_a_poison_that_strikes_at_once_does_not_give_its_hidden_might():
    phone = table().open("#/revolution/poison").tap("Curare", "Start")
    phone.app.keep(board_of(phone).with_pool(board_of(phone).pools[-1].but(hidden=True)))
    phone.faces(12, 99, 6).tap("Roll for Effect")
    assert re.search(r"Might \d", phone.text)
    assert not shown(phone, r"Might \d", board=board_of(phone).id)


@pytest.mark.parametrize("basic", [False, True])
def test_el_dorados_foes_do_not_name_what_they_cast_beforehand(basic):
    phone = played(Phone("#/revolution/el-dorado"), 1).tap(*["Fights use"] * basic, "Scenes…", "2. ", "Canoe fight ›")
    assert re.search("Shimmer|Speedart", phone.text)
    assert not shown(phone, "(?:has|✦) (?:Shimmer|Speedart)", board=board_of(phone).id)


def test_an_illusion_that_attacks_is_not_named():
    phone = cast(advanced_combat(table(theirs=["illusion"])), "witch", thing="a tiger", might=3)
    [effect] = aura_of(phone.app.campaign, "witch").effects
    Playing(
        phone.app, Assail("board", Assault.HAUNT, effect.cast, "witch", board_of(phone).roster[1]), override=True
    ).run()
    assert shown(answered(phone), "attacks Arthur")
    assert not shown(phone, "(?i:illus)")
