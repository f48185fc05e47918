"""The skill roll."""

from enum import auto
from fractions import Fraction
from math import ceil
from typing import Self

from pydantic import Field

from pyrules.dice import Odds, Outcome, Reading, Request, Roller, Step, Tone
from pyrules.dice.charts import Chart, named
from pyrules.dice.distribution import d
from pyrules.model import Term, whole
from pyrules.revolution.modified_roll import Result, Spend, cheapest_spends, fate_cost
from pyrules.wording import dotted, sum_of

SHIFT = 30
TRAITS_THAT_ADD = 2
SHIFTS_TO_CERTAINTY = 3
MAX_SKILL = 300
MAX_TRAITS = 9
MAX_SHIFTS = 20


class Level(Term):
    FAILURE = auto()
    SUCCESS = auto()
    ADVANTAGE = auto()

    @property
    def rank(self) -> int:
        return _RANKS[self]

    @property
    def tone(self) -> Tone:
        return (Tone.BAD, Tone.GOOD, Tone.GREAT)[self.rank]


_RANKS = {level: rank for rank, level in enumerate(Level)}


class Modifiers(Term):
    """What Bonuses and Penalties are worth: 30 each, or one of the book's alternatives."""

    STANDARD = auto()
    LESSER_20 = "lesser-20"
    LESSER_25 = "lesser-25"
    MULTIPLIER = auto()

    def score(self, skill: int, shifts: int) -> int:
        """The alternatives start from the score with one Trait.

        >>> [modifiers.score(30, shifts=2) for modifiers in Modifiers]
        [90, 80, 85, 90]
        """
        match self:
            case Modifiers.STANDARD:
                return skill + SHIFT * shifts
            case Modifiers.MULTIPLIER:
                from pyrules.reference.shelf import entry

                rows = entry("revolution", "rolls", "alternate-bonuses-and-penalties").rows
                *_, factor = min(rows, key=lambda row: abs(int(row[0]) - SHIFT * shifts))
                return ceil((skill + SHIFT) * Fraction(str(factor).removeprefix("×")))
        return skill + SHIFT + (20 if self is Modifiers.LESSER_20 else 25) * (shifts - 1)


class Rolled(Outcome):
    """`roll` is the number that counts, after any Fate."""

    score: int
    level: Level
    roll: int
    fumble: bool


class SkillOdds(Odds):
    success: float = Field(title="to succeed")
    advantage: float = Field(title="Advantage")


class SkillRoll(Request):
    """A d100 against a skill, shifted by Traits, Bonuses and Penalties. `altered` is what Fate makes of the roll.

    >>> from pyrules.dice import faces
    >>> SkillRoll(skill=50, traits=1).roll(faces(70)).verdict
    'Advantage'
    """

    skill: int = whole("Skill", MAX_SKILL)
    traits: int = whole("Traits", MAX_TRAITS, default=0)
    bonuses: int = whole("Bonuses", MAX_SHIFTS, default=0)
    penalties: int = whole("Penalties", MAX_SHIFTS, default=0)
    altered: int | None = whole("Fate makes the roll", 100, least=1, default=None)
    fumbles: bool = Field(default=False, title="Fumbles")
    advantage_over_100: bool = Field(default=False, title="Advantage over 100%")
    modifiers: Modifiers = Field(default=Modifiers.STANDARD, title="Bonuses and Penalties")

    @property
    def trait_shifts(self) -> int:
        """Two Traits add to the score. Any more can only cancel Penalties."""
        return min(self.traits, TRAITS_THAT_ADD + self.penalties)

    @property
    def shifts(self) -> int:
        return self.trait_shifts + self.bonuses - self.penalties

    @property
    def score(self) -> int:
        return self.modifiers.score(self.skill, self.shifts)

    @property
    def needs_no_roll(self) -> bool:
        return self.traits > 0 and self.shifts >= SHIFTS_TO_CERTAINTY

    @property
    def highest_success(self) -> int:
        """The score, within the limits that a Trait widens."""
        if self.needs_no_roll:
            return 98
        if self.traits:
            return min(max(self.score, 5), 98)
        return 0 if self.shifts <= -SHIFTS_TO_CERTAINTY else min(max(self.score, 0), 95)

    @property
    def sure_advantage(self) -> int:
        """Under the option for scores over 100, every success up to this roll is an Advantage."""
        return max(0, self.score - 100) if self.advantage_over_100 else 0

    @property
    def lift(self) -> int:
        """What a score over 100 adds to the roll, when two rolls are compared."""
        return max(0, self.score - 100)

    def standing(self, roll: int) -> tuple[Level, int]:
        """A roll's level, and how high it compares."""
        return self.level(roll), roll + self.lift

    def shifted(self, *steps: int) -> Self:
        """With more Bonuses, and a Penalty for each step below 0.

        >>> SkillRoll(skill=50).shifted(2, -1).score
        80
        """
        if not any(steps):
            return self
        bonuses, penalties = (sum(max(0, sign * by) for by in steps) for sign in (1, -1))
        return self.but(
            bonuses=min(self.bonuses + bonuses, MAX_SHIFTS), penalties=min(self.penalties + penalties, MAX_SHIFTS)
        )

    def level(self, roll: int) -> Level:
        return level_of(roll, self.highest_success, self.sure_advantage)

    def is_fumble(self, roll: int) -> bool:
        return self.fumbles and roll >= (100 if self.traits else 99)

    def fate_spends(self, natural: int) -> list[Spend]:
        """The cheapest Fate that makes a success of a roll, and the cheapest that makes an Advantage."""
        highest, sure = self.highest_success, self.sure_advantage
        results = {level: Result(level.rank, level.title()) for level in Level}
        return cheapest_spends(natural, lambda roll: results[level_of(roll, highest, sure)], Level.ADVANTAGE.rank)

    def roll(self, roller: Roller, purpose: str = "skill") -> Rolled:
        die = roller.die(purpose, 100)
        roll = self.altered or die.face
        level, fumble, fate = self.level(roll), self.is_fumble(roll), fate_cost(die.face, roll)
        name = "Fumble" if fumble else level.title()
        altered = Step(f"{fate} Fate makes {die.face} into {roll}", "revolution/modified-roll")
        return Rolled(
            score=self.score,
            level=level,
            roll=roll,
            fumble=fumble,
            verdict=dotted(name, fate and f"{fate} Fate"),
            tone=level.tone,
            detail=f"{roll} against {self.score}%." + " No roll was needed." * self.needs_no_roll,
            readings=(Reading(die, f"Now {roll}: {name}" if fate else name, level.tone),),
            steps=(altered,) * bool(fate) + self._steps(roll, level),
        )

    def odds(self) -> SkillOdds:
        highest, sure = self.highest_success, self.sure_advantage
        levels = d(100).map(lambda roll: level_of(roll, highest, sure))
        return SkillOdds(
            success=levels.chance(lambda level: level is not Level.FAILURE),
            advantage=levels.chance_of(Level.ADVANTAGE),
        )

    def charts(self) -> list[Chart]:
        levels = d(100).map(self.level)
        return [named("Level of success", ((level.title(), levels.chance_of(level)) for level in Level))]

    def choices(self) -> dict[str, dict[str, object]]:
        return {
            "Another Trait" if self.traits else "A Trait": {"traits": self.traits + 1},
            "A Bonus": {"bonuses": self.bonuses + 1},
            "A Penalty": {"penalties": self.penalties + 1},
        }

    def _steps(self, roll: int, level: Level) -> tuple[Step, ...]:
        score = sum_of(
            f"Skill {self.skill}",
            (SHIFT * self.trait_shifts, "Traits"),
            (SHIFT * self.bonuses, "Bonuses"),
            (-SHIFT * self.penalties, "Penalties"),
        )
        steps = [Step(f"{score} = {self.score}%", "revolution/bonuses-and-penalties")]
        if self.modifiers is not Modifiers.STANDARD:
            standard = Modifiers.STANDARD.score(self.skill, self.shifts)
            steps = [
                Step(f"{score} = {standard}%", "revolution/bonuses-and-penalties"),
                Step(f"With the table's modifiers: {self.score}%", "revolution/alternate-bonuses-and-penalties"),
            ]
        if self.highest_success != self.score:
            limit = f"01 to {self.highest_success:02} succeed" if self.highest_success else "No roll succeeds"
            steps.append(Step(limit, "revolution/automatic-success-and-failure"))
        if level is Level.FAILURE:
            steps.append(Step(f"{roll} is over {self.highest_success}: a failure", "revolution/skill-roll"))
            return (*steps, *[Step(f"{roll} is a fumble", "revolution/fumbles")] * self.is_fumble(roll))
        steps.append(Step(f"{roll} is within {self.highest_success}: a success", "revolution/skill-roll"))
        if roll <= self.sure_advantage:
            return (*steps, Step(f"Up to {self.sure_advantage} is an Advantage", "revolution/advantage-over-100"))
        tens, units = divmod(roll, 10)
        beats = "beats" if level is Level.ADVANTAGE else "does not beat"
        return (*steps, Step(f"The tens die, {tens}, {beats} the units die, {units}", "revolution/advantage"))


def level_of(roll: int, highest_success: int, sure_advantage: int = 0) -> Level:
    """A success is an Advantage when its tens die beats its units die."""
    if roll > highest_success:
        return Level.FAILURE
    tens, units = divmod(roll, 10)
    return Level.ADVANTAGE if tens > units or roll <= sure_advantage else Level.SUCCESS
