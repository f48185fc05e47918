"""The skill test."""

import re
from collections.abc import Callable
from functools import partial
from operator import add
from typing import NamedTuple

from pydantic import Field, field_validator

from pyrules.dice import Die, Odds, Outcome, Reading, Request, Roller, Step, Tone, charts
from pyrules.dice.charts import Chart
from pyrules.dice.distribution import Distribution, certain, d
from pyrules.dice.packing import summed
from pyrules.infinity.modifiers import GRAVITY, Modifiers, keys_in, modifiers
from pyrules.model import whole
from pyrules.reference.shelf import entry
from pyrules.wording import counted, dotted, shortened, sum_of

MAX_EXTRA_D20S = 3
MAX_D20S = 2 + MAX_EXTRA_D20S
MAX_DIFFICULTY = 10
MAX_FATIGUE = 18
MAX_HELPERS = 6
MAX_TN = 30
ANY_NUMBER = 20


class Numbers(NamedTuple):
    """What one character reads a d20 against. `complication` is the lowest face that is one."""

    tn: int
    focus: int = 0
    complication: int = 20

    def __str__(self) -> str:
        return "/".join(map(str, self if self.complication < 20 else self[:2]))

    def successes_of(self, face: int) -> int:
        return 2 if face <= self.focus else 1 if face <= self.tn else 0

    def is_complication(self, face: int) -> bool:
        return face >= self.complication

    def reading(self, die: Die, group: str = "") -> Reading:
        successes = self.successes_of(die.face)
        counts, tone = (("miss", Tone.PLAIN), ("success", Tone.GOOD), ("2 successes", Tone.GREAT))[successes]
        if self.is_complication(die.face):
            return Reading(die, f"{counts}, Complication" if successes else "Complication", Tone.BAD, group)
        return Reading(die, counts, tone, group)


def helpers_in(text: str) -> list[Numbers]:
    """Reads helpers as `TN/Focus`, with a third number for a wider Complication range.

    >>> [tuple(helper) for helper in helpers_in("12/2,8/0/19")]
    [(12, 2, 20), (8, 0, 19)]
    """
    helpers = []
    for each in keys_in(text):
        if not re.fullmatch(r"(30|[12]?[0-9])(/(20|1?[0-9])(/(20|1[0-9]|[1-9]))?)?", each):
            raise ValueError(f"“{shortened(each)}” is not a target number and a Focus, such as 12/2")
        helpers.append(Numbers(*map(int, each.split("/"))))
    if len(helpers) > MAX_HELPERS:
        raise ValueError(f"a test takes {MAX_HELPERS} helpers at most")
    return helpers


class Tested(Outcome):
    successes: int
    passed: bool
    momentum: int
    complications: int


class SkillOdds(Odds):
    passed: float = Field(title="to pass")
    complication: float = Field(title="Complication")


class SkillTest(Request):
    """Some d20s against a target number. Expertise is already in that: `expertise` is for ties and gravity.

    `rerolls` bears only on the odds. Once the dice have fallen, the player picks which to throw again.

    >>> from pyrules.dice import faces
    >>> SkillTest(tn=12, focus=2, difficulty=2).roll(faces(2, 12)).verdict
    'Success · 1 Momentum'
    """

    assumes = "Any rerolls go on the roller's own d20s that miss, the highest first."

    tn: int = whole("Target number", MAX_TN)
    focus: int = whole("Focus", 20, default=0)
    difficulty: int = whole("Difficulty", MAX_DIFFICULTY, default=1)
    d20s: int = whole("d20s", MAX_D20S, least=1, default=2)
    untrained: bool = Field(default=False, title="Untrained")
    fatigue: int = whole("Fatigue", MAX_FATIGUE, default=0)
    modifiers: Modifiers = ""
    helpers: str = Field(default="", title="Helpers")
    points: int = whole("Infinity Point d20s", MAX_EXTRA_D20S, default=0)
    team: int = whole("Fireteam d20s", 4, default=0)
    automatic: int = whole("Automatic successes", 10, default=0)
    bonus: int = whole("Bonus Momentum", 10, default=0)
    rerolls: int = whole("Rerolls", ANY_NUMBER, default=0)
    expertise: int = whole("Expertise", 10, default=0)
    gravity_expertise: int | None = whole("Extraplanetary Expertise", 10, default=None)
    gravity_focus: int | None = whole("Extraplanetary Focus", 20, default=None)

    @field_validator("helpers")
    @classmethod
    def _readable(cls, text: str) -> str:
        return ",".join(map(str, helpers_in(text)))

    @property
    def usable_points(self) -> int:
        """An Infinity Point's d20 is one of the three extra ones."""
        return min(self.points, MAX_D20S - self.d20s)

    def _in_gravity(self, own: int, extraplanetary: int | None) -> int:
        unusual = any(key in GRAVITY for key in keys_in(self.modifiers))
        return min(own, extraplanetary) if unusual and extraplanetary is not None else own

    @property
    def usable_expertise(self) -> int:
        return 0 if self.untrained else self._in_gravity(self.expertise, self.gravity_expertise)

    @property
    def numbers(self) -> Numbers:
        lost = self.expertise - self._in_gravity(self.expertise, self.gravity_expertise)
        focus = 0 if self.untrained else self._in_gravity(self.focus, self.gravity_focus)
        return Numbers(max(0, self.tn - lost), focus, 20 - self.untrained - self.fatigue)

    @property
    def needed(self) -> int:
        """The difficulty with its modifiers. Low gravity, the only one that eases, stops at Average."""
        steps = [modifiers()[key].steps for key in keys_in(self.modifiers)]
        harder = self.difficulty + sum(step for step in steps if step > 0)
        return max(min(harder, 1), self.difficulty + sum(steps))

    @property
    def unrolled(self) -> int:
        """The successes that need no die. An Infinity Point's d20 already shows 1."""
        return self.automatic + self.usable_points * self.numbers.successes_of(1)

    def successes(self, own: int, helped: int) -> int:
        """Help counts only for a leader who has a success."""
        own += self.unrolled
        return own + helped if own else 0

    def margin(self, successes: int) -> int | None:
        """The Momentum that a tally earns, or None when it fails."""
        spare = successes - self.needed
        return spare + self.bonus if spare >= 0 else None

    def margins(self) -> Distribution[int | None]:
        return self.tallies().map(self.margin)

    def tallies(self) -> Distribution[int]:
        own = self._counted(self.numbers.successes_of)
        helped = certain(0)
        for helper in helpers_in(self.helpers):
            helped = helped.combine(d(20).map(helper.successes_of), add)
        return own.combine(helped, self.successes)

    def _counted(self, counts: Callable[[int], int]) -> Distribution[int]:
        """How many successes, or Complications, the roller's own d20s show after any rerolls."""
        die, dice, rerolls = d(20).map(counts), self.d20s + self.team, self.rerolls
        if not rerolls:
            return summed((dice, die))
        scores = self.numbers.successes_of
        # A miss counts only as a Complication. Those are the highest faces, so they are the first to go.
        sorted_die = d(20).map(lambda face: (0, 0, counts(face)) if scores(face) else (1, counts(face), 0))
        thrown = sorted_die.repeated(dice, lambda a, b: (a[0] + b[0], a[1] + b[1], a[2] + b[2]), (0, 0, 0))
        picked = thrown.map(lambda tally: (min(tally[0], rerolls), max(0, tally[1] - rerolls) + tally[2]))
        fresh = [summed((again, die)) for again in range(min(dice, rerolls) + 1)]
        return picked.then(lambda pick: fresh[pick[0]].map(partial(add, pick[1])))

    def roll(self, roller: Roller, purpose: str = "test") -> Tested:
        numbers = self.numbers
        own = [(numbers, die) for die in roller.dice(purpose, 20, self.d20s + self.team)]
        helpers = enumerate(helpers_in(self.helpers), 1)
        helping = [(helper, roller.die(f"{purpose}, helper {n}", 20)) for n, helper in helpers]
        scored, helped = (sum(by.successes_of(die.face) for by, die in dice) for dice in (own, helping))
        successes = self.successes(scored, helped)
        complications = sum(by.is_complication(die.face) for by, die in (*own, *helping))
        margin = self.margin(successes)
        unrolled = f" ({self.unrolled} without rolling)" if self.unrolled else ""
        tally = f"{counted(successes, 'success', 'successes')}{unrolled}, {self.needed} needed"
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
            detail=f"{tally}."
            + " Help counts only if the leader scores." * bool(helped and not successes)
            + f" Only {MAX_EXTRA_D20S} extra d20s count, Infinity Points included."
            * (self.usable_points < self.points),
            readings=(*(by.reading(die) for by, die in own), *(by.reading(die, "Help") for by, die in helping)),
            steps=(*self._scoring(), *self._judging(tally, margin, complications)),
        )

    def odds(self) -> SkillOdds:
        trouble = self._counted(self.numbers.is_complication).map(bool)
        for helper in helpers_in(self.helpers):
            trouble = trouble.combine(d(20).map(helper.is_complication), max)
        return SkillOdds(
            passed=self.margins().chance(lambda margin: margin is not None), complication=trouble.chance_of(True)
        )

    def charts(self) -> list[Chart]:
        margins = self.margins()
        passes = sorted(margin for margin in margins.ways if margin is not None)
        momentum = [("Fail", margins.chance_of(None)), *((str(each), margins.chance_of(each)) for each in passes)]
        return [charts.numbers("Successes", self.tallies()), charts.named("Momentum", momentum)]

    def choices(self) -> dict[str, dict[str, object]]:
        if self.d20s + self.points >= MAX_D20S:
            return {}
        return {"One more d20": {"d20s": self.d20s + 1}, "An Infinity Point": {"points": self.points + 1}}

    def _scoring(self) -> list[Step]:
        tn, focus, _ = self.numbers
        steps = [Step(f"Each d20 at {tn} or under is a success", "infinity/skill-test")]
        if focus:
            steps.append(Step(f"At Focus {focus} or under it is two", "infinity/focus"))
        if (tn, focus) != (self.tn, 0 if self.untrained else self.focus):
            steps.append(Step("In this gravity, Extraplanetary caps Expertise and Focus", "infinity/gravity"))
        if self.points:
            points = counted(self.usable_points, "Infinity Point d20")
            steps.append(Step(f"{points} showing 1", "infinity/infinity-points"))
        if self.automatic:
            automatic = counted(self.automatic, "automatic success", "automatic successes")
            steps.append(Step(automatic, "infinity/skill-test"))
        helping = (f"A helper rolls against {by.tn}, with Focus {by.focus}" for by in helpers_in(self.helpers))
        return [*steps, *(Step(text, "infinity/assisting") for text in helping)]

    def _judging(self, tally: str, margin: int | None, complications: int) -> list[Step]:
        steps = []
        if named := [modifiers()[key] for key in keys_in(self.modifiers)]:
            total = sum_of(f"Difficulty {self.difficulty}", *((each.steps, each.name) for each in named))
            steps.append(Step(f"{total} gives {self.needed}", "infinity/difficulty-modifiers"))
        steps.append(Step(f"{difficulty_name(self.needed)}: {tally}", "infinity/test-difficulty"))
        if margin is not None:
            earned = sum_of(f"{margin - self.bonus} to spare", (self.bonus, "bonus"))
            steps.append(Step(f"{earned} = {margin} Momentum", "infinity/momentum"))
        found = counted(complications, "Complication")
        return [*steps, Step(f"Faces of {self.numbers.complication} or more: {found}", "infinity/complications")]


def difficulty_name(difficulty: int) -> str:
    """The screen's name for a difficulty. Modifiers can take a test past the last one."""
    rows = entry("infinity", "tests", "test-difficulty").rows
    return next((str(name) for name, successes in rows if successes == difficulty), f"Beyond {rows[-1][0]}")
