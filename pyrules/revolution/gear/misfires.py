"""Early firearms that are ruined by the worst rolls."""

from pyrules.campaign import Draft
from pyrules.revolution.gear.kit import Place, kit_of
from pyrules.revolution.gear.models import RangedWeapon

MISFIRE = 99


def misfire(draft: Draft, character: str, roll: int, key: int | None = None) -> str:
    """After a shot, leaves behind a firearm that the roll has ruined, and names it. Without `key` it is their first."""
    kit = kit_of(draft, character)
    for each in kit.possessions if roll >= MISFIRE else ():
        if isinstance(each.gear, RangedWeapon) and each.gear.misfires and each.to_hand and key in (None, each.key):
            draft.put(kit.replacing(each.but(place=Place.STORED)))
            return each.gear.name
    return ""
