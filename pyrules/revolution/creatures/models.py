"""A creature's stat block as a value. Stock, rolled and home-made creatures are the same type."""

from enum import auto
from typing import Self

from pydantic import Field, model_validator

from pyrules.dice import Roller
from pyrules.model import Model, Term, whole
from pyrules.revolution.attributes import MEDIUM, Characteristic, Characteristics, base_skill
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.innate import Innate, Power, has, immunities
from pyrules.revolution.gear.models import MAX_NAME, Dice, Layers, flag
from pyrules.revolution.gear.terms import Band, Energy, Trigger
from pyrules.revolution.skill import MAX_SKILL, SkillRoll

MAX_SIZE = 15
INSTINCT = 10
VITALS = ("Head", "Torso", "Body", "Lower body", "Whole body")
_NATURAL = (
    *("bite", "teeth", "beak", "tusk", "horn", "butt", "trunk", "tentacle", "coils"),
    *("claw", "pincer", "fist", "kick", "trample", "plunge", "tail", "sting"),
)


class Mode(Term):
    """How an attack is made, which is also its Opening Move."""

    CLOSE = auto()
    RANGED = auto()
    POWER = auto()

    @property
    def skill(self) -> Skill:
        return {Mode.CLOSE: Skill.CLOSE_COMBAT, Mode.RANGED: Skill.RANGED_COMBAT}.get(self, Skill.CONCENTRATION)


class Attack(Model):
    """A weapon's line in a stat block. `strike_rank`, `might` and `parry` already count the creature's own.

    `damage` is the weapon dice as a `Blow` takes them: 0 for Might alone, and empty for a power such as a gaze.
    """

    name: str = Field(title="Name", min_length=1, max_length=MAX_NAME)
    mode: Mode = Field(default=Mode.CLOSE, title="Opening Move")
    strike_rank: int = whole("SR", 199)
    attack_cost: int = whole("Attack SR", 99, least=1)
    parry_cost: int | None = whole("Parry SR", 99, least=1, default=None)
    opens_at_reach: bool = flag("Opening Move costs Reach")
    damage: Dice = Field(default="", title="Damage")
    might: int = whole("Might", 60, least=-10, default=0)
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    parry: int = whole("Parry", 60, default=0)
    metres: int | None = whole("Range in metres", 100_000, least=1, default=None)
    band: Band | None = Field(default=None, title="Range")
    effects: dict[str, Trigger] = Field(default={}, title="Combat Effects, by name")
    blocks: bool = flag("Block")
    coverage: int = whole("Coverage bonus", 9, default=0)
    burst: bool = flag("Burst")
    unparriable: bool = flag("Unparriable")
    ignores_armour: bool = flag("Ignores non-magic armour")
    poison: bool = flag("Deadly poison, with Might equal to CON")
    optional_poison: bool = flag("May be given a poison")
    drains: bool = flag("Drains Life Points")
    one_shot: bool = flag("One shot a Combat")

    @property
    def is_of_the_body(self) -> bool:
        return self.mode is Mode.POWER or any(part in self.name.casefold() for part in _NATURAL)


class Armoured(Model):
    """A body, or a part of one. Natural armour grows with size, and worn armour does not."""

    name: str = Field(title="Name", min_length=1, max_length=MAX_NAME)
    toughness: int = whole("Toughness", 99, least=1)
    natural: Layers = Field(default="", title="Natural armour")
    worn: Layers = Field(default="", title="Worn armour")

    @property
    def armour(self) -> str:
        """Every layer, as a `Blow` takes them."""
        return ", ".join(filter(None, (self.natural, self.worn)))


class Location(Armoured):
    rolls: tuple[int, ...] = Field(default=(), title="Rolls")

    @property
    def vital(self) -> bool:
        """Whether it is wounded as a torso or head is, and not as a limb."""
        return self.name in VITALS


class Expertise(Model):
    """A listed skill. Its score is the raw one."""

    score: int = whole("Score", MAX_SKILL)
    traits: tuple[str, ...] = ()


class Creature(Armoured):
    """A Characteristic of 0 is one that it lacks. One with no body has no `size`, and only a mind's figures.

    `dice` roll an individual's Characteristics, and `rule` is a stock creature's entry id.
    """

    characteristics: Characteristics = Characteristics()
    dice: dict[Characteristic, Dice] = {}
    sentient: bool = Field(default=True, title="Sentient")
    size: int | None = whole("Size Class", MAX_SIZE, default=MEDIUM)
    low_slung: int = whole("Size Classes that foes ignore in melee", MAX_SIZE, default=0)
    might: int = whole("Might", 60, least=-10, default=0)
    strike_rank: int = whole("Melee SR", 199, default=0)
    life_points: int = whole("Life Points", 999, default=0)
    move: int = whole("Move", 999, default=0)
    flying: int = whole("Flying Move", 999, default=0)
    encumbrance: int = whole("Encumbrance", 99, default=0)
    attacks: tuple[Attack, ...] = ()
    skills: dict[Skill, Expertise] = {}
    powers: tuple[Power, ...] = ()
    locations: tuple[Location, ...] = ()
    close_die: int = whole("Location die in melee", 100, default=0)
    notes: str = Field(default="", title="Notes", max_length=2000)
    rule: str = Field(default="", title="Rule", max_length=100)

    @model_validator(mode="after")
    def _every_roll_has_one_location(self) -> Self:
        rolls = sorted(roll for location in self.locations for roll in location.rolls)
        if rolls != list(range(1, len(rolls) + 1)):
            raise ValueError("the hit locations must take each roll from 1 up, once")
        if self.locations and not 1 <= self.close_die <= len(rolls):
            raise ValueError(f"the location die in melee must have 1 to {len(rolls)} sides")
        return self

    @property
    def is_spirit(self) -> bool:
        """Incorporeal, without a solid body."""
        return has(self.powers, Innate.INCORPOREAL) and not self.locations

    @property
    def melee_size(self) -> int:
        """The Size Class that counts for a smaller foe's Strike Rank."""
        return MEDIUM if self.size is None else max(0, self.size - self.low_slung)

    def immune_to(self, harm: str) -> bool:
        """`harm` is a Combat Effect, Pain, Poison, Disease, Mundane Weapons and so on, in any letter case."""
        return harm.casefold() in immunities(self.powers, spirit=self.is_spirit)

    def base(self, skill: Skill) -> int:
        """Instinct serves an animal as an average INT would."""
        scores = self.characteristics
        if scores.intelligence and not self.sentient:
            scores = scores.but(intelligence=INSTINCT)
        return base_skill(skill.formula, scores)

    def score(self, skill: Skill) -> int:
        """The raw score, listed or not."""
        return self.skills[skill].score if skill in self.skills else self.base(skill)

    def skill_roll(self, skill: Skill, trait: str = "") -> SkillRoll:
        """The Trait counts if the creature has it, under any skill."""
        known = {name.casefold() for listed in self.skills.values() for name in listed.traits}
        return SkillRoll(skill=self.score(skill), traits=int(trait.casefold() in known))

    def attack_roll(self, attack: Attack) -> SkillRoll:
        return SkillRoll(skill=self.score(attack.mode.skill), traits=1)

    def hit_location(self, roller: Roller, *, ranged: bool = False) -> Location:
        """A ranged attack rolls the larger die. A creature with no table is one location, and needs no roll."""
        if not self.locations:
            return Location(name="Whole body", toughness=self.toughness, natural=self.natural, worn=self.worn)
        by_roll = {roll: location for location in self.locations for roll in location.rolls}
        return by_roll[roller.die("location", len(by_roll) if ranged else self.close_die).face]
