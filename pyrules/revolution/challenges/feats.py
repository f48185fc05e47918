"""Overcoming a characteristic, and testing physical limits."""

from collections.abc import Sequence

from pydantic import Field

from pyrules.dice import Step
from pyrules.model import whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.challenges.contest import PHYSICAL, Contest, Prepared, force
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.terrain import Period, running_move, walked
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING, Plan
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.skill import MAX_SKILL

MAX_MEASURE = 999_999
KG_PER_STRENGTH = {"in both hands": 5, "in one hand": 2}


class Overcoming(Contest):
    name: str = Field(default="The obstacle", title="Against", max_length=40)
    characteristic: Characteristic = Field(default=Characteristic.DEX, title="It tests")
    points: int = whole("Its pool", MAX_POINTS, least=1, default=STANDARD_POOL)
    rating: int = whole("Challenge Rating", MAX_SKILL, default=STANDARD_RATING)

    @property
    def basis(self) -> Characteristic:
        return self.characteristic

    def prepare(self, table: Table) -> Prepared:
        rule, tested = "overcoming-a-characteristic", self.basis.name
        roll = row_named(tested, "challenges", rule)["Skill and Trait"]
        return Prepared(
            f"{self.name} tests {tested}",
            force(self.name, self.points),
            [Step(f"The pool is {tested}, and the roll is {roll}", f"revolution/{rule}")],
            costs=(FATIGUE,) * (self.basis in PHYSICAL),
        )


def pool_for_feat(attempted: int, limit: int) -> int:
    """10 at the normal limit, and 1 more or less for each 10% off it.

    >>> pool_for_feat(110, 100), pool_for_feat(60, 50)
    (11, 12)
    """
    return max(1, (2 * STANDARD_POOL * attempted + limit) // (2 * limit))


def normal_limits(character: Character, trait: str) -> dict[str, int]:
    """What the character manages with a Trait and no roll, in words and as a figure."""
    strength = max(1, character.characteristics.strength)
    if trait.casefold() == "brawn":
        return {f"Limit: {strength * kg} kg {how}": strength * kg for how, kg in KG_PER_STRENGTH.items()}
    if trait.casefold() in ("run", "running"):
        metres = 2 * int(walked(running_move(character), Period.COMBAT))
        return {f"Limit: {metres} m a round": metres}
    return {}


class Feat(Contest):
    """`attempted` and `limit` are in any one unit. `points` is the characteristic that the obstacle equates to."""

    characteristic: Characteristic = Field(default=Characteristic.STR, title="It tests")
    trait: str = Field(default="Brawn", title="Trait", max_length=60)
    attempted: int = whole("Attempted", MAX_MEASURE, least=1, default=100)
    limit: int = whole("Normal limit", MAX_MEASURE, least=1, default=100)
    points: int | None = whole("Or its own score", MAX_POINTS, least=1, default=None)
    cooperative: bool = Field(default=False, title="Cooperative effort")

    @property
    def basis(self) -> Characteristic:
        return self.characteristic

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        return Skill.AGILITY, [self.trait]

    def prepare(self, table: Table) -> Prepared:
        rule = "revolution/testing-your-physical-limits"
        points = self.points or pool_for_feat(self.attempted, self.limit)
        measured = f"{self.attempted:,} is {self.attempted / self.limit:.0%} of {self.limit:,}, for a pool of {points}"
        steps = [
            Step(f"The obstacle equates to a score of {points}" if self.points else measured, rule),
            Step("Normal limits for lifting, climbing and jumping are under Agility", "revolution/agility"),
            Step("An instant feat takes one roll instead", "revolution/characteristic-modifiers-for-simple-rolls"),
        ]
        return Prepared(f"A feat of {self.basis.name}", force("The feat", points), steps, costs=(FATIGUE,))

    def plan(self, prepared: Prepared, table: Table) -> Plan:
        return super().plan(prepared, table).but(cooperative=self.cooperative and len(self.characters) > 1)
