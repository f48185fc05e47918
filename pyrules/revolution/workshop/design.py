"""What every design has in common."""

from abc import abstractmethod
from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field, ValidationError

from pyrules.errors import IllegalMove
from pyrules.model import Model, whole
from pyrules.reference.entries import Cell, totals_in
from pyrules.revolution.gear.models import MAX_NAME, AnyGear, Gear
from pyrules.revolution.gear.prices import VALUE_CEILING
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.gear.terms import Trigger

G = TypeVar("G", bound=Gear)

DIE_STEPS = (2, 3, 4, 6, 8, 10, 12)


class Design(Model):
    """Any numbers within the fields' limits make a design. Only `gear` says whether it can be built."""

    rule: ClassVar[str]

    name: str = Field(default="", title="Name", max_length=MAX_NAME)

    @abstractmethod
    def gear(self) -> AnyGear:
        """The result, or an IllegalMove that names the limit that it breaks."""

    def remarks(self) -> list[str]:
        """What is unusual about a design that can be built."""
        value = self.gear().value
        return [f"Value {value} is over {VALUE_CEILING}: a buyer needs more Wealth"] * (value > VALUE_CEILING)

    def typical(self) -> Self:
        """With its size brought within what is usual for its type."""
        return self

    def refusal(self, reason: str) -> IllegalMove:
        return IllegalMove(reason, f"revolution/{self.rule}")

    def at_least(self, least: int, what: str, figure: int) -> int:
        if figure < least:
            raise self.refusal(f"{what} would be {figure}, and the least is {least}")
        return figure

    def made(self, kind: type[G], /, **fields: object) -> G:
        """The gear with these fields, unless one is more than any gear can have."""
        try:
            return kind.model_validate(fields | {"name": self.name.strip() or fields["name"]})
        except ValidationError as error:
            details = error.errors()[0]
            title = kind.model_fields[str(details["loc"][0])].title
            raise self.refusal(f"{title} would be {details['input']}. {details['msg']}") from None

    def stepped_die(self, sides: int, steps: int = 0, smallest: int = DIE_STEPS[0]) -> int:
        """The real die of at least that many sides, moved by some steps."""
        place = sum(step < sides for step in DIE_STEPS) + steps
        if max(place, place - steps) >= len(DIE_STEPS):
            raise self.refusal(f"The damage die would be larger than a d{DIE_STEPS[-1]}")
        if sides < 1 or place < DIE_STEPS.index(smallest):
            raise self.refusal(f"The damage die would be smaller than a d{smallest}")
        return DIE_STEPS[place]

    def stepped_effect(self, effect: str, trigger: Trigger, steps: int, best: Trigger = Trigger.AUTO) -> Trigger:
        if not 0 <= trigger.rank + steps <= best.rank:
            raise self.refusal(f"{effect} starts at {trigger} and can only go from none to {best}")
        return trigger.shifted(steps)


def change(title: str, most: int) -> Any:
    """A field for steps up or down."""
    return whole(title, most, least=-most, default=0)


def cost_of(steps: int, figure: str, table: str) -> int:
    """What moving a figure up or down adds to Value."""
    row = row_named(figure, "designing_weapons", table)
    return abs(steps) * int(row["Up" if steps >= 0 else "Down"])


def nearest(figure: int, usual: Cell) -> int:
    return min(totals_in(usual), key=lambda each: abs(each - figure))


def unusual(what: str, figure: int, usual: Cell) -> list[str]:
    return [f"{what} {figure} is outside the usual {usual}"] * (figure not in totals_in(usual))
