"""The card and the buttons of whoever acts now."""

from htpy import Node

from pyrules.revolution.combat.actions import ACTIONS, readying
from pyrules.revolution.combat.costs import listed_cost, price
from pyrules.revolution.combat.defences import is_trained
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.state import Grasp, Stance
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.strike_order import Opening
from pyrules.wording import dotted
from pyrules_web.revolution.combat import rows
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip, chips


def usual_weapon(fighter: Fighter) -> Weapon | None:
    """The one that they declared, unless they cannot use it, or else the first in hand.

    A loaded gun in the other hand comes before reloading.
    """
    declared = fighter.stats.weapon(fighter.now.intent.weapon)
    if declared and not fighter.is_loaded(declared):
        declared = next((each for each in fighter.in_hand if each.missile and fighter.is_loaded(each)), declared)
    weapons = [each for each in (declared, *fighter.in_hand, *fighter.stats.weapons) if each and each.dice]
    return min(weapons, key=lambda each: (not fighter.can_wield(each), fighter.is_caught(each)), default=None)


def attack_line(fighter: Fighter, weapon: Weapon) -> str:
    score = fighter.skill_roll(weapon.mode.skill, is_trained(fighter, weapon)).score
    return dotted(f"{weapon.name} {score}%", weapon.dice, price(fighter, weapon.attack_cost, weapon.opening, weapon))


def reactions_line(fighter: Fighter) -> str:
    guards = {each.thing: each for each in reversed(fighter.in_hand) if each.parry_cost}.values()
    costs = [
        f"{each.name} {price(fighter, each.parry_cost or 0, weapon=each, reaction=True).paid or 'free'}"
        for each in reversed(guards)
    ]
    return f"SR to defend: {', '.join([*costs, 'Dodge ' + str(listed_cost('Dodge'))])}"


def card(fighter: Fighter) -> Node:
    if not rows.is_known(fighter):
        return rows.fighter_row(fighter, str(fighter.strike_rank), "", "fighter", "now")
    weapon = usual_weapon(fighter)
    row = rows.fighter_row(
        fighter, str(fighter.strike_rank), attack_line(fighter, weapon) if weapon else "", "fighter", "now"
    )
    timely = {
        "Pull out the weapon": ACTIONS["Pull out the weapon"].when(fighter),
        "Change Stance": fighter.now.stance is not Stance.STANDING,
        "Aim": weapon and weapon.missile and fighter.holds(weapon) and not fighter.turn.aimed,
        "Move": True,
    }
    quick = [name for name, now in timely.items() if now]
    costs = tuple((name, ACTIONS[name].price(fighter).paid) for name in quick)
    return h.div(".card.now.acting")[row, _choices(fighter.id, costs, reactions_line(fighter))]


@cached
def _choices(fighter: str, costs: tuple[tuple[str, int], ...], reactions: str) -> Node:
    quick = [chip(f"{name} · {cost} SR", "action", fighter, name) for name, cost in costs]
    return [chips(quick, chip("Wait", "wait", fighter), chip("More…", "actions", fighter)), h.small[reactions]]


def passing(fighter: Fighter) -> Node:
    return big_button("Pass", "pass", fighter.id)


def main_button(fighter: Fighter) -> Node:
    """The likeliest thing for them to do."""
    if not rows.is_known(fighter):
        return None
    weapon = usual_weapon(fighter)
    declared = fighter.stats.weapon(fighter.now.intent.weapon)
    for hold in fighter.struggles:
        if hold.by == fighter.id or hold.grasp is not Grasp.POWER:
            return big_button(f"{hold.name}: roll", "struggle", fighter.id, hold.conflict, primary=True)
    peaceful = fighter.turn.mode in (Opening.POWER, Opening.NON_COMBAT) and not (declared and declared.dice)
    if not weapon or peaceful or not fighter.may_attack:
        return big_button("Act…", "actions", fighter.id, primary=True)
    usable = (fighter.holds(weapon) or fighter.draws_fast(weapon)) and fighter.is_loaded(weapon)
    if not usable and (needed := readying(fighter, weapon)):
        return big_button(needed[0], "ready", fighter.id, weapon.name, primary=True)
    return big_button("Attack…", "attack", fighter.id, primary=True)
