"""Shapes, Confusion, Webs, the Paralyser, Dominate and Berserk, in Advanced and in Basic Combat."""

from dataclasses import dataclass

import pytest

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.basic_combat import attack, turns
from pyrules.revolution.basic_combat.actions import Intent
from pyrules.revolution.basic_combat.matchup import Tactics
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.rounds import EndRound, opening_turn
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.fighting import CutInFight, EndInFight, StruggleInFight
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.skirmishing import CutInSkirmish, EndInSkirmish, StruggleInSkirmish
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.webs import left_to_cut
from pyrules.revolution.powers.workings import Sending
from tests.revolution.combat.arena import BOARD
from tests.revolution.powers.circle import Circle, person
from tests.revolution.powers.test_fighting import Duel
from tests.revolution.powers.test_skirmishing import FIGHT, FOE, MERLIN, fighter

SHAPECHANGE = "shapechange-to-species"


@dataclass(frozen=True)
class Lay(Move):
    on: str
    spell: Spell
    cast: str = "laid"

    title = "Lay a spell"

    def make(self, draft, roller):
        land(Stage(draft, roller), Sending(cast=self.cast, by=self.on, spell=self.spell), self.on)


def bob_under(spell, *faces):
    duel = Duel("protection").play(Lay("Bob", spell), *faces)
    return duel.play(EndInFight(BOARD, "nothing", "Bob"))


def arthur_under(spell, *faces):
    sides = Recruit(source="Merlin", camp="player"), Recruit(source="Arthur"), Recruit(source="Gawain")
    return Circle().play(Lay("Arthur", spell), *faces).play(Start(FIGHT, "Fight", Deployment(gap="melee"), sides))


def passing_a_round(circle):
    circle.play(turns.BeginRound(FIGHT))
    for key in (MERLIN, FOE, "fighter-3"):
        if fighter(circle, key).standing and fighter(circle, key).next_action:
            circle.play(turns.Pass(FIGHT, key), override=True)
    return circle


def test_a_man_of_strength_10_as_a_bear_has_a_bears_figures_until_it_ends():
    own, duel = Duel()["Bob"].stats, bob_under(Spell.plain(SHAPECHANGE, 4, kind="Bear"))
    bear = duel["Bob"].stats
    assert (bear.size, bear.might, bear.toughness, bear.natural, bear.move) == (4, 2, 8, "2/0+", 6)
    assert [(each.name, each.might, each.trained) for each in bear.weapons] == [("Claw", 2, False), ("Bite", 2, False)]
    assert duel["Bob"].now.intent.weapon == "Claw"
    assert duel.play(EndInFight(BOARD, "laid", "Bob"))["Bob"].stats == own


def test_a_shape_in_basic_combat_has_its_attacks_and_an_innate_one_their_traits():
    circle = arthur_under(Spell.plain(SHAPECHANGE, 4, System.INNATE, "Bear"))
    bear = fighter(circle, FOE)
    assert [(each.name, each.might, each.trained) for each in bear.weapons] == [("Claw", 2, True), ("Bite", 2, True)]
    assert (bear.bulk, bear.protection) == (4, "light")
    assert [each.name for each in fighter(circle.play(EndInSkirmish(FIGHT, "laid", "Arthur")), FOE).weapons] == ["Fist"]


def test_an_edit_to_a_shape_outlasts_another_power_and_ends_with_the_shape():
    duel = bob_under(Spell.plain(SHAPECHANGE, 4, System.INNATE, "Bear"))
    duel.play(Put((duel["Bob"].stats.but(toughness=33),), "Edit figures"))
    duel.play(Lay("Bob", Spell.plain("protection", 2), cast="second")).play(EndInFight(BOARD, "nothing", "Bob"))
    assert any(each.of == "armour" for each in duel["Bob"].now.boosts)
    assert duel["Bob"].stats.toughness == 33
    assert (
        duel.play(EndInFight(BOARD, "laid", "Bob"))["Bob"].stats.toughness == Duel("protection")["Bob"].stats.toughness
    )


def test_a_shapechange_needs_the_might_for_the_species_too():
    assert Circle().play(Lay("Arthur", Spell.plain(SHAPECHANGE, 3, kind="Bear"))).on("Arthur") == []


def test_a_lycanthropes_damage_boosting_lies_on_its_bite():
    bob = bob_under(Granted(id="true-lycanthropy", allegiance=61).spell())["Bob"]
    assert [(each.name, each.trained) for each in bob.stats.weapons] == [("Bite", True)]
    assert any(each.of == "damage" and each.only == "Bite" for each in bob.now.boosts)


def test_a_beasts_head_bites_for_5_and_has_no_more_armour_than_the_beast():
    stats = bob_under(Granted(id="head-of-the-beast", allegiance=41, kind="Bear").spell())["Bob"].stats
    assert (stats.weapon("Bite").attack_cost, stats.natural, stats.location("Head").natural) == (5, "2/9+", "2/0+")
    assert stats.weapon("Broadsword")


def test_confusion_bars_attacks_until_one_is_made_on_its_target_and_ends_with_that_round():
    circle = passing_a_round(arthur_under(Spell.plain("confusion", 3)))
    assert fighter(circle, FOE).intent.actions == ()
    circle.play(turns.Declare(FIGHT, FOE, Intent(actions=("close combat attack",)))).play(turns.BeginRound(FIGHT))
    with pytest.raises(IllegalMove, match="Confused"):
        circle.play(attack.Attack(FIGHT, FOE, Tactics()))
    circle.play(attack.Attack(FIGHT, MERLIN, Tactics(target=FOE)), 100, 100)
    circle.play(attack.Attack(FIGHT, FOE, Tactics(defence="No defence")), 100, 1)
    assert circle.on("Arthur") == ["Confusion 3"]
    assert circle.play(turns.Pass(FIGHT, "fighter-3"), override=True).on("Arthur") == []


def test_confusion_in_advanced_combat_bars_attacks_and_casting():
    duel = bob_under(Spell.plain("confusion", 3))
    assert not duel["Bob"].may_attack
    with pytest.raises(IllegalMove, match="under Confusion"):
        duel.play(Lay("Merlin", Spell.plain("confusion", 3))).cast("Protection", "Merlin")


def test_an_attack_in_advanced_combat_lifts_confusions_ban_and_the_rounds_end_ends_it():
    duel = bob_under(Spell.plain("confusion", 3))
    duel.attack("Merlin", "Bob", 100, 100, override=True, weapon="Dagger")
    assert duel["Bob"].may_attack
    assert duel.play(EndRound(BOARD), override=True).boosts("Bob") == []


def test_a_paralyser_of_might_4_holds_a_man_for_this_round_and_one_more():
    spell = Spell.plain("paralyser", 4, System.SCIENCE)
    circle = passing_a_round(arthur_under(spell))
    assert fighter(circle, FOE).helpless
    assert fighter(passing_a_round(circle), FOE).standing
    duel = bob_under(spell).play(EndRound(BOARD), override=True)
    assert not duel["Bob"].in_the_fight
    assert duel.begin().play(EndRound(BOARD), override=True)["Bob"].in_the_fight


def test_one_free_roll_a_round_wears_a_web_down():
    circle = arthur_under(Spell.plain("web", 3), 3, 3, 3)
    circle.play(struggle := StruggleInSkirmish(FIGHT, "laid", "Arthur"), 11, 100, 3)
    with pytest.raises(IllegalMove, match="Free Action"):
        circle.play(struggle)
    assert fighter(circle, FOE).charms.entangled == 9
    assert fighter(passing_a_round(circle).play(struggle, 11, 100, 6), FOE).charms.entangled == 0


def test_a_quick_exit_slips_out_of_a_web():
    duel = bob_under(Spell.plain("web", 3), 3, 3, 3)
    assert duel.play(StruggleInFight(BOARD, "laid", "Bob"), 11, 100, 4, "exit").boosts("Bob") == []


def test_a_web_is_cut_by_damage_that_totals_its_strength_and_its_die_for_size():
    duel = Duel().play(Lay("Merlin", Spell.plain("web", 4)), 2, 2, 2, 3).rank("Merlin", 0)
    before = duel["Bob"].strike_rank
    duel.do(CutInFight, "Bob", "laid", "Merlin", answers=(6,))
    assert left_to_cut(duel["Merlin"].aura.effects[0]) == 2 + 2 + 2 + 3 - 6
    assert duel["Bob"].strike_rank == before - duel["Bob"].main_weapon.attack_cost
    assert duel.do(CutInFight, "Bob", "laid", "Merlin", answers=(3,), override=True).boosts("Merlin") == []


def test_bare_hands_cut_no_web():
    circle = arthur_under(Spell.plain("web", 3), 3, 3, 3).play(turns.BeginRound(FIGHT))
    with pytest.raises(Refused, match="no blade"):
        circle.play(CutInSkirmish(FIGHT, MERLIN, "laid", "Arthur"))


def test_a_mouse_becomes_a_lion_at_might_4_and_a_newt_at_might_1():
    def changed(might, species):
        mouse = Circle(person("Mouse", size=1))
        return bool(mouse.play(Lay("Mouse", Spell.plain(SHAPECHANGE, might, kind=species))).on("Mouse"))

    assert (changed(1, "Newt"), changed(3, "Lion"), changed(4, "Lion")) == (True, False, True)


def test_ending_a_dominate_brings_its_target_back():
    duel = Duel("dominate-species", kind="Human")
    camp = duel["Bob"].now.camp
    duel.cast("Dominate Human", "Bob", answers=(12, 100, 1), might=3).overcome()
    assert duel["Bob"].now.camp is camp.other
    assert duel.play(EndInFight(BOARD, duel["Bob"].aura.effects[0].cast, "Bob"))["Bob"].now.camp is camp


def test_a_berserker_loses_no_strike_rank_to_negative_life_points_and_needs_no_endurance_roll():
    bob = bob_under(Granted(id="berserk", allegiance=21).spell())["Bob"]
    fresh = opening_turn(bob, bob.now.intent, None).strike_rank
    bob.set_life(-12, "a wound")
    assert (bob.in_the_fight, opening_turn(bob, bob.now.intent, None).strike_rank) == (True, fresh)
