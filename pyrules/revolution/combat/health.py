"""Wounds, lost Life Points and poison. A character keeps them from one board to the next."""

from collections.abc import Iterable
from enum import auto
from typing import TYPE_CHECKING, ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft
from pyrules.campaign.belongings import Belonging
from pyrules.model import Model, Term, whole
from pyrules.revolution.skill import MAX_SKILL
from pyrules.revolution.wound import Wound, wound_of
from pyrules.wording import counted, dotted

if TYPE_CHECKING:
    from pyrules.revolution.creatures.models import Attack, Creature

WHOLE_BODY = "Whole body"
PARALYSED = "Paralysed"
MAX_LOSS = 9999


class Plight(Term):
    ABLE = auto()
    OUT = auto()
    DYING = auto()
    DEAD = auto()


class Injury(Model):
    """All the harm to one location. `excess` is the damage past Toughness, and None short of a Major Wound.

    An `old` one is already on the sheet as a Consequence. `hampers` names the skills that it puts a Penalty on.
    """

    location: str = WHOLE_BODY
    toughness: int = whole("Toughness", 99, least=1)
    minor: int = whole("Minor Wounds", 999, default=0)
    excess: int | None = whole("Damage past Toughness", MAX_LOSS, default=None)
    treated: bool = Field(default=False, title="Treated")
    severed: bool = Field(default=False, title="Severed or crippled")
    old: bool = False
    hampers: str = ""

    @property
    def wound(self) -> Wound:
        if self.excess is None:
            return Wound.MINOR if self.minor else Wound.NONE
        return wound_of(self.toughness + self.excess, self.toughness)

    def __str__(self) -> str:
        name = counted(self.minor, "Minor Wound") if self.excess is None else f"{self.wound.title()} Wound"
        where = self.location != WHOLE_BODY and self.location.lower()
        return dotted(name + f" +{self.excess}" * bool(self.excess), where, self.severed and "lost")


class Poison(Model):
    """One that `paralyses` does so at once if its first roll would earn a Quick Exit, and otherwise when it wins."""

    name: str = Field(default="Poison", title="Name", min_length=1, max_length=40)
    might: int = whole("Might", 999, least=1, default=10)
    rating: int = whole("Challenge Rating", MAX_SKILL, default=50)
    deadly: bool = Field(default=True, title="Deadly")
    paralyses: bool = Field(default=False, title="Instant paralysis")


def venom_of(attack: "Attack", creature: "Creature") -> Poison | None:
    return Poison(name="Venom", might=creature.characteristics.constitution or 1) if attack.poison else None


class Poisoning(Model):
    """A poison at work, in the Conflict with that id. Once it has won, it has Might `to_purge`.

    `drained` is the Negative Life Points that cannot be regained until then. One that `kills` does so as it wins.
    """

    poison: Poison
    conflict: str
    to_purge: int = 0
    drained: int = 0
    kills: bool = False


class Stuck(Model):
    """An impaled weapon. A bullet cannot be pulled out."""

    name: str
    bullet: bool = False


class Health(Belonging):
    """A creature's has no character. `bleeding` adds to the Fatigue Threshold, and `cause` words the plight.

    `counted` holds the Consequences that have already cost Life Points, and `rested` says that Fast Healing has.
    """

    kind: ClassVar[str] = "revolution-health"

    lost: int = Field(default=0, ge=-MAX_LOSS, le=MAX_LOSS)
    plight: Plight = Field(default=Plight.ABLE, title="State")
    cause: str = ""
    bleeding: int = whole("Bleeding", MAX_LOSS, default=0)
    injuries: tuple[Injury, ...] = ()
    poisonings: tuple[Poisoning, ...] = ()
    stuck: tuple[Stuck, ...] = ()
    counted: tuple[str, ...] = ()
    rested: bool = False
    hidden: bool = False

    def injury(self, location: str) -> Injury | None:
        return next((each for each in self.injuries if each.location == location), None)

    def with_injury(self, injury: Injury) -> tuple[Injury, ...]:
        """The injuries, with this one in place of its location's. One that is healed drops out."""
        others = tuple(each for each in self.injuries if each.location != injury.location)
        return others if injury.wound is Wound.NONE else (*others, injury)

    def disabled(self, limb: str) -> list[Injury]:
        """The Major Wounds or worse in limbs of one kind, such as "arm"."""
        return [each for each in self.injuries if each.excess is not None and each.location.endswith(limb)]

    @property
    def tags(self) -> list[str]:
        """All that is wrong, apart from lost Life Points and poison."""
        plight = {
            Plight.OUT: self.cause or "Out of the fight",
            Plight.DYING: "Dying",
            Plight.DEAD: self.cause or "Dead",
        }
        tags = [
            plight.get(self.plight, ""),
            *map(str, self.injuries),
            f"Bleeding {self.bleeding}" * (self.bleeding > 0),
        ]
        return [*filter(None, tags), *(f"Impaled: {each.name}" for each in self.stuck)]

    def refers_to(self) -> Iterable[str]:
        return (*super().refers_to(), *(each.conflict for each in self.poisonings))

    def for_players(self) -> Self:
        """They see a foe's wounds, but not the Life Points or Toughness behind them, nor whose sheet it has."""
        if not self.hidden:
            return self
        seen = [
            each.but(toughness=1, excess=None if each.excess is None else int(each.wound is Wound.LETHAL))
            for each in self.injuries
        ]
        return self.but(character="", lost=0, injuries=seen, counted=())


def health_of(table: Campaign | Draft, owner: str, character: str = "") -> Health:
    """The health of a character, or of a combatant who is none. It is unhurt until something has been recorded."""
    health_id = f"{owner}/health"
    return table.find(Health, health_id) or Health(id=health_id, character=character)
