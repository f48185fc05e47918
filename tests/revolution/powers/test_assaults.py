"""Attacks by a hurled thing, a flying weapon and an Illusion, ruin by Form, and a spider's one shot."""

from dataclasses import replace

import pytest

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.basic_combat.actions import Intent
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.matchup import Tactics
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment
from pyrules.revolution.basic_combat.turns import BeginRound, Declare
from pyrules.revolution.combat.actions import Ready
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.roster import Join
from pyrules.revolution.combat.state import Use
from pyrules.revolution.conflict.edits import SetPool
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.powers.assaults import Assail, Assault, assaults
from pyrules.revolution.powers.fighting import CastInFight, HandleInFight
from pyrules.revolution.powers.handling import Deed, Handle
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.results import TakeResult
from pyrules.revolution.powers.spiders import WindUp
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.upkeep import neglected
from tests.revolution.combat.arena import BOARD
from tests.revolution.powers.circle import Circle
from tests.revolution.powers.test_between_fights import SPARK, SPIDER
from tests.revolution.powers.test_fighting import FAILS, WORKS, Duel
from tests.revolution.powers.test_projections import asked
from tests.revolution.powers.test_skirmishing import FIGHT, FOE, MERLIN, fighter

UNDEFENDED = "No defence", WORKS


def assail(arena, assault, *answers, target="Bob"):
    cast = arena["Merlin"].aura.effects[0].cast
    return arena.play(Assail(BOARD, assault, cast, "Merlin", arena[target].id), *answers)


def barrel(might):
    return Duel("fly").cast("Fly", "Merlin", might=might, targets=1, thing="a barrel")


def test_a_hurled_thing_of_size_class_3_does_3d2_for_a_concentration_action():
    arena = assail(barrel(4).next_round(), Assault.HURL, "3", *UNDEFENDED, 1, 2, 2)
    assert (arena.blows()[0].might, arena["Bob"].health.injuries[0].minor) == (3, 1)
    assert (arena["Merlin"].strike_rank, arena["Merlin"].engaged_with, neglected(arena["Merlin"])) == (25, [], [])


@pytest.mark.parametrize(("size", "penalties"), [("2", 0), ("1", 1)])
def test_a_hurled_thing_is_dodged_with_no_penalty_unless_it_has_the_targets_move_of_5(size, penalties):
    arena = assail(barrel(6), Assault.HURL, size, "Dodge", FAILS, FAILS)
    assert arena.story.rolls[0].request.defender.penalties == penalties


def test_a_hurled_thing_cannot_be_parried():
    assert set(asked(assail, barrel(2), Assault.HURL).options) == {"Dodge", "Take Cover", "No defence"}


@pytest.mark.parametrize(("system", "ways"), [(System.PSI, [Assault.HURL]), (System.ARCANE, [Assault.WIELD])])
def test_a_psychics_telekinesis_hurls_and_a_magicians_wields(system, ways):
    arena = Duel("telekinesis", system=system).cast("Telekinesis", "Merlin")
    assert list(assaults(arena["Merlin"].aura.effects[0])) == ways


def test_telekinesis_alone_strikes_at_close_combat_with_a_penalty():
    arena = assail(Duel("telekinesis").cast("Telekinesis", "Merlin"), Assault.WIELD, "No defence", FAILS)
    attacker = arena.story.rolls[0].request.attacker
    assert (attacker.skill, attacker.penalties) == (arena["Merlin"].stats.score("close combat"), 1)


def test_telekinesis_with_fly_has_no_penalty():
    arena = Duel("fly", "telekinesis")
    cast = arena.casting("Merlin", "Fly", "Merlin", targets=1, combine=1, thing="Dagger")
    arena.do(CastInFight, "Merlin", replace(cast, combined=(2,)), answers=(WORKS,))
    assert assail(arena, Assault.WIELD, "No defence", FAILS).story.rolls[0].request.attacker.penalties == 0


def ogre():
    """Touch, and Size Class 4 for Might +2."""
    return Duel("illusion").cast("Illusion", "Merlin", might=5, thing="An ogre")


def test_an_illusion_fights_at_concentration_with_1d6_and_the_might_of_its_size():
    arena = assail(ogre(), Assault.HAUNT, "4", *UNDEFENDED, "none", 1, 1, 1)
    [blow] = arena.blows()
    assert (arena.story.rolls[0].request.attacker.score, blow.weapon, blow.might) == (120, "1d6", 2)


def test_an_illusion_three_sizes_smaller_than_its_target_has_a_bonus():
    assert assail(ogre(), Assault.HAUNT, "0", "No defence", FAILS).story.rolls[0].request.attacker.bonuses == 1


def test_an_illusion_has_no_damage_effect_and_its_maker_is_out_of_reach():
    hit = asked(assail, ogre(), Assault.HAUNT, "4", "No defence", 21)
    assert {"maximum-damage", "mighty-blow", "stun"}.isdisjoint(hit.options)
    assert "damage-weapon" not in asked(assail, ogre(), Assault.HAUNT, "4", "Parry with Fist", 21, FAILS).options
    parried = asked(assail, ogre(), Assault.HAUNT, "4", "Parry with Broadsword", WORKS, 21)
    assert set(parried.options) == {"instinctive-defence", "none"}


def test_an_illusion_gives_no_lethal_wound():
    arena = ogre()
    arena.keep(arena["Bob"].stats.but(toughness=3))
    assail(arena, Assault.HAUNT, "4", *UNDEFENDED, "none", 6, 2, 2, 1)
    assert arena["Bob"].health.injuries[0].wound == "major"


def test_disbelief_undoes_an_illusions_damage_and_ends_its_power_to_harm():
    arena = assail(ogre(), Assault.HAUNT, "4", *UNDEFENDED, "none", 6, 1, 1, 1)
    assert arena["Bob"].life == -2
    arena.play(HandleInFight(BOARD, Handle("", Deed.DISBELIEF, arena["Merlin"].aura.effects[0].cast, "Merlin", "Bob")))
    doubt = arena.campaign.get(Conflict, arena.fight.board.holds[0].conflict)
    arena.play(SetPool(doubt.id, doubt.pools[0].but(points=0))).play(TakeResult(doubt.id))
    assert (arena["Bob"].health.injuries, arena["Bob"].life) == ((), 20)
    with pytest.raises(IllegalMove, match="sees through it"):
        assail(arena, Assault.HAUNT)


def test_players_are_not_shown_the_figures_in_an_illusions_wounds():
    aura = assail(ogre(), Assault.HAUNT, "4", *UNDEFENDED, "none", 1, 1, 1)["Merlin"].aura
    assert (len(aura.effects[0].phantoms), aura.for_players().effects[0].phantoms) == (1, ())


def test_an_illusion_vanishes_when_its_makers_concentration_is_broken():
    assert not ogre().set("Merlin", concentration=0).next_round()["Merlin"].aura.effects


def forming(might):
    return Duel("form-substance", kind="Iron").cast("Form Iron", "Merlin", might=might)


def test_form_ruins_a_sword_with_one_more_action():
    arena = assail(forming(3), Assault.RUIN)
    assert (arena["Bob"].main_weapon, arena["Merlin"].strike_rank) == (None, 20)
    assert kit_of(arena.campaign, "Bob").possessions[0].broken


def test_a_form_that_has_done_its_work_can_be_used_again():
    arena = assail(forming(3).add("Cy", "", "dagger").rank("Cy", 0), Assault.RUIN)
    assert assail(arena, Assault.RUIN, target="Cy")["Cy"].main_weapon is None


def test_form_needs_might_for_the_weight_of_what_it_ruins():
    with pytest.raises(IllegalMove, match="needs Might 2"):
        assail(forming(1), Assault.RUIN)


def test_form_ruins_a_bow_though_it_has_no_toughness():
    cy = assail(forming(3).add("Cy", "", "short-bow", "bodkin-arrow").rank("Cy", 0), Assault.RUIN, target="Cy")["Cy"]
    assert not cy.can_wield(cy.weapon("Short bow"))


def spider_for(table):
    table.play(Keep("Merlin", SPARK)).play(WindUp("spider", "Merlin", SPIDER), "1", "1", 2, 2, 3, 3, 4, 4)
    return table.campaign.get(OwnCreature, "spider").creature


def test_a_spiders_projector_has_one_shot_in_basic_combat():
    circle = Circle()
    sides = Recruit(source="Merlin", camp="player"), Recruit(source=spider_for(circle))
    circle.play(Start(FIGHT, "Fight", Deployment(), sides))
    shoot = Declare(FIGHT, FOE, Intent(actions=("ranged attack",), weapon=0))
    attack = Attack(FIGHT, FOE, Tactics(target=MERLIN))
    circle.play(shoot).play(BeginRound(FIGHT)).play(attack, FAILS, WORKS, override=True)
    assert fighter(circle, FOE).weapons[0].spent


def test_a_spiders_projector_has_one_shot_in_advanced_combat():
    arena = Duel()
    arena.play(Join(BOARD, (Recruit(source=spider_for(arena), name="Tick", camp="player"),))).next_round()
    arena.attack("Tick", "Bob", FAILS, weapon="Projector", defence="No defence", override=True)
    arena.rank("Merlin", 0).rank("Bob", 0).rank("Tick", 20)
    with pytest.raises(IllegalMove, match="has had its one shot"):
        arena.attack("Tick", "Bob", weapon="Projector")
    with pytest.raises(Refused, match="any readier"):
        arena.do(Ready, "Tick", "Projector")


def test_mere_damage_breaks_no_weapon_that_has_no_toughness():
    arena = Duel().add("Cy", "", "short-bow", "bodkin-arrow")
    bow = arena["Cy"].weapon("Short bow")
    assert arena.set("Cy", uses={bow.thing: Use(damage=3)})["Cy"].can_wield(bow)
