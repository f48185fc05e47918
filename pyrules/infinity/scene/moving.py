"""Moving between zones and in and out of Reach, and the Reactions that it provokes."""

from dataclasses import dataclass

from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task
from pyrules.infinity.cast.weapons import AttackType, Range
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.costs import haste, listed_actions, react, reaction_price, take, why_no_reaction
from pyrules.infinity.scene.hazards import terrain_task
from pyrules.infinity.scene.spending import Purse
from pyrules.infinity.scene.state import Ground
from pyrules.infinity.scene.striking import strike_back
from pyrules.infinity.scene.trying import attempt

_BY_ZONES = ("Adjust", "Movement", "Sprint")


def action_to_move(actor: Actor, zones: int) -> str:
    """The action that covers a distance, or nothing if none does. Hindered makes every move a zone longer."""
    zones += actor.has(Condition.HINDERED)
    return _BY_ZONES[zones] if zones < len(_BY_ZONES) else ""


def close_with(actor: Actor, other: Actor) -> bool:
    """Steps into the Reach of someone in the same zone. False if a Reaction or the terrain stopped them."""
    if actor.range_to(other) is Range.REACH:
        return True
    actor.require(actor.place.zone == other.place.zone, f"must first move to {other.place.zone}", "distances")
    if not _travel(actor, ()):
        return False
    _join(actor, other)
    return True


def withdraw(actor: Actor, hurry: Modifier) -> None:
    """Leaves Reach without provoking. It is still a move within the zone."""
    actor.require(not actor.has(Condition.STUCK), "is Stuck", "stuck")
    if _crosses(actor, (), hurry):
        actor.steps_away()


@dataclass(frozen=True)
class Go(ActorMove):
    """Moves to a zone, and if there is anyone there, perhaps into their Reach."""

    zone: str

    title = "Move"

    def by(self, actor: Actor) -> None:
        route = actor.stage.scene.routes(actor.place.zone).get(self.zone)
        if route is None:
            raise Refused(f"No border leads to {self.zone}. Tap a zone's name to say what it adjoins")
        checked = actor.sheet.affliction(Condition.CHECKED)
        actor.require(not checked or checked.zone not in route, f"is {checked}", "checked")
        if not _travel(actor, route):
            return
        actor.stands(zone=self.zone)
        actor.does(f"moves to {self.zone}" if route else f"moves within {self.zone}")
        if others := {each.id: each.name for each in actor.stage.present(self.zone) if each != actor}:
            options = {"": "Out of everyone's Reach"} | others
            if beside := actor.chooses("End the move within Reach of anyone?", options, rule="distances"):
                _join(actor, actor.stage.actor(beside))


def _travel(actor: Actor, route: tuple[str, ...]) -> bool:
    """Pays for a move through these zones, and meets its Reactions and terrain. False if it is stopped."""
    actor.require(not actor.has(Condition.STUCK), "is Stuck", "stuck")
    action = action_to_move(actor, len(route))
    actor.require(action, "cannot go that far in one action", "distances")
    hurry = haste(actor, listed_actions()[action or "Sprint"].cost)
    take(actor, action or "Sprint")
    for enemy in actor.in_reach():
        if enemy.side is not actor.side and not actor.sheet.out:
            _provoke(enemy, actor)
    if actor.sheet.out or actor.has(Condition.UNCONSCIOUS):
        return False
    actor.steps_away()
    actor.stands(sprinted=actor.place.sprinted or action in ("Sprint", ""))
    return _crosses(actor, route, hurry)


def _join(actor: Actor, other: Actor) -> None:
    used = {each.huddle for each in actor.stage.scene.combatants}
    huddle = other.place.huddle or next(str(n) for n in range(len(used) + 1) if str(n) not in used)
    other.stands(huddle=huddle)
    actor.stands(huddle=huddle, zone=other.place.zone)
    actor.does(f"is within Reach of {other.name}")


def _provoke(enemy: Actor, leaving: Actor) -> None:
    if why_no_reaction(enemy):
        return
    options = {"": "Let them go", "Retaliate": "Retaliate", "Link": "Link"}
    price = reaction_price(enemy)
    notes = {"Retaliate": f"{price} · a melee attack", "Link": f"{price} · follow them by Hacking"}
    match enemy.chooses(f"{leaving.name} leaves your Reach.", options, notes, "reactions"):
        case "Retaliate":
            strike_back(enemy, leaving, AttackType.MELEE, "Retaliate")
        case "Link":
            react(enemy, "Link")
            tested = attempt(enemy, Task("Hacking"), what="Link")
            enemy.stands(linked=leaving.id if tested.passed else "")
            Purse(enemy, tested.momentum, tested.complications).settle()


def _crosses(actor: Actor, route: tuple[str, ...], hurry: Modifier) -> bool:
    """One test, for the worst ground that the move leaves, crosses or enters. A flier needs none."""
    if actor.sheet.profile.flies:
        return True
    zones = [actor.zone, *map(actor.stage.scene.zone, route)]
    actor.require(all(zone.ground is not Ground.AIR for zone in zones[1:]), "cannot fly", "flight")
    rough = [zone for zone in zones if zone.ground not in (Ground.OPEN, Ground.AIR)]
    if not rough:
        return True
    worst = max(rough, key=lambda zone: zone.difficulty)
    task = terrain_task(actor, worst.ground, worst.difficulty).changed(hurry)
    tested = attempt(actor, task, what=f"{task.skill} in {worst.name}")
    Purse(actor, tested.momentum, tested.complications).settle()
    if not tested.passed:
        actor.stands(zone=zones[max(0, zones.index(rough[0]) - 1)].name)
        actor.does(f"is halted by the terrain, in {actor.place.zone}")
    return tested.passed
