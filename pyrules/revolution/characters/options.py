"""The optional rules for skills, characters, improvement and Fate that a table has chosen."""

from enum import auto
from typing import Any, ClassVar

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record
from pyrules.model import Term
from pyrules.revolution.attributes import ToughnessRule
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.skill import Modifiers


class Experience(Term):
    """What counts towards improvement."""

    POINTS_AND_MARKS = "points-and-marks"
    POINTS = "points-only"
    MARKS = "marks-only"


class MotivationDie(Term):
    D10 = auto()
    D8 = auto()
    D6 = auto()


def _rule(title: str, entry: str, default: object = False, **limits: Any) -> Any:
    return Field(default, title=title, description=f"revolution/{entry}", **limits)


class CharacterOptions(Record):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "revolution-character-options"

    id: str = "revolution/character-options"
    fumbles: bool = _rule("Fumbles", "fumbles")
    advantage_over_100: bool = _rule("Advantage over 100%", "advantage-over-100")
    modifiers: Modifiers = _rule("Bonuses and Penalties", "alternate-bonuses-and-penalties", Modifiers.STANDARD)
    athletics: bool = _rule("Athletics apart from Agility", "splitting-agility")
    operate_in_craft: bool = _rule("Operate merged into Craft", "variable-granularity")
    pilot_in_drive: bool = _rule("Pilot merged into Drive", "variable-granularity")
    perform_in_communication: bool = _rule("Perform merged into Communication", "variable-granularity")
    freeform: bool = _rule("Freeform Traits", "freeform-traits")
    freeform_helps: bool = _rule("A Freeform Trait can be a second Trait", "freeform-traits")
    balance_first: bool = _rule("Acrobatics needs Balance", "acrobatics-and-balance")
    brawn_adds_strength: bool = _rule("Brawn adds to STR", "improving-strength")
    untrained_dodge: bool = _rule("Untrained Dodge", "untrained-dodge")
    untrained_endurance: bool = _rule("Untrained Endurance", "untrained-endurance")
    first_aid_levels: bool = _rule("First Aid tech levels", "first-aid-tech-levels")
    siz: bool = _rule("Show SIZ", "size-as-a-characteristic")
    toughness: ToughnessRule = _rule("Toughness", "alternate-toughness-calculation", ToughnessRule.STANDARD)
    big_creatures: bool = _rule("Improved Might for big creatures", "improved-might-for-big-creatures")
    tough_giants: bool = _rule("Toughness for large creatures", "toughness-for-large-creatures")
    experience: Experience = _rule("Improvement by", "improvement-by-skill-use", Experience.POINTS_AND_MARKS)
    gifted: bool = _rule("Gifted improvement", "gifted-improvement")
    stunts_share_slots: bool = _rule("Stunts share Slots", "stunts-sharing-slots")
    either_grip: bool = _rule("One Trait for 1H and 2H use", "broader-weapon-traits")
    throwing_apart: bool = _rule("Close Combat Traits do not throw", "broader-weapon-traits")
    weapons_share_slots: bool = _rule("Related weapons share a Slot", "broader-weapon-traits")
    fifth_slot_reserved: bool = _rule("Every fifth Slot is a Characteristic's", "encouraging-characteristic-increase")
    easier_increase: bool = _rule("Easier Characteristic increase", "easier-characteristic-increase")
    fate: bool = _rule("Fate and Motivations", "fate", True)
    plot_twists: bool = _rule("Plot Twists", "plot-twist", True)
    most_active: int | None = _rule("Most active Motivations", "limiting-active-motivations", None, ge=1, le=4)
    motivation_die: MotivationDie = _rule("Die for a new Motivation", "acquiring-new-motivations", MotivationDie.D10)

    def in_play(self, skill: Skill) -> Skill:
        """The skill that this table rolls in place of one that it has merged, or not split off."""
        match skill:
            case Skill.ATHLETICS if not self.athletics:
                return Skill.AGILITY
            case Skill.OPERATE if self.operate_in_craft:
                return Skill.CRAFT
            case Skill.PILOT if self.pilot_in_drive:
                return Skill.DRIVE
            case Skill.PERFORM if self.perform_in_communication:
                return Skill.COMMUNICATION
        return skill

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in Skill if self.in_play(skill) is skill]


BY_THE_BOOK = CharacterOptions()


def character_options(campaign: Campaign | Draft) -> CharacterOptions:
    return campaign.find(CharacterOptions, BY_THE_BOOK.id) or BY_THE_BOOK
