"""What a load costs its bearer, and how much can be kept to hand."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pyrules.revolution.gear.melee import SHORT_REACH
from pyrules.revolution.gear.models import Ammunition, Armour, Gear, MeleeWeapon, RangedWeapon, listed
from pyrules.revolution.gear.rows import Cells, row_named
from pyrules.revolution.gear.terms import Propulsion, Substance
from pyrules.revolution.gear.wearing import armour_encumbrance

MEDIUM_WEAPONS = 2
SHORT_WEAPONS = 1
HANDGUN_TRAITS = {"Pistol", "Beam Gun"}
QUIVERED = {"Arrow", "Quarrel"}
BULKIEST_PACK = 3


class Burden(NamedTuple):
    """The Negative Consequences that a load can bring to each kind of Conflict."""

    social: int
    physical: int


def encumbrance(worn: Sequence[Armour], carried: Sequence[Gear] = ()) -> int:
    """The total, rounded up, which is also the Fatigue Threshold. Armour that is not worn adds nothing."""
    crewed = sum(map(_is_crewed, carried))
    threshold = _penalties("Crewed firearm")["Threshold"]
    # Tenths don't add up exactly in binary, and a stray millionth must not round the total up.
    return ceil(round(armour_encumbrance(worn) + _packs(carried) + crewed * int(threshold), 6))


def burden(worn: Sequence[Armour], carried: Sequence[Gear] = ()) -> Burden:
    conditions = [
        "Crewed firearm" if _is_crewed(gear) else "Large weapon"
        for gear in carried
        if isinstance(gear, RangedWeapon | MeleeWeapon) and (gear.hand_carried or _is_crewed(gear))
    ]
    if suits := [armour for armour in worn if armour.substance is not Substance.FIELD]:
        conditions.append("Heavy armour" if any(suit.heavy for suit in suits) else "Light armour")
    rows = [_penalties(condition) for condition in conditions]
    return Burden(
        social=sum(int(row["Social"]) for row in rows),
        physical=sum(int(row["Physical"]) for row in rows) + min(ceil(_packs(carried)), BULKIEST_PACK),
    )


def concealed_limit(*, conceal: bool, sleight: bool, stunts: int = 0) -> int:
    """How many things can be hidden on the body. Stunts count only with one of the two Traits."""
    traits = conceal + sleight
    return traits and traits + stunts


def overloads(
    *,
    dexterity: int,
    in_hand: Sequence[Gear] = (),
    belt: Sequence[Gear] = (),
    concealed: Sequence[Gear] = (),
    packed: Sequence[Gear] = (),
    can_conceal: int = 0,
) -> list[str]:
    """Each limit on carrying that is broken, as a warning."""
    hung = [gear for gear in belt if not _is_slung(gear)]
    weapons = [gear for gear in hung if isinstance(gear, MeleeWeapon | RangedWeapon)]
    limits = [
        ("Hand-carried things", sum(gear.hand_carried for gear in (*in_hand, *packed)), 1),
        ("Belt items", len(hung), dexterity),
        ("Medium weapons at the belt", sum(not _is_short(weapon) for weapon in weapons), MEDIUM_WEAPONS),
        ("Weapons at the belt", len(weapons), MEDIUM_WEAPONS + SHORT_WEAPONS),
        ("Concealed items", len(concealed), can_conceal),
    ]
    return [
        *(f"{gear.name} must be carried in the hand" for gear in (*belt, *concealed) if gear.hand_carried),
        *(f"{what}: {count}, and the limit is {limit}" for what, count, limit in limits if count > limit),
    ]


def _penalties(condition: str) -> Cells:
    return row_named(condition, "travel", "equipment-penalties")


def _packs(carried: Sequence[Gear]) -> float:
    return sum(gear.encumbrance for gear in carried if not isinstance(gear, Armour))


def _is_crewed(gear: Gear) -> bool:
    return isinstance(gear, RangedWeapon) and gear.crewed


def _is_slung(gear: Gear) -> bool:
    """Shields and bows go on the shoulder, and arrows in a quiver."""
    if isinstance(gear, MeleeWeapon):
        return gear.blocks
    if isinstance(gear, RangedWeapon):
        return "Bow" in listed(gear.traits)
    return isinstance(gear, Ammunition) and gear.calibres in QUIVERED


def _is_short(weapon: MeleeWeapon | RangedWeapon) -> bool:
    if isinstance(weapon, MeleeWeapon):
        return weapon.reach <= SHORT_REACH
    return weapon.propulsion is Propulsion.THROWN or not HANDGUN_TRAITS.isdisjoint(listed(weapon.traits))
