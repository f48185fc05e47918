"""A character's own equipment: what it is, where it is, and the state it is in."""

from collections.abc import Iterator
from enum import auto
from typing import ClassVar, Self, TypeGuard

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Unreadable
from pyrules.campaign.belongings import Belonging
from pyrules.model import Model, Term, whole
from pyrules.revolution.armour import Layer
from pyrules.revolution.gear import carrying
from pyrules.revolution.gear.breakage import Wear
from pyrules.revolution.gear.melee import Grip
from pyrules.revolution.gear.models import Ammunition, AnyGear, Armour, Gear, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.ranged import fits
from pyrules.revolution.gear.terms import Energy, Part, Propulsion
from pyrules.revolution.gear.wearing import layers_worn

MAX_POSSESSIONS = 200
MAX_COUNT = 9999
MAX_DAMAGE = 999


class Place(Term):
    """The belt includes the shoulder and the quiver. What is stored has been left behind, or on a mount."""

    HAND = auto()
    WORN = auto()
    BELT = auto()
    CONCEALED = auto()
    PACK = auto()
    STORED = auto()


class Possession(Model):
    """`key` tells it from the rest of its kit. Ammunition is counted in shots, and an energy clip in Might.

    A ranged weapon has `fired` that many shots since it was loaded, and uses the `ammunition` with that key.
    A `makeshift` repair goes back to how it was `before`.
    """

    key: int
    gear: AnyGear
    place: Place = Field(default=Place.BELT, title="Where")
    grip: Grip | None = Field(default=None, title="Held in")
    count: int = whole("How many", MAX_COUNT, default=1)
    damage: int = whole("Damage taken", MAX_DAMAGE, default=0)
    fired: int = whole("Shots since reloading", 999, default=0)
    ammunition: int | None = Field(default=None, title="Loaded with")
    makeshift: bool = Field(default=False, title="Lasts one Conflict or combat")
    before: "Possession | None" = None

    @property
    def is_counted(self) -> bool:
        thrown = isinstance(self.gear, RangedWeapon) and self.gear.propulsion is Propulsion.THROWN
        return thrown or isinstance(self.gear, Item | Ammunition)

    @property
    def per_shot(self) -> int:
        """A beam spends its Might from the clip."""
        gear = self.gear
        return max(1, gear.might) if isinstance(gear, RangedWeapon) and gear.propulsion is Propulsion.BEAM else 1

    @property
    def wear(self) -> Wear | None:
        """None for a thing that has no Toughness to lose."""
        toughness = self.gear.toughness if isinstance(self.gear, MeleeWeapon | Item) else 0
        return Wear(toughness, self.damage) if toughness else None

    @property
    def broken(self) -> bool:
        return bool(self.wear and self.wear.broken)

    @property
    def to_hand(self) -> bool:
        """Whether it can be had in combat without searching a pack."""
        return self.place not in (Place.PACK, Place.STORED)

    def struck(self, damage: int) -> Self:
        return self.but(damage=min(self.wear.after(damage).taken, MAX_DAMAGE)) if self.wear else self


class Kit(Belonging):
    """Gear is held by value, so a kit can be shared, and one sword can be altered without touching another."""

    kind: ClassVar[str] = "revolution-kit"

    possessions: tuple[Possession, ...] = Field(default=(), title="Possessions", max_length=MAX_POSSESSIONS)
    # A key is never given out twice, since a board or an unfinished repair may still hold an old one.
    issued: int = 0

    def get(self, key: int) -> Possession:
        for possession in self.possessions:
            if possession.key == key:
                return possession
        raise Unreadable("They no longer have that")

    def at(self, *places: Place) -> Iterator[Possession]:
        return (each for each in self.possessions if each.place in places and each.count)

    def adding(self, gear: AnyGear, place: Place, count: int = 1) -> Self:
        return self.holding(Possession(key=0, gear=gear, place=place, count=count))

    def holding(self, new: Possession) -> Self:
        """More of what is counted joins what is there, unless that would put it out of reach.

        Anything else has a line, and a key, of its own.
        """
        for each in self.possessions:
            alike = each.is_counted and (each.gear, each.damage, each.makeshift) == (
                new.gear,
                new.damage,
                new.makeshift,
            )
            if alike and (each.to_hand or not new.to_hand):
                return self.replacing(each.but(count=min(each.count + new.count, MAX_COUNT)))
        key = max([self.issued, *(each.key for each in self.possessions)]) + 1
        return self.but(possessions=(*self.possessions, new.but(key=key)), issued=key)

    def used_up(self, key: int) -> Self:
        """After a makeshift thing's one use: it is gone, or as it was before its hasty repair."""
        held = self.get(key)
        if held.before is None:
            return self.without(key)
        return self.replacing(held.but(gear=held.before.gear, damage=held.before.damage, makeshift=False, before=None))

    def replacing(self, changed: Possession) -> Self:
        return self.but(possessions=[changed if each.key == changed.key else each for each in self.possessions])

    def without(self, key: int) -> Self:
        return self.but(possessions=[each for each in self.possessions if each.key != key])

    @property
    def worn(self) -> list[Armour]:
        return [each.gear for each in self.at(Place.WORN) if isinstance(each.gear, Armour)]

    @property
    def carried(self) -> list[Gear]:
        """Everything on the body apart from armour."""
        borne = self.at(*(place for place in Place if place is not Place.STORED))
        return [each.gear for each in borne if not isinstance(each.gear, Armour) for _ in range(_pieces(each))]

    def layers(self, part: Part | None = None) -> list[Layer]:
        """The armour on one part, or on the whole body."""
        return layers_worn(self.worn, part)

    def armour(self, part: Part | None = None) -> str:
        """The same, as a `Blow` takes it."""
        return ", ".join(map(str, self.layers(part)))

    @property
    def encumbrance(self) -> int:
        """Also the Fatigue Threshold."""
        return carrying.encumbrance(self.worn, self.carried)

    @property
    def burden(self) -> carrying.Burden:
        return carrying.burden(self.worn, self.carried)

    def supplies_for(self, weapon: RangedWeapon) -> list[Possession]:
        """What it could be loaded with. Ammunition that is packed or stored is out of reach."""
        ready = (each for each in self.possessions if each.to_hand)
        return [each for each in ready if isinstance(each.gear, Ammunition) and fits(weapon, each.gear)]

    def supply(self, weapon: Possession) -> Possession | None:
        """The ammunition that a weapon is using: the chosen kind while it lasts, then any other to hand that fits.

        A beam weapon fires one kind of beam only: the chosen clip's, or else the first one's.
        """
        gear = weapon.gear
        if not isinstance(gear, RangedWeapon):
            return None
        supplies = self.supplies_for(gear)
        if supplies and gear.propulsion is Propulsion.BEAM:
            beams: dict[int | None, Energy] = {
                each.key: each.gear.energy for each in supplies if isinstance(each.gear, Ammunition)
            }
            own = beams.get(weapon.ammunition, beams[supplies[0].key])
            supplies = [each for each in supplies if beams[each.key] is own]
        return min(supplies, key=lambda each: (not each.count, each.key != weapon.ammunition), default=None)

    def shots_left(self, weapon: Possession) -> int:
        """Its ammunition to hand, or for what needs none, how many there are to throw."""
        if not _takes_ammunition(weapon.gear):
            return weapon.count
        return supply.count if (supply := self.supply(weapon)) else 0

    def after_firing(self, key: int, shots: int = 1) -> Self:
        """A thrown weapon spends itself."""
        weapon = self.get(key)
        if not _takes_ammunition(weapon.gear):
            return self.replacing(weapon.but(count=max(0, weapon.count - shots)))
        supply = self.supply(weapon)
        kit = self.replacing(supply.but(count=max(0, supply.count - shots * weapon.per_shot))) if supply else self
        return kit.replacing(weapon.but(fired=min(weapon.fired + shots, weapon.gear.capacity)))

    def reloaded(self, key: int) -> Self:
        return self.replacing(self.get(key).but(fired=0))


def kit_of(table: Campaign | Draft, character_id: str) -> Kit:
    """A character's kit, which is empty until something is put in it."""
    kit_id = f"{character_id}/kit"
    return table.find(Kit, kit_id) or Kit(id=kit_id, character=character_id)


def _pieces(possession: Possession) -> int:
    """Only what has Enc, such as a second backpack, is more to carry for there being several."""
    return possession.count if possession.gear.encumbrance else 1


def _takes_ammunition(gear: Gear) -> TypeGuard[RangedWeapon]:
    return isinstance(gear, RangedWeapon) and bool(gear.calibres)
