"""Armies: their Scale, their Resolution Points and their losses."""

from collections.abc import Sequence
from math import ceil
from typing import Any, Literal, Self

from pydantic import Field

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.model import Model, whole
from pyrules.revolution.challenges.course import Course
from pyrules.revolution.challenges.options import Losses
from pyrules.revolution.challenges.rows import Rows
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict, Happened

TROOPS = Rows("mass_combat", "army-resolution-points")
ARMS = ("infantry_tech", "cavalry_tech", "armour_tech", "artillery_tech", "flak_tech", "aviation_tech", "other_tech")
MAX_TROOPS = 99_999_999
MAX_IMPROVEMENT = 5

_NO_UNIT = "none"


def _troops(row: str) -> Any:
    return whole(row, MAX_TROOPS, default=0)


def _improvement(title: str) -> Any:
    return whole(title, MAX_IMPROVEMENT, default=0)


class Army(Model):
    """Each kind of troops is titled as its row in the table. `assets` and `troubles` are lists of Consequences."""

    name: str = Field(default="", title="Name", max_length=40)
    infantry: int = _troops("Infantry")
    mounted: int = _troops("Mounted")
    crews: int = _troops("Fighting vehicle crew")
    drivers: int = _troops("Unarmed transport crew")
    passengers: int = _troops("Passengers")
    gunners: int = _troops("Gunners")
    aviation: int = _troops("Aviation")
    training: int = _improvement("Training")
    infantry_tech: int = _improvement("Infantry tech")
    cavalry_tech: int = _improvement("Cavalry tech")
    armour_tech: int = _improvement("Vehicle tech")
    artillery_tech: int = _improvement("Artillery tech")
    flak_tech: int = _improvement("Anti-air tech")
    aviation_tech: int = _improvement("Aviation tech")
    other_tech: int = whole("Other arms' tech", 10 * MAX_IMPROVEMENT, default=0)
    assets: str = Field(default="", title="Key troops", max_length=120)
    troubles: str = Field(default="", title="Fatigue, morale", max_length=120)
    surprised: bool = Field(default=False, title="Surprised")
    fortified: bool = Field(default=False, title="Fortified")

    @property
    def troops(self) -> dict[str, int]:
        titles = {field.title: name for name, field in Army.model_fields.items()}
        return {row: getattr(self, titles[row]) for row in TROOPS.names}

    @property
    def heads(self) -> int:
        return sum(self.troops.values())

    @property
    def strength(self) -> int:
        """The heads, with some of them counted double."""
        return sum(number * int(TROOPS.row(row)["Counts as"]) for row, number in self.troops.items())

    @property
    def technology(self) -> int:
        return sum(getattr(self, arm) for arm in ARMS)

    def base(self, scale: int) -> int:
        return ceil(self.strength / scale)

    def points(self, scale: int) -> int:
        return self.base(scale) + self.technology + self.training


def battle_scale(heads: Sequence[int]) -> int:
    """Divides by ten until one army is under ten, or none is over fifty."""
    scale = 1
    while min(heads) >= 10 * scale and max(heads) > 50 * scale:
        scale *= 10
    return scale


class Tally(Model):
    """An army's `points` when last seen, and the points of its Base RP that it has `lost` in troops."""

    strength: int
    base: int
    points: int
    lost: int = 0


class Casualties(Course):
    course: Literal["casualties"] = "casualties"

    scale: int
    losses: Losses
    tallies: dict[Camp, Tally]

    def lines(self, conflict: Conflict) -> list[str]:
        lines = [f"Scale: {self.scale:,} to a point"]
        for camp, tally in self.tallies.items():
            if self.losses is not Losses.NONE:
                lost = min(tally.lost * self.scale, tally.strength)
                lines.append(f"{_army(conflict, camp)}: {lost:,} lost, of a strength of {tally.strength:,}")
        return lines

    def for_players(self) -> Self:
        return self.but(tallies={camp: tally for camp, tally in self.tallies.items() if camp is Camp.PLAYER})

    def follow(self, conflict: Conflict, draft: Draft, roller: Roller) -> Self:
        tallies = dict(self.tallies)
        for camp, tally in self.tallies.items():
            points, army = conflict.total(camp), _army(conflict, camp)
            lost = max(tally.lost, tally.base - points) if self.losses is Losses.TROOPS else tally.lost
            if self.losses is Losses.KEY_UNITS and points < tally.points:
                lost += self._unit_loss(tally.points - points, army, roller)
            if lost > tally.lost:
                troops, secret = (lost - tally.lost) * self.scale, ["event"] * (camp is Camp.OPPOSITION)
                draft.tell(conflict, Happened.EFFECT, secret=secret, effect=f"{army} loses {troops:,} in strength")
            tallies[camp] = tally.but(points=points, lost=lost)
        return self.but(tallies=tallies)

    def _unit_loss(self, loss: int, army: str, roller: Roller) -> int:
        """The points lost, less the improvement that the unit's own technology is worth."""
        losses = {str(tech): max(0, loss - tech) for tech in range(MAX_IMPROVEMENT + 1)}
        choice = Choice(
            army,
            f"Which unit took the loss of {loss}?",
            {_NO_UNIT: "No unit in particular"} | {tech: f"One with technology +{tech}" for tech in losses},
            _NO_UNIT,
            {tech: f"Loses {lost * self.scale:,}" if lost else "Only retreats" for tech, lost in losses.items()},
            "revolution/key-unit-losses",
        )
        return losses.get(roller.choose(choice), 0)


def _army(conflict: Conflict, camp: Camp) -> str:
    return next(pool.name for pool in conflict.pools if pool.camp is camp)
