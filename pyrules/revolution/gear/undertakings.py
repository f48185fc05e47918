"""A purchase, a sale or a piece of work that waits on a Conflict."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar

from pyrules.campaign.belongings import Belonging
from pyrules.model import Term
from pyrules.revolution.gear.models import AnyGear


class Aim(Term):
    """The last four are the jobs of the crafting table."""

    BUY = auto()
    SELL = auto()
    BLUEPRINT = auto()
    CREATE = auto()
    REPAIR = auto()
    ADAPT = auto()


class Undertaking(Belonging):
    """`gear` is the thing as it will be, or as it is sold, with the price of the whole lot.

    `key` is the possession that is sold or worked on, and `blueprint` the record that is redrawn.
    """

    kind: ClassVar[str] = "revolution-undertaking"

    aim: Aim
    gear: AnyGear
    key: int | None = None
    units: int = 1
    blueprint: str = ""

    @property
    def board(self) -> str:
        """The id of its Conflict."""
        return f"{self.id}/conflict"

    @property
    def name(self) -> str:
        verb = {Aim.BLUEPRINT: "Draw up", Aim.CREATE: "Craft"}.get(self.aim, self.aim.title())
        return f"{verb} {self.gear.name}"

    def refers_to(self) -> Iterable[str]:
        return (self.character, self.board)
