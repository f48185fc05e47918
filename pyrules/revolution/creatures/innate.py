"""Innate powers, and what they change in a fight."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from pyrules.model import Model, whole
from pyrules.revolution import attributes

IMMUNITY = "immunity to "
NO_BONUS = 10
REGENERATION_COST = 1


class Innate(StrEnum):
    """The powers that only creatures have, under the names that stat blocks give them."""

    STRONG_BUILD = "Strong Build"
    WEAK_BUILD = "Weak Build"
    IMMUNITY_TO_PAIN = "Immunity to Pain"
    INCORPOREAL = "Incorporeal"
    REGENERATION = "Regeneration"
    SLOW_REGENERATION = "Slow Regeneration"
    SKELETAL = "Skeletal"
    TOUGHNESS = "Toughness"
    UNDEAD = "Undead"


class Power(Model):
    """An `Innate` power or any other, such as Night Vision. `might` is 0 for one that has no score."""

    name: str = Field(title="Name", min_length=1, max_length=60)
    might: int = whole("Might", 30, least=-30, default=0)


class Regenerated(NamedTuple):
    damage: int
    cost: int


def has(powers: Collection[Power], name: str) -> bool:
    return any(power.name == name for power in powers)


def might_of(powers: Collection[Power], *names: str) -> int:
    return sum(power.might for power in powers if power.name in names)


def might(strength: int, size: int, powers: Collection[Power]) -> int:
    return attributes.might(strength, size) + might_of(powers, Innate.STRONG_BUILD, Innate.WEAK_BUILD)


def toughness(strength: int, constitution: int, size: int, powers: Collection[Power]) -> int:
    """A creature with no CON has no CON Bonus. Skeletal halves only what comes from size."""
    usual = attributes.toughness(strength, constitution or NO_BONUS, size)
    hollow = attributes.base_toughness(size) // 2 if has(powers, Innate.SKELETAL) else 0
    return max(1, usual - hollow + might_of(powers, Innate.TOUGHNESS))


def immunities(powers: Collection[Power], *, spirit: bool = False) -> set[str]:
    """What cannot harm the creature, in lower case.

    >>> sorted(immunities([Power(name="Undead"), Power(name="Immunity to Pain")]))
    ['disease', 'pain', 'poison']
    """
    names = (power.name.casefold() for power in powers)
    harms = {name.removeprefix(IMMUNITY) for name in names if name.startswith(IMMUNITY)}
    if has(powers, Innate.SKELETAL):
        harms |= {"bleed", "slash", "impale"}
    if has(powers, Innate.UNDEAD):
        harms |= {"poison", "disease"}
    if spirit:
        harms.add("mundane weapons")
    return harms


def pain(damage: int, powers: Collection[Power]) -> int:
    """The Strike Rank that a wound costs."""
    return 0 if has(powers, Innate.IMMUNITY_TO_PAIN) else damage


def endures(powers: Collection[Power]) -> bool:
    """Whether it passes Endurance rolls unrolled, and loses no Life Points to wounds or fatigue."""
    return has(powers, Innate.UNDEAD)


def regenerate(damage: int, powers: Collection[Power], *, in_combat: bool, beyond_healing: bool = False) -> Regenerated:
    """A wound after one round of Combat or Adventure Time, and the Life Points that the round costs.

    It is `beyond_healing` with a Lethal Wound in a vital location, or one that failed its Endurance roll.
    """
    forms = [Innate.REGENERATION] if in_combat else [Innate.REGENERATION, Innate.SLOW_REGENERATION]
    healed = 0 if beyond_healing else min(damage, might_of(powers, *forms))
    return Regenerated(damage - healed, REGENERATION_COST if healed and in_combat else 0)


def after_feeding(life_points: int, full: int, drained: int) -> int:
    """A vampire's Life Points, once its bite has taken `drained` from a victim."""
    return max(life_points, min(full, life_points + drained))
