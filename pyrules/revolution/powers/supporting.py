"""Powers in an ordinary Conflict: as Support, or as an unrelated action that changes a number."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.conflict.moves import ConflictMove
from pyrules.revolution.conflict.rounds import Support
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast, use_up


class ConflictStage(Stage):
    def __init__(self, conflict: Conflict, draft: Draft, roller: Roller) -> None:
        super().__init__(draft, roller)
        self._conflict = conflict

    def _write(self, line: str) -> None:
        self.draft.tell(self._conflict, Happened.EFFECT, effect=line)


@dataclass(frozen=True)
class SupportWith(ConflictMove):
    """It needs no roll and works once a Conflict. A Blessing or a one-use item is spent."""

    who: str
    source: int

    title = "Support with a power"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        user = User.of(draft, conflict[self.who].character)
        source = user.repertoire.source(self.source)
        use_up(draft, user, source)
        return Support(self.board, self.who, source.name).after(conflict, draft, roller)


@dataclass(frozen=True)
class CastInConflict(ConflictMove):
    cast: Cast

    title = "Use a power"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        self.cast.on_stage(ConflictStage(conflict, draft, roller))
        return conflict
