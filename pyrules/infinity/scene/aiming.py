"""An attack before its dice: whether it can be made, its test, its damage and its odds. Nothing here changes state."""

from typing import NamedTuple

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task, damage_roll
from pyrules.infinity.cast.weapons import AttackType, Range, Weapon
from pyrules.infinity.damage import Damage
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.hurting import aimed_at
from pyrules.infinity.scene.trying import NO_EFFORT, Effort, Prepared, prepare
from pyrules.infinity.skill_test import ANY_NUMBER
from pyrules.infinity.whole_attack import Defender, WholeAttack
from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry

PRONE_AT_RANGE = 2
PRONE_UP_CLOSE = 2

_IMMUNE = Damage(soak=99)


class Objection(NamedTuple):
    """Why an attack is against the rules: in a word or two, and as what follows the attacker's name."""

    brief: str
    reason: str
    rule: str


class Defence(NamedTuple):
    defender: Actor
    skill: str
    effort: Effort = NO_EFFORT

    @property
    def prepared(self) -> Prepared:
        return prepare(self.defender, Task(self.skill), self.effort)


class Strike(NamedTuple):
    """`at` is the weapon's place among the attacker's attacks, and `changes` are to the difficulty."""

    attacker: Actor
    target: Actor
    at: int
    effort: Effort = NO_EFFORT
    defence: Defence | None = None
    changes: tuple[Modifier, ...] = ()

    @property
    def weapon(self) -> Weapon:
        return self.attacker.sheet.attack(self.at)

    @property
    def objection(self) -> Objection | None:
        weapon, place, there = self.weapon, self.attacker.place, self.target.place.zone
        if place.has_dropped(weapon.name):
            return Objection("dropped", f"must first pick up the {weapon.name}, with Draw Item", "dropped-weapons")
        if weapon.quality("Unwieldy") and not place.braced:
            return Objection("not braced", "must first Brace an Unwieldy weapon", "qualities")
        if weapon.quality("Guided") and not self.target.has(Condition.MARKED):
            return Objection("not Marked", "needs a Marked target for a Guided weapon", "marked")
        if weapon.type is AttackType.MELEE and place.zone != there:
            return Objection("too far", f"must first move to {there}", "distances")
        if weapon.type is AttackType.INFOWAR and there not in _zones_hacked_from(self.attacker):
            return Objection("too far", "must be at Close range, or use Access System", "infowar-actions")
        return None

    @property
    def task(self) -> Task:
        weapon, distance = self.weapon, self.attacker.range_to(self.target)
        prone = self.target.has(Condition.PRONE) and weapon.type in (AttackType.MELEE, AttackType.RANGED)
        afar = weapon.type is AttackType.RANGED and distance >= Range.MEDIUM
        return Task(weapon.rolls, weapon=weapon, bonus=PRONE_UP_CLOSE * (prone and not afar)).changed(
            Modifier(f"{distance!s} range", weapon.range_penalty(distance)),
            Modifier("Prone target", PRONE_AT_RANGE * (prone and afar)),
            *self.changes,
        )

    @property
    def prepared(self) -> Prepared:
        prepared = prepare(self.attacker, self.task, self.effort)
        if self.target.has(Condition.MARKED):
            return prepared._replace(test=prepared.test.but(rerolls=ANY_NUMBER))
        return prepared

    @property
    def damage(self) -> Damage:
        exploited = self.attacker.place.exploiting == self.target.id
        rolled = damage_roll(self.attacker.sheet, self.weapon, reloads=self.effort.reloads, exploited=exploited)
        return self.against(self.target, rolled)

    def against(self, target: Actor, damage: Damage) -> Damage:
        """Damage from this attack, with someone's cover, Soak and Stress."""
        kind = self.weapon.type
        if kind is AttackType.RANGED:
            lying_low = target.has(Condition.PRONE) and self.attacker.range_to(target) >= Range.MEDIUM
            return aimed_at(target, kind.track, damage, cover=cover_of(target), prone=lying_low)
        return aimed_at(target, kind.track, damage)

    @property
    def question(self) -> WholeAttack:
        hit = self.damage if self.weapon.type.track in self.target.sheet.tracks else _IMMUNE
        defence = {"defender": Defender(**vars(self.defence.prepared.test))} if self.defence else {}
        return WholeAttack(attacker=self.prepared.test, hit=hit, **defence)


def cover_of(target: Actor) -> int:
    """Their own Cover dice if the GM has set them, or else the zone's. A crowd is light cover at least."""
    if (own := target.place.cover) is not None:
        return own
    zone = target.zone
    return max(zone.cover, zone.crowd and totals_in(entry("infinity", "damage", "cover").rows[0][1])[0])


def _zones_hacked_from(hacker: Actor) -> list[str]:
    """A hacker is in their own zone, and also wherever Access System or Link has put them."""
    place, scene = hacker.place, hacker.stage.scene
    return [each.zone for who in (place.id, place.access, place.linked) if (each := scene.place_of(who))]
