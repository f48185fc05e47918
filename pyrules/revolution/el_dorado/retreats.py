"""When the adventure's foes leave an Advanced Combat. Each retreat is offered, and the Narrator decides."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.expedition import MORABE
from pyrules.revolution.el_dorado.opponents import COUNT, JOCKO, MALOZONGO
from pyrules.revolution.el_dorado.scenes import CANOE, RIDER

CANOE_LOSSES = 2
ENOUGH_POISONED = 2


class Retreat(NamedTuple):
    """`key` tells it from the others on its board, so that one which is overruled is not offered again."""

    key: str
    reason: str
    action: str
    fighters: tuple[str, ...]


def retreat_due(fight: Fight, adventure: Adventure) -> Retreat | None:
    if fight.board.phase not in (Phase.INTENT, Phase.ACTION):
        return None
    foes = fight.standing(Camp.OPPOSITION)
    retreats = (*_of_all(fight, foes), *_of_canoes(fight, foes), *_of_loners(fight, foes, adventure)) if foes else ()
    return next((each for each in retreats if f"{fight.board.id}/{each.key}" not in adventure.overruled), None)


def _ids(fighters: list[Fighter]) -> tuple[str, ...]:
    return tuple(each.id for each in fighters)


def _has_major_wound(fighter: Fighter) -> bool:
    return any(each.excess is not None for each in fighter.health.injuries)


def _of_all(fight: Fight, foes: list[Fighter]) -> Iterator[Retreat]:
    poisoned = 0
    for each in fight.everyone:
        if each.character == MORABE.id and _has_major_wound(each):
            yield Retreat("leader", f"{each.name} has a Major Wound or worse", "They all retreat", _ids(foes))
        elif each.name == RIDER and each.now.camp is Camp.PLAYER:
            yield Retreat("allies", "Help has come", "The foes flee", _ids(foes))
        poisoned += each.now.camp is Camp.PLAYER and bool(each.health.poisonings)
    if poisoned >= ENOUGH_POISONED and any(each.now.group.startswith(CANOE) for each in foes):
        yield Retreat(f"poisoned-{poisoned}", f"{poisoned} of the party are poisoned", "They all retreat", _ids(foes))


def _of_canoes(fight: Fight, foes: list[Fighter]) -> Iterator[Retreat]:
    for canoe in dict.fromkeys(each.now.group for each in foes if each.now.group.startswith(CANOE)):
        crew = [each for each in foes if each.now.group == canoe]
        losses = sum(each.now.group == canoe for each in fight.everyone) - len(crew)
        if losses >= CANOE_LOSSES:
            yield Retreat(f"{canoe}-{losses}", f"{canoe} has lost {losses}", f"{canoe} retreats", _ids(crew))


def _of_loners(fight: Fight, foes: list[Fighter], adventure: Adventure) -> Iterator[Retreat]:
    sources = {combatant: source for source, combatant in adventure.last_seen.items()}
    for foe in foes:
        source = sources.get(foe.id)
        if reason := source and _reason_to_leave(foe, source):
            yield Retreat(
                f"{source}-{fight.board.round}" if source == COUNT.id else source,
                reason,
                f"{foe.name} flees",
                (foe.id,),
            )


def _reason_to_leave(foe: Fighter, source: str) -> str:
    """Changing shape takes an Action, so the Count waits for his turn."""
    if source == MALOZONGO.id and foe.now.distance and foe.health.injuries:
        return f"{foe.name} is wounded at range"
    if source == JOCKO.id and not any(foe.is_loaded(each) for each in foe.stats.weapons if each.missile):
        return f"{foe.name} has fired both pistols"
    if source == COUNT.id and _has_changed_shape(foe):
        return f"{foe.name} has changed shape, and no physical attack can hit him"
    if source == COUNT.id and _has_major_wound(foe) and foe in foe.fight.acting:
        return f"{foe.name} has a Major Wound, and can change shape"
    return ""


def _has_changed_shape(foe: Fighter) -> bool:
    if not foe.draft.has(f"{foe.id}/aura"):
        return False
    from pyrules.revolution.powers.auras import aura_of

    return any(each.spell.lead == "shapechange-to-species" for each in aura_of(foe.draft, foe.id).effects)


@dataclass(frozen=True)
class Withdraw(FightMove):
    """If no foe is left, that ends the fight."""

    retreat: Retreat

    @property
    def title(self) -> str:
        return self.retreat.action

    def play(self, fight: Fight) -> None:
        leaving = [fight[each] for each in self.retreat.fighters]
        for fighter in leaving:
            for foe in fighter.engaged_with:
                fighter.disengage(foe)
            fighter.set(withdrawn=True, turn=fighter.turn.but(due=0))
        fight.tell(Happened.LEFT, who=", ".join(dict.fromkeys(each.now.group or each.name for each in leaving)))
        if not fight.standing(Camp.OPPOSITION):
            from pyrules.revolution.combat.care import EndFight

            EndFight(self.board).play(fight)


@dataclass(frozen=True)
class Overrule(Move):
    board: str
    retreat: Retreat

    title = "Fight on"

    def make(self, draft: Draft, roller: Roller) -> None:
        adventure = draft.get(Adventure, MARK)
        draft.put(adventure.but(overruled=(*adventure.overruled, f"{self.board}/{self.retreat.key}")))
