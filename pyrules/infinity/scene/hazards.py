"""Terrain, falls, suffocation and panicking crowds."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import Weapon
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor, ActorMove, SceneMove, Stage
from pyrules.infinity.scene.costs import react, reaction_price, why_no_reaction
from pyrules.infinity.scene.hurting import harm, hurt, listed_damage, trigger_qualities
from pyrules.infinity.scene.state import Ground
from pyrules.infinity.scene.trying import attempt, best_skill
from pyrules.model import Model, whole
from pyrules.reference.shelf import entry

MAX_SOAK_DICE = 10

_FALL = Weapon(name="a fall", qualities="Stun")
_CROWD = Weapon(name="the crowd", qualities="Knockdown, Stun")


class Crossing(NamedTuple):
    ground: Ground
    difficulty: int
    rule: str


CROSSINGS = {
    "Cross difficult terrain": Crossing(Ground.DIFFICULT, 1, "difficult-terrain"),
    "Climb": Crossing(Ground.CLIMB, 1, "climbing"),
    "Climb a wall without gear": Crossing(Ground.CLIMB, 2, "climbing"),
    "Climb under an overhang": Crossing(Ground.CLIMB, 3, "climbing"),
    "Jump across or up": Crossing(Ground.GAP, 1, "jumping"),
    "Swim": Crossing(Ground.WATER, 1, "swimming"),
    "Tread water": Crossing(Ground.WATER, 0, "swimming"),
    "Fly through high wind": Crossing(Ground.AIR, 1, "flight"),
}


def terrain_task(actor: Actor, ground: Ground, difficulty: int) -> Task:
    only = {Ground.CLIMB: "Athletics", Ground.WATER: "Athletics", Ground.GAP: "Acrobatics"}.get(ground)
    task = Task(
        only or best_skill(actor, ("Acrobatics", "Athletics")), difficulty, feat=ground in (Ground.CLIMB, Ground.GAP)
    )
    return task.changed(Modifier("Hindered", actor.has(Condition.HINDERED)))


class Drop(Model):
    zones: int = whole("Zones, with the first", 10, least=1, default=1)
    deliberate: bool = Field(default=False, title="Jumps on purpose")


@dataclass(frozen=True)
class Fall(ActorMove):
    drop: Drop

    title = "Fall"
    previewed = True

    def by(self, actor: Actor) -> None:
        zones = self.drop.zones - self.drop.deliberate
        if not zones:
            actor.does("jumps down unhurt")
            return
        each = listed_damage(entry("infinity", "movement", "falling-damage").text)
        damage = each.but(base=each.base * zones, cd=each.cd * zones, cover=self._soak_dice(actor))
        trigger_qualities(actor, _FALL, hurt(actor, Track.VIGOUR, damage, _FALL.name).effects)

    def _soak_dice(self, actor: Actor) -> int:
        if why_no_reaction(actor):
            return 0
        options = {"roll": "Test Acrobatics", "fall": "Just fall"}
        notes = {"roll": f"{reaction_price(actor)} · a die of Soak for each Momentum"}
        if actor.chooses("Soften the fall?", options, notes, "falling-damage") == "fall":
            return 0
        react(actor, "softening a fall")
        task = Task("Acrobatics", 0, feat=True).changed(Modifier("Jumping", -self.drop.deliberate))
        return min(attempt(actor, task).momentum, MAX_SOAK_DICE)


def gasp(actor: Actor) -> None:
    """One more turn without air."""
    actor.stands(airless=min(actor.place.airless + 1, 99))
    if not attempt(actor, Task("Resistance", actor.place.airless), what="Resistance without air").passed:
        actor.does("takes a Wound from lack of air")
        harm(actor, Track.VIGOUR)


@dataclass(frozen=True)
class Suffocate(ActorMove):
    """Takes someone's air away, or gives it back."""

    title = "Drowning and suffocation"

    def by(self, actor: Actor) -> None:
        if actor.place.airless:
            actor.stands(airless=0)
            actor.does("can breathe again")
        else:
            gasp(actor)


def panic(stage: Stage, zone: str) -> None:
    trampling = listed_damage(entry("infinity", "movement", "panicking-crowds").text)
    for actor in stage.present(zone):
        if not actor.is_object and not attempt(actor, Task("Acrobatics"), what="Acrobatics in a panic").passed:
            trigger_qualities(actor, _CROWD, hurt(actor, Track.VIGOUR, trampling, _CROWD.name).effects)


@dataclass(frozen=True)
class Panic(SceneMove):
    zone: str

    title = "The crowd panics"
    previewed = True

    def on(self, stage: Stage) -> None:
        panic(stage, self.zone)
