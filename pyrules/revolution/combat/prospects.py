"""What an attack on the board may come to: the whole of it before the roll, and each effect after."""

from collections import Counter
from dataclasses import replace
from typing import Any

from pyrules.revolution.armour import Layer
from pyrules.revolution.combat import blows, tactics
from pyrules.revolution.combat.body import Trial
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.exchange import Clash, Exchange
from pyrules.revolution.combat.forecast import forecast
from pyrules.revolution.combat.harm import location_die
from pyrules.revolution.combat.sites import Site, steps_of
from pyrules.revolution.combat.stats import part_of
from pyrules.revolution.combat.strokes import Spot
from pyrules.revolution.combat.whole_attack import EFFECTS, OWN_EFFECTS, WholeAttack
from pyrules.revolution.creatures.models import Location
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.gear.wearing import exposed
from pyrules.revolution.wound import Hit, wound_odds
from pyrules.wording import percent


def whole_attack(exchange: Exchange) -> WholeAttack | None:
    """None where it would not be exact: for an element, a blast, or an immune or sheltered target."""
    weapon, target = exchange.weapon, exchange.target
    if (
        blows.element_of(exchange)
        or weapon.blast is not None
        or exchange.sheltered
        or blows.passes_through(exchange, target)
    ):
        return None
    body, stroke, openings = target.stats.whole_body, blows.stroke_of(exchange), blows.openings(exchange)
    bonus, shield = blows.coverage_bonus(exchange), blows.shield_coverage(exchange, target)
    ahead = [Layer(blows.armour_met(target, body, roll).points, roll) for roll in range(bonus, bonus + 10)]
    listed = {name: weapon.effects[name] for name in EFFECTS if name in weapon.effects}
    listed |= {name: Trigger.NONE for name in EFFECTS if target.immune_to(name.replace("-", " "))}
    own: dict[str, Any] = {name: listed.pop(name) for name in OWN_EFFECTS if name in listed}
    blow = stroke.dice.blow(body.toughness)
    return WholeAttack(
        **exchange.request.__dict__,
        hit=Hit(
            weapon=blow.weapon, might=blow.might, toughness=blow.toughness, armour=",".join(map(str, exposed(ahead)))
        ),
        **own,
        effects=",".join(f"{name}:{trigger}" for name, trigger in listed.items()),
        locations=";".join(map(str, _sites(exchange, bonus + shield))),
        ranged=stroke.ranged,
        beam=stroke.beam,
        ignores_armour=stroke.ignores_armour,
        sabre=blows.is_sabre_charge(exchange),
        parry=stroke.parry if "overwhelm" in openings else None,
        glancing="glancing-blow" in openings,
        helpless="coup-de-grace" in openings,
        coverage=bonus,
        shield=shield,
        bonus=min(max(stroke.bonus, -99), 99),
        protection=min(max(target.boosted(Boosted.ARMOUR), -99), 99),
    )


def _sites(exchange: Exchange, lowest: int) -> list[Site]:
    """The target's locations, with those that are alike counted together."""
    target, sites = exchange.target, Counter[Site]()
    # Ten faces of the units die, and one more for a Glancing Blow.
    rolls = range(lowest, lowest + 11)
    for location, faces in _unlike(location_die(target, ranged=exchange.ranged)):
        steps = steps_of((roll, blows.covering_struck(exchange, target, location, roll)) for roll in rolls)
        sites[Site(0, location.toughness, steps, blows.rolls_coverage(target, location))] += faces
    return [site._replace(faces=faces) for site, faces in sites.items()]


def _unlike(faces: list[Location]) -> list[tuple[Location, int]]:
    """One location of each kind, such as a leg for both, and how many faces of the die that kind has."""
    kinds = [(each.toughness, each.natural, each.worn, part_of(each.name)) for each in faces]
    return [(faces[kinds.index(kind)], ways) for kind, ways in Counter(kinds).items()]


def with_effect(clash: Clash, name: str) -> Clash:
    """The clash as it would be with one more effect that lands the blow or changes it."""
    return replace(clash, victim=clash.victim or clash.exchange.target, taken=[*clash.taken, name])


def wound_worth(clash: Clash) -> str:
    """The chance of a Major Wound and the mean damage, over any hit location, if no further effect is taken."""
    exchange, victim = clash.exchange, clash.victim
    if victim is None or blows.passes_through(exchange, victim):
        return ""
    clash, stroke = replace(clash, taken=blows.all_effects(clash)), blows.stroke_of(exchange, clash.outcome.attack)
    spots = Counter[Spot]()
    for location, faces in _unlike(location_die(victim, blows.location_aimed_at(clash), ranged=exchange.ranged)):
        dice = range(10) if blows.rolls_coverage(victim, location) else [clash.outcome.attack % 10]
        for units in dice:
            spots[blows.spot_struck(clash, victim, location, units)[0]] += faces * 10 // len(dice)
    damages, wounds = forecast((stroke.on(spot, clash.taken), ways) for spot, ways in spots.items())
    return f"{percent(round(wound_odds(wounds).serious, 12))} Major or worse · {damages.mean(float):.1f} damage"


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
