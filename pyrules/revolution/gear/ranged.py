"""A ranged weapon and its ammunition in the hands of one shooter."""

from typing import NamedTuple

from pyrules.dice.expression import pools_in
from pyrules.dice.notation import parse
from pyrules.errors import IllegalMove
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.gear.catalogue import all_stock, stock
from pyrules.revolution.gear.melee import Grip, strength_needed
from pyrules.revolution.gear.models import Ammunition, Gear, MeleeWeapon, RangedWeapon, listed
from pyrules.revolution.gear.terms import Band, Energy, Propulsion, Trigger
from pyrules.revolution.gear.wielding import damage_dice, shortfall
from pyrules.wording import either

THROWING_STRENGTH = 2
GRENADE_METRES = 10
METRES_PER_LOST_DIE = 10
RULE = "revolution/weapons-and-ammunition"


class RangedLine(NamedTuple):
    """A weapon's line on the sheet. `shots` is how many it fires between reloads.

    A beam's `dice` are one point of Might's worth. An explosive's are for a direct hit, and may be empty.
    """

    weapon: RangedWeapon
    ammunition: Ammunition | None
    dice: str
    might: int
    energy: Energy
    attack_cost: int
    metres: int
    band: Band
    shots: int
    burst: bool
    strength_needed: int
    penalties: int
    effects: dict[str, Trigger]

    @property
    def damage(self) -> str:
        """Every die of a hit, apart from a blast."""
        if self.weapon.propulsion is Propulsion.BEAM:
            return _recounted(self.dice, times=max(0, self.might))
        return self.dice and damage_dice(self.dice, self.might)

    def at(self, metres: int) -> "RangedLine":
        """The line against a target this far away. Only shot from a shell weakens."""
        if not (self.ammunition and self.ammunition.scatters):
            return self
        return self._replace(dice=_recounted(self.dice, fewer=metres // METRES_PER_LOST_DIE))


def fits(weapon: RangedWeapon, ammunition: Ammunition) -> bool:
    return not set(listed(weapon.calibres.casefold())).isdisjoint(listed(ammunition.calibres.casefold()))


def ammunition_for(weapon: RangedWeapon) -> list[Ammunition]:
    """The stock ammunition that the weapon fires."""
    return [ammunition for ammunition in all_stock(Ammunition) if fits(weapon, ammunition)]


def thrown(weapon: MeleeWeapon, size: int = MEDIUM) -> RangedWeapon:
    """A close combat weapon as a missile."""
    shared = {name: getattr(weapon, name) for name in (*Gear.model_fields, "traits", "damage", "might")}
    return stock(RangedWeapon, "thrown-weapon").but(
        **shared,
        impale=weapon.impale,
        slash=weapon.slash,
        strength=strength_needed(weapon, Grip.ONE_HAND, size) + THROWING_STRENGTH,
    )


def ranged_line(
    weapon: RangedWeapon, ammunition: Ammunition | None, strength: int, might: int, *, mounted: bool = False
) -> RangedLine:
    """The line for a shooter with this STR and this Might of their own. A thrown weapon takes no ammunition.

    >>> ranged_line(stock(RangedWeapon, "musket"), stock(Ammunition, "historical-bullet"), strength=10, might=0).damage
    '1d6+4d2'
    """
    _check_loaded(weapon, ammunition)
    if mounted and weapon.on_foot_only:
        raise IllegalMove(f"{weapon.name} cannot be used from a mount", RULE)
    needed = max(weapon.strength, weapon.mounted_strength * mounted)
    missing, penalties = shortfall(strength, needed)
    missile = ammunition or weapon
    metres, band = _range(weapon, ammunition, strength)
    triggers = {"impale": missile.impale, "slash": missile.slash}
    return RangedLine(
        weapon=weapon,
        ammunition=ammunition,
        dice=missile.damage,
        might=0 if ammunition and ammunition.blast is not None else _might(weapon, might, penalties),
        energy=ammunition.energy if ammunition else Energy.KINETIC,
        attack_cost=weapon.attack_cost + missing,
        metres=metres,
        band=band,
        shots=weapon.capacity // max(1, weapon.might) if weapon.propulsion is Propulsion.BEAM else weapon.capacity,
        burst=weapon.burst and missile.burst,
        strength_needed=needed,
        penalties=penalties,
        effects={effect: trigger for effect, trigger in triggers.items() if trigger is not Trigger.NONE},
    )


def _check_loaded(weapon: RangedWeapon, ammunition: Ammunition | None) -> None:
    if ammunition and not fits(weapon, ammunition):
        raise IllegalMove(f"{weapon.name} cannot fire {ammunition.name}", RULE)
    if not ammunition and (calibres := listed(weapon.calibres)):
        raise IllegalMove(f"{weapon.name} needs ammunition: {either(calibres)}", RULE)
    if not ammunition and not weapon.damage:
        raise IllegalMove(f"{weapon.name} has no damage of its own. Give it some, or throw a melee weapon", RULE)


def _might(weapon: RangedWeapon, shooter: int, penalties: int) -> int:
    if weapon.propulsion is Propulsion.THROWN:
        return shooter + weapon.might
    return weapon.might - penalties if weapon.propulsion is Propulsion.DRAWN else weapon.might


def _range(weapon: RangedWeapon, ammunition: Ammunition | None, strength: int) -> tuple[int, Band]:
    if not ammunition:
        return weapon.metres, weapon.band
    if weapon.propulsion is Propulsion.THROWN and ammunition.blast is not None:
        return strength + GRENADE_METRES, weapon.band
    band = min(weapon.band, ammunition.band or weapon.band, key=lambda band: band.rank)
    return min(weapon.metres, ammunition.metres or weapon.metres), band


def _recounted(dice: str, *, times: int = 1, fewer: int = 0) -> str:
    """The same dice in another number, which may be none."""
    for pool in pools_in(parse(dice or "0"))[:1]:
        number = pool.number * times - fewer
        return dice.replace(pool.text, f"{number}d{pool.sides}" if number > 0 else "0", 1)
    return dice
