"""From a Conflict to a fight: in the middle of it, or once it is over."""

from dataclasses import dataclass
from typing import NamedTuple

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.conflict.moves import shift_time
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.order import resolutions
from pyrules.revolution.conflict.plan import Violence
from pyrules.revolution.conflict.secondary import freeze
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.time_scale import TimeScale


class Arrival(NamedTuple):
    """Someone who comes to the fight from the Conflict, with the Resolution that it left them."""

    name: str
    camp: Camp
    character: str
    points: int


class Handover(NamedTuple):
    """What a fight takes over. `parent` is the frozen Conflict to `report_ending` to, or "" if it is over.

    Each of the `surprised` has a Penalty on their first roll in Basic Combat, or loses 5 Strike Rank in the
    first round of Advanced Combat. `lost` is the points that each camp has lost.
    """

    parent: str
    surprised: Camp | None
    arrivals: tuple[Arrival, ...]
    lost: dict[Camp, int]


def fight_follows(conflict: Conflict) -> bool:
    """Forcing a fight takes a complete victory, so a Quick Exit by either side avoids it."""
    ending, violence = conflict.ending, conflict.terms.violence
    if ending is None or ending.winner is None:
        return False
    return violence is Violence.CERTAIN or (ending.complete and violence.value == ending.winner.value)


def surprised(conflict: Conflict, table: Campaign | Draft) -> Camp | None:
    """The side that lost outright, if a fight were to start now that the Conflict is over."""
    ending = conflict.ending
    if ending and ending.winner and ending.complete and ConflictOptions.of(table).transition_to_combat:
        return ending.winner.other
    return None


def begin_fight(draft: Draft, roller: Roller, conflict_id: str, board: str = "", name: str = "the fight") -> Handover:
    """Moves to Combat Time, freezing the Conflict if it is not over. `board` is the fight's own, if it has one."""
    conflict = draft.get(Conflict, conflict_id)
    if ending := conflict.ending:
        avoided = conflict.terms.violence is not Violence.NONE and not fight_follows(conflict)
        draft.require(not avoided, "Forcing a fight takes a complete victory", "revolution/transition-to-combat-time")
        draft.put(conflict.but(ending=ending.but(led_to_combat=True)))
        caught = surprised(conflict, draft)
    else:
        caught = freeze(draft, roller, conflict_id, name, board)
    shift_time(conflict, draft, roller, TimeScale.COMBAT)
    if caught:
        draft.tell(conflict, Happened.SURPRISED, side=conflict.side_name(caught))
    points = resolutions(conflict)
    present = (each for each in conflict.participants if not each.left)
    arrivals = tuple(Arrival(each.name, each.camp, each.character, points[each.key]) for each in present)
    return Handover("" if ending else conflict_id, caught, arrivals, {camp: conflict.lost(camp) for camp in Camp})


@dataclass(frozen=True)
class FightElsewhere(Move):
    """A fight that the table plays without a board."""

    board: str

    title = "Start a fight"

    def make(self, draft: Draft, roller: Roller) -> None:
        begin_fight(draft, roller, self.board)
