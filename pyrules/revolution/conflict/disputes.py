"""The one time that the order of declaration binds: when two players both want the roll."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.conflict.moves import ConflictMove
from pyrules.revolution.conflict.order import resolutions
from pyrules.revolution.conflict.state import Conflict


@dataclass(frozen=True)
class ClaimRoll(ConflictMove):
    """`who` takes the party's Roll for Effect from an unwilling `holder`, who keeps it on a tie."""

    who: str
    holder: str

    title = "Claim the roll"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        current, who, holder = resolutions(conflict), conflict[self.who], conflict[self.holder]
        reason = (
            f"{holder.name} keeps the roll, with {current[holder.key]} Resolution to {who.name}'s {current[who.key]}"
        )
        draft.require(current[who.key] > current[holder.key], reason, "revolution/initiative-switch")
        return conflict.but(roller=who.key)
