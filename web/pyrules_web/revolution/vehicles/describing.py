"""How a vehicle, its parts and its tokens read on any screen."""

from htpy import Node

from pyrules.campaign import Saved
from pyrules.links import Link
from pyrules.revolution.vehicles.battle import band_name
from pyrules.revolution.vehicles.parts import Part, Role, Weapon
from pyrules.revolution.vehicles.tokens import Tokens
from pyrules.revolution.vehicles.vehicle import Vehicle
from pyrules.wording import dotted
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import gauge
from pyrules_web.ui.html import cached


def vehicle_link(vehicle_id: str) -> Link:
    return Link("revolution/vehicle", {"id": vehicle_id})


def summary(vehicle: Vehicle) -> str:
    side = "The Narrator's" if vehicle.npc else "The players'"
    return dotted(f"{side} {vehicle.chassis}", vehicle.move and f"Move {vehicle.move}")


def about_part(part: Part) -> str:
    if not isinstance(part, Weapon):
        return "" if part.role in (Role.OTHER, part.name.lower()) else part.role.capitalize()
    return dotted(
        part.damage and f"{'AP ' * bool(part.he_damage)}{part.damage}",
        part.he_damage and f"HE {part.he_damage}",
        part.heat and "HEAT",
        band_name(part.range),
        part.burst and "burst",
        part.indirect and "indirect",
        "anti-missile" if part.point_defence else part.turret and "turret",
        part.shots is not None and f"{part.shots} left",
    )


def harms(vehicle: Vehicle) -> list[str]:
    if vehicle.is_out:
        return ["Out of the fight"]
    states = {
        "Cannot move": vehicle.is_immobile,
        "Sinking": vehicle.is_sinking,
        "Hard to pilot": vehicle.piloting_penalties and not vehicle.is_immobile,
        "Cannot fire": vehicle.weapons and not vehicle.ready_weapons,
    }
    lost = [f"{each.name} lost" for each in vehicle.locations if not vehicle.toughness_left(each)]
    return [*(state for state, holds in states.items() if holds), *lost]


@cached
def condition(saved: Saved) -> Node:
    """A vehicle's Toughness and harms. Its saved form is the key, since a whole vehicle is slow to hash."""
    vehicle = saved.open(Vehicle)
    left, most = (sum(map(measure, vehicle.locations)) for measure in (vehicle.toughness_left, vehicle.toughness_of))
    name = "Total Toughness" if len(vehicle.locations) > 1 else "Toughness"
    tags = [h.span(".tag.harm")[harm] for harm in harms(vehicle)]
    return [
        not (vehicle.veiled or vehicle.is_out) and gauge(name, left, most),
        bool(tags) and h.span(".tags")[tags],
    ]


@cached
def token_tags(tokens: Tokens, *notes: str) -> Node:
    held = [h.span(f".tag.token.{colour}")[f"{count} {colour}"] for colour, count in tokens._asdict().items() if count]
    others = [h.span(".tag")[note] for note in notes if note]
    return bool(held or others) and h.span(".tags")[held, others]
