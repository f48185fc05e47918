"""The odds of a Conflict whose pools are not known until some dice have been rolled: a trap, or a poison."""

from typing import ClassVar

from pydantic import Field

from pyrules.dice import Question
from pyrules.dice.distribution import Distribution, certain
from pyrules.dice.notation import parse
from pyrules.dice.spreads import spread
from pyrules.errors import NoExactOdds
from pyrules.model import whole
from pyrules.revolution.challenges.toxins import Might
from pyrules.revolution.conflict.attrition import Score
from pyrules.revolution.conflict.party import MAX_POOL, Party
from pyrules.revolution.conflict.reckoning import TOO_BIG, ConflictOdds, Opening, chances_in, loss_of, reckoned
from pyrules.revolution.conflict.setup import NOTHING_SPENT, Setup
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side, Win


class Springing(Setup):
    """The `trap` makes the opening roll against the player's `reaction`. `goes_on` even if the player wins that."""

    assumes: ClassVar[str] = (
        "The odds include the opening roll. A trap that wins it goes on as a Conflict, and one that loses it is"
        " avoided unless it is said to go on. They assume that the player then rolls once a round,"
        f" with {NOTHING_SPENT}."
    )

    trap: Contestant
    reaction: Contestant
    goes_on: bool = Field(default=False, title="The danger goes on, whoever wins the opening roll")

    def opening(self) -> Opening:
        def scores(won: Win) -> Distribution[Score]:
            if won.side is Side.ATTACKER:
                return loss_of(won).map(lambda loss: (loss, 0))
            return (loss_of(won) if self.goes_on else certain(self.defender.pool)).map(lambda loss: (0, loss))

        wins = OpposedRoll(attacker=self.trap, defender=self.reaction).wins()
        return Opening(chances_in(wins.then(scores)), rounds=1)

    def choices(self) -> dict[str, dict[str, object]]:
        going_on: dict[str, dict[str, object]] = {"If it goes on even after losing the opening roll": {"goes_on": True}}
        later = {choice.replace("every roll", "every later roll"): each for choice, each in super().choices().items()}
        return ({} if self.goes_on else going_on) | later


class Dose(Question):
    """The defender is a poison or a disease. Its pool is its `might`, less the `remedy`."""

    assumes = f"The odds take in every roll of its Might. They assume one roll a round, with {NOTHING_SPENT}."

    attacker: Party
    defender: Contestant
    might: Might = Field(title="Might")
    remedy: int = whole("Antidote's Might", 2 * MAX_POINTS, default=0)

    def odds(self) -> ConflictOdds:
        pools = spread(parse(self.might)).map(lambda might: max(0, might - self.remedy))
        if (most := max(1, *pools.ways)) > MAX_POOL:
            raise NoExactOdds(TOO_BIG)
        opening = Opening(chances_in(pools.map(lambda pool: (0, most - pool))))
        return reckoned(self.attacker, Party(pool=most, **vars(self.defender)), opening)

    def choices(self) -> dict[str, dict[str, object]]:
        return self.attacker.choices_as("attacker") | {"3 more Might in the antidote": {"remedy": self.remedy + 3}}
