"""Powers that change a blow. Ann has Might +1, and Bob has Toughness 6 and no armour."""

from pyrules.revolution.combat.blows import full_dice, passes_through, stroke_of
from tests.revolution.combat.arena import duel
from tests.revolution.powers.circle import Bestow

UNDEFENDED = {"defence": "No defence"}
BOW = ("short-bow", "bodkin-arrow")


def boosts(arena, name):
    return {str(each) for each in arena[name].now.boosts}


def sword_blow(arena, *dice):
    """A plain hit, with no Combat Effect chosen."""
    arena.attack("Ann", "Bob", 15, "none", *dice, **UNDEFENDED)
    return next(event.facts["damage"] for event in arena.story.events if "damage" in event.facts)


def test_a_fire_blade_adds_a_d6():
    arena = duel().play(Bestow("Ann", "element-blade", 4, "Fire"))
    assert boosts(arena, "Ann") == {"✦ Fire Blade +1d6"}
    assert sword_blow(arena, 1, 1, 3) == 1 + 1 + 3


def test_an_elements_die_meets_only_the_armour_that_the_blade_has_left():
    arena = duel().play(Bestow("Ann", "element-blade", 4, "Fire")).play(Bestow("Bob", "protection", 4))
    assert sword_blow(arena, 2, 1, 5) == 2 + 1 + 5 - 4


def test_only_the_element_harms_someone_immune_to_weapons():
    arena = duel().play(Bestow("Bob", "immunity-to-energy-or-power", 6, "Kinetic"))
    assert passes_through(arena.exchange("Ann", "Bob"), arena["Bob"])
    assert sword_blow(arena.play(Bestow("Ann", "element-blade", 4, "Fire")), 6, 2, 3) == 3


def test_absorb_fire_puts_out_a_fire_blade():
    arena = duel().play(Bestow("Ann", "element-blade", 4, "Fire")).play(Bestow("Bob", "absorb-energy", 1, "Fire"))
    assert sword_blow(arena, 2, 1) == 3


def test_absorb_kinetic_takes_the_might_and_leaves_the_weapons_die():
    arena = duel().play(Bestow("Bob", "absorb-energy", 3, "Kinetic"))
    assert full_dice(arena.exchange("Ann", "Bob")).expression == "1d6"


def test_immunity_to_a_combat_effect_covers_that_one_alone():
    bob = duel().play(Bestow("Bob", "immunity-to-combat-effect", 2, "Slash"))["Bob"]
    assert (bob.immune_to("slash"), bob.immune_to("impale")) == (True, False)


def test_speedart_gives_a_bullet_one_might_and_a_bonus():
    arena = duel(ours=("musket", "historical-bullet"))
    before = arena.exchange("Ann", "Bob")
    after = arena.play(Bestow("Ann", "speedart", 1)).exchange("Ann", "Bob")
    assert (after.might - before.might, after.request.attacker.score - before.request.attacker.score) == (1, 30)


def test_a_fire_arrow_is_gone_once_it_is_shot():
    arena = duel(ours=BOW).play(Bestow("Ann", "element-arrow", 2, "Fire"))
    assert boosts(arena.attack("Ann", "Bob", 98, **UNDEFENDED), "Ann") == set()


def test_the_parry_blessing_adds_parry_and_a_grade_of_quality():
    arena = duel()
    before = stroke_of(arena.exchange("Ann", "Bob")).parry
    exchange = arena.play(Bestow("Bob", "parry-blessing", 2)).exchange("Ann", "Bob")
    assert (stroke_of(exchange).parry - before, exchange.defence.weapon.struck_as) == (2, "alloy")


def test_damage_boosting_lies_on_one_weapon_and_stun_cancels_it():
    arena = duel().play(Bestow("Ann", "damage-boosting", 3))
    sword, kick = (stroke_of(arena.exchange("Ann", "Bob", name)) for name in ("", "Kick"))
    assert (sword.after([]).plus, sword.after(["stun"]).plus, kick.after([]).plus) == (("+3",), (), ())


def test_improve_dodge_is_a_bonus_to_dodge():
    arena = duel().play(Bestow("Bob", "improve-trait", 2, "Dodge"))
    assert arena.exchange("Ann", "Bob", defence="Dodge").defence.contestant.score == 30 + 30 + 30


def test_invisibility_ends_with_an_attack():
    arena = duel().play(Bestow("Ann", "invisibility", 4))
    assert boosts(arena, "Ann") == {"✦ Invisibility"}
    assert boosts(arena.attack("Ann", "Bob", 98, **UNDEFENDED), "Ann") == set()
