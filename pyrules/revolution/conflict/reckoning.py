"""Who is likely to win a Conflict, from what each side rolls."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from pydantic import Field

from pyrules.dice import Odds
from pyrules.dice.distribution import Distribution, d
from pyrules.dice.packing import summed
from pyrules.dice.runs import Reckoner
from pyrules.errors import NoExactOdds
from pyrules.revolution.conflict.attrition import Lines, Losses, Score, attrition
from pyrules.revolution.conflict.party import MAX_POOL, Party
from pyrules.revolution.opposed import OpposedRoll, Side, Win
from pyrules.wording import counted

TOO_BIG = "This Conflict is too big for exact odds. It can still be played"

# What passing through one score costs, in the units that decide whether odds can be shown unasked.
_WORK = 4

# How hard a Conflict is, by the least chance of winning that earns each word.
_HARDNESS = {0.9: "Very easy", 0.7: "Easy", 0.55: "Favourable", 0.45: "Even", 0.3: "Hard", 0.1: "Very hard", 0: "Dire"}


class ConflictOdds(Odds):
    """`rounds` is how many it lasts on average."""

    unit: ClassVar[str] = "round"

    attacker: float = Field(title="the player wins")
    rounds: float

    def words(self) -> list[str]:
        hardness = next(word for least, word in _HARDNESS.items() if self.attacker >= least)
        return [*super().words(), hardness, f"about {counted(round(self.rounds), self.unit)}"]


class SeparatePoolOdds(ConflictOdds):
    """With separate pools a round can hold many exchanges, so it is those that `rounds` counts."""

    unit = "exchange"

    attacker: float = Field(title="the players win")


class Opening(NamedTuple):
    """The chance of each score once the first pair have had that many `rounds` of some other kind."""

    scores: tuple[tuple[Score, float], ...] = (((0, 0), 1.0),)
    rounds: int = 0


LEVEL = Opening()


def afford(scores: int) -> None:
    """Refuses at once what would take too long."""
    if scores > MAX_POOL**2:
        raise NoExactOdds(TOO_BIG)
    Reckoner().spend(_WORK * scores)


@lru_cache(maxsize=16)
def reckoned(
    player: Party, foe: Party, opening: Opening = LEVEL, parallel: tuple[tuple[int, int, int], ...] = ()
) -> ConflictOdds:
    """`parallel` lists a player's place in line, a foe's, and the points that the one keeps against the other."""
    players, foes, scores = player.line, foe.line, dict(opening.scores)
    # The side whose points only fall is taken as ours.
    if swapped := any(each.drains for each in players):
        if any(each.drains for each in foes):
            raise NoExactOdds("There are no exact odds when both sides can gain points, since it could go on for ever")
        if parallel:
            raise NoExactOdds("There are no odds for a player who gains points in Parallel Conflicts")
        players, foes, scores = foes, players, {score[::-1]: chance for score, chance in scores.items()}
    ours, theirs = ([each.pool for each in line] for line in (players, foes))
    kept = {(we, they): points for we, they, points in parallel}
    room = [each.drains * (sum(ours) + sum(kept.values())) for each in foes]
    # Counted as if each pair were a hundred scores more, which is about what its table of results costs.
    afford(
        sum(ours) * (sum(theirs) + sum(room))
        + sum(2 * points * (theirs[they] + room[they]) for (_, they), points in kept.items())
        + 100 * (len(ours) * len(theirs) - 1)
    )
    lines = Lines(ours, theirs, lambda we, they: _exchange(players[we], foes[they], swapped), room, kept)
    won, exchanges = attrition(lines, scores)
    kind = SeparatePoolOdds if player.then or foe.then else ConflictOdds
    return kind(attacker=1 - won if swapped else won, rounds=opening.rounds + exchanges)


def after_one(wins: Distribution[Win], player: Party, foe: Party) -> Opening:
    """After an exchange with these results, in which the player attacks."""

    def score(won: Win, points: int) -> Score:
        winner, loser = (player, foe) if won.side is Side.ATTACKER else (foe, player)
        loss = points + winner.extra_loss
        gain = min(loss, loser.pool) * (winner.drains and won.advantage)
        return (-gain, loss) if won.side is Side.ATTACKER else (loss, -gain)

    scores = wins.then(lambda won: loss_of(won).map(lambda points: score(won, points)))
    return Opening(chances_in(scores), rounds=1)


def chances_in(scores: Distribution[Score]) -> tuple[tuple[Score, float], ...]:
    total = sum(scores.ways.values())
    return tuple((score, ways / total) for score, ways in scores.ways.items() if ways)


def loss_of(won: Win) -> Distribution[int]:
    return _d6s(won.loss_dice)


def by_points(cases: Iterable[tuple[float, Sequence[float]]]) -> list[float]:
    """The chances of a loss of 1, 2, 3 … points, from those in each case and the chance of that case."""
    chances: list[float] = []
    for chance, loss in cases:
        chances = [sum_ + chance * more for sum_, more in zip_longest(chances, loss, fillvalue=0.0)]
    return chances


def from_one_up(loss: Distribution[int]) -> list[float]:
    total = sum(loss.ways.values())
    return [loss.ways.get(points, 0) / total for points in range(1, max(loss.ways) + 1)]


def losses(wins: Distribution[Win], counting: Iterable[Win], extra: int = 0) -> list[float]:
    """The chances that an exchange has one of these results, and that its loser loses 1, 2, 3 … points."""
    chances = by_points((wins.chance_of(won), from_one_up(loss_of(won))) for won in counting)
    return [0.0] * extra + chances if chances else []


def _exchange(we: Party, they: Party, swapped: bool) -> Losses:
    """The player makes the Roll for Effect, and so wins on level rolls, unless they only defend."""
    player, foe = (they, we) if swapped else (we, they)
    defends = (player.passive and not foe.passive) != swapped
    wins = (OpposedRoll(attacker=they, defender=we) if defends else OpposedRoll(attacker=we, defender=they)).wins()
    side = Side.DEFENDER if defends else Side.ATTACKER
    ours, theirs = ([Win(each, advantage=False), Win(each, advantage=True)] for each in (side, side.other))
    draining = [theirs.pop()] if they.drains else []
    return Losses(
        losses(wins, ours, we.extra_loss),
        losses(wins, theirs, they.extra_loss),
        losses(wins, draining, they.extra_loss),
    )


@cache
def _d6s(number: int) -> Distribution[int]:
    return summed((number, d(6)))
