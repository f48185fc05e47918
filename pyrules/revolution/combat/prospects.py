"""What an attack on the board may come to: the whole of it before the roll, and each effect after."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from pyrules.dice.distribution import Distribution
from pyrules.revolution.armour import MAX_LAYERS, Layer, protection
from pyrules.revolution.combat import blows, tactics
from pyrules.revolution.combat.body import Trial
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.exchange import Clash, Exchange
from pyrules.revolution.combat.harm import location_die, toughened
from pyrules.revolution.combat.whole_attack import OWN_EFFECTS, WholeAttack
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.gear.wearing import exposed, is_soft
from pyrules.revolution.wound import Blow, Hit, wound_odds
from pyrules.wording import percent


def can_overwhelm(exchange: Exchange) -> bool:
    """Whether the defence is one that Overwhelm works against."""
    reaction = exchange.defence.reaction
    return reaction is Reaction.PARRY or (reaction is Reaction.DODGE and not exchange.target.stats.knows("Evade"))


def can_glance(exchange: Exchange) -> bool:
    if exchange.ranged:
        return exchange.defence.reaction in (Reaction.DODGE, Reaction.PARRY, Reaction.ROLL)
    return exchange.defence.reaction is Reaction.DODGE and exchange.fight.options.glancing_in_melee


def whole_attack(exchange: Exchange) -> WholeAttack | None:
    """None where it would not be exact: for an element, a blast, an immune or sheltered target, or Absorb."""
    weapon, target = exchange.weapon, exchange.target
    if (
        blows.element_of(exchange)
        or weapon.blast is not None
        or exchange.sheltered
        or blows.passes_through(exchange, target)
    ):
        return None
    body, shield = target.stats.whole_body, blows.shield_in_the_way(exchange, target)
    bonus = blows.coverage_bonus(exchange) + (shield.coverage if shield else 0)
    # Ten faces of the units die, and one more for a Glancing Blow.
    spots = {roll: blows.armour_struck(exchange, target, body, roll) for roll in range(bonus, bonus + 11)}
    layers = exposed([Layer(min(spot.points, 99), roll) for roll, spot in spots.items()])
    absorbed = weapon.energy is not Energy.KINETIC and target.boosted(Boosted.ABSORB, [weapon.energy])
    if (
        absorbed
        or len(layers) > MAX_LAYERS
        or any(spot != (protection(layers, roll), 0) for roll, spot in spots.items())
    ):
        return None
    stroke = blows.stroke_of(exchange)
    blow = stroke.dice.blow(toughened(body, target.boosted(Boosted.TOUGHNESS)).toughness)
    crushed = [
        spot.points for roll, spot in spots.items() if "stun" in weapon.effects and is_soft(target.stats.pieces, roll)
    ]
    own: dict[str, Any] = {
        name: weapon.effects[name] for name in OWN_EFFECTS if name in weapon.effects and not target.immune_to(name)
    }
    return WholeAttack(
        **exchange.request.__dict__,
        hit=Hit(
            weapon=blow.weapon,
            might=blow.might,
            toughness=blow.toughness,
            armour="" if weapon.ignores_armour else ",".join(map(str, layers)),
        ),
        **own,
        ranged=stroke.ranged,
        beam=stroke.beam,
        parry=stroke.parry if can_overwhelm(exchange) else None,
        glancing=can_glance(exchange),
        coverage=bonus,
        soft=max(crushed, default=0),
        bonus=min(max(stroke.bonus, -99), 99),
        protection=min(max(target.boosted(Boosted.ARMOUR), -99), 99),
    )


def with_effect(clash: Clash, name: str) -> Clash:
    """The clash as it would be with one more effect that lands the blow or changes it."""
    return replace(clash, victim=clash.victim or clash.exchange.target, taken=[*clash.taken, name])


def wound_worth(clash: Clash) -> str:
    """The chance of a Major Wound and the mean damage, over any hit location, if no further effect is taken."""
    exchange, victim = clash.exchange, clash.victim
    if victim is None or blows.passes_through(exchange, victim):
        return ""
    clash = replace(clash, taken=[*clash.taken, *blows.automatic(clash)])
    clash.taken += ["sabre-charge"] * blows.is_sabre_charge(clash)
    units = range(10) if exchange.fight.options.separate_coverage else [clash.outcome.attack % 10]
    spots = Counter(location_die(victim, blows.location_aimed_at(clash), ranged=exchange.ranged))
    tries = [
        (_forecast(blows.blow_on(clash, victim, spot, die)), ways) for spot, ways in spots.items() for die in units
    ]
    forecasts = Distribution(tries)
    serious, damage = round(forecasts.mean(attrgetter("serious")), 12), forecasts.mean(attrgetter("damage"))
    return f"{percent(serious)} Major or worse · {damage:.1f} damage"


def worth(clash: Clash, name: str) -> str:
    """The figure that goes with a Tactical Effect, if it has one."""
    match name:
        case "take-initiative" | "suppress" if not clash.exchange.fight.options.skill_die:
            return f"{min(clash.tens, clash.loser.turn.strike_rank)} of their {clash.loser.turn.strike_rank}"
        case "instinctive-defence":
            return f"saves {clash.exchange.defence.price}" if clash.exchange.defence.price.paid else "it stays free"
        case "keep-distance":
            return f"{tactics.extra_for_reach(clash)} SR more"
        case "disarm" | "subdue" if clash.loser.is_able:
            return _to_fail(clash, tactics.weapon_trial(clash, attacking=name == "subdue"))
        case "trip-opponent":
            return _to_fail(clash, tactics.footing_trial(clash.loser))
    return ""


def _to_fail(clash: Clash, trial: Trial) -> str:
    return f"{percent(1 - clash.loser.request_for(trial).highest_success / 100)} to work"


class _Forecast(NamedTuple):
    serious: float
    damage: float


@lru_cache(maxsize=256)
def _forecast(blow: Blow) -> _Forecast:
    damages = blow.damages()
    return _Forecast(wound_odds(damages, blow.toughness).serious, damages.mean(float))
