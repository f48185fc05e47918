"""A character: a player's, or one of the Narrator's."""

from collections.abc import Collection
from typing import Annotated, ClassVar, Self

from pydantic import Field

from pyrules.campaign import Record
from pyrules.model import Model, whole
from pyrules.revolution import attributes
from pyrules.revolution.attributes import MEDIUM, Characteristics, ToughnessRule, base_skill
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.characters.skills import SENSES, Kind, Skill, Trait
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.skill import MAX_SKILL, MAX_TRAITS, SkillRoll

MAX_FATE = 200

Points = Annotated[int, Field(ge=0, le=999)]


class Motivation(Model):
    """`scene` is whether it has had its one scene this session, and `marked` whether it may improve."""

    text: str = Field(title="Motivation", min_length=1, max_length=120)
    score: int = whole("Score", MAX_SKILL, default=30)
    active: bool = Field(default=False, title="Active")
    scene: bool = Field(default=False, title="Has had its scene this session")
    marked: bool = Field(default=False, title="Activated since it last improved")


class Character(Record):
    """`training` is what each skill has over its base, so that a new Characteristic moves the skill with it.

    An NPC's `rating` stands in for the base of every skill.
    """

    kind: ClassVar[str] = "revolution-character"

    name: str = Field(title="Name", min_length=1, max_length=40)
    npc: bool = Field(default=False, title="NPC")
    concept: str = Field(default="", title="Background and Profession", max_length=120)
    characteristics: Characteristics = Characteristics()
    size: int = whole("Size Class", 30, default=MEDIUM)
    rating: int | None = whole("Every skill", MAX_SKILL, default=None)
    training: dict[Skill, int] = {}
    traits: tuple[Trait, ...] = SENSES
    motivations: tuple[Motivation, ...] = ()
    fate: int = whole("Fate", MAX_FATE, default=0)
    marks: dict[Skill, Points] = {}
    notes: str = Field(default="", title="Notes", max_length=2000)

    def base(self, skill: Skill) -> int:
        return base_skill(skill.formula, self.characteristics) if self.rating is None else self.rating

    def score(self, skill: Skill) -> int:
        """The raw score."""
        return min(max(0, self.base(skill) + self.training.get(skill, 0)), MAX_SKILL)

    def with_score(self, skill: Skill, score: int) -> Self:
        return self.but(training=self.training | {skill: score - self.base(skill)})

    def trait(self, name: str) -> Trait | None:
        """The Trait or Stunt of that name, in any letter case."""
        return next((trait for trait in self.traits if trait.name.casefold() == name.casefold()), None)

    def traits_for(self, skill: Skill) -> list[Trait]:
        """The Traits that can add to a skill without the Narrator's leave."""
        return [trait for trait in self.traits if trait.applies_to(skill)]

    @property
    def stunts(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.kind is Kind.STUNT]

    def skill_roll(
        self, skill: Skill, traits: Collection[str] = (), options: CharacterOptions = BY_THE_BOOK
    ) -> SkillRoll:
        """The roll for a skill. Of the Traits named, only those that the character has count, and no Stunt."""
        ticked = {trait.name for name in traits if (trait := self.trait(name)) and trait.kind.adds_to_rolls}
        return SkillRoll(
            skill=self.score(skill),
            traits=min(len(ticked), MAX_TRAITS),
            fumbles=options.fumbles,
            advantage_over_100=options.advantage_over_100,
            modifiers=options.modifiers,
        )

    def contestant(
        self, skill: Skill, traits: Collection[str] = (), options: CharacterOptions = BY_THE_BOOK
    ) -> Contestant:
        """The same, as one side of an opposed roll."""
        return Contestant(name=self.name, **self.skill_roll(skill, traits, options).__dict__)

    def might(self, options: CharacterOptions = BY_THE_BOOK) -> int:
        return attributes.might(self.characteristics.strength, self.size, scaled=options.big_creatures)

    def toughness(self, options: CharacterOptions = BY_THE_BOOK) -> int:
        """The alternate calculation is for player characters only."""
        rule = options.toughness
        if self.npc and rule is ToughnessRule.ALTERNATE:
            rule = ToughnessRule.STANDARD
        return attributes.toughness(self.characteristics.strength, self.characteristics.constitution, self.size, rule)

    @property
    def strike_rank(self) -> int:
        return attributes.strike_rank(self.characteristics.strength, self.characteristics.dexterity)

    @property
    def life_points(self) -> int:
        return attributes.life_points(self.characteristics.constitution, self.characteristics.willpower)

    @property
    def move(self) -> int:
        return attributes.move(self.size)

    def fate_limit(self, *, danger: bool) -> int:
        return self.characteristics.charisma * (2 if danger else 1)

    def gaining_fate(self, points: int, *, danger: bool) -> Self:
        """Points over the limit are lost."""
        return self.but(fate=max(self.fate, min(self.fate + points, self.fate_limit(danger=danger))))

    def with_motivation(self, place: int, **changes: object) -> Self:
        changed = self.motivations[place].but(**changes)
        return self.but(motivations=(*self.motivations[:place], changed, *self.motivations[place + 1 :]))

    def marked(self, skill: Skill) -> Self:
        """With the check-mark that a success in a Conflict earns. Any more are for the Narrator to give."""
        return self if self.npc or self.marks.get(skill) else self.but(marks=self.marks | {skill: 1})

    def for_players(self) -> Self:
        """Players see only an NPC's name."""
        return type(self)(id=self.id, name=self.name, npc=True) if self.npc else self
