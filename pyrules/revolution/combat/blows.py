"""From a hit to a wound: the dice that its effects leave, the armour that they meet, and what stays behind."""

from dataclasses import replace
from math import ceil

from pyrules.dice.any_dice import AnyDice
from pyrules.registry import load
from pyrules.revolution.armour import layers_of, protection
from pyrules.revolution.combat.attack_roll import Landing
from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.exchange import Clash, Exchange, Manner
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.harm import Harm, bleed, hit_location, short_of_lethal, suffer, toughened
from pyrules.revolution.combat.health import Stuck
from pyrules.revolution.combat.sites import Covering
from pyrules.revolution.combat.situations import Situation
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.combat.stats import part_of
from pyrules.revolution.combat.strokes import Handful, Spot, Stroke, completed, coverage_shift, unasked, warded
from pyrules.revolution.combat.weapons import Missile, Weapon
from pyrules.revolution.creatures.innate import after_feeding
from pyrules.revolution.creatures.models import Location
from pyrules.revolution.gear.energy import Shielding, explosion, shielding, shielding_of, sides_of
from pyrules.revolution.gear.terms import Band, Energy, Substance
from pyrules.revolution.gear.wearing import fixed_points, is_soft
from pyrules.revolution.wound import AIMED, IMPALE_SIDES, Blow, Effect, Wound, Wounded

GAP, SAME_WOUND, WEAK_SPOT = "A gap in the armour", "The same wound", "A weak spot"
FACING = IN_COVER = 2
ON_THE_SHIELD = 10
# Shot loses a die every 10 m, so each range stands for its nearest distance.
_SHOT_DICE_LOST = {Band.TOUCH: 0, Band.CLOSE: 1}


def full_dice(exchange: Exchange) -> Handful:
    """Absorb Kinetic, as a power or a force field, takes from a blow's Might, and leaves the weapon's own dice."""
    might = exchange.might
    if might > 0 and exchange.weapon.energy is Energy.KINETIC:
        fields = (each for each in exchange.target.stats.pieces if each.substance is Substance.FIELD)
        worn = [each.absorb for each in fields if Energy.KINETIC in (each.absorbs, each.also_absorbs)]
        might = max(0, might - max([exchange.target.boosted(Boosted.ABSORB, [Energy.KINETIC]), *worn]))
    dice = Handful.of(exchange.weapon.damage, might)
    if exchange.weapon.scatters:
        return replace(dice, sides=dice.sides[_SHOT_DICE_LOST.get(exchange.band, len(dice.sides)) :])
    return dice


def stroke_of(exchange: Exchange, attack_roll: int = 0) -> Stroke:
    """Against Overwhelm, someone who dodges has the Parry of what they hold, or else of a limb."""
    target, guard = exchange.target, exchange.defence.weapon
    return Stroke(
        full_dice(exchange),
        tens=attack_roll // 10 % 10,
        parry=guard.parry if guard else max([1 + (target.stats.might > 0), *(each.parry for each in target.in_hand)]),
        ranged=exchange.ranged,
        beam=exchange.weapon.missile is Missile.BEAM,
        bonus=exchange.attacker.boosted(Boosted.DAMAGE, exchange.about),
        ignores_armour=exchange.weapon.ignores_armour,
    )


def openings(exchange: Exchange) -> set[str]:
    """The ways past the defence that the attacker could take, and a Coup de Grace if the target is open to one."""
    reaction, target = exchange.defence.reaction, exchange.target
    in_melee = reaction is Reaction.DODGE and exchange.fight.options.glancing_in_melee
    thrusts = not exchange.ranged and "impale" in exchange.weapon.effects
    open_to = {
        "coup-de-grace": thrusts and target.is_helpless_before(exchange.attacker),
        "bypass-defence": reaction is not Reaction.BLOCK,
        "overwhelm": reaction is Reaction.PARRY or (reaction is Reaction.DODGE and not target.stats.knows("Evade")),
        "glancing-blow": reaction in (Reaction.DODGE, Reaction.PARRY, Reaction.ROLL) if exchange.ranged else in_melee,
    }
    return {name for name, is_open in open_to.items() if is_open}


def coverage_bonus(exchange: Exchange) -> int:
    """What the two positions add to the Coverage Roll."""
    if not exchange.ranged:
        return 0
    faced = exchange.target.is_able and not (exchange.engaged or Situation.BEHIND in exchange.declared.situations)
    return FACING * faced + IN_COVER * exchange.target.now.in_cover


def coverage_roll(clash: Clash, units: int, shield: int = 0) -> int:
    """The Coverage Roll. `shield` is what one that is used as cover adds."""
    added = shield + coverage_bonus(clash.exchange) + coverage_shift(clash.taken)
    return max(0, units + added - AIMED * (GAP in clash.aim))


def armour_ahead(clash: Clash) -> int:
    """The Armour Points that the attack's units die has found, on the whole body."""
    target = clash.victim or clash.exchange.target
    return armour_met(target, target.stats.whole_body, coverage_roll(clash, clash.outcome.attack % 10)).points


def automatic(clash: Clash) -> list[str]:
    listed, victim = clash.exchange.weapon.effects, clash.victim or clash.exchange.target
    autos = unasked(listed, clash.taken, full_dice(clash.exchange), armour_ahead(clash) if "stun" in listed else 0)
    return [name for name in autos if not victim.immune_to(name)][:1]


def is_sabre_charge(exchange: Exchange) -> bool:
    attacker, cuts = exchange.attacker, "slash" in exchange.weapon.effects
    return Manner.CHARGE in exchange.manners and attacker.now.mounted and cuts and attacker.stats.knows("Sabre Charge")


def all_effects(clash: Clash) -> list[str]:
    return completed(clash.taken, automatic(clash), sabre=is_sabre_charge(clash.exchange))


def shield_in_the_way(exchange: Exchange, victim: Fighter) -> Weapon | None:
    """A shield covers against shots from the front, against blows in formation, and all round in a Testudo."""
    now, behind = victim.now, Situation.BEHIND in exchange.declared.situations
    testudo = now.in_formation and victim.stats.knows("Testudo")
    covers = now.shield_as_cover and (testudo or not behind) and (exchange.ranged or now.in_formation)
    return victim.shield if covers else None


def shield_coverage(exchange: Exchange, victim: Fighter) -> int:
    shield = shield_in_the_way(exchange, victim)
    return shield.coverage if shield else 0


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


def covering_struck(exchange: Exchange, victim: Fighter, location: Location, coverage: int) -> Covering:
    """What meets this weapon on this Coverage Roll, which already counts any shield."""
    weapon = exchange.weapon
    if coverage >= ON_THE_SHIELD and (shield := shield_in_the_way(exchange, victim)):
        points, absorb = shield.toughness, 0
    else:
        points, absorb = armour_met(victim, location, coverage, weapon.energy)
    if weapon.energy is not Energy.KINETIC:
        absorb = max(0, absorb + victim.boosted(Boosted.ABSORB, [weapon.energy]))
    soft = "stun" in weapon.effects and is_soft(victim.stats.pieces, coverage, part_of(location.name))
    return Covering(points, soft, absorb)


def rolls_coverage(victim: Fighter, location: Location) -> bool:
    """Whether a d10 stands in for the attack's units die."""
    return victim.fight.options.separate_coverage and bool(location.armour)


def warding(victim: Fighter, coverage: int) -> int:
    return warded(victim.boosted(Boosted.ARMOUR), coverage)


def passes_through(exchange: Exchange, victim: Fighter) -> bool:
    weapon, enhanced = exchange.weapon, exchange.attacker.boosts(Boosted.DAMAGE, exchange.about)
    return not (weapon.magic or weapon.energy is not Energy.KINETIC or enhanced) and victim.immune_to("mundane weapons")


def element_of(exchange: Exchange) -> Boost | None:
    return next((each for each in exchange.attacker.boosts(Boosted.ELEMENT, exchange.about) if each.amount > 0), None)


def _with_element(clash: Clash, victim: Fighter, blow: Blow, hit: Wounded) -> int:
    """An element's dice meet the armour that the weapon has left. Slash never doubles them; Impale negates them."""
    damage, element = hit.damage * (not passes_through(clash.exchange, victim)), element_of(clash.exchange)
    if element is None or blow.effect is Effect.IMPALE:
        return damage
    dice = element.amount - victim.boosted(Boosted.ABSORB, [element.energy])
    if dice <= 0:
        return damage
    rolled = victim.draft.roll(AnyDice(expr=f"{dice}d{sides_of(element.energy)}"), victim.roller, element.name).total
    return damage + max(0, rolled - max(0, protection(layers_of(blow.armour), blow.coverage or 0) - hit.rolled))


def location_aimed_at(clash: Clash) -> str:
    return next((aim for aim in clash.aim if aim not in (GAP, SAME_WOUND, WEAK_SPOT)), "")


def land(clash: Clash, victim: Fighter) -> None:
    """Every round of a burst that hits is a blow of its own. Half strike one location, and the rest another.

    A Glancing Blow or a stray shot is one round only.
    """
    exchange = clash.exchange
    if passes_through(exchange, victim) and not element_of(exchange):
        victim.tell(Happened.UNHURT, cause="mundane weapons pass through")
        return
    location = hit_location(victim, location_aimed_at(clash), ranged=exchange.ranged)
    squarely = victim is exchange.target and clash.outcome.landing is Landing.HIT
    hits = min(max(clash.outcome.attack // 10, 1), exchange.rounds) if squarely else 1
    for number in range(hits):
        if number == ceil(hits / 2):
            location = hit_location(victim, ranged=True)
        _strike(replace(clash, taken=[], aim=[]) if number else clash, victim, location)


def spot_struck(clash: Clash, victim: Fighter, location: Location, units: int) -> tuple[Spot, int]:
    """Where the blow falls, and its Coverage Roll, for one location and one die for Coverage."""
    coverage = coverage_roll(clash, units, shield_coverage(clash.exchange, victim))
    covering = covering_struck(clash.exchange, victim, location, coverage)
    return Spot(toughened(location, -(WEAK_SPOT in clash.aim)).toughness, covering, warding(victim, coverage)), coverage


def _strike(clash: Clash, victim: Fighter, location: Location) -> None:
    exchange, taken, fight = clash.exchange, clash.taken, victim.fight
    units = (fight.roller.die("coverage", 10).face if rolls_coverage(victim, location) else clash.outcome.attack) % 10
    label = f"{exchange.attacker.name}'s {exchange.weapon.name} on {victim.name}"
    spot, coverage = spot_struck(clash, victim, location, units)
    blow = stroke_of(exchange, clash.outcome.attack).on(spot, taken).blow(coverage)
    hit, roll = fight.draft.roll(blow, fight.roller, label), fight.draft.last_roll
    hit = hit.but(damage=_with_element(clash, victim, blow, hit))
    _wear_coils(exchange, victim)
    location = toughened(location, -(WEAK_SPOT in clash.aim))
    at_most = any(die.face == die.sides for die in hit.dice if die.purpose.startswith("weapon"))
    again = SAME_WOUND in clash.aim or (fight.options.random_aggravation and (at_most or "maximum-damage" in taken))
    harm = Harm(hit.damage, location, again, roll)
    wound = suffer(victim, harm if exchange.deadly else short_of_lethal(victim, harm))
    if hit.damage:
        _aftermath(clash, victim, hit, wound)


def _aftermath(clash: Clash, victim: Fighter, hit: Wounded, wound: Wound) -> None:
    attacker, weapon, taken = clash.exchange.attacker, clash.exchange.weapon, clash.taken
    if "bleed" in taken:
        bleed(victim, hit.damage, hit.damage // (1 + ("slash" in taken)))
    if "stun" in taken:
        stun(victim)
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


def stun(victim: Fighter) -> None:
    if not victim.turn.strike_rank:
        victim.set_turn(stunned=True)
        victim.tell(Happened.BECAME, state="is stunned for the round")


def _wear_coils(exchange: Exchange, victim: Fighter) -> None:
    energy = exchange.weapon.energy
    if victim.boosts(Boosted.ABSORB, [energy]) and (aura := victim.aura):
        might = exchange.might if energy is Energy.KINETIC else len(full_dice(exchange).sides)
        load("pyrules.revolution.powers.landing:wear_coils")(victim.draft, aura, energy, might)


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
