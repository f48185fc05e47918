"""The skill roll."""

from enum import auto

from pydantic import Field

from pyrules.dice import Odds, Outcome, Reading, Request, Roller, Step, Tone
from pyrules.dice.distribution import d
from pyrules.model import Term, whole
from pyrules.wording import sum_of

SHIFT = 30
TRAITS_THAT_ADD = 2
SHIFTS_TO_CERTAINTY = 3


class Level(Term):
    FAILURE = auto()
    SUCCESS = auto()
    ADVANTAGE = auto()

    @property
    def rank(self) -> int:
        return list(Level).index(self)

    @property
    def tone(self) -> Tone:
        return (Tone.BAD, Tone.GOOD, Tone.GREAT)[self.rank]


class Rolled(Outcome):
    score: int
    level: Level


class SkillOdds(Odds):
    success: float = Field(title="to succeed")
    advantage: float = Field(title="Advantage")


class SkillRoll(Request):
    """A d100 against a skill, shifted by Traits, Bonuses and Penalties.

    >>> from pyrules.dice import faces
    >>> SkillRoll(skill=50, traits=1).roll(faces(70)).verdict
    'Advantage'
    """

    skill: int = whole("Skill", 300)
    traits: int = whole("Traits", 9, default=0)
    bonuses: int = whole("Bonuses", 20, default=0)
    penalties: int = whole("Penalties", 20, default=0)

    @property
    def trait_shifts(self) -> int:
        """Two Traits add to the score. Any more can only cancel Penalties."""
        return min(self.traits, TRAITS_THAT_ADD + self.penalties)

    @property
    def shifts(self) -> int:
        return self.trait_shifts + self.bonuses - self.penalties

    @property
    def score(self) -> int:
        return self.skill + SHIFT * self.shifts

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

    def roll(self, roller: Roller, purpose: str = "skill") -> Rolled:
        die = roller.die(purpose, 100)
        level = level_of(die.face, self.highest_success)
        return Rolled(
            score=self.score,
            level=level,
            verdict=level.title(),
            tone=level.tone,
            detail=f"{die.face} against {self.score}%." + " No roll was needed." * self.needs_no_roll,
            readings=(Reading(die, level.title(), level.tone),),
            steps=self._steps(die.face, level),
        )

    def odds(self) -> SkillOdds:
        highest = self.highest_success
        levels = d(100).map(lambda roll: level_of(roll, highest))
        return SkillOdds(
            success=levels.chance(lambda level: level is not Level.FAILURE),
            advantage=levels.chance_of(Level.ADVANTAGE),
        )

    def _steps(self, roll: int, level: Level) -> tuple[Step, ...]:
        score = sum_of(
            f"Skill {self.skill}",
            (SHIFT * self.trait_shifts, "Traits"),
            (SHIFT * self.bonuses, "Bonuses"),
            (-SHIFT * self.penalties, "Penalties"),
        )
        steps = [Step(f"{score} = {self.score}%", "revolution/bonuses-and-penalties")]
        if self.highest_success != self.score:
            limit = f"01 to {self.highest_success:02} succeed" if self.highest_success else "No roll succeeds"
            steps.append(Step(limit, "revolution/automatic-success-and-failure"))
        if level is Level.FAILURE:
            return (
                *steps,
                Step(f"{roll} is over {self.highest_success}: a failure", "revolution/skill-roll"),
            )
        tens, units = divmod(roll, 10)
        beats = "beats" if level is Level.ADVANTAGE else "does not beat"
        return (
            *steps,
            Step(f"{roll} is within {self.highest_success}: a success", "revolution/skill-roll"),
            Step(f"The tens die, {tens}, {beats} the units die, {units}", "revolution/advantage"),
        )


def level_of(roll: int, highest_success: int) -> Level:
    """A success is an Advantage when its tens die beats its units die."""
    if roll > highest_success:
        return Level.FAILURE
    tens, units = divmod(roll, 10)
    return Level.ADVANTAGE if tens > units else Level.SUCCESS
