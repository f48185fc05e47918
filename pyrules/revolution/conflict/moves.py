"""What every move in a Conflict shares: losing points, and finding that the Conflict is over."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.links import Roll
from pyrules.revolution import consequences
from pyrules.revolution.conflict.ending import Ending, Finish, Result
from pyrules.revolution.conflict.sides import Camp, Pool
from pyrules.revolution.conflict.state import Conflict, Happened, Hit
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.time_scale import ShiftTime, TimeScale, current_scale, ending_at
from pyrules.wording import counted


@dataclass(frozen=True)
class ConflictMove(Move):
    """A move that turns one state of a Conflict into the next. Most need it to be `in_play`."""

    in_play: ClassVar[bool] = True

    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        conflict = draft.get(Conflict, self.board)
        if self.in_play:
            check_in_play(conflict, draft)
        draft.put(self.after(conflict, draft, roller))

    @abstractmethod
    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict: ...


def check_in_play(conflict: Conflict, draft: Draft) -> None:
    if conflict.ending:
        raise Refused("This Conflict is over. Undo its ending to play on")
    if conflict.frozen:
        draft.require(False, f"This Conflict is frozen for {conflict.frozen.name}", "revolution/secondary-conflicts")


def choose_pool(pools: list[Pool], loss: int, roller: Roller) -> Pool:
    """The Narrator says where a loss falls, if it could fall on several pools. The newest is the likeliest."""
    if len(pools) == 1:
        return pools[0]
    options = {pool.key: pool.name for pool in pools}
    notes = {pool.key: f"{pool.points} → {pool.losing(loss).points}" for pool in pools}
    choice = Choice("Narrator", f"Which pool loses {loss}?", options, pools[-1].key, notes, "revolution/multiple-pools")
    return pools[list(options).index(roller.choose(choice))]


def roll_loss(draft: Draft, roller: Roller, d6s: int, label: str) -> int:
    return draft.roll(AnyDice(expr=f"{d6s}d6"), roller, label).total


def lose(conflict: Conflict, draft: Draft, pool: Pool, loss: int, roll: Roll | None = None, by: str = "") -> Conflict:
    after = pool.losing(loss)
    now = conflict.round.number
    draft.tell(
        conflict, Happened.LOSS, roll, round=now, pool=pool.name, loss=loss, before=pool.points, after=after.points
    )
    conflict = conflict.with_pool(after).but(last_hit=Hit(camp=pool.camp.other, pool=pool.key, by=by))
    if not after.points and not conflict.is_beaten(pool.camp):
        draft.tell(conflict, Happened.OUT, who=", ".join(conflict[key].name for key in pool.members))
    return conflict


def gain(conflict: Conflict, draft: Draft, pool: Pool, points: int) -> Conflict:
    """A pool can grow past its starting size."""
    after, secret = pool.gaining(points), ("before", "after") * pool.hidden
    draft.tell(
        conflict, Happened.GAIN, secret=secret, pool=pool.name, gain=points, before=pool.points, after=after.points
    )
    return conflict.with_pool(after)


def settled(conflict: Conflict, draft: Draft) -> Conflict:
    """Ends the Conflict if a side is beaten."""
    beaten = next(filter(conflict.is_beaten, Camp), None)
    return ended(conflict, draft, Ending(winner=beaten.other, finish=Finish.VICTORY)) if beaten else conflict


def ended(conflict: Conflict, draft: Draft, ending: Ending) -> Conflict:
    conflict = conflict.but(ending=ending, frozen=None)
    draft.tell(conflict, Happened.ENDED, ending=conflict.status)
    report_ending(draft, conflict.terms.parent, conflict.id, ending)
    confronted = conflict.terms.confronts
    if confronted and ending.result is Result.WON and (beaten := draft.find(Consequence, confronted.consequence)):
        consequences.erase(draft, beaten, confronted.signs)
        draft.tell(conflict, Happened.ERASED, signs=counted(confronted.signs, "sign"), consequence=str(beaten))
    return conflict


def report_ending(draft: Draft, parent: str, board: str, ending: Ending) -> None:
    """Tells the Conflict that is frozen for a board, if one is, how that board ended."""
    waiting = draft.find(Conflict, parent)
    if waiting and waiting.frozen and waiting.frozen.board == board:
        draft.put(waiting.but(frozen=waiting.frozen.but(ending=ending)))


def shift_time(conflict: Conflict, draft: Draft, roller: Roller, scale: TimeScale) -> None:
    if scale is current_scale(draft):
        return
    draft.tell(conflict, Happened.TIME, scale=scale.label)
    if over := ending_at(draft, scale):
        draft.tell(conflict, Happened.EXPIRED, secret=["event"], ended=", ".join(over))
    ShiftTime(scale).make(draft, roller)
