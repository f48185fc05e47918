"""The intent that the board suggests for each fighter, and whether a declared one is legal."""

from collections import Counter

from pyrules.campaign import Draft
from pyrules.revolution.basic_combat.actions import ACTIONS_RULE, Action, Intent
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import actions_allowed, actions_counted
from pyrules.revolution.basic_combat.ranges import aim_helps, range_at
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.strike_order import DELAY

RIDDEN_ZONES = 2
MOUNTED_RULE = "revolution/mounted-and-vehicle-combat-basic-combat"


def check_intent(who: Fighter, draft: Draft, options: BasicCombatOptions) -> None:
    actions, counted = who.intent.actions, actions_counted(who, options)
    draft.require(not any(each.is_main for each in actions[:-1]), "A Main Action ends the turn", ACTIONS_RULE)
    delayed = ", and being surprised takes one" * (who.surprised and options.surprise_as_delay)
    draft.require(counted <= 2, f"{who.name} has two Actions at most{delayed}", ACTIONS_RULE)
    weak = f"With {DELAY} points or fewer, {who.name} has only one Action{delayed}"
    draft.require(counted <= actions_allowed(who), weak, ACTIONS_RULE)
    far = f"Riding more than {RIDDEN_ZONES} Zones is Running, a Main Action"
    draft.require(not who.mounted or actions.count(Action.MOVE) < 2, far, MOUNTED_RULE)


def target_of(fight: Fight, who: Fighter, load: Counter[str] | None = None) -> Fighter | None:
    """Their declared target while it stands. Otherwise the nearest foe, and of those the one with the least `load`."""
    foes = fight.standing(who.camp.other)
    if declared := next((each for each in foes if each.key == who.intent.target), None):
        return declared
    counts = load or Counter()
    return min(
        foes, key=lambda foe: (foe.hidden, not who.reaches(foe), who.zones_from(foe), counts[foe.key]), default=None
    )


def attacking(who: Fighter, place: int, target: Fighter, options: BasicCombatOptions) -> Intent:
    """As much of an attack with one weapon as fits in this round."""
    steps = _steps(who, who.weapons[place], target, options)
    intent = Intent(weapon=place, target=target.key)

    def fits(actions: list[Action]) -> bool:
        return actions_counted(who.but(intent=intent.but(actions=actions)), options) <= actions_allowed(who)

    if Action.AIM in steps and not fits(steps):
        steps.remove(Action.AIM)
    while steps and not fits(steps):
        steps.pop()
    return intent.but(actions=steps)


def suggested(fight: Fight, options: BasicCombatOptions) -> Fight:
    """With an intent for everyone who has declared none. They keep their target, and spread out over new ones."""
    load = Counter(each.intent.target for camp in Camp for each in fight.standing(camp) if each.intent.target)
    changed = []
    for who in fight.fighters:
        if who.intent.declared or not who.standing or (fight.under_way and who.intent.actions):
            continue
        target = target_of(fight, who, load)
        if who.idle or who.charms.bars_attacks or target is None or (place := usual_weapon(who, target)) is None:
            changed.append(who.but(intent=Intent()))
            continue
        load[target.key] += target.key != who.intent.target
        changed.append(who.but(intent=attacking(who, place, target, options)))
    return fight.with_fighters(*changed)


def usual_weapon(who: Fighter, target: Fighter) -> int | None:
    """A real weapon that suits the distance: one in hand if they can, and the last one used if that will do."""

    def unfitness(place: int) -> tuple[bool, ...]:
        weapon = who.weapons[place]
        close = weapon.delivery is Delivery.CLOSE
        misplaced = who.zones_from(target) > 0 if close else who.reaches(target) and weapon.delivery is Delivery.RANGED
        makeshift = weapon.shield or (weapon.unarmed and not who.martial_artist)
        return makeshift, misplaced, not weapon.held, place != who.intent.weapon

    usable = (n for n, each in enumerate(who.weapons) if not each.spent and not (who.mounted and each.on_foot_only))
    return min(usable, key=unfitness, default=None)


def _steps(who: Fighter, weapon: Weapon, target: Fighter, options: BasicCombatOptions) -> list[Action]:
    zones, draw = who.zones_from(target), [Action.READY] * (not weapon.held)
    if weapon.delivery is Delivery.CLOSE:
        if who.mounted and zones > RIDDEN_ZONES:
            return [*draw, Action.RUN]
        moves = 0 if who.reaches(target) else 1 if who.mounted else max(1, zones)
        return [*draw, *[Action.MOVE] * min(moves, 3), Action.CLOSE]
    if not weapon.loaded and weapon.reload_rounds:
        return [*draw, Action.RELOAD]
    aim = [Action.AIM] * aim_helps(weapon, range_at(zones, options))
    return [*draw, *[Action.READY] * (not weapon.loaded), *aim, weapon.delivery.action]
