"""A roll from the sheet for a task that demands certain Traits, or the right equipment."""

from dataclasses import dataclass, replace
from enum import auto
from functools import cache

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Roller
from pyrules.model import Term
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.rolling import RollSkill
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.characters.trait_lists import named
from pyrules.revolution.skill import SkillRoll

FIRST_AID = "First Aid"

_STAR = " (required)"


class Care(Term):
    """How First Aid was learnt and, if academically, whether its equipment is to hand."""

    PRIMITIVE = auto()
    EQUIPPED = auto()
    UNEQUIPPED = auto()


@dataclass(frozen=True)
class RollTask(RollSkill):
    """A `required` or `synergistic` Trait that the character has applies without being among `traits`."""

    required: tuple[str, ...] = ()
    synergistic: tuple[str, ...] = ()
    care: Care = Care.PRIMITIVE

    def lacking(self, table: Campaign | Draft, names: tuple[str, ...]) -> list[str]:
        return [name for name in names if not self._held(table, name)]

    def gives_graded_care(self, table: Campaign | Draft) -> bool:
        return CharacterOptions.of(table).first_aid_levels and FIRST_AID in self._counted(table)

    def request(self, table: Campaign | Draft) -> SkillRoll:
        return self._as_skill_roll(table).request(table)

    def is_infallible(self, table: Campaign | Draft) -> bool:
        return self._as_skill_roll(table).is_infallible(table)

    def make(self, draft: Draft, roller: Roller) -> None:
        name, missing = draft.get(Character, self.character).name, " and ".join(self.lacking(draft, self.required))
        draft.require(not missing, f"{name} lacks {missing}, which this roll requires", "revolution/required-traits")
        self._as_skill_roll(draft).make(draft, roller)

    def _as_skill_roll(self, table: Campaign | Draft) -> RollSkill:
        care = self.care if self.gives_graded_care(table) else Care.PRIMITIVE
        roll = RollSkill(self.character, self.skill, self._counted(table), consequences=self.consequences)
        return replace(
            roll, bonuses=self.bonuses + (care is Care.EQUIPPED), penalties=self.penalties + (care is Care.UNEQUIPPED)
        )

    def _counted(self, table: Campaign | Draft) -> tuple[str, ...]:
        """The first of the synergistic Traits stands for them all, and none does if any is missing."""
        together = [self._held(table, name) for name in self.synergistic]
        applying = (*self.traits, *(self._held(table, name) for name in self.required))
        singly = [name for name in applying if name and name not in together]
        return tuple(dict.fromkeys((*together[: all(together)], *singly)))

    def _held(self, table: Campaign | Draft, name: str) -> str:
        """The character's Trait that answers to a name, or nothing. "Literacy" is met by one in any language."""
        character = table.get(Character, self.character)
        if trait := character.trait(name):
            return trait.name
        if character.skill_roll(self.skill, [named(name).name], CharacterOptions.of(table)).traits:
            return named(name).name
        of_that_sort = [
            each.name for each in character.traits if each.name.casefold().startswith(f"{name.casefold()}:")
        ]
        return next((each for each in (*self.traits, *of_that_sort) if each in of_that_sort), "")


def usually_required(skill: Skill, options: CharacterOptions) -> tuple[str, ...]:
    """The Traits of a skill that the book names and stars."""
    return tuple(name for name, under in _starred().items() if options.in_play(under) is skill)


@cache
def _starred() -> dict[str, Skill]:
    cells = (plain(row[0]) for skill in Skill if skill is not Skill.ATHLETICS for row in _listed_traits(skill))
    names = (name for cell in cells if cell.endswith(_STAR) for name in cell.removesuffix(_STAR).split(" or "))
    return {name: skill for name in names if (skill := named(name).skill)}


def _listed_traits(skill: Skill) -> list[list[str]]:
    return [list(map(str, row)) for row in entry("revolution", "skills", skill.rule).rows]
