"""An exchange from end to end: the checks, the costs, the roll, the effects and the blow."""

from dataclasses import dataclass

from pyrules.dice import Choice
from pyrules.revolution import consequences
from pyrules.revolution.characters.fate import choose_spend, strain_motivation
from pyrules.revolution.combat import tactics
from pyrules.revolution.combat.attack_roll import Attacked, Landing
from pyrules.revolution.combat.blows import blast, land
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.costs import act, pay, step_up
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.effects import choose_effects
from pyrules.revolution.combat.exchange import Clash, Declaration, Exchange, Manner
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.situations import HOPELESS_SHOTS, SURROUNDINGS, Situation, bystanders
from pyrules.revolution.combat.state import Happened, Stance
from pyrules.revolution.combat.weapons import Missile
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.misfires import misfire
from pyrules.revolution.gear.terms import Band, Trigger
from pyrules.revolution.opposed import Side
from pyrules.revolution.skill import Level
from pyrules.revolution.strike_order import place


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
        resolve(Exchange(fight, self.declared))


def resolve(exchange: Exchange) -> None:
    attacker, target, draft = exchange.attacker, exchange.target, exchange.fight.draft
    barred = f"A holy symbol keeps {attacker.name} from {target.name} this round"
    draft.require(target.id not in attacker.turn.barred, barred, "revolution/vampire-powers")
    _check_weapon(exchange)
    (_check_shot if exchange.ranged else _check_blow)(exchange)
    outcome = _roll(exchange)
    attacker.tell(
        Happened.ATTACKED, draft.last_roll, target=target.name, weapon=exchange.weapon.name, price=str(exchange.price)
    )
    if exchange.defence.reaction is not Reaction.NONE:
        target.tell(Happened.ACTED, action=exchange.defence.name, price=str(exchange.defence.price))
    hit = outcome.landing is Landing.HIT and not exchange.sheltered
    clash = Clash(exchange, outcome, target if hit else None, target.turn)
    _keep_the_books(exchange, outcome)
    if exchange.sheltered:
        target.tell(Happened.UNHURT, cause="in cover")
    if exchange.weapon.blast is not None:
        weapon = exchange.weapon
        blast(target, weapon.blast or 0, 0 if hit else None, weapon.energy, weapon.damage)
    else:
        _play_out(clash)
    if exchange.defence.reaction is Reaction.TAKE_COVER:
        target.set(in_cover=True)
    if Manner.RIDE_ON in exchange.manners:
        attacker.disengage(target)
    for effect, ranged in (("riposte", False), ("return-fire", True)):
        if effect in clash.taken:
            _counter(clash, ranged=ranged)


def _play_out(clash: Clash) -> None:
    exchange = clash.exchange
    choose_effects(clash)
    if tactics.keeps_distance_unasked(clash):
        tactics.keep_distance(clash)
    if exchange.rounds > 1:
        tactics.suppress(clash)
    if clash.victim and exchange.weapon.effects.get("grapple") is Trigger.AUTO and tactics.can_grapple(clash):
        tactics.grapple(clash)
    if victim := clash.victim or _strays_into(clash):
        land(clash, victim)


def _strays_into(clash: Clash) -> Fighter | None:
    """A shot that misses in a melee reads its units die: 1 is the target, and 2 upwards are the others."""
    exchange = clash.exchange
    others = bystanders(exchange.attacker, exchange.target) if exchange.ranged else []
    victim = dict(enumerate([exchange.target, *others], 1)).get(clash.outcome.attack % 10) if others else None
    if victim:
        victim.tell(Happened.BECAME, state="is in the way of the stray shot")
    return victim


def _check_weapon(exchange: Exchange) -> None:
    attacker, weapon, require = exchange.attacker, exchange.weapon, exchange.fight.draft.require
    name, declared = f"{attacker.name}'s {weapon.name}", attacker.now.intent.weapon
    require(not attacker.is_broken(weapon), f"{name} is broken", "revolution/damage-weapon")
    require(attacker.holds(weapon) or attacker.draws_fast(weapon), f"{name} is not ready", "revolution/ready-item")
    require(not attacker.is_caught(weapon), f"{name} is held fast", "revolution/grapple")
    covering = weapon.blocks and attacker.now.shield_as_cover
    require(not covering, f"{name} is in use as cover", "revolution/shields-as-cover")
    opening = attacker.stats.weapon(declared)
    bound = attacker.turn.bound and opening and attacker.holds(opening) and not attacker.is_caught(opening)
    kept = not bound or exchange.ranged or exchange.counter or weapon.name == declared or exchange.price.switch
    require(kept, f"{attacker.name}'s first attack must be with the {declared}", "revolution/opening-move")
    one_handed = Situation.DRIVING not in exchange.declared.situations or weapon.hands < 2
    require(one_handed, "A driver has only one hand for a weapon", "revolution/fighting-from-a-vehicle")


def _check_blow(exchange: Exchange) -> None:
    attacker, target, require = exchange.attacker, exchange.target, exchange.fight.draft.require
    down = target.now.stance is not Stance.STANDING or not target.is_able
    require(
        down or not exchange.weapon.downed_only,
        "Without the Kicking Stunt, a kick needs a foe who is down",
        "revolution/unarmed-combat",
    )
    distance = Band.TOUCH if exchange.engaged else attacker.now.distance or Band.TOUCH
    if Manner.CHARGE in exchange.manners:
        furthest = Band.SHORT if attacker.now.mounted else Band.CLOSE
        require(distance.rank <= furthest.rank, f"{target.name} is too far off to Charge", "revolution/charge")
    elif not exchange.price.banked:
        require(distance is Band.TOUCH, f"{target.name} is out of reach: Charge, or Move first", "revolution/charge")


def _check_shot(exchange: Exchange) -> None:
    attacker, weapon, require = exchange.attacker, exchange.weapon, exchange.fight.draft.require
    require(attacker.is_loaded(weapon), f"{attacker.name}'s {weapon.name} is not loaded", "revolution/ready-item")
    kit = kit_of(attacker.draft, attacker.character)
    supplies = [kit.supply(each) or each for each in kit.possessions if each.key == weapon.thing]
    require(
        all(each.count for each in supplies),
        f"{attacker.name} has nothing left to shoot",
        "revolution/weapons-and-ammunition",
    )
    beyond = exchange.band.rank - (weapon.band or exchange.band).rank
    require(
        beyond <= (weapon.missile is not Missile.THROWN),
        f"That is out of the {weapon.name}'s range",
        "revolution/range-and-distance",
    )
    seen = {*HOPELESS_SHOTS}.isdisjoint(exchange.declared.situations)
    require(seen, "A shot in the dark always fails", "revolution/ranged-combat-situational-modifiers")
    upright = attacker.now.stance is not Stance.PRONE or weapon.fires_prone
    require(upright, "Only a crossbow or a firearm can be shot lying down", "revolution/stance-in-combat")
    afoot = not (weapon.on_foot_only and attacker.now.mounted)
    require(afoot, f"A {weapon.name} cannot be used from a mount", "revolution/weapons-and-ammunition")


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


def _keep_the_books(exchange: Exchange, outcome: Attacked) -> None:
    attacker, target, weapon, defence = exchange.attacker, exchange.target, exchange.weapon, exchange.defence
    levels = [exchange.request.of(side).standing(outcome.roll_of(side))[0] for side in Side]
    if not attacker.holds(weapon):
        attacker.take_up(weapon)
    act(attacker, exchange.price, exchange.mode)
    attacker.set(foe=target.id, turn=attacker.turn.but(bound=False, aimed=False))
    attacker.rolled(exchange.skill, levels[0], exchange.about)
    attacker.use_up(Boosted.ATTACKS, exchange.about)
    if Manner.FOCUS in exchange.manners:
        attacker.lose_life(1, "Focus")
    _defend(exchange, levels[1])
    if not exchange.ranged:
        attacker.engage(target)
    elif not exchange.engaged:
        attacker.set(distance=exchange.band)
    if exchange.ranged:
        _fire(exchange, outcome.attack)
    if defence.weapon and defence.weapon.name == target.now.intent.weapon:
        target.set_turn(bound=False)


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
    fight, fighter, first = clash.exchange.fight, clash.winner, clash.exchange.declared
    weapons = {each.name: each.name for each in tactics.counters_with(clash, ranged=ranged)}
    if not (weapons and fighter.in_the_fight):
        return
    choice = Choice(fighter.name, "With what?", weapons, next(iter(weapons)))
    declared = Declaration(
        attacker=first.target,
        target=first.attacker,
        weapon=fight.roller.choose(choice) if len(weapons) > 1 else choice.default,
        situations=tuple(each for each in first.situations if each in SURROUNDINGS),
        band=first.band,
    )
    open_to = Exchange(fight, declared, counter=True).defences
    notes = {each.name: f"{each.contestant.score}% · {each.price}" for each in open_to[:-1]}
    choice = Choice(
        clash.loser.name, "Which defence?", {each.name: each.name for each in open_to}, open_to[0].name, notes
    )
    defence = fight.roller.choose(choice) if len(open_to) > 1 else ""
    resolve(Exchange(fight, declared.but(defence=defence), counter=True))
