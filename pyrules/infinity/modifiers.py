"""The named difficulty modifiers. A test holds them as text, such as `dim-light,distance,distance`."""

import re
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from pyrules.reference.shelf import entry
from pyrules.wording import either, shortened

LIGHT = ("moonlight", "dim-light", "total-darkness")
NOISE = ("moderate-noise", "loud-noise")
GRAVITY = ("high-gravity", "low-gravity", "unusual-gravity")
RANGES_PAST_CLOSE = 3


class Modifier(NamedTuple):
    name: str
    steps: int

    def __str__(self) -> str:
        return f"{self.name} {self.steps:+}".replace("-", "−") if self.steps else self.name


@cache
def modifiers() -> dict[str, Modifier]:
    rows = entry("infinity", "tests", "difficulty-modifiers").rows
    return {str(name).lower().replace(" ", "-"): Modifier(str(name), _steps(str(cell))) for name, cell, _ in rows}


def keys_in(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text.lower())


def toggled(text: str, key: str) -> str:
    """A tap on a chip. Distance counts up, and one degree of light, noise or gravity replaces another.

    >>> toggled("moonlight,distance", "dim-light"), toggled("distance", "distance"), toggled("glare", "glare")
    ('distance,dim-light', 'distance,distance', '')
    """
    keys = keys_in(text)
    if keys.count(key) >= (RANGES_PAST_CLOSE if key == "distance" else 1):
        return ",".join(each for each in keys if each != key)
    return ",".join([*(each for each in keys if each not in degrees_of(key)), key])


def degrees_of(key: str) -> tuple[str, ...]:
    """Every degree of the light, noise or gravity that a modifier is one of."""
    return next((degrees for degrees in (LIGHT, NOISE, GRAVITY) if key in degrees), ())


def _steps(cell: str) -> int:
    return int(figure[0]) if (figure := re.search(r"[-+]\d", cell)) else 0


def _known(text: str) -> str:
    for key in keys_in(text):
        if key not in modifiers():
            raise ValueError(f"“{shortened(key)}” is not a modifier. Use {either(modifiers())}")
    return ",".join(keys_in(text))


Modifiers = Annotated[str, Field(title="Modifiers", max_length=400), AfterValidator(_known)]
