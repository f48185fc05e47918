"""Ending a Conflict before a side is beaten: a Quick Exit, a withdrawal, or the Narrator's word."""

from dataclasses import dataclass
from typing import NamedTuple

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Choice, Roller
from pyrules.revolution.conflict.ending import ENDINGS, Ending, Finish, Result, allows_quick_exit
from pyrules.revolution.conflict.moves import ConflictMove, ended, settled
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict, Happened


class Opening(NamedTuple):
    """A Quick Exit that is open to a camp. It ends the Conflict, unless it is only for those `leaving`."""

    camp: Camp
    ahead: int
    behind: int
    leaving: tuple[str, ...] = ()


def quick_exits(conflict: Conflict, table: Campaign | Draft) -> list[Opening]:
    """What is open to whoever has just inflicted a loss."""
    hit = conflict.last_hit
    if not hit or conflict.ending or hit.camp not in conflict.terms.quick_exits:
        return []
    if not ConflictOptions.of(table).quick_exit:
        return []
    struck = conflict.pool(hit.pool)
    own = [] if conflict.collective(hit.camp) else conflict.pools_of(hit.by)
    ahead = sum(pool.points for pool in own) or conflict.total(hit.camp)
    openings = [Opening(hit.camp, ahead, struck.points if struck.decisive else conflict.total(struck.camp))]
    # With separate pools, a Quick Exit can also settle one pair: it takes out the loser, or else frees the winner.
    if struck.points and not struck.decisive:
        if len(conflict.standing(struck.camp)) > len(struck.members):
            openings.append(Opening(hit.camp, ahead, struck.points, struck.members))
        elif own and len(conflict.standing(hit.camp)) > 1:
            openings.append(Opening(hit.camp, ahead, struck.points, (hit.by,)))
    return [opening for opening in openings if allows_quick_exit(opening.ahead, opening.behind)]


@dataclass(frozen=True)
class QuickExit(ConflictMove):
    camp: Camp
    leaving: tuple[str, ...] = ()

    title = "Quick Exit"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        rule = "revolution/quick-exit"
        allowed = ConflictOptions.of(draft).quick_exit and self.camp in conflict.terms.quick_exits
        draft.require(allowed, f"{conflict.side_name(self.camp)} has no Quick Exit from this Conflict", rule)
        earned = any((each.camp, each.leaving) == (self.camp, self.leaving) for each in quick_exits(conflict, draft))
        draft.require(earned, "A Quick Exit needs a loss just inflicted, and twice the other side's points", rule)
        if not self.leaving:
            return ended(conflict, draft, Ending(winner=self.camp, finish=Finish.QUICK_EXIT))
        for key in self.leaving:
            draft.tell(conflict, Happened.OUT, who=f"{conflict[key].name}, by a Quick Exit")
        return settled(conflict.without(self.leaving).but(last_hit=None), draft)


@dataclass(frozen=True)
class Withdraw(ConflictMove):
    """A camp concedes. If the other side agrees to terms, that counts as its Quick Exit."""

    camp: Camp

    title = "Withdraw"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        choice = Choice(
            conflict.side_name(self.camp.other),
            f"{conflict.side_name(self.camp)} backs out. Accept a lesser victory, on their terms?",
            {Finish.WITHDRAWAL.value: "No: a full withdrawal", Finish.TERMS.value: "Yes: settle for a Quick Exit"},
            Finish.WITHDRAWAL.value,
            rule="revolution/withdrawal",
        )
        return ended(conflict, draft, Ending(winner=self.camp.other, finish=Finish(roller.choose(choice))))


@dataclass(frozen=True)
class Decree(ConflictMove):
    """The Narrator ends the Conflict, whatever the points say."""

    title = "End the Conflict"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        names = [conflict.side_name(camp) for camp in Camp]
        options = {result.value: ending.words(*names) for result, ending in ENDINGS.items()}
        answer = roller.choose(Choice("Narrator", "How does it end?", options, Result.UNDECIDED.value))
        return ended(conflict, draft, ENDINGS[Result(answer)])
