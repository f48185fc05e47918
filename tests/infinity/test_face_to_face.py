import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice import faces
from pyrules.infinity.face_to_face import Contestant, FaceToFace, Winner

SIDES = st.builds(
    Contestant,
    tn=st.integers(5, 16),
    focus=st.integers(0, 4),
    difficulty=st.integers(0, 3),
    d20s=st.integers(1, 4),
    expertise=st.integers(0, 2),
)


def contest(*shown, attacker=(), defender=()):
    sides = {"attacker": Contestant(tn=10, **dict(attacker)), "defender": Contestant(tn=10, **dict(defender))}
    result = FaceToFace(**sides).roll(faces(*shown))
    return result.winner, result.momentum


def test_more_momentum_wins_and_is_reduced_by_the_losers():
    assert contest(1, 5, 6, 15, attacker={"focus": 1}) == (Winner.ATTACKER, 2)
    assert contest(5, 15, 6, 7) == (Winner.DEFENDER, 1)


def test_it_is_momentum_that_is_compared_and_not_successes():
    assert contest(5, 6, 7, 15, attacker={"difficulty": 2}) == (Winner.DEFENDER, 1)


def test_a_bare_pass_beats_a_failure_whatever_the_expertise():
    assert contest(15, 16, 5, 6, defender={"difficulty": 3, "expertise": 5}) == (Winner.ATTACKER, 0)


def test_both_sides_can_fail():
    assert contest(15, 16, 17, 18, attacker={"difficulty": 1}, defender={"difficulty": 1}) == (Winner.NONE, 0)


def test_level_momentum_goes_to_the_higher_expertise():
    assert contest(5, 15, 6, 16, attacker={"expertise": 1}, defender={"expertise": 2}) == (Winner.DEFENDER, 0)


def test_level_expertise_is_a_tie_and_the_untrained_have_none():
    assert contest(5, 15, 6, 16, attacker={"expertise": 3, "untrained": True}) == (Winner.TIE, 0)


def test_each_side_keeps_its_own_dice_and_complications():
    result = FaceToFace(attacker=Contestant(tn=10, d20s=1), defender=Contestant(tn=10)).roll(faces(4, 20, 20))
    assert [each.group for each in result.readings] == ["Attacker", "Defender", "Defender"]
    assert (result.attacker_complications, result.defender_complications) == (0, 2)


@given(SIDES, SIDES)
def test_the_odds_agree_with_icepool(attacker, defender):
    def spare_successes(side):
        return side.d20s @ icepool.d20.map(lambda face: (face <= side.tn) + (face <= side.focus)) - side.difficulty

    def winner(attack, defence):
        if attack < 0 and defence < 0:
            return "none"
        ours, theirs = (attack, attacker.expertise), (defence, defender.expertise)
        return "tie" if ours == theirs else "attacker" if ours > theirs else "defender"

    winners = icepool.map(winner, spare_successes(attacker), spare_successes(defender))
    expected = {name: float(winners.probability(name)) for name in ("attacker", "defender", "tie", "none")}
    assert FaceToFace(attacker=attacker, defender=defender).odds().model_dump() == pytest.approx(expected)
