"""From a hit to a wound: the dice that its effects leave, the armour that they meet, and what stays behind."""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from typing import Self

from pyrules.revolution.armour import layers_of, protection
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.exchange import Clash, Manner
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.harm import Harm, bleed, hit_location, suffer, toughened
from pyrules.revolution.combat.health import Stuck
from pyrules.revolution.combat.situations import Situation
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.combat.stats import part_of
from pyrules.revolution.combat.weapons import Missile, Weapon
from pyrules.revolution.creatures.innate import after_feeding
from pyrules.revolution.creatures.models import Location
from pyrules.revolution.gear.energy import Shielding, explosion, shielding, shielding_of
from pyrules.revolution.gear.terms import Band, Energy, Substance
from pyrules.revolution.gear.wearing import fixed_points, is_soft
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.revolution.wound import IMPALE_SIDES, Blow, Effect, Wound, Wounded

GAP, SAME_WOUND, WEAK_SPOT = "A gap in the armour", "The same wound", "A weak spot"
FACING = IN_COVER = AIMED = 2
ON_THE_SHIELD = 10
# Shot loses a die every 10 m, so each range stands for its nearest distance.
_SHOT_DICE_LOST = {Band.TOUCH: 0, Band.CLOSE: 1}


@dataclass(frozen=True)
class Handful:
    """The dice of a blow: the sides of each weapon die, the Might d2s, and whatever is added to them."""

    sides: tuple[int, ...]
    might: int
    plus: tuple[str, ...] = ()

    @classmethod
    def of(cls, damage: str, might: int) -> Self:
        """
        >>> Handful.of("2d4+1", 2)
        Handful(sides=(4, 4), might=2, plus=('+1',))
        """
        terms = re.findall(r"[+-]?[^+-]+", damage) if "(" not in damage else [damage]
        pools = [re.fullmatch(r"\+?(\d*)d(\d+)", term) for term in terms]
        sides = [int(pool[2]) for pool in pools if pool for _ in range(int(pool[1] or 1))]
        rest = [term for term, pool in zip(terms, pools, strict=True) if not pool and term != "0"]
        return cls(tuple(sides), might, tuple(term if term[0] in "+-" else f"+{term}" for term in rest))

    @property
    def count(self) -> int:
        return len(self.sides) + max(0, self.might)

    @property
    def mean(self) -> float:
        return sum(self.sides) / 2 + len(self.sides) / 2 + 1.5 * self.might

    @property
    def weapon_dice(self) -> str:
        pools = "+".join(f"{len(list(dice))}d{sides}" for sides, dice in groupby(self.sides))
        return ((pools or "0") + "".join(self.plus)).removeprefix("0+")

    @property
    def expression(self) -> str:
        return damage_dice(self.weapon_dice, self.might)

    def adding(self, points: int) -> Self:
        return replace(self, plus=(*self.plus, f"{points:+}")) if points else self

    def fewer(self, dice: int) -> Self:
        """Without some dice, the Might d2s going first."""
        d2s = min(dice, max(0, self.might))
        return replace(self, might=self.might - d2s, sides=self.sides[dice - d2s :])

    def maximised(self) -> Self:
        return replace(self, sides=self.sides[1:]).adding(sum(self.sides[:1]))

    def mighty(self, most: int) -> Self:
        d2s = min(most, max(0, self.might))
        return replace(self, might=self.might - d2s).adding(2 * d2s)

    def blow(self, toughness: int, armour: int = 0, coverage: int = 0, effect: Effect = Effect.NONE) -> Blow:
        return Blow(
            weapon=self.weapon_dice,
            might=min(max(self.might, -10), 30),
            toughness=min(toughness, 99),
            armour=str(min(armour, 99)) * (armour > 0),
            coverage=min(coverage, 20) if armour > 0 else None,
            effect=effect,
        )


def full_dice(clash: Clash) -> Handful:
    exchange = clash.exchange
    dice = Handful.of(exchange.weapon.damage, exchange.might)
    if exchange.weapon.scatters:
        return replace(dice, sides=dice.sides[_SHOT_DICE_LOST.get(exchange.band, len(dice.sides)) :])
    return dice


def parry_value(clash: Clash) -> int:
    """What Overwhelm must get past. Someone who dodges has the Parry of what they hold, or else of a limb."""
    target = clash.exchange.target
    if guard := clash.exchange.defence.weapon:
        return guard.parry
    return max([1 + (target.stats.might > 0), *(each.parry for each in target.in_hand)])


def _dice(clash: Clash, taken: list[str], soft: bool) -> Handful:
    exchange, dice = clash.exchange, full_dice(clash)
    if "stun" in taken:
        crushes = soft and "stun" in exchange.weapon.effects and dice.might > 0
        dice = Handful(dice.sides[:1], dice.might - 1) if crushes else Handful((), dice.might)
    if "coup-de-grace" in taken:
        dice = replace(dice, might=0)
    if "sabre-charge" in taken:
        dice = replace(dice, might=dice.might + 1)
    if "glancing-blow" in taken:
        dice = Handful(dice.sides[:1] if exchange.weapon.missile is Missile.BEAM else dice.sides, min(dice.might, 0))
    if "overwhelm" in taken:
        dice = dice.fewer(parry_value(clash))
    for _ in range(taken.count("maximum-damage")):
        dice = dice.maximised()
    dice = dice.mighty(clash.outcome.attack // 10) if "mighty-blow" in taken else dice
    return dice.adding(exchange.attacker.boosted(Boosted.DAMAGE, exchange.about))


def coverage_roll(clash: Clash, units: int) -> int:
    """The Coverage Roll, before any shield that is used as cover."""
    exchange = clash.exchange
    faced = exchange.ranged and not exchange.engaged and Situation.BEHIND not in exchange.declared.situations
    roll = units + FACING * faced + IN_COVER * (exchange.ranged and exchange.target.now.in_cover)
    return max(0, roll + ("glancing-blow" in clash.taken) - AIMED * (GAP in clash.aim))


def _shield_in_the_way(clash: Clash, victim: Fighter) -> Weapon | None:
    """A shield covers against shots from the front, against blows in formation, and all round in a Testudo."""
    now, behind = victim.now, Situation.BEHIND in clash.exchange.declared.situations
    testudo = now.in_formation and victim.stats.knows("Testudo")
    covers = now.shield_as_cover and (testudo or not behind) and (clash.exchange.ranged or now.in_formation)
    return victim.shield if covers else None


def armour_met(victim: Fighter, location: Location, coverage: int, energy: Energy = Energy.KINETIC) -> Shielding:
    """What they wear, or their hide, at the spot that was hit."""
    layers, stats = layers_of(location.armour), victim.stats
    points = fixed_points(layers) if victim.fight.options.fixed_armour else protection(layers, coverage)
    if energy is Energy.KINETIC:
        return Shielding(points)
    if stats.pieces:
        return shielding(energy, stats.pieces, coverage, part_of(location.name))
    worn = points > protection(layers_of(location.natural), coverage)
    return shielding_of(energy, Substance.METAL if worn else Substance.ORGANIC, points) if points else Shielding()


def warding(victim: Fighter, coverage: int) -> int:
    """Magical protection adds to armour, and is halved on a Coverage Roll of 0."""
    points = victim.boosted(Boosted.ARMOUR)
    return points if coverage else ceil(points / 2)


def land(clash: Clash, victim: Fighter) -> None:
    """Every round of a burst that hits is a blow of its own. Half strike one location, and the rest another."""
    exchange, weapon = clash.exchange, clash.exchange.weapon
    magic = (
        weapon.magic or weapon.energy is not Energy.KINETIC or exchange.attacker.boosts(Boosted.DAMAGE, exchange.about)
    )
    if victim.stats.immune_to("mundane weapons") and not magic:
        victim.tell(Happened.UNHURT, cause="mundane weapons pass through")
        return
    named = [aim for aim in clash.aim if aim not in (GAP, SAME_WOUND, WEAK_SPOT)]
    location = hit_location(victim, "".join(named[:1]), ranged=exchange.ranged)
    hits = min(max(clash.outcome.attack // 10, 1), exchange.rounds) if victim is exchange.target else 1
    for number in range(hits):
        if number == ceil(hits / 2):
            location = hit_location(victim, ranged=True)
        _strike(replace(clash, taken=[], aim=[]) if number else clash, victim, location)


def _strike(clash: Clash, victim: Fighter, location: Location) -> None:
    exchange, weapon, taken, fight = clash.exchange, clash.exchange.weapon, clash.taken, victim.fight
    rolls_apart = fight.options.separate_coverage and location.armour
    coverage = coverage_roll(
        clash, (fight.roller.die("coverage", 10).face if rolls_apart else clash.outcome.attack) % 10
    )
    shield = _shield_in_the_way(clash, victim)
    coverage += shield.coverage if shield else 0
    armour = armour_met(victim, location, coverage, weapon.energy)
    if shield and coverage >= ON_THE_SHIELD:
        armour = Shielding(shield.toughness)
    dice = _dice(clash, taken, soft=is_soft(victim.stats.pieces, coverage, part_of(location.name)))
    if weapon.energy is not Energy.KINETIC:
        dice = replace(dice, sides=dice.sides[armour.absorb + victim.boosted(Boosted.ABSORB, [weapon.energy]) :])
    bypassed = weapon.ignores_armour or "coup-de-grace" in taken or "stun" in taken
    points = armour.points * (not bypassed) + warding(victim, coverage)
    location = toughened(location, -(WEAK_SPOT in clash.aim))
    effect = (
        Effect.SLASH if "slash" in taken else Effect.IMPALE if {"impale", "coup-de-grace"} & {*taken} else Effect.NONE
    )
    label = f"{exchange.attacker.name}'s {weapon.name} on {victim.name}"
    hit = fight.draft.roll(dice.blow(location.toughness, points, coverage, effect), fight.roller, label)
    at_most = any(die.face == die.sides for die in hit.dice if die.purpose.startswith("weapon"))
    again = SAME_WOUND in clash.aim or (fight.options.random_aggravation and (at_most or "maximum-damage" in taken))
    wound = suffer(victim, Harm(hit.damage, location, again, fight.draft.last_roll))
    if hit.damage:
        _aftermath(clash, victim, hit, wound)


def _aftermath(clash: Clash, victim: Fighter, hit: Wounded, wound: Wound) -> None:
    attacker, weapon, taken = clash.exchange.attacker, clash.exchange.weapon, clash.taken
    if "bleed" in taken:
        bleed(victim, hit.damage, hit.damage // (1 + ("slash" in taken)))
    if "stun" in taken and not victim.turn.strike_rank:
        victim.set_turn(stunned=True)
        victim.tell(Happened.BECAME, state="is stunned for the round")
    if "drop-weapon" in taken and victim.main_weapon:
        victim.drop(victim.main_weapon)
    if any(die.purpose == "Impale" and (die.face == IMPALE_SIDES or wound is not Wound.MINOR) for die in hit.dice):
        _stick(clash, victim)
    if weapon.drains:
        victim.lose_life(hit.damage, "the bite")
        attacker.set_life(after_feeding(attacker.life, attacker.stats.life_points, hit.damage), "feeding")
    if weapon.venom:
        from pyrules.revolution.combat.poisons import poison

        poison(victim, weapon.venom, victim.fight.new_id())


def _stick(clash: Clash, victim: Fighter) -> None:
    """A missile stays in. A hand weapon is pulled out at once, unless its wielder chose to leave it."""
    attacker, weapon = clash.exchange.attacker, clash.exchange.weapon
    if weapon.energy is Energy.KINETIC and (weapon.missile or Manner.LEAVE_STUCK in clash.exchange.manners):
        name = weapon.name if weapon.uses_strength else str(weapon.missile)
        victim.record(stuck=(*victim.health.stuck, Stuck(name=name, bullet=weapon.missile is Missile.BULLET)))
        victim.tell(Happened.BECAME, state=f"is impaled: the {name.lower()} stays in")
        if not weapon.missile:
            attacker.drop(weapon, "is left in the wound")


def blast(victim: Fighter, might: int, metres: int | None, energy: Energy = Energy.KINETIC, impact: str = "") -> None:
    """An explosion. With no `metres` the distance is rolled, and only a direct hit has an `impact`."""
    location = hit_location(victim, ranged=True)
    points = fixed_points(layers_of(location.armour))
    might -= victim.boosted(Boosted.ABSORB, [energy])
    harm = explosion(might, victim.roller, metres, energy, impact=impact, armour_points=points)
    victim.tell(Happened.BECAME, state=f"is in the blast: {harm.steps[0].text}")
    suffer(victim, Harm(harm.damage, location))


def is_blocked_thrust(clash: Clash) -> bool:
    return (
        clash.attacking and clash.reaction is Reaction.BLOCK and clash.exchange.weapon.only_thrusts and not clash.victim
    )
