"""Armour as the book writes it: `2/1+, 5/3+, 8/9+` is three layers, each with its points and its coverage."""

import re
from functools import lru_cache
from typing import NamedTuple

from pyrules.wording import shortened

MAX_LAYERS = 10


class Layer(NamedTuple):
    points: int
    coverage: int

    def __str__(self) -> str:
        return f"{self.points}/{self.coverage}+"


def layers_of(text: str) -> list[Layer]:
    """Reads the layers. Points alone cover everything.

    >>> layers_of("2/1+; 5")
    [Layer(points=2, coverage=1), Layer(points=5, coverage=0)]
    """
    return list(_layers(text))


def protection(layers: list[Layer], coverage_roll: int) -> int:
    """The best layer that covers the spot. Layers never add."""
    best = 0
    for points, coverage in layers:
        if coverage <= coverage_roll and points > best:
            best = points
    return best


@lru_cache(maxsize=64)
def _layers(text: str) -> tuple[Layer, ...]:
    pieces = re.sub(r" ?([/+]) ?", lambda match: "/" if match[1] == "/" else "+ ", " ".join(text.lower().split()))
    layers = tuple(_layer(piece) for piece in re.findall(r"[^ ,;]+", pieces) if piece != "none")
    if len(layers) > MAX_LAYERS:
        raise ValueError(f"armour has {MAX_LAYERS} layers at most")
    return layers


def _layer(text: str) -> Layer:
    match = re.fullmatch(r"([0-9]{1,2})(?:/([0-9]{1,2})\+?)?", text)
    if not match:
        raise ValueError(f"“{shortened(text)}” is not a layer: write points/coverage, such as 5/3+")
    return Layer(int(match[1]), int(match[2] or 0))
