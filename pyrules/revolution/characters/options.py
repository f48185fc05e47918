"""The optional rules for skills, characters, improvement and Fate that a table has chosen."""

from typing import ClassVar

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record
from pyrules.model import whole
from pyrules.revolution.attributes import ToughnessRule
from pyrules.revolution.skill import Modifiers


class CharacterOptions(Record):
    kind: ClassVar[str] = "revolution-character-options"

    id: str = "revolution/character-options"
    fumbles: bool = Field(default=False, title="Fumbles")
    advantage_over_100: bool = Field(default=False, title="Advantage over 100%")
    modifiers: Modifiers = Field(default=Modifiers.STANDARD, title="Bonuses and Penalties")
    toughness: ToughnessRule = Field(default=ToughnessRule.STANDARD, title="Toughness")
    big_creatures: bool = Field(default=False, title="Improved Might for big creatures")
    fate: bool = Field(default=True, title="Fate and Motivations")
    most_active: int = whole("Most active Motivations (0 for no limit)", 9, default=0)


BY_THE_BOOK = CharacterOptions()


def character_options(campaign: Campaign | Draft) -> CharacterOptions:
    return campaign.find(CharacterOptions, BY_THE_BOOK.id) or BY_THE_BOOK
