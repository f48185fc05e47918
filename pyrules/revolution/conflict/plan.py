"""A Conflict as data, ready to start: what a challenge, a ritual or a scene prepares."""

import re
from enum import auto

from pydantic import Field

from pyrules.model import Model, Term, whole
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.sides import MAX_POINTS, Approach, Camp
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.skill import MAX_SKILL
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import shortened

MAX_GOAL = 120
STANDARD_POOL = 10
STANDARD_RATING = 50


class Entrant(Approach):
    """Someone about to take part. A number left out comes from their character, or else is the standard one.

    `basis`, `using` and `ticked` stand in for the plan's. A Trait that a character lacks is left out.
    """

    rating: int | None = whole("Raw score", MAX_SKILL, default=None)
    pool: int | None = whole("Resolution Points", MAX_POINTS, least=1, default=None)
    basis: tuple[Characteristic, ...] = ()
    hidden: bool = Field(default=False, title="Pool hidden from the players")
    decisive: bool = Field(default=False, title="Their defeat ends the Conflict")


class Violence(Term):
    """Whether the Conflict is about a fight: one that a side wants, or one that comes whoever wins."""

    NONE = auto()
    PLAYER = auto()
    OPPOSITION = auto()
    CERTAIN = auto()


class Confrontation(Model):
    """The signs of a Consequence that a complete victory erases."""

    consequence: str
    signs: int


class Terms(Model):
    """What holds from the start of a Conflict to its end. The players see neither hidden goal nor notes.

    The pools are based on `basis`, averaged. `using` and `ticked` are the skill and Traits to suggest.
    `outcomes` says what each ending means. `parent` is a Conflict that is frozen for this one, and `owner`
    is the id of whatever else it belongs to, such as a combatant.
    """

    goal: str = Field(default="", title="Goal", max_length=MAX_GOAL)
    hidden_goal: str = Field(default="", title="Hidden goal", max_length=MAX_GOAL)
    notes: str = Field(default="", title="Narrator's notes", max_length=2000)
    outcomes: dict[Result, str] = {}
    basis: tuple[Characteristic, ...] = Field(default=(Characteristic.INT,), min_length=1)
    using: Skill | None = None
    ticked: tuple[str, ...] = ()
    quick_exits: tuple[Camp, ...] = tuple(Camp)
    violence: Violence = Field(default=Violence.NONE, title="A fight")
    confronts: Confrontation | None = None
    parent: str = ""
    owner: str = ""


class Plan(Model):
    """The first player leads. The members of a camp in `separate` each have a pool, and the others share one.

    `scale` moves the table to that Time Scale. `first_roll` holds the d100s of a failed simple roll that is
    to be the first round: the leader's, and the opposition's if it was opposed.
    """

    terms: Terms = Terms()
    players: tuple[Entrant, ...] = ()
    opposition: tuple[Entrant, ...] = (Entrant(),)
    separate: tuple[Camp, ...] = (Camp.OPPOSITION,)
    scale: TimeScale | None = None
    cooperative: bool = False
    first_roll: tuple[int, ...] = Field(default=(), max_length=2)


def usual_skill(characteristic: Characteristic, options: CharacterOptions = BY_THE_BOOK) -> tuple[Skill, str]:
    """The skill and Trait for a Conflict that tests a characteristic, where nothing else is obvious.

    >>> skill, trait = usual_skill(Characteristic.CON)
    >>> skill.value, trait
    ('survival', 'Endurance')
    """
    rows = entry("revolution", "challenges", "overcoming-a-characteristic").rows
    roll = next(str(roll) for name, roll in rows if name == characteristic.name)
    skill, trait, *_ = re.findall(r"\w+", roll)
    return options.in_play(Skill.ATHLETICS if characteristic is Characteristic.STR else Skill(skill)), trait


def against_consequence(consequence: Consequence, signs: int) -> Plan:
    """The one attempt to be rid of some signs of a Consequence, on the Time Scale that it arose in."""
    terms = Terms(
        goal=f"Be rid of {shortened(consequence.text)}",
        confronts=Confrontation(consequence=consequence.id, signs=signs),
    )
    opposition = Entrant(name=shortened(consequence.text), pool=consequence.pool_per_sign * signs)
    return Plan(terms=terms, opposition=(opposition,), scale=consequence.arose)
