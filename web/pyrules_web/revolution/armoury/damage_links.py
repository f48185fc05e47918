"""Links that open a tray or a calculator with a weapon's figures filled in."""

from collections.abc import Iterable

from pyrules.dice.expression import pools_in
from pyrules.dice.notation import parse
from pyrules.links import Link
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.wound import Effect

# An average human's, for the Narrator to change.
TOUGHNESS = 6


def wound_link(label: str, dice: str, might: int, automatic: Iterable[str], coverage: int | None = None) -> Link:
    """Of the effects that cost nothing, Slash or Impale is ticked."""
    effect = next((name for name in map(str.lower, automatic) if name in (Effect.SLASH, Effect.IMPALE)), None)
    fields = {"weapon": dice or "0", "might": might, "toughness": TOUGHNESS, "effect": effect, "coverage": coverage}
    return _link("revolution/wound", **fields, label=label)


def energy_link(energy: Energy, might: int, die: str, coverage: int | None = None) -> Link:
    sides = next((pool.sides for pool in pools_in(parse(die or "0"))), None)
    return _link("revolution/harm", harm="energy", energy=energy, might=max(0, might), sides=sides, coverage=coverage)


def explosion_link(might: int, energy: Energy, impact: str) -> Link:
    return _link("revolution/harm", harm="explosion", energy=energy, might=might, impact=impact or None)


def _link(path: str, **fields: object) -> Link:
    return Link(path, {name: str(value) for name, value in fields.items() if value is not None})
