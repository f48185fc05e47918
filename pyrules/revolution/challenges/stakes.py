"""What is at stake in a challenge's Conflict, and the moves that land it on the characters."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from pydantic import Field

from pyrules.campaign import Draft, Move, Record
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution.challenges.armies import Casualties
from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.challenges.harms import Affliction, Distress, Peril
from pyrules.revolution.challenges.terrain import Arrival
from pyrules.revolution.challenges.treatment import Treatment
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.outcome import Afflict, Due, Wording, consequences_due
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.conflict.secondary import Resume
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict

AnyCourse = Annotated[Affliction | Arrival | Casualties | Distress | Peril | Treatment, Field(discriminator="course")]

_BY_HAND = "by hand"


class Stakes(Record):
    """`holder` is the Conflict's id, and `costs` are the usual wordings of the players' Consequence.

    `fleeting` holds the ids of the Consequences that last for this Conflict only. Stakes are `hidden` while a pool is.
    """

    kind: ClassVar[str] = "revolution-stakes"

    holder: str
    costs: tuple[str, ...] = ()
    fleeting: tuple[str, ...] = ()
    course: AnyCourse | None = None
    hidden: bool = False
    settled: bool = False

    def refers_to(self) -> Iterable[str]:
        return self.fleeting

    def for_players(self) -> Self:
        return self.but(costs=(), course=self.course.for_players() if self.course and not self.hidden else None)


def stakes_id(board: str) -> str:
    return f"{board}/stakes"


def stakes_of(table: Table, board: str) -> Stakes | None:
    return table.find(Stakes, stakes_id(board))


def follow(draft: Draft, roller: Roller, board: str) -> Stakes:
    """Brings the stakes up to date with their Conflict."""
    stakes, conflict = draft.get(Stakes, stakes_id(board)), draft.get(Conflict, board)
    followed = stakes.but(course=stakes.course and stakes.course.follow(conflict, draft, roller))
    followed = followed.but(hidden=any(pool.hidden for pool in conflict.pools))
    if conflict.ending:
        followed = _lapsed(followed, draft)
    return stakes if followed == stakes else draft.put(followed)


def sweep(draft: Draft) -> None:
    """Clears up after Conflicts that ended and were never settled."""
    for stakes in draft.all(Stakes):
        if stakes.fleeting and (conflict := draft.find(Conflict, stakes.holder)) and conflict.ending:
            draft.put(_lapsed(stakes, draft))


def _lapsed(stakes: Stakes, draft: Draft) -> Stakes:
    for consequence in stakes.fleeting:
        draft.drop(consequence)
    return stakes.but(fleeting=())


@dataclass(frozen=True)
class RollWithStakes(RollForEffect):
    def make(self, draft: Draft, roller: Roller) -> None:
        super().make(draft, roller)
        follow(draft, roller, self.board)


@dataclass(frozen=True)
class ResumeWithStakes(Resume):
    def make(self, draft: Draft, roller: Roller) -> None:
        super().make(draft, roller)
        follow(draft, roller, self.board)


@dataclass(frozen=True)
class Settle(Move):
    """The beaten suffer the challenge's own harm, and anyone else who is due a Consequence is offered the usual."""

    board: str

    title = "Apply the result"

    def make(self, draft: Draft, roller: Roller) -> None:
        stakes, conflict = follow(draft, roller, self.board), draft.get(Conflict, self.board)
        if (ending := conflict.ending) is None or stakes.settled:
            raise Refused("The result has been applied already" if ending else "This Conflict has not ended yet")
        standing = [] if ending.result is Result.LOST else conflict.standing(Camp.PLAYER)
        beaten = [who for who in conflict.members(Camp.PLAYER) if who not in standing and not who.left]
        struck = {who.key for who in beaten if stakes.course and stakes.course.strike(who, conflict, draft, roller)}
        paid = [pool.key for pool in conflict.pools if struck.intersection(pool.members)]
        conflict = draft.put(conflict.but(ending=ending.but(afflicted=(*ending.afflicted, *paid))))
        for due in consequences_due(conflict, draft):
            if due.pool.camp is Camp.PLAYER and stakes.costs:
                self._charge(due, stakes.costs, draft, roller)
        draft.put(stakes.but(settled=True))

    def _charge(self, due: Due, costs: tuple[str, ...], draft: Draft, roller: Roller) -> None:
        options = {cost: cost for cost in costs} | {_BY_HAND: "Something else, or nothing"}
        question = f"{due.pool.name} lost {due.pool.lost} points. What is the Consequence?"
        notes = {_BY_HAND: "It can still be worded on the board"}
        cost = roller.choose(Choice("Narrator", question, options, costs[0], notes, "revolution/consequences"))
        if cost != _BY_HAND:
            wording = Wording(text=cost, holder=due.holder, duration=due.duration)
            Afflict(self.board, due.pool.key, wording).make(draft, roller)
