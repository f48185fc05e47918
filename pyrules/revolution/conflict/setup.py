"""A Conflict as a link describes it."""

import re
from typing import Self

from pydantic import Field, ValidationInfo, field_validator

from pyrules.dice import Question
from pyrules.dice.distribution import certain, d
from pyrules.reference.shelf import entry
from pyrules.revolution.conflict.party import MAX_POOL, Party
from pyrules.revolution.conflict.reckoning import LEVEL, ConflictOdds, Opening, after_one, reckoned
from pyrules.revolution.opposed import compared
from pyrules.wording import shortened

MAX_PARALLEL = 400
NOTHING_SPENT = "no Support, banked Bonus or Penalty, Consequence, Fate or Quick Exit"


class Setup(Question):
    """The attacker is the player's side, and the defender is the opposition."""

    assumes = (
        f"The odds assume that the player rolls once a round, with {NOTHING_SPENT}."
        " With separate pools, one pair rolls until one of them is out, and then the next on that side steps in."
    )

    goal: str = Field(default="", title="Goal", max_length=120)
    attacker: Party
    defender: Party

    @property
    def in_pairs(self) -> bool:
        return bool(self.attacker.then or self.defender.then)

    def odds(self) -> ConflictOdds:
        return reckoned(self.attacker, self.defender, self.opening())

    def opening(self) -> Opening:
        """A simple roll that has already been made is the first round."""
        player, foe = self.attacker, self.defender
        if player.rolled is None:
            return LEVEL
        attack, rolls = player.standing(player.rolled), certain(foe.rolled) if foe.rolled else d(100)
        return after_one(rolls.map(lambda roll: compared(attack, foe.standing(roll), draws=False)), player, foe)

    def choices(self) -> dict[str, dict[str, object]]:
        return {
            **self.attacker.choices_as("attacker"),
            "3 more points for the opposition": {"defender": dict(self.defender) | {"pool": self.defender.pool + 3}},
        }

    def with_both(self, **changes: object) -> Self:
        return self.but(attacker=self.attacker.but(**changes), defender=self.defender.but(**changes))


class ParallelSetup(Setup):
    """`parallel` lists the pools that are kept against one foe: the player's place in line, the foe's, and the points.

    >>> one = Party(skill=50, pool=9)
    >>> ParallelSetup(attacker=one, defender=one.but(then="40/6"), parallel="1/2/12").kept
    ((0, 1, 12),)
    """

    assumes = f"{Setup.assumes} A pool that is kept against one foe takes every loss from that foe."

    parallel: str = Field(title="Parallel pools, as player/foe/pool", max_length=MAX_PARALLEL)

    @field_validator("parallel")
    @classmethod
    def _names_pairs(cls, text: str, info: ValidationInfo) -> str:
        if {"attacker", "defender"} <= (sides := info.data).keys():
            limits = (len(sides["attacker"].line), len(sides["defender"].line), MAX_POOL)
            for each in text.split(","):
                match = re.fullmatch(r"([0-9]+)/([0-9]+)/([0-9]+)", each.strip())
                if not match or not all(1 <= int(n) <= most for n, most in zip(match.groups(), limits, strict=True)):
                    raise ValueError(f"“{shortened(each)}” is not a player's place, a foe's and a pool, such as 1/2/12")
        return text

    @property
    def kept(self) -> tuple[tuple[int, int, int], ...]:
        listed = (map(int, each.split("/")) for each in self.parallel.split(","))
        return tuple((player - 1, foe - 1, points) for player, foe, points in listed)

    def odds(self) -> ConflictOdds:
        return reckoned(self.attacker, self.defender, self.opening(), self.kept)


def challenge_ratings() -> dict[str, int]:
    """The scores that an impersonal force rolls, as a raw skill."""
    return {str(name): int(rating) for name, rating in entry("revolution", "conflicts", "challenge-rating").rows}
