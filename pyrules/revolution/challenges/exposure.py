"""Exposure, starvation and thirst, faced as the opposition."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from pyrules.dice import Step
from pyrules.model import whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.challenges.contest import Contest, Prepared, force
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.harms import Distress
from pyrules.revolution.challenges.rows import Rows
from pyrules.revolution.challenges.terrain import OBSTACLES, POINTS_PER_ROUND, Obstacles, going
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import counted, sum_of

THREATS = Rows("hazards", "exposure-starvation-and-thirst")
AS_TRAVEL = "Travel"


class Exposure(Contest):
    """`days` and `obstacles` count only for a threat that takes its figures from a Travelling Conflict."""

    threat: Annotated[str, THREATS.one] = Field(default="No water", title="Threat")
    days: int = whole("Days", 99, least=1, default=2)
    obstacles: Obstacles = ""
    separate: bool = Field(default=True, title="A pool each")

    @property
    def basis(self) -> Characteristic:
        return Characteristic.CON

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        skill, traits = super().approach(character, table)
        return skill, [*traits, self.environment]

    def prepare(self, table: Table) -> Prepared:
        row, weather = THREATS.row(self.threat), going(self.obstacles)
        scale, points, rating, bonuses = TimeScale(str(row["Scale"])), row["Pool"], row["Rating"], 0
        steps = [Step(f"{self.threat} is played in {scale.label}, or on a shorter Time Scale", THREATS.rule)]
        if points == AS_TRAVEL:
            points = POINTS_PER_ROUND * self.days + weather.points
            pool = sum_of(f"{POINTS_PER_ROUND} × {counted(self.days, 'day')}", (weather.points, "for the weather"))
            steps.append(Step(f"{pool} = {points}", OBSTACLES.rule))
        elif isinstance(points, str):
            points = STANDARD_POOL
            steps.append(Step("Each gas has its own pool: set it", THREATS.rule))
        if isinstance(rating, str):
            rating, bonuses = STANDARD_RATING, 0 if self.at_home(table) else weather.bonuses
            steps.append(Step(f"{rating}%, with {counted(bonuses, 'Bonus', 'Bonuses')} for weather", OBSTACLES.rule))
        return Prepared(
            self.threat,
            force(self.threat, int(points), rating, bonuses),
            steps,
            scale,
            costs=(FATIGUE,),
            course=Distress(deadly=row["Defeat"] == "Death"),
        )
