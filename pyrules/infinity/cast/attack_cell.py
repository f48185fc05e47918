"""An attack as a stat block writes it: `Range C/M, 1+5, Burst 2`."""

import re

from pyrules.errors import BadInput
from pyrules.infinity.cast.character import Character
from pyrules.infinity.cast.weapons import AttackType, Weapon
from pyrules.links.fields import build
from pyrules.wording import shortened

_BAND = r"(?:reach|close|medium|long|extreme|[rcmle])\b"
_PARTS = {
    "damage": r"(?<![\w.])([0-9]+\s*\+\s*[0-9]+)(?![0-9.])(?:\s*(?:cd\b|\[cd\]|\[?n\b\]?))?(?:\s*damage\b)?",
    "range": rf"(?:\brange[:\s]*|^\s*)({_BAND}(?:\s*[/-]\s*{_BAND})*)",
    "type": r"\b(melee|ranged|psywar|mental|infowar|quantronic)\b(?:\s*damage\b)?",
    "burst": r"\bburst\s*([0-9]+)",
    "reloads": r"\breloads\s*([0-9]+)",
}
_TYPES = {"mental": "psywar", "quantronic": "infowar"}


def read_attack(owner: Character, name: str, cell: str, qualities: str) -> Weapon:
    """A stat block's damage already counts bonus damage, so that is taken off again to follow the attribute."""
    found, rest = {}, cell
    for part, pattern in _PARTS.items():
        if match := re.search(pattern, rest, re.IGNORECASE):
            found[part] = match[1].lower()
            rest = f"{rest[: match.start()]},{rest[match.end() :]}"
    if "damage" not in found or re.search(r"\brange\b", rest, re.IGNORECASE):
        raise BadInput("damage", f"write it like “Range C, 1+2” or “Melee, 1+3”, not “{shortened(cell)}”")
    if burst := re.search(_PARTS["burst"], qualities, re.IGNORECASE):
        found.setdefault("burst", burst[1])
    base, dice = found.pop("damage").split("+")
    kind = found.get("type") or ("melee" if found.get("range", "r") in ("r", "reach") else "ranged")
    others = filter(None, (part.strip() for part in (*re.split("[,;]", rest), qualities)))
    fields = {"name": name, "type": _TYPES.get(kind, kind), "base": base, "dice": dice, "qualities": ", ".join(others)}
    weapon = build(Weapon, found | fields)
    bonus = owner.dice_of(weapon) - weapon.dice
    return weapon.but(dice=weapon.dice - bonus) if weapon.dice >= bonus else weapon.but(no_bonus=True)


def attack_cell(owner: Character, weapon: Weapon) -> str:
    ranged = weapon.type is AttackType.RANGED
    parts = (
        f"Range {weapon.range}" if ranged and weapon.range != "R" else weapon.type.title() + ", Range R" * ranged,
        f"{weapon.base}+{owner.dice_of(weapon)}",
        f"Burst {weapon.burst}" if weapon.burst != 1 else "",
        f"Reloads {weapon.reloads}" if weapon.reloads else "",
    )
    return ", ".join(filter(None, parts))
