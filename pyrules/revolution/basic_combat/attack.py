"""An attack: one opposed roll, and the loss that follows it."""

from dataclasses import dataclass
from typing import cast

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.blasts import catch_others
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.deeds import kit_holding
from pyrules.revolution.basic_combat.fighters import EVERYONE, Fighter
from pyrules.revolution.basic_combat.hitches import in_attack
from pyrules.revolution.basic_combat.matchup import Matchup, Tactics
from pyrules.revolution.basic_combat.moves import CHARMING, POISONING, FightMove, lose, tell_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight, Happened, Hit
from pyrules.revolution.basic_combat.turns import begin_action, is_attack
from pyrules.revolution.basic_combat.wards import arriving, bearer, reflects
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.fate import FULL_RISK, offer_increased_advantage
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.conflict.exchange import Exchange, counted_roll
from pyrules.revolution.conflict.moves import roll_loss
from pyrules.revolution.gear.misfires import misfire
from pyrules.revolution.opposed import Opposed, OpposedRoll, Side
from pyrules.revolution.powered import A_POWER, COUNTDOWN, aura_on

FAILED_POWER = 1


@dataclass(frozen=True)
class Attack(FightMove):
    who: str
    tactics: Tactics

    title = "Attack"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        if not is_attack(fight[self.who]):
            raise Refused(f"{fight[self.who].name}'s next Action is not an attack")
        fight, _ = begin_action(fight, draft, self.who)
        matchup = Matchup(fight, self.who, self.tactics, draft)
        for hitch in in_attack(matchup):
            hitch.refuse(draft)
        fight, outcome = contest(fight, matchup, self.tactics, draft, roller)
        weapon = matchup.weapon
        if outcome.drawn:
            return fight
        if outcome.winner is Side.DEFENDER:
            return foiled(fight, matchup, outcome, draft, roller, reflected=reflects(matchup.defender, weapon))
        fight = _hit(fight, matchup, outcome, draft, roller)
        return catch_others(fight, matchup.attacker, weapon, matchup.defender, draft, roller) if weapon.blast else fight


def contest(fight: Fight, matchup: Matchup, tactics: Tactics, draft: Draft, roller: Roller) -> tuple[Fight, Opposed]:
    """The opposed roll, with all that it uses up."""
    who, weapon = matchup.attacker, matchup.weapon
    if weapon.delivery.action is Action.POWER and not who.is_known:
        draft.veil(A_POWER, weapon.name)
    outcome = _exchange(fight, matchup, tactics, draft).roll(roller, for_effect=False)
    fight = fight.with_fighters(_having_attacked(matchup, draft), _having_defended(matchup))
    fight = fight.but(bank=fight.bank.without(tactics.bonuses))
    draft.tell(
        fight,
        Happened.ATTACKED,
        draft.last_roll,
        secret=["roll"],  # It holds the opposition's skill.
        who=who.name,
        target=matchup.defender.name,
        weapon=weapon.name,
        result=_result(draft, outcome),
    )
    fight = _after_any_misfire(fight, who.key, weapon, draft)
    if matchup.defender.charms.bars_attacks:
        load(f"{COUNTDOWN}:provoke")(draft, aura_on(draft, bearer(fight, matchup.defender)))
    if spent := {each.name for each in who.charms.boosts if each.once and each.only in ("", weapon.name)}:
        load(f"{CHARMING}:use_up")(draft, bearer(fight, who), spent)
    return fight, outcome


def _exchange(fight: Fight, matchup: Matchup, tactics: Tactics, draft: Draft) -> Exchange:
    exchange = Exchange(draft, fight, Happened.SPENT, *matchup.contenders(), draws=True, risk=_risk(matchup))
    for bonus in fight.bank.numbered(tactics.bonuses):
        stance = matchup.attack if bonus.camp is matchup.attacker.camp else matchup.defence
        reason = f"{stance.who.name} rolls with {bonus.source}, so it cannot also give Support"
        draft.require(not stance.rolls_with(bonus.source), reason, Action.SUPPORT.rule)
        exchange.take(bonus)
    for use in tactics.consequences:
        exchange.spend(use)
    return exchange


def _risk(matchup: Matchup) -> int:
    delivery = matchup.weapon.delivery
    if delivery is Delivery.CLOSE or reflects(matchup.defender, matchup.weapon):
        return FULL_RISK
    return int(delivery is not Delivery.RANGED)


def _result(draft: Draft, outcome: Opposed) -> str:
    """Two rolls of one level, even two failures, are settled by which is higher."""
    if outcome.drawn:
        return "a draw"
    request = cast(OpposedRoll, draft.last_roll.request)
    attack, defence = (request[side].standing(counted_roll(draft, side))[0] for side in Side)
    how = " with Advantage" if outcome.advantage else " on the higher roll" * (attack is defence)
    return ("a hit" if outcome.winner is Side.ATTACKER else "foiled") + how


def _having_attacked(matchup: Matchup, draft: Draft) -> Fighter:
    who, weapon = matchup.attacker, matchup.weapon
    if weapon.delivery is Delivery.RANGED:
        who = who.with_weapon(weapon.after_a_shot())
        if weapon.item is not None and (kit := kit_holding(draft, who, weapon)):
            draft.put(kit.after_firing(weapon.item))
    return _having_rolled(who, matchup).intending(target=matchup.defender.key)


def _after_any_misfire(fight: Fight, key: str, weapon: Weapon, draft: Draft) -> Fight:
    who = fight[key]
    if weapon.item is None or not misfire(draft, who.character, counted_roll(draft, Side.ATTACKER), weapon.item):
        return fight
    tell_of(draft, fight, who, Happened.MISFIRED, weapon=weapon.name)
    return fight.with_fighters(who.with_weapon(weapon.but(held=False, shots=0)))


def _having_defended(matchup: Matchup) -> Fighter:
    who = matchup.defender.but(blurred=matchup.defender.blurred + matchup.blurred)
    if matchup.defence.rating is None:
        return who.but(hidden=False)
    guard = who.guard or (EVERYONE if matchup.against_all else matchup.attacker.key)
    return _having_rolled(who, matchup).but(guard=guard)


def _having_rolled(who: Fighter, matchup: Matchup) -> Fighter:
    """The first roll uses up the Penalty for surprise. As a Delay, surprise lasts the round."""
    return who.but(hidden=False, surprised=who.surprised and matchup.options.surprise_as_delay)


def _hit(fight: Fight, matchup: Matchup, outcome: Opposed, draft: Draft, roller: Roller) -> Fight:
    who, target, weapon = matchup.attacker, matchup.defender, matchup.weapon
    if weapon.delivery is not Delivery.OVERCOME and target.boosts(Boosted.ABSORB, [weapon.energy]):
        load(f"{CHARMING}:absorb")(draft, bearer(fight, target), weapon.energy, weapon.might)
    if (blow := arriving(weapon, who, target)) is None:
        tell_of(draft, fight, target, Happened.IMMUNE, weapon=weapon.name)
        return fight
    fight = strike(fight, who, blow, target, draft, roller, advantage=outcome.advantage)
    if weapon.venom and fight.last_hit:
        fight = load(f"{POISONING}:poisoned")(fight, target.key, weapon.venom, draft, roller)
    return fight


def strike(
    fight: Fight, who: Fighter, blow: Weapon, target: Fighter, draft: Draft, roller: Roller, *, advantage: bool
) -> Fight:
    """Rolls a blow's damage, and takes it off the target's points."""
    increased = advantage and offer_increased_advantage(draft, roller, who.character)
    dice = damage(blow, target, BasicCombatOptions.of(draft), advantage + increased)
    loss = max(0, draft.roll(AnyDice(expr=dice), roller, f"{who.name}'s damage").total)
    fight = lose(fight, draft, target.key, loss, draft.last_roll)
    return fight.but(last_hit=Hit(by=who.key, on=target.key) if loss and who.camp is not target.camp else None)


def foiled(fight: Fight, matchup: Matchup, outcome: Opposed, draft: Draft, roller: Roller, *, reflected: bool) -> Fight:
    """A missed shot costs nothing, and a failed power one point. In melee, or to Reflect, the loss is the usual d6s."""
    who, defender = matchup.attacker, fight[matchup.defender.key]
    if matchup.weapon.delivery is Delivery.RANGED:
        return fight
    if matchup.weapon.delivery is not Delivery.CLOSE and not reflected:
        return lose(fight, draft, who.key, FAILED_POWER)
    regains = outcome.advantage and not reflected and defender.lost > 0 and _would_regain(defender, who, roller)
    increased = outcome.advantage and offer_increased_advantage(draft, roller, defender.character)
    label = f"{who.name}'s power is reflected" if reflected else f"{who.name} is outfought"
    loss = roll_loss(draft, roller, 1 + (outcome.advantage and not regains) + increased, label)
    fight = lose(fight, draft, who.key, loss, draft.last_roll)
    if regains and (gain := min(loss, who.points, defender.lost)):
        tell_of(draft, fight, defender, Happened.GAIN, gain=gain, before=defender.points, after=defender.points + gain)
        fight = fight.with_fighters(defender.but(points=defender.points + gain))
    return fight.but(last_hit=Hit(by=defender.key, on=who.key))


def _would_regain(defender: Fighter, attacker: Fighter, roller: Roller) -> bool:
    choice = Choice(
        defender.name,
        "What does the Advantage bring?",
        {"press": f"{attacker.name} loses 2d6", "regain": f"{attacker.name} loses 1d6, and you regain as much"},
        "press",
        {"regain": f"Up to {defender.lost}, if the story can explain it"},
        Action.CLOSE.rule,
    )
    return roller.choose(choice) == "regain"
