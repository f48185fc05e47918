"""What an attack in Basic Combat may come to, if no Fate is spent."""

from typing import NamedTuple

from pyrules.dice.distribution import Distribution, certain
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

    def losses(won: Win) -> Distribution[int]:
        if blow is None or won.side is Side.DEFENDER:
            return certain(0)
        return spread(parse(damage(blow, target, matchup.options, int(won.advantage))))

    taken = request.wins().then(losses).map(lambda loss: min(max(loss, 0), target.points))
    return Prospect(taken.chance_of(target.points), taken.mean(float))
