"""The rolls that a sheet gives: its numbers, with whatever hinders the character."""

from dataclasses import dataclass
from typing import NamedTuple

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.skills import GRAVITY_SKILLS, attribute_of, sense_of
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import MAX_QUALITY, Weapon
from pyrules.infinity.damage import Damage
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.skill_test import MAX_DIFFICULTY, MAX_FATIGUE, Numbers, SkillTest

EXPLOIT_PIERCING = 2


class Task(NamedTuple):
    """Something to test. `feat` is a jump, climb or fall, which low gravity eases."""

    skill: str
    difficulty: int = 1
    changes: tuple[Modifier, ...] = ()
    bonus: int = 0
    weapon: Weapon | None = None
    by_ear: bool = False
    feat: bool = False
    helped_by: tuple[Numbers, ...] = ()

    @property
    def sense(self) -> str:
        return "Hearing" if self.by_ear else sense_of(self.skill)

    def changed(self, *changes: Modifier) -> "Task":
        return self._replace(changes=(*self.changes, *(change for change in changes if change.steps)))


def hindered(task: Task, character: Character) -> Task:
    """The task with the character's conditions and Harm Effects counted in."""
    effects, weapon = character.state.effects, task.weapon
    bodily_attack = weapon is not None and attribute_of(task.skill) in ("Agility", "Brawn", "Coordination")
    networked = task.skill == "Hacking" or bool(weapon and (weapon.quality("Comms") or weapon.quality("Expert")))
    return task.changed(
        Modifier("Dazed", character.has(Condition.DAZED)),
        Modifier("Blind", 2 * (character.has(Condition.BLIND) and task.sense == "Sight")),
        Modifier("Deafened", 2 * (character.has(Condition.DEAFENED) and task.sense == "Hearing")),
        Modifier("Cripple", "Cripple" in effects and bodily_attack),
        Modifier("System Disruption", "System Disruption" in effects and networked),
    )


def skill_test(character: Character, task: Task) -> SkillTest:
    training = character.trained(task.skill)
    extraplanetary = character.trained("Extraplanetary") if task.skill in GRAVITY_SKILLS else None
    fatigue = character.affliction(Condition.FATIGUED)
    return SkillTest(
        tn=character.attribute(attribute_of(task.skill)) + training.expertise,
        focus=training.focus,
        expertise=training.expertise,
        untrained=not any(training),
        difficulty=min(max(task.difficulty + sum(change.steps for change in task.changes), 0), MAX_DIFFICULTY),
        d20s=1 if character.role is Role.TROOPER else 2,
        team=character.standing - 1,
        fatigue=min(fatigue.level, MAX_FATIGUE) if fatigue else 0,
        bonus=task.bonus,
        gravity_expertise=extraplanetary.expertise if extraplanetary else None,
        gravity_focus=extraplanetary.focus if extraplanetary else None,
    )


def damage_roll(character: Character, weapon: Weapon, *, reloads: int = 0, exploited: bool = False) -> Damage:
    """A hit with the weapon, before anything is known of its target."""
    return Damage(
        base=weapon.base,
        cd=character.dice_of(weapon) + reloads,
        vicious=min(weapon.quality("Vicious") + exploited * weapon.quality("Unforgiving"), MAX_QUALITY),
        piercing=min(weapon.quality("Piercing") + exploited * EXPLOIT_PIERCING, MAX_QUALITY),
        grievous=bool(weapon.quality("Grievous")),
        location=weapon.type.track is Track.VIGOUR,
    )


def spend_points(draft: Draft, character: Character, points: int) -> None:
    has = character.state.infinity_points
    reason = f"That takes {points} of {character.name}'s Infinity Points, and they have {has}"
    draft.require(points <= has, reason, "infinity/infinity-points")
    draft.put(character.with_state(infinity_points=max(0, has - points)))


def spend_reloads(draft: Draft, character: Character, weapon: int, reloads: int) -> None:
    """`weapon` is a place among the character's attacks."""
    name, has = character.attack(weapon).name, character.attack(weapon).reloads
    draft.require(reloads <= has, f"Reloads left for {character.name}'s {name}: {has}", "infinity/reloads")
    if weapon < len(character.weapons):
        draft.put(character.after_reloading(weapon, reloads))


@dataclass(frozen=True)
class SpendPoint(Move):
    character: str

    title = "Spend an Infinity Point"

    def make(self, draft: Draft, roller: Roller) -> None:
        spend_points(draft, draft.get(Character, self.character), 1)


@dataclass(frozen=True)
class SpendReload(Move):
    character: str
    weapon: int

    title = "Spend a Reload"

    def make(self, draft: Draft, roller: Roller) -> None:
        spend_reloads(draft, draft.get(Character, self.character), self.weapon, 1)
