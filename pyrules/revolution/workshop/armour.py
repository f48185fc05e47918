"""Armour, built up from the ten spaces of each element."""

from collections.abc import Iterable, Sequence
from enum import auto
from itertools import pairwise
from math import ceil
from typing import ClassVar, NamedTuple

from pydantic import Field

from pyrules.errors import IllegalMove
from pyrules.model import Term, whole
from pyrules.revolution.armour import Layer
from pyrules.revolution.gear.models import Armour, flag
from pyrules.revolution.gear.prices import price_of, value_of
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.gear.terms import Energy, Part, Substance, Wealth
from pyrules.revolution.gear.wearing import exposed
from pyrules.revolution.workshop.design import Design
from pyrules.revolution.workshop.materials import Material, Role, Space
from pyrules.wording import either

SPACES = 10
FIRST_SPACE = {Role.PADDING: 1, Role.PLATING: 3}
VALUE_CEILING = 18
REFLEC_ABSORB = 2


class Element(Term):
    SUIT = "full suit"
    HEAD = auto()
    TORSO = auto()
    ARMS = auto()
    LEGS = auto()
    QUADRUPED_LEGS = "quadruped legs"
    TAIL = auto()

    def figure(self, column: str) -> int:
        return int(row_named(self, "designing_armour", "armour-elements")[column])

    @property
    def parts(self) -> tuple[Part, ...]:
        if self is Element.SUIT:
            return (Part.HEAD, Part.TORSO, Part.ARMS, Part.LEGS)
        return (Part.LEGS if self is Element.QUADRUPED_LEGS else Part(self.value),)

    @property
    def usual_limbs(self) -> int:
        return 4 if self is Element.QUADRUPED_LEGS else 2

    @property
    def is_limb(self) -> bool:
        return self in (Element.ARMS, Element.LEGS, Element.QUADRUPED_LEGS)


class Piece(NamedTuple):
    """An element with its spaces filled, from 0 to 9. `limbs` counts only for arms and legs."""

    element: Element
    spaces: tuple[Space, ...]
    limbs: int = 2

    @property
    def multiplier(self) -> int:
        return self.element.figure("Multiplier") * (self.limbs if self.element.is_limb else 1)

    @property
    def layers(self) -> list[Layer]:
        return exposed([Layer(space.material.points, number) for number, space in enumerate(self.spaces)])

    def on(self, part: Part) -> list[Layer]:
        """A suit's Coverage shifts from part to part, except where it is already total."""
        shift = Element(part.value).figure("Coverage") if self.element is Element.SUIT else 0
        shifted = [Layer(points, coverage and coverage + shift) for points, coverage in self.layers]
        return exposed([layer for layer in shifted if layer.coverage < SPACES])


class ArmourDesign(Design):
    """A suit, or one piece. A layer with no `from` covers all that it can, and joints fill what is left."""

    rule: ClassVar[str] = "designing-armour"

    element: Element = Field(default=Element.SUIT, title="Element")
    limbs: int = whole("Limbs", 8, least=1, default=2)
    padding: Material = Field(default=Material.LAYERED_CLOTH, title="Padding")
    padding_from: int | None = whole("Padding Coverage", SPACES - 1, default=None)
    plating: Material = Field(default=Material.NONE, title="Plating")
    plating_from: int | None = whole("Plating Coverage", SPACES - 1, default=None)
    joints: Material = Field(default=Material.NONE, title="Joints")
    heavy: bool = flag("Heavy")
    common: bool = flag("Very common")

    def piece(self) -> Piece:
        spaces = [Space(self._fit_for(Role.JOINTS, self.joints), is_joint=True)] * SPACES
        for role, material, chosen in (
            (Role.PADDING, self.padding, self.padding_from),
            (Role.PLATING, self.plating, self.plating_from),
        ):
            if self._fit_for(role, material) is not Material.NONE:
                first = self._first_space(role, material, chosen)
                spaces[first:] = [Space(material)] * (SPACES - first)
        if self.padding.points < self.joints.points <= self.plating.points:
            spaces = _with_joints_by_the_plating(spaces)
        for lower, upper in pairwise(space.material for space in spaces):
            if lower.points > upper.points:
                raise self.refusal(f"{lower.capitalize()} has more AP than the {upper} that covers the higher spaces")
        return Piece(self.element, tuple(spaces), self.limbs)

    def gear(self) -> Armour:
        return assembled(self.name, [self.piece()], heavy=self.heavy, common=self.common)

    def remarks(self) -> list[str]:
        return super().remarks() + remarks_on([self.piece()])

    def _fit_for(self, role: Role, material: Material) -> Material:
        if material is not Material.NONE and not role.takes(material):
            raise self.refusal(f"{material.capitalize()} cannot be {role}. Use {either(role.materials)}")
        return material

    def _first_space(self, role: Role, material: Material, chosen: int | None) -> int:
        best = FIRST_SPACE[role] + self.element.figure("Coverage") + int(material.row["Coverage"])
        if chosen is not None and chosen < best:
            raise self.refusal(f"{material.capitalize()} covers {best}+ at best here. Only joints go lower")
        return best if chosen is None else chosen


def _with_joints_by_the_plating(spaces: list[Space]) -> list[Space]:
    """Joints that are stronger than the padding trade places with it, as the visor does in the book's example."""
    joints, others = ([each for each in spaces if each.is_joint is is_joint] for is_joint in (True, False))
    at = sum(each.material.points < spaces[0].material.points for each in others)
    return [*others[:at], *joints, *others[at:]]


def assembled(name: str, pieces: Sequence[Piece], *, heavy: bool = False, common: bool = False) -> Armour:
    """One armour from a suit, or from pieces for different parts. Enc and Value are rounded once, at the end."""
    counted = [(space, piece.multiplier) for piece in pieces for space in piece.spaces if space.material.points]
    parts = [part for piece in pieces for part in piece.element.parts]
    _check(parts, has_material=bool(counted))
    materials = [space.material for space, _ in counted]
    main = max(materials, key=lambda material: material.points)
    price = ceil(sum(space.price * times for space, times in counted))
    costly = len(parts) > 1 and any(material.substance is not Substance.ORGANIC for material in materials)
    wealth, value = _worth(price, costly=costly, common=common)
    reflects = Material.REFLEC_PLASTIC in materials
    return Armour.model_validate(
        {
            "name": name.strip() or f"{main.capitalize()} armour",
            "layers": _written(_overall(counted)),
            **{part.value: _written(piece.on(part)) for piece in pieces for part in piece.element.parts},
            "encumbrance": ceil(sum(space.encumbrance * times for space, times in counted) / 100),
            "heavy": heavy,
            "substance": main.substance,
            "soft_points": _soft_points(materials),
            "absorb": REFLEC_ABSORB * reflects,
            "absorbs": Energy.LIGHT if reflects else None,
            "wealth": wealth,
            "value": value,
            "price": price,
        }
    )


def remarks_on(pieces: Sequence[Piece]) -> list[str]:
    """An armour is soft up to some AP, so plating that is no stronger than any of its padding counts as soft too."""
    spaces = [space for piece in pieces for space in piece.spaces]
    materials = dict.fromkeys(space.material for space in spaces)
    soft = [each for each in materials if Role.PLATING.takes(each) and each.points <= _soft_points(materials)]
    return ["Steel joints need the Narrator's consent"] * (Space(Material.STEEL_PLATING, is_joint=True) in spaces) + [
        f"Against Crush, the board counts the {each} as soft, like the padding" for each in soft
    ]


def _soft_points(materials: Iterable[Material]) -> int:
    return max((material.points for material in materials if Role.PADDING.takes(material)), default=0)


def _worth(price: int, *, costly: bool, common: bool) -> tuple[Wealth, int]:
    """A very common armour's Value is rounded down, before it is held against the ceiling."""
    for wealth in list(Wealth)[Wealth.AVERAGE.rank :]:
        rounded_down = max(1, price // price_of(1, wealth, costly=costly))
        value = rounded_down if common else value_of(price, wealth, costly=costly)
        if value <= VALUE_CEILING:
            break
    return wealth, value


def _check(parts: list[Part], *, has_material: bool) -> None:
    rule = f"revolution/{ArmourDesign.rule}"
    if not has_material:
        raise IllegalMove("Armour needs padding, plating or joints", rule)
    for part in parts:
        if parts.count(part) > 1:
            raise IllegalMove(f"More than one piece covers the {part}", rule)


def _overall(counted: list[tuple[Space, int]]) -> list[Layer]:
    """Coverage of the whole body, of which each space is its multiplier's worth in a hundred."""

    def coverage(points: int) -> int:
        share = sum(times for space, times in counted if space.material.points >= points)
        return max(0, SPACES - ceil(share / SPACES))

    return exposed([Layer(points, coverage(points)) for points in {space.material.points for space, _ in counted}])


def _written(layers: list[Layer]) -> str:
    return ", ".join(map(str, layers))
