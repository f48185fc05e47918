"""Damage to things."""

from typing import NamedTuple

from pyrules.revolution.gear.models import MeleeWeapon
from pyrules.revolution.gear.terms import Quality


class Wear(NamedTuple):
    """An item's Toughness, and the damage that has got through it. A rare item has `hit_points` that differ."""

    toughness: int
    taken: int = 0
    hit_points: int | None = None

    @property
    def broken(self) -> bool:
        return self.taken >= max(1, self.hit_points or self.toughness)

    def after(self, damage: int) -> "Wear":
        """The item after one more hit.

        >>> Wear(toughness=6).after(9).after(4).taken
        3
        """
        return self._replace(taken=self.taken + max(0, damage - self.toughness))


def can_damage(striker: Quality, target: Quality, *, in_combat: bool) -> bool:
    """Things of equal quality wear each other down, but not at the pace of a fight."""
    return striker.rank > target.rank or (striker is target and not in_combat)


def struck_as(weapon: MeleeWeapon) -> Quality:
    """The quality of a weapon that takes a blow. It deals one with its own `quality`."""
    return Quality.WOOD if weapon.hafted else weapon.quality
