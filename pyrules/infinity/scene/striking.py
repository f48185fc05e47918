"""An attack's test, defended or not. A Standard Action, Retaliate and Return Fire all come through here."""

from pyrules.infinity.cast.rolls import spend_reloads
from pyrules.infinity.cast.weapons import AttackType
from pyrules.infinity.face_to_face import Winner
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.aiming import Defence, Strike
from pyrules.infinity.scene.buying import choose_effort
from pyrules.infinity.scene.costs import react, reaction_price, why_no_reaction
from pyrules.infinity.scene.hit import Hit
from pyrules.infinity.scene.rerolling import dice_to_reroll, margins_after
from pyrules.infinity.scene.spending import Purse
from pyrules.infinity.scene.state import Happened
from pyrules.infinity.scene.trying import attempt, pay, report
from pyrules.infinity.whole_attack import face_off
from pyrules.wording import counted, percent


def strike(plan: Strike) -> None:
    attacker, target, weapon, effort = plan.attacker, plan.target, plan.weapon, plan.effort
    if effort.reloads:
        attacker.require(effort.reloads <= weapon.burst, f"has only Burst {weapon.burst} with that", "reloads")
        spend_reloads(attacker.stage.draft, attacker.sheet, plan.at, effort.reloads)
        attacker.tell(Happened.SPENT, cost=counted(effort.reloads, "Reload"), deed=weapon.name)
    what = f"{weapon.name} on {target.name}"
    rerolls = plan.prepared.test.rerolls
    if plan.defence:
        hits, purse = _contest(plan, plan.defence, what, rerolls)
    else:
        tested = attempt(attacker, plan.task, effort, what, rerolls)
        hits, purse = tested.passed, Purse(attacker, tested.momentum, tested.complications)
    if hits:
        Hit(purse, plan).resolve()
    else:
        purse.settle()
    attacker.stands(exploiting="")


def ways_to_strike_back(attacker: Actor, target: Actor, kind: AttackType) -> list[Strike]:
    """Their weapons of that type that are ready for use. Anyone can strike unarmed."""
    sheet = attacker.sheet
    arms = sheet.attacks if kind is AttackType.MELEE else sheet.weapons
    plans = (Strike(attacker, target, at) for at, weapon in enumerate(arms) if weapon.type is kind)
    return [plan for plan in plans if not plan.objection]


def strike_back(attacker: Actor, target: Actor, kind: AttackType, reaction: str) -> None:
    """A Reaction that is an attack. The weapon likeliest to cause Harm is the default."""
    ways = sorted(ways_to_strike_back(attacker, target, kind), key=lambda each: -each.question.harm_chance())
    attacker.require(ways, f"has no weapon ready for {reaction}", "reactions")
    if not ways:
        return
    react(attacker, reaction)
    options, notes = ({str(each.at): words(each) for each in ways} for words in (_weapon_name, _worth))
    aimed = Strike(attacker, target, int(attacker.chooses(f"{reaction} with what?", options, notes, "reactions")))
    effort = choose_effort(attacker, reaction, lambda each: _worth(aimed._replace(effort=each)), aimed.weapon)
    strike(_defended(aimed._replace(effort=effort)))


def _weapon_name(plan: Strike) -> str:
    return plan.weapon.name


def _worth(plan: Strike) -> str:
    return f"{percent(plan.question.harm_chance())} to cause Harm"


def _defended(plan: Strike) -> Strike:
    """The attack, with any Defence that its target chooses."""
    target = plan.target
    if why_no_reaction(target):
        return plan

    def risk(defence: Defence | None) -> str:
        return f"{percent(plan._replace(defence=defence).question.harm_chance())} to suffer Harm"

    skills = plan.weapon.type.defences
    options = {"": "No Defence"} | {skill: f"Defend: {skill}" for skill in skills}
    notes = {"": risk(None)} | {each: f"{reaction_price(target)} · {risk(Defence(target, each))}" for each in skills}
    if not (skill := target.chooses(f"Defend against {plan.attacker.name}?", options, notes, "reactions")):
        return plan
    react(target, "Defence")
    effort = choose_effort(target, "the Defence", lambda each: risk(Defence(target, skill, each)))
    return plan._replace(defence=Defence(target, skill, effort))


def _contest(plan: Strike, defence: Defence, what: str, rerolls: int) -> tuple[bool, Purse]:
    attacker, defender, stage = plan.attacker, defence.defender, plan.attacker.stage
    attack, parry = plan.prepared, defence.prepared
    pay(attacker, plan.effort)
    pay(defender, defence.effort)
    request = face_off(attack.test, parry.test)
    faced = stage.draft.roll(request, stage.roller, f"{attacker.name} · {what}")

    def chance(side: Winner, ours: frozenset[int] = frozenset(), theirs: frozenset[int] = frozenset()) -> str:
        attacks = margins_after(attack.test, faced.readings[: attack.dice], ours)
        parries = margins_after(parry.test, faced.readings[attack.dice :], theirs)
        winners = attacks.combine(parries, request.winner)
        return f"{percent(winners.chance_of(side))} to win outright"

    own = faced.readings[: attack.dice]
    if again := dice_to_reroll(attacker, own, rerolls, lambda dice: chance(Winner.ATTACKER, ours=dice)):
        faced = stage.draft.roll_again(request, stage.roller, again)
    own, rerolls = faced.readings[attack.dice :], defence.effort.rerolls
    if again := dice_to_reroll(defender, own, rerolls, lambda dice: chance(Winner.DEFENDER, theirs=dice)):
        faced = stage.draft.roll_again(request, stage.roller, {attack.dice + at for at in again})
    defender.does(f"defends with {defence.skill} at D{parry.test.needed}{parry.why}")
    report(attacker, what, attack, against=defender)
    winner = faced.winner
    if winner is Winner.TIE:
        options = {Winner.ATTACKER.value: f"{attacker.name} hits", Winner.DEFENDER.value: f"{defender.name} holds"}
        winner = Winner(attacker.chooses("A tie, which the GM settles.", options, rule="face-to-face"))
    Purse(defender, faced.momentum * (winner is Winner.DEFENDER), faced.defender_complications).settle()
    hits = winner is Winner.ATTACKER
    return hits, Purse(attacker, faced.momentum * hits, faced.attacker_complications)
