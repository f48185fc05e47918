"""Two fighters on the board, as a question of odds."""

from pyrules.campaign import Campaign
from pyrules.errors import NoExactOdds
from pyrules.revolution.basic_combat.actions import Action, Intent
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.duel import Duel, Duellist
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import usual_weapon
from pyrules.revolution.basic_combat.matchup import Matchup, Tactics
from pyrules.revolution.basic_combat.moves import poisonings, with_powers
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.wards import arriving
from pyrules.revolution.basic_combat.weapons import Delivery
from pyrules.revolution.conflict.party import MAX_POOL
from pyrules.revolution.conflict.reckoning import TOO_BIG
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.opposed import Contestant, Side

_SIDES = {Camp.PLAYER: Side.ATTACKER, Camp.OPPOSITION: Side.DEFENDER}


def fighting_on(fight: Fight, table: Campaign, *keys: str) -> Duel:
    """Two foes, left alone to fight it out from here."""
    fight = with_powers(fight, table)
    one, other = pair = [each for each in fight.fighters if each.key in keys]
    if fight.ending or one.camp is other.camp or not (one.standing and other.standing):
        raise NoExactOdds("These two are no longer fighting")
    if ailing := next((who for who, _ in poisonings(fight, table) if who.key in keys), None):
        raise NoExactOdds(f"There are no odds while {ailing.name} is poisoned")
    alone = fight.but(fighters=[_squared_up(one, other), _squared_up(other, one)])
    player, foe = sorted(pair, key=lambda each: each.camp is Camp.OPPOSITION)
    (attacker, guard), (defender, parry) = (_attack(alone, each.key, table) for each in (player, foe))
    # If both have yet to attack, it is as if the round had not begun.
    waiting = [each for each in pair if fight.under_way and Action.CLOSE in each.intent.actions[each.taken :]]
    return Duel(
        attacker=attacker,
        defender=defender,
        parry=parry,
        guard=guard,
        waiting=_SIDES[waiting[0].camp] if len(waiting) == 1 else None,
        leads=_SIDES[one.camp],
    )


def _squared_up(who: Fighter, foe: Fighter) -> Fighter:
    """In a round like any other, with the weapon that the board would suggest."""
    if who.points > MAX_POOL:
        raise NoExactOdds(TOO_BIG)
    if who.idle or who.charms.bars_attacks or (place := usual_weapon(who, foe)) is None:
        raise NoExactOdds(f"There are no odds while {who.name} makes no attacks")
    if who.charms.entangled:
        raise NoExactOdds(f"There are no odds while {who.name} is Entangled")
    weapon = who.weapons[place]
    if weapon.delivery is not Delivery.CLOSE:
        raise NoExactOdds(f"There are odds only for Close Combat, and {who.name} would use {weapon.name}")
    if weapon.venom or weapon.blast:
        raise NoExactOdds(f"There are no odds for the {'poison' if weapon.venom else 'blast'} of {weapon.name}")
    lasting = who.charms.but(boosts=[each for each in who.charms.boosts if not each.once])
    intent = Intent(actions=(Action.CLOSE,), weapon=place, target=foe.key)
    who = who.but(intent=intent, charms=lasting, taken=0, guard="", blurred=0, surprised=False)
    return who if weapon.held else who.drawing(weapon)


def _attack(fight: Fight, key: str, table: Campaign) -> tuple[Duellist, Contestant]:
    """Their attack, and the defence that it meets."""
    matchup = Matchup(fight, key, Tactics(), table)
    who, target = matchup.attacker, matchup.defender
    attack, defence = (each.contestant for each in matchup.contenders())
    blow = arriving(matchup.weapon, who, target)
    hit, advantage = (damage(blow, target, matchup.options, extra) if blow else "0" for extra in (0, 1))
    return Duellist(pool=who.points, dexterity=who.quickness, damage=hit, advantage=advantage, **vars(attack)), defence
