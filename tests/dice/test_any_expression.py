"""Seeded expressions with any mix of modifiers, against rolling every face."""

import random
from collections import Counter
from heapq import heappop, heappush

import pytest

from pyrules.dice import Needs, evaluation, expectation, faces, following
from pyrules.dice.evaluation import Evaluation
from pyrules.dice.notation import BadNotation, parse
from pyrules.dice.spreads import spread

MOST_ROLLS = 4000
RAREST = 10**12


def expression(seed):
    pick = random.Random(seed)
    while True:
        sides = pick.randint(2, 4)
        faces_ = [f"{sign}{pick.randint(1, sides)}" for sign in ("", "", "<", ">")]
        changes = [kind + pick.choice(faces_) for kind in ("!", "!", "ro", "ro", "r")]
        selects = [kind + str(pick.randint(1, 2)) for kind in ("kh", "kl", "dh", "dl")]
        shape = pick.choice(["cs", "cs", "ccs", "csc", "css", "scs", "scs", "cscs", "scsc", "sccs", "ccc", "scscs"])
        modifiers = "".join(pick.choice(changes if kind == "c" else selects) for kind in shape)
        text = f"{pick.randint(2, 3)}d{sides}{modifiers}{pick.choice(['', '', '-1d2', 'x2'])}"
        try:
            parse(text)
        except BadNotation:
            continue
        return text


def likeliest_rolls(tree):
    """The chance of each total. A reroll need never stop, so the least likely rolls may be left out."""
    totals, waiting = Counter(), [(1, ())]
    for _ in range(MOST_ROLLS):
        if waiting and waiting[0][0] < RAREST:
            one_in, shown = heappop(waiting)
            try:
                totals[Evaluation(tree, faces(*shown)).total] += 1 / one_in
            except Needs as needs:
                for face in range(1, needs.wanted.sides + 1):
                    heappush(waiting, (one_in * needs.wanted.sides, (*shown, face)))
    return totals, not waiting


@pytest.fixture
def shallow(monkeypatch):
    """Explosions stop after two, so that every roll can be tried."""
    for module in (evaluation, expectation, following):
        monkeypatch.setattr(module, "MAX_EXPLOSIONS", 2)
    spread.cache_clear()
    yield
    spread.cache_clear()


@pytest.mark.parametrize("seed", range(80))
def test_any_small_expression_has_the_chances_of_its_rolls(seed, shallow):
    tree = parse(expression(seed))
    (tried, complete), found = likeliest_rolls(tree), spread(tree).ways
    assert sum(found.values()) == pytest.approx(1)
    # With both summing to 1, no total can be off by more than the rolls that were left out.
    assert all(found[total] > chance - 1e-12 for total, chance in tried.items())
    if complete:
        assert found == pytest.approx(dict(tried))
        assert expectation.mean(tree) == pytest.approx(sum(total * chance for total, chance in tried.items()))


@pytest.mark.parametrize(
    "expr", ["4d6!1kh3", "4d6!<3dl1", "4d6r1!kh3", "5d10!5kl2", "4d6dl1ro1kh1", "4d6!kh3ro1kh2", "4d6kh3!kh3"]
)
def test_everyday_dice_are_answered_at_full_depth(expr):
    tree = parse(expr)
    (tried, _), found = likeliest_rolls(tree), spread(tree).ways
    assert sum(found.values()) == pytest.approx(1)
    assert all(found[total] > chance - 1e-12 for total, chance in tried.items())
