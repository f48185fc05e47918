"""Reads an attack as a stat block writes it: `Claw: SR 12, cost 3/-, 1d4+2d2 damage, Slash (advantage)`."""

import re
from typing import Any

from pyrules.revolution.creatures.models import Attack, Mode
from pyrules.revolution.gear.terms import Band

BANDS = {"C": Band.CLOSE, "S": Band.SHORT, "M": Band.MEDIUM, "L": Band.LONG}

# A group is named after the field that it fills.
FIGURES = (
    r"SR (?P<strike_rank>\d+)",
    r"cost (?P<attack_cost>\d+)(?P<opens_at_reach>\*)?/(?:(?P<parry_cost>\d+)|-)",
    r"(?P<damage>\d+d\d+)(?:(?P<might>[-+]\d+)d2)? damage",
    r"(?P<might>\d+)d2 damage from Might alone",
    r"Might (?P<might>[-+]\d+)",
    r"Parry (?P<parry>\d+)",
    r"range (?P<metres>\d+) m \((?P<band>[CSML])\)",
    r"Coverage \+(?P<coverage>\d)",
    r"(?P<energy>\w+) energy",
)
FLAGS = {
    "Block": "blocks",
    "Burst 3+": "burst",
    "unparriable": "unparriable",
    "ignores non-magic armour": "ignores_armour",
    "poison": "poison",
    "optional poison": "optional_poison",
    "drains Life Points": "drains",
    "one shot": "one_shot",
}


def attack_of(line: str) -> Attack:
    """An attack with a range is a shot if it does damage, and otherwise a power.

    >>> bow = attack_of("Bow: SR 34, cost 5*/-, 1d6+2d2 damage, range 300 m (M)")
    >>> bow.mode.value, bow.damage, bow.might, bow.opens_at_reach
    ('ranged', '1d6', 2, True)
    """
    name, _, rest = line.partition(": ")
    details = details_in(rest)
    if "band" in details:
        details |= {"band": BANDS[details["band"]], "mode": Mode.RANGED if "damage" in details else Mode.POWER}
    else:
        details.setdefault("damage", "0")
    return Attack(name=name, **details)


def details_in(text: str) -> dict[str, Any]:
    """The fields that a list of details sets."""
    details: dict[str, Any] = {"effects": {}}
    for detail in filter(None, text.split(", ")):
        if detail in FLAGS:
            details[FLAGS[detail]] = True
        elif effect := re.fullmatch(r"(.+) \((auto|effect|advantage)\)", detail):
            details["effects"][effect[1]] = effect[2]
        else:
            details |= _figures_in(detail)
    return details


def _figures_in(detail: str) -> dict[str, str | bool]:
    for pattern in FIGURES:
        if match := re.fullmatch(pattern, detail):
            return {field: text == "*" or text for field, text in match.groupdict().items() if text}
    raise ValueError(f"“{detail}” is not a detail of an attack")
