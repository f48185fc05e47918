"""What a scene prepares: a Conflict or a fight. Players see a title and names, and never the notes."""

from enum import auto
from typing import NamedTuple

from pyrules.model import Term
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.plan import Entrant
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado.expedition import Sheet
from pyrules.revolution.el_dorado.opponents import CASTERS
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.time_scale import TimeScale


class Turnout(Term):
    """How the player characters take part in a Conflict."""

    TOGETHER = auto()
    MAY_SPLIT = auto()
    A_POOL_EACH = auto()


class Trial(NamedTuple):
    """A Conflict. It is `improvised` where the book gives it no numbers. With no `leader`, the Narrator is asked.

    One that is `unavoidable` is offered until it has been started. A result can let the party `skip` to a later scene.
    """

    title: str
    basis: Characteristic
    using: Skill
    traits: tuple[str, ...]
    opposition: Entrant
    scale: TimeScale = TimeScale.ADVENTURE
    turnout: Turnout = Turnout.TOGETHER
    leader: Sheet | None = None
    hidden_goal: str = ""
    outcomes: dict[Result, str] = {}
    notes: str = ""
    improvised: bool = False
    unavoidable: bool = False
    skip: dict[Result, str] = {}


class Squad(NamedTuple):
    """`source` is the id of a creature, or Morabe's sheet. They declare `weapon`, and the `idle` take no turn."""

    source: str | Sheet
    number: int = 1
    name: str = ""
    group: str = ""
    weapon: str = ""
    idle: int = 0


class Unready(Term):
    """What the party must still ready when a fight starts."""

    NOTHING = auto()
    FIREARMS = auto()
    FIREARMS_AND_PIKES = auto()

    def includes(self, *, firearm: bool, pike: bool) -> bool:
        return (firearm and self is not Unready.NOTHING) or (pike and self is Unready.FIREARMS_AND_PIKES)


class Battle(NamedTuple):
    """A fight. It `follows` the latest Conflict with one of those titles, and freezes it if it is still running.

    It is the thing to start `after` some of its results. Its result can `surprise` a side or bring the foes to
    `board`, and its Consequences can be `disorder`. `speedarts` go on that many blowguns. In one that can be `lone`,
    the Narrator is asked whether only one of the party is there. A `rematch` is the thing to start after the first
    fight that its results call for, if its foe has lived. Its foes stay away if the party has won outright the
    Conflict that they are `repelled_by`.
    """

    title: str
    detail: str
    foes: tuple[Squad, ...]
    follows: tuple[str, ...] = ()
    after: tuple[Result, ...] = ()
    distance: Band | None = None
    surprise: dict[Result, Camp] = {}
    board: Result | None = None
    disorder: bool = False
    unready: Unready = Unready.NOTHING
    speedarts: int = 0
    lone: bool = False
    rematch: bool = False
    repelled_by: str = ""
    notes: str = ""

    @property
    def has_casters(self) -> bool:
        return any(squad.source == each.id for squad in self.foes for each in CASTERS)


class Deed(Term):
    """A step of the adventure that is neither a Conflict nor a fight."""

    HEALING = auto()
    TO_THE_MISSION = auto()
    ALLIES = auto()
    WOUND = auto()
    SUNSET = auto()
    SPELLS = auto()
    DOWNTIME = auto()


class Scene(NamedTuple):
    """`ticks` are what the Narrator must remember from it."""

    title: str
    presets: tuple[Trial | Battle | Deed, ...]
    ticks: tuple[str, ...] = ()

    @property
    def titles(self) -> list[str]:
        """Those of its Conflicts and fights."""
        return [each.title for each in self.presets if not isinstance(each, Deed)]
