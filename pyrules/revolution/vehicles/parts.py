"""What a vehicle carries: numbered subsystems, some of which are weapons."""

import re
from enum import auto

from pydantic import Field, ValidationInfo, field_validator

from pyrules.model import Model, Term, whole
from pyrules.revolution.gear.terms import Band

MAX_LOCATIONS = 12
MAX_NUMBER = 9
KILL = "kill"
DICE = re.compile(r"([1-9])d([2-9]|1\d|20)([-+]\d{1,2})?")


class Role(Term):
    """What the rules make of a subsystem."""

    OTHER = auto()
    ENGINE = auto()
    EXPLOSIVE = "fuel or explosives"
    TRACK = "track or wheel"
    ROTOR = "main rotor"
    PROPELLER = "secondary propeller"
    COUNTERMEASURES = auto()
    MOUNT = "empty weapon mount"


class Family(Term):
    VINTAGE = auto()
    MACHINE_GUN = "machine gun"
    BALLISTIC = auto()
    MISSILE = auto()
    LASER = auto()
    PARTICLE = auto()

    @property
    def is_beam(self) -> bool:
        return self in (Family.LASER, Family.PARTICLE)


class Subsystem(Model):
    """`location` is a place among the vehicle's locations, and `number` the face of a d10 that hits it there."""

    name: str = Field(title="Name", min_length=1, max_length=40)
    location: int = whole("Location", MAX_LOCATIONS - 1, default=0)
    number: int = whole("Number", MAX_NUMBER, least=1, default=1)
    role: Role = Field(default=Role.OTHER, title="Counts as")
    disabled: bool = Field(default=False, title="Disabled")


class Weapon(Subsystem):
    """A cannon's `damage` is for AP rounds. A `gunner` is a character who fires it in place of the crew's."""

    family: Family = Field(title="Type")
    damage: str = Field(default="", title="Damage")
    he_damage: str = Field(default="", title="HE damage", validate_default=True)
    range: Band = Field(title="Range")
    calibre: int | None = whole("Calibre", 2000, least=1, default=None)
    indirect: bool = Field(default=False, title="Indirect fire")
    turret: bool = Field(default=False, title="In a turret")
    point_defence: bool = Field(default=False, title="Anti-missile turret")
    burst: bool = Field(default=False, title="Fires bursts")
    heat: bool = Field(default=False, title="Has HEAT")
    shots: int | None = whole("Shots left", 999, default=None)
    gunner: str = Field(default="", title="Its own gunner")

    @field_validator("damage", "he_damage")
    @classmethod
    def _is_damage(cls, typed: str, info: ValidationInfo) -> str:
        dice = "".join(typed.lower().split())
        if dice and dice != KILL and not DICE.fullmatch(dice):
            raise ValueError("use up to 9 dice of up to 20 sides, such as 1d6 or 2d4+1, or the word kill")
        if not dice and info.data.get("damage") == "":
            raise ValueError("a weapon needs Damage, HE damage or both")
        return dice


Part = Weapon | Subsystem
