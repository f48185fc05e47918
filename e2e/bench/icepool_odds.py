"""Each kind of odds, as someone who knows icepool would write it."""

import math
from functools import cache

import icepool
from icepool import Die, Vector, d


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
