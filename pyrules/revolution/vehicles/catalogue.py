"""The book's vehicle weapons and speeds, read from the entries that the Rules tab shows."""

from functools import cache

from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry, topic
from pyrules.revolution.vehicles.parts import Weapon
from pyrules.revolution.vehicles.vehicle import Chassis, Going, Outline

TOPICS = ("vehicle_guns", "vehicle_missiles", "vehicle_beams")
MACHINE_GUN = "mounted-machine-gun"


@cache
def stock_weapons() -> dict[str, Weapon]:
    """Each weapon by the id of its entry."""
    entries = [entry("revolution", "vehicle_weapons", MACHINE_GUN)]
    entries += (each for name in TOPICS for each in topic("revolution", name).entries)
    fields = {field.title: name for name, field in Weapon.model_fields.items()}
    return {
        each.id: Weapon.model_validate(
            {"name": each.title} | {fields[title]: plain(cell) for title, cell in each.stats.items() if title in fields}
        )
        for each in entries
    }


def gun_of(calibre: int) -> Weapon:
    """A gun does what the next listed calibre down does.

    >>> gun_of(88).damage
    '1d4'
    """
    stock = stock_weapons()
    smaller = [gun for gun in stock.values() if gun.calibre and gun.calibre <= calibre]
    gun = smaller[-1] if smaller else stock[MACHINE_GUN]
    return gun.but(name=f"{calibre} mm {'cannon' if smaller else 'machine gun'}", calibre=calibre)


def typical_moves(vehicle: Outline) -> dict[str, int]:
    """The Move that makes it as fast as each example. Wheels gain on a road, so they need less to match one there."""
    rows = entry("revolution", "vehicles", "vehicle-speeds").named_rows()
    column = "Air" if vehicle.chassis is Chassis.AIRCRAFT else "Ground"
    listed = {str(row["Example"]): move for row in rows if isinstance(move := row[column], int)}
    return {example: move // vehicle.road_factor(_going_of(example)) for example, move in listed.items()}


def _going_of(example: str) -> Going:
    return next((going for going in (Going.OFF_ROAD, Going.PAVED, Going.ROAD) if going in example), Going.OFF_ROAD)
