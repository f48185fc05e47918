"""Energy against armour, and explosions."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pyrules.dice import Die, Roller, Step
from pyrules.dice.evaluation import Evaluation
from pyrules.dice.notation import parse
from pyrules.reference.markup import plain
from pyrules.revolution.gear.models import Armour
from pyrules.revolution.gear.rows import Cells, row_named
from pyrules.revolution.gear.terms import Energy, Part, Substance
from pyrules.revolution.gear.wearing import covering
from pyrules.wording import sum_of

DISTANCE_SIDES = 10
# The energies under the names that powers give them. Any other is kinetic.
ELEMENTS = {
    "fire": Energy.HEAT,
    "frost": Energy.COLD,
    "darkness": Energy.COLD,
    "dark": Energy.COLD,
    "water": Energy.COLD,
    "lightning": Energy.ELECTRICITY,
} | {energy.value: energy for energy in Energy}


def energy_named(kind: str) -> Energy:
    return ELEMENTS.get(kind.casefold(), Energy.KINETIC)


class Shielding(NamedTuple):
    """What armour does to an attack: `absorb` comes off its Might, and then `points` off its damage."""

    points: int = 0
    absorb: int = 0


UNSHIELDED = Shielding()


class Harm(NamedTuple):
    """Damage after armour. `might` is what was left to roll, and `corroded` the AP that acid ate."""

    damage: int
    might: int
    dice: tuple[Die, ...]
    steps: tuple[Step, ...]
    corroded: int = 0


def sides_of(energy: Energy) -> int:
    """The die that is rolled for each point of Might."""
    return int(plain(_row(energy)["Die"]).removeprefix("1d"))


def shielding_of(energy: Energy, substance: Substance, points: int) -> Shielding:
    """What a layer of this substance, with this many AP, does to pure energy."""
    if substance is Substance.FIELD:
        return Shielding(points)
    match str(_row(energy)[substance.title()]).split():
        case ["Full", "AP"]:
            return Shielding(points)
        case ["Half", "AP"]:
            return Shielding(ceil(points / 2))
        case ["Absorb", might]:
            return Shielding(absorb=int(might))
    return UNSHIELDED


def shielding(
    energy: Energy, worn: Sequence[Armour], coverage_roll: int, part: Part | None = None, *, on_weapon: bool = False
) -> Shielding:
    """What worn armour does at the spot that was hit. `on_weapon` is for energy added to a weapon's own damage."""
    met = covering(worn, coverage_roll, part)
    options = [shielding_of(energy, armour.substance, points) for armour, points in met] or [UNSHIELDED]
    if on_weapon and met:
        _, outer_points = met[0]
        best = options[0]._replace(points=outer_points)
    else:
        mean = (sides_of(energy) + 1) / 2
        best = max(options, key=lambda option: option.points + option.absorb * mean)
    own = [armour.absorb for armour, _ in met if energy in (armour.absorbs, armour.also_absorbs)]
    return best._replace(absorb=max([best.absorb, *own]))


def energy_damage(
    energy: Energy,
    might: int,
    roller: Roller,
    armour: Shielding = UNSHIELDED,
    *,
    weapon_damage: int = 0,
    sides: int | None = None,
) -> Harm:
    """Rolls an energy attack. `weapon_damage` is already rolled, and `sides` is for a source with its own die.

    >>> from pyrules.dice import faces
    >>> energy_damage(Energy.HEAT, 3, faces(6, 2), Shielding(absorb=1)).damage
    8
    """
    left = max(0, might - armour.absorb)
    dice = roller.dice(energy, sides or sides_of(energy), left)
    rolled = sum(die.face for die in dice)
    stopped = min(armour.points, rolled + weapon_damage)
    damage = rolled + weapon_damage - stopped
    working = [f"Might {might} − {armour.absorb} Absorb leaves {left}"] if armour.absorb else []
    working.append(
        f"{sum_of(f'{energy.title()} {rolled}', (weapon_damage, 'weapon'), (-stopped, 'armour'))} = {damage}"
    )
    steps = tuple(Step(text, "revolution/energy-damage") for text in working)
    return Harm(damage, left, tuple(dice), steps, corroded=stopped if energy is Energy.ACID else 0)


def explosion(
    might: int,
    roller: Roller,
    metres: int | None = None,
    energy: Energy = Energy.KINETIC,
    *,
    impact: str = "",
    armour_points: int = 0,
) -> Harm:
    """Rolls a blast on one victim. With no `metres` the distance is rolled, and 0 is a direct hit.

    The blast ignores armour. `impact` is the projectile's own dice, which need a direct hit and meet armour.
    """
    dice: list[Die] = []
    if metres is None:
        dice.append(roller.die("distance", DISTANCE_SIDES))
        metres = dice[0].face
    blast = energy_damage(energy, might - metres, roller)
    dice += blast.dice
    pierced = 0
    if impact and metres == 0:
        hit = Evaluation(parse(impact), roller, "impact die")
        dice += [rolled.die for rolled in hit.dice]
        pierced = max(0, hit.total - armour_points)
    damage = blast.damage + pierced
    working = (
        f"Might {might} at {metres} m leaves {blast.might}",
        f"{sum_of(f'Blast {blast.damage}', (pierced, 'impact through armour'))} = {damage}",
    )
    return Harm(damage, blast.might, tuple(dice), tuple(Step(text, "revolution/explosions") for text in working))


def _row(energy: Energy) -> Cells:
    return row_named(energy, "arms", "energy-damage")
