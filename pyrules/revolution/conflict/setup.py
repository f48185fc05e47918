"""A one-on-one Conflict as a link describes it, and who is likely to win it."""

from operator import add, mul

from pydantic import Field

from pyrules.campaign import Campaign
from pyrules.dice import Odds, Question
from pyrules.dice.distribution import Distribution, d
from pyrules.model import whole
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.options import character_options
from pyrules.revolution.conflict.sides import Participant
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side, Win
from pyrules.wording import counted

MAX_POOL = 200


class Party(Contestant):
    """One side: what it rolls, and the Resolution Points that it starts with.

    `rolled` is its d100 in a simple roll that is being turned into the Conflict.
    """

    pool: int = whole("Resolution Points", MAX_POOL, least=1)
    rolled: int | None = whole("Already rolled", 100, least=1, default=None)


# How hard a Conflict is, by the least chance of winning that earns each word.
_HARDNESS = {0.9: "Very easy", 0.7: "Easy", 0.55: "Favourable", 0.45: "Even", 0.3: "Hard", 0.1: "Very hard", 0: "Dire"}


class ConflictOdds(Odds):
    """`rounds` is how many it lasts on average."""

    attacker: float = Field(title="the player wins")
    rounds: float

    def words(self) -> list[str]:
        hardness = next(word for least, word in _HARDNESS.items() if self.attacker >= least)
        return [*super().words(), hardness, f"about {counted(round(self.rounds), 'round')}"]


class Setup(Question):
    """The attacker is the player's side, and the defender is the opposition."""

    assumes = "The odds assume that the player rolls once a round, with no Support, Fate or Quick Exit."

    goal: str = Field(default="", title="Goal", max_length=120)
    attacker: Party
    defender: Party

    def odds(self) -> ConflictOdds:
        wins = OpposedRoll(attacker=self.attacker, defender=self.defender).wins()
        losses = _losses(wins, Side.ATTACKER), _losses(wins, Side.DEFENDER)
        chance = self._expected(*losses, for_winning=1, each_round=0)
        return ConflictOdds(attacker=min(1.0, chance), rounds=self._expected(*losses, for_winning=0, each_round=1))

    def choices(self) -> dict[str, dict[str, object]]:
        return {
            **{
                f"{choice}, on every roll": {"attacker": dict(self.attacker) | changes}
                for choice, changes in self.attacker.choices().items()
            },
            "3 more points for the opposition": {"defender": dict(self.defender) | {"pool": self.defender.pool + 3}},
        }

    def _expected(self, inflicts: list[float], suffers: list[float], *, for_winning: float, each_round: float) -> float:
        """The mean of a score that the player is given for winning, and for each round played.

        It follows from the means with fewer points. Each list holds those, nearest first: with fewer of our
        points for each size of their pool, and with fewer of theirs for ours as it is.
        """
        ours_lower: list[list[float]] = [[] for _ in range(self.defender.pool)]
        for _ in range(self.attacker.pool):
            theirs_lower = [for_winning] * len(inflicts)
            for column in ours_lower:
                mean = each_round + sum(map(mul, inflicts, theirs_lower)) + sum(map(mul, suffers, column))
                theirs_lower.insert(0, mean)
                column.insert(0, mean)
        return ours_lower[-1][0]


def _losses(wins: Distribution[Win], winner: Side) -> list[float]:
    """The chances that this side wins an exchange and the other loses 1, 2, 3 … points."""
    losses = {won: d(6).repeated(won.loss_dice, add, 0) for won in wins.ways if won.side is winner}
    most = max((max(loss.ways) for loss in losses.values()), default=0)
    return [
        sum(wins.chance_of(won) * loss.chance_of(points) for won, loss in losses.items())
        for points in range(1, most + 1)
    ]


def challenge_ratings() -> dict[str, int]:
    """The scores that an impersonal force rolls, as a raw skill."""
    return {str(name): int(rating) for name, rating in entry("revolution", "conflicts", "challenge-rating").rows}


def one_on_one(player: Participant, ours: int, foe: Participant, theirs: int, table: Campaign) -> Setup:
    """Two participants with some points each, as a question of odds."""

    def party(who: Participant, points: int) -> Party:
        return Party(pool=min(points, MAX_POOL), **dict(who.contestant(character_options(table))))

    return Setup(attacker=party(player, ours), defender=party(foe, theirs))
