"""Putting a vehicle together from the book's location tables and weapons."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import auto

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller, Step
from pyrules.errors import Refused
from pyrules.model import Term
from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry
from pyrules.revolution.vehicles.parts import MAX_LOCATIONS, MAX_NUMBER, Family, Part, Role, Subsystem, Weapon
from pyrules.revolution.vehicles.shots import Round, Shot
from pyrules.revolution.vehicles.vehicle import MAX_PARTS, MAX_POINTS, Chassis, Crew, Location, Running, Vehicle

LARGEST_AUTOCANNON = 150

_SLOW = (Family.VINTAGE, Family.MISSILE)
# By a word in the name that the location tables give a subsystem.
_ROLES = {
    "engine": Role.ENGINE,
    "fuel": Role.EXPLOSIVE,
    "track": Role.TRACK,
    "rotor": Role.ROTOR,
    "propeller": Role.PROPELLER,
} | dict.fromkeys(("ordnance", "gun", "cannon", "turret", "launcher"), Role.MOUNT)


class Frame(Term):
    """What a new vehicle starts from."""

    TRUCK = "car or truck"
    TANK = auto()
    ATTACK_HELICOPTER = "attack helicopter"
    HELICOPTER = "helicopter without wings"
    JET = "twin-engined jet"
    SINGLE_JET = "single-engined jet"
    SEA_SHIP = "battleship"
    SPACE_SHIP = "space battleship"
    INSTALLATION = auto()


def framed(vehicle_id: str, frame: Frame) -> Vehicle:
    """An unarmed vehicle. Where the book gives no typical Move, Toughness or armour, the figure is ours."""
    bare = Vehicle(id=vehicle_id, name=frame.capitalize())
    match frame:
        case Frame.TRUCK:
            parts = (Subsystem(name="Engine", role=Role.ENGINE), Subsystem(name="Wheel", number=2, role=Role.TRACK))
            return bare.but(move=7, running=Running.WHEELS, parts=parts)
        case Frame.TANK:
            return _laid_out(bare.but(move=4, armour=3), "tank")
        case Frame.ATTACK_HELICOPTER:
            return _laid_out(bare.but(chassis=Chassis.HELICOPTER, move=20, toughness=4, armour=1), "helicopter")
        case Frame.HELICOPTER:
            winged = framed(vehicle_id, Frame.ATTACK_HELICOPTER).but(name="Helicopter", armour=0)
            return winged.but(locations=winged.locations[:-2])
        case Frame.JET:
            jet = bare.but(chassis=Chassis.AIRCRAFT, move=9, toughness=5, crew=Crew(alone=True))
            return _laid_out(jet, "jet-fighter")
        case Frame.SINGLE_JET:
            jet = without_location(framed(vehicle_id, Frame.JET).but(name=bare.name), 0)
            return jet.with_location(0, jet.locations[0].but(name="Engine", faces=2))
        case Frame.SPACE_SHIP:
            return _laid_out(bare.but(chassis=Chassis.CAPITAL, move=20, toughness=20, armour=3), "battleship")
        case Frame.SEA_SHIP:
            ship = framed(vehicle_id, Frame.SPACE_SHIP).but(name=bare.name, move=3)
            return without_location(ship, len(ship.locations) - 1)
        case Frame.INSTALLATION:
            return bare.but(chassis=Chassis.INSTALLATION, toughness=8, armour=3)


def _laid_out(vehicle: Vehicle, table: str) -> Vehicle:
    rows = entry("revolution", "vehicles", f"{table}-hit-locations").rows
    locations = [
        Location(name=str(name), faces=len(totals_in(faces)), adjustment=int(adjustment))
        for faces, name, adjustment, _ in rows
    ]
    parts = [
        Subsystem(name=name, location=place, number=number, role=_role_of(name))
        for place, (*_, listed) in enumerate(rows)
        for name, numbers in re.findall(r"(\w[\w ]*) \[(.+?)\]", str(listed))
        for number in totals_in(numbers)
    ]
    return vehicle.but(locations=locations, parts=parts)


def _role_of(name: str) -> Role:
    return next((_ROLES[word] for word in name.lower().split() if word in _ROLES), Role.OTHER)


def free_number(vehicle: Vehicle, location: int) -> int:
    """The number that the fewest subsystems there have."""
    taken = [part.number for part in vehicle.parts_in(location).values()]
    return min(range(1, MAX_NUMBER + 1), key=taken.count)


def fitted(vehicle: Vehicle, part: Part) -> Vehicle:
    if len(vehicle.parts) == MAX_PARTS:
        raise Refused(f"A vehicle holds {MAX_PARTS} subsystems and weapons at most. Remove one first")
    return vehicle.with_part(len(vehicle.parts), part)


def mounted(vehicle: Vehicle, location: int, weapon: Weapon, mount: int | None = None) -> Vehicle:
    """With a weapon in an empty mount: the one named, or else the location's first, or else a new one."""
    mounts = {place: part for place, part in vehicle.parts_in(location).items() if part.role is Role.MOUNT}
    place = min(mounts, default=None) if mount is None else mount
    where = f"{vehicle.locations[location].name} {'' if place is None else mounts[place].name}".lower()
    weapon = weapon.but(
        location=location,
        turret=weapon.turret or "turret" in where,
        point_defence=weapon.point_defence or ("point defence" in where and weapon.family not in _SLOW),
    )
    if place is None:
        return fitted(vehicle, weapon.but(number=free_number(vehicle, location)))
    return vehicle.with_part(place, weapon.but(number=mounts[place].number))


def without_part(vehicle: Vehicle, place: int) -> Vehicle:
    return vehicle.but(parts=(*vehicle.parts[:place], *vehicle.parts[place + 1 :]))


def extended(vehicle: Vehicle, location: Location) -> Vehicle:
    if len(vehicle.locations) == MAX_LOCATIONS:
        raise Refused(f"A vehicle has {MAX_LOCATIONS} locations at most. Remove one first")
    return vehicle.with_location(len(vehicle.locations), location)


def without_location(vehicle: Vehicle, place: int) -> Vehicle:
    """Whatever it held goes with it."""
    if len(vehicle.locations) == 1:
        raise Refused("A vehicle needs at least one location")
    parts = [
        part.but(location=part.location - (part.location > place)) for part in vehicle.parts if part.location != place
    ]
    return vehicle.but(locations=(*vehicle.locations[:place], *vehicle.locations[place + 1 :]), parts=parts)


def as_one_location(vehicle: Vehicle) -> Vehicle:
    """The toughest location's Toughness plus 1, or plus a fifth if that is more, with every part renumbered."""
    body = vehicle.locations[vehicle.toughest]
    toughness = vehicle.toughness_of(body)
    return vehicle.but(
        toughness=min(toughness + max(1, round(toughness / 5)), MAX_POINTS),
        locations=[body.but(name="Body", faces=1, adjustment=0)],
        parts=[part.but(location=0, number=place % MAX_NUMBER + 1) for place, part in enumerate(vehicle.parts)],
    )


def repaired(vehicle: Vehicle) -> Vehicle:
    return vehicle.but(
        wrecked=False,
        locations=[location.but(damage=0) for location in vehicle.locations],
        parts=[part.but(disabled=False) for part in vehicle.parts],
    )


def limits_broken(vehicle: Vehicle) -> Iterator[Step]:
    for place, weapon in vehicle.weapons.items():
        if weapon.burst and weapon.family in _SLOW:
            yield Step(f"{weapon.name}: only guns and beams can fire bursts", "revolution/autocannons")
        if weapon.burst and (weapon.calibre or 0) > LARGEST_AUTOCANNON:
            yield Step(f"{weapon.name}: no gun over {LARGEST_AUTOCANNON} mm fires bursts", "revolution/autocannons")
        has_heat = weapon.family in (Family.BALLISTIC, Family.MISSILE) and Shot(place, weapon, Round.HEAT).damage
        if weapon.heat and not has_heat:
            yield Step(f"{weapon.name}: HEAT needs a cannon or missile with dice over d2", "revolution/heat-rounds")
    if vehicle.chassis is Chassis.CAPITAL and len(vehicle.locations) == 1:
        yield Step("A capital ship should have several locations", "revolution/single-location-vehicles")


@dataclass(frozen=True)
class Refit(Move):
    """Saves a vehicle, unless that breaks a limit which it kept before."""

    vehicle: Vehicle
    what: str

    @property
    def title(self) -> str:
        return self.what

    def make(self, draft: Draft, roller: Roller) -> None:
        before = draft.find(Vehicle, self.vehicle.id)
        allowed = set(limits_broken(before)) if before else set()
        for limit in limits_broken(self.vehicle):
            draft.require(limit in allowed, *limit)
        draft.put(self.vehicle)


def copy_of(vehicle: Vehicle, vehicle_id: str, others: list[Vehicle]) -> Vehicle:
    """An undamaged twin with the next free number in its name, and no character aboard."""
    stem, names = re.sub(r" \d+$", "", vehicle.name)[:35], {other.name for other in others}
    name = next(name for number in range(2, len(names) + 3) if (name := f"{stem} {number}") not in names)
    crew = vehicle.crew.but(pilot="", gunner="", engineer="", commander="")
    parts = [part.but(gunner="") if isinstance(part, Weapon) else part for part in vehicle.parts]
    return repaired(vehicle.but(id=vehicle_id, name=name, crew=crew, parts=parts))
