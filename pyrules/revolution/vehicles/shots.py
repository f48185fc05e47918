"""The ways in which a weapon can be fired."""

from enum import auto
from typing import NamedTuple

from pyrules.model import Term
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.vehicles.parts import DICE, Family, Weapon

DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20)


class Round(Term):
    STANDARD = auto()
    HE = auto()
    HEAT = auto()


def as_heat(damage: str) -> str:
    """One die size smaller, and 1 more. Nothing is smaller than a d2, which gives "".

    >>> as_heat("2d6"), as_heat("1d2")
    ('2d4+1', '')
    """
    dice = DICE.fullmatch(damage)
    smaller = [sides for sides in DIE_SIZES if dice and sides < int(dice[2])]
    return f"{dice[1]}d{smaller[-1]}{int(dice[3] or 0) + 1:+}" if dice and smaller else ""


class Shot(NamedTuple):
    """`place` is the weapon's among the vehicle's parts."""

    place: int
    weapon: Weapon
    round: Round = Round.STANDARD
    burst: bool = False

    @property
    def name(self) -> str:
        armour_piercing = "AP" if self.weapon.he_damage else ""
        round_ = armour_piercing if self.round is Round.STANDARD else self.round.name
        return ", ".join(filter(None, (self.weapon.name, round_, "burst" * self.burst)))

    @property
    def damage(self) -> str:
        if self.round is Round.HEAT:
            return as_heat(self.weapon.damage or self.weapon.he_damage)
        return self.weapon.he_damage if self.round is Round.HE else self.weapon.damage

    @property
    def range(self) -> Band:
        return self.weapon.range.shifted(-self.burst)

    @property
    def is_missile(self) -> bool:
        return self.weapon.family is Family.MISSILE

    @property
    def is_explosive(self) -> bool:
        return self.is_missile or self.round is not Round.STANDARD

    @property
    def is_kinetic(self) -> bool:
        return not self.is_explosive and not self.weapon.family.is_beam


def shots_of(place: int, weapon: Weapon) -> list[Shot]:
    rounds = [each for each in Round if each is not Round.HEAT or weapon.heat]
    bursts = (True, False) if weapon.burst else (False,)
    return [shot for each in rounds for burst in bursts if (shot := Shot(place, weapon, each, burst)).damage]
