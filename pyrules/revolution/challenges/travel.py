"""Movement over a given time, and a journey as a Conflict."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from pydantic import Field

from pyrules.dice import Step
from pyrules.model import whole
from pyrules.revolution.attributes import HUMAN_MOVE, Characteristic
from pyrules.revolution.challenges.challenge import Answer, Challenge, Table
from pyrules.revolution.challenges.contest import Contest, Prepared, first_trait, force
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.terrain import (
    MAX_MOVE,
    OBSTACLES,
    POINTS_PER_ROUND,
    Arrival,
    Mount,
    Obstacles,
    Period,
    distance,
    going,
    running_move,
    walked,
)
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import STANDARD_RATING, Entrant
from pyrules.revolution.skill import SHIFT
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import counted, sum_of

ROAD_RATING = 20
KG_PER_POINT = 10

_RATES = "revolution/movement-rates"
_MOUNTS = "revolution/mounted-movement"
_JOURNEYS = "revolution/travelling-conflicts"


class Pace(Challenge):
    """With no `move`, characters keep to their slowest."""

    move: int | None = whole("Move", MAX_MOVE, least=1, default=None)
    period: Period = Field(default=Period.DAY, title="Counted in")
    forced: bool = Field(default=False, title="Forced march")
    mount: Mount = Field(default=Mount.NONE, title="Mounts")
    obstacles: Obstacles = ""

    def walking_move(self, table: Table) -> int:
        return self.move or max(1, min((each.move for each in self.party(table)), default=HUMAN_MOVE))

    @property
    def forcing(self) -> bool:
        """Mounts on good ground already keep that pace, and at no risk."""
        return self.forced and self.period is Period.DAY and self.mount is not Mount.SUITED

    def rate(self, move: int) -> tuple[Fraction, Step]:
        """The metres in one period, before any obstacle. Mounts on good ground match a forced march."""
        metres = walked(move, self.period, forced=self.forced or self.mount is Mount.SUITED)
        how = " on a forced march" if self.forcing else " in the saddle" * (self.mount is Mount.SUITED)
        return metres, Step(f"Move {move} covers {distance(metres)} each {self.period}{how}", _RATES)


class Movement(Pace):
    """How far they get, when nothing is rolled."""

    periods: int = whole("How many", 999, least=1, default=1)
    running: bool = Field(default=False, title="Running")
    quadruped: bool = Field(default=False, title="On four legs")

    @property
    def can_run(self) -> bool:
        return self.period in (Period.COMBAT, Period.ADVENTURE)

    def answer(self, table: Table) -> Answer:
        running, move = self.running and self.can_run, self.walking_move(table)
        if running and not self.move:
            move = min(map(running_move, self.party(table)), default=move)
        metres, rate = self.rate(move)
        steps = [rate]
        if running:
            times = 4 if self.quadruped else 2
            metres *= times
            steps.append(Step(f"Running goes {times} times as far, with a Penalty to any action", _RATES))
        # Over a whole day, a mount's Bonus is already in the rate.
        mount = min(self.mount.shift, 0) if self.period is Period.DAY else self.mount.shift
        penalties = going(self.obstacles).penalties
        share = max(0, 100 + SHIFT * (mount - penalties))
        if penalties or mount:
            shifts = sum_of("100%", (SHIFT * mount, "for the mounts"), (-SHIFT * penalties, "for obstacles"))
            steps.append(Step(f"{shifts} leaves {share}%", OBSTACLES.rule if penalties else _MOUNTS))
        covered = distance(metres * self.periods * share / 100)
        return Answer(f"{covered} in {counted(self.periods, self.period)}" if share else "No way through", steps)


class Journey(Pace, Contest):
    """`rounds` stands in for the distance where Move does not apply, as in a vehicle."""

    kilometres: int = whole("Kilometres", 99_999, least=1, default=90)
    rounds: int | None = whole("Or rounds expected", 999, least=1, default=None)
    using: Skill = Field(default=Skill.SURVIVAL, title="They roll")
    baggage: int = whole("Heaviest load in kg", 999, default=0)

    @property
    def basis(self) -> Characteristic:
        return Characteristic.CON

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        if self.using is Skill.SURVIVAL:
            return self.using, ["Endurance", self.environment]
        return self.using, ["Navigation"] if self.using is Skill.KNOWLEDGE else first_trait(character, self.using)

    def prepare(self, table: Table) -> Prepared:
        metres, rate = self.rate(self.walking_move(table))
        expected = self.rounds or ceil(self.kilometres * 1000 / metres)
        rounds, ground, at_home = counted(expected, self.period), going(self.obstacles), self.at_home(table)
        baggage = self.baggage // KG_PER_POINT * ChallengeOptions.of(table).baggage
        points = POINTS_PER_ROUND * expected + ground.points + baggage
        rating, obstacles = ROAD_RATING if ground.road else STANDARD_RATING, 0 if at_home else ground.bonuses
        pool = sum_of(f"{POINTS_PER_ROUND} × {rounds}", (ground.points, "for the going"), (baggage, "for baggage"))
        rolls = sum_of(
            f"{rating}% {'on a road' if ground.road else 'off the road'}",
            (SHIFT * obstacles, "for obstacles"),
            (SHIFT * self.forcing, "for the forced march"),
        )
        steps = [
            *([] if self.rounds else [rate, Step(f"{self.kilometres:,} km should take {rounds}", _JOURNEYS)]),
            Step(f"{pool} = {points}", _JOURNEYS),
            Step(rolls, _JOURNEYS),
        ]
        if at_home and ground.bonuses:
            steps.append(Step(f"{self.environment} cancels the obstacles' Bonus", OBSTACLES.rule))
        if shift := self.mount.shift:
            steps.append(Step(f"The mounts give the players a {'Bonus' if shift > 0 else 'Penalty'}", _MOUNTS))
        return Prepared(
            f"A journey of {rounds}",
            force("The journey", points, rating, obstacles + self.forcing),
            steps,
            TimeScale.NARRATIVE,
            Entrant(bonuses=max(0, shift), penalties=max(0, -shift)),
            costs=(FATIGUE, "Supplies spent", "Unwanted attention"),
            course=Arrival(expected=expected, period=self.period),
        )
