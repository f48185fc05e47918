"""A poison or a disease, and the Conflict that it brings to a victim."""

from enum import auto
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.dice.expression import pools_in
from pyrules.dice.notation import parse
from pyrules.dice.totals import totals
from pyrules.model import Model, Term, whole
from pyrules.reference.markup import plain
from pyrules.reference.shelf import topic
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.conflict.ending import Result, allows_quick_exit
from pyrules.revolution.conflict.plan import STANDARD_RATING, Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.skill import MAX_SKILL
from pyrules.revolution.time_scale import TimeScale


class Sickness(Term):
    POISON = auto()
    DISEASE = auto()


def _makes_a_pool(might: str) -> str:
    possible = totals(parse(might)).ways
    if min(possible) < 1 or max(possible) > MAX_POINTS:
        raise ValueError(f"use a number or dice that come to between 1 and {MAX_POINTS}")
    return might


Might = Annotated[str, Field(max_length=20), AfterValidator(_makes_a_pool)]


class Toxin(Model):
    """`might` is a number or dice. `instant` can strike on the first roll, and `effect` only with a victory."""

    name: str = Field(default="Poison", title="Name", min_length=1, max_length=40)
    kind: Sickness = Field(default=Sickness.POISON, title="Kind")
    might: Might = Field(default="10", title="Might")
    rating: int = whole("Challenge Rating", MAX_SKILL, default=STANDARD_RATING)
    scale: TimeScale = Field(default=TimeScale.NARRATIVE, title="Time Scale")
    attacks: Characteristic = Field(default=Characteristic.CON, title="Attacks")
    instant: str = Field(default="", title="Instant effect", max_length=40)
    effect: str = Field(default="", title="Other effect", max_length=40)
    deadly: bool = Field(default=False, title="Deadly")

    @property
    def might_range(self) -> tuple[int, int]:
        possible = totals(parse(self.might)).ways
        return min(possible), max(possible)

    @property
    def effects(self) -> list[str]:
        return [each for each in (self.instant, self.effect, "Death" * self.deadly) if each]

    def roll_might(self, draft: Draft, roller: Roller) -> int:
        if not pools_in(parse(self.might)):
            return self.might_range[0]
        return draft.roll(AnyDice(expr=self.might), roller, f"Might of {self.name}").total

    def terms(self, owner: str = "") -> Terms:
        """It has no will, so it takes no Quick Exit, and its victim cannot walk away with one."""
        return Terms(
            goal=f"Resist {self.name}",
            basis=(self.attacks,),
            quick_exits=(),
            outcomes={Result.WON: "It wears off", Result.LOST: ", ".join(self.effects) or "It takes hold"},
            owner=owner,
        )

    def opponent(self, might: int) -> Entrant:
        return Entrant(name=self.name, rating=self.rating, pool=might)

    def against(self, victim: Entrant, might: int, owner: str = "") -> Plan:
        """Only the toxin Rolls for Effect. `might` is as rolled, less any antidote."""
        return Plan(
            terms=self.terms(owner),
            players=(victim.but(passive=True),),
            opposition=(self.opponent(might),),
            scale=self.scale,
        )


@cache
def sample_toxins() -> dict[str, Toxin]:
    """The book's poisons and diseases, by the id of their entry.

    >>> sample_toxins()["curare"].effects
    ['Paralysis', 'Death']
    """
    return {
        each.id: Toxin.model_validate(
            {"name": each.title} | {name.lower(): plain(cell) for name, cell in each.stats.items()}
        )
        for each in topic("revolution", "poisons").entries
        if each.stats
    }


def strikes_at_once(conflict: Conflict) -> bool:
    """Just after the toxin's first roll: whether that roll would have earned it a Quick Exit."""
    hit = conflict.last_hit
    won = hit is not None and hit.camp is Camp.OPPOSITION
    return won and allows_quick_exit(conflict.total(Camp.OPPOSITION), conflict.total(Camp.PLAYER))
