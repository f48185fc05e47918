"""A move: `(campaign, move, roller) → (campaign, events)`."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol, TypeVar, cast

from pyrules.campaign import history
from pyrules.campaign.boards import Board, Event, Fact, Happening, Page
from pyrules.campaign.records import Campaign, Record, Saved, Unreadable, Update
from pyrules.dice import Die, Kept, Needs, Outcome, Replay, Request, Roller
from pyrules.errors import IllegalMove
from pyrules.links import Roll
from pyrules.links.calls import MAX_CAPTION
from pyrules.wording import shortened

R = TypeVar("R", bound=Record)
O_co = TypeVar("O_co", bound=Outcome, covariant=True)


class Rollable(Protocol[O_co]):
    """A request, seen with the type of its outcome."""

    def roll(self, roller: Roller) -> O_co: ...


class Story(NamedTuple):
    """What has happened in a move: its rolls, and its events, with their wording."""

    rolls: list[Roll]
    events: list[Event]
    lines: list[str]


class Rolling(NamedTuple):
    """A roll that a move has begun, after that many answers."""

    request: Request
    label: str
    after: int


class Unfinished(Needs):
    """A move stopped for a die or a decision. `story` is how far it had got, and `rolling` the roll it is in."""

    def __init__(self, needs: Needs, story: Story, rolling: Rolling | None) -> None:
        super().__init__(needs.wanted)
        self.story = story
        self.rolling = rolling


class Draft:
    """A move's working copy of the campaign. Nothing in it counts until the move has run to its end."""

    def __init__(self, campaign: Campaign, override: bool) -> None:
        self._campaign = campaign
        self._override = override
        self._changed: dict[str, Record | None] = {}
        self._told: dict[str, tuple[type[Board], list[Event]]] = {}
        self.story = Story([], [], [])
        self.rolling: Rolling | None = None
        self.veils: dict[str, str] = {}

    def get(self, kind: type[R], record_id: str) -> R:
        if record_id not in self._changed:
            return self._campaign.get(kind, record_id)
        if not isinstance(record := self._changed[record_id], kind):
            raise Unreadable(f"That {kind.kind.replace('-', ' ')} has just been deleted")
        return record

    def find(self, kind: type[R], record_id: str) -> R | None:
        if record_id not in self._changed:
            return self._campaign.find(kind, record_id)
        return record if isinstance(record := self._changed[record_id], kind) else None

    def has(self, record_id: str) -> bool:
        return self._changed[record_id] is not None if record_id in self._changed else self._campaign.has(record_id)

    def ids(self, *kinds: str) -> list[str]:
        unchanged = [record_id for record_id in self._campaign.ids(*kinds) if record_id not in self._changed]
        return unchanged + [record.id for record in self._changed.values() if record and record.kind in kinds]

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

    def roll(self, request: Rollable[O_co], roller: Roller, label: str = "") -> O_co:
        """Makes a roll that the table sees, and that the log keeps."""
        if isinstance(roller, Replay):
            self.rolling = Rolling(cast(Request, request), shortened(label, MAX_CAPTION), roller.used)
        outcome = request.roll(roller)
        self.rolling = None
        self.story.rolls.append(Roll(cast(Request, request), outcome, shortened(label, MAX_CAPTION)))
        return outcome

    def roll_again(self, request: Rollable[O_co], roller: Roller, reroll: Collection[int] = ()) -> O_co:
        """Judges the last roll's dice by a new request, after rerolling those at some positions."""

        def thrown(position: int, die: Die) -> Die:
            return die.rerolled(roller.die(*die.draw).face) if position in reroll else die

        last = self.last_roll
        outcome = request.roll(Kept([thrown(*each) for each in enumerate(last.outcome.dice)], roller))
        self.story.rolls[-1] = Roll(cast(Request, request), outcome, last.label)
        return outcome

    @property
    def last_roll(self) -> Roll:
        return self.story.rolls[-1]

    def tell(
        self, board: Board, what: Happening, roll: Roll | None = None, *, secret: Collection[str] = (), **facts: Fact
    ) -> None:
        """Writes an event in a board's journal."""
        event = Event(what=what.name, facts=facts, roll=str(roll.link) if roll else "", secret=tuple(secret))
        self._told.setdefault(board.id, (type(board), []))[1].append(event)
        self.story.events.append(event)
        self.story.lines.append(event.words(board.happenings))

    def veil(self, instead: str, *hidden: str) -> None:
        """Keeps some words from the players in all that this move tells, earlier or later, on any board."""
        self.veils |= dict.fromkeys(filter(None, hidden), instead)

    def finish(self) -> dict[str, Saved | None]:
        """The records that changed, journals included."""
        for board_id, (kind, events) in self._told.items():
            board = self.get(kind, board_id)
            marked = tuple(board.screened(event.veiling(self.veils)) for event in events)
            self.put(Page(id=board.page_id(board.pages), events=marked))
            self.put(board.but(pages=board.pages + 1))
        return dict.fromkeys(self._changed) | self._campaign.values_of(filter(None, self._changed.values()))


class Move(ABC):
    """Something that the table does. With the same answers from the roller, it always comes out the same.

    A move is a frozen dataclass of plain data. One that is `previewed` is shown before it is applied.
    """

    previewed: ClassVar[bool] = False

    @property
    @abstractmethod
    def title(self) -> str:
        """What Undo calls it."""

    @abstractmethod
    def make(self, draft: Draft, roller: Roller) -> None: ...


class Played(NamedTuple):
    """What a move came to. Looking at it is a preview, and storing its update applies it."""

    update: Update
    story: Story

    @property
    def campaign(self) -> Campaign:
        return self.update.campaign


def play(campaign: Campaign, move: Move, roller: Roller, *, override: bool = False) -> Played:
    """Makes a move, as one step of Undo. `override` lets it break the rules."""
    draft = Draft(campaign, override)
    try:
        move.make(draft, roller)
    except Needs as needs:
        raise Unfinished(needs, draft.story, draft.rolling) from None
    return Played(history.committed(campaign, move.title, draft.finish()), draft.story)


@dataclass(frozen=True)
class Put(Move):
    """Adds or replaces records, as when a sheet is edited by hand."""

    records: tuple[Record, ...]
    what: str

    @property
    def title(self) -> str:
        return self.what

    def make(self, draft: Draft, roller: Roller) -> None:
        for record in self.records:
            draft.put(record)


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
