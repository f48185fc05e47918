"""After the end: the Effect, and the Consequences."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from pyrules.campaign import Board, Campaign, Draft
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.model import Model
from pyrules.revolution import consequences
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.moves import ConflictMove
from pyrules.revolution.conflict.sides import Camp, Pool
from pyrules.revolution.conflict.state import Conflict, Happened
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


@dataclass(frozen=True)
class Afflict(ConflictMove):
    """Gives a pool its Consequence."""

    pool: str
    wording: Wording

    in_play = False
    title = "Add a Consequence"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        ending, pool = _ending_of(conflict), conflict.pool(self.pool)
        due = any(each.pool.key == pool.key for each in consequences_due(conflict, draft))
        draft.require(due, f"This ending gives {pool.name} no further Consequence", "revolution/consequences")
        self.wording.inflict(conflict, pool.key, pool.camp, conflict.scale, draft, roller)
        return conflict.but(ending=ending.but(afflicted=(*ending.afflicted, pool.key)))


@dataclass(frozen=True)
class NoteEffect(ConflictMove):
    """Writes down what the winner got."""

    effect: str

    in_play = False
    title = "Note the Effect"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        draft.tell(conflict, Happened.EFFECT, effect=self.effect)
        return conflict.but(ending=_ending_of(conflict).but(effect=self.effect))


def _ending_of(conflict: Conflict) -> Ending:
    if conflict.ending is None:
        raise Refused("This Conflict has not ended yet")
    return conflict.ending
