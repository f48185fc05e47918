"""Who takes part in a Conflict, and the pools that take their losses."""

from collections.abc import Collection, Sequence
from enum import auto
from math import ceil
from typing import Self

from pydantic import Field

from pyrules.campaign.veils import Veils, veiled
from pyrules.model import Model, Term, whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.skill import MAX_SHIFTS, MAX_SKILL, MAX_TRAITS

MAX_POINTS = 999
MAX_NAME = 40
MAX_POOL_NAME = 60


class Camp(Term):
    PLAYER = auto()
    OPPOSITION = auto()

    @property
    def other(self) -> "Camp":
        return Camp.OPPOSITION if self is Camp.PLAYER else Camp.PLAYER


class Approach(Model):
    """Someone, and how they go about it. `ticked` names their Traits, where `traits` only counts them."""

    name: str = Field(default="", title="Name", max_length=MAX_NAME)
    character: str = Field(default="", title="Character")
    using: Skill | None = Field(default=None, title="Skill")
    ticked: tuple[str, ...] = ()
    traits: int = whole("Traits", MAX_TRAITS, default=0)
    bonuses: int = whole("Bonuses", 20, default=0)
    penalties: int = whole("Penalties", 20, default=0)
    unable: bool = Field(default=False, title="Cannot roll")
    passive: bool = Field(default=False, title="Only defends")
    drains: bool = Field(default=False, title="Gains the points that an Advantage takes")
    extra_loss: int = whole("Adds to each loss", 99, default=0)


class Participant(Approach):
    """`resolution` places one who shares a pool in the order of declaration. `facing` is their last opponent.

    `edges` names each power that the Narrator has found relevant, with its Bonuses or, below 0, its Penalties.
    """

    key: str
    camp: Camp
    rating: int = whole("Raw score", MAX_SKILL)
    resolution: int = whole("Resolution, for the order", MAX_POINTS, default=0)
    facing: str = ""
    improved: bool = Field(default=False, title="A power improves their Trait")
    edges: tuple[tuple[str, int], ...] = ()
    npc: bool = False
    left: bool = Field(default=False, title="Has left the Conflict")

    def contestant(self, options: CharacterOptions) -> Contestant:
        return Contestant(
            name=self.name,
            skill=self.rating,
            traits=self.traits,
            bonuses=min(self.bonuses + self.improved, MAX_SHIFTS),
            penalties=self.penalties,
            unable=self.unable,
            fumbles=options.fumbles,
            advantage_over_100=options.advantage_over_100,
            modifiers=options.modifiers,
        ).shifted(*(by for _, by in self.edges))

    def rolling(
        self, character: Character, skill: Skill, traits: Collection[str], options: CharacterOptions = BY_THE_BOOK
    ) -> Self:
        """With a skill from the character's sheet, and the Traits of theirs that serve for those named."""
        held = filter(None, (_serving_for(name, character, skill, options) for name in traits))
        ticked = list(dict.fromkeys(trait.name for trait in held if trait.kind.adds_to_rolls))
        roll = character.skill_roll(skill, traits, options)
        return self.but(using=skill, ticked=ticked, rating=roll.skill, traits=roll.traits, improved=bool(roll.bonuses))

    def rolls_with(self, trait: str) -> bool:
        return trait.casefold() in map(str.casefold, self.ticked)

    def for_players(self, veils: Veils) -> Self:
        """A foe or an NPC may go under another name, which its sheet would give away. Its powers are secret too."""
        seen = self.but(name=veiled(self.name, veils)[:MAX_NAME], ticked=[veiled(each, veils) for each in self.ticked])
        if self.camp is Camp.PLAYER and not self.npc:
            return seen
        return seen.but(character="", ticked=(), edges=[("", by) for _, by in self.edges])


def _serving_for(name: str, character: Character, skill: Skill, options: CharacterOptions) -> Trait | None:
    """The Trait of that name, or one that includes it, as Acrobatics does Balance."""

    def helps(who: Character) -> bool:
        return who.skill_roll(skill, [name], options).traits > 0

    if (trait := character.trait(name)) or not helps(character):
        return trait
    return next(each for each in character.traits if helps(character.but(traits=(each,))))


class Pool(Model):
    """Resolution Points, held by one participant or shared by several. Emptying it puts them all out.

    A pool with an `against` takes only the losses that this opponent inflicts, as in Parallel Conflicts.
    `unknown` marks the players' copy of a hidden pool, whose numbers mean nothing.
    """

    key: str
    camp: Camp
    members: tuple[str, ...] = ()
    name: str = Field(title="Name", min_length=1, max_length=MAX_POOL_NAME)
    size: int = whole("Starting pool", MAX_POINTS, least=1)
    points: int = whole("Points left", MAX_POINTS)
    against: str = Field(default="", title="Takes losses from")
    decisive: bool = Field(default=False, title="Emptying it ends the Conflict")
    hidden: bool = Field(default=False, title="Hidden from the players")
    unknown: bool = False

    @property
    def lost(self) -> int:
        return max(0, self.size - self.points)

    def losing(self, loss: int) -> Self:
        """A pool that loses points must be revealed."""
        return self.but(points=max(0, self.points - loss), hidden=False)

    def gaining(self, gain: int) -> Self:
        return self.but(points=min(self.points + gain, MAX_POINTS))

    def for_players(self, veils: Veils) -> Self:
        seen = self.but(name=veiled(self.name, veils)[:MAX_POOL_NAME])
        return seen.but(size=1, points=1, unknown=True) if self.hidden else seen


def pool_from(character: Character, basis: Sequence[Characteristic]) -> int:
    """A characteristic, or the average of several, rounded up."""
    return max(1, ceil(sum(character.characteristics[each] for each in basis) / len(basis)))
