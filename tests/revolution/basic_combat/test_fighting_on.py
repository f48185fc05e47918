"""The odds of fighting on, against playing every result on the board."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from pyrules.campaign import play
from pyrules.dice import Needs, faces
from pyrules.errors import NoExactOdds
from pyrules.links import link_to, odds
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.fighting_on import fighting_on
from pyrules.revolution.basic_combat.matchup import Matchup, Tactics
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import due
from pyrules.revolution.basic_combat.state import Fight, Gap
from pyrules.revolution.basic_combat.turns import BeginRound
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.conflict.sides import Camp
from tests.revolution.basic_combat.arena import BOW, FIGHT, Arena, foe, hero

CLUB = Weapon(name="Club", dice="1d4")


@cache
def throws(attacker, defender):
    """A pair of d100s matters only by their levels, and by which is the higher."""
    ours, theirs = ({roll: side.level(roll) for roll in range(1, 101)} for side in (attacker, defender))
    kinds = {(a, d): (ours[a], theirs[d], a > d, a == d) for a, d in product(ours, theirs)}
    examples = {kind: rolls for rolls, kind in kinds.items()}
    return [(examples[kind], count / 10_000) for kind, count in Counter(kinds.values()).items()]


def results(campaign, move, shown, chance):
    try:
        yield play(campaign, move, faces(*shown)).campaign, chance
    except Needs as needs:
        wanted = needs.wanted
        answers = range(1, wanted.sides + 1) if hasattr(wanted, "sides") else [wanted.default]
        for each in answers:
            yield from results(campaign, move, (*shown, each), chance / len(answers))


def by_playing(campaign):
    """The chance of each winner, and the mean rounds begun. A round can repeat, so the chances are let flow."""
    follows = {}

    def seen(campaign):
        fight = campaign.get(Fight, FIGHT)
        if fight.ending:
            return fight.ending.winner
        state = (fight.under_way, *((each.points, each.taken) for each in fight.fighters))
        if state in follows:
            return state
        after = follows[state] = Counter()
        if not fight.under_way:
            after[seen(play(campaign, BeginRound(FIGHT), faces()).campaign)] = 1
            return state
        key = due(fight, BasicCombatOptions())[0].key
        sides = (each.contestant for each in Matchup(fight, key, Tactics(), campaign).contenders())
        for throw in throws(*sides):
            for result, chance in results(campaign, Attack(FIGHT, key, Tactics()), *throw):
                after[seen(result)] += chance
        return state

    chances, rounds = Counter({seen(campaign): 1}), 0
    for _ in range(200):
        rounds += sum(chance for state, chance in chances.items() if state in follows and not state[0])
        before, chances = chances, Counter()
        for state, chance in before.items():
            for then, share in follows.get(state, {state: 1}).items():
                chances[then] += chance * share
    return chances[Camp.PLAYER], chances[Camp.OPPOSITION], chances[None], rounds


def asked(arena):
    return fighting_on(arena.fight, arena.campaign, arena["Ilse"].key, arena["Orc"].key)


def check(arena):
    found = odds(str(link_to(asked(arena))))
    assert (found.attacker, found.defender, found.both, found.rounds) == pytest.approx(by_playing(arena.campaign))
    return found


def test_the_odds_follow_the_order_of_points_and_count_an_attack_that_is_still_to_come():
    arena = Arena().open(hero(points=3, dexterity=9, weapons=[CLUB]), foe(points=3, armour="heavy", penalties=1))
    assert check(arena.begin().attack("Orc", 12, 45, 1)).both == 0


@pytest.mark.parametrize("order", [1, -1])
def test_two_who_act_together_can_both_fall(order):
    assert check(Arena().open(*[hero(points=2, bonuses=1), foe(points=2, armour="heavy")][::order])).both > 0


def test_the_other_fighters_and_the_penalty_for_facing_them_are_left_out():
    crowd = Arena().open(hero(points=20), hero("Bo"), foe()).begin().attack("Ilse", 45, 99, 3)
    pair = Arena().open(hero(points=20), foe()).begin().attack("Ilse", 45, 99, 3)
    assert asked(crowd) == asked(pair)


@pytest.mark.parametrize(
    ("orc", "reason"),
    [
        (foe(weapons=[BOW]), "only for Close Combat"),
        (foe(weapons=[CLUB.but(venom=Poison())]), "the poison of Club"),
        (foe(idle=True), "makes no attacks"),
        (foe(points=201), "too big"),
        (foe(points=200), "too big"),
    ],
)
def test_what_the_odds_cannot_follow_is_refused_with_the_reason(orc, reason):
    with pytest.raises(NoExactOdds, match=reason):
        asked(Arena().open(hero(points=60), orc, gap=Gap.CLOSE)).odds()


def test_two_who_can_never_harm_each_other_have_no_odds():
    sides = "&".join(f"{side}_skill=300&{side}_pool=5&{side}_damage=0&{side}_advantage=0" for side in "ad")
    with pytest.raises(NoExactOdds, match="Neither"):
        odds(f"#/revolution/melee-odds?{sides}&p_skill=0&p_unable=1&g_skill=0&g_unable=1")
