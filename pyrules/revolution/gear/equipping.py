"""Giving a character gear, moving it about, and attacking with it."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.rolling import RollSkill
from pyrules.revolution.gear.kit import MAX_POSSESSIONS, Kit, Place, Possession, kit_of
from pyrules.revolution.gear.melee import Grip, grips
from pyrules.revolution.gear.models import Ammunition, AnyGear, Armour, Gear, MeleeWeapon, RangedWeapon, listed
from pyrules.revolution.gear.ranged import ammunition_for, fits
from pyrules.revolution.gear.terms import Energy, Propulsion

PROJECTILES = 10
CLIP_MIGHT = 20
HANDS = 2


def hands_for(held: Possession, size: int) -> int:
    gear = held.gear
    if isinstance(gear, MeleeWeapon):
        return HANDS if (held.grip or next(iter(grips(gear, size)), Grip.TWO_HANDS)) is Grip.TWO_HANDS else 1
    if isinstance(gear, RangedWeapon) and gear.propulsion is not Propulsion.THROWN:
        return 1 if {"Pistol", "Beam Gun", "Sling"} & set(listed(gear.traits)) else HANDS
    return 1


def hands_in_use(kit: Kit, size: int) -> int:
    return sum(hands_for(each, size) for each in kit.at(Place.HAND))


def usual_place(gear: AnyGear, kit: Kit, size: int) -> Place:
    """The first weapon goes in the hand, and a shield in the other one."""
    if isinstance(gear, Armour):
        return Place.WORN
    if isinstance(gear, MeleeWeapon | RangedWeapon):
        armed = any(_is_shield(each.gear) == _is_shield(gear) for each in kit.at(Place.HAND))
        room = hands_in_use(kit, size) + hands_for(Possession(key=0, gear=gear), size) <= HANDS
        return Place.HAND if (room and not armed) or gear.hand_carried else Place.BELT
    if isinstance(gear, Ammunition):
        return Place.BELT
    return Place.HAND if gear.hand_carried else Place.PACK


def lot(gear: Gear, kit: Kit) -> int:
    """How many the listed price buys: one, or of ammunition 10 projectiles, a clip of bullets or 20 Might."""
    if not isinstance(gear, Ammunition) or gear.blast is not None:
        return 1
    if gear.energy is not Energy.KINETIC:
        return CLIP_MIGHT
    guns = [each.gear for each in kit.possessions if isinstance(each.gear, RangedWeapon) and fits(each.gear, gear)]
    return max((gun.capacity for gun in guns if gun.capacity > 1), default=PROJECTILES)


def receive(draft: Draft, character_id: str, gear: AnyGear, *, makeshift: bool = False) -> Kit:
    """One lot of something new."""
    count = lot(gear, kit_of(draft, character_id))
    grip = Grip.OFF_HAND if _is_shield(gear) else None
    return _stow(draft, character_id, Possession(key=0, gear=gear, count=count, grip=grip, makeshift=makeshift))


def _stow(draft: Draft, character_id: str, new: Possession) -> Kit:
    character, kit = draft.get(Character, character_id), kit_of(draft, character_id)
    if len(kit.possessions) >= MAX_POSSESSIONS:
        raise Refused(f"{character.name} has {MAX_POSSESSIONS} things, which is the most. Remove one first")
    return draft.put(kit.holding(new.but(place=usual_place(new.gear, kit, character.size))))


def _is_shield(gear: Gear) -> bool:
    return isinstance(gear, MeleeWeapon) and gear.blocks


@dataclass(frozen=True)
class Equip(Move):
    """No price and no roll. A weapon that has nothing to fire comes with its usual ammunition."""

    character: str
    gear: AnyGear

    @property
    def title(self) -> str:
        return f"Equip {self.gear.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        kit = receive(draft, self.character, self.gear)
        if isinstance(self.gear, RangedWeapon) and not kit.supplies_for(self.gear):
            for ammunition in ammunition_for(self.gear)[:1]:
                receive(draft, self.character, ammunition)


@dataclass(frozen=True)
class Give(Move):
    """Hands a possession over, as it is. Ammunition must be chosen again, since keys belong to one kit."""

    character: str
    key: int
    to: str

    title = "Hand something over"

    def make(self, draft: Draft, roller: Roller) -> None:
        kit = kit_of(draft, self.character)
        draft.put(kit.without(self.key))
        _stow(draft, self.to, kit.get(self.key).but(ammunition=None))


@dataclass(frozen=True)
class Shoot(Move):
    """An attack roll from the sheet, which spends its shot. Outside a fight, reloading takes no move of its own."""

    roll: RollSkill
    key: int

    title = "Shoot"

    def make(self, draft: Draft, roller: Roller) -> None:
        kit = kit_of(draft, self.roll.character)
        weapon = kit.get(self.key)
        supply = kit.supply(weapon) or weapon
        reason = f"There is no {supply.gear.name} left for another shot"
        draft.require(supply.count >= weapon.per_shot, reason, "revolution/weapons-and-ammunition")
        self.roll.make(draft, roller)
        draft.put(kit.after_firing(self.key).reloaded(self.key))
