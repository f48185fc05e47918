"""What an attack in Basic Combat may come to, if no Fate is spent."""

from functools import lru_cache
from typing import NamedTuple

from pyrules.dice.notation import parse
from pyrules.dice.spreads import spread
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.matchup import Matchup
from pyrules.revolution.basic_combat.wards import arriving
from pyrules.revolution.opposed import OpposedRoll, Side, Win


class Prospect(NamedTuple):
    """The chance that the blow itself leaves its target no points, and the mean points that it takes."""

    out: float
    loss: float


def prospect(matchup: Matchup, request: OpposedRoll) -> Prospect:
    target = matchup.defender
    blow = arriving(matchup.weapon, matchup.attacker, target)
    if blow is None:
        return Prospect(0, 0)
    wins = request.wins()
    hits = [
        (wins.chance_of(Win(Side.ATTACKER, advantage)), damage(blow, target, matchup.options, int(advantage)))
        for advantage in (False, True)
    ]
    return Prospect(
        out=sum(chance * _of_a_hit(dice, target.points).out for chance, dice in hits),
        loss=sum(chance * _of_a_hit(dice, target.points).loss for chance, dice in hits),
    )


@lru_cache(maxsize=256)
def _of_a_hit(dice: str, points: int) -> Prospect:
    taken = spread(parse(dice)).map(lambda loss: min(max(loss, 0), points))
    return Prospect(taken.chance_of(points), taken.mean(float))
