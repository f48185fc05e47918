"""Whether a table has any use for the powers, asked without importing them."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from pyrules.campaign import Campaign, Draft
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.creatures.innate import Power

if TYPE_CHECKING:
    from pyrules.revolution.powers.auras import Aura

# What the players read in place of the name of a foe's power.
A_POWER = "a power"
COUNTDOWN = "pyrules.revolution.powers.countdown"
CONFUSION_RULE = "revolution/confusion"

_KINDS = ("revolution-powers", "revolution-aura", "revolution-working", "revolution-chant", "revolution-powers-shown")
# How the names of the innate powers that take an Action begin. The rest are always on.
_USED = ("breathe flame", "dominate", "gaze", "invisibility", "mesmerise", "neutralise", "project", "shape", "web")


def powers_in_play(table: Campaign | Draft) -> bool:
    return bool(table.ids(*_KINDS))


def aura_on(table: Campaign | Draft, bearer: str) -> "Aura | None":
    """The powers at work on someone, if there have ever been any."""
    return load("pyrules.revolution.powers.auras:aura_of")(table, bearer) if table.has(f"{bearer}/aura") else None


def is_infallible(table: Campaign | Draft, bearer: str, traits: Collection[str]) -> bool:
    return (aura := aura_on(table, bearer)) is not None and aura.is_infallible(traits)


def unpowered(character: Character, table: Campaign | Draft) -> Character:
    """The character without whatever powers have written on their sheet."""
    aura = aura_on(table, character.id)
    return aura.lifted_from(character) if aura else character


def any_to_use(innate: Iterable[Power]) -> bool:
    """
    >>> any_to_use([Power(name="Night Vision")]), any_to_use([Power(name="Shapeshift to Bat")])
    (False, True)
    """
    return any(power.name.casefold().startswith(_USED) for power in innate)
