"""Powers in an ordinary Conflict: as Support, or as an unrelated action that changes a number."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.edits import Change
from pyrules.revolution.conflict.moves import ConflictMove, gain
from pyrules.revolution.conflict.rounds import Support, without_a_roll
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.powers.edges import in_a_conflict
from pyrules.revolution.powers.repertoire import Gadget, Source
from pyrules.revolution.powers.spending import lend, use_up
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast, Drop


class ConflictStage(Stage):
    def __init__(self, conflict: Conflict, draft: Draft, roller: Roller) -> None:
        super().__init__(draft, roller)
        self._conflict = conflict
        for who in conflict.participants:
            if (sheet := draft.find(Character, who.character)) and sheet.npc and sheet.name != who.name:
                draft.veil(who.name, sheet.name)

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
        lend(draft, roller, user, source)
        return Support(self.board, self.who, source.name).after(conflict, draft, roller)


@dataclass(frozen=True)
class CastInConflict(ConflictMove):
    """An unrelated action: it takes its user's round, and banks no Bonus."""

    who: str
    cast: Cast

    title = "Use a power"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        conflict = without_a_roll(conflict[self.who], conflict, draft)
        self.cast.on_stage(ConflictStage(conflict, draft, roller))
        return _as_improved(conflict, draft)


@dataclass(frozen=True)
class EndInConflict(ConflictMove):
    in_play = False

    cast: str
    bearer: str

    title = "End a power"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        Drop(self.cast, self.bearer).make(draft, roller)
        return _as_improved(conflict, draft)


@dataclass(frozen=True)
class SwitchEdge(ConflictMove):
    """A power starts to count on someone's rolls, or stops."""

    who: str
    name: str
    by: int

    title = "Count a power"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        who = conflict[self.who]
        edges = dict(who.edges)
        if edges.pop(self.name, None) is None:
            edges[self.name] = self.by
        return Change(self.board, who.but(edges=list(edges.items()))).after(conflict, draft, roller)


def _as_improved(conflict: Conflict, draft: Draft) -> Conflict:
    for who in conflict.participants:
        if character := draft.find(Character, who.character):
            offered = {each.name for each in in_a_conflict(draft, character.id, who.using)}
            edges = [(name, by) for name, by in who.edges if name in offered]
            conflict = conflict.with_participant(who.but(improved=character.is_improved(who.ticked), edges=edges))
    return conflict


def points_from(source: Source) -> int:
    """The Resolution Points that a device adds to a starting pool."""
    changes = source.design.spell().active().changes if isinstance(source, Gadget) and not source.broken else ()
    return sum(each.amount.points for each in changes if each.quantity is Quantity.RESOLUTION_POINTS)


def points_of(source: Source) -> str:
    """What the list of things that are used up calls them, since the device can still give Support."""
    return f"The points of {source.name}"


@dataclass(frozen=True)
class AddPoints(ConflictMove):
    """Goggles or a clockwork device, in the kind of Conflict that they were made for."""

    who: str
    source: int

    title = "Add a device's points"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        user = User.of(draft, conflict[self.who].character)
        source, bank = user.repertoire.source(self.source), conflict.bank
        fresh = conflict.round.number == 1 and not (conflict.round.rolled or bank.has_used(points_of(source)))
        draft.require(fresh, f"{source.name} counts once, before the first roll", "revolution/device-attributes")
        use_up(draft, roller, user, source)
        pool, points = conflict.pools_of(self.who)[-1], points_from(source)
        conflict = gain(conflict, draft, pool.but(size=min(pool.size + points, MAX_POINTS)), points)
        return conflict.but(bank=bank.but(used=(*bank.used, points_of(source))))
