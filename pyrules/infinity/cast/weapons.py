"""Anything that attacks: a weapon, a Psywar technique or a hack."""

import re
from collections.abc import Mapping
from enum import IntEnum, auto
from functools import cache, lru_cache

from pydantic import Field, field_validator

from pyrules.infinity.cast.tracks import Track
from pyrules.model import Model, Term, whole
from pyrules.reference.entries import totals_in
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.wording import shortened

MAX_QUALITY = 10
MAX_WEAPONS = 20


class Range(IntEnum):
    """From Close on, each is one zone further."""

    REACH = -1
    CLOSE = 0
    MEDIUM = 1
    LONG = 2
    EXTREME = 3

    def __str__(self) -> str:
        return self.name.title()


_BY_LETTER = {each.name[0]: each for each in Range}


@cache
def _attack_types() -> dict[object, Mapping[str, object]]:
    return {row["Attack"]: row for row in entry("infinity", "combat", "attack-types").named_rows()}


class AttackType(Term):
    MELEE = auto()
    RANGED = auto()
    PSYWAR = auto()
    INFOWAR = auto()

    def _cell(self, column: str) -> str:
        return str(_attack_types()[self.title()][column])

    @property
    def skill(self) -> str:
        return self._cell("Skill")

    @property
    def defences(self) -> list[str]:
        return self._cell("Defence").split(" or ")

    @property
    def track(self) -> Track:
        return {AttackType.PSYWAR: Track.RESOLVE, AttackType.INFOWAR: Track.FIREWALL}.get(self, Track.VIGOUR)

    @property
    def bonus_attribute(self) -> str:
        """The attribute behind bonus damage. The test rolls its skill's own."""
        return {"melee": "Brawn", "ranged": "Awareness", "psywar": "Personality", "infowar": "Intelligence"}[self]


class Weapon(Model):
    """`dice` leaves out bonus damage, so that it follows the attribute. `skill` replaces the type's own."""

    name: str = Field(title="Name", min_length=1, max_length=60)
    type: AttackType = Field(default=AttackType.RANGED, title="Attack type")
    range: str = Field(default="C", title="Range")
    base: int = whole("Base damage", 20, default=1)
    dice: int = whole("Combat dice", 20, default=3)
    burst: int = whole("Burst", 3, default=1)
    reloads: int = whole("Reloads", 99, default=0)
    qualities: str = Field(default="", title="Qualities", max_length=200)
    no_bonus: bool = Field(default=False, title="No bonus damage")
    skill: str = ""

    @field_validator("range")
    @classmethod
    def _as_letters(cls, text: str) -> str:
        names = {name: letter for letter, each in _BY_LETTER.items() for name in (letter, each.name)}
        words = re.split(r"\s*[/-]\s*", text.strip().upper())
        if not all(word in names for word in words):
            raise ValueError(f"use R, C, M, L or E, or two such as C/M, not “{shortened(text)}”")
        return "/".join(dict.fromkeys(names[word] for word in words))

    @property
    def rolls(self) -> str:
        return self.skill or self.type.skill

    def quality(self, name: str) -> int:
        """A quality's X, which is 1 if it has no number and 0 if it is absent.

        >>> rifle = Weapon(name="Rifle", qualities="Piercing 2, stun")
        >>> rifle.quality("Piercing"), rifle.quality("Stun"), rifle.quality("Vicious")
        (2, 1, 0)
        """
        return _quality_in(self.qualities, name)

    @property
    def reminders(self) -> list[str]:
        """The qualities that the app has no rule for.

        >>> Weapon(name="Knife", qualities="Piercing 1, Subtle 2").reminders
        ['Subtle 2']
        """
        known = tuple(str(name).split()[0].lower() for name, _ in entry("infinity", "damage", "qualities").rows)
        listed = filter(None, map(str.strip, self.qualities.split(",")))
        return [quality for quality in listed if not quality.lower().startswith(known)]

    def range_penalty(self, distance: Range) -> int:
        if self.type is AttackType.PSYWAR:
            return max(0, distance)
        if self.type is not AttackType.RANGED:
            return 0
        ranges = [_BY_LETTER[letter] for letter in self.range.split("/")]
        return max(0, min(ranges) - distance, distance - max(ranges))


@lru_cache(maxsize=1024)
def _quality_in(qualities: str, name: str) -> int:
    match = re.search(rf"\b{name}(?![a-z])[\s(]*([0-9]+)?", qualities, re.IGNORECASE)
    return min(int(match[1] or 1), MAX_QUALITY) if match else 0


@cache
def bonus_dice(attribute: int) -> int:
    rows = entry("infinity", "damage", "bonus-damage").rows
    return max((totals_in(bonus)[0] for scores, bonus in rows[1:] if attribute >= totals_in(scores)[0]), default=0)


@cache
def basic_attacks() -> dict[str, Weapon]:
    types = {"Intrusion": AttackType.INFOWAR, "Threaten": AttackType.PSYWAR, "Unarmed Strike": AttackType.MELEE}
    return {
        str(name): _listed(str(name), damage, type=types.get(str(name), AttackType.RANGED), qualities=plain(qualities))
        for name, _, damage, qualities in entry("infinity", "combat", "basic-attacks").rows
    }


def techniques(brandished: Weapon) -> list[Weapon]:
    """The Psywar techniques. Intimidate deals the damage of the weapon that backs it."""
    borrowed = f"{brandished.base}+{brandished.dice}"
    return [
        _listed(str(name), borrowed if name == "Intimidate" else damage, type=AttackType.PSYWAR, skill=skill)
        for name, skill, damage in entry("infinity", "psywar", "psywar-techniques").rows
    ]


@cache
def _listed(name: str, damage: int | str, **rest: object) -> Weapon:
    base, dice = totals_in(damage)
    return Weapon.model_validate({"name": name, "base": base, "dice": dice, **rest})
