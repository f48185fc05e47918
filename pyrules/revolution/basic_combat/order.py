"""Strike Rank, which follows the Resolution Points as they change, and whose turn it is."""

from collections.abc import Iterable
from typing import NamedTuple

from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.strike_order import DELAY, acting_together, declaring_place, delayed, in_order


class Place(NamedTuple):
    fighter: Fighter
    strike_rank: int
    dexterity: int


def actions_counted(who: Fighter, options: BasicCombatOptions) -> int:
    """Move is free from a mount or a vehicle, and on foot it shares one Action with Ready Item."""
    actions = who.intent.actions
    free_move = Action.MOVE in actions and (who.mounted or Action.READY in actions)
    return len(actions) - free_move + (who.surprised and options.surprise_as_delay)


def actions_allowed(who: Fighter) -> int:
    return 2 if who.points > DELAY else 1


def strike_rank(who: Fighter, options: BasicCombatOptions) -> int:
    if actions_counted(who, options) < 2:
        return who.points - who.charms.entangled
    return delayed(who.points, halving=options.alternate_delay) - who.charms.entangled


def places(fighters: Iterable[Fighter], options: BasicCombatOptions) -> list[Place]:
    """From the first to act to the last."""
    return in_order(Place(each, strike_rank(each, options), each.quickness) for each in fighters)


def declaring(fight: Fight) -> list[Fighter]:
    standing = (each for each in fight.fighters if each.standing)
    return sorted(standing, key=lambda each: declaring_place(each.intelligence, player=each.camp is Camp.PLAYER))


def due(fight: Fight, options: BasicCombatOptions) -> list[Fighter]:
    """Whoever acts now. Those who act simultaneously all finish, whatever they have just done to each other."""
    if not fight.under_way:
        return []
    waiting = [
        each for each in fight.fighters if each.taken < len(each.intent.actions) and not (each.left or each.helpless)
    ]
    if begun := [each for each in waiting if each.key in fight.acting]:
        return sorted(begun, key=lambda each: not each.taken)
    able = (Place(each, rank, each.quickness) for each in waiting if (rank := strike_rank(each, options)) > 0)
    return [place.fighter for place in acting_together(able)]
