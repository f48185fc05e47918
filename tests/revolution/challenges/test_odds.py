"""The odds of a challenge before it starts, against playing every result on the board."""

from collections import Counter
from itertools import product

import pytest

from pyrules.campaign import play
from pyrules.dice import Needs, faces
from pyrules.errors import NoExactOdds
from pyrules.links import link_to, odds
from pyrules.revolution.challenges.contest import Player
from pyrules.revolution.challenges.poisoning import Poisoning
from pyrules.revolution.challenges.toxins import Toxin
from pyrules.revolution.challenges.traps import Trap
from tests.revolution.challenges.scene import Scene
from tests.revolution.conflict.table import BOARD
from tests.revolution.conflict.test_odds import by_playing

VICTIM = Player(pool=4, skill=55)


def question(contest):
    campaign = Scene().campaign
    return contest.question(contest.plan(contest.prepare(campaign), campaign), campaign)


def starts(contest, shown=(), answer=None):
    """Each table that can follow these faces, with its chance."""
    scene = Scene()
    try:
        scene.campaign = play(scene.campaign, contest.but(board=BOARD), faces(*shown)).campaign
    except Needs as needs:
        wanted = needs.wanted
        answers = range(1, wanted.sides + 1) if hasattr(wanted, "sides") else [answer or wanted.default]
        for each in answers:
            yield from ((end, chance / len(answers)) for end, chance in starts(contest, (*shown, each), answer))
    else:
        yield scene, 1


def check(asked, tables, rounds=0):
    known, found = {}, odds(str(link_to(asked)))
    ends = [(chance, *by_playing(table, [], known)) for table, chance in tables]
    assert found.attacker == pytest.approx(sum(chance * won for chance, won, _ in ends))
    assert found.rounds == pytest.approx(rounds + sum(chance * length for chance, _, length in ends))


@pytest.mark.parametrize(
    ("might", "more"), [("2d3", {}), ("1d6", {"remedy": 2}), ("3", {"remedy": 3}), ("9", {"points": 4})]
)
def test_a_poison_has_the_odds_of_every_roll_of_its_might(might, more):
    poisoning = Poisoning(player=VICTIM, toxin=Toxin(might=might, rating=60), **more)
    check(question(poisoning), starts(poisoning))


def test_a_poison_is_too_big_only_if_its_remedy_leaves_it_so():
    assert question(Poisoning(toxin=Toxin(might="300"), remedy=295)).odds().attacker > 0.5
    with pytest.raises(NoExactOdds, match="too big"):
        question(Poisoning(toxin=Toxin(might="300"))).odds()


@pytest.mark.parametrize("answer", [None, "on"])
def test_a_trap_has_the_odds_of_its_opening_roll_and_what_follows(answer):
    trap = Trap(player=VICTIM, points=3, rating=40)
    asked = question(trap).but(goes_on=bool(answer))
    # A pair of d100s matters only by their levels, and by which is the higher.
    ours, theirs = ({roll: side.level(roll) for roll in range(1, 101)} for side in (asked.trap, asked.reaction))
    kinds = {(a, d): (ours[a], theirs[d], a >= d) for a, d in product(ours, theirs)}
    examples = {kind: rolls for rolls, kind in kinds.items()}
    tables = [
        (table, chance * count / 10_000)
        for kind, count in Counter(kinds.values()).items()
        for table, chance in starts(trap, examples[kind], answer)
    ]
    assert (asked.trap.score, asked.reaction.score) == (70, 55)
    check(asked, tables, rounds=1)
