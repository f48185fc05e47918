"""What a character has to draw on: powers, Blessings, items, devices, foci and faiths."""

from enum import auto
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Unreadable
from pyrules.campaign.belongings import Belonging
from pyrules.model import Model, Term, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powers.allegiance import holiness
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.casting import Casting, channelling
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System

MAX_ASSETS = 300


class Asset(Model):
    """`key` tells it from the rest of its repertoire, and is 0 until it is in one."""

    key: int = 0
    name: str = Field(title="Name", min_length=1, max_length=60)


class Known(Asset):
    """A spell, Cantrip, psionic ability, device Trait or innate power.

    `might` is an innate power's own, or the highest that a Multiple Might Cantrip has been learned at.
    """

    sort: Literal["known"] = "known"
    system: System
    power: str
    kind: str = Field(default="", title="Kind", max_length=40)
    might: int = whole("Might", 99, least=1, default=1)
    life_points: int = whole("Life Points a use", 99, default=0)

    @property
    def listing(self) -> Power:
        return usable(self.power, self.system)


class Prayed(Asset):
    """The unused copies of a Blessing. One with none left stays listed, to be prayed for again."""

    sort: Literal["prayed"] = "prayed"
    granted: Granted
    faith: int
    count: int = whole("Unused", 99, default=1)
    returning: int = whole("Coming back without prayer", 99, default=0)


class Vessel(Term):
    CHARM = auto()
    SCROLL = auto()
    MATRIX = auto()


class Stored(Asset):
    """A spell in an item. A charm is any one-use item that needs no roll."""

    sort: Literal["stored"] = "stored"
    vessel: Vessel
    spell: Spell
    casting: Casting
    count: int = whole("How many", 999, default=1)


class Gadget(Asset):
    """A device, or the blueprint for one. A blueprint's flaws pass to everything that is built from it."""

    sort: Literal["gadget"] = "gadget"
    design: Design
    blueprint: bool = False
    flaws: tuple[str, ...] = ()
    count: int = whole("How many", 999, default=1)
    broken: bool = Field(default=False, title="Needs repair or recharging")


class Focus(Asset):
    sort: Literal["focus"] = "focus"
    might: int = whole("Might", 99, least=1, default=1)
    familiar: bool = Field(default=False, title="A familiar")
    away: bool = Field(default=False, title="Not to hand")


class Measure(Term):
    """What a cult's Holiness goes by."""

    RANK = auto()
    CONCENTRATION = auto()
    ALLEGIANCE = auto()


class Faith(Asset):
    """A cult or a domain, with its own Holiness and its own Blessings. `cult` is its entry, if the book has it."""

    sort: Literal["faith"] = "faith"
    cult: str = Field(default="", title="Cult or domain")
    allegiance: int = whole("Allegiance", 300, default=1)
    measure: Measure = Field(default=Measure.RANK, title="Holiness goes by")
    holiness: int | None = whole("Holiness", 99, default=None)
    drawn: int = whole("Holiness spent", 99, default=0)

    @property
    def motivation(self) -> str:
        return f"Allegiance to {self.name}"

    def allegiance_of(self, character: Character) -> int:
        """Allegiance is a Motivation, and improves as one."""
        return next((each.score for each in character.motivations if each.text == self.motivation), self.allegiance)

    def holiness_of(self, character: Character) -> int:
        if self.holiness is not None:
            return self.holiness
        allegiance = self.allegiance_of(character)
        if self.measure is Measure.RANK:
            return holiness(allegiance, character.characteristics.willpower)
        return channelling(allegiance if self.measure is Measure.ALLEGIANCE else character.score(Skill.CONCENTRATION))


Source = Known | Prayed | Stored | Gadget
AnyAsset = Annotated[Source | Focus | Faith, Field(discriminator="sort")]


class Repertoire(Belonging):
    """`channelling` replaces the usual score. An NPC's repertoire is `secret`."""

    kind: ClassVar[str] = "revolution-powers"

    assets: tuple[AnyAsset, ...] = Field(default=(), title="Powers", max_length=MAX_ASSETS)
    channelling: int | None = whole("Channelling", 99, default=None)
    issued: int = 0
    secret: bool = False

    def get(self, key: int) -> AnyAsset:
        if asset := next((each for each in self.assets if each.key == key), None):
            return asset
        raise Unreadable("They no longer have that")

    def source(self, key: int) -> Source:
        if isinstance(asset := self.get(key), Focus | Faith):
            raise Unreadable(f"{asset.name} is not a power")
        return asset

    def faith(self, key: int) -> Faith:
        if not isinstance(asset := self.get(key), Faith):
            raise Unreadable(f"{asset.name} is not a faith")
        return asset

    @property
    def known(self) -> list[Known]:
        return [each for each in self.assets if isinstance(each, Known)]

    @property
    def foci(self) -> list[Focus]:
        return [each for each in self.assets if isinstance(each, Focus)]

    @property
    def faiths(self) -> list[Faith]:
        return [each for each in self.assets if isinstance(each, Faith)]

    def blessings(self, faith: int) -> list[Prayed]:
        return [each for each in self.assets if isinstance(each, Prayed) and each.faith == faith]

    def carried(self, faith: int) -> int:
        """The Holiness that a faith's Blessings take up."""
        return sum(each.count + each.returning for each in self.blessings(faith))

    def practises(self, *systems: System) -> bool:
        return any(each.system in systems for each in self.known)

    def with_(self, asset: AnyAsset) -> Self:
        """Replaces the asset that has its key, or adds it under a new one."""
        if asset.key:
            return self.but(assets=[asset if each.key == asset.key else each for each in self.assets])
        return self.but(assets=(*self.assets, asset.but(key=self.issued + 1)), issued=self.issued + 1)

    def without(self, *keys: int) -> Self:
        return self.but(assets=[each for each in self.assets if each.key not in keys])

    def for_players(self) -> Self | None:
        return None if self.secret else self


def repertoire_of(table: Campaign | Draft, character: Character) -> Repertoire:
    """A character's repertoire, which is empty until something is put in it."""
    record_id = f"{character.id}/powers"
    found = table.find(Repertoire, record_id) or Repertoire(id=record_id, character=character.id)
    return found if found.secret == character.npc else found.but(secret=character.npc)
