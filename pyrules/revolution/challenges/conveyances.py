"""The mounts and vehicles on the table, with the figures that a chase or a journey takes from them."""

from collections.abc import Sequence
from typing import NamedTuple

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.challenges.terrain import RUNNING
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.catalogue import listings, stock
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.vehicles.crew import dexterity, piloting
from pyrules.revolution.vehicles.vehicle import Chassis, Vehicle

USUAL_MOUNT = "horse"


class Conveyance(NamedTuple):
    """`pool` is a mount's CON or DEX, or a driver's DEX. Only a vehicle has a crew's `rating`.

    A mount that `runs` has the Trait for it, and so 1 more Move in a chase.
    """

    name: str
    move: int
    pool: int
    rating: int = 0
    npc: bool = False
    runs: bool = False


def mounts(table: Table, riders: Sequence[Character], basis: Characteristic) -> list[Conveyance]:
    """The creatures that their Ride Traits name, the table's own before the book's. Failing those, a horse."""
    own = {each.creature.name.casefold(): each.creature for each in table.all(OwnCreature)}
    names = dict.fromkeys(trait.name.casefold() for each in riders for trait in each.traits_for(Skill.RIDE))
    creatures = [own.get(name) or stock(name) for name in names if name in own or name in listings()]
    return [
        Conveyance(
            each.name,
            max(1, each.move, each.flying),
            max(1, each.characteristics[basis]),
            runs=each.move >= each.flying and any(each.skill_roll(Skill.AGILITY, name).traits for name in RUNNING),
        )
        for each in creatures or [stock(USUAL_MOUNT)]
    ]


def vehicles(table: Table, *, driven: bool) -> list[Conveyance]:
    """Those that can still move: ground vehicles if they are `driven`, and otherwise all the rest."""
    return [
        Conveyance(
            each.name,
            each.move,
            max(1, dexterity(table, each, firing=False)),
            piloting(table, each).roll.score,
            each.npc,
        )
        for each in table.all(Vehicle)
        if each.move and not each.wrecked and (each.chassis is Chassis.GROUND) == driven
    ]
