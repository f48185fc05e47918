"""Movement tokens, and what they do to Strike Rank."""

from typing import NamedTuple

from pyrules.revolution.strike_order import delayed
from pyrules.revolution.vehicles.vehicle import Chassis

MOST_WHITE = 3
REDS_THAT_DELAY = 2
REDS_THAT_STOP = 3


class Tokens(NamedTuple):
    green: int = 0
    white: int = 0
    red: int = 0

    @property
    def greens(self) -> int:
        """Each is a Penalty to attacks on the vehicle."""
        return self.green + self.white

    @property
    def reds(self) -> int:
        """Each is a Penalty to its own attacks and turns."""
        return self.red + self.white

    @property
    def can_only_move(self) -> bool:
        return self.reds >= REDS_THAT_STOP

    def strike_rank(self, dexterity: int, *, alternate_delay: bool = False) -> int:
        """At 0 or less the vehicle cannot attack, and acts on 1."""
        return dexterity if self.reds < REDS_THAT_DELAY else delayed(dexterity, halving=alternate_delay)


def tokens_for(chassis: Chassis, zones: int, extra_red: int = 0) -> Tokens:
    """What a vehicle takes for moving.

    >>> tokens_for(Chassis.AIRCRAFT, zones=4)
    Tokens(green=1, white=2, red=1)
    """
    if chassis.is_large:
        return Tokens()
    white = min(zones, MOST_WHITE)
    green = int(chassis.flies and white > 0)
    return Tokens(green, white - green, zones - white + extra_red)
