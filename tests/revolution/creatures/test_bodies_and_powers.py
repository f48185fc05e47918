import pytest

from pyrules.revolution.armour import layers_of
from pyrules.revolution.creatures import innate
from pyrules.revolution.creatures.bodies import Covering, natural_armour, natural_weapons, outsized
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.creatures.innate import Power
from pyrules.revolution.gear.terms import Trigger


@pytest.mark.parametrize(
    ("name", "covering", "extra"),
    [
        ("giant", Covering.HIDE, 0),
        ("bear", Covering.HIDE, 1),
        ("wolf", Covering.HIDE, 0),
        ("allosaurus", Covering.DINOSAUR_HIDE, 0),
        ("velociraptor", Covering.DINOSAUR_HIDE, 0),
        ("reptilian", Covering.SCALES, 0),
        ("crocodile", Covering.SCALES, 0),
        ("wyvern", Covering.SCALES, 0),
        ("invertebrate", Covering.CHITIN, 0),
    ],
)
def test_the_natural_armour_rule_gives_these_creatures_their_printed_armour(name, covering, extra):
    assert natural_armour(covering, stock(name).size, extra) == layers_of(stock(name).natural)


def test_the_ten_natural_weapons_are_melee_weapons():
    weapons = natural_weapons()
    kick, tail, tentacle = weapons["Kick"], weapons["Tail (reptile)"], weapons["Tentacle"]
    assert len(weapons) == 10
    assert (kick.reach, kick.attack_cost, kick.parry_cost, kick.damage, kick.might) == (3, 5, None, "1d2", 1)
    assert (tail.attack_cost, tail.parry_cost, tail.bash) == (8, 4, Trigger.EFFECT)
    assert (tentacle.reach, tentacle.crush, tentacle.entangle) == (6, Trigger.AUTO, Trigger.EFFECT)


def test_a_wolf_loses_2_strike_rank_against_a_man():
    assert outsized(stock("wolf").size, 3) == 2


@pytest.mark.parametrize(
    ("name", "harm", "immune"),
    [
        ("invertebrate", "Impale", True),
        ("invertebrate", "Stun", False),
        ("skeleton", "Stun", True),
        ("vampire", "Poison", True),
        ("vampire", "Pain", False),
        ("wraith", "Mundane Weapons", True),
        ("werewolf", "Mundane Weapons", True),
        ("succubus", "Mundane Weapons", False),
    ],
)
def test_powers_give_their_immunities(name, harm, immune):
    assert stock(name).immune_to(harm) is immune


def test_a_zombie_feels_no_pain_but_a_vampire_does():
    assert innate.pain(5, stock("zombie").powers) == 0
    assert innate.pain(5, stock("vampire").powers) == 5


def test_only_the_undead_endure_without_a_roll():
    assert innate.endures(stock("ghoul").powers)
    assert not innate.endures(stock("troll").powers)


def test_regeneration_heals_its_might_for_a_life_point_a_round():
    powers = [Power(name="Regeneration", might=3)]
    assert innate.regenerate(8, powers, in_combat=True) == (5, 1)
    assert innate.regenerate(2, powers, in_combat=True) == (0, 1)
    assert innate.regenerate(0, powers, in_combat=True) == (0, 0)
    assert innate.regenerate(8, powers, in_combat=True, beyond_healing=True) == (8, 0)


def test_a_vampire_heals_only_out_of_combat_and_for_free():
    powers = stock("vampire").powers
    assert innate.regenerate(12, powers, in_combat=True) == (12, 0)
    assert innate.regenerate(12, powers, in_combat=False) == (11, 0)


def test_feeding_refills_a_vampire_no_further_than_full():
    assert innate.after_feeding(20, 35, 6) == 26
    assert innate.after_feeding(33, 35, 6) == 35
