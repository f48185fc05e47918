"""The optional rules for skills, characters, improvement and Fate that a table has chosen."""

from enum import auto
from typing import ClassVar

from pyrules.model import Term
from pyrules.revolution.attributes import ToughnessRule
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.optional_rule import Options, optional_rule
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


class CharacterOptions(Options):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "revolution-character-options"

    id: str = "revolution/character-options"
    fumbles: bool = optional_rule("Fumbles", "fumbles")
    advantage_over_100: bool = optional_rule("Advantage over 100%", "advantage-over-100")
    modifiers: Modifiers = optional_rule("Bonuses and Penalties", "alternate-bonuses-and-penalties", Modifiers.STANDARD)
    athletics: bool = optional_rule("Athletics apart from Agility", "splitting-agility")
    operate_in_craft: bool = optional_rule("Operate merged into Craft", "variable-granularity")
    pilot_in_drive: bool = optional_rule("Pilot merged into Drive", "variable-granularity")
    perform_in_communication: bool = optional_rule("Perform merged into Communication", "variable-granularity")
    freeform: bool = optional_rule("Freeform Traits", "freeform-traits")
    freeform_helps: bool = optional_rule("A Freeform Trait can be a second Trait", "freeform-traits")
    balance_first: bool = optional_rule("Acrobatics needs Balance", "acrobatics-and-balance")
    brawn_adds_strength: bool = optional_rule("Brawn adds to STR", "improving-strength")
    untrained_dodge: bool = optional_rule("Untrained Dodge", "untrained-dodge")
    untrained_endurance: bool = optional_rule("Untrained Endurance", "untrained-endurance")
    first_aid_levels: bool = optional_rule("First Aid tech levels", "first-aid-tech-levels")
    siz: bool = optional_rule("Show SIZ", "size-as-a-characteristic")
    toughness: ToughnessRule = optional_rule("Toughness", "alternate-toughness-calculation", ToughnessRule.STANDARD)
    big_creatures: bool = optional_rule("Improved Might for big creatures", "improved-might-for-big-creatures")
    tough_giants: bool = optional_rule("Toughness for large creatures", "toughness-for-large-creatures")
    experience: Experience = optional_rule("Improvement by", "improvement-by-skill-use", Experience.POINTS_AND_MARKS)
    gifted: bool = optional_rule("Gifted improvement", "gifted-improvement")
    stunts_share_slots: bool = optional_rule("Stunts share Slots", "stunts-sharing-slots")
    either_grip: bool = optional_rule("One Trait for 1H and 2H use", "broader-weapon-traits")
    throwing_apart: bool = optional_rule("Close Combat Traits do not throw", "broader-weapon-traits")
    weapons_share_slots: bool = optional_rule("Related weapons share a Slot", "broader-weapon-traits")
    fifth_slot_reserved: bool = optional_rule(
        "Every fifth Slot is a Characteristic's", "encouraging-characteristic-increase"
    )
    easier_increase: bool = optional_rule("Easier Characteristic increase", "easier-characteristic-increase")
    fate: bool = optional_rule("Fate and Motivations", "fate", True)
    plot_twists: bool = optional_rule("Plot Twists", "plot-twist", True)
    most_active: int | None = optional_rule("Most active Motivations", "limiting-active-motivations", None, ge=1, le=4)
    motivation_die: MotivationDie = optional_rule(
        "Die for a new Motivation", "acquiring-new-motivations", MotivationDie.D10
    )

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
