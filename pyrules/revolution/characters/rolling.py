"""A skill roll made from a character's sheet."""

from dataclasses import dataclass

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.consequences import Consequence, spend
from pyrules.revolution.powered import is_infallible
from pyrules.revolution.skill import MAX_SHIFTS, SkillRoll


@dataclass(frozen=True)
class RollSkill(Move):
    """With nobody rolling against it, a Consequence that would help the opposition is a Penalty."""

    character: str
    skill: Skill
    traits: tuple[str, ...] = ()
    bonuses: int = 0
    penalties: int = 0
    consequences: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"Roll {self.skill.title()}"

    def request(self, table: Campaign | Draft) -> SkillRoll:
        character = table.get(Character, self.character)
        helps = [table.get(Consequence, each).positive != character.npc for each in self.consequences]
        roll = character.skill_roll(self.skill, self.traits, CharacterOptions.of(table))
        return roll.but(
            bonuses=min(roll.bonuses + self.bonuses + helps.count(True), MAX_SHIFTS),
            penalties=min(self.penalties + helps.count(False), MAX_SHIFTS),
        )

    def label(self, character: Character) -> str:
        return f"{character.name}: {self.skill.title()}" + f" [{', '.join(self.traits)}]" * bool(self.traits)

    def is_infallible(self, table: Campaign | Draft) -> bool:
        return is_infallible(table, self.character, self.traits)

    def make(self, draft: Draft, roller: Roller) -> None:
        label = self.label(draft.get(Character, self.character))
        if self.is_infallible(draft):
            draft.story.lines.append(f"{label} is Infallible, and succeeds")
            return
        rolled = draft.roll(self.request(draft), roller, label)
        for each in self.consequences:
            spend(draft, draft.get(Consequence, each))
        offer_fate(draft, roller, rolled, self.character)
