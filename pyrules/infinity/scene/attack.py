"""The Attack action, for melee, ranged, Psywar and Infowar alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import Field

from pyrules.dice import Request
from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task, spend_reloads
from pyrules.infinity.cast.skills import all_skills
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import AttackType, Weapon
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.costs import haste, react, reaction_price, take, why_no_reaction
from pyrules.infinity.scene.moving import close_with
from pyrules.infinity.scene.striking import Defence, attack_task, face_to_face, strike, strike_back
from pyrules.infinity.scene.trying import Effort, Prepared, best_skill, prepare
from pyrules.infinity.skill_test import MAX_EXTRA_D20S
from pyrules.model import whole

GUARD, RETURN_FIRE, COVERING_FIRE = "Guard", "Return Fire", "Covering Fire"


class Declaration(Effort):
    """`weapon` is a place among their attacks. `reaction` is a Defence's skill, another Reaction or nothing."""

    weapon: int = whole("Attack with", 99, default=0)
    target: str = Field(title="Target")
    reaction: str = Field(default="", title="Their Reaction")
    defence_d20s: int = whole("Their d20s for Heat", MAX_EXTRA_D20S, default=0)


def reactions_to(attacker: Actor, target: Actor, weapon: Weapon) -> dict[str, str]:
    """The Reactions that are legal and affordable, each in words with its cost."""
    offered = {}
    if not why_no_reaction(target):
        price = reaction_price(target)
        offered = {skill: f"Defend: {skill} · {price}" for skill in weapon.type.defences}
        if weapon.type is AttackType.RANGED and any(each.type is AttackType.RANGED for each in target.sheet.weapons):
            offered[RETURN_FIRE] = f"{RETURN_FIRE} · {price}"
    for name in (GUARD, COVERING_FIRE):
        if ally := next(_allies_for(name, attacker, target, weapon), None):
            offered[name] = f"{name} · {reaction_price(ally)}"
    return offered


def _allies_for(reaction: str, attacker: Actor, target: Actor, weapon: Weapon) -> Iterator[Actor]:
    if reaction == GUARD:
        allies: Iterable[Actor] = target.allies_here()
    else:
        others = target.stage.present() if weapon.type.track is Track.VIGOUR else []
        allies = (each for each in others if each.side is target.side and each != target and _loaded(each))
    return (each for each in allies if each != attacker and not why_no_reaction(each))


def _loaded(actor: Actor) -> list[int]:
    return [at for at, each in enumerate(actor.sheet.weapons) if each.type is AttackType.RANGED and each.reloads]


@dataclass(frozen=True)
class Attack(ActorMove):
    declared: Declaration

    title = "Attack"
    previewed = True

    def forecast(self, actor: Actor) -> tuple[Prepared, Request]:
        """The attacker's test, and the roll whose odds say how likely a hit is."""
        declared, target = self.declared, actor.stage.actor(self.declared.target)
        attack = prepare(actor, self._task(actor, target), declared)
        if declared.reaction not in all_skills():
            return attack, attack.test
        defence = prepare(target, Task(declared.reaction), Effort(heat=declared.defence_d20s))
        return attack, face_to_face(attack.test, defence.test)

    def by(self, actor: Actor) -> None:
        target, weapon = actor.stage.actor(self.declared.target), self._weapon(actor)
        task = self._task(actor, target)
        if weapon.type is AttackType.MELEE and not close_with(actor, target):
            return
        if weapon.type is AttackType.INFOWAR:
            actor.require(_can_hack(actor, target), "must be at Close range, or use Access System", "infowar-actions")
        if weapon.quality("Guided"):
            target.require(target.has(Condition.MARKED), "is not Marked, which a Guided weapon needs", "marked")
        take(actor, "Attack")
        defence = self._reaction(actor, target, weapon)
        if self.declared.reaction == RETURN_FIRE and (actor.sheet.out or actor.has(Condition.UNCONSCIOUS)):
            return
        strike(actor, target, self.declared.weapon, task, self.declared, defence)

    def _weapon(self, actor: Actor) -> Weapon:
        attacks = actor.sheet.attacks
        if self.declared.weapon >= len(attacks):
            raise Refused(f"{actor.name} no longer has that weapon")
        return attacks[self.declared.weapon]

    def _task(self, actor: Actor, target: Actor) -> Task:
        covered = Modifier(COVERING_FIRE, self.declared.reaction == COVERING_FIRE)
        return attack_task(actor, target, self._weapon(actor)).changed(haste(actor), covered)

    def _reaction(self, actor: Actor, target: Actor, weapon: Weapon) -> Defence | None:
        reaction, effort = self.declared.reaction, Effort(heat=self.declared.defence_d20s)
        if reaction in weapon.type.defences:
            react(target, "Defence")
            return Defence(target, reaction, effort)
        if reaction == RETURN_FIRE:
            strike_back(target, actor, AttackType.RANGED, reaction)
        elif reaction in (GUARD, COVERING_FIRE):
            ally = target.picks(f"Who takes {reaction}?", list(_allies_for(reaction, actor, target, weapon)))
            react(ally, reaction)
            if reaction == GUARD:
                return Defence(ally, best_skill(ally, weapon.type.defences), effort)
            spend_reloads(actor.stage.draft, ally.sheet, _loaded(ally)[0], 1)
        return None


def _can_hack(actor: Actor, target: Actor) -> bool:
    """A hacker is in their own zone, and also wherever Access System or Link has put them."""
    place, scene = actor.place, actor.stage.scene
    presences = (scene.place_of(who) for who in (place.id, place.access, place.linked))
    return any(each and each.zone == target.place.zone for each in presences)
