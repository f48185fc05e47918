"""An attack's test, defended or not. A Standard Action, Retaliate and Return Fire all come through here."""

from typing import NamedTuple

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task, damage_roll, spend_reloads
from pyrules.infinity.cast.weapons import AttackType, Range, Weapon
from pyrules.infinity.face_to_face import Contestant, FaceToFace, Winner
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.costs import react, reaction_price, why_no_reaction
from pyrules.infinity.scene.hit import Hit
from pyrules.infinity.scene.spending import Purse
from pyrules.infinity.scene.state import Happened
from pyrules.infinity.scene.trying import NO_EFFORT, Effort, attempt, best_skill, dice_to_reroll, pay, prepare, report
from pyrules.infinity.skill_test import SkillTest
from pyrules.wording import counted

PRONE_AT_RANGE = 2
PRONE_UP_CLOSE = 2
ANY_NUMBER = 20


class Defence(NamedTuple):
    defender: Actor
    skill: str
    effort: Effort = NO_EFFORT


def attack_task(attacker: Actor, target: Actor, weapon: Weapon) -> Task:
    distance = attacker.range_to(target)
    prone = target.has(Condition.PRONE) and weapon.type in (AttackType.MELEE, AttackType.RANGED)
    afar = weapon.type is AttackType.RANGED and distance >= Range.MEDIUM
    return Task(weapon.rolls, weapon=weapon, bonus=PRONE_UP_CLOSE * (prone and not afar)).changed(
        Modifier(f"{distance!s} range", weapon.range_penalty(distance)),
        Modifier("Prone target", PRONE_AT_RANGE * (prone and afar)),
    )


def face_to_face(attack: SkillTest, defence: SkillTest) -> FaceToFace:
    return FaceToFace(attacker=Contestant(**dict(attack)), defender=Contestant(**dict(defence)))


def strike(attacker: Actor, target: Actor, at: int, task: Task, effort: Effort, defence: Defence | None) -> None:
    """`at` is the weapon's place among the attacker's attacks."""
    weapon = attacker.sheet.attacks[at]
    if effort.reloads:
        attacker.require(effort.reloads <= weapon.burst, f"has only Burst {weapon.burst} with that", "reloads")
        spend_reloads(attacker.stage.draft, attacker.sheet, at, effort.reloads)
        attacker.tell(Happened.SPENT, cost=counted(effort.reloads, "Reload"), deed=weapon.name)
    if weapon.quality("Unwieldy") and not attacker.place.braced:
        attacker.does("has not braced an Unwieldy weapon")
    what = f"{weapon.name} on {target.name}"
    rerolls = ANY_NUMBER if target.has(Condition.MARKED) else effort.rerolls
    if defence:
        hits, purse = _contest(attacker, task, effort, defence, what, rerolls)
    else:
        tested = attempt(attacker, task, effort, what, rerolls)
        hits, purse = tested.passed, Purse(attacker, tested.momentum, tested.complications)
    exploited = attacker.place.exploiting == target.id
    attacker.stands(exploiting="")
    if hits:
        damage = damage_roll(attacker.sheet, weapon, reloads=effort.reloads, exploited=exploited)
        Hit(purse, target, weapon, damage).resolve()
    else:
        purse.settle()


def strike_back(attacker: Actor, target: Actor, kind: AttackType, reaction: str) -> None:
    """A Reaction that is an attack, with their first weapon of that type."""
    react(attacker, reaction)
    at, weapon = next((at, each) for at, each in enumerate(attacker.sheet.attacks) if each.type is kind)
    defence = None
    if not why_no_reaction(target):
        options = {"": "No Defence", best_skill(target, kind.defences): "Defence"}
        notes = {skill: f"{skill} · {reaction_price(target)}" for skill in options if skill}
        if skill := target.chooses(f"Defend against {attacker.name}?", options, notes, "reactions"):
            react(target, "Defence")
            defence = Defence(target, skill)
    strike(attacker, target, at, attack_task(attacker, target, weapon), NO_EFFORT, defence)


def _contest(
    attacker: Actor, task: Task, effort: Effort, defence: Defence, what: str, rerolls: int
) -> tuple[bool, Purse]:
    stage, defender = attacker.stage, defence.defender
    attack, parry = prepare(attacker, task, effort), prepare(defender, Task(defence.skill), defence.effort)
    pay(attacker, effort)
    pay(defender, defence.effort)
    request = face_to_face(attack.test, parry.test)
    faced = stage.draft.roll(request, stage.roller, f"{attacker.name} · {what}")
    if again := dice_to_reroll(attacker, faced.readings[: attack.dice], rerolls):
        faced = stage.draft.roll_again(request, stage.roller, again)
    defender.does(f"defends with {defence.skill} at D{parry.test.needed}{parry.why}")
    report(attacker, what, attack, against=defender)
    winner = faced.winner
    if winner is Winner.TIE:
        options = {Winner.ATTACKER.value: f"{attacker.name} hits", Winner.DEFENDER.value: f"{defender.name} holds"}
        winner = Winner(attacker.chooses("A tie, which the GM settles.", options, rule="face-to-face"))
    Purse(defender, faced.momentum * (winner is Winner.DEFENDER), faced.defender_complications).settle()
    hits = winner is Winner.ATTACKER
    return hits, Purse(attacker, faced.momentum * hits, faced.attacker_complications)
