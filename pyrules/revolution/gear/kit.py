"""A character's own equipment: what it is, where it is, and the state it is in."""

from collections.abc import Iterator
from enum import auto
from typing import ClassVar, Self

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
from pyrules.revolution.gear.terms import Part, Propulsion
from pyrules.revolution.gear.wearing import layers_worn

MAX_POSSESSIONS = 200
MAX_COUNT = 9999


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
    """

    key: int
    gear: AnyGear
    place: Place = Field(default=Place.BELT, title="Where")
    grip: Grip | None = Field(default=None, title="Held in")
    count: int = whole("How many", MAX_COUNT, default=1)
    damage: int = whole("Damage taken", 999, default=0)
    fired: int = whole("Shots since reloading", 999, default=0)
    ammunition: int | None = None
    makeshift: bool = Field(default=False, title="Lasts one Conflict or combat")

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
        return self.but(damage=self.wear.after(damage).taken) if self.wear else self


class Kit(Belonging):
    """Gear is held by value, so a kit can be shared, and one sword can be altered without touching another."""

    kind: ClassVar[str] = "revolution-kit"

    possessions: tuple[Possession, ...] = Field(default=(), title="Possessions", max_length=MAX_POSSESSIONS)

    def get(self, key: int) -> Possession:
        for possession in self.possessions:
            if possession.key == key:
                return possession
        raise Unreadable("They no longer have that")

    def at(self, *places: Place) -> Iterator[Possession]:
        return (each for each in self.possessions if each.place in places and each.count)

    def adding(self, gear: Gear, place: Place, count: int = 1) -> Self:
        """More of an item or of ammunition joins what is there. Each weapon and armour has a line of its own."""
        for each in self.possessions:
            if each.gear == gear and isinstance(gear, Item | Ammunition) and not each.damage:
                return self.replacing(each.but(count=min(each.count + count, MAX_COUNT)))
        key = max((each.key for each in self.possessions), default=0) + 1
        added = Possession.model_validate({"key": key, "gear": gear, "place": place, "count": count})
        return self.but(possessions=(*self.possessions, added))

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

    def supplies_for(self, weapon: RangedWeapon) -> list[Possession]:
        return [each for each in self.possessions if isinstance(each.gear, Ammunition) and fits(weapon, each.gear)]

    def supply(self, weapon: Possession) -> Possession | None:
        """The ammunition that a weapon is using: the chosen kind while it lasts, then any other that fits."""
        supplies = self.supplies_for(weapon.gear) if isinstance(weapon.gear, RangedWeapon) else []
        return min(supplies, key=lambda each: (not each.count, each.key != weapon.ammunition), default=None)

    def after_firing(self, key: int, shots: int = 1) -> Self:
        """A beam spends its Might from the clip, and a thrown weapon spends itself."""
        weapon = self.get(key)
        if not (supply := self.supply(weapon)) or not isinstance(weapon.gear, RangedWeapon):
            return self.replacing(weapon.but(count=max(0, weapon.count - shots)))
        each = max(1, weapon.gear.might) if weapon.gear.propulsion is Propulsion.BEAM else 1
        kit = self.replacing(supply.but(count=max(0, supply.count - shots * each)))
        return kit.replacing(weapon.but(fired=min(weapon.fired + shots, weapon.gear.capacity)))

    def reloaded(self, key: int) -> Self:
        return self.replacing(self.get(key).but(fired=0))


def kit_of(table: Campaign | Draft, character_id: str) -> Kit:
    """A character's kit, which is empty until something is put in it."""
    kit_id = f"{character_id}/kit"
    return table.find(Kit, kit_id) or Kit(id=kit_id, character=character_id)


def _pieces(possession: Possession) -> int:
    """A supply of ammunition is one thing to carry."""
    return 1 if isinstance(possession.gear, Ammunition) else possession.count
