"""What a hit does: location, armour, Toughness and subsystems."""

from dataclasses import dataclass
from functools import partial
from math import ceil
from operator import add, lt
from typing import ClassVar, NamedTuple

from pyrules.dice.any_dice import AnyDice, Total
from pyrules.dice.notation import parse
from pyrules.dice.totals import totals
from pyrules.revolution.vehicles.battle import Happened, Phase
from pyrules.revolution.vehicles.crew import operating
from pyrules.revolution.vehicles.fight import BattleMove, Fight
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.parts import DICE, KILL, Family, Part, Role, Weapon
from pyrules.revolution.vehicles.vehicle import Chassis, Location, Vehicle
from pyrules.wording import dotted

PERSONAL_SCALE = 10
PENETRATION = "1d4"
PICKS = 0
MOST_D10S = 20


class Hit(NamedTuple):
    """`damage` is dice or a number. An `easy` hit is a vehicle's on a large target, within range.

    `units_die` is the attack roll's, or None if there was no roll.
    """

    by: str
    damage: str
    family: Family = Family.BALLISTIC
    explosive: bool = False
    units_die: int | None = None
    advantage: bool = False
    easy: bool = False
    halved: bool = False
    frontal: bool = False

    def reduced(self, damage: int) -> int:
        return ceil(max(0, damage) / 2) if self.halved else max(0, damage)


def on_vehicle_scale(personal_damage: int) -> int:
    return ceil(personal_damage / PERSONAL_SCALE)


def armour_against(hit: Hit, vehicle: Vehicle, location: Location, *, sides: bool = False) -> int:
    """`sides` is the option for front armour."""
    armour, energy_armour = vehicle.armour_of(location), vehicle.energy_armour_of(location)
    if hit.family is Family.PARTICLE and energy_armour is not None:
        return energy_armour
    if hit.family.is_beam:
        return armour // 2
    is_front = sides and hit.frontal and vehicle.chassis is Chassis.GROUND and armour > 0
    return armour + (is_front and not hit.explosive)


def chance_to_pierce(hit: Hit, vehicle: Vehicle, options: VehicleOptions) -> float:
    """That a hit on a rolled location does damage. One with an Advantage takes any special penetration."""
    if hit.damage == KILL:
        return 1
    damage = totals(parse(_spread(hit, vehicle, options)[0].damage))
    if _may_penetrate(hit, vehicle, options):
        damage = damage.combine(totals(parse(PENETRATION)), add)
    damage = damage.map(hit.reduced)
    faces = (
        each.faces * damage.chance(partial(lt, armour_against(hit, vehicle, each, sides=options.armour_sides)))
        for each in vehicle.locations
        if vehicle.toughness_left(each)
    )
    return sum(faces) / len(vehicle.die)


def strike(fight: Fight, vehicle_id: str, hit: Hit) -> None:
    vehicle = fight[vehicle_id].vehicle
    hit, locations = _spread(hit, vehicle, fight.options)
    if hit.damage == KILL:
        fight.draft.put(vehicle.but(wrecked=True))
    elif locations > 1:
        _blast(fight, vehicle, hit, locations)
    else:
        hit = _penetrating(fight, vehicle, hit)
        place = _chosen_location(fight, vehicle, hit) if hit.advantage or hit.easy else _rolled_location(fight, vehicle)
        if _picks_subsystem(hit, vehicle):
            hit = hit._replace(units_die=PICKS)
        _damage(fight, vehicle_id, place, hit)
    if fight[vehicle_id].vehicle.is_out and not vehicle.is_out:
        fight.tell(Happened.OUT, vehicle)
    _halt(fight, vehicle_id)


def _halt(fight: Fight, vehicle_id: str) -> None:
    """An immobilised vehicle loses the move that it has yet to make. In the air or in space it carries on."""
    fighter = fight[vehicle_id]
    unit, vehicle = fighter.unit, fighter.vehicle
    carries_on = vehicle.chassis.flies or fight.battle.in_space or unit.spared
    if carries_on or not (vehicle.is_immobile and fighter.zones and fighter.has_yet_to_act):
        return
    fight.tell(Happened.HALTED, vehicle)
    if fight.battle.phase is Phase.ACTION:
        fight.mark(vehicle_id, halted=True)
    else:
        fight.mark(vehicle_id, plan=unit.plan.but(zones=0))


def _spread(hit: Hit, vehicle: Vehicle, options: VehicleOptions) -> tuple[Hit, int]:
    """What each location takes, and how many are rolled: under the option, one for each die of a missile."""
    dice = DICE.fullmatch(hit.damage)
    if dice and hit.family is Family.MISSILE and options.blast and not vehicle.chassis.is_large:
        return hit._replace(damage=f"1d{dice[2]}{dice[3] or ''}"), int(dice[1])
    return hit, 1


def _picks_subsystem(hit: Hit, vehicle: Vehicle) -> bool:
    return hit.easy and (len(vehicle.locations) == 1 or (hit.advantage and vehicle.chassis is Chassis.CAPITAL))


def _is_useless(hit: Hit, vehicle: Vehicle) -> bool:
    return hit.family is Family.MACHINE_GUN and vehicle.is_armoured


def _may_penetrate(hit: Hit, vehicle: Vehicle, options: VehicleOptions) -> bool:
    return options.penetration and hit.advantage and not (hit.explosive or _is_useless(hit, vehicle))


def _penetrating(fight: Fight, vehicle: Vehicle, hit: Hit) -> Hit:
    """The hit, with its Advantage traded for more damage if the attacker likes."""
    if not _may_penetrate(hit, vehicle, fight.options):
        return hit
    options = {"penetrate": ("Special penetration", f"+{PENETRATION} damage")}
    if len(vehicle.locations) > 1 and (not hit.easy or _picks_subsystem(hit, vehicle)):
        options["choose"] = (f"Choose the {'subsystem' if hit.easy else 'location'}", "")
    if fight.ask(hit.by, "Use the Advantage how?", options, "special-penetration") == "choose":
        return hit
    return hit._replace(damage=f"{hit.damage}+{PENETRATION}", advantage=False)


def _chosen_location(fight: Fight, vehicle: Vehicle, hit: Hit) -> int:
    standing = {str(place): each for place, each in enumerate(vehicle.locations) if vehicle.toughness_left(each)}
    armour = {
        key: armour_against(hit, vehicle, each, sides=fight.options.armour_sides) for key, each in standing.items()
    }
    parts = {key: list(filter(vehicle.works, vehicle.parts_in(int(key)).values())) for key in standing}
    held = {key: ", ".join(dict.fromkeys(part.name for part in each)) for key, each in parts.items()}
    options = {
        key: (each.name, dotted(f"Armour {armour[key]}", f"Toughness {vehicle.toughness_left(each)}", held[key]))
        for key, each in standing.items()
    }

    def appeal(key: str) -> tuple[int, bool, bool, int]:
        """Thin armour first, then a rotor, then a weapon, then the least Toughness left."""
        rotor = any(part.role is Role.ROTOR for part in parts[key])
        armed = any(isinstance(part, Weapon) and part.shots != 0 for part in parts[key])
        return -armour[key], rotor, armed, -vehicle.toughness_left(standing[key])

    usual = max(standing, key=appeal)
    return int(fight.ask(hit.by, "Hit where?", options, "large-targets" if hit.easy else "vehicle-damage", usual))


def _rolled_location(fight: Fight, vehicle: Vehicle) -> int:
    if len(vehicle.locations) == 1:
        return 0
    return vehicle.die[_roll(fight, f"1d{len(vehicle.die)}", f"{vehicle.name}: location").total - 1]


def _blast(fight: Fight, vehicle: Vehicle, hit: Hit, dice: int) -> None:
    first = _rolled_location(fight, vehicle)
    _damage(fight, vehicle.id, first, hit)
    for _ in range(dice - 1):
        if fight[vehicle.id].vehicle.is_out:
            return
        place = _rolled_location(fight, vehicle)
        if _adjacent(fight, vehicle, first, place):
            _damage(fight, vehicle.id, place, hit._replace(units_die=None))
        else:
            fight.tell(Happened.TOO_FAR, vehicle, location=vehicle.locations[place].name)


def _adjacent(fight: Fight, vehicle: Vehicle, first: int, second: int) -> bool:
    if first == second or vehicle.toughest in (first, second):
        return True
    question = f"Is the {vehicle.locations[second].name} next to the {vehicle.locations[first].name}?"
    return fight.ask("Narrator", question, {"no": ("No", ""), "yes": ("Yes", "")}, "advanced-missile-damage") == "yes"


def _damage(fight: Fight, vehicle_id: str, place: int, hit: Hit) -> None:
    vehicle = fight[vehicle_id].vehicle
    location, is_rolled = vehicle.locations[place], not hit.damage.isdecimal()
    damage = hit.reduced(_roll(fight, hit.damage, f"{hit.by}: damage").total if is_rolled else int(hit.damage))
    roll = fight.draft.last_roll if is_rolled else None
    armour, left = (
        armour_against(hit, vehicle, location, sides=fight.options.armour_sides),
        vehicle.toughness_left(location),
    )
    facts: dict[str, int | str] = {"location": location.name, "damage": damage, "armour": armour}
    if not left:
        fight.tell(Happened.NOTHING_LEFT, vehicle, roll, location=location.name, damage=damage)
        return
    if damage <= armour:
        fight.tell(Happened.STOPPED, vehicle, roll, hides=("armour",), **facts)
        if fight.options.immobilisation and damage and not _is_useless(hit, vehicle):
            _check_tracks(fight, vehicle, place, hit)
        return

    points = min(damage - armour, left)
    knocks_out = _knocks_out(fight, vehicle, location, hit)
    lost = left if knocks_out else points
    hides = ("armour", "before", "after")
    fight.tell(Happened.DAMAGED, vehicle, roll, hides=hides, before=left, after=left - points, **facts)
    struck = _subsystems_hit(fight, vehicle, place, points, hit)
    fight.draft.put(vehicle.with_location(place, location.but(damage=location.damage + lost)))
    for at in struck:
        _disable(fight, vehicle_id, at)
    if lost > points:
        how = "an explosion with no armour to stop it" if hit.explosive else "a shot through the armour"
        fight.tell(Happened.ONE_HIT, vehicle, hit=how)
    if lost == left:
        fight.tell(Happened.KNOCKED_OUT, vehicle, location=location.name)
    for at in struck:
        _risk_explosion(fight, fight[vehicle_id].vehicle, vehicle.parts[at])
    if knocks_out and not vehicle.is_armoured and not (remains := fight[vehicle_id].vehicle).is_out:
        fight.draft.put(remains.but(wrecked=True))
        fight.tell(Happened.DOOMED, vehicle)


def _knocks_out(fight: Fight, vehicle: Vehicle, location: Location, hit: Hit) -> bool:
    """On the ground: solid shot through armour, or an explosion where there is none."""
    armoured = vehicle.armour_of(location) > 0
    return fight.options.knock_outs and vehicle.chassis is Chassis.GROUND and armoured != hit.explosive


def _subsystems_hit(fight: Fight, vehicle: Vehicle, place: int, points: int, hit: Hit) -> list[int]:
    """The attack's units die names the first, and a d10 each of the others. On a 0 the attacker picks."""
    working = {at: part for at, part in vehicle.parts_in(place).items() if vehicle.works(part)}
    numbers = [] if hit.units_die is None else [hit.units_die]
    struck: list[int] = []
    for point in range(points):
        if not working:
            break
        if point == len(numbers):
            numbers += _subsystem_numbers(fight, vehicle, min(points - point, MOST_D10S))
        number = numbers[point]
        options: dict[str, tuple[str, str]] = {}
        for at, part in working.items():
            # Like parts are offered once.
            if number in (PICKS, part.number) and (part.name, "") not in options.values():
                options[str(at)] = (part.name, "")
        if options:
            picked = fight.ask(hit.by, "Disable what?", options, "vehicle-subsystems") if number == PICKS else None
            struck.append(int(picked or next(iter(options))))
            del working[struck[-1]]
    return struck


def _subsystem_numbers(fight: Fight, vehicle: Vehicle, dice: int) -> list[int]:
    return [face % 10 for face in _roll(fight, f"{dice}d10", f"{vehicle.name}: subsystems").faces]


def _check_tracks(fight: Fight, vehicle: Vehicle, place: int, hit: Hit) -> None:
    """A d10 stands in where there is no attack roll."""
    parts = vehicle.parts_in(place).items()
    tracks = {at: part for at, part in parts if part.role is Role.TRACK and vehicle.works(part)}
    if not tracks:
        return
    number = _subsystem_numbers(fight, vehicle, 1)[0] if hit.units_die is None else hit.units_die
    if struck := [at for at, part in tracks.items() if number in (PICKS, part.number)]:
        _disable(fight, vehicle.id, struck[0])


def _disable(fight: Fight, vehicle_id: str, at: int) -> None:
    vehicle = fight[vehicle_id].vehicle
    fight.draft.put(vehicle.with_part(at, vehicle.parts[at].but(disabled=True)))
    fight.tell(Happened.DISABLED, vehicle, part=vehicle.parts[at].name)


def _risk_explosion(fight: Fight, vehicle: Vehicle, part: Part) -> None:
    if part.role not in (Role.ENGINE, Role.EXPLOSIVE) or vehicle.wrecked:
        return
    if not fight.passes(vehicle, operating(fight.draft, vehicle), f"{part.name} hit"):
        fight.draft.put(vehicle.but(wrecked=True))
        fight.tell(Happened.BLEW_UP, vehicle)


def _roll(fight: Fight, dice: str, label: str) -> Total:
    return fight.draft.roll(AnyDice(expr=dice), fight.roller, label)


@dataclass(frozen=True)
class TakeDamage(BattleMove):
    """A hit from outside the board, such as a mine or a soldier's rocket. `damage` is on the vehicle scale."""

    vehicle: str
    damage: int
    family: Family = Family.BALLISTIC
    explosive: bool = False
    aimed: bool = False

    title = "Take damage"
    previewed: ClassVar[bool] = True

    def play(self, fight: Fight) -> None:
        aimed = self.aimed and not fight[self.vehicle].vehicle.is_out
        hit = Hit("Attacker", str(self.damage), self.family, self.explosive, advantage=aimed)
        strike(fight, self.vehicle, hit)
