"""Which Combat Effects a clash offers, and choosing among them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pyrules.dice import Choice
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.combat import tactics
from pyrules.revolution.combat.attack_roll import Landing
from pyrules.revolution.combat.blows import (
    GAP,
    SAME_WOUND,
    WEAK_SPOT,
    Handful,
    armour_met,
    coverage_roll,
    full_dice,
    is_blocked_thrust,
    parry_value,
)
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.exchange import Clash, Manner
from pyrules.revolution.combat.situations import bystanders
from pyrules.revolution.combat.state import Happened, Stance
from pyrules.revolution.gear.terms import Energy, Trigger

NO_EFFECT = "none"
ONE_TO_A_BLOW = {"impale", "slash", "stun", "coup-de-grace"}
# These bear on the other effects of the same exchange.
_AT_ONCE = {"daze", "aimed-blow", "wrong-target"}
_OF_THE_WEAPON = {"impale", "slash", "entangle"}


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


def _can_overwhelm(clash: Clash) -> bool:
    evaded = clash.reaction is Reaction.DODGE and clash.loser.stats.knows("Evade")
    met = clash.reaction in (Reaction.PARRY, Reaction.DODGE) and not evaded
    return _stopped(clash) and met and full_dice(clash).count > parry_value(clash)


def _can_bypass(clash: Clash) -> bool:
    return _stopped(clash) and clash.reaction is not Reaction.BLOCK and clash.tens > full_dice(clash).count


def _can_glance(clash: Clash) -> bool:
    met = (Reaction.DODGE, Reaction.PARRY, Reaction.ROLL) if clash.exchange.ranged else (Reaction.DODGE,)
    return _stopped(clash) and clash.reaction in met


def _armour(clash: Clash) -> int:
    target = clash.victim or clash.exchange.target
    return armour_met(target, target.stats.whole_body, coverage_roll(clash, clash.outcome.attack % 10)).points


def _can_stun(clash: Clash) -> bool:
    """A fist needs Martial Arts to Stun through armour."""
    exchange = clash.exchange
    blunted = (
        exchange.weapon.is_a("brawl", "fist") and _armour(clash) and not exchange.attacker.stats.knows("Martial Arts")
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
    choice = Choice(clash.winner.name, "Aim where?", aims, next(iter(aims)), rule="revolution/aimed-blow")
    clash.aim.append(clash.winner.roller.choose(choice) if len(aims) > 1 else choice.default)


def _lands(clash: Clash) -> None:
    clash.victim = clash.exchange.target


def _cuts(clash: Clash) -> bool:
    return bool({"slash", "impale"} & clash.exchange.weapon.effects.keys())


# By the id of each one's entry. The first that is open is the one suggested.
EFFECTS = {
    "coup-de-grace": CombatEffect(
        "No armour and no Might, +1d8",
        lambda c: _helpless(c) and not c.exchange.ranged and "impale" in c.exchange.weapon.effects,
    ),
    "bypass-defence": CombatEffect("The blow lands in full", _can_bypass, _lands),
    "overwhelm": CombatEffect("The dice that the Parry cannot stop land", _can_overwhelm, _lands),
    "glancing-blow": CombatEffect("It hits, without Might", _can_glance, _lands),
    "slash": CombatEffect("Double what gets through the armour", lambda c: "slash" not in automatic(c)),
    "impale": CombatEffect("+1d8 damage, and it may stick", lambda c: "impale" not in automatic(c)),
    "maximum-damage": CombatEffect(
        "One weapon die shows its highest face",
        lambda c: len(full_dice(c).sides) > c.taken.count("maximum-damage") and "stun" not in c.taken,
    ),
    "mighty-blow": CombatEffect(
        "Might dice show 2", lambda c: not c.exchange.ranged and c.exchange.might > 0 and c.outcome.attack >= 10
    ),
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
    "aimed-blow": CombatEffect("A location, a gap in the armour or an old wound", _aims, _aim),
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
        "They roll, or submit", lambda c: _helpless(c) and c.loser.stats.size <= c.winner.stats.size, tactics.subdue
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


class _Listing(NamedTuple):
    name: str
    kind: str
    cost: str


@cache
def _listings() -> dict[str, _Listing]:
    """Each effect's row of the table, by its id."""
    rows = entry("revolution", "combat_effects", "combat-effects").rows
    named = {plain(name): _Listing(plain(name), str(kind), str(cost)) for name, kind, cost in rows}
    return {name.lower().replace(" ", "-"): listing for name, listing in named.items()}


def trigger(clash: Clash, effect: str) -> Trigger:
    """What an effect takes. A weapon's own listing comes before the table's."""
    weapon = clash.exchange.weapon if _listings()[effect].kind == "Damage" else clash.winning_weapon
    if weapon and effect in weapon.effects:
        return weapon.effects[effect]
    if effect in _OF_THE_WEAPON:
        return Trigger.NONE
    cost = _listings()[effect].cost
    dear = cost == "Advantage" or ("Advantage if ranged" in cost and clash.exchange.ranged)
    return Trigger.ADVANTAGE if dear else Trigger.EFFECT


def automatic(clash: Clash) -> list[str]:
    """The weapon's own Impale, Slash or Stun, unless another is chosen. Stun comes unasked only where it does more."""
    if ONE_TO_A_BLOW.intersection(clash.taken) or "glancing-blow" in clash.taken:
        return []
    victim, dice = clash.victim or clash.exchange.target, full_dice(clash)
    autos = [name for name in ("slash", "impale", "stun") if clash.exchange.weapon.effects.get(name) is Trigger.AUTO]
    if dice.sides and "stun" in autos and Handful((), dice.might).mean <= dice.mean - _armour(clash):
        autos.remove("stun")
    return [name for name in autos if not victim.stats.immune_to(name)][:1]


def _in_its_place(clash: Clash, effect: str) -> bool:
    """Damage Effects need a hit, and each list of Tactical Effects its own kind of attack."""
    exchange, kind = clash.exchange, _listings()[effect].kind
    if kind == "Damage":
        diverted = "wrong-target" in clash.taken
        lands = clash.victim is not None and (diverted or clash.outcome.landing is Landing.HIT)
        return lands and not (effect in ONE_TO_A_BLOW and ONE_TO_A_BLOW.intersection(clash.taken))
    if effect == "glancing-blow" and exchange.fight.options.glancing_in_melee:
        return True
    return (kind == "Ranged") == exchange.ranged


def offered(clash: Clash) -> list[str]:
    """The effects that the result, the weapon and the winner's Stunts allow, the most useful first."""
    affordable = {Trigger.EFFECT, Trigger.AUTO, *[Trigger.ADVANTAGE] * clash.outcome.advantage}
    found = [
        name
        for name, effect in EFFECTS.items()
        if (name not in clash.taken or name == "maximum-damage")
        and (_in_its_place(clash, name) or (name == "impale" and is_blocked_thrust(clash)))
        and trigger(clash, name) in affordable
        and not (clash.victim or clash.loser).stats.immune_to(name.replace("-", " "))
        and effect.when(clash)
    ]
    return sorted(found, key=lambda name: name in ONE_TO_A_BLOW and name != "coup-de-grace" and bool(automatic(clash)))


def choose_effects(clash: Clash) -> None:
    """The winner picks them all, and then they happen."""
    winner, outcome = clash.winner, clash.outcome
    for number in range(outcome.effects):
        if not (names := offered(clash)):
            break
        count = f" ({number + 1} of {outcome.effects})" * (outcome.effects > 1)
        options = {name: _listings()[name].name for name in names} | {NO_EFFECT: "No effect"}
        notes = {name: EFFECTS[name].note for name in names}
        usual = NO_EFFECT if names[0] in ("riposte", "return-fire", "wrong-target") else names[0]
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


def _happen(clash: Clash, name: str) -> None:
    if then := EFFECTS[name].then:
        then(clash)


def _add_automatic(clash: Clash) -> None:
    exchange, attacker = clash.exchange, clash.exchange.attacker
    for name in automatic(clash):
        clash.taken.append(name)
        attacker.tell(Happened.EFFECT, effect=f"{_listings()[name].name}, automatically")
    riding_in = Manner.CHARGE in exchange.manners and attacker.now.mounted
    if (
        riding_in
        and "slash" in exchange.weapon.effects
        and "impale" not in clash.taken
        and attacker.stats.knows("Sabre Charge")
    ):
        clash.taken.append("sabre-charge")
