"""An action scene as it stands. What outlasts it, such as Wounds and conditions, is on the characters."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Board, Happening
from pyrules.infinity.cast.weapons import Range
from pyrules.model import Model, Term, whole

MAX_COMBATANTS = 500
MAX_ZONES = 30
MAX_ZONE_NAME = 40


class Happened(Happening):
    ROUND = "Round {round} begins"
    ENDED = "The scene ends"
    TURN = "{who} takes a turn"
    DID = "{who}: {deed}"
    TESTED = "{who} · {deed} at D{difficulty}{why}: {verdict}"
    SPENT = "{who} spends {cost} on {deed}"
    BANKED = "{who} banks {amount} {pool}"
    HURT = "{who} takes {taken} from {source} · {track} {before} → {after}{harms}"
    GAINED = "{who} is now {condition}"
    CLEARED = "{who} is no longer {condition}"
    RESTORED = "{who}'s {track}: {before} → {after}"


class Ground(Term):
    OPEN = auto()
    DIFFICULT = auto()
    CLIMB = auto()
    GAP = auto()
    WATER = auto()
    AIR = auto()


class Noise(Term):
    """How much notice an action draws, loudest first."""

    NOISY = auto()
    SNEAKY = auto()
    SILENT = auto()


class Zone(Model):
    name: str = Field(title="Name", min_length=1, max_length=MAX_ZONE_NAME)
    cover: int = whole("Cover dice", 10, default=0)
    ground: Ground = Field(default=Ground.OPEN, title="Terrain")
    difficulty: int = whole("Terrain difficulty", 5, default=1)
    crowd: bool = Field(default=False, title="Crowd")


class Setting(Model):
    """What hinders everyone. Each of the first three is a difficulty modifier's key, or nothing."""

    light: str = Field(default="", title="Light")
    noise: str = Field(default="", title="Noise")
    gravity: str = Field(default="", title="Gravity")
    weather: bool = Field(default=False, title="Poor weather")


class Combatant(Model):
    """A character's place in the scene. Those who share a `huddle` are within Reach of each other.

    `exploiting`, `assisting`, `access` and `linked` each hold another combatant's id.
    `dropped` pairs each weapon that they have let go of with the zone where it lies.
    """

    id: str
    zone: str = Field(title="Zone")
    huddle: str = ""
    acted: bool = Field(default=False, title="Has acted")
    reactions: int = whole("Reactions taken", 99, default=0)
    cover: int | None = whole("Cover dice", 10, default=None)
    interference: int = whole("Interference dice", 10, default=0)
    confidence: int = whole("Confidence dice", 4, default=0)
    inspired: int = whole("Other Morale dice", 10, default=0)
    resetting: int = whole("Reset penalty", 4, default=0)
    airless: int = whole("Turns without air", 99, default=0)
    sprinted: bool = Field(default=False, title="Sprinted")
    readied: bool = Field(default=False, title="Ready")
    braced: bool = Field(default=False, title="Braced")
    swift: bool = Field(default=False, title="Swift Action bought")
    noise: Noise = Field(default=Noise.NOISY, title="Their last action")
    dropped: tuple[tuple[str, str], ...] = ()
    exploiting: str = ""
    assisting: str = ""
    access: str = ""
    linked: str = ""

    def has_dropped(self, weapon: str) -> bool:
        return any(name == weapon for name, _ in self.dropped)


class Turn(Model):
    """Whose turn it is, and how many actions of each type they have taken."""

    who: str
    minor: int = 0
    standard: int = 0


class Scene(Board):
    """`borders` pairs the zones that adjoin."""

    kind: ClassVar[str] = "infinity-scene"
    happenings: ClassVar[type[Happening]] = Happened

    zones: tuple[Zone, ...] = Field(min_length=1)
    borders: tuple[tuple[str, str], ...] = ()
    setting: Setting = Setting()
    combatants: tuple[Combatant, ...] = ()
    round: int = 1
    turn: Turn | None = None
    over: bool = False

    @property
    def status(self) -> str:
        return f"Ended in round {self.round}" if self.over else f"Round {self.round} · {len(self.combatants)} in it"

    def refers_to(self) -> Iterable[str]:
        return ("infinity/pools", *(each.id for each in self.combatants))

    def place_of(self, who: str) -> Combatant | None:
        return next((each for each in self.combatants if each.id == who), None)

    def with_place(self, place: Combatant) -> Self:
        return self.but(combatants=tuple(place if each.id == place.id else each for each in self.combatants))

    def zone(self, name: str) -> Zone:
        return next(zone for zone in self.zones if zone.name == name)

    def beside(self, zone: str) -> list[str]:
        return [a if b == zone else b for a, b in self.borders if zone in (a, b)]

    def routes(self, start: str) -> dict[str, tuple[str, ...]]:
        """The zones to enter on the shortest way to each zone that can be reached."""
        routes: dict[str, tuple[str, ...]] = {start: ()}
        frontier = [start]
        for zone in frontier:
            for onward in self.beside(zone):
                if onward not in routes:
                    routes[onward] = (*routes[zone], onward)
                    frontier.append(onward)
        return routes

    def ranges_from(self, zone: str) -> dict[str, Range]:
        near = {name: Range(len(route)) for name, route in self.routes(zone).items() if len(route) < Range.EXTREME}
        return {each.name: near.get(each.name, Range.EXTREME) for each in self.zones}
