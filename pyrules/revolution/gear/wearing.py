"""Several pieces of armour on one body."""

from collections.abc import Sequence
from math import ceil

from pyrules.revolution.armour import Layer, protection
from pyrules.revolution.gear.models import Armour
from pyrules.revolution.gear.terms import Part, Substance

MAIL_SUIT, GOTHIC_HELM = "mail-suit", "gothic-helm"


def layers_worn(worn: Sequence[Armour], part: Part | None = None) -> list[Layer]:
    """The layers that can be hit on one part or on the whole body, from the weakest up."""
    return exposed([layer for armour in worn for layer in _layers(armour, worn, part)])


def exposed(layers: Sequence[Layer]) -> list[Layer]:
    """The layers that no other hides, from the weakest up.

    >>> exposed([Layer(5, 0), Layer(2, 1), Layer(8, 9)])
    [Layer(points=5, coverage=0), Layer(points=8, coverage=9)]
    """
    shown: list[Layer] = []
    for layer in sorted(layers, key=lambda layer: (layer.coverage, -layer.points)):
        if layer.points > protection(shown, layer.coverage):
            shown.append(layer)
    return shown


def covering(worn: Sequence[Armour], coverage_roll: int, part: Part | None = None) -> list[tuple[Armour, int]]:
    """Each armour that covers the spot, with its AP there. The outermost, which is the strongest, comes first."""
    met = [(armour, protection(_layers(armour, worn, part), coverage_roll)) for armour in worn]
    return sorted(((armour, points) for armour, points in met if points), key=lambda pair: -pair[1])


def is_soft(worn: Sequence[Armour], coverage_roll: int, part: Part | None = None) -> bool:
    """Whether a blow lands on mail or padding, with nothing rigid there."""
    met = covering(worn, coverage_roll, part)
    return bool(met) and all(points <= armour.soft_points for armour, points in met)


def fixed_points(layers: list[Layer]) -> int:
    """The AP that stands in for these layers at a table that ignores Coverage: their mean, rounded up."""
    return ceil(sum(protection(layers, roll) for roll in range(10)) / 10)


def goes_under(padding: Armour, worn: Sequence[Armour]) -> bool:
    """Whether a stronger suit is worn over it. A helm or a force field is no such suit."""
    return any(
        each.points > padding.points and each.substance is not Substance.FIELD and not each.is_helm for each in worn
    )


def completes(helm: Armour, suit: Armour) -> bool:
    """The mail suit has figures of its own for a gothic helm."""
    return (helm.rule, suit.rule) == (GOTHIC_HELM, MAIL_SUIT)


def armour_encumbrance(worn: Sequence[Armour]) -> float:
    suits = [armour for armour in worn if not armour.is_helm]
    helms = sum(armour.encumbrance for armour in worn if armour.is_helm)
    total = allowed = 0.0
    for suit in suits:
        if suit.under_encumbrance is not None and goes_under(suit, suits):
            total += suit.under_encumbrance
        else:
            total += suit.encumbrance
            allowed += suit.helm_encumbrance
    return total + max(0, helms - allowed)


def mismatches(worn: Sequence[Armour]) -> list[str]:
    """Each helm that is weaker than the suit it is worn with, as a warning."""
    return [
        f"{helm.name} goes with a suit of {helm.points} AP at most, and {suit.name} has {suit.points}"
        for helm in worn
        for suit in worn
        if helm.is_helm and not suit.is_helm and suit.points > helm.points
    ]


def _layers(armour: Armour, worn: Sequence[Armour], part: Part | None) -> list[Layer]:
    if part is Part.HEAD and any(completes(helm, armour) for helm in worn):
        return armour.on(Part.TORSO)
    layers = armour.on(part)
    helmed = any(other.head and other.substance is not Substance.FIELD for other in worn)
    if part or helmed or not armour.needs_helm:
        return layers
    return [Layer(points, coverage + (points == armour.points)) for points, coverage in layers]
