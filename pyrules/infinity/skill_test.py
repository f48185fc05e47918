"""The skill test."""

from operator import add

from pydantic import Field

from pyrules.dice import Die, Odds, Outcome, Reading, Request, Roller, Step, Tone
from pyrules.dice.distribution import Distribution, d
from pyrules.model import whole
from pyrules.reference.shelf import entry
from pyrules.wording import counted, dotted

MAX_D20S = 5
MAX_DIFFICULTY = 10


class Tested(Outcome):
    successes: int
    passed: bool
    momentum: int
    complications: int


class SkillOdds(Odds):
    passed: float = Field(title="to pass")
    complication: float = Field(title="Complication")


class SkillTest(Request):
    """Some d20s against a target number.

    >>> from pyrules.dice import faces
    >>> SkillTest(tn=12, focus=2, difficulty=2).roll(faces(2, 12)).verdict
    'Success · 1 Momentum'
    """

    tn: int = whole("Target number", 30)
    focus: int = whole("Focus", 20, default=0)
    difficulty: int = whole("Difficulty", MAX_DIFFICULTY, default=1)
    d20s: int = whole("d20s", MAX_D20S, least=1, default=2)
    untrained: bool = Field(default=False, title="Untrained")
    fatigue: int = whole("Fatigue", 18, default=0)

    @property
    def usable_focus(self) -> int:
        return 0 if self.untrained else self.focus

    @property
    def complication_from(self) -> int:
        """The lowest face that is a Complication."""
        return 20 - self.untrained - self.fatigue

    def successes_of(self, face: int) -> int:
        return 2 if face <= self.usable_focus else 1 if face <= self.tn else 0

    def is_complication(self, face: int) -> bool:
        return face >= self.complication_from

    def margin(self, successes: int) -> int | None:
        """The Momentum that a tally earns, or None when it fails."""
        return successes - self.difficulty if successes >= self.difficulty else None

    def margins(self) -> Distribution[int | None]:
        return d(20).map(self.successes_of).repeated(self.d20s, add, 0).map(self.margin)

    def roll(self, roller: Roller, purpose: str = "test") -> Tested:
        dice = roller.dice(purpose, 20, self.d20s)
        successes = sum(self.successes_of(die.face) for die in dice)
        complications = sum(self.is_complication(die.face) for die in dice)
        margin = self.margin(successes)
        tally = f"{counted(successes, 'success', 'successes')}, {self.difficulty} needed"
        return Tested(
            successes=successes,
            passed=margin is not None,
            momentum=margin or 0,
            complications=complications,
            verdict=dotted(
                "Failure" if margin is None else "Success",
                margin and f"{margin} Momentum",
                complications and counted(complications, "Complication"),
            ),
            tone=Tone.BAD if margin is None else Tone.GOOD,
            detail=f"{tally}.",
            readings=tuple(map(self._reading, dice)),
            steps=self._steps(tally, margin, complications),
        )

    def odds(self) -> SkillOdds:
        complications = d(20).map(self.is_complication).repeated(self.d20s, add, 0)
        return SkillOdds(
            passed=self.margins().chance(lambda margin: margin is not None),
            complication=complications.chance(lambda count: count > 0),
        )

    def _reading(self, die: Die) -> Reading:
        successes = self.successes_of(die.face)
        counts, tone = (("miss", Tone.PLAIN), ("success", Tone.GOOD), ("2 successes", Tone.GREAT))[successes]
        if self.is_complication(die.face):
            return Reading(die, f"{counts}, Complication" if successes else "Complication", Tone.BAD)
        return Reading(die, counts, tone)

    def _steps(self, tally: str, margin: int | None, complications: int) -> tuple[Step, ...]:
        steps = [Step(f"Each d20 at {self.tn} or under is a success", "infinity/skill-test")]
        if self.usable_focus:
            steps.append(Step(f"At Focus {self.focus} or under it is two", "infinity/focus"))
        steps.append(Step(f"{difficulty_name(self.difficulty)}: {tally}", "infinity/test-difficulty"))
        if margin is not None:
            steps.append(Step(f"{margin} to spare = {margin} Momentum", "infinity/momentum"))
        found = counted(complications, "Complication")
        return (*steps, Step(f"Faces of {self.complication_from} or more: {found}", "infinity/complications"))


def difficulty_name(difficulty: int) -> str:
    """The screen's name for a difficulty. Modifiers can take a test past the last one."""
    rows = entry("infinity", "tests", "test-difficulty").rows
    return next((str(name) for name, successes in rows if successes == difficulty), f"Beyond {rows[-1][0]}")
