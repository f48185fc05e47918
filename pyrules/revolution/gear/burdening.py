"""Equipment Penalties, brought into a Conflict."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.conflict.moves import ConflictMove
from pyrules.revolution.conflict.rounds import granted
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.kit import kit_of


@dataclass(frozen=True)
class CountLoad(ConflictMove):
    """Each sign is a Bonus in the other side's bank, so that it ends with the Conflict."""

    character: str
    social: bool

    title = "Equipment Penalties"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        who = next((each for each in conflict.participants if each.character == self.character), None)
        if who is None:
            raise Refused("They are not in that Conflict")
        source, burden, bank = f"{who.name}'s load", kit_of(draft, self.character).burden, conflict.bank
        draft.require(not bank.has_used(source), f"{source} already counts here", "revolution/equipment-penalties")
        conflict = conflict.but(bank=bank.but(used=(*bank.used, source)))
        for _ in range(burden.social if self.social else burden.physical):
            conflict = granted(conflict, draft, who.camp.other, source)
        return conflict
