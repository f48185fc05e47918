"""Chases and speed contests."""

from collections.abc import Sequence
from enum import auto
from math import ceil
from typing import NamedTuple

from pydantic import Field

from pyrules.dice import Step
from pyrules.model import Term, whole
from pyrules.revolution.attributes import HUMAN_MOVE, Characteristic, bonus
from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.challenges.contest import Contest, Prepared, first_trait, force
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.terrain import MAX_MOVE, running_move, running_trait
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING, Entrant
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.skill import MAX_SHIFTS, MAX_SKILL
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import counted

POINTLESS_GAP = 3
MEDIAN_MOVE = 10

_RULE = "revolution/chases"
# From the pursuers' best ending to their worst.
_ENDINGS = (
    "The fugitives are caught, or a fight begins",
    "The pursuers seize gear or a straggler, or learn the destination. Only the fugitives can start a fight",
    "The fugitives are safe for now, but still hunted",
    "The trail is lost, until time has passed on a higher Time Scale",
)


class Means(Term):
    RUN = auto()
    RIDE = auto()
    DRIVE = auto()
    PILOT = auto()


class Edge(NamedTuple):
    """What speed gives each side: Bonuses, or Penalties if below 0."""

    ours: int
    theirs: int


def edge_on_foot(ours: int, theirs: int) -> Edge:
    """The faster has a Bonus. Two or more points behind, the slower has a Penalty too."""

    def shift(lead: int) -> int:
        return 1 if lead > 0 else -(lead < -1)

    return Edge(shift(ours - theirs), shift(theirs - ours))


def edge_of_vehicles(ours: int, theirs: int) -> Edge:
    """The Characteristic Bonus of each Move, once both have been brought near 10 in steps of 10."""
    off = (ours + theirs) / 2 - MEDIAN_MOVE
    shift = 10 * ceil((abs(off) - 5) / 10) * (1 if off > 0 else -1)
    return Edge(*(max(-MAX_SHIFTS, min(bonus(move - shift), MAX_SHIFTS)) for move in (ours, theirs)))


class Chase(Contest):
    """With no `move`, characters on foot keep to their slowest. `fast` vehicles in the open use Move as a pool."""

    fleeing: bool = Field(default=False, title="The players")
    means: Means = Field(default=Means.RUN, title="Both sides")
    obstacles: bool = Field(default=False, title="Among obstacles")
    fast: bool = Field(default=False, title="High-speed vehicles")
    move: int | None = whole("Players' Move", MAX_MOVE, least=1, default=None)
    their_move: int = whole("Opposition's Move", MAX_MOVE, least=1, default=HUMAN_MOVE)
    their_pool: int = whole("Opposition's pool", MAX_POINTS, least=1, default=STANDARD_POOL)
    rating: int = whole("Opposition's skill", MAX_SKILL, default=STANDARD_RATING)

    @property
    def by_vehicle(self) -> bool:
        return self.means in (Means.DRIVE, Means.PILOT)

    @property
    def pools_from_move(self) -> bool:
        return self.by_vehicle and self.fast and not self.obstacles

    @property
    def basis(self) -> Characteristic:
        return Characteristic.DEX if self.by_vehicle or self.obstacles else Characteristic.CON

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        if self.means is Means.RUN:
            return Skill.AGILITY, [running_trait(character) or self.environment]
        return Skill(self.means), first_trait(character, Skill(self.means))

    def moves(self, table: Table) -> tuple[int, int]:
        """Each side's Move as it counts here. A land vehicle's is doubled."""
        runners = self.party(table) if self.means is Means.RUN else []
        ours = self.move or min(map(running_move, runners), default=HUMAN_MOVE)
        factor = 2 if self.means is Means.DRIVE else 1
        return ours * factor, self.their_move * factor

    def _edge(self, table: Table) -> tuple[Edge, list[Step]]:
        ours, theirs = self.moves(table)
        speeds = f"Move {ours} against {theirs}" + ", doubled on land" * (self.means is Means.DRIVE)
        if self.pools_from_move:
            return Edge(0, 0), [Step(f"{speeds}: these are the pools", _RULE)]
        if not self.by_vehicle:
            edge = edge_on_foot(ours, theirs)
            pointless = [Step("With such a gap, the chase may be pointless", _RULE)]
            return edge, [Step(f"{speeds}: {_words(edge)}", _RULE), *pointless * (abs(ours - theirs) >= POINTLESS_GAP)]
        rule = "revolution/vehicles-in-a-chase"
        if not ChallengeOptions.of(table).vehicle_speeds:
            return Edge(0, 0), [Step("Speed counts only with the table setting Vehicles in a chase", rule)]
        edge = edge_of_vehicles(ours, theirs)
        return edge, [Step(f"{speeds}: {_words(edge)}", rule)]

    def _pool_source(self) -> str:
        if self.by_vehicle:
            return f"the vehicle's {'Manoeuvrability' if self.obstacles else 'most fitting score'}, or the driver's DEX"
        return f"the {'runner' if self.means is Means.RUN else 'mount'}'s {self.basis.name}"

    def prepare(self, table: Table) -> Prepared:
        (ours, theirs), steps = self._edge(table)
        if not self.pools_from_move:
            steps.append(Step(f"Each pool is {self._pool_source()}", _RULE))
        if self.means is Means.RIDE and self.characters and not self.pool:
            steps.append(Step(f"Until a mount is picked, the rider's own {self.basis.name} stands in", _RULE))
        our_pool, their_pool = self.moves(table) if self.pools_from_move else (None, self.their_pool)
        results = (Result.WON, Result.PARTLY_WON, Result.PARTLY_LOST, Result.LOST)
        name = "The pursuit" if self.fleeing else "The quarry"
        return Prepared(
            "Get away" if self.fleeing else "Give chase",
            force(name, their_pool, bonuses=max(0, theirs), penalties=max(0, -theirs)),
            steps,
            TimeScale.ADVENTURE,
            Entrant(pool=our_pool, bonuses=max(0, ours), penalties=max(0, -ours)),
            dict(zip(results[::-1] if self.fleeing else results, _ENDINGS, strict=True)),
            costs=("Damaged vehicle", FATIGUE) if self.by_vehicle else (FATIGUE,),
        )


def _words(edge: Edge) -> str:
    def worded(shift: int) -> str:
        return counted(shift, "Bonus", "Bonuses") if shift > 0 else counted(-shift, "Penalty", "Penalties")

    sides = zip(("the players", "the opposition"), edge, strict=True)
    return ", and ".join(f"{worded(shift)} for {side}" for side, shift in sides if shift) or "no Bonus for either side"
