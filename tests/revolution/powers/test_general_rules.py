"""The chapter's general rules, where they cut across the systems."""

from dataclasses import replace

import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.state import Banked, Intent
from pyrules.revolution.consequences import held_by
from pyrules.revolution.powers.binding import MakeFocus
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.casting import Casting
from pyrules.revolution.powers.fighting import CastInFight
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.options import PowerOptions
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.readying import first_order, readied
from pyrules.revolution.powers.repertoire import Faith, Focus, Known, Stored, Vessel
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.upkeep import sustained
from pyrules.revolution.powers.workings import working_on
from tests.revolution.powers.circle import Circle, person
from tests.revolution.powers.test_fighting import FAILS, WORKS, Duel
from tests.revolution.powers.test_on_both_boards import Lay
from tests.revolution.powers.test_projections import asked


def reckoned(circle, who, name, *on, combined=(), **order):
    user, source = circle.user(who), circle.asset(who, name)
    order = first_order(user, source, in_combat=True).but(**order)
    return readied(user, source, order, [circle.user(each) for each in on], combined)


def priest(blessing, allegiance=41, **granted):
    circle = Circle(person("Alfonso", "WIL 16")).play(Keep("Alfonso", Faith(name="Sun", allegiance=allegiance)))
    return circle.play(Pray("Alfonso", 1, Granted(id=blessing, allegiance=allegiance, **granted)))


def in_a(vessel, power, **scores):
    return Stored(name="Item", vessel=vessel, spell=Spell.plain(power, 1), casting=Casting(**scores))


@pytest.mark.parametrize(
    ("partner", "order", "reason"),
    [
        ("heal", {"range": 1}, "Heal has Range 0 at most"),
        ("palsy", {"might": 2}, "Palsy needs Might 3 for Size Class 3"),
        ("teleport", {"might": 3, "manner": "held"}, "Teleport is Instant"),
    ],
)
def test_a_combined_power_keeps_its_own_limits(partner, order, reason):
    circle = Circle().teach("Merlin", "protection").teach("Merlin", partner)
    ready = reckoned(circle, "Merlin", "Protection", "Arthur", combined=(2,), combine=1, **order)
    assert any(reason in each.reason for each in ready.reckoning.breaches)


@pytest.mark.parametrize(("partner", "order"), [("detect-substances", {}), ("heal", {"range": 1})])
def test_on_its_user_a_combined_power_leaves_the_scores_that_it_cannot_take(partner, order):
    circle = Circle().teach("Merlin", "protection").teach("Merlin", partner)
    assert (
        reckoned(circle, "Merlin", "Protection", "Merlin", combined=(2,), combine=1, **order).reckoning.breaches == ()
    )


def test_a_combined_projection_must_still_hit():
    duel = Duel("protection", "project-energy", kind="Fire")
    cast = replace(duel.casting("Merlin", "Protection", "Bob", combine=1), combined=(2,))
    assert "Dodge" in asked(duel.do, CastInFight, "Merlin", cast).options


def test_a_combined_projection_spares_no_other_power_its_conflict():
    bolt = Known(name="Project Fire", system=System.ARCANE, power="project-energy", kind="Fire")
    duel = Duel("dominate-species", kind="Human").play(Keep("Merlin", bolt))
    cast = replace(duel.casting("Merlin", "Dominate Human", "Bob", combine=1), combined=(2,))
    duel.do(CastInFight, "Merlin", cast, answers=("No defence", WORKS, "none", FAILS, 1))
    assert (len(duel.fight.board.holds), duel["Bob"].aura) == (1, None)
    assert duel.overcome(0, 1, 1)["Bob"].aura.effects[0].holds("dominate-species")


def test_a_combined_concentration_power_must_still_be_kept_up():
    duel = Duel("protection", "fly")
    cast = replace(duel.casting("Merlin", "Protection", "Merlin", might=4, combine=1), combined=(2,))
    assert sustained(duel.do(CastInFight, "Merlin", cast).keep_casting(WORKS)["Merlin"])


def test_a_power_on_its_user_has_no_range_in_its_value():
    circle = Circle().teach("Merlin", "protection")
    assert reckoned(circle, "Merlin", "Protection", "Merlin", might=2, range=2).reckoning.value == 2


def test_a_combine_with_nothing_combined_adds_no_value():
    circle = Circle().teach("Merlin", "protection")
    assert reckoned(circle, "Merlin", "Protection", "Merlin", combine=1).reckoning.value == 1


def test_a_spell_in_an_item_pays_for_the_target_that_it_will_have():
    circle = Circle().teach("Merlin", "protection")
    ready = reckoned(circle, "Merlin", "Protection", "Merlin", might=2, manner="ritual", lifetime="one-use")
    assert ready.reckoning.value == (2 + 1) * 3


def test_an_attack_is_no_reaction():
    with pytest.raises(IllegalMove, match="cannot be a Reaction"):
        Duel("hinder").cast("Hinder", "Bob", reaction=True)


@pytest.mark.parametrize(("vessel", "penalties"), [(Vessel.SCROLL, 1), (Vessel.CHARM, 0)])
def test_a_lasting_power_as_a_reaction_takes_a_penalty_or_a_roll_whatever_holds_it(vessel, penalties):
    circle = Circle().play(Keep("Merlin", in_a(vessel, "protection")))
    assert reckoned(circle, "Merlin", "Item", "Merlin", reaction=True).activation.penalties == penalties


def test_a_reaction_of_two_actions_takes_the_reserve_and_5_strike_ranks():
    duel = Duel("protection")
    duel.set("Merlin", turn=duel["Merlin"].turn.but(banked=Banked.ACTION))
    turn = duel.cast("Protection", "Bob", might=2, range=1, reaction=True)["Merlin"].turn
    assert (turn.banked, turn.strike_rank) == (None, 25)


def test_a_matrix_raised_without_the_trait_takes_the_optional_penalty():
    circle = Circle(PowerOptions(untrained="with-a-penalty")).play(Keep("Arthur", in_a(Vessel.MATRIX, "protection")))
    assert reckoned(circle, "Arthur", "Item", "Arthur", might=2).activation.penalties == 1


def test_an_activation_roll_uses_up_a_daze():
    duel = Duel("light").set("Merlin", boosts=(Boost(name="Dazed", amount=-1, once=True),))
    assert duel.cast("Light", "Merlin", answers=(FAILS,)).boosts("Merlin") == []


def test_one_roll_to_overcome_is_the_activation_roll():
    duel = Duel("hinder").keep(PowerOptions(one_roll=True)).cast("Hinder", "Bob", answers=(45, FAILS))
    assert duel.boosts("Bob") == ["✦ Hinder −1"]


@pytest.mark.parametrize(("reflects", "hindered"), [(False, False), (True, True)])
def test_broken_concentration_is_a_complete_defeat_in_an_overcome_conflict(reflects, hindered):
    duel = Duel("hinder").play(Lay("Bob", Spell.plain("reflect-power" if reflects else "light", 1, kind="Magic")))
    duel.cast("Hinder", "Bob", answers=(45, FAILS, 1)).set("Merlin", concentration=0).next_round()
    assert (duel.fight.board.holds, bool(duel.boosts("Merlin")), duel.boosts("Bob")) == ((), hindered, [])


def test_holding_a_power_after_a_quick_exit_takes_its_life_point_cost():
    circle = Circle().teach("Merlin", "hinder").cast("Merlin", "Hinder", "Arthur", might=3, range=1)
    assert working_on(circle.campaign, circle.board).aim.cost == 2


def test_a_held_projection_that_fills_channelling_drains_its_user():
    circle = Circle(person("Nim", "Concentration 30 [Might]"), PowerOptions(drained=True)).teach("Nim", "web")
    circle.cast("Nim", "Web", "Arthur", might=3, manner="held", lifetime="narrative", answers=("none", WORKS, 1, 1, 1))
    assert [each.text for each in held_by(circle.campaign, "Nim")] == ["Drained"]


def test_resist_stops_a_ritual_too():
    circle = Circle().teach("Merlin", "haste").play(Lay("Arthur", Spell.plain("resist-power", 2, kind="Magic")))
    circle.cast("Merlin", "Haste", "Arthur", manner="ritual", lifetime="adventure").leave(The_ritual=0).take()
    assert circle.on("Arthur") == ["Resist Magic 2"]


def test_a_ritual_cannot_be_undone_in_a_fight():
    enchanted = Spell.plain("protection", 1).but(ritual=True, lifetime="permanent")
    duel = Duel("neutralise-power", kind="Magic").play(Lay("Bob", enchanted))
    with pytest.raises(IllegalMove, match="no time"):
        duel.cast("Neutralise Magic", "Bob", answers=(WORKS, "laid"))


def test_a_focus_that_is_lost_drops_its_spells_and_holds_no_more():
    circle = Circle().teach("Merlin", "haste").play(Keep("Merlin", Focus(name="Staff", might=5)))
    circle.cast("Merlin", "Haste", "Merlin", focus=2)
    assert circle.play(Keep("Merlin", circle.asset("Merlin", "Staff").but(away=True))).on("Merlin") == []
    with pytest.raises(IllegalMove, match="not to hand"):
        circle.cast("Merlin", "Haste", "Merlin", focus=2)


def test_a_new_focus_needs_a_free_point_of_channelling():
    circle = Circle(person("Nim", "Concentration 10")).play(Keep("Nim", Focus(name="Wand")))
    with pytest.raises(IllegalMove, match="over the limit of 1"):
        circle.play(MakeFocus("board", "Nim", Focus(name="Staff")))


def test_a_priests_familiar_ties_up_no_holiness():
    assert (
        priest("heal-wound").play(Keep("Alfonso", Focus(name="Owl", familiar=True))).user("Alfonso").holding.free == 8
    )


def test_a_blessing_is_rolled_with_allegiance_as_it_is_now():
    circle = priest("mind-read")
    circle.play(Keep("Alfonso", circle.asset("Alfonso", "Sun").but(allegiance=55)))
    ready = reckoned(circle, "Alfonso", "Mind Read", "Arthur", penalties=1)
    assert (ready.skill.skill, ready.activation.skill) == (55, 55)


def test_a_hindered_bolt_needs_its_allegiance_roll():
    circle = priest("element-bolt", kind="Fire").cast("Alfonso", "Fire Bolt", "Arthur", penalties=1, answers=(FAILS,))
    assert circle.story.lines[-1] == "Alfonso's Fire Bolt 3 fails"


def test_an_instant_blessing_cannot_be_made_permanent():
    with pytest.raises(IllegalMove, match="Instant"):
        priest("heal-wound").cast("Alfonso", "Heal Wound", "Arthur", manner="ritual", lifetime="permanent")


def test_a_matrix_can_store_an_instant_blessing_or_spell():
    matrix = {"manner": "ritual", "lifetime": "permanent", "inscribed": True}
    cleric = priest("heal-wound").play(Pray("Alfonso", 1, Granted(id="create-spell-matrix-blessing", allegiance=41)))
    wizard = Circle().teach("Merlin", "teleport").teach("Merlin", "create-spell-matrix")
    assert reckoned(cleric, "Alfonso", "Heal Wound", **matrix).reckoning.breaches == ()
    assert reckoned(wizard, "Merlin", "Teleport", **matrix).reckoning.breaches == ()


def test_a_matrix_of_an_instant_spell_is_used_again_and_again():
    circle = Circle().teach("Merlin", "project-energy", kind="Fire").teach("Merlin", "create-spell-matrix")
    circle.cast("Merlin", "Project Fire", manner="ritual", lifetime="permanent", inscribed=True)
    matrix = circle.leave(The_ritual=0).take().user("Merlin").repertoire.assets[-1]
    for _ in range(2):
        circle.cast("Merlin", matrix.name, "Arthur", answers=("none", WORKS, 4))
        assert circle.story.lines[-1] == "Arthur takes 4 heat damage, before armour"


def test_a_blessing_from_an_item_lasts_as_a_blessing_does():
    circle = priest("soul-sight").cast("Alfonso", "Soul Sight", "Alfonso", manner="ritual", lifetime="one-use")
    charm = circle.leave(The_ritual=0).take().user("Alfonso").repertoire.assets[-1]
    assert (charm.spell.system, charm.casting.lifetime) == (System.DIVINE, "adventure")


def test_a_spell_slinger_pays_20_for_a_first_reaction():
    duel = Duel("protection").keep(CombatOptions(spell_slinging=True))
    duel.set("Merlin", intent=Intent(opening="power")).next_round()
    before = duel["Merlin"].strike_rank
    assert before - duel.cast("Protection", "Merlin", reaction=True)["Merlin"].strike_rank == 20
