"""Poison against a pool of CON 10, with everyone at 50%."""

from pyrules.revolution.basic_combat.enlisting import enlisted
from pyrules.revolution.basic_combat.moves import poisonings
from pyrules.revolution.basic_combat.poisoning import Envenom, PoisonsWork, Purge
from pyrules.revolution.basic_combat.turns import Pass
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.combat.health import Plight, Poison, health_of
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.creatures.catalogue import stock
from tests.revolution.basic_combat.arena import FIGHT, Arena, character, foe, hero
from tests.revolution.basic_combat.test_charms import charm
from tests.revolution.conflict.table import LOSES, WINS

CURARE, VENOM = Poison(name="Curare", might=20, paralyses=True), Poison(name="Venom", might=8)


def stung(poison, *dice, **orc):
    sting = Weapon(name="Sting", trained=False, venom=poison)
    return Arena().open(hero(weapons=(sting,)), foe(**orc), foe("Goblin", 3)).begin().attack("Ilse", *WINS, *dice)


def at_work(arena):
    return [each for _, each in poisonings(arena.fight, arena.campaign)]


def test_curare_paralyses_when_its_first_roll_would_earn_a_quick_exit():
    orc = stung(CURARE, 2, *WINS, 1)["Orc"]
    assert (orc.points, orc.paralysed, orc.standing) == (10, True, False)


def test_a_hit_that_takes_no_point_does_not_poison():
    assert at_work(stung(CURARE, 2, armour="heavy")) == []


def test_an_immunity_to_poison_holds():
    assert at_work(stung(CURARE, 2, immune="poison")) == []


def test_a_deadly_poison_rolls_as_the_round_ends_and_kills_at_zero():
    arena = stung(VENOM, 1, *WINS, 6).passes("Orc").play(Pass(FIGHT, "fighter-3"), *WINS, 4)
    assert (arena["Orc"].slain, arena.points["Orc"], arena.fight.round, at_work(arena)) == (True, 0, 2, [])


def test_a_healers_support_is_a_bonus_against_it():
    arena = stung(VENOM, 1, *WINS, 1).declare("Goblin", "support", words="First Aid").passes("Orc")
    assert arena.act("Goblin", *LOSES, 1).rolled_against == (50, 80)


def test_an_antidote_of_its_might_ends_it():
    arena = stung(VENOM, 1, *WINS, 1)
    assert at_work(arena.play(Purge(FIGHT, "fighter-2", at_work(arena)[0].conflict, 8))) == []


def test_it_outlasts_the_fight_and_its_death_reaches_the_sheet():
    arena = Arena(character(fate=0)).open(foe(), recruits=[Recruit(source="wren", camp="player")])
    arena.play(Envenom(FIGHT, "fighter-1", CURARE), 45, 99, 5)
    assert arena.fight.ending.winner == "opposition"
    assert health_of(arena.play(PoisonsWork(FIGHT), 45, 99, 5).campaign, "wren").plight is Plight.DEAD


def test_a_creature_brings_its_venom():
    wyvern = stock("wyvern")
    doses = [each.venom.might for each in enlisted(wyvern, Arena().campaign).weapons if each.venom]
    assert doses == [wyvern.characteristics.constitution]


def test_restore_health_is_an_antidote_of_its_might():
    assert at_work(charm(stung(VENOM, 1, *WINS, 1), "Orc", "restore-resource", 8, "Health")) == []
