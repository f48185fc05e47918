"""What an action or a Reaction costs, and who may take one."""

from enum import auto
from functools import cache
from typing import NamedTuple

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import spend_points
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.pools import bank, change_pools
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.state import Happened, Noise, Turn
from pyrules.model import Term
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry


class Cost(Term):
    STANDARD = auto()
    MINOR = auto()
    FREE = auto()


class Listing(NamedTuple):
    cost: Cost
    effect: str


@cache
def listed_actions() -> dict[str, Listing]:
    ordinary = {
        str(name): Listing(cost, plain(effect))
        for cost in Cost
        for name, effect in entry("infinity", "combat", f"{cost}-actions").rows
    }
    infowar = entry("infinity", "infowar", "infowar-actions").rows
    return ordinary | {
        str(name): Listing(Cost(str(cost)), plain(text)) for name, cost, text in infowar if cost != "Reaction"
    }


def turn_of(actor: Actor) -> Turn | None:
    turn = actor.stage.scene.turn
    return turn if turn and turn.who == actor.id else None


def standard_left(actor: Actor) -> int:
    turn = turn_of(actor)
    return max(0, 1 + actor.place.swift - turn.standard) if turn else int(actor.place.readied)


def haste(actor: Actor, cost: Cost = Cost.STANDARD) -> Modifier:
    """The penalty on the next action, if it uses up the Standard Action that Swift Action bought."""
    turn = turn_of(actor)
    bought = (
        turn and turn.standard and actor.place.swift and (cost is Cost.STANDARD or (cost is Cost.MINOR and turn.minor))
    )
    return Modifier("Swift Action", bool(bought))


def take(actor: Actor, action: str) -> None:
    pay_for(actor, listed_actions()[action].cost)


def pay_for(actor: Actor, cost: Cost) -> None:
    turn = turn_of(actor)
    actor.require(not actor.sheet.out, "is out of the fight", "death-and-incapacity")
    actor.require(not actor.has(Condition.UNCONSCIOUS), "is Unconscious", "unconscious")
    actor.require(turn or actor.place.readied or cost is Cost.FREE, "is not the one whose turn it is", "turn-order")
    actor.stands(noise=Noise.NOISY)
    if cost is Cost.MINOR and turn and not turn.minor:
        actor.stage.change(turn=turn.but(minor=1))
    elif cost is not Cost.FREE:
        actor.require(standard_left(actor), f"has no {cost.title()} Action left", "turn-order")
        if actor.has(Condition.STAGGERED):
            price = f"1 {actor.side.pool}"
            saved = actor.stage.pools.saved_by(actor.side)
            actor.require(saved, f"is Staggered, and needs {price} for a Standard Action", "staggered")
            bank(actor.stage.draft, actor.side, -1)
            actor.tell(Happened.SPENT, cost=price, deed="acting while Staggered")
        if turn:
            actor.stage.change(turn=turn.but(standard=turn.standard + 1))
        else:
            actor.stands(readied=False)


def reaction_heat(actor: Actor) -> int:
    return actor.place.reactions + 1


def reaction_price(actor: Actor) -> str:
    return f"{reaction_heat(actor)} Heat" + " and an Infinity Point" * actor.has(Condition.STAGGERED)


def why_no_reaction(actor: Actor) -> str:
    if actor.is_object or actor.sheet.out or actor.has(Condition.HELPLESS):
        return "is unable to take Reactions"
    if actor.has(Condition.STAGGERED) and not actor.sheet.state.infinity_points:
        return "is Staggered, and has no Infinity Point for a Reaction"
    if actor.stage.pools.heat + actor.side.heat_for(reaction_heat(actor)) < 0:
        return f"needs {reaction_heat(actor)} Heat for a Reaction"
    return ""


def react(actor: Actor, reaction: str) -> None:
    reason = why_no_reaction(actor)
    actor.require(not reason, reason, "reactions")
    actor.tell(Happened.SPENT, cost=reaction_price(actor), deed=reaction)
    change_pools(actor.stage.draft, heat=actor.side.heat_for(reaction_heat(actor)))
    if actor.has(Condition.STAGGERED):
        spend_points(actor.stage.draft, actor.sheet, 1)
    actor.stands(reactions=min(reaction_heat(actor), 99), noise=Noise.NOISY)
