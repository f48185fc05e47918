"""Immunity, Reflect, blasts, and what a stat block brings to a fight."""

import pytest

from pyrules.revolution.basic_combat.enlisting import enlisted, lent
from pyrules.revolution.basic_combat.state import Gap
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.creatures.catalogue import stock as creature
from pyrules.revolution.creatures.models import Attack
from pyrules.revolution.gear import RangedWeapon
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from tests.revolution.basic_combat.arena import FIGHT, Arena, character, foe, hero
from tests.revolution.conflict.table import LOSES, LOSES_BIG, WINS


def armed(**weapon):
    return hero(weapons=(Weapon(name="It", trained=False, **weapon),))


@pytest.mark.parametrize(
    ("immune", "weapon", "left"),
    [
        ("Mundane weapons", {}, 12),
        ("mundane weapons", {"magic": True}, 8),
        ("mundane weapons", {"energy": "heat"}, 8),
        ("poison, fire", {"energy": "heat"}, 12),
        ("fire", {}, 8),
    ],
)
def test_an_immunity_stops_only_its_own_kind_of_harm(immune, weapon, left):
    arena = Arena().open(armed(**weapon), foe(immune=immune)).begin()
    assert arena.attack("Ilse", *WINS, *[4] * (left < 12)).points["Orc"] == left


def test_an_immunity_that_was_cast_counts_too():
    spell, bearer = Spell.plain("immunity-to-energy-or-power", 6, System.DIVINE, "Kinetic"), f"{FIGHT}/fighter-2"
    effect = Effect(cast="cast", by="priest", spell=spell, active=spell.active())
    aura = Aura(id=f"{bearer}/aura", character="", bearer=bearer, effects=(effect,))
    assert Arena(aura).open(hero(), foe()).begin().attack("Ilse", *WINS).points["Orc"] == 12


def test_a_werewolf_brings_its_immunity():
    assert "mundane weapons" in enlisted(creature("werewolf"), Arena().campaign).immune


@pytest.mark.parametrize(("reflect", "dice", "left"), [(2, LOSES, 13), (3, (*LOSES, 5), 9), (3, (*LOSES_BIG, 5, 4), 5)])
def test_a_failed_power_costs_the_usual_dice_against_a_reflect_of_its_might(reflect, dice, left):
    arena = Arena().open(armed(delivery="overcome", might=3), foe(reflect=reflect)).begin()
    assert arena.attack("Ilse", *dice).points["Ilse"] == left


def test_a_blast_loses_a_point_of_might_for_each_metre_to_the_others():
    thrower = armed(delivery="ranged", dice="1d2", might=6, blast=True)
    arena = Arena().open(thrower, foe(), foe("Near"), foe("Far"), gap=Gap.CLOSE).begin()
    arena.attack("Ilse", *WINS, 2, "The rest of Orc's side in the Zone", 2, 1, 6, moving_target=False)
    assert arena.points == {"Ilse": 14, "Orc": 12 - (2 + 6), "Near": 12 - (1 + 4), "Far": 12}


def test_a_grenade_is_a_blast():
    assert lent(stock(RangedWeapon, "thrown-grenade"), character(), Arena().campaign).blast


@pytest.mark.parametrize(
    ("name", "might", "rounds"), [("Crossbow", 2, 2), ("Crossbow", 3, 3), ("Musket", 3, 4), ("Bow", 3, 0)]
)
def test_a_creature_reloads_as_the_stock_weapon_does(name, might, rounds):
    shot = Attack(name=name, mode="ranged", strike_rank=30, attack_cost=5, damage="1d10", might=might)
    (weapon,) = enlisted(creature("goblin").but(attacks=(shot,)), Arena().campaign).weapons
    assert weapon.reload_rounds == rounds
