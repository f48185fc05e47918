"""What a Working comes to once its Conflict has ended: the effect or the thing."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers import divining
from pyrules.revolution.powers.auras import end
from pyrules.revolution.powers.breaking import settle
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.landing import is_warded, land, land_aside
from pyrules.revolution.powers.praying import grant
from pyrules.revolution.powers.prevailing import overcame
from pyrules.revolution.powers.repertoire import Focus, Gadget
from pyrules.revolution.powers.restoring import lift
from pyrules.revolution.powers.science import Task
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.tolls import flawed, side_effects
from pyrules.revolution.powers.workings import (
    Breaking,
    Divining,
    Forming,
    Making,
    Praying,
    Restoring,
    Sending,
    Summoning,
    Undoing,
    Working,
)
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import shortened

_FIGHT = "pyrules.revolution.powers.fight_stage:stage_of"


@dataclass(frozen=True)
class TakeResult(Move):
    board: str

    title = "Take the result"

    def make(self, draft: Draft, roller: Roller) -> None:
        working, conflict = draft.get(Working, f"{self.board}/working"), draft.get(Conflict, self.board)
        if (ending := conflict.ending) is None:
            raise Refused("This Conflict has not ended yet")
        stage: Stage = load(_FIGHT)(draft, roller, working.stage) if working.stage else Stage(draft, roller)
        take_result(stage, working, conflict, ending)
        stage.close()


def take_result(stage: Stage, working: Working, conflict: Conflict, ending: Ending) -> None:
    draft, aim, earlier = stage.draft, working.aim, len(stage.told)
    draft.drop(working.id)
    draft.veils |= conflict.veils
    if isinstance(aim, Sending) and not aim.spell.ritual:
        overcame(stage, working, aim, conflict, ending)
    elif isinstance(aim, Breaking):
        settle(stage, aim, working.user, won=ending.winner is working.camp)
    else:
        _yielded(stage, working, conflict, ending)
        enchanted = ending.winner is Camp.PLAYER and conflict.scale is TimeScale.DOWNTIME
        side_effects(stage, working, enchanted=enchanted)
    conflict = draft.get(Conflict, conflict.id)
    if conflict.ending and not conflict.ending.effect:
        effect = shortened(". ".join(stage.told[earlier:]), 300)
        draft.put(conflict.but(ending=conflict.ending.but(effect=effect), veils=draft.veils))


def _yielded(stage: Stage, working: Working, conflict: Conflict, ending: Ending) -> None:
    """Only a repair can be had by a Quick Exit."""
    won, aim = ending.winner is Camp.PLAYER, working.aim
    if isinstance(aim, Summoning):
        _summoned(stage, working, aim, ending)
    elif won and (ending.complete or (isinstance(aim, Making) and aim.task is Task.REPAIR)):
        _achieved(stage, working, conflict)
    else:
        stage.tell("Nothing comes of it" + ", since it takes a complete victory" * won)


def _achieved(stage: Stage, working: Working, conflict: Conflict) -> None:
    match working.aim:
        case Making() as making:
            _made(stage, working, making, conflict)
        case Praying() as praying:
            user = stage.user(working.user)
            stage.tell(f"{user.name} is granted {grant(stage.draft, user, praying).name}")
        case Restoring() as restoring:
            lift(stage, restoring)
        case Forming() as forming:
            load("pyrules.revolution.powers.forming:make_whole")(stage, forming)
        case Divining() as question:
            divining.answer(stage, stage.user(working.user), question)
        case Undoing(cast=cast):
            ended = end(stage.draft, lambda effect: effect.cast == cast)
            stage.tell(f"{ended[0] if ended else 'It'} is undone")
        case Sending() as sending:
            _took_effect(stage, sending)


def _took_effect(stage: Stage, sending: Sending) -> None:
    if not sending.on:
        land_aside(stage, sending)
    for target in sending.on:
        if not is_warded(stage, sending.spell, stage.user(sending.by), stage.user(target)):
            land(stage, sending, target)


def _summoned(stage: Stage, working: Working, summoning: Summoning, ending: Ending) -> None:
    name, user = summoning.entity, stage.user(working.user).name
    if ending.winner is Camp.OPPOSITION:
        fate = f"and {user} is unconscious, controlled or possessed" if ending.complete else f"but cannot harm {user}"
        stage.tell(f"{name} comes, {fate}")
    elif ending.winner and ending.complete:
        stage.tell(f"{name} comes, and is {'' if summoning.controlled else 'not '}under {user}'s control")
        spell = Spell.plain("summon-entity", 1, kind=name).but(lifetime=Lifetime.NARRATIVE, ritual=True)
        land_aside(stage, Sending(cast=working.board, by=working.user, spell=spell, thing=name))
    else:
        stage.tell(f"{name} does not come")


def _made(stage: Stage, working: Working, making: Making, conflict: Conflict) -> None:
    user, product = stage.user(working.user), making.product
    if isinstance(product, Gadget) and making.task is not Task.UNDERSTAND:
        product = flawed(stage, product, conflict)
    if isinstance(product, Focus) and making.temporary:
        product = product.but(name=f"{product.name[:48]} (temporary)")
    stage.draft.put(user.repertoire.with_(product))
    blueprint = "the blueprint of " * (isinstance(product, Gadget) and product.blueprint)
    verb = {Task.REPAIR: "has repaired", Task.UNDERSTAND: "understands"}.get(making.task or Task.BUILD, "has")
    stage.tell(f"{user.name} {verb} {blueprint}{product.name}")
