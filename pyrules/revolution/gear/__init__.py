"""Equipment: its models, the stock catalogue, and the rules for using, trading and making it."""

from pyrules.revolution.gear.models import Ammunition, AnyGear, Armour, Gear, Item, MeleeWeapon, RangedWeapon

__all__ = ["Ammunition", "AnyGear", "Armour", "Gear", "Item", "MeleeWeapon", "RangedWeapon"]
