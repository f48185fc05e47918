"""The odds of two in a melee who each attack once a round, until one of them is out."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from pydantic import Field

from pyrules.dice import Odds, Question
from pyrules.dice.notation import parse
from pyrules.dice.spreads import spread
from pyrules.errors import NoExactOdds
from pyrules.model import whole
from pyrules.revolution.conflict.attrition import Exchanges, Losses
from pyrules.revolution.conflict.party import MAX_POOL
from pyrules.revolution.conflict.reckoning import afford, by_points, from_one_up, losses
from pyrules.revolution.gear.models import Dice
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side, Win
from pyrules.revolution.strike_order import place
from pyrules.wording import counted, percent

# Below this, the chance that a round harms someone is only rounding.
_NO_CHANCE = 1e-9


class Duellist(Contestant):
    """What someone attacks with. A hit does `damage`, or `advantage` if it has one."""

    pool: int = whole("Resolution Points", MAX_POOL, least=1)
    dexterity: int = whole("DEX", 999, least=-999, default=10)
    damage: Dice = Field(title="Damage", min_length=1)
    advantage: Dice = Field(title="Damage with an Advantage", min_length=1)


class DuelOdds(Odds):
    """The rest of the time `both` fall together. `rounds` is how many more are begun, on average."""

    attacker: float = Field(title="the player wins")
    defender: float = Field(title="the opposition wins")
    both: float
    rounds: float

    def words(self) -> list[str]:
        both = [f"{percent(self.both)} both fall"] * (self.both > 0)
        return [*super().words(), *both, f"about {counted(max(1, round(self.rounds)), 'more round')}"]


class Duel(Question):
    """The attacker is the player, who defends with `parry`. The defender is the opposition, and has `guard`.

    `waiting` has an attack left in this round. `leads` rolls first when the two act together.
    """

    assumes = (
        "The odds assume that these two fight on alone and in reach, and that each attacks once a round with the same"
        " weapon and the best defence. Lasting powers stay as they are. There is no Support, Consequence, Fate,"
        " one-use power, regaining of points or Quick Exit."
    )

    attacker: Duellist
    defender: Duellist
    parry: Contestant
    guard: Contestant
    waiting: Side | None = Field(default=None, title="Has yet to attack in this round")
    leads: Side = Field(default=Side.ATTACKER, title="Rolls first when they act together")

    def odds(self) -> DuelOdds:
        return fought(self)


class _Rank(NamedTuple):
    """With one Action a round, it is their points."""

    strike_rank: int
    dexterity: int


@lru_cache(maxsize=4)
def fought(duel: Duel) -> DuelOdds:
    """Either may attack first in a round, and the other then replies. So there are four kinds of exchange."""
    we, they = duel.attacker, duel.defender
    afford(4 * we.pool * they.pool)
    ours, (hits, foiled, _) = _attack(we, duel.guard), _attack(they, duel.parry)
    theirs = Losses(foiled, hits)
    we_miss, they_miss = (max(0.0, 1 - sum(each.inflicts) - sum(each.suffers)) for each in (ours, theirs))
    if (decisive := 1 - we_miss * they_miss) < _NO_CHANCE:
        raise NoExactOdds("Neither of these two can harm the other, so there are no odds")
    kinds = [Exchanges(each, they.pool) for each in (ours, theirs, ours, theirs)]
    our_places, their_places = ([place(_Rank(n, who.dexterity)) for n in range(who.pool, 0, -1)] for who in (we, they))
    start = [float(duel.waiting is each) for each in (None, *Side)]
    we_inflict, they_give = ours.inflicts, theirs.inflicts
    late = dict.fromkeys(Side, 0.0)
    for down, our_place in enumerate(our_places):
        we_open, they_open, we_reply, they_reply = rows = list[float](), list[float](), list[float](), list[float]()
        arriving = zip(their_places, *(each.arriving() for each in kinds), strict=True)
        for their_place, their_reply, our_reply, begun, also_begun in arriving:
            their_reply += sum(map(mul, we_inflict, we_open))
            our_reply += sum(map(mul, they_give, they_open))
            begun += also_begun + sum(map(mul, we_inflict, we_reply)) + sum(map(mul, they_give, they_reply))
            if not (down or we_open):
                begun, our_reply, their_reply = start
            # A round in which nobody is harmed is begun again at the same score.
            begun = (begun + we_miss * our_reply + they_miss * their_reply) / decisive
            if together := our_place == their_place:
                # Someone who falls to a simultaneous blow still strikes their own.
                fatal = slice(we.pool - down - 1, None)
                late[duel.leads] += begun * sum(ours.inflicts[fatal]) * sum(theirs.suffers[fatal])
            first = begun * (duel.leads is Side.ATTACKER if together else our_place < their_place)
            we_open.insert(0, first)
            they_open.insert(0, begun - first)
            we_reply.insert(0, our_reply + they_miss * (begun - first))
            they_reply.insert(0, their_reply + we_miss * first)
        for kind, row in zip(kinds, rows, strict=True):
            kind.record(row)
    won = sum(sum(each.they_fall) for each in kinds) - late[Side.ATTACKER]
    lost = sum(sum(each.we_fall()) for each in kinds) - late[Side.DEFENDER]
    rounds = kinds[0].rolled + kinds[1].rolled
    return DuelOdds(attacker=min(1.0, won), defender=min(1.0, lost), both=sum(late.values()), rounds=rounds)


def _attack(who: Duellist, defence: Contestant) -> Losses:
    """A hit does its damage, which may be none. An attacker who is outfought loses the usual d6s."""
    wins = OpposedRoll(attacker=who, defender=defence, draws=True).wins()
    hits = by_points(
        (wins.chance_of(Win(Side.ATTACKER, advantage)), from_one_up(spread(parse(dice)).map(_within_a_pool)))
        for advantage, dice in ((False, who.damage), (True, who.advantage))
    )
    return Losses(hits, losses(wins, [Win(Side.DEFENDER, advantage=False), Win(Side.DEFENDER, advantage=True)]))


def _within_a_pool(damage: int) -> int:
    return min(damage, MAX_POOL)
