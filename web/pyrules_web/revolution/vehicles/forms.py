"""The forms that a vehicle is assembled with."""

from collections.abc import Iterable

from pyrules.model import Model, Term, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.vehicles.battle import RANGES, band_name
from pyrules.revolution.vehicles.parts import Family, Role
from pyrules.revolution.vehicles.vehicle import Chassis, Running, Vehicle
from pyrules_web.ui.controls import Control, Notes, Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Section

NAME = Text("name", prose=True)
RANGE_NAMES = {band.value: band_name(band) for band in RANGES}

_TOUGHNESS = "revolution/vehicle-toughness-and-armour"
_ENERGY = "revolution/particle-cannons"
_SUBSYSTEMS = "revolution/vehicle-subsystems"
_STRIKE_RANK = "revolution/vehicle-strike-rank"


class Calibre(Model):
    calibre: int = whole("Calibre in mm", 2000, least=1, default=75)


def worded(terms: Iterable[Term]) -> dict[str, str]:
    return {term.value: term.capitalize() for term in terms}


def outline_sections(chassis: Chassis) -> list[Section]:
    """The note on Move is for the kind of vehicle that it was when the form opened."""
    controls: tuple[Control, ...] = (
        NAME,
        Stepper("toughness", _TOUGHNESS),
        Stepper("move", "revolution/vehicle-speeds", note=lambda move: f"{chassis.speed(move)} km/h"),
        Stepper("armour", _TOUGHNESS),
        Stepper("energy_armour", _ENERGY, blank="Half"),
        Pick("running", "revolution/road-speed", options=worded(Running), rare=chassis is not Chassis.GROUND),
        Select("chassis", options=worded(Chassis), rare=True),
        Notes("notes", rare=True),
        Switch("npc"),
        Switch("hovers", rare=chassis is not Chassis.AIRCRAFT),
        Switch("nimble", rare=not chassis.flies),
        Switch("wrecked", rare=True),
    )
    return [Section(controls)]


LOCATION = [
    Section(
        (
            NAME,
            Stepper("damage", "revolution/vehicle-damage"),
            Stepper("adjustment", _TOUGHNESS),
            Stepper("armour", _TOUGHNESS, blank="Same"),
            Stepper("energy_armour", _ENERGY, blank="Same"),
            Stepper("faces"),
        )
    )
]


def _places(vehicle: Vehicle) -> Control:
    return Select("location", options={str(place): each.name for place, each in enumerate(vehicle.locations)})


def _people(characters: Iterable[Character], nobody: str) -> dict[str, str]:
    return {"": nobody} | {each.id: each.name for each in characters}


def subsystem_sections(vehicle: Vehicle) -> list[Section]:
    role = Select("role", _SUBSYSTEMS, options=worded(Role))
    return [Section((NAME, role, _places(vehicle), Stepper("number", _SUBSYSTEMS), Switch("disabled")))]


def weapon_sections(vehicle: Vehicle, characters: list[Character]) -> list[Section]:
    gunners = _people(characters, "The crew's gunner")
    controls = (
        Stepper("shots", blank="Any"),
        Stepper("number", _SUBSYSTEMS),
        _places(vehicle),
        Select("gunner", options=gunners, rare=vehicle.chassis is not Chassis.CAPITAL),
        *map(Switch, ("turret", "burst", "heat", "point_defence", "disabled")),
    )
    return [Section(controls)]


WEAPON_FIGURES = [
    Section(
        (
            NAME,
            Text("damage"),
            Text("he_damage", "revolution/ballistic-cannons"),
            Select("range", options=RANGE_NAMES),
            Select("family", options=worded(Family)),
            Stepper("calibre", "revolution/ballistic-cannons", blank="None"),
            Switch("indirect"),
        )
    )
]


def crew_sections(characters: list[Character]) -> list[Section]:
    people = _people(characters, "Nobody: use the numbers")
    seats = (
        *(Select(seat, options=people) for seat in ("pilot", "gunner", "engineer")),
        Select("commander", "revolution/vehicle-commander", options=people | {"": "Nobody"}, rare=True),
    )
    numbers = (
        Stepper("dexterity", _STRIKE_RANK),
        Stepper("gunner_dexterity", _STRIKE_RANK, blank="Same"),
        Stepper("piloting", "revolution/vehicle-evasion"),
        Stepper("gunnery", "revolution/vehicular-attacks"),
        Stepper("operate", "revolution/operate"),
        Stepper("intelligence", "revolution/vehicular-combat"),
        Stepper("commander_dexterity", "revolution/vehicle-commander", blank="None", rare=True),
        Switch("alone"),
        Switch("trained"),
    )
    return [Section(seats * bool(characters)), Section(numbers, "Numbers, for an empty seat")]
