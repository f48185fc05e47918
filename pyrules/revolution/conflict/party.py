"""One side of a Conflict, as a link describes it."""

import re
from collections.abc import Iterable

from pydantic import Field, ValidationError, field_validator

from pyrules.model import whole
from pyrules.revolution.opposed import Contestant
from pyrules.wording import shortened

MAX_POOL = 200
MAX_IN_LINE = 12

# The letter that each further number of someone in a line goes under.
_TAGS = {
    "t": "traits",
    "b": "bonuses",
    "p": "penalties",
    "x": "extra_loss",
    "u": "unable",
    "d": "passive",
    "g": "drains",
}
OF_THE_TABLE = ("fumbles", "advantage_over_100", "modifiers")


class Party(Contestant):
    """One side: what it rolls, and the Resolution Points that it starts with.

    `rolled` is its d100 in a simple roll that is being turned into the Conflict.
    `then` lists any others with a pool of their own, as skill/pool, in the order that they step in.

    >>> [(each.score, each.pool) for each in Party(skill=50, pool=10, then="40/12t1, 70/8").line]
    [(50, 10), (70, 12), (70, 8)]
    """

    pool: int = whole("Resolution Points", MAX_POOL, least=1)
    rolled: int | None = whole("Already rolled", 100, least=1, default=None)
    extra_loss: int = whole("Adds to each loss", 99, default=0)
    passive: bool = Field(default=False, title="Only defends")
    drains: bool = Field(default=False, title="Gains the points that an Advantage takes")
    then: str = Field(default="", title="Others, as skill/pool", max_length=400)

    @field_validator("then")
    @classmethod
    def _is_a_line(cls, text: str) -> str:
        return line_text(_line_in(text))

    @property
    def line(self) -> list["Party"]:
        options = {name: getattr(self, name) for name in OF_THE_TABLE}
        return [self, *_line_in(self.then, **options)]

    def choices_as(self, field: str) -> dict[str, dict[str, object]]:
        """What the players could still change, as changes to a question's field."""
        whose = "the first player's rolls" if self.then else "every roll"
        return {f"{choice}, on {whose}": {field: dict(self) | changes} for choice, changes in self.choices().items()}


def line_text(line: Iterable[Party]) -> str:
    def tags(party: Party) -> str:
        return "".join(f"{tag}{int(number)}" for tag, name in _TAGS.items() if (number := getattr(party, name)))

    return ",".join(f"{each.skill}/{each.pool}{tags(each)}" for each in line)


def _line_in(text: str, **options: object) -> list[Party]:
    line = []
    for each in text.lower().replace(",", " ").split():
        unreadable = ValueError(f"“{shortened(each)}” is not a skill and a pool of 1 to {MAX_POOL}, such as 60/12")
        if not (match := re.fullmatch(rf"([0-9]+)/([0-9]+)((?:[{''.join(_TAGS)}][0-9]+)*)", each)):
            raise unreadable
        tagged = {_TAGS[tag]: number for tag, number in re.findall("([a-z])([0-9]+)", match[3])}
        try:
            line.append(Party.model_validate({"skill": match[1], "pool": match[2], **tagged, **options}))
        except ValidationError:
            raise unreadable from None
    if len(line) >= MAX_IN_LINE:
        raise ValueError(f"a side has {MAX_IN_LINE} pools at most")
    return line
