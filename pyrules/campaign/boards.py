"""What every board has: a name, and a journal of what happened on it."""

from abc import abstractmethod
from collections.abc import Iterator
from enum import Enum
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign.records import Campaign, Record
from pyrules.model import Model

MAX_PAGES = 100_000

Fact = int | str


class Happening(Enum):
    """Something that can happen on a board. Its name is what is saved, and its value is its wording."""


class Event(Model):
    """A happening with its facts. `roll` is the link of the roll behind it, if there was one.

    `secret` names the facts that players may not see. It can also name the "roll", or the whole "event".
    """

    what: str
    facts: dict[str, Fact]
    roll: str = Field(default="", pattern="^(#/.*)?$")
    secret: tuple[str, ...] = ()

    def for_players(self) -> Self:
        facts = {name: "?" if name in self.secret else fact for name, fact in self.facts.items()}
        return self.but(facts=facts, roll="" if "roll" in self.secret else self.roll, secret=())

    def words(self, happenings: type[Happening]) -> str:
        return str(happenings[self.what].value).format_map(self.facts)


class Page(Record):
    """The events of one move. Each page is a record of its own, so a move costs the same on a long board."""

    kind: ClassVar[str] = "page"

    events: tuple[Event, ...]

    def for_players(self) -> Self:
        return self.but(events=[event.for_players() for event in self.events if "event" not in event.secret])


class Board(Record):
    happenings: ClassVar[type[Happening]]

    name: str
    pages: int = Field(default=0, ge=0, le=MAX_PAGES)

    @property
    @abstractmethod
    def status(self) -> str:
        """Where things stand, in a few words."""

    @property
    def owner(self) -> str:
        """The id of the record that started this board and waits on its result, if there is one."""
        return ""

    def page_id(self, number: int) -> str:
        return f"{self.id}/page/{number}"

    def journal(self, campaign: Campaign) -> Iterator[Page]:
        """The pages, newest first, each opened only when it is reached."""
        pages = (campaign.find(Page, self.page_id(number)) for number in reversed(range(self.pages)))
        return filter(None, pages)
