from collections import Counter

import pytest

from pyrules.dice import faces
from pyrules.links import resolve
from pyrules.revolution.combat.attack_roll import AttackRoll
from pyrules.revolution.opposed import Contestant, Side


def roll_of(attack=80, defence=80, **more):
    return AttackRoll(attacker=Contestant(skill=attack), defender=Contestant(skill=defence), **more)


@pytest.mark.parametrize(
    ("attack", "defence", "cell"),
    [
        (90, 95, ("miss", None, 0, False)),
        (90, 15, ("stopped", "defender", 1, False)),
        (90, 51, ("stopped", "defender", 2, True)),
        (15, 90, ("hit", "attacker", 1, False)),
        (25, 15, ("stopped", "attacker", 1, False)),
        (15, 25, ("stopped", "defender", 1, False)),
        (15, 15, ("stopped", "attacker", 1, False)),
        (15, 51, ("stopped", "defender", 1, True)),
        (68, 51, ("stopped", "defender", 1, False)),
        (51, 90, ("hit", "attacker", 2, True)),
        (51, 15, ("stopped", "attacker", 1, True)),
        (51, 68, ("stopped", "attacker", 1, False)),
        (51, 62, ("stopped", "defender", 1, True)),
        (62, 51, ("stopped", "attacker", 1, True)),
    ],
)
def test_each_cell_of_the_table(attack, defence, cell):
    outcome = roll_of().roll(faces(attack, defence))
    assert (outcome.landing, outcome.winner, outcome.effects, outcome.advantage) == cell


def test_a_block_gains_the_defender_nothing():
    assert roll_of(block=True).roll(faces(90, 51)).verdict == "Stopped"


def test_its_link_gives_the_tables_verdict():
    link = "#/revolution/attack?a_skill=70&d_skill=0&d_unable=1&dice=15"
    assert resolve(link).verdict == "Hit · Attacker gains 1 effect"


def test_the_odds_match_a_count_of_every_pair():
    def advantage(roll, skill):
        return 0 if roll > skill else 1 + (roll // 10 > roll % 10)

    winners = Counter()
    for a in range(1, 101):
        for d in range(1, 101):
            ours, theirs = advantage(a, 65), advantage(d, 40)
            winners[(ours, a) >= (theirs, d)] += bool(ours or theirs)
    odds = roll_of(65, 40).odds()
    assert (odds.hit, odds.attacker, odds.defender) == pytest.approx(
        (0.65 * 0.6, winners[True] / 1e4, winners[False] / 1e4)
    )


def test_fate_offers_the_cheapest_way_to_each_better_cell():
    request = roll_of(50, 30)
    spends = request.fate_spends(Side.ATTACKER, request.roll(faces(55, 90)))
    assert [(spend.roll, spend.cost) for spend in spends] == [(45, 1), (43, 3)]
