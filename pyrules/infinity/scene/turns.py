"""Turns and rounds, and what ticks as they pass."""

from dataclasses import dataclass

from pyrules.infinity.cast.character import Character
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.damage import Damage
from pyrules.infinity.pools import Side, change_pools
from pyrules.infinity.scene.actor import Actor, ActorMove, SceneMove, Stage
from pyrules.infinity.scene.hazards import gasp
from pyrules.infinity.scene.hurting import clear, damage_of, hurt
from pyrules.infinity.scene.state import Happened, Turn

HEAT_TO_CUT_IN = 1


@dataclass(frozen=True)
class TakeTurn(ActorMove):
    """Ends the turn in progress, and starts theirs."""

    title = "Take a turn"

    def by(self, actor: Actor) -> None:
        stage = actor.stage
        actor.require(not actor.place.acted, "has already acted this round", "turn-order")
        actor.require(not actor.sheet.out and not actor.is_object, "cannot take a turn", "death-and-incapacity")
        _end_turn(stage)
        if cuts_in(actor):
            change_pools(stage.draft, heat=-HEAT_TO_CUT_IN)
            actor.tell(Happened.SPENT, cost=f"{HEAT_TO_CUT_IN} Heat", deed="cutting in")
        stage.change(turn=Turn(who=actor.id))
        fading = max(0, actor.place.resetting - 1)
        actor.stands(
            acted=True, sprinted=False, readied=False, assisting="", confidence=0, inspired=0, resetting=fading
        )
        actor.tell(Happened.TURN)
        if actor.has(Condition.BLEEDING):
            hurt(actor, Track.VIGOUR, damage_of(Condition.BLEEDING), "Bleeding", soaked=False)
        if actor.place.airless:
            gasp(actor)


def cuts_in(actor: Actor) -> bool:
    waiting = actor.stage.next_up()
    return actor.side is Side.OPPOSITION and waiting is not None and waiting.side is Side.PLAYERS


@dataclass(frozen=True)
class NextRound(SceneMove):
    title = "Next round"

    def on(self, stage: Stage) -> None:
        if waiting := stage.next_up():
            waiting.require(False, "has not acted yet", "turn-order")
        _end_turn(stage)
        # An object has no turn to end, so it burns as the round does.
        for thing in stage.present():
            if thing.is_object:
                _tick(thing)
        rested = [each.but(acted=False, reactions=0, swift=False) for each in stage.scene.combatants]
        stage.change(round=stage.scene.round + 1, combatants=rested)
        stage.draft.put(stage.pools.plus(momentum=-1))
        stage.draft.tell(stage.scene, Happened.ROUND, round=stage.scene.round)


@dataclass(frozen=True)
class EndScene(SceneMove):
    title = "End the scene"

    def on(self, stage: Stage) -> None:
        _end_turn(stage)
        stage.change(over=True)
        stage.draft.put(stage.pools.plus(momentum=-1))
        stage.draft.tell(stage.scene, Happened.ENDED)


def _end_turn(stage: Stage) -> None:
    turn = stage.scene.turn
    if turn is None:
        return
    if stage.draft.find(Character, turn.who):
        _tick(stage.actor(turn.who))
    unlinked = [each.but(linked="") if each.linked else each for each in stage.scene.combatants]
    stage.change(turn=None, combatants=unlinked)


def _tick(actor: Actor) -> None:
    if burning := actor.sheet.affliction(Condition.BURNING):
        flames = hurt(actor, Track.VIGOUR, Damage(cd=burning.level), "Burning")
        if not actor.is_object:
            hurt(actor, Track.RESOLVE, Damage(base=flames.damage), "Burning")
        actor.becomes(actor.sheet.afflicted(burning.but(turns=(burning.turns or 1) + flames.effects)))
    for each in actor.sheet.state.afflictions:
        if each.turns == 1:
            clear(actor, each.condition)
        elif each.turns:
            actor.becomes(actor.sheet.afflicted(each.but(turns=each.turns - 1)))
