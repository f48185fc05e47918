"""One vehicle of each kind. The book has none complete, so these are our own, made from its tables."""

from collections.abc import Callable
from typing import NamedTuple

from pyrules.revolution.vehicles.assembly import Frame, fitted, framed, free_number, mounted
from pyrules.revolution.vehicles.catalogue import MACHINE_GUN, stock_weapons
from pyrules.revolution.vehicles.parts import Role, Subsystem
from pyrules.revolution.vehicles.vehicle import Chassis, Crew, Location, Vehicle


def _armed(vehicle: Vehicle, weapon: str, *locations: str, **fittings: object) -> Vehicle:
    for location in locations:
        vehicle = mounted(vehicle, _place(vehicle, location), stock_weapons()[weapon].but(**fittings))
    return vehicle


def _defended(vehicle: Vehicle, name: str, location: str) -> Vehicle:
    place = _place(vehicle, location)
    number = free_number(vehicle, place)
    return fitted(vehicle, Subsystem(name=name, location=place, number=number, role=Role.COUNTERMEASURES))


def _place(vehicle: Vehicle, location: str) -> int:
    return [each.name for each in vehicle.locations].index(location)


def _truck() -> Vehicle:
    truck = _armed(framed("", Frame.TRUCK), MACHINE_GUN, "Body", burst=True, turret=True)
    return _armed(truck, "tiny-missile", "Body", heat=True, shots=2)


def _tank() -> Vehicle:
    tank = _armed(framed("", Frame.TANK).but(crew=Crew(gunner_dexterity=13)), "120-mm-cannon", "Turret", heat=True)
    return _armed(tank, MACHINE_GUN, "Hull", burst=True)


def _helicopter() -> Vehicle:
    helicopter = framed("", Frame.ATTACK_HELICOPTER).but(crew=Crew(dexterity=14, gunnery=60))
    helicopter = _armed(helicopter, "30-mm-cannon", "Nose", burst=True, turret=True)
    helicopter = _armed(helicopter, "small-missile", "Right wing", "Left wing", heat=True, shots=4)
    return _defended(helicopter, "Flares", "Tail")


def _jet() -> Vehicle:
    jet = framed("", Frame.JET).but(crew=Crew(alone=True, dexterity=15, piloting=50, gunnery=60))
    jet = _armed(jet, "20-mm-cannon", "Cockpit", burst=True)
    return _defended(_armed(jet, "small-missile", "Right wing", "Left wing", shots=2), "Chaff", "Fuselage")


def _space_fighter() -> Vehicle:
    crew = Crew(alone=True, dexterity=14, piloting=45, gunnery=60)
    fighter = framed("", Frame.SINGLE_JET).but(armour=1, energy_armour=1, nimble=True, crew=crew)
    return _armed(_armed(fighter, "8-mw-laser", "Cockpit", burst=True), "large-missile", "Fuselage", shots=2)


def _sailing_ship() -> Vehicle:
    layout = (("Bow", 1, -2), ("Starboard", 2, 0), ("Port", 2, 0), ("Rigging", 2, -4), ("Stern", 1, -2))
    ship = Vehicle(
        id="",
        name="Ship",
        chassis=Chassis.CAPITAL,
        move=1,
        toughness=12,
        locations=tuple(Location(name=name, faces=faces, adjustment=by) for name, faces, by in layout),
        parts=(Subsystem(name="Mainmast", location=3), Subsystem(name="Rudder", location=4)),
    )
    return _armed(_armed(ship, "light-cannon", "Starboard", "Starboard", "Port", "Port"), "bombard", "Bow")


def _battleship() -> Vehicle:
    ship = framed("", Frame.SPACE_SHIP).but(energy_armour=3, crew=Crew(dexterity=10))
    ship = _armed(ship, "8-mw-particle-cannon", "Weapon deck", "Weapon deck", "Stern", turret=True)
    ship = _armed(ship, "4-mw-laser", *("Starboard", "Port") * 4, "Main deck", "Main deck", burst=True)
    return _armed(_armed(ship, "motion-wave-cannon", "Bow", shots=1), "ship-missile", "Bow", "Bow", shots=6)


def _bunker() -> Vehicle:
    return _armed(_armed(framed("", Frame.INSTALLATION), "100-mm-cannon", "Body"), "30-mm-cannon", "Body", burst=True)


EXAMPLES: dict[str, Callable[[], Vehicle]] = {
    "Jackal gun truck": _truck,
    "Badger tank": _tank,
    "Hornet helicopter": _helicopter,
    "Kestrel jet": _jet,
    "Mayfly space fighter": _space_fighter,
    "Petrel sailing ship": _sailing_ship,
    "Aurochs battleship": _battleship,
    "Limpet bunker": _bunker,
}


def example(name: str, vehicle_id: str, *, npc: bool = False) -> Vehicle:
    return EXAMPLES[name]().but(id=vehicle_id, name=name, npc=npc)


class Skirmish(NamedTuple):
    """An example fight: the players' vehicles, and the Narrator's."""

    name: str
    ours: tuple[str, ...]
    theirs: tuple[str, ...]
    in_space: bool = False

    def vehicles(self, new_id: str) -> tuple[Vehicle, ...]:
        names = enumerate((*self.ours, *self.theirs))
        return tuple(example(name, f"{new_id}-{number}", npc=name in self.theirs) for number, name in names)


SKIRMISHES = {
    "land": Skirmish("Ambush at the pass", ("Badger tank",), ("Jackal gun truck", "Hornet helicopter")),
    "air": Skirmish("Strike on the bunker", ("Kestrel jet",), ("Limpet bunker",)),
    "space": Skirmish("Raid in orbit", ("Mayfly space fighter",), ("Aurochs battleship",), in_space=True),
}
