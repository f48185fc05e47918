"""The fixed words that describe powers."""

from enum import auto

from pyrules.model import Term


class System(Term):
    ARCANE = auto()
    DIVINE = auto()
    INNATE = auto()
    PSI = auto()
    SCIENCE = auto()

    def falls_under(self, kind: str) -> bool:
        """Whether a Resist, Reflect, Immunity or Neutralise of this kind works on the system's powers.

        >>> [System.PSI.falls_under(kind) for kind in ("Magic", "Psionics", "Paranormal", "Divine Magic")]
        [False, True, True, False]
        """
        words = kind.casefold() or "magic"
        if named := [system for system in System if system.value in words]:
            return self in named
        if "paranormal" in words or "supernatural" in words:
            return self is not System.SCIENCE
        return words == "magic" and self in (System.ARCANE, System.DIVINE, System.INNATE)


class Attribute(Term):
    """The numeric attributes, each of which is also a Manipulation Trait."""

    MIGHT = auto()
    RANGE = auto()
    TARGETS = auto()
    COMBINE = auto()


class Use(Term):
    """The attributes that have no score, and the two kinds of device that have rules of their own."""

    CONCENTRATION = auto()
    INSTANT = auto()
    PROJECTION = auto()
    RITUAL = auto()
    ENCHANTMENT = auto()
    OPTIONAL_ENCHANTMENT = "optional enchantment"
    AMMUNITION = auto()
    DRUG = auto()


class Quantity(Term):
    """A number that a power changes or brings into play. Among Bonuses, a negative figure is a Penalty."""

    ARMOUR_POINTS = "armour points"
    HEAD_AP = "head ap"
    MOVE = auto()
    FLYING_MOVE = "flying move"
    STRIKE_RANK = "strike rank"
    CHARACTERISTIC = auto()
    RESOLUTION_POINTS = "resolution points"
    ATTACK_BONUSES = "attack bonuses"
    DEFENCE_BONUSES = "defence bonuses"
    MORALE_BONUSES = "morale bonuses"
    SIGHT_BONUSES = "sight bonuses"
    HOLY_GROUND_BONUSES = "holy ground bonuses"
    TRAIT_BONUSES = "trait bonuses"
    ATTACKS_PENALISED = "attacks penalised"
    WEAPON_DAMAGE = "weapon damage"
    ELEMENTAL_MIGHT = "elemental might"
    MISSILE_MIGHT = "missile might"
    MISSILE_BONUSES = "missile bonuses"
    PARRY = auto()
    QUALITY = auto()
    ABSORB = auto()
    RESIST = auto()
    REFLECT = auto()

    DAMAGE = auto()
    ENERGY_MIGHT = "energy might"
    POISON_MIGHT = "poison might"
    WOUND_DAMAGE = "wound damage"
    NEGATIVE_LIFE_POINTS = "negative life points"
    LIFE_POINTS_AN_ACTION = "life points an action"
    ROUNDS_PARALYSED = "rounds paralysed"
    NEUTRALISE = auto()
    BOND_STR = "bond str"
    DISBELIEF_POOL = "disbelief pool"

    @property
    def is_standing(self) -> bool:
        """Whether it modifies its target for as long as the power lasts, and is not dealt out or rolled against."""
        return self not in _DEALT

    @property
    def has_kinds(self) -> bool:
        """Whether it is a different number for each energy, characteristic, Trait or type of power."""
        return self in _OF_A_KIND

    @property
    def enhances_a_weapon(self) -> bool:
        return self in _WEAPON_ENHANCEMENTS


_DEALT = {
    Quantity.DAMAGE,
    Quantity.ENERGY_MIGHT,
    Quantity.POISON_MIGHT,
    Quantity.WOUND_DAMAGE,
    Quantity.NEGATIVE_LIFE_POINTS,
    Quantity.LIFE_POINTS_AN_ACTION,
    Quantity.ROUNDS_PARALYSED,
    Quantity.NEUTRALISE,
    Quantity.BOND_STR,
    Quantity.DISBELIEF_POOL,
}
_OF_A_KIND = {Quantity.CHARACTERISTIC, Quantity.TRAIT_BONUSES, Quantity.ABSORB, Quantity.RESIST, Quantity.REFLECT}
_WEAPON_ENHANCEMENTS = {
    Quantity.WEAPON_DAMAGE,
    Quantity.ELEMENTAL_MIGHT,
    Quantity.MISSILE_MIGHT,
    Quantity.MISSILE_BONUSES,
}
