"""The Attack action, for melee, ranged, Psywar and Infowar alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Field

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import spend_reloads
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import AttackType, Weapon
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.aiming import Defence, Strike
from pyrules.infinity.scene.costs import haste, react, reaction_price, take, why_no_reaction
from pyrules.infinity.scene.moving import close_with
from pyrules.infinity.scene.striking import strike, strike_back, ways_to_strike_back
from pyrules.infinity.scene.trying import NO_EFFORT, Effort, best_skill
from pyrules.model import whole

GUARD, RETURN_FIRE, COVERING_FIRE = "Guard", "Return Fire", "Covering Fire"


class Declaration(Effort):
    """`weapon` is a place among their attacks. `reaction` is a Defence's skill, another Reaction or nothing."""

    weapon: int = whole("Attack with", 99, default=0)
    target: str = Field(title="Target")
    reaction: str = Field(default="", title="Their Reaction")
    defence: Effort = NO_EFFORT


def reactions_to(attacker: Actor, target: Actor, weapon: Weapon) -> dict[str, str]:
    """The Reactions that are legal and affordable, each with its cost."""
    offered = {}
    if not why_no_reaction(target):
        offered = dict.fromkeys(weapon.type.defences, reaction_price(target))
        if weapon.type is AttackType.RANGED and ways_to_strike_back(target, attacker, AttackType.RANGED):
            offered[RETURN_FIRE] = reaction_price(target)
    for name in (GUARD, COVERING_FIRE):
        if ally := next(_allies_for(name, attacker, target, weapon), None):
            offered[name] = reaction_price(ally)
    return offered


def _allies_for(reaction: str, attacker: Actor, target: Actor, weapon: Weapon) -> Iterator[Actor]:
    if reaction == COVERING_FIRE and weapon.type.track is not Track.VIGOUR:
        return
    for ally in target.allies(target.place.zone if reaction == GUARD else ""):
        if ally.id != attacker.id and (reaction == GUARD or _loaded(ally)) and not why_no_reaction(ally):
            yield ally


def _loaded(actor: Actor) -> list[int]:
    guns = ((at, each) for at, each in enumerate(actor.sheet.weapons) if each.reloads)
    return [at for at, gun in guns if gun.type is AttackType.RANGED and not actor.place.has_dropped(gun.name)]


def planned(attacker: Actor, declared: Declaration, guard: Actor | None = None) -> Strike:
    """The attack as it would be rolled now. Until a `guard` is picked, it is the first who could be."""
    target, weapon = attacker.stage.actor(declared.target), attacker.sheet.attack(declared.weapon)
    defence = None
    if declared.reaction == GUARD:
        guard = guard or next(_allies_for(GUARD, attacker, target, weapon), None)
        defence = Defence(guard, best_skill(guard, weapon.type.defences), declared.defence) if guard else None
    elif declared.reaction in weapon.type.defences:
        defence = Defence(target, declared.reaction, declared.defence)
    changes = (haste(attacker), Modifier(COVERING_FIRE, declared.reaction == COVERING_FIRE))
    return Strike(attacker, target, declared.weapon, declared, defence, changes)


@dataclass(frozen=True)
class Attack(ActorMove):
    declared: Declaration

    title = "Attack"
    previewed = True

    def by(self, actor: Actor) -> None:
        plan = planned(actor, self.declared)
        if objection := plan.objection:
            actor.require(False, objection.reason, objection.rule)
        if plan.weapon.type is AttackType.MELEE and not close_with(actor, plan.target):
            return
        take(actor, "Attack")
        plan = self._reacted_to(plan)
        if not objection and plan.objection:
            actor.does(f"cannot go on with the attack: {plan.weapon.name}, {plan.objection.brief}")
        elif self.declared.reaction != RETURN_FIRE or not (actor.sheet.out or actor.has(Condition.UNCONSCIOUS)):
            strike(plan)

    def _reacted_to(self, plan: Strike) -> Strike:
        attacker, target, reaction = plan.attacker, plan.target, self.declared.reaction
        if reaction == RETURN_FIRE:
            strike_back(target, attacker, AttackType.RANGED, reaction)
        elif reaction in (GUARD, COVERING_FIRE):
            ally = target.picks(f"Who takes {reaction}?", list(_allies_for(reaction, attacker, target, plan.weapon)))
            react(ally, reaction)
            if reaction == GUARD:
                return plan._replace(defence=planned(attacker, self.declared, ally).defence)
            spend_reloads(attacker.stage.draft, ally.sheet, _loaded(ally)[0], 1)
        elif plan.defence:
            react(target, "Defence")
        return plan
