"""A vehicle: what it is made of, who crews it, and the damage that it carries from fight to fight."""

from collections.abc import Iterable
from enum import auto
from fractions import Fraction
from math import ceil
from typing import ClassVar, Self

from pydantic import Field, model_validator

from pyrules.campaign import Record
from pyrules.model import Model, Term, whole
from pyrules.reference.shelf import entry
from pyrules.revolution.skill import MAX_SKILL
from pyrules.revolution.vehicles.parts import MAX_LOCATIONS, Part, Role, Weapon

MAX_PARTS = 60
MAX_POINTS = 999
MAX_MOVE = 999
KMH_PER_MOVE = 15
AERIAL_SCALE = 10


class Chassis(Term):
    GROUND = "ground vehicle"
    HELICOPTER = auto()
    AIRCRAFT = auto()
    CAPITAL = "capital ship"
    INSTALLATION = auto()

    @property
    def flies(self) -> bool:
        return self in (Chassis.HELICOPTER, Chassis.AIRCRAFT)

    @property
    def is_large(self) -> bool:
        return self in (Chassis.CAPITAL, Chassis.INSTALLATION)

    @property
    def on_aerial_scale(self) -> bool:
        return self in (Chassis.AIRCRAFT, Chassis.CAPITAL)

    def speed(self, move: int) -> int:
        """In km/h."""
        return move * KMH_PER_MOVE * (AERIAL_SCALE if self is Chassis.AIRCRAFT else 1)


class Running(Term):
    TRACKS = auto()
    WHEELS = auto()
    ARMOURED_WHEELS = "armoured wheels"


class Going(Term):
    OFF_ROAD = "off road"
    ROAD = auto()
    PAVED = "paved road"


class Location(Model):
    """It takes `faces` faces of the location die. Armour that is left out is the vehicle's."""

    name: str = Field(title="Name", min_length=1, max_length=30)
    faces: int = whole("Faces of the die", 20, least=1, default=1)
    adjustment: int = whole("Toughness +", 99, least=-99, default=0)
    armour: int | None = whole("Armour", 99, default=None)
    energy_armour: int | None = whole("Energy armour", 99, default=None)
    damage: int = whole("Damage", MAX_POINTS, default=0)


class Crew(Model):
    """A seat holds a character's id. The numbers stand in for an empty one."""

    pilot: str = Field(default="", title="Pilot or driver")
    gunner: str = Field(default="", title="Gunner")
    engineer: str = Field(default="", title="Engineer")
    commander: str = Field(default="", title="Commander")
    alone: bool = Field(default=False, title="The pilot does every job")
    dexterity: int = whole("Pilot's DEX", 99, default=12)
    gunner_dexterity: int | None = whole("Gunner's DEX", 99, default=None)
    commander_dexterity: int | None = whole("Commander's DEX", 99, default=None)
    intelligence: int = whole("INT", 99, default=12)
    piloting: int = whole("Drive or Pilot", MAX_SKILL, default=40)
    gunnery: int = whole("Gunnery", MAX_SKILL, default=40)
    operate: int = whole("Operate", MAX_SKILL, default=40)
    trained: bool = Field(default=True, title="Each skill has its Trait")


class Outline(Model):
    """The figures of the vehicle as a whole."""

    name: str = Field(title="Name", min_length=1, max_length=40)
    chassis: Chassis = Field(default=Chassis.GROUND, title="Kind")
    npc: bool = Field(default=False, title="The Narrator's")
    move: int = whole("Move", MAX_MOVE, default=0)
    toughness: int = whole("Toughness", MAX_POINTS, least=1, default=3)
    armour: int = whole("Armour", 99, default=0)
    energy_armour: int | None = whole("Energy armour", 99, default=None)
    running: Running = Field(default=Running.TRACKS, title="Runs on")
    hovers: bool = Field(default=False, title="Can hover")
    nimble: bool = Field(default=False, title="Can turn over 90°")
    wrecked: bool = Field(default=False, title="Wrecked")
    notes: str = Field(default="", title="Notes", max_length=2000)

    @property
    def has_wheels(self) -> bool:
        return self.chassis is Chassis.GROUND and self.running is not Running.TRACKS

    def move_on(self, going: Going) -> int:
        return ceil(self.move * self.road_factor(going))

    def road_factor(self, going: Going) -> Fraction:
        if going is Going.OFF_ROAD or not self.has_wheels:
            return Fraction(1)
        rows = entry("revolution", "vehicles", "road-speed").named_rows()
        factor = next(row for row in rows if row["Runs on"] == self.running.capitalize())[going.capitalize()]
        return Fraction(str(factor).removeprefix("×"))


class Vehicle(Outline, Record):
    """`traits` names those of the crew's Traits that count aboard. A `veiled` vehicle is the players' view of one."""

    kind: ClassVar[str] = "revolution-vehicle"

    locations: tuple[Location, ...] = Field(default=(Location(name="Body"),), min_length=1, max_length=MAX_LOCATIONS)
    parts: tuple[Part, ...] = Field(default=(), max_length=MAX_PARTS)
    crew: Crew = Crew()
    traits: tuple[str, ...] = ()
    veiled: bool = False

    @model_validator(mode="after")
    def _parts_have_a_place(self) -> Self:
        if any(part.location >= len(self.locations) for part in self.parts):
            raise ValueError("a part is in a location that the vehicle lacks")
        return self

    @property
    def outline(self) -> Outline:
        return Outline(**{name: getattr(self, name) for name in Outline.model_fields})

    def toughness_of(self, location: Location) -> int:
        return max(1, self.toughness + location.adjustment)

    def armour_of(self, location: Location) -> int:
        return self.armour if location.armour is None else location.armour

    def energy_armour_of(self, location: Location) -> int | None:
        return self.energy_armour if location.energy_armour is None else location.energy_armour

    def toughness_left(self, location: Location) -> int:
        return max(0, self.toughness_of(location) - location.damage)

    @property
    def is_armoured(self) -> bool:
        return any(map(self.armour_of, self.locations))

    @property
    def toughest(self) -> int:
        return max(range(len(self.locations)), key=lambda place: self.locations[place].adjustment)

    @property
    def die(self) -> list[int]:
        """The location that each face of the location die hits."""
        return [place for place, location in enumerate(self.locations) for _ in range(location.faces)]

    def parts_in(self, location: int) -> dict[int, Part]:
        return {place: part for place, part in enumerate(self.parts) if part.location == location}

    def works(self, part: Part) -> bool:
        return not (self.wrecked or part.disabled) and self.toughness_left(self.locations[part.location]) > 0

    def working(self, role: Role) -> list[bool]:
        """For each subsystem with that role, whether it works."""
        return [self.works(part) for part in self.parts if part.role is role]

    @property
    def weapons(self) -> dict[int, Weapon]:
        return {place: part for place, part in enumerate(self.parts) if isinstance(part, Weapon)}

    @property
    def ready_weapons(self) -> dict[int, Weapon]:
        return {place: each for place, each in self.weapons.items() if each.shots != 0 and self.works(each)}

    @property
    def is_out(self) -> bool:
        return self.wrecked or not any(map(self.toughness_left, self.locations)) or not all(self.working(Role.ROTOR))

    @property
    def is_immobile(self) -> bool:
        engines = self.working(Role.ENGINE)
        return (bool(engines) and not any(engines)) or not all(self.working(Role.TRACK))

    @property
    def is_sinking(self) -> bool:
        return self.chassis is Chassis.CAPITAL and not all(map(self.toughness_left, self.locations))

    @property
    def piloting_penalties(self) -> int:
        return sum(not all(self.working(role)) for role in (Role.ENGINE, Role.PROPELLER))

    def with_location(self, place: int, location: Location) -> Self:
        return self.but(locations=(*self.locations[:place], location, *self.locations[place + 1 :]))

    def with_part(self, place: int, part: Part) -> Self:
        return self.but(parts=(*self.parts[:place], part, *self.parts[place + 1 :]))

    def refers_to(self) -> Iterable[str]:
        crew, gunners = self.crew, (weapon.gunner for weapon in self.weapons.values())
        return filter(None, dict.fromkeys((crew.pilot, crew.gunner, crew.engineer, crew.commander, *gunners)))

    def for_players(self) -> Self:
        """Of the Narrator's vehicles, players see the name, the kind, and whether it is out of the fight."""
        if not self.npc:
            return self
        return type(self)(id=self.id, name=self.name, chassis=self.chassis, npc=True, wrecked=self.is_out, veiled=True)
