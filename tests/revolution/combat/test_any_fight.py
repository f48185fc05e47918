"""Random legal fights, played to their end."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import dice
from pyrules.campaign import history, play
from pyrules.errors import IllegalMove
from pyrules.revolution.combat.actions import ACTIONS, Act, Pass, Ready, Wait, readying
from pyrules.revolution.combat.attacking import Attack
from pyrules.revolution.combat.care import EndFight, LeaveTheField
from pyrules.revolution.combat.exchange import Declaration, Manner
from pyrules.revolution.combat.holds import Struggle
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.rounds import BeginRound, Declare, EndRound, intents_for
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.catalogue import listings
from pyrules.revolution.gear.catalogue import names
from pyrules.revolution.gear.models import Armour, MeleeWeapon
from tests.revolution.combat.arena import BOARD, Arena

LAST_ROUND = 4
GUNS = [
    ("short-bow", "broad-head-arrow"),
    ("uzi-smg", "9-mm-parabellum"),
    ("beam-pistol", "laser-clip"),
    ("shotgun", "12-gauge-shell"),
    (),
]


class Whim(dice.Random):
    def __init__(self, random):
        super().__init__(random.randrange)
        self._random = random

    def choose(self, choice):
        assert choice.default in choice.options
        return self._random.choice(list(choice.options))


def armed(random):
    switches = [name for name in CombatOptions.model_fields if name != "id"]
    arena = Arena(**{name: random.random() < 0.4 for name in switches})
    for name, camp in (("Ann", "player"), ("Cat", "player"), ("Bob", "opposition")):
        things = (random.choice(list(names(MeleeWeapon))), random.choice(list(names(Armour))), *random.choice(GUNS))
        arena.add(name, "STR 14, Close Combat 60 [Dodge, Shield], Ranged Combat 70", *things, camp=camp, fate=5)
    return arena.spawn(random.choice(list(listings())), 2)


def tries(fighter, random):
    """Moves for whoever acts, in the order to try them. The last is always legal."""
    foes, key = fighter.fight.standing(fighter.now.camp.other), fighter.id
    moves = [Struggle(BOARD, key, hold.conflict) for hold in fighter.struggles]
    for weapon in fighter.stats.weapons:
        moves += [Ready(BOARD, key, weapon.name)] * bool(readying(fighter, weapon))
        for foe in foes if weapon.dice else ():
            manners, rounds = random.sample(list(Manner), 2), random.choice((1, 3))
            moves += [
                Attack(
                    BOARD, Declaration(attacker=key, target=foe.id, weapon=weapon.name, manners=manners, rounds=rounds)
                )
            ] * 2
    name = random.choice([name for name, action in ACTIONS.items() if action.when(fighter)])
    moves += [Act(BOARD, key, name), Wait(BOARD, key)]
    return [*random.sample(moves, len(moves)), Pass(BOARD, (key,))]


def step(arena, moves, random):
    """Plays the first legal move, and checks that Undo takes back all of it."""
    before = arena.campaign
    for move in moves:
        with suppress(IllegalMove):
            arena.campaign = play(before, move, Whim(random)).campaign
            break
    assert arena.campaign is not before
    assert bodies(history.undo(arena.campaign).campaign) == bodies(before)


def bodies(campaign):
    return {key: saved.body for key, saved in campaign.saved.items() if saved.kind not in ("history", "step")}


def check(fight):
    for fighter in fight.everyone:
        assert fighter.life <= fighter.stats.life_points
        assert all(fighter.id in fight[key].now.melee for key in fighter.now.melee)
        assert fighter.life > -fighter.stats.life_points or not fighter.is_able or not fighter.stats.life_points
    assert all(fight[hold.by].in_the_fight and fight[hold.on].in_the_fight for hold in fight.board.holds)


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_a_random_fight_stays_valid_skips_no_turn_and_can_be_undone(seed):
    random = Random(seed)
    arena = armed(random)
    while all(map(arena.fight.standing, Camp)) and arena.fight.board.round < LAST_ROUND:
        someone = random.choice(arena.fight.everyone)
        step(arena, [Declare(BOARD, (someone.id,), random.choice(intents_for(someone)))], random)
        step(arena, [BeginRound(BOARD)], random)
        while acting := (fight := arena.fight).acting:
            ready = [e for e in fight.everyone if e.in_the_fight and not (e.turn.passed or e.turn.waiting)]
            assert all(each.turn.strike_rank <= acting[0].strike_rank for each in ready)
            step(arena, tries(acting[0], random), random)
            check(arena.fight)
        assert all(e.turn.passed or e.turn.waiting or not (e.strike_rank and e.in_the_fight) for e in fight.everyone)
        step(arena, [EndRound(BOARD)], random)
    step(arena, [EndFight(BOARD)], random)
    step(arena, [LeaveTheField(BOARD)], random)
    assert all(not e.health.injuries or e.health.plight == "dead" for e in arena.fight.everyone if e.character)
