from random import Random as Seeded

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice import Random, Replay, faces
from pyrules.dice.any_dice import AnyDice
from pyrules.dice.notation import BadNotation, parse
from pyrules.errors import BadInput, Refused
from pyrules.links.fields import build

PIECES = [*"0123456789d%+-*x()!<> ", "d6", "2d", "kh", "kl", "dh", "dl", "r", "ro", "k", "d1", "100"]
NEARLY_NOTATION = st.lists(st.sampled_from(PIECES), max_size=9).map("".join)
POOLS = st.from_regex(r"[0-5]?d[2468%](k[hl][0-3]?|d[hl][0-3]?|!|ro?[12]|ro?<2){0,3}", fullmatch=True)


@pytest.mark.parametrize(
    ("expr", "shown", "total"),
    [
        ("d8", [7], 7),
        ("2d6+3", [4, 5], 12),
        ("d%", [100], 100),
        ("1d10-1d4", [2, 4], -2),
        ("10-2-3", [], 5),
        ("2+1d4*3", [4], 14),
        ("(2+1d4)*3", [4], 18),
        ("2d4x300", [1, 3], 1200),
        ("1d6 × 2 − 1", [5], 9),
        ("-1d4+10", [3], 7),
        ("2*-3", [], -6),
        ("0d6+1", [], 1),
        (" 2 D 6 KH ", [2, 5], 5),
        ("4d6kh3", [2, 6, 1, 4], 12),
        ("4d6kl3", [2, 6, 1, 4], 7),
        ("4d6dh", [2, 6, 1, 4], 7),
        ("4d6dl2", [2, 6, 1, 4], 10),
        ("3d6dl1", [3, 3, 3], 6),
        ("2d6kh5", [2, 3], 5),
        ("2d6dl5", [2, 3], 0),
        ("2d6kh0", [2, 3], 0),
        ("5d6dl1dh1", [1, 2, 3, 4, 6], 9),
        ("2d6!", [6, 6, 1, 2], 15),
        ("1d6!>4", [5, 4], 9),
        ("1d6!<2", [1, 2], 3),
        ("2d6r1", [1, 1, 3, 4], 7),
        ("2d6ro1", [1, 1, 4], 5),
        ("1d6r<3", [2, 1, 3], 3),
        ("1d6r>4", [5, 6, 4], 4),
        ("1d6ro<7", [6, 2], 2),
    ],
)
def test_an_expression_takes_just_these_faces_to_this_total(expr, shown, total):
    roller = faces(*shown)
    outcome = AnyDice(expr=expr).roll(roller)
    assert (outcome.total, list(outcome.faces), roller.unused) == (total, shown, 0)


def test_an_extra_die_is_drawn_before_the_next_die_of_the_pool():
    # Drawn later, the 1 would be the second die and be rerolled.
    assert AnyDice(expr="2d6r1!").roll(faces(6, 1, 4)).total == 11


def test_modifiers_apply_from_left_to_right():
    assert AnyDice(expr="2d6!kh1").roll(faces(6, 2, 3)).total == 6
    assert AnyDice(expr="2d6kh1!").roll(faces(6, 2, 3)).total == 9


def test_each_die_says_what_became_of_it():
    outcome = AnyDice(expr="2d6r1!dl1").roll(faces(1, 6, 2, 4))
    assert [each.counts for each in outcome.readings] == ["replaced", "explodes", "dropped", ""]


@pytest.mark.parametrize(
    ("expr", "problem"),
    [
        ("", "expected dice or a number"),
        ("2d", "expected the number of sides after “2d”"),
        ("2d6+", "expected dice or a number"),
        ("2d6/2", "at “/2”"),
        ("(2d6", "a closing bracket"),
        ("2d6)", "at “)”"),
        ("4d6k3", "write kh"),
        ("2d6!!", "write one !"),
        ("2d6r", "the face to reroll"),
        ("2d6!>", "a face"),
        ("1d0", "1 to 1000 sides"),
        ("1d1!", "never end"),
        ("1d6r<7", "never end"),
        ("1d6!>0", "never end"),
        ("٢d6", "expected dice or a number"),
    ],
)
def test_a_bad_expression_is_told_what_is_wrong(expr, problem):
    with pytest.raises(BadNotation) as refusal:
        parse(expr)
    assert problem in str(refusal.value)


@pytest.mark.parametrize(
    ("at_limit", "past_it", "problem"),
    [
        ("100d6+100d4", "100d6+101d4", "200 dice"),
        ("d1000", "d1001", "1000 sides"),
        ("(" * 10 + "1" + ")" * 10, "(" * 11 + "1" + ")" * 11, "10 deep"),
        ("1000000", "1000001", "1,000,000"),
        ("9d6" + "dl" * 5, "9d6" + "dl" * 6, "5 modifiers"),
        ("1+" * 99 + "11", "1+" * 100 + "1", "200 characters"),
    ],
)
def test_a_limit_is_exact_and_stated(at_limit, past_it, problem):
    assert parse(at_limit)
    with pytest.raises(BadNotation, match=problem):
        parse(past_it)


def test_a_die_explodes_twenty_times_at_most():
    assert AnyDice(expr="1d6!").roll(faces(*[6] * 21)).total == 126


def test_endless_rerolls_are_refused():
    with pytest.raises(BadInput, match=r"expr: .* 1000 dice"):
        AnyDice(expr="1d6r1").roll(Random(lambda sides: 0))


@given(st.text() | NEARLY_NOTATION | POOLS)
def test_any_text_is_rolled_and_reckoned_or_else_refused(text):
    try:
        request = build(AnyDice, {"expr": text})
        assert isinstance(request.roll(Random(Seeded(1).randrange)).total, int)
        assert request.odds().words()
    except Refused as refusal:
        assert 0 < len(str(refusal)) < 300  # noqa: PT017


@given(POOLS.filter(lambda pool: "!!" not in pool), st.integers())
def test_a_total_is_the_dice_that_were_neither_dropped_nor_replaced(pool, seed):
    roller = Replay(more_dice=Random(Seeded(seed).randrange))
    outcome = AnyDice(expr=pool).roll(roller)
    assert list(outcome.faces) == roller.answers
    assert outcome.total == sum(r.die.face for r in outcome.readings if r.counts not in ("dropped", "replaced"))
