"""Which Combat Effects a clash offers, and choosing among them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pyrules.dice import Choice
from pyrules.revolution.combat import tactics
from pyrules.revolution.combat.attack_roll import Landing
from pyrules.revolution.combat.blows import (
    GAP,
    SAME_WOUND,
    WEAK_SPOT,
    all_effects,
    armour_ahead,
    automatic,
    is_blocked_thrust,
    openings,
    stroke_of,
)
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.exchange import Clash
from pyrules.revolution.combat.prospects import with_effect, worth, wound_worth
from pyrules.revolution.combat.situations import bystanders
from pyrules.revolution.combat.state import Happened, Stance
from pyrules.revolution.combat.strokes import (
    FOR_HARM,
    ONE_TO_A_BLOW,
    WAYS_PAST,
    can_afford,
    can_harm,
    displaces,
    in_its_place,
    listings,
)
from pyrules.revolution.gear.terms import Energy
from pyrules.wording import dotted

NO_EFFECT = "none"
_CHANGE_THE_BLOW = {*ONE_TO_A_BLOW, *FOR_HARM}
# These bear on the other effects of the same exchange.
_AT_ONCE = {"daze", "aimed-blow", "wrong-target"}
# These would ask a further question, so none of them is the usual answer.
_FOLLOWED_UP = {"riposte", "return-fire", "wrong-target"}


class CombatEffect(NamedTuple):
    """`when` is its own condition, and `then` what it does apart from changing the blow."""

    note: str
    when: Callable[[Clash], object] = lambda clash: True
    then: Callable[[Clash], None] | None = None


def _stopped(clash: Clash) -> bool:
    return clash.attacking and clash.outcome.landing is Landing.STOPPED


def _with_a_weapon(clash: Clash) -> bool:
    """For "any attack or Parry"."""
    return clash.attacking or clash.reaction is Reaction.PARRY


def _helpless(clash: Clash) -> bool:
    return clash.attacking and clash.loser.is_helpless_before(clash.winner)


def _can_harm(name: str, clash: Clash) -> bool:
    exchange = clash.exchange
    if name in ONE_TO_A_BLOW and name in automatic(clash):
        return False
    open_to = openings(exchange) if clash.attacking else ()
    return can_harm(name, stroke_of(exchange, clash.outcome.attack), clash.taken, open_to, stopped=_stopped(clash))


def _can_stun(clash: Clash) -> bool:
    """A fist needs Martial Arts to Stun through armour."""
    exchange = clash.exchange
    blunted = (
        exchange.weapon.is_a("brawl", "fist") and armour_ahead(clash) and not exchange.attacker.stats.martial_artist
    )
    return not exchange.ranged and exchange.might > 0 and not blunted


def _can_suppress(clash: Clash) -> bool:
    weapon = clash.exchange.weapon
    return clash.attacking and clash.exchange.rounds == 1 and (weapon.automatic or weapon.energy is not Energy.KINETIC)


def _aims(clash: Clash) -> list[str]:
    target, options = clash.victim or clash.loser, clash.winner.fight.options
    aims = [GAP] * bool(target.stats.whole_body.armour)
    if options.localised and target.stats.locations:
        return [each.name for each in target.stats.locations] + aims
    wounded = any(each.excess is not None for each in target.health.injuries)
    return [SAME_WOUND] * wounded + aims + [WEAK_SPOT] * options.aimed_toughness


def _aim(clash: Clash) -> None:
    aims = {aim: aim for aim in _aims(clash)}
    aim = next(iter(aims))
    if len(aims) > 1:
        notes = {each: wound_worth(replace(clash, aim=[each])) for each in aims}
        aim = clash.winner.roller.choose(
            Choice(clash.winner.name, "Aim where?", aims, aim, notes, "revolution/aimed-blow")
        )
    clash.aim.append(aim)


def _lands(clash: Clash) -> None:
    clash.victim = clash.exchange.target


def _cuts(clash: Clash) -> bool:
    return bool({"slash", "impale"} & clash.exchange.weapon.effects.keys())


_HARM_NOTES = {
    "coup-de-grace": "No armour and no Might, +1d8",
    "bypass-defence": "The blow lands in full",
    "overwhelm": "The dice that the Parry cannot stop land",
    "glancing-blow": "It hits, without Might",
    "slash": "Double what gets through the armour",
    "impale": "+1d8 damage, and it may stick",
    "maximum-damage": "One weapon die shows its highest face",
    "mighty-blow": "Might dice show 2",
}

# By the id of each one's entry. The first that is open is the one suggested.
EFFECTS = {
    name: CombatEffect(_HARM_NOTES[name], partial(_can_harm, name), _lands if name in WAYS_PAST else None)
    for name in FOR_HARM
} | {
    "take-initiative": CombatEffect(
        "They lose Strike Rank", lambda c: c.loser.turn.strike_rank, tactics.take_initiative
    ),
    "suppress": CombatEffect("They lose Strike Rank", _can_suppress, tactics.suppress),
    "instinctive-defence": CombatEffect(
        "The defence costs nothing", lambda c: not c.attacking, tactics.defend_for_nothing
    ),
    "regain-footing": CombatEffect(
        "Stand up", lambda c: c.winner.now.stance is not Stance.STANDING and tactics.can_stand(c.winner), tactics.stand
    ),
    "anticipate": CombatEffect("A Bonus on your next roll against them", _with_a_weapon, tactics.anticipate),
    "aimed-blow": CombatEffect("A location, a gap or an old wound", _aims, _aim),
    "bleed": CombatEffect("The damage also costs Life Points, and tires them", _cuts),
    "stun": CombatEffect("Might dice only, past any armour", lambda c: _can_stun(c) and "stun" not in automatic(c)),
    "drop-weapon": CombatEffect("They drop their weapon, if hurt", lambda c: c.exchange.ranged and c.loser.main_weapon),
    "daze": CombatEffect("A Penalty on their next roll", then=tactics.daze),
    "disarm": CombatEffect(
        "They roll, or drop their weapon", lambda c: _with_a_weapon(c) and c.loser.main_weapon, tactics.disarm
    ),
    "trip-opponent": CombatEffect(
        "They roll Agility, or fall", lambda c: c.loser.now.stance is not Stance.PRONE, tactics.trip
    ),
    "bash": CombatEffect("Push them back", tactics.can_bash, tactics.bash),
    "change-distance": CombatEffect("Close in, step back or disengage", then=tactics.change_distance),
    "keep-distance": CombatEffect("Their attack costs your Reach", tactics.can_keep_distance, tactics.keep_distance),
    "damage-weapon": CombatEffect(
        "Your damage, on their weapon or limb", tactics.can_damage_weapon, tactics.damage_weapon
    ),
    "entangle": CombatEffect("Catch them, in a Conflict of STR", tactics.can_entangle, tactics.entangle),
    "grapple": CombatEffect("Seize them, in a Conflict of STR", tactics.can_grapple, tactics.grapple),
    "subdue": CombatEffect(
        "They roll, or submit", lambda c: _helpless(c) and tactics.is_small_enough_to_subdue(c), tactics.subdue
    ),
    "riposte": CombatEffect("Attack at once, at the usual cost", lambda c: tactics.counters_with(c, ranged=False)),
    "return-fire": CombatEffect("Shoot at once, at the usual cost", lambda c: tactics.counters_with(c, ranged=True)),
    "wrong-target": CombatEffect(
        "The shot hits someone else in the melee",
        lambda c: (
            c.reaction in (Reaction.DODGE, Reaction.TAKE_COVER) and not c.attacking and bystanders(c.loser, c.winner)
        ),
        tactics.wrong_target,
    ),
}


def _is_affordable(clash: Clash, effect: str) -> bool:
    weapon = clash.exchange.weapon if listings()[effect].kind == "Damage" else clash.winning_weapon
    listed = weapon.effects if weapon else {}
    return can_afford(effect, listed, advantage=clash.outcome.advantage, ranged=clash.exchange.ranged)


def _in_its_place(clash: Clash, effect: str) -> bool:
    if effect == "impale" and is_blocked_thrust(clash):
        return effect not in clash.taken
    hit = clash.victim is not None and ("wrong-target" in clash.taken or clash.outcome.landing is Landing.HIT)
    return in_its_place(effect, clash.taken, hit=hit, ranged=clash.exchange.ranged)


def offered(clash: Clash) -> list[str]:
    """The effects that the result, the weapon and the winner's Stunts allow, the most useful first."""
    found = [
        name
        for name, effect in EFFECTS.items()
        if _in_its_place(clash, name)
        and clash.exchange.allows(name, attacking=clash.attacking)
        and _is_affordable(clash, name)
        and not (clash.victim or clash.loser).immune_to(name.replace("-", " "))
        and effect.when(clash)
    ]
    free = automatic(clash)
    return sorted(found, key=lambda name: displaces(name, free))


def choose_effects(clash: Clash) -> None:
    """The winner picks them all, and then they happen."""
    winner, outcome = clash.winner, clash.outcome
    for number in range(outcome.effects):
        if not (names := offered(clash)):
            break
        count = f" ({number + 1} of {outcome.effects})" * (outcome.effects > 1)
        options = {name: listings()[name].name for name in names} | {NO_EFFECT: "No effect"}
        notes = {name: dotted(EFFECTS[name].note, _worth(clash, name)) for name in names}
        notes |= {NO_EFFECT: wound_worth(clash)} if clash.victim else {}
        usual = next((name for name in names if not _asks_more(clash, name)), NO_EFFECT)
        choice = Choice(winner.name, f"Which Combat Effect?{count}", options, usual, notes, "revolution/combat-effects")
        if (name := winner.roller.choose(choice)) == NO_EFFECT:
            break
        clash.taken.append(name)
        winner.tell(Happened.EFFECT, effect=options[name])
        if name in _AT_ONCE:
            _happen(clash, name)
    for name in clash.taken:
        if name not in _AT_ONCE:
            _happen(clash, name)
    if "impale" in clash.taken and is_blocked_thrust(clash):
        tactics.foul_shield(clash)
    if clash.victim:
        _add_automatic(clash)


def _asks_more(clash: Clash, name: str) -> bool:
    return name in _FOLLOWED_UP or (name == "aimed-blow" and len(_aims(clash)) > 1)


def _worth(clash: Clash, name: str) -> str:
    if is_blocked_thrust(clash) and name == "impale":
        return ""
    if name == "aimed-blow":
        aims = _aims(clash)
        return wound_worth(replace(clash, aim=aims)) if len(aims) == 1 else ""
    return wound_worth(with_effect(clash, name)) if name in _CHANGE_THE_BLOW else worth(clash, name)


def _happen(clash: Clash, name: str) -> None:
    if then := EFFECTS[name].then:
        then(clash)


def _add_automatic(clash: Clash) -> None:
    for name in automatic(clash):
        clash.exchange.attacker.tell(Happened.EFFECT, effect=f"{listings()[name].name}, automatically")
    clash.taken = all_effects(clash)
