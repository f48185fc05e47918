"""Whether a table has any use for the powers, asked without importing them."""

from collections.abc import Iterable

from pyrules.campaign import Campaign, Draft
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.creatures.innate import Power

_KINDS = ("revolution-powers", "revolution-aura", "revolution-working", "revolution-chant", "revolution-powers-shown")
# How the names of the innate powers that take an Action begin. The rest are always on.
_USED = ("breathe flame", "dominate", "gaze", "invisibility", "mesmerise", "neutralise", "project", "shape", "web")


def powers_in_play(table: Campaign | Draft) -> bool:
    return bool(table.ids(*_KINDS))


def unpowered(character: Character, table: Campaign | Draft) -> Character:
    """The character without whatever powers have written on their sheet."""
    if table.has(f"{character.id}/aura"):
        character = load("pyrules.revolution.powers.auras:aura_of")(table, character.id).lifted_from(character)
    return character


def any_to_use(innate: Iterable[Power]) -> bool:
    """
    >>> any_to_use([Power(name="Night Vision")]), any_to_use([Power(name="Shapeshift to Bat")])
    (False, True)
    """
    return any(power.name.casefold().startswith(_USED) for power in innate)
