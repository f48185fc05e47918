"""The skills, and the Traits that fill their Slots."""

import re
from enum import auto
from functools import cache

from pydantic import Field

from pyrules.model import Model, Term
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import Characteristic

ATHLETICS_BASE = "CON+STR"
ACUTE = "Acute "

# A Martial Arts Trait may go by the name of its school alone.
is_martial_art = re.compile("martial art|karate|mua[yi].tha[iy]|wushu|kung fu|capoeira|savate", re.IGNORECASE).search


def counted_as(trait: str) -> str:
    """A Martial Art takes the place of Brawl, on a roll and in a Slot."""
    return "Brawl" if is_martial_art(trait) else trait


class Skill(Term):
    """The fifteen basic skills, and Athletics for a table that splits it from Agility."""

    AGILITY = auto()
    ATHLETICS = auto()
    CLOSE_COMBAT = "close combat"
    COMMUNICATION = auto()
    CONCENTRATION = auto()
    CRAFT = auto()
    DRIVE = auto()
    KNOWLEDGE = auto()
    OPERATE = auto()
    PERCEPTION = auto()
    PERFORM = auto()
    PILOT = auto()
    RANGED_COMBAT = "ranged combat"
    RIDE = auto()
    STEALTH = auto()
    SURVIVAL = auto()

    @property
    def rule(self) -> str:
        """The id of its entry."""
        return "splitting-agility" if self is Skill.ATHLETICS else self.replace(" ", "-")

    @property
    def is_combat(self) -> bool:
        return self in (Skill.CLOSE_COMBAT, Skill.RANGED_COMBAT)

    def rests_on(self, characteristic: Characteristic) -> bool:
        return characteristic.name in self.formula

    @property
    def formula(self) -> str:
        """Its base score, such as CON+DEX."""
        return _formulas()[self]


class Kind(Term):
    """What sort of Trait it is, which decides its price, its Slot and the rolls that it helps."""

    TRAIT = auto()
    STUNT = auto()
    INNATE = auto()
    LANGUAGE = auto()
    LITERACY = auto()
    STATUS = auto()
    BACKGROUND = auto()
    ENVIRONMENT = auto()
    FOLLOWER = auto()
    FREEFORM = auto()
    INCREASE = auto()

    @property
    def adds_to_rolls(self) -> bool:
        return self not in (Kind.STUNT, Kind.FOLLOWER, Kind.FREEFORM, Kind.INCREASE)


class Trait(Model):
    """A Trait, a Stunt or a Characteristic increase, listed under a skill. A Freeform Trait has no skill.

    `base` is a Stunt's base Trait, a Background Trait's language, or a Literacy in the same alphabet.
    """

    name: str = Field(title="Name", min_length=1, max_length=60)
    skill: Skill | None = Field(default=None, title="Listed under")
    kind: Kind = Field(default=Kind.TRAIT, title="Kind")
    base: str = Field(default="", title="Builds on", max_length=60)

    def may_be_listed_under(self, skill: Skill) -> bool:
        return self.kind is not Kind.ENVIRONMENT or skill is Skill.SURVIVAL

    def applies_to(self, skill: Skill) -> bool:
        """Whether it can help a skill without the Narrator's leave."""
        return self.kind.adds_to_rolls and (skill is self.skill or skill in _ALSO_APPLIES.get(self.kind, ()))


SENSES = tuple(Trait(name=name, skill=Skill.PERCEPTION, kind=Kind.INNATE) for name in ("Hearing", "Vision"))

_ALSO_APPLIES = {
    Kind.BACKGROUND: (Skill.KNOWLEDGE, Skill.COMMUNICATION),
    Kind.ENVIRONMENT: (Skill.SURVIVAL, Skill.PERCEPTION, Skill.KNOWLEDGE, Skill.STEALTH),
    Kind.STATUS: (Skill.COMMUNICATION,),
}


@cache
def _formulas() -> dict[Skill, str]:
    rows = entry("revolution", "skills", "basic-skills").rows
    return {Skill(str(link)[1:].partition("]")[0]): str(base) for link, base in rows} | {
        Skill.ATHLETICS: ATHLETICS_BASE
    }
