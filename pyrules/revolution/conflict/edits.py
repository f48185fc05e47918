"""The Narrator's last word: changing a Conflict by hand."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.moves import ConflictMove, gain, lose, roll_loss, settled
from pyrules.revolution.conflict.plan import Terms
from pyrules.revolution.conflict.rounds import granted
from pyrules.revolution.conflict.sides import Camp, Participant, Pool
from pyrules.revolution.conflict.state import Conflict, Happened


@dataclass(frozen=True)
class Change(ConflictMove):
    """What someone rolls from now on."""

    participant: Participant

    title = "Change a roll"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        before = conflict[self.participant.key]
        who = self.participant.but(name=self.participant.name or before.name)
        if who.left and not before.left:
            draft.tell(conflict, Happened.OUT, who=who.name)
        else:
            draft.tell(conflict, Happened.CHANGED, who=who.name, score=who.contestant(CharacterOptions.of(draft)).score)
        for pool in conflict.pools_of(who.key):
            if pool.name == before.name:
                conflict = conflict.with_pool(pool.but(name=who.name))
        return settled(conflict.with_participant(who), draft)


@dataclass(frozen=True)
class SetPool(ConflictMove):
    pool: Pool

    title = "Change a pool"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        pool, secret = self.pool, ["points", "size"] * self.pool.hidden
        draft.tell(conflict, Happened.SET, secret=secret, pool=pool.name, points=pool.points, size=pool.size)
        return settled(conflict.with_pool(pool), draft)


@dataclass(frozen=True)
class RollLoss(ConflictMove):
    """A loss with no exchange behind it, such as a late start. It earns nobody a Quick Exit."""

    pool: str
    d6s: int

    title = "Roll a loss"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        pool = conflict.pool(self.pool)
        loss = roll_loss(draft, roller, self.d6s, f"{pool.name} loses points")
        return settled(lose(conflict, draft, pool, loss, draft.last_roll).but(last_hit=None), draft)


@dataclass(frozen=True)
class MovePoints(ConflictMove):
    source: str
    target: str
    points: int

    title = "Move points"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        source = conflict.pool(self.source)
        if self.source == self.target:
            raise Refused("Pick two different pools")
        if self.points > source.points:
            raise Refused(f"{source.name} has only {source.points} to move")
        conflict = lose(conflict, draft, source, self.points).but(last_hit=None)
        return settled(gain(conflict, draft, conflict.pool(self.target), self.points), draft)


@dataclass(frozen=True)
class Grant(ConflictMove):
    """A Bonus or a Penalty for one roll, from the situation."""

    camp: Camp
    source: str
    penalty: bool = False

    title = "Give a Bonus or Penalty"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        return granted(conflict, draft, self.camp, self.source, penalty=self.penalty)


@dataclass(frozen=True)
class Reword(ConflictMove):
    terms: Terms

    in_play = False
    title = "Change the goal and notes"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        return conflict.but(terms=self.terms, name=self.terms.goal or conflict.name)
