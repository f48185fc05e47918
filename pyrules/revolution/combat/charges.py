"""The optional order of blows when a Charge is met."""

from pyrules.dice import Choice
from pyrules.revolution.combat.exchange import Exchange
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.rounds import melee_rank
from pyrules.revolution.combat.state import Banked
from pyrules.revolution.combat.weapons import Weapon

_RULE = "revolution/order-of-attacks-during-a-charge"


def strikes_first(charge: Exchange) -> Weapon | None:
    """The weapon with which the target gets in before the charger, if they can and they choose to."""
    charger, target = charge.attacker, charge.target
    if not (charge.fight.options.charge_order and _can_meet(target, charger)):
        return None
    ready = [
        each
        for each in target.in_hand
        if each.damage and not (each.missile or each.downed_only or target.is_caught(each))
    ]
    weapon = max(ready, key=lambda each: each.strike_rank, default=None)
    if not weapon:
        return None
    ours, theirs = melee_rank(target, weapon, charger), melee_rank(charger, charge.weapon, target)
    options = {"strike": f"Strike first with the {weapon.name}", "hold": "Let them come"}
    choice = Choice(target.name, "Meet the Charge?", options, "strike", {"strike": f"{ours} against {theirs}"}, _RULE)
    return weapon if ours > theirs and charge.fight.roller.choose(choice) == "strike" else None


def _can_meet(target: Fighter, charger: Fighter) -> bool:
    """They are waiting with something left to pay with, or their own turn comes on the same Strike Rank."""
    turn = target.turn
    waits = turn.waiting and (turn.strike_rank > 0 or turn.banked is Banked.ACTION)
    return target.in_the_fight and (waits or (target.yet_to_act and target.strike_rank == charger.strike_rank))
