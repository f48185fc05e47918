"""What every board has: a name, and a journal of what happened on it."""

from abc import abstractmethod
from collections.abc import Iterator
from enum import Enum
from typing import ClassVar, Self
from urllib.parse import unquote

from pydantic import Field

from pyrules.campaign.records import Campaign, Record
from pyrules.campaign.veils import Veils, mentioned, veiled
from pyrules.model import Model

MAX_PAGES = 100_000

Fact = int | str


class Happening(Enum):
    """Something that can happen on a board. Its name is what is saved, and its value is its wording."""


class Event(Model):
    """A happening with its facts. `roll` is the link of the roll behind it, if there was one.

    `secret` names the facts that players may not see. It can also name the "roll", or the whole "event".
    `veils` hides only some words of its facts, and any roll that names them.
    """

    what: str
    facts: dict[str, Fact]
    roll: str = Field(default="", pattern="^(#/.*)?$")
    secret: tuple[str, ...] = ()
    veils: dict[str, str] = {}

    @property
    def text(self) -> str:
        """Its facts, one to a line."""
        return "\n".join(map(str, self.facts.values()))

    @property
    def plain_roll(self) -> str:
        return unquote(self.roll)

    def hiding(self, part: str) -> Self:
        return self if part in self.secret else self.but(secret=(*self.secret, part))

    def veiling(self, veils: Veils) -> Self:
        """With those of some veils that bear on it."""
        if not veils:
            return self
        event = self.hiding("roll") if mentioned(self.plain_roll, veils) else self
        return event.but(veils=self.veils | {words: veils[words] for words in sorted(mentioned(self.text, veils))})

    def for_players(self) -> Self:
        facts = {name: "?" if name in self.secret else fact for name, fact in self.facts.items()}
        facts = {name: veiled(fact, self.veils) if isinstance(fact, str) else fact for name, fact in facts.items()}
        return self.but(facts=facts, roll="" if "roll" in self.secret else self.roll, secret=(), veils={})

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

    def screened(self, event: Event) -> Event:
        """One of its events, marked for whatever the board itself is hiding."""
        return event

    def page_id(self, number: int) -> str:
        return f"{self.id}/page/{number}"

    def journal(self, campaign: Campaign) -> Iterator[Page]:
        """The pages, newest first, each opened only when it is reached."""
        pages = (campaign.find(Page, self.page_id(number)) for number in reversed(range(self.pages)))
        return filter(None, pages)
