"""The book's examples for Basic Combat, and for the ways into it and out of it."""

import pytest

from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.endings import End, NoteEffect
from pyrules.revolution.basic_combat.enlisting import enlisted, lent
from pyrules.revolution.basic_combat.fighters import Protection
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment, Gap
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.edits import SetPool
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.conflict.secondary import Resume
from pyrules.revolution.creatures.catalogue import stock as creature
from pyrules.revolution.gear import Ammunition, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Place
from pyrules.revolution.gear.melee import Grip
from pyrules.revolution.time_scale import TimeScale, current_scale
from tests.revolution.basic_combat.arena import FIGHT, Arena, character, foe, hero, kit
from tests.revolution.conflict.table import BOARD, WINS, plan, typed

WARRIOR = character("STR 13")
OGRE_IN_FURS = foe("Ogre", size=4, armour=Protection.LIGHT)


def dice_of(carried, target):
    weapon, *_ = enlisted(WARRIOR, Arena(WARRIOR, carried).campaign).weapons
    return damage(weapon, target, BasicCombatOptions())


@pytest.mark.parametrize(("grip", "dice"), [(Grip.ONE_HAND, "1d6"), (Grip.TWO_HANDS, "1d6+1")])
def test_a_battleaxe_against_an_ogre_in_furs(grip, dice):
    carried = kit(WARRIOR, (stock(MeleeWeapon, "battleaxe"), Place.HAND))
    assert dice_of(carried.replacing(carried.get(1).but(grip=grip)), OGRE_IN_FURS) == dice


@pytest.mark.parametrize(("might", "dice"), [(3, "1d10+3"), (4, "1d10+4")])
def test_a_crossbow_with_the_figures_that_the_example_gives_it(might, dice):
    crossbow, bolt = stock(RangedWeapon, "light-crossbow").but(might=might), stock(Ammunition, "quarrel")
    assert dice_of(kit(WARRIOR, (crossbow, Place.HAND), (bolt.but(damage="1d10"), Place.BELT)), foe()) == dice


@pytest.mark.parametrize(("crossbow", "dice"), [("light-crossbow", "1d8+2"), ("heavy-crossbow", "1d8+3")])
def test_the_crossbow_example_disagrees_with_the_equipment_tables_which_we_follow(crossbow, dice):
    weapon = lent(stock(RangedWeapon, crossbow), WARRIOR, Arena().campaign)
    assert damage(weapon, foe(), BasicCombatOptions()) == dice


@pytest.mark.parametrize(("rifle", "dice"), [("beam-rifle", "1d8+3"), ("heavy-beam-rifle", "1d8+4")])
def test_a_laser_rifle_rolls_one_die_plus_its_might_and_fires_every_round(rifle, dice):
    carried = kit(WARRIOR, (stock(RangedWeapon, rifle), Place.HAND), (stock(Ammunition, "laser-clip"), Place.BELT, 100))
    assert dice_of(carried, foe()) == dice
    assert enlisted(WARRIOR, Arena(WARRIOR, carried).campaign).weapons[0].after_a_shot().loaded


def test_a_javelin_takes_the_might_of_a_warrior_with_str_13():
    assert dice_of(kit(WARRIOR, (stock(RangedWeapon, "javelin-thrown"), Place.HAND)), foe()) == "1d6+1"


def test_a_dragon_that_is_tricked_under_a_tree_is_beaten_with_points_to_spare():
    arena = Arena().open(hero(), recruits=[Recruit(source=creature("dragon"))])
    arena.play(End(FIGHT), "player victory").play(NoteEffect(FIGHT, "Its hoard, but not its life"))
    assert (arena.fight.status, arena.fight.ending.effect) == ("Ilse wins", "Its hoard, but not its life")
    assert arena["Dragon"].standing


def boarding():
    """The heroes' airship has lost 7 points, and trails by 7 to 12."""
    arena = Arena(temporary_consequences=True)
    crew = [typed("Rathas", pool=14), typed("Fuyoba"), typed("Vorgin")]
    arena.start(plan(crew, [typed("Pursuers", pool=12)], scale=TimeScale.ADVENTURE))
    arena.play(SetPool(BOARD, arena.conflict.pools[0].but(points=7)))
    deployment = Deployment(gap=Gap.MELEE)
    return arena.play(Start(FIGHT, "Boarding", deployment, conflict=BOARD, absent=("player-1",)), "player")


def test_the_boarders_take_a_penalty_although_the_example_takes_5_strike_rank():
    arena = boarding()
    assert (arena.conflict.status, current_scale(arena.campaign)) == ("Frozen for Boarding", TimeScale.COMBAT)
    assert {each.name: each.surprised for each in arena.fight.fighters} == {
        "Fuyoba": True,
        "Vorgin": True,
        "Pursuers": False,
    }
    assert arena.rank("Fuyoba") == arena["Fuyoba"].points
    assert arena.begin().attack("Fuyoba", 15, 90, 1, against_all=False).rolled_against == (20, 50)


def test_winning_the_boarding_costs_the_pursuers_2d6_in_the_chase():
    arena = boarding().change("Pursuers", points=0)
    assert arena.conflict.frozen.ending == arena.fight.ending
    assert arena.play(Resume(BOARD), "won", 3, 4).score == (7, 5)


def test_an_ambush_surprises_every_orc_but_the_chief_who_spots_it():
    arena = Arena().start(plan(opposition=[typed("Chief", pool=3), typed("Orc")], separate=()))
    arena.play(RollForEffect(BOARD, "player-1", "opposition-1"), *WINS, 3)
    arena.play(Start(FIGHT, "Ambush", Deployment(), conflict=BOARD))
    assert (arena["Chief"].surprised, arena["Orc"].surprised, arena["Ilse"].surprised) == (True, True, False)
    arena.play(Change(FIGHT, arena["Chief"].but(surprised=False)))
    assert [each.name for each in arena.fight.fighters if each.surprised] == ["Orc"]
