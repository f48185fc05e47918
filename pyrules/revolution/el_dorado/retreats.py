"""When the adventure's foes leave a fight of either kind. Each retreat is offered, and the Narrator decides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.expedition import MORABE
from pyrules.revolution.el_dorado.opponents import COUNT, JOCKO, MALOZONGO
from pyrules.revolution.el_dorado.scenes import CANOE, RIDER
from pyrules.revolution.powered import aura_on

CANOE_LOSSES = 2
ENOUGH_POISONED = 2


class Retreat(NamedTuple):
    """`key` tells it from the others on its board, so that one which is overruled is not offered again."""

    key: str
    reason: str
    action: str
    fighters: tuple[str, ...]


class Member(NamedTuple):
    """What the retreats ask of anyone in a fight. `id` is the board's name for them, and `bearer` their powers'."""

    id: str
    bearer: str
    name: str
    group: str
    camp: Camp
    standing: bool
    poisoned: bool
    badly_hurt: bool


class Loner(NamedTuple):
    """What they also ask of a foe who flees alone."""

    hurt_at_range: bool
    unloaded: bool
    acting: bool


class Field(ABC):
    """A fight, as the retreats see it. `grave` words the harm that makes a leader give up."""

    grave: ClassVar[str]

    def __init__(self, table: Campaign | Draft, board: str, this_round: int, members: list[Member]) -> None:
        self._table, self._board, self._round, self._members = table, board, this_round, members
        self._foes = [each for each in members if each.standing and each.camp is Camp.OPPOSITION]

    @abstractmethod
    def loner(self, member: Member) -> Loner: ...

    def retreat_due(self, adventure: Adventure) -> Retreat | None:
        retreats = (*self._of_all(), *self._of_canoes(), *self._of_loners(adventure)) if self._foes else ()
        return next((each for each in retreats if f"{self._board}/{each.key}" not in adventure.overruled), None)

    def _of_all(self) -> Iterator[Retreat]:
        poisoned, foes = 0, tuple(each.id for each in self._foes)
        for each in self._members:
            if each.bearer == MORABE.id and each.badly_hurt:
                yield Retreat("leader", f"{each.name} {self.grave} or worse", "They all retreat", foes)
            elif each.name == RIDER and each.camp is Camp.PLAYER:
                yield Retreat("allies", "Help has come", "The foes flee", foes)
            poisoned += each.camp is Camp.PLAYER and each.poisoned
        if poisoned >= ENOUGH_POISONED and any(each.group.startswith(CANOE) for each in self._foes):
            yield Retreat(f"poisoned-{poisoned}", f"{poisoned} of the party are poisoned", "They all retreat", foes)

    def _of_canoes(self) -> Iterator[Retreat]:
        for canoe in dict.fromkeys(each.group for each in self._foes if each.group.startswith(CANOE)):
            crew = tuple(each.id for each in self._foes if each.group == canoe)
            losses = sum(each.group == canoe for each in self._members) - len(crew)
            if losses >= CANOE_LOSSES:
                yield Retreat(f"{canoe}-{losses}", f"{canoe} has lost {losses}", f"{canoe} retreats", crew)

    def _of_loners(self, adventure: Adventure) -> Iterator[Retreat]:
        sources = {bearer: source for source, bearer in adventure.last_seen.items()}
        for foe in self._foes:
            source = sources.get(foe.bearer)
            if reason := source and self._reason_to_leave(foe, source):
                key = f"{source}-{self._round}" if source == COUNT.id else source
                yield Retreat(key, f"{foe.name} {reason}", f"{foe.name} flees", (foe.id,))

    def _reason_to_leave(self, foe: Member, source: str) -> str:
        """Changing shape takes an Action, so the Count waits for his turn."""
        loner = self.loner(foe)
        if source == MALOZONGO.id and loner.hurt_at_range:
            return "is wounded at range"
        if source == JOCKO.id and loner.unloaded:
            return "has fired both pistols"
        if source == COUNT.id and (aura := aura_on(self._table, foe.bearer)) and aura.has("shapechange-to-species"):
            return "has changed shape, and no physical attack can hit him"
        if source == COUNT.id and foe.badly_hurt and loner.acting:
            return f"{self.grave}, and can change shape"
        return ""


@dataclass(frozen=True)
class Overrule(Move):
    board: str
    retreat: Retreat

    title = "Fight on"

    def make(self, draft: Draft, roller: Roller) -> None:
        adventure = draft.get(Adventure, MARK)
        draft.put(adventure.but(overruled=(*adventure.overruled, f"{self.board}/{self.retreat.key}")))
