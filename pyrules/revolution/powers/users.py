"""Someone who uses a power, or has one used on them: a character, or a creature on a board."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from pyrules.campaign import Campaign, Draft
from pyrules.reference.shelf import topic
from pyrules.revolution.attributes import MEDIUM, Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.conflict.plan import usual_skill
from pyrules.revolution.creatures.innate import Power
from pyrules.revolution.powers.auras import Aura, aura_of, cast_by
from pyrules.revolution.powers.casting import channelling
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.holding import Holding
from pyrules.revolution.powers.options import PowerOptions
from pyrules.revolution.powers.repertoire import Known, Repertoire, repertoire_of
from pyrules.revolution.powers.terms import System
from pyrules.revolution.skill import SkillRoll

# What stat blocks call some innate powers.
_STAT_BLOCK_NAMES = {
    "Breathe Flame": ("project-energy", "Fire"),
    "Flight": ("fly", ""),
    "Gaze": ("palsy", ""),
    "Mesmerise": ("dominate-species", ""),
}
# An innate power is free, unless its stat block gives it a cost in Life Points.
_STAT_BLOCK_COSTS = {"Breathe Flame": 4}


@dataclass(frozen=True)
class User:
    """`id` is a character's own, or else one that a board has given them. `block` holds their figures."""

    table: Campaign | Draft
    id: str
    name: str
    block: Character
    born_with: tuple[Power, ...] = ()

    @classmethod
    def of(cls, table: Campaign | Draft, character_id: str) -> "User":
        character = table.get(Character, character_id)
        return cls(table, character.id, character.name, character)

    @property
    def character(self) -> Character | None:
        """Their own sheet. A clone has none."""
        return self.block if self.block.id == self.id else None

    @property
    def sheet(self) -> str:
        return self.id if self.character else ""

    @property
    def size(self) -> int:
        return self.block.size

    @cached_property
    def options(self) -> PowerOptions:
        return PowerOptions.of(self.table)

    @cached_property
    def aura(self) -> Aura:
        return aura_of(self.table, self.id).but(name=self.name)

    @cached_property
    def repertoire(self) -> Repertoire:
        """A clone starts with a copy of its original's, and a creature with the innate powers of its block."""
        if self.character:
            return repertoire_of(self.table, self.character)
        own = Repertoire(id=f"{self.id}/powers", character="", secret=True)
        if saved := self.table.find(Repertoire, own.id):
            return saved
        if self.block.id:
            return repertoire_of(self.table, self.block).but(id=own.id, character="", secret=True)
        for power in self.born_with:
            if known := innate(power.name, power.might):
                own = own.with_(known)
        return own

    @cached_property
    def holding(self) -> Holding:
        held = {effect.cast: effect.held for _, effect in cast_by(self.table, self.id) if effect.held}
        foci = {each.key: each.might for each in self.repertoire.foci}
        return Holding(
            channelling=self.channelling, foci=foci, held=tuple(held.values()), binding=not self._only_worships
        )

    @property
    def channelling(self) -> int:
        """A worshipper's is their Holiness, unless they are a magician or a psychic too."""
        repertoire = self.repertoire
        if repertoire.channelling is not None:
            return repertoire.channelling
        if self._only_worships:
            return sum(faith.holiness_of(self.block) for faith in repertoire.faiths)
        return channelling(self.block.score(Skill.CONCENTRATION))

    @property
    def _only_worships(self) -> bool:
        return bool(self.repertoire.faiths) and not self.repertoire.practises(System.ARCANE, System.PSI)

    def has(self, trait: str) -> bool:
        return self.roll(Skill.CONCENTRATION, trait).traits > 0

    def roll(self, skill: Skill, trait: str = "") -> SkillRoll:
        return self.block.skill_roll(skill, [trait], CharacterOptions.of(self.table))

    def resistance(self, characteristic: Characteristic) -> tuple[Skill, str]:
        """The skill and Trait that they roll against an Overcome power."""
        tested = Characteristic.WIL if self.options.willpower_resists else characteristic
        return usual_skill(tested, CharacterOptions.of(self.table))


def stand_in(
    table: Campaign | Draft, name: str, scores: Mapping[Skill, int], traits: Iterable[str], **figures: object
) -> Character:
    """The block of someone who is only on a board: the character that they are a clone of, or else their figures."""
    if original := next((each for each in table.all(Character) if each.name == unnumbered(name)), None):
        return original
    named = [Trait(name=each[:60]) for each in traits if each]
    return Character(id="", name=name, npc=True, rating=0, training=dict(scores), traits=tuple(named)).but(**figures)


def unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


@cache
def innate(name: str, might: int = 0) -> Known | None:
    """The power in the catalogue that a stat block means by a name, if there is one.

    >>> innate("Shapeshift to Bat").power, innate("Breathe Flame", 4).kind, innate("Night Vision")
    ('shapechange-to-species', 'Fire', None)
    """
    power, kind = _STAT_BLOCK_NAMES.get(name) or _in_catalogue(name.replace("Shapeshift", "Shapechange"))
    if not power:
        return None
    listing = usable(power, System.INNATE)
    might = might or max(listing.might.starting(1), listing.might_for(MEDIUM))
    cost = _STAT_BLOCK_COSTS.get(name, 0)
    return Known(name=name, system=System.INNATE, power=power, kind=kind, might=might, life_points=cost)


def is_always_on(known: Known) -> bool:
    """Whether it is an innate power that needs no action."""
    power = known.listing
    used = power.overcome or power.uses
    return known.system is System.INNATE and not used


def _in_catalogue(name: str) -> tuple[str, str]:
    for entry in topic("revolution", "powers").entries:
        if match := re.fullmatch(re.sub(r"\[.+?\]", "(.+)", entry.title), name, re.IGNORECASE):
            return entry.id, "".join(match.groups())
    return "", ""
