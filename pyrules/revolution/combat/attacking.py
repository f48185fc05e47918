"""An exchange from end to end: the checks, the costs, the roll, the effects and the blow."""

from collections.abc import Callable
from dataclasses import dataclass

from pyrules.dice import Choice
from pyrules.revolution import consequences
from pyrules.revolution.characters.fate import choose_spend, strain_motivation
from pyrules.revolution.combat import gazes, tactics
from pyrules.revolution.combat.attack_roll import Attacked, Landing
from pyrules.revolution.combat.blows import blast, land
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.charges import strikes_first
from pyrules.revolution.combat.checks import check
from pyrules.revolution.combat.costs import act, pay, step_up
from pyrules.revolution.combat.defences import Reaction, closing_cost
from pyrules.revolution.combat.effects import choose_effects
from pyrules.revolution.combat.exchange import Clash, Declaration, Exchange, Manner
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.makeshift import note_use
from pyrules.revolution.combat.situations import SURROUNDINGS, bystanders
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.combat.weapons import Missile
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.misfires import misfire
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.opposed import Side
from pyrules.revolution.skill import Level
from pyrules.revolution.strike_order import place

Deliver = Callable[[Clash, Fighter], None]


@dataclass(frozen=True)
class Attack(FightMove):
    declared: Declaration

    previewed = True
    title = "Attack"

    def play(self, fight: Fight) -> None:
        attacker, target = fight[self.declared.attacker], fight[self.declared.target]
        together = target.yet_to_act and place(target) == place(attacker) and not attacker.turn.due
        step_up(attacker)
        if together:
            target.set_turn(due=target.strike_rank)
        around = tuple(each for each in SURROUNDINGS if each in self.declared.situations)
        if around != fight.board.conditions:
            fight.set(conditions=around)
        exchange = Exchange(fight, self.declared)
        check(exchange)
        if Manner.CHARGE in exchange.manners and not _survives_the_charge(exchange):
            attacker.tell(Happened.ACTED, action="Charge, stopped short", price=str(exchange.price))
            act(attacker, exchange.price, exchange.mode)
        else:
            resolve(exchange)


def _survives_the_charge(charge: Exchange) -> bool:
    """Lets a target who strikes first do so, and gives whether the charger can still deliver the blow."""
    charger, target, armed = charge.attacker, charge.target, charge.attacker.holds(charge.weapon)
    if not (weapon := strikes_first(charge)):
        return True
    if target.turn.waiting:
        step_up(target)
    target.engage(charger)
    _strike_back(charge, weapon.name, (Manner.SET_SPEAR,))
    return charger.in_the_fight and not charger.is_caught(charge.weapon) and (charger.holds(charge.weapon) or not armed)


def resolve(exchange: Exchange) -> None:
    if exchange.closing and exchange.defence.reaction is Reaction.NONE:
        exchange.attacker.tell(Happened.ACTED, action=_closing_on(exchange.target), price=str(exchange.price))
        act(exchange.attacker, exchange.price, exchange.mode)
        _close_in(exchange)
    else:
        fight_out(exchange, land)


def fight_out(exchange: Exchange, deliver: Deliver) -> Clash:
    """From the roll on. `deliver` deals the blow to whomever it strikes."""
    attacker, target = exchange.attacker, exchange.target
    outcome = _roll(exchange)
    _report(exchange, outcome)
    hit = outcome.landing is Landing.HIT and not (exchange.sheltered or exchange.closing)
    clash = Clash(exchange, outcome, target if hit else None, target.turn)
    _keep_the_books(clash)
    _follow_through(clash, deliver)
    if exchange.defence.reaction is Reaction.TAKE_COVER:
        target.set(in_cover=True)
    if Manner.RIDE_ON in exchange.manners:
        attacker.disengage(target)
    for effect, ranged in (("riposte", False), ("return-fire", True)):
        if effect in clash.taken:
            _counter(clash, ranged=ranged)
    return clash


def _report(exchange: Exchange, outcome: Attacked) -> None:
    attacker, target, defence = exchange.attacker, exchange.target, exchange.defence
    roll, price = exchange.fight.draft.last_roll, str(exchange.price)
    if exchange.closing:
        attacker.tell_against(target, Happened.ACTED, roll, action=_closing_on(target), price=price)
    else:
        attacker.tell_against(
            target, Happened.ATTACKED, roll, target=target.name, weapon=exchange.weapon.name, price=price
        )
    if defence.reaction is not Reaction.NONE:
        target.tell(Happened.ACTED, action=defence.name, price=str(defence.price))
    if exchange.sheltered:
        target.tell(Happened.UNHURT, cause="in cover")
    elif not exchange.closing:
        exchange.fight.tell(Happened.RESOLVED, verdict=outcome.verdict)


def _follow_through(clash: Clash, deliver: Deliver) -> None:
    exchange, weapon = clash.exchange, clash.exchange.weapon
    if exchange.closing and clash.outcome.winner is Side.ATTACKER:
        _close_in(exchange)
    elif gazes.is_caught(clash):
        gazes.fix(exchange.target, exchange.attacker)
    elif bite := gazes.blunders_into(clash):
        land(bite, exchange.attacker)
    elif weapon.blast is not None:
        blast(exchange.target, weapon.blast, 0 if clash.victim else None, weapon.energy, weapon.damage)
    else:
        _play_out(clash, deliver)


def _closing_on(target: Fighter) -> str:
    return f"Close in on {target.name}"


def _close_in(exchange: Exchange) -> None:
    exchange.attacker.engage(exchange.target)
    exchange.attacker.close_with(exchange.target, closing_cost(exchange.weapon))
    exchange.attacker.tell(Happened.BECAME, state=f"is inside {exchange.target.name}'s guard")


def _play_out(clash: Clash, deliver: Deliver) -> None:
    exchange = clash.exchange
    choose_effects(clash)
    if tactics.keeps_distance_unasked(clash):
        tactics.keep_distance(clash)
    if exchange.rounds > 1:
        tactics.suppress(clash)
    if clash.victim and exchange.weapon.effects.get("grapple") is Trigger.AUTO and tactics.can_grapple(clash):
        tactics.grapple(clash)
    if victim := clash.victim or _strays_into(clash):
        deliver(clash, victim)


def _strays_into(clash: Clash) -> Fighter | None:
    """A shot that misses in a melee reads its units die: 1 is the target, and 2 upwards are the others."""
    exchange = clash.exchange
    others = bystanders(exchange.attacker, exchange.target) if exchange.ranged and exchange.strays else []
    victim = dict(enumerate([exchange.target, *others], 1)).get(clash.outcome.attack % 10) if others else None
    if not victim or victim.now.in_cover:
        return None
    victim.tell(Happened.BECAME, state="is in the way of the stray shot")
    return victim


def _roll(exchange: Exchange) -> Attacked:
    """Whoever comes off worse has the first chance to spend Fate."""
    fight, request = exchange.fight, exchange.request
    draft, roller, sides = fight.draft, fight.roller, dict(zip(Side, (exchange.attacker, exchange.target), strict=True))
    for each in exchange.declared.consequences:
        consequences.spend(draft, draft.get(Consequence, each), fight.board.id)
    outcome = draft.roll(request, roller, f"{exchange.attacker.name}: {exchange.weapon.name}")
    spent = []
    for side in reversed(Side) if outcome.winner is Side.ATTACKER else Side:
        sheet = sides[side].sheet
        losing = outcome.winner is not side or outcome.landing is Landing.STOPPED
        if (
            sheet
            and sheet.fate
            and losing
            and (spend := choose_spend(draft, roller, sheet.id, request.fate_spends(side, outcome)))
        ):
            request = request.with_fate(side, spend.roll)
            outcome = draft.roll_again(request, roller)
            spent.append((sheet.id, spend.cost))
    rolled = draft.story.rolls.pop()
    for character, cost in spent:
        strain_motivation(draft, roller, character, cost)
    draft.story.rolls.append(rolled)
    return outcome


def _keep_the_books(clash: Clash) -> None:
    exchange = clash.exchange
    attacker, target, defence = exchange.attacker, exchange.target, exchange.defence
    if exchange.in_person:
        _wield(exchange)
    attacker.set(foe=target.id, turn=attacker.turn.but(bound=False, aimed=False))
    attacker.rolled(exchange.skill, clash.level(Side.ATTACKER), exchange.about)
    attacker.use_up(Boosted.ATTACKS, exchange.about)
    attacker.lose_life(exchange.focus**2, "Focus")
    note_use(target, defence.weapon)
    target.provoke()
    _defend(exchange, clash.level(Side.DEFENDER))
    if exchange.in_person:
        _follow_up(exchange, clash.outcome.attack)
    if defence.weapon and defence.weapon.name == target.now.intent.weapon:
        target.set_turn(bound=False)


def _wield(exchange: Exchange) -> None:
    attacker, weapon = exchange.attacker, exchange.weapon
    if not attacker.holds(weapon):
        attacker.take_up(weapon)
    act(attacker, exchange.price, exchange.mode)
    note_use(attacker, weapon)


def _follow_up(exchange: Exchange, roll: int) -> None:
    """Where the attack leaves the attacker, and their weapon."""
    if not exchange.ranged:
        exchange.attacker.engage(exchange.target)
        return
    if not exchange.engaged:
        exchange.attacker.set(distance=exchange.band)
    _fire(exchange, roll)


def _defend(exchange: Exchange, level: Level) -> None:
    target, defence = exchange.target, exchange.defence
    defended = defence.reaction is not Reaction.NONE
    spent = target.turn.spent_reactions + (defended and not target.turn.strike_rank)
    target.set_turn(met=target.turn.met + 1, spent_reactions=spent)
    target.use_up(Boosted.ATTACKS_ON_THEM)
    if defended:
        about = (exchange.attacker.id, defence.weapon.name if defence.weapon else defence.name)
        pay(target, defence.price)
        target.rolled(defence.skill, level, about)
        target.use_up(Boosted.DEFENCES, about)


def _fire(exchange: Exchange, roll: int) -> None:
    attacker, weapon = exchange.attacker, exchange.weapon
    if weapon.missile is Missile.THROWN:
        attacker.drop(weapon, "is thrown")
    elif weapon.reload_cost or weapon.reload_rounds:
        attacker.set_use(weapon, fired=min(attacker.use_of(weapon).fired + exchange.rounds, weapon.shots))
    kit = kit_of(attacker.draft, attacker.character)
    if any(each.key == weapon.thing for each in kit.possessions):
        attacker.draft.put(kit.after_firing(weapon.thing, exchange.rounds))
    if misfire(attacker.draft, attacker.character, roll, weapon.thing):
        attacker.drop(weapon, "misfires, and is left behind")


def _counter(clash: Clash, *, ranged: bool) -> None:
    """A Riposte or Return Fire: an exchange of its own, in the same surroundings."""
    fight, fighter = clash.exchange.fight, clash.winner
    weapons = {each.name: each.name for each in tactics.counters_with(clash, ranged=ranged)}
    if not (weapons and fighter.in_the_fight):
        return
    choice = Choice(fighter.name, "With what?", weapons, next(iter(weapons)))
    _strike_back(clash.exchange, fight.roller.choose(choice) if len(weapons) > 1 else choice.default)


def _strike_back(exchange: Exchange, weapon: str, manners: tuple[Manner, ...] = ()) -> None:
    fight, first = exchange.fight, exchange.declared
    declared = Declaration(
        attacker=first.target,
        target=first.attacker,
        weapon=weapon,
        situations=tuple(each for each in first.situations if each in SURROUNDINGS),
        manners=manners,
        band=first.band,
    )
    counter = Exchange(fight, declared, counter=True)
    ask_defence(counter)
    check(counter)
    resolve(counter)


def ask_defence(exchange: Exchange) -> None:
    """For an attack that was not declared with one."""
    if len(open_to := exchange.defences) > 1:
        options = {each.name: each.name for each in open_to}
        notes = {each.name: f"{each.contestant.score}% · {each.price}" for each in open_to[:-1]}
        choice = Choice(exchange.target.name, "Which defence?", options, open_to[0].name, notes)
        exchange.declared = exchange.declared.but(defence=exchange.fight.roller.choose(choice))
