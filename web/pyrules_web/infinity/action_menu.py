"""The lists of what a combatant can do, each with its cost."""

from collections.abc import Callable
from functools import partial

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.scene import tested_actions as tested
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.costs import listed_actions
from pyrules.infinity.scene.moving import Go, action_to_move
from pyrules.infinity.scene.plain_actions import Act
from pyrules.infinity.scene.spending import SpendSaved
from pyrules.infinity.scene.state import Ground
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.infinity.attacking import AttackSheet
from pyrules_web.infinity.declaring import ActionSheet
from pyrules_web.picker import Item, Picker

_TESTED = {
    each.costs: each for each in (tested.SkillTestAction, tested.Exploit, tested.Recover, tested.Treat, tested.Reset)
}
_MOVES = ("Adjust", "Movement", "Sprint")


def attack(app: App, actor: Actor) -> None:
    app.sheets.append(AttackSheet(app, actor.stage.board, actor.id))


def test(app: App, actor: Actor, action: type[tested.TestedAction]) -> None:
    app.sheets.append(ActionSheet(app, actor.stage.board, actor.id, action))


def move(app: App, actor: Actor) -> None:
    scene, here = actor.stage.scene, actor.place.zone
    items = []
    for name, route in scene.routes(here).items():
        action, ground = action_to_move(actor, len(route)), scene.zone(name).ground
        cost = f"{action} · {listed_actions()[action].cost.title()} Action" if action else "Too far for one action"
        detail = dotted(cost, ground is not Ground.OPEN and f"terrain: {ground}")
        items.append(Item(name if route else f"Within {name}", Playing(app, Go(scene.id, actor.id, name)).run, detail))
    app.sheets.append(Picker(app, f"{actor.name} moves", items))


def actions(app: App, actor: Actor) -> None:
    def start(name: str) -> Callable[[], None]:
        if name in _TESTED:
            return partial(test, app, actor, _TESTED[name])
        if name in ("Attack", *_MOVES):
            return partial(attack if name == "Attack" else move, app, actor)
        return Playing(app, Act(actor.stage.board, actor.id, name)).run

    pointless = "Drop Prone" if actor.has(Condition.PRONE) else "Stand"
    spend = Playing(app, SpendSaved(actor.stage.board, actor.id)).run
    items = [
        Item("Spend Momentum", spend, f"From the saved {actor.side.pool}"),
        *(
            Item(name, start(name), f"{cost.title()} · {effect}")
            for name, (cost, effect) in listed_actions().items()
            if name != pointless
        ),
    ]
    app.sheets.append(Picker(app, f"{actor.name}'s actions", items))
