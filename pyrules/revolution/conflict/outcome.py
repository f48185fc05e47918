"""After the end: the Effect, and the Consequences."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol, cast

from pydantic import Field

from pyrules.campaign import Board, Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.model import Model
from pyrules.revolution import consequences
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.sides import Camp, Pool
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.conflict.trades import cancel_instead
from pyrules.revolution.conflict.transition import surprised
from pyrules.revolution.consequences import PARTY, Consequence, Duration, duration_for
from pyrules.revolution.time_scale import TimeScale


class Due(NamedTuple):
    """A pool whose side may be given a Consequence: who would hold it, and how long it would last."""

    pool: Pool
    holder: str
    duration: Duration


def consequences_due(conflict: Conflict, table: Campaign | Draft) -> list[Due]:
    """One for each pool. A personal pool needs a loss of its own, and surprise takes the place of the loser's."""
    ending = conflict.ending
    if ending is None:
        return []
    spared = surprised(conflict, table) if ending.led_to_combat else None
    collective = {pool.key for camp in Camp for pool in conflict.collective(camp)}
    return [
        Due(pool, _holder(conflict, pool), duration_for(pool.lost, conflict.scale))
        for pool in conflict.pools
        if pool.key not in ending.afflicted
        and pool.camp is not spared
        and ending.brings_consequence(pool.camp, pool.lost)
        and (pool.lost or pool.key in collective or not conflict.lost(pool.camp))
    ]


def _holder(conflict: Conflict, pool: Pool) -> str:
    """A character who stood alone holds it. Otherwise it is the party's."""
    first, *others = (
        map(conflict.__getitem__, pool.members) if pool.camp is Camp.PLAYER else conflict.members(Camp.PLAYER)
    )
    return PARTY if others else first.character


class Wording(Model):
    """A Consequence as the table words it. One that is `story_only` is told, and gives no Bonus later."""

    text: str = Field(title="Consequence", min_length=1, max_length=120)
    holder: str = Field(default=PARTY, title="Held by")
    duration: Duration = Field(default=Duration.NORMAL, title="Duration")
    secret: bool = Field(default=False, title="Hidden from the players")
    story_only: bool = Field(default=False, title="Only an event in the story")

    def inflict(self, board: Board, key: str, camp: Camp, arose: TimeScale, draft: Draft, roller: Roller) -> None:
        """Gives it to the one with that `key`. One on the opposition is positive, since it helps the players.

        The board's happenings must include CONSEQUENCE and ERASED, with the facts that a Conflict's have.
        """
        new = Consequence(
            id=f"{board.id}/consequence/{board.pages}/{key}",
            positive=camp is Camp.OPPOSITION,
            arose=arose,
            **self.model_dump(exclude={"story_only"}),
        )
        gained, erased = board.happenings["CONSEQUENCE"], board.happenings["ERASED"]
        if self.story_only:
            draft.tell(board, gained, secret=["event"] * self.secret, consequence=self.text)
        elif cancelled := cancel_instead(draft, roller, new):
            draft.tell(board, erased, secret=["event"] * self.secret, signs="1 sign", consequence=str(cancelled))
        else:
            held = consequences.inflict(draft, new, roller)
            draft.tell(board, gained, secret=["event"] * held.secret, consequence=str(held))


class Contested(Protocol):
    """A board that ends as a Conflict does. Its happenings include EFFECT."""

    @property
    def ending(self) -> Ending | None: ...


class Bearing(NamedTuple):
    """Whoever is given a Consequence, whether they have `earned` it, and the Time Scale in which it `arose`."""

    name: str
    camp: Camp
    earned: bool
    arose: TimeScale


@dataclass(frozen=True)
class Epilogue(Move):
    """A move that adds to the ending of a board of some `kind`: a Conflict, unless a subclass names another."""

    kind: ClassVar[type[Board]] = Conflict

    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        board = draft.get(self.kind, self.board)
        if (ending := cast(Contested, board).ending) is None:
            raise Refused(f"{board.name} has not ended yet")
        draft.put(board.but(ending=self.after(board, ending, draft, roller)))

    @abstractmethod
    def after(self, board: Board, ending: Ending, draft: Draft, roller: Roller) -> Ending: ...


@dataclass(frozen=True)
class Afflict(Epilogue):
    """Gives a pool its Consequence."""

    pool: str
    wording: Wording

    title = "Add a Consequence"

    def after(self, board: Board, ending: Ending, draft: Draft, roller: Roller) -> Ending:
        name, camp, earned, arose = self.bearing(draft)
        draft.require(earned, f"This ending gives {name} no further Consequence", "revolution/consequences")
        self.wording.inflict(board, self.pool, camp, arose, draft, roller)
        return ending.but(afflicted=(*ending.afflicted, self.pool))

    def bearing(self, draft: Draft) -> Bearing:
        conflict = draft.get(Conflict, self.board)
        pool = conflict.pool(self.pool)
        earned = any(each.pool.key == pool.key for each in consequences_due(conflict, draft))
        return Bearing(pool.name, pool.camp, earned, conflict.scale)


@dataclass(frozen=True)
class NoteEffect(Epilogue):
    """Writes down what the winner got."""

    effect: str

    title = "Note the Effect"

    def after(self, board: Board, ending: Ending, draft: Draft, roller: Roller) -> Ending:
        draft.tell(board, board.happenings["EFFECT"], effect=self.effect)
        return ending.but(effect=self.effect)
