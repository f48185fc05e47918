"""Bonuses that are banked for a later roll, and what has been used up to earn them."""

from collections.abc import Collection
from typing import Self

from pyrules.campaign import Draft
from pyrules.model import Model
from pyrules.revolution.conflict.sides import Camp


class Bonus(Model):
    """A Bonus for one roll by a camp, or a `penalty` on one. A `fleeting` one ends with the round.

    The players are not told a `secret` source.
    """

    number: int
    camp: Camp
    source: str
    penalty: bool = False
    fleeting: bool = False
    secret: bool = False


class Bank(Model):
    """`used` holds the Traits, items and deeds that have given the players Support."""

    bonuses: tuple[Bonus, ...] = ()
    used: tuple[str, ...] = ()
    issued: int = 0

    def granting(
        self, camp: Camp, source: str, *, penalty: bool = False, fleeting: bool = False, secret: bool = False
    ) -> Self:
        bonus = Bonus(number=self.issued, camp=camp, source=source, penalty=penalty, fleeting=fleeting, secret=secret)
        return self.but(bonuses=(*self.bonuses, bonus), issued=self.issued + 1)

    def has_used(self, source: str) -> bool:
        return source.casefold() in map(str.casefold, self.used)

    def supported(self, draft: Draft, source: str, *, fleeting: bool = False) -> Self:
        """With the Bonus from a player's Support Action. Each source works once in a Conflict."""
        reason = f"{source} has already given its Bonus in this Conflict"
        draft.require(not self.has_used(source), reason, "revolution/support")
        bank = self.granting(Camp.PLAYER, source, fleeting=fleeting, secret=source in draft.veils)
        return bank.but(used=(*self.used, source))

    def numbered(self, numbers: Collection[int]) -> tuple[Bonus, ...]:
        return tuple(bonus for bonus in self.bonuses if bonus.number in numbers)

    def without(self, numbers: Collection[int]) -> Self:
        return self.but(bonuses=[bonus for bonus in self.bonuses if bonus.number not in numbers])

    def for_players(self) -> Self:
        return self.but(bonuses=[each.but(source="?") if each.secret else each for each in self.bonuses], used=())

    def next_round(self) -> Self:
        return self.without({bonus.number for bonus in self.bonuses if bonus.fleeting})
