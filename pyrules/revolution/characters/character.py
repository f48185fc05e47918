"""A character: a player's, or one of the Narrator's."""

from collections.abc import Collection
from typing import Annotated, ClassVar, Self

from pydantic import Field

from pyrules.campaign import Record
from pyrules.model import Model, whole
from pyrules.revolution import attributes
from pyrules.revolution.attributes import (
    MAX_CHARACTERISTIC,
    MEDIUM,
    Characteristic,
    Characteristics,
    ToughnessRule,
    base_skill,
)
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.characters.skills import ACUTE, SENSES, Kind, Skill, Trait, counted_as, is_martial_art
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.skill import MAX_SKILL, MAX_TRAITS, SkillRoll

MAX_FATE = 200
MAX_POINTS = 999
MAX_MONEY = 999_999_999

Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]


class Motivation(Model):
    """Being activated leaves it `marked`, and the next Improvement Session turns the mark into `may_improve`."""

    text: str = Field(title="Motivation", min_length=1, max_length=120)
    score: int = whole("Score", MAX_SKILL, default=30)
    active: bool = Field(default=False, title="Active")
    scene: bool = Field(default=False, title="Has had its scene this session")
    marked: bool = Field(default=False, title="Marked for experience")
    may_improve: bool = False


class Adjustments(Model):
    """What a species or the Narrator adds to the Derived Attributes."""

    might: int = whole("Might +", 99, least=-99, default=0)
    toughness: int = whole("Toughness +", 99, least=-99, default=0)
    strike_rank: int = whole("Strike Rank +", 99, least=-99, default=0)
    life_points: int = whole("Life Points +", 99, least=-99, default=0)
    move: int = whole("Move +", 99, least=-99, default=0)


class Character(Record):
    """`training` is what each skill has over its base, so that a new Characteristic moves the skill with it.

    An NPC's `rating` stands in for the base of every skill. `points` are Improvement Points that can go
    anywhere, and `saved_points` those that are tied to a skill. The `supporting` cast are on the players' side, but
    have no player of their own. A power gives a Bonus to rolls on each `improved` Trait.
    """

    kind: ClassVar[str] = "revolution-character"

    name: str = Field(title="Name", min_length=1, max_length=40)
    npc: bool = Field(default=False, title="NPC")
    supporting: bool = Field(default=False, title="Supporting cast")
    concept: str = Field(default="", title="Background and Profession", max_length=120)
    characteristics: Characteristics = Characteristics()
    size: int = whole("Size Class", 30, default=MEDIUM)
    adjustments: Adjustments = Adjustments()
    rating: int | None = whole("Every skill", MAX_SKILL, default=None)
    training: dict[Skill, int] = {}
    traits: tuple[Trait, ...] = SENSES
    improved: tuple[str, ...] = ()
    motivations: tuple[Motivation, ...] = ()
    fate: int = whole("Fate", MAX_FATE, default=0)
    failed_new_motivation: bool = False
    marks: dict[Skill, Points] = {}
    points: int = whole("Improvement Points", MAX_POINTS, default=0)
    saved_points: dict[Skill, Points] = {}
    dedication: Skill | None = None
    wealth: Wealth = Field(default=Wealth.AVERAGE, title="Wealth")
    money: int = whole("Money", MAX_MONEY, default=0)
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
        wanted = name.casefold()
        return next((trait for trait in self.traits if trait.name.casefold() == wanted), None)

    def with_trait(self, trait: Trait) -> Self:
        return self.but(traits=(*self.traits, trait))

    def raising(self, characteristic: Characteristic, by: int) -> Self:
        scores = self.characteristics
        score = min(max(0, scores[characteristic] + by), MAX_CHARACTERISTIC)
        return self.but(characteristics=scores.but(**{characteristic.value: score}))

    def traits_for(self, skill: Skill) -> list[Trait]:
        """The Traits that can add to a skill without the Narrator's leave."""
        return [trait for trait in self.traits if trait.applies_to(skill)]

    @property
    def martial_art(self) -> Trait | None:
        return next((trait for trait in self.traits if trait.kind.adds_to_rolls and is_martial_art(trait.name)), None)

    @property
    def stunts(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.kind is Kind.STUNT]

    def skill_roll(
        self, skill: Skill, traits: Collection[str] = (), options: CharacterOptions = BY_THE_BOOK
    ) -> SkillRoll:
        """The roll for a skill. Of the Traits named, only those that the character has count, and no Stunt.

        A sense brings its Acute Trait with it. Martial Arts takes the place of Brawl.
        """
        held = {trait for name in traits if (trait := self.trait(name) or self._including(name, options))}
        if options.throwing_apart and skill is Skill.RANGED_COMBAT:
            held = {trait for trait in held if trait.skill is not Skill.CLOSE_COMBAT}
        if skill is Skill.PERCEPTION:
            held |= {acute for sense in held if (acute := self.trait(ACUTE + sense.name))}
        count = len({counted_as(trait.name) for trait in held if trait.kind.adds_to_rolls})
        count += bool(count) and options.freeform_helps and any(trait.kind is Kind.FREEFORM for trait in held)
        last_ditch = self.last_ditch(skill, options)
        return SkillRoll(
            skill=last_ditch[1] if last_ditch and last_ditch[0] in traits else self.score(skill),
            traits=min(count, MAX_TRAITS),
            bonuses=int(self.is_improved([trait.name for trait in held])),
            fumbles=options.fumbles,
            advantage_over_100=options.advantage_over_100,
            modifiers=options.modifiers,
        )

    def is_improved(self, traits: Collection[str]) -> bool:
        return any(name in traits for name in self.improved)

    def _including(self, name: str, options: CharacterOptions) -> Trait | None:
        if name == "Balance" and not options.balance_first:
            return self.trait("Acrobatics")
        if name == "Brawl":
            return self.martial_art
        weapon = name.removeprefix("1H ").removeprefix("2H ")
        return (self.trait(f"1H {weapon}") or self.trait(f"2H {weapon}")) if options.either_grip else None

    def last_ditch(self, skill: Skill, options: CharacterOptions) -> tuple[str, int] | None:
        """Under two options, the Trait that someone untrained in a skill can stand in for, and their score."""
        if self.training.get(skill) or self.rating is not None:
            return None
        if skill is Skill.AGILITY and options.untrained_dodge and not self.trait("Dodge"):
            return "Dodge", 2 * self.characteristics.dexterity
        if skill is Skill.SURVIVAL and options.untrained_endurance and not self.trait("Endurance"):
            return "Endurance", 2 * self.characteristics.constitution
        return None

    def contestant(
        self, skill: Skill, traits: Collection[str] = (), options: CharacterOptions = BY_THE_BOOK
    ) -> Contestant:
        """The same, as one side of an opposed roll."""
        return Contestant(name=self.name, **self.skill_roll(skill, traits, options).__dict__)

    def wielding_strength(self, options: CharacterOptions = BY_THE_BOOK) -> int:
        """STR as it counts for Might and for which weapons can be used."""
        return self.characteristics.strength + bool(options.brawn_adds_strength and self.trait("Brawn"))

    def might(self, options: CharacterOptions = BY_THE_BOOK) -> int:
        might = attributes.might(self.wielding_strength(options), self.size, scaled=options.big_creatures)
        return might + self.adjustments.might

    def toughness(self, options: CharacterOptions = BY_THE_BOOK) -> int:
        """The alternate calculation is for player characters only."""
        rule = options.toughness
        if self.npc and rule is ToughnessRule.ALTERNATE:
            rule = ToughnessRule.STANDARD
        strength, constitution = self.characteristics.strength, self.characteristics.constitution
        toughness = attributes.toughness(strength, constitution, self.size, rule, scaled=options.tough_giants)
        return max(1, toughness + self.adjustments.toughness)

    @property
    def strike_rank(self) -> int:
        scores = self.characteristics
        return attributes.strike_rank(scores.strength, scores.dexterity) + self.adjustments.strike_rank

    @property
    def life_points(self) -> int:
        scores = self.characteristics
        return attributes.life_points(scores.constitution, scores.willpower) + self.adjustments.life_points

    @property
    def move(self) -> int:
        return attributes.move(self.size) + self.adjustments.move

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
