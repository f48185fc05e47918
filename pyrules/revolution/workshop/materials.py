"""What armour can be made of, one space at a time."""

from enum import auto
from fractions import Fraction
from typing import NamedTuple

from pyrules.model import Term
from pyrules.revolution.gear.rows import Cells, row_named
from pyrules.revolution.gear.terms import Substance


class Material(Term):
    NONE = auto()
    PLIABLE_LEATHER = "pliable leather"
    HEAVY_CLOTH = "heavy cloth"
    LAYERED_CLOTH = "layered cloth"
    FUR = "fur or hides"
    MAIL = auto()
    LEATHER_SCALES = "leather scales"
    BRONZE_SCALES = "bronze scales"
    IRON_SCALES = "iron scales"
    LEATHER_STRIPS = "leather strips"
    BRONZE_STRIPS = "bronze strips"
    IRON_STRIPS = "iron strips"
    IRON_BANDS = "iron bands"
    LEATHER_PLATING = "leather plating"
    BRONZE_PLATING = "bronze plating"
    IRON_PLATING = "iron plating"
    MODERN_CLOTH = "modern cloth"
    KEVLAR = auto()
    FLEXI_POLYMERS = "flexi polymers"
    RESIN = auto()
    STEEL_PLATING = "steel plating"
    REFLEC_PLASTIC = "reflec plastic"

    @property
    def row(self) -> Cells:
        return row_named(self, "designing_armour", "armour-materials", "armour-joints")

    @property
    def points(self) -> int:
        return int(self.row.get("AP", 0))

    @property
    def substance(self) -> Substance:
        if any(word in self for word in ("leather", "cloth", "fur")):
            return Substance.ORGANIC
        metal = any(word in self for word in ("mail", "bronze", "iron", "steel"))
        return Substance.METAL if metal else Substance.MODERN


class Role(Term):
    PADDING = auto()
    PLATING = auto()
    JOINTS = auto()

    def takes(self, material: Material) -> bool:
        return "Joint Enc" in material.row if self is Role.JOINTS else material.row.get("Layer") == self.title()

    @property
    def materials(self) -> list[Material]:
        return [material for material in Material if self.takes(material)]


class Space(NamedTuple):
    """The outermost material in one of an element's ten spaces."""

    material: Material = Material.NONE
    is_joint: bool = False

    @property
    def encumbrance(self) -> int:
        return int(self.material.row.get("Joint Enc" if self.is_joint else "Enc", 0))

    @property
    def price(self) -> Fraction:
        return Fraction(self.material.row.get("Joint price" if self.is_joint else "Price", 0))
