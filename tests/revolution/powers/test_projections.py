"""A Projection in Advanced Combat is a Ranged Attack."""

import pytest

from pyrules.campaign import Unfinished
from pyrules.revolution.combat.state import Stance
from pyrules.revolution.powers.casting import Casting
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.repertoire import Stored, Vessel
from pyrules.revolution.powers.spells import Spell
from tests.revolution.powers.circle import Circle
from tests.revolution.powers.test_fighting import FAILS, WORKS, Duel
from tests.revolution.powers.test_in_advanced_combat import BLOCK
from tests.revolution.powers.test_on_both_boards import Lay
from tests.revolution.powers.test_skirmishing import cast, skirmish

FIRE = "Project Fire"


def fiery():
    return Duel("project-energy", kind="Fire").add("Cy", "Agility 70 [Shield, Dodge]", "broadsword", "viking-shield")


def asked(play, *arguments, **details):
    with pytest.raises(Unfinished) as unfinished:
        play(*arguments, **details)
    return unfinished.value.wanted


def test_a_bolt_is_dodged_or_blocked_at_two_penalties_and_taking_cover_has_none():
    notes = asked(fiery().cast, FIRE, "Cy", answers=()).notes
    scores = {name: note.partition("%")[0] for name, note in notes.items()}
    assert scores == {BLOCK: "40", "Dodge": "40", "Take Cover": "70"}


def test_a_block_stops_a_bolt_even_on_a_lower_roll_and_leaves_the_shield_clean():
    cy = fiery().cast(FIRE, "Cy", answers=(BLOCK, 45, 12, "none"))["Cy"]
    assert (cy.health.injuries, bool(cy.shield)) == ((), True)


def test_taking_cover_stops_a_bolt_and_shelters_them_from_the_next():
    arena = fiery().cast(FIRE, "Cy", answers=("Take Cover", WORKS, 45))
    cy = arena.cast(FIRE, "Cy", answers=(WORKS, "none"))["Cy"]
    assert (cy.now.in_cover, cy.health.injuries) == (True, ())


def test_a_bolt_gains_combat_effects():
    arena = fiery().cast(FIRE, "Bob", might=2, answers=("No defence", 21, "maximum-damage", "none", 1, 1))
    assert arena["Bob"].health.injuries[0].excess == 6 + 1 - 6


def test_shimmer_puts_its_penalty_on_a_bolt():
    arena = fiery().play(Lay("Bob", Spell.plain("shimmer", 3))).cast(FIRE, "Bob", answers=("No defence", FAILS))
    assert arena.story.rolls[0].request.attacker.penalties == 1


def test_absorb_takes_its_might_off_a_bolt_once():
    arena = fiery().play(Lay("Bob", Spell.plain("absorb-energy", 1, kind="Fire")))
    assert arena.cast(FIRE, "Bob", might=3, answers=("No defence", WORKS, "none", 1, 1)).blows()[0].weapon == "2d6"


def test_kinetic_might_4_knocks_a_man_down():
    arena = Duel("project-energy", kind="Kinetic")
    arena.cast("Project Kinetic", "Bob", might=4, answers=("No defence", WORKS, 1, 1, 1, 1))
    assert arena["Bob"].now.stance is Stance.PRONE


def test_a_failed_bolt_costs_one_life_point_whatever_its_manipulations():
    arena = fiery().cast(FIRE, "Bob", might=2, range=1, answers=())
    arena.keep_casting("No defence", FAILS)
    assert arena["Merlin"].life == 25


def scroll():
    spell, casting = Spell.plain("project-energy", 1, kind="Fire"), Casting(targets=1, unwilling=True)
    return Keep("Merlin", Stored(name="Scroll", vessel=Vessel.SCROLL, spell=spell, casting=casting))


@pytest.mark.parametrize(("rolls", "left"), [((FAILS, WORKS), 1), ((WORKS, 10), 0), ((FAILS, 99, 1), 0)])
def test_in_basic_combat_too_a_scroll_of_a_bolt_stays_if_nothing_comes_of_it(rolls, left):
    circle = cast(skirmish(Circle().play(scroll())), "Scroll", "Arthur", *rolls)
    assert len(circle.user("Merlin").repertoire.assets) == left


@pytest.mark.parametrize(("rolls", "left"), [((FAILS,), 1), ((WORKS, "none", 1), 0)])
def test_a_scroll_of_a_bolt_fades_only_if_it_works(rolls, left):
    arena = Duel().play(scroll())
    arena.cast("Scroll", "Bob", answers=("No defence", *rolls))
    assert len(arena.user("Merlin").repertoire.assets) == left


@pytest.mark.parametrize(
    ("caster", "target", "shifts"), [(2, 2, (0, 0)), (4, 3, (0, 1)), (2, 5, (1, 0)), (6, 6, (0, 0))]
)
def test_a_bolt_measures_its_target_against_its_caster(caster, target, shifts):
    arena = fiery()
    arena.keep(arena["Merlin"].stats.but(size=caster), arena["Bob"].stats.but(size=target))
    attacker = arena.cast(FIRE, "Bob", answers=("No defence", FAILS)).story.rolls[0].request.attacker
    assert (attacker.bonuses, attacker.penalties) == shifts


def test_a_dragons_breath_has_no_penalty_for_a_small_target():
    arena = Duel().spawn("dragon")
    arena.cast("Breathe Flame", "Merlin", who="Dragon", answers=("No defence", FAILS), override=True)
    assert arena.story.rolls[0].request.attacker.penalties == 0
