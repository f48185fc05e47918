"""The fixed words that describe equipment."""

from enum import auto
from typing import Self

from pyrules.model import Term


class Scale(Term):
    """Terms that are listed from the lowest to the highest."""

    @property
    def rank(self) -> int:
        return list(type(self)).index(self)

    def shifted(self, steps: int) -> Self:
        """The term that many steps higher, stopping at either end."""
        terms = list(type(self))
        return terms[min(max(self.rank + steps, 0), len(terms) - 1)]


class Wealth(Scale):
    POOR = auto()
    AVERAGE = auto()
    AFFLUENT = auto()
    RICH = auto()
    BEYOND = auto()


class Quality(Scale):
    """Each grade is named after one of its materials."""

    FLESH = auto()
    WOOD = auto()
    BRONZE = auto()
    IRON = auto()
    ALLOY = auto()


class Category(Scale):
    LIGHT = auto()
    HEAVY = auto()
    TWO_HANDED = "two-handed"


class Trigger(Scale):
    """What it takes to use one of a weapon's Combat Effects."""

    NONE = auto()
    ADVANTAGE = auto()
    EFFECT = auto()
    AUTO = auto()


class Band(Scale):
    """A range category. Its rank is its number in the range table."""

    TOUCH = auto()
    CLOSE = auto()
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()
    XL = auto()
    XXL = auto()
    XXXL = auto()


class Propulsion(Term):
    """Where a shot's Might comes from. Bows and slings are drawn; crossbows and firearms are mechanical."""

    THROWN = auto()
    DRAWN = auto()
    MECHANICAL = auto()
    BEAM = auto()


class Energy(Term):
    KINETIC = auto()
    HEAT = auto()
    COLD = auto()
    PLASMA = auto()
    ELECTRICITY = auto()
    RADIATION = auto()
    LIGHT = auto()
    PARTICLE = auto()
    ACID = auto()


class Substance(Term):
    """What armour is made of, as far as energy is concerned. Heavy natural scales count as modern."""

    ORGANIC = auto()
    METAL = auto()
    MODERN = auto()
    FIELD = auto()


class Part(Term):
    """The hit locations that armour tells apart."""

    HEAD = auto()
    TORSO = auto()
    ARMS = auto()
    LEGS = auto()
    TAIL = auto()
