"""A move: `(campaign, move, roller) → (campaign, events)`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pyrules.campaign import history
from pyrules.campaign.boards import Board, Event, Fact, Happening, Page
from pyrules.campaign.records import Campaign, Record, Saved, Unreadable, Update
from pyrules.dice import Roller
from pyrules.errors import IllegalMove
from pyrules.links import Roll

R = TypeVar("R", bound=Record)


class Draft:
    """A move's working copy of the campaign. Nothing in it counts until the move has run to its end."""

    def __init__(self, campaign: Campaign, override: bool) -> None:
        self._campaign = campaign
        self._override = override
        self._changed: dict[str, Record | None] = {}
        self._told: dict[str, tuple[type[Board], list[Event]]] = {}
        self.rolls: list[Roll] = []

    def get(self, kind: type[R], record_id: str) -> R:
        if record_id not in self._changed:
            return self._campaign.get(kind, record_id)
        if not isinstance(record := self._changed[record_id], kind):
            raise Unreadable(f"That {kind.kind} is gone")
        return record

    def all(self, kind: type[R]) -> list[R]:
        records = {record.id: record for record in self._campaign.all(kind)} | self._changed
        return [record for record in records.values() if isinstance(record, kind)]

    def put(self, record: R) -> R:
        self._changed[record.id] = record
        return record

    def drop(self, record_id: str) -> None:
        self._changed[record_id] = None

    def require(self, allowed: object, reason: str, rule: str) -> None:
        """Stops the move when a rule forbids it, unless the GM has overridden the rules."""
        if not allowed and not self._override:
            raise IllegalMove(reason, rule)

    def tell(self, board: Board, what: Happening, roll: Roll | None = None, **facts: Fact) -> None:
        """Writes an event in a board's journal."""
        _, events = self._told.setdefault(board.id, (type(board), []))
        events.append(Event(what=what.name, facts=facts, roll=str(roll.link) if roll else ""))
        if roll:
            self.rolls.append(roll)

    def finish(self) -> tuple[dict[str, Saved | None], list[Event]]:
        """The records that changed, journals included, and every event told."""
        for board_id, (kind, events) in self._told.items():
            board = self.get(kind, board_id)
            self.put(Page(id=board.page_id(board.pages), events=tuple(events)))
            self.put(board.but(pages=board.pages + 1))
        values = {record_id: record.saved() if record else None for record_id, record in self._changed.items()}
        return values, [event for _, events in self._told.values() for event in events]


class Move(ABC):
    """Something that the table does. With the same answers from the roller, it always comes out the same."""

    @property
    @abstractmethod
    def title(self) -> str:
        """What Undo calls it."""

    @abstractmethod
    def make(self, draft: Draft, roller: Roller) -> None: ...


class Played(NamedTuple):
    """What a move came to. Looking at it is a preview, and storing its update applies it."""

    update: Update
    events: list[Event]
    rolls: list[Roll]

    @property
    def campaign(self) -> Campaign:
        return self.update.campaign


def play(campaign: Campaign, move: Move, roller: Roller, *, override: bool = False) -> Played:
    """Makes a move, as one step of Undo. `override` lets it break the rules."""
    draft = Draft(campaign, override)
    move.make(draft, roller)
    values, events = draft.finish()
    return Played(history.committed(campaign, move.title, values), events, draft.rolls)


@dataclass(frozen=True)
class Discard(Move):
    """Deletes records."""

    ids: tuple[str, ...]
    what: str

    @property
    def title(self) -> str:
        return f"Delete {self.what}"

    def make(self, draft: Draft, roller: Roller) -> None:
        for record_id in self.ids:
            draft.drop(record_id)
