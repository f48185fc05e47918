"""Exact odds with cold caches, beside icepool. The two must agree, or the figure is not given."""

import gc
import math
import time
from functools import cache
from statistics import median

import icepool
from icepool import Die, Vector, d

from e2e.bench.figures import Figure
from pyrules import links
from pyrules.dice import notation, spreads, totals
from pyrules.infinity import combat_dice
from pyrules.infinity import damage as infinity_damage
from pyrules.infinity import whole_attack as infinity_attack
from pyrules.revolution import armour
from pyrules.revolution import opposed as revolution_opposed
from pyrules.revolution import wound as revolution_wound
from pyrules.revolution.basic_combat import duel
from pyrules.revolution.combat import attack_roll, whole_attack
from pyrules.revolution.conflict import reckoning

CACHES = (
    notation.parse,
    spreads.spread,
    totals.totals,
    infinity_damage._damages,
    combat_dice.worth,
    infinity_attack._earned,
    infinity_attack._margins,
    infinity_attack._harm,
    attack_roll.resolution,
    whole_attack._reckoned,
    armour._layers,
    revolution_wound.blow_totals,
    revolution_opposed._heights,
    reckoning._d6s,
    reckoning.reckoned,
    duel.fought,
)


def successes(tn, focus, d20s):
    return d20s @ d(20).map(lambda face: (face <= tn) + (face <= focus))


def skill_test(tn, focus, d20s, difficulty, helpers=()):
    own = successes(tn, focus, d20s)
    if helpers:
        own = icepool.map(lambda own, helped: own and own + helped, own, sum(successes(*each, 1) for each in helpers))
    ((d20s + len(helpers)) @ (d(20) == 20)).probability(">", 0)
    return own.probability(">=", difficulty)


def rerolled_test(tn, focus, d20s, difficulty, rerolls):
    """The question also gives the chance of a Complication: a 20 that is not rerolled, or one on a fresh die."""
    one = successes(tn, focus, 1)
    thrown = d20s @ d(20).map(lambda face: Vector((face > tn, face == 20, (face <= tn) + (face <= focus))))
    thrown.map(lambda misses, twenties, _: twenties > rerolls or min(misses, rerolls) @ (d(20) == 20) > 0, star=True)
    return thrown.map(lambda misses, _, own: own + min(misses, rerolls) @ one, star=True).probability(">=", difficulty)


def face_to_face(attacker, defender):
    return (successes(*attacker) > successes(*defender)).probability(True)


def damage(*hit):
    return damage_taken(*hit).probability(">=", 5)


def infinity_whole_attack(attacker, defender, *hit):
    """Both tests are at difficulty 1. The question also gives the chance with all the Momentum on Bonus Damage."""

    def momentum(ours, theirs):
        return ours - max(theirs, 1) if ours >= max(theirs, 1) else -1

    earned = icepool.map(momentum, successes(*attacker), successes(*defender))
    base, *rest = hit
    taken = earned.map(lambda spare: damage_taken(base + spare, *rest) if spare >= 0 else 0)
    return taken.probability(">=", 5)


def damage_taken(base, cd, vicious, piercing, soak, cover):
    hit = cd @ Die([Vector((1, 0)), Vector((2, 0)), *[Vector((0, 0))] * 3, Vector((0, 1))])
    covered = cover @ Die([1, 2, 0, 0, 0, 0])

    def taken(hit, covered):
        return max(0, base + hit[0] + vicious * hit[1] - max(0, soak + covered - piercing * hit[1]))

    return icepool.map(taken, hit, covered, star=False)


def level(roll, score):
    return 0 if roll > min(score, 95) else 1 + (roll // 10 > roll % 10)


def skill(score):
    return d(100).map(lambda roll: level(roll, score)).probability(">", 0)


def exchange(attack, defence, draws=False):
    """Positive when the attacker wins: 2 with an Advantage, and else 1."""

    def result(ours, theirs):
        if draws and ours == theirs:
            return 0
        lead, higher = ours[0] - theirs[0], 1 if ours[1] >= theirs[1] else -1
        return higher if lead == 0 else lead if abs(lead) == 2 else lead * (1 + (lead == higher))

    sides = (d(100).map(lambda roll, s=s: (level(roll, s), roll + max(0, s - 100))) for s in (attack, defence))
    return icepool.map(result, *sides, star=False)


def opposed(attack, defence):
    return exchange(attack, defence).probability(">", 0)


def wound(weapon, might, toughness):
    armour = d(10).map(lambda roll: (0, 2, 2, 5, 5, 5, 5, 5, 5, 8)[roll - 1])
    return (weapon[0] @ d(weapon[1]) + might @ d(2) - armour).probability(">=", toughness)


def whole_body(toughness):
    """For each units die, the total that a Major Wound needs through the armour."""
    return [toughness + armour for armour in (0, 2, 2, 5, 5, 5, 5, 5, 5, 8)]


def located(*locations):
    """The same, for locations: the faces, the Toughness, and the Coverage Roll from which each has 5 AP."""
    return [
        tuple(at + 5 * (units >= covered) for faces, at, covered in locations for _ in range(faces))
        for units in range(10)
    ]


def revolution_whole_attack(attack, defence, weapon, might, parry, needed):
    """A weapon with Impale as an effect, against a Parry. Each distinct blow's dice are summed once."""
    number, sides = weapon

    @cache
    def total(dice, d2s, impale):
        return dice @ d(sides) + d2s @ d(2) + impale @ d(8)

    @cache
    def serious(dice, d2s, plus, impale, least):
        return total(dice, d2s, impale) >= (Die(least) if isinstance(least, tuple) else least) - plus

    def blow(roll, theirs):
        ours, tens, spot = level(roll, attack), roll // 10, needed[roll % 10]
        higher = roll + max(0, attack - 100) >= theirs[1]
        if not ours or ours < theirs[0] or (ours == theirs[0] and not higher):
            return None
        if not theirs[0]:
            return number - (ours == 2), might, sides * (ours == 2), 1, spot
        if ours == 2 and higher and tens > number + might:
            return number, might, 0, 0, spot
        if number + might > parry:
            return number - max(0, parry - might), max(0, might - parry), 0, 0, spot
        return None

    defences = d(100).map(lambda roll: (level(roll, defence), roll + max(0, defence - 100)))
    blows = icepool.map(lambda *rolls: blow(*rolls) or (), d(100), defences, star=False)
    return blows.map(lambda each: serious(*each) if each else False, star=False).probability(True)


def floats(die):
    return [(outcome, float(die.probability(outcome))) for outcome in die]


def swing(attack, defence):
    return floats(exchange(attack, defence).map(lambda won: won @ d(6)))


def conflict(attack, defence, ours, theirs):
    return winning(attack, defence)(ours, theirs)


def winning(attack, defence):
    """icepool gives the exchange. A memoised recursion on floats is far quicker than its Markov chain."""
    swings = swing(attack, defence)

    @cache
    def wins(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return float(theirs <= 0)
        return sum(p * (wins(ours, theirs - n) if n > 0 else wins(ours + n, theirs)) for n, p in swings)

    return wins


def draining(attack, defence, ours, theirs):
    """The opposition gains what its Advantages take."""
    swings = floats(exchange(attack, defence).map(lambda won: (won @ d(6)).map(lambda n: (n, won == -2))))

    @cache
    def wins(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return float(theirs <= 0)
        return sum(
            p * (wins(ours, theirs - n) if n > 0 else wins(ours + n, theirs - n * drains)) for (n, drains), p in swings
        )

    return wins(ours, theirs)


def parallel(attack, *pairs):
    """Each foe has a score and a pool, and meets a pool of its own."""
    return math.prod(conflict(attack, *pair) for pair in pairs)


def trap(opening, attack, defence, ours, theirs):
    wins = winning(attack, defence)
    return sum(p * (wins(ours - n, theirs) if n > 0 else 1) for n, p in swing(*opening))


def poison(rating, resistance, ours, might):
    wins = winning(rating, resistance)
    return 1 - sum(p * wins(pool, ours) for pool, p in floats(might))


def melee(player, foe):
    """Each is an attack, a defence, a pool and a damage die. The player has the higher DEX."""

    def attack(who, target):
        def loss(won):
            return (who[3] + (won - 1) @ d(6)).clip(0, None) if won > 0 else won @ d(6)

        swings = dict(floats(exchange(who[0], target[1], draws=True).map(loss)))
        return swings.pop(0, 0.0), list(swings.items())

    (we_miss, our_swings), (they_miss, their_swings) = attack(player, foe), attack(foe, player)

    def we_harm(ours, theirs, then):
        return sum(p * (then(ours, theirs - n) if n > 0 else then(ours + n, theirs)) for n, p in our_swings)

    def they_harm(ours, theirs, then):
        return sum(p * (then(ours - n, theirs) if n > 0 else then(ours, theirs + n)) for n, p in their_swings)

    def state(wins):
        return cache(lambda ours, theirs: float(theirs <= 0) if ours <= 0 or theirs <= 0 else wins(ours, theirs))

    @state
    def we_reply(*score):
        return we_harm(*score, begins) + we_miss * begins(*score)

    @state
    def they_reply(*score):
        return they_harm(*score, begins) + they_miss * begins(*score)

    @state
    def begins(ours, theirs):
        if ours >= theirs:
            harmed = we_harm(ours, theirs, they_reply) + we_miss * they_harm(ours, theirs, begins)
        else:
            harmed = they_harm(ours, theirs, we_reply) + they_miss * we_harm(ours, theirs, begins)
        return harmed / (1 - we_miss * they_miss)

    return begins(player[2], foe[2])


def separate_pools(players, foes):
    """Each side is a list of (score, pool). One pair rolls until one of them is out."""

    swings = cache(swing)

    @cache
    def wins(player, ours, foe, theirs):
        if ours <= 0:
            return wins(player + 1, players[player + 1][1], foe, theirs) if player + 1 < len(players) else 0.0
        if theirs <= 0:
            return wins(player, ours, foe + 1, foes[foe + 1][1]) if foe + 1 < len(foes) else 1.0
        return sum(
            p * (wins(player, ours, foe, theirs - n) if n > 0 else wins(player, ours + n, foe, theirs))
            for n, p in swings(players[player][0], foes[foe][0])
        )

    return wins(0, players[0][1], 0, foes[0][1])


def odds(key):
    return lambda question: getattr(question.odds(), key)


def whole_spread(question):
    return spreads.spread(notation.parse(question.expr)).mean(float)


ARMOUR = "armour=2/1+,5/3+,8/9+"
CASES = {
    "Infinity test": [
        ("infinity/test?tn=11&focus=1", odds("passed"), lambda: skill_test(11, 1, 2, 1)),
        (
            "infinity/test?tn=15&focus=4&d20s=5&difficulty=5&helpers=12/2,9/1,10/0,13/3",
            odds("passed"),
            lambda: skill_test(15, 4, 5, 5, [(12, 2), (9, 1), (10, 0), (13, 3)]),
        ),
    ],
    "Test with rerolls": [
        ("infinity/test?tn=11&focus=1&rerolls=1", odds("passed"), lambda: rerolled_test(11, 1, 2, 1, 1)),
        (
            "infinity/test?tn=13&focus=4&d20s=5&team=4&difficulty=8&rerolls=3",
            odds("passed"),
            lambda: rerolled_test(13, 4, 9, 8, 3),
        ),
    ],
    "Face-to-face": [
        ("infinity/face-to-face?a_tn=11&d_tn=9", odds("attacker"), lambda: face_to_face((11, 0, 2), (9, 0, 2))),
        (
            "infinity/face-to-face?a_tn=15&a_focus=4&a_d20s=5&d_tn=14&d_focus=3&d_d20s=5",
            odds("attacker"),
            lambda: face_to_face((15, 4, 5), (14, 3, 5)),
        ),
    ],
    "Damage": [
        ("infinity/damage?base=1&cd=4&vicious=1&soak=1&cover=2", odds("harm"), lambda: damage(1, 4, 1, 0, 1, 2)),
        (
            "infinity/damage?base=2&cd=24&vicious=2&piercing=1&soak=9&cover=12",
            odds("harm"),
            lambda: damage(2, 24, 2, 1, 9, 12),
        ),
    ],
    "Revolution skill": [("revolution/skill?skill=63", odds("success"), lambda: skill(63))],
    "Opposed roll": [("revolution/opposed?a_skill=112&d_skill=71", odds("attacker"), lambda: opposed(112, 71))],
    "Wound": [
        (f"revolution/wound?weapon=1d8&might=2&toughness=6&{ARMOUR}", odds("serious"), lambda: wound((1, 8), 2, 6)),
        (
            f"revolution/wound?weapon=8d12&might=25&toughness=80&{ARMOUR}",
            odds("serious"),
            lambda: wound((8, 12), 25, 80),
        ),
    ],
    "Infinity whole attack": [
        (
            "infinity/attack?a_tn=11&a_focus=1&d_tn=9&h_base=1&h_cd=4&h_vicious=1&h_soak=1&h_cover=2",
            odds("harm_with_momentum"),
            lambda: infinity_whole_attack((11, 1, 2), (9, 0, 2), 1, 4, 1, 0, 1, 2),
        ),
        (
            "infinity/attack?a_tn=15&a_focus=4&a_d20s=5&d_tn=14&d_focus=3&d_d20s=5"
            "&h_base=2&h_cd=14&h_vicious=2&h_piercing=1&h_soak=9&h_cover=8",
            odds("harm_with_momentum"),
            lambda: infinity_whole_attack((15, 4, 5), (14, 3, 5), 2, 14, 2, 1, 9, 8),
        ),
    ],
    "Revolution whole attack": [
        (
            f"revolution/whole-attack?a_skill=80&d_skill=60&h_weapon=1d8&h_might=2&h_toughness=6&h_{ARMOUR}"
            "&impale=effect&parry=2",
            odds("serious"),
            lambda: revolution_whole_attack(80, 60, (1, 8), 2, 2, whole_body(6)),
        ),
        (
            f"revolution/whole-attack?a_skill=130&d_skill=90&h_weapon=8d12&h_might=25&h_toughness=80&h_{ARMOUR}"
            "&impale=effect&parry=6",
            odds("serious"),
            lambda: revolution_whole_attack(130, 90, (8, 12), 25, 6, whole_body(80)),
        ),
    ],
    "Whole attack over locations": [
        (
            "revolution/whole-attack?a_skill=80&d_skill=60&h_weapon=1d8&h_might=2&h_toughness=6&impale=effect&parry=2"
            "&locations=2:5:5/6+;1:6:5/0+;2:4:5/5+;1:5:5/3+",
            odds("serious"),
            lambda: revolution_whole_attack(80, 60, (1, 8), 2, 2, located((2, 5, 6), (1, 6, 0), (2, 4, 5), (1, 5, 3))),
        ),
        (
            "revolution/whole-attack?a_skill=130&d_skill=90&h_weapon=8d12&h_might=25&h_toughness=80&impale=effect"
            f"&parry=6&locations={';'.join(f'2:{70 + 2 * n}:5/{n}+' for n in range(10))}",
            odds("serious"),
            lambda: revolution_whole_attack(130, 90, (8, 12), 25, 6, located(*[(2, 70 + 2 * n, n) for n in range(10)])),
        ),
    ],
    "Whole Conflict": [
        (
            "revolution/conflict?a_skill=72&a_pool=13&d_skill=50&d_pool=10",
            odds("attacker"),
            lambda: conflict(72, 50, 13, 10),
        ),
        (
            "revolution/conflict?a_skill=66&a_pool=70&d_skill=61&d_pool=80",
            odds("attacker"),
            lambda: conflict(66, 61, 70, 80),
        ),
    ],
    "Separate pools": [
        (
            "revolution/conflict?a_skill=72&a_pool=13&a_then=55/11&d_skill=50&d_pool=10",
            odds("attacker"),
            lambda: separate_pools([(72, 13), (55, 11)], [(50, 10)]),
        ),
        (
            "revolution/conflict?a_skill=72&a_pool=13&a_then=55/11,64/15,81/12,47/14"
            "&d_skill=66&d_pool=20&d_then=50/15,50/15,70/18",
            odds("attacker"),
            lambda: separate_pools(
                [(72, 13), (55, 11), (64, 15), (81, 12), (47, 14)], [(66, 20), (50, 15), (50, 15), (70, 18)]
            ),
        ),
    ],
    "Draining": [
        (
            "revolution/conflict?a_skill=72&a_pool=13&d_skill=50&d_pool=10&d_drains=1",
            odds("attacker"),
            lambda: draining(72, 50, 13, 10),
        ),
        (
            "revolution/conflict?a_skill=66&a_pool=60&d_skill=61&d_pool=50&d_drains=1",
            odds("attacker"),
            lambda: draining(66, 61, 60, 50),
        ),
    ],
    "Parallel Conflicts": [
        (
            "revolution/parallel-odds?a_skill=72&a_pool=13&d_skill=50&d_pool=10&d_then=60/8&parallel=1/2/11",
            odds("attacker"),
            lambda: parallel(72, (50, 13, 10), (60, 11, 8)),
        ),
        (
            "revolution/parallel-odds?a_skill=72&a_pool=40&d_skill=50&d_pool=45&d_then=60/38,66/50"
            "&parallel=1/2/35,1/3/44",
            odds("attacker"),
            lambda: parallel(72, (50, 40, 45), (60, 35, 38), (66, 44, 50)),
        ),
    ],
    "Trap": [
        (
            "revolution/trap-odds?a_skill=62&a_pool=13&d_skill=50&d_pool=10&t_skill=80&r_skill=45",
            odds("attacker"),
            lambda: trap((80, 45), 62, 50, 13, 10),
        ),
        (
            "revolution/trap-odds?a_skill=62&a_pool=60&d_skill=70&d_pool=50&t_skill=100&r_skill=45",
            odds("attacker"),
            lambda: trap((100, 45), 62, 70, 60, 50),
        ),
    ],
    "Poison": [
        (
            "revolution/poison-odds?a_skill=62&a_pool=13&a_passive=1&d_skill=50&might=3d6",
            odds("attacker"),
            lambda: poison(50, 62, 13, 3 @ d(6)),
        ),
        (
            "revolution/poison-odds?a_skill=62&a_pool=50&a_passive=1&d_skill=70&might=10d8&remedy=15",
            odds("attacker"),
            lambda: poison(70, 62, 50, 10 @ d(8) - 15),
        ),
    ],
    "Fighting on": [
        (
            "revolution/melee-odds?a_skill=72&p_skill=72&a_pool=13&a_damage=1d8+1&a_advantage=1d8+1d6+1&a_dexterity=11"
            "&d_skill=60&g_skill=55&d_pool=6&d_damage=1d6-1&d_advantage=2d6-1",
            odds("attacker"),
            lambda: melee((72, 72, 13, d(8) + 1), (60, 55, 6, d(6) - 1)),
        ),
        (
            "revolution/melee-odds?a_skill=92&p_skill=80&a_pool=60&a_damage=2d8+3&a_advantage=2d8+1d6+3&a_dexterity=11"
            "&d_skill=110&g_skill=90&d_pool=50&d_damage=1d10-2&d_advantage=1d10+1d6-2",
            odds("attacker"),
            lambda: melee((92, 80, 60, 2 @ d(8) + 3), (110, 90, 50, d(10) - 2)),
        ),
    ],
    "Sum of dice": [
        ("dice?expr=3d6", whole_spread, lambda: (3 @ d(6)).mean()),
        ("dice?expr=60d12", whole_spread, lambda: (60 @ d(12)).mean()),
    ],
    "Keep highest": [
        ("dice?expr=4d6kh3", whole_spread, lambda: d(6).highest(4, 3).mean()),
        ("dice?expr=24d20kh9", whole_spread, lambda: d(20).highest(24, 9).mean()),
    ],
    "Exploding dice": [
        ("dice?expr=2d6!", whole_spread, lambda: (2 @ d(6).explode(depth=20)).mean()),
        ("dice?expr=8d8!", whole_spread, lambda: (8 @ d(8).explode(depth=20)).mean()),
    ],
    "Keep after exploding": [
        ("dice?expr=2d6!1kh2", whole_spread, lambda: d(6).explode_to_pool(2, [1], depth=20).highest(2).sum().mean()),
        ("dice?expr=5d8!1kh3", whole_spread, lambda: d(8).explode_to_pool(5, [1], depth=20).highest(3).sum().mean()),
    ],
}


def measure(playwright, runs):
    for name, cases in CASES.items():
        for size, (link, ours, theirs) in zip(("small", "large"), cases, strict=False):
            question = links.call_of(link).question
            assert math.isclose(ours(question), theirs(), rel_tol=1e-9), link
            times = [(_milliseconds(ours, question), _milliseconds(theirs)) for _ in range(runs)]
            mine, baseline = map(median, zip(*times, strict=True))
            yield Figure(f"Odds: {name}{f', {size}' * (len(cases) > 1)}", mine, "ms", 0.5, baseline)


def _milliseconds(work, *arguments):
    for each in (*CACHES, d):
        each.cache_clear()
    icepool.evaluator.sum_evaluator.__dict__.get("_cache", {}).clear()
    gc.collect()
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000
