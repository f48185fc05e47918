from collections import Counter
from itertools import product

import pytest

from pyrules.campaign import play
from pyrules.dice import Needs, faces
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.matchup import Matchup, Tactics
from pyrules.revolution.basic_combat.prospects import prospect
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.conflict.exchange import opposed
from tests.revolution.basic_combat.arena import FIGHT, Arena, foe, hero


def points_left(arena, shown, chance):
    """The Orc's points after every throw of the dice that follow these."""
    try:
        after = play(arena.campaign, Attack(FIGHT, arena["Ilse"].key, Tactics()), faces(*shown)).campaign
    except Needs as needs:
        for face in range(1, needs.wanted.sides + 1):
            yield from points_left(arena, (*shown, face), chance / needs.wanted.sides)
    else:
        yield after.get(Fight, FIGHT)[arena["Orc"].key].points, chance


@pytest.mark.parametrize("dice", ["1d6", "2d4"])
def test_an_attack_has_the_prospect_of_playing_every_roll(dice):
    arena = Arena().open(hero(weapons=[Weapon(name="Club", dice=dice)]), foe(points=4, armour="heavy")).begin()
    matchup = Matchup(arena.fight, arena["Ilse"].key, Tactics(), arena.campaign)
    request = opposed(*matchup.contenders(), [], for_effect=False, draws=True)
    # A pair of d100s matters only by their levels, and by which is the higher.
    ours, theirs = ({roll: side.level(roll) for roll in range(1, 101)} for side in (request.attacker, request.defender))
    kinds = {(a, d): (ours[a], theirs[d], a > d, a == d) for a, d in product(ours, theirs)}
    examples = {kind: rolls for rolls, kind in kinds.items()}
    ends = [each for kind, n in Counter(kinds.values()).items() for each in points_left(arena, examples[kind], n / 1e4)]
    expected = sum(chance for left, chance in ends if not left), sum((4 - left) * chance for left, chance in ends)
    assert prospect(matchup, request) == pytest.approx(expected)
