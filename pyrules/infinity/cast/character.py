"""A character: what the sheet says, and what play has done to them."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar, Self

from pydantic import Field, ValidationInfo, field_validator

from pyrules.campaign import Record
from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import IMPLIES, Affliction, Condition
from pyrules.infinity.cast.skills import Training, field_of
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import MAX_WEAPONS, Weapon, basic_attacks, bonus_dice, techniques
from pyrules.infinity.pools import Side
from pyrules.model import Model, Term, whole
from pyrules.wording import counted

MAX_ATTRIBUTE = 20
MAX_FIRETEAM = 5
MAX_INFINITY_POINTS = 5
MAX_NAME = 60
MAX_STRESS = 99
MAX_TEXT = 4000
INCAPACITATING_HARMS = 4
FATAL_HARMS = 5


class Role(Term):
    PLAYER = auto()
    TROOPER = auto()
    ELITE = auto()
    NEMESIS = auto()
    OBJECT = auto()


class Profile(Model):
    """A Stress track left blank follows its attribute. An object's Structure is its `vigour`."""

    name: str = Field(title="Name", min_length=1, max_length=MAX_NAME)
    role: Role = Field(default=Role.TROOPER, title="Type")
    members: int = whole("Fireteam size", MAX_FIRETEAM, least=1, default=1)
    agility: int = whole("Agility", MAX_ATTRIBUTE, default=8)
    awareness: int = whole("Awareness", MAX_ATTRIBUTE, default=8)
    brawn: int = whole("Brawn", MAX_ATTRIBUTE, default=8)
    coordination: int = whole("Coordination", MAX_ATTRIBUTE, default=8)
    intelligence: int = whole("Intelligence", MAX_ATTRIBUTE, default=8)
    personality: int = whole("Personality", MAX_ATTRIBUTE, default=8)
    willpower: int = whole("Willpower", MAX_ATTRIBUTE, default=8)
    vigour: int | None = whole("Vigour", MAX_STRESS, default=None)
    resolve: int | None = whole("Resolve", MAX_STRESS, default=None)
    firewall: int | None = whole("Firewall", MAX_STRESS, default=None)
    armour: int = whole("Armour", 30, default=0)
    morale: int = whole("Morale", 30, default=0)
    security: int = whole("Security", 30, default=0)
    bts: int = whole("BTS", 30, default=0)
    intransigence: int = whole("Intransigence", 10, default=1)
    ally: bool = Field(default=False, title="Ally")
    neural: bool = Field(default=False, title="Neural equipment")
    flies: bool = Field(default=False, title="Flies")
    talents: str = Field(default="", title="Talents", max_length=MAX_TEXT)
    links: str = Field(default="", title="Social links", max_length=MAX_TEXT)
    notes: str = Field(default="", title="Notes", max_length=MAX_TEXT)

    @field_validator("members")
    @classmethod
    def _only_troopers_team_up(cls, members: int, info: ValidationInfo) -> int:
        if members > 1 and info.data.get("role") is not Role.TROOPER:
            raise ValueError("only Troopers form a fireteam, so use 1")
        return members


class State(Model):
    """Stress is kept as what has been lost, so that a track follows an edit to its attribute.

    `effects` are the Harm Effects that last, and `stubborn` names a Metanoia Effect once for each Stubbornness.
    """

    lost: dict[Track, int] = {}
    harms: dict[Track, int] = {}
    fallen: int = 0
    afflictions: tuple[Affliction, ...] = ()
    effects: tuple[str, ...] = ()
    stubborn: tuple[str, ...] = ()
    infinity_points: int = whole("Infinity Points", MAX_INFINITY_POINTS, default=0)


class Character(Record):
    """`training` is by skill for a player character, and by field for an NPC."""

    kind: ClassVar[str] = "infinity-character"

    profile: Profile
    training: dict[str, Training] = {}
    weapons: tuple[Weapon, ...] = Field(default=(), max_length=MAX_WEAPONS)
    state: State = State()

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def role(self) -> Role:
        return self.profile.role

    @property
    def side(self) -> Side:
        return Side.PLAYERS if self.role is Role.PLAYER or self.profile.ally else Side.OPPOSITION

    def for_players(self) -> Self:
        """Players see an NPC's Harms and conditions. Its tracks are 0, which is drawn as no track at all."""
        if self.role is Role.PLAYER:
            return self
        seen = Profile(name=self.name, role=self.role, members=self.profile.members, ally=self.profile.ally)
        state = self.state.but(lost={}, stubborn=(), infinity_points=0)
        return self.but(profile=seen.but(**dict.fromkeys(Track, 0)), training={}, weapons=(), state=state)

    def with_state(self, **changes: object) -> Self:
        return self.but(state=self.state.but(**changes))

    def rested(self) -> Self:
        return self.but(state=State(infinity_points=self.state.infinity_points))

    def cloned(self, new_id: str, taken: Iterable[str]) -> Self:
        """An unhurt copy, numbered past the names that are taken."""
        stem = self.name.rstrip("0123456789").strip()[: MAX_NAME - 5]
        names = set(taken)
        name = next(name for n in range(2, len(names) + 3) if (name := f"{stem} {n}".strip()) not in names)
        return self.rested().but(id=new_id, profile=self.profile.but(name=name))

    # Skills and attacks

    def attribute(self, name: str) -> int:
        return int(getattr(self.profile, name.lower()))

    def trained(self, skill: str) -> Training:
        return self.training.get(skill if self.role is Role.PLAYER else field_of(skill), Training())

    def dice_of(self, weapon: Weapon) -> int:
        return weapon.dice + (0 if weapon.no_bonus else bonus_dice(self.attribute(weapon.type.bonus_attribute)))

    @property
    def attacks(self) -> list[Weapon]:
        """Their own weapons first, then what anyone can do."""
        arms = [weapon for weapon in self.weapons if weapon.type.track is Track.VIGOUR]
        brandished = max([*arms, basic_attacks()["Unarmed Strike"]], key=lambda weapon: weapon.base + weapon.dice)
        return [*self.weapons, *basic_attacks().values(), *techniques(brandished)]

    def attack(self, at: int) -> Weapon:
        """The one at a place among their attacks."""
        attacks = self.weapons if at < len(self.weapons) else self.attacks
        if at >= len(attacks):
            raise Refused(f"{self.name} no longer has that weapon")
        return attacks[at]

    def after_reloading(self, weapon: int, reloads: int) -> Self:
        weapons = list(self.weapons)
        weapons[weapon] = weapons[weapon].but(reloads=max(0, weapons[weapon].reloads - reloads))
        return self.but(weapons=weapons)

    @property
    def social_links(self) -> list[str]:
        return [line.strip() for line in self.profile.links.splitlines() if line.strip()]

    # Stress and Harm

    @property
    def tracks(self) -> tuple[Track, ...]:
        return (Track.VIGOUR, Track.FIREWALL) if self.role is Role.OBJECT else tuple(Track)

    def _is_structure(self, track: Track) -> bool:
        return self.role is Role.OBJECT and track is Track.VIGOUR

    def track_name(self, track: Track) -> str:
        return "Structure" if self._is_structure(track) else track.title()

    def harm_words(self, track: Track, number: int) -> str:
        return counted(number, "Fault") if self._is_structure(track) else counted(number, *track.harm)

    def derived_stress(self, track: Track) -> int:
        attribute, skill = track.built_from
        if self.role is Role.TROOPER:
            return (self.attribute(attribute) + 1) // 2
        adds_expertise = self.role in (Role.PLAYER, Role.NEMESIS)
        return self.attribute(attribute) + (self.trained(skill).expertise if adds_expertise else 0)

    def most(self, track: Track) -> int:
        given: int | None = getattr(self.profile, track)
        return self.derived_stress(track) if given is None else given

    def left(self, track: Track) -> int:
        return max(0, self.most(track) - self.state.lost.get(track, 0))

    def with_stress(self, track: Track, left: int) -> Self:
        return self.with_state(lost=self.state.lost | {track: max(0, self.most(track) - max(0, left))})

    def soak(self, track: Track) -> int:
        return int(getattr(self.profile, track.soak))

    def harms(self, track: Track) -> int:
        return self.state.harms.get(track, 0)

    def with_harms(self, track: Track, more: int) -> Self:
        return self.with_state(harms=self.state.harms | {track: self.harms(track) + more})

    @property
    def standing(self) -> int:
        """How many of a fireteam are still up, with the last one counted even when out."""
        return max(1, self.profile.members - self.state.fallen)

    @property
    def out(self) -> str:
        """How they have been taken out, or nothing."""
        harms = self.state.harms.values()
        if self.role in (Role.TROOPER, Role.ELITE):
            return "Out" if sum(harms) >= (1 if self.role is Role.TROOPER else 2) else ""
        if self.harms(Track.VIGOUR) >= FATAL_HARMS:
            return "Destroyed" if self.role is Role.OBJECT else "Dead"
        if self.harms(Track.FIREWALL) >= FATAL_HARMS:
            return "System destroyed"
        if max(harms, default=0) >= INCAPACITATING_HARMS:
            return "Disabled" if self.role is Role.OBJECT else "Incapacitated"
        return ""

    # Conditions

    def affliction(self, condition: Condition) -> Affliction | None:
        return next((each for each in self.state.afflictions if each.condition is condition), None)

    def has(self, condition: Condition) -> bool:
        return any(condition in (each.condition, IMPLIES.get(each.condition)) for each in self.state.afflictions)

    def without(self, condition: Condition) -> Self:
        return self.with_state(afflictions=[each for each in self.state.afflictions if each.condition is not condition])

    def afflicted(self, affliction: Affliction) -> Self:
        return self.with_state(afflictions=(*self.without(affliction.condition).state.afflictions, affliction))

    @property
    def troubles(self) -> list[str]:
        """Everything that is wrong with them, in words."""
        harms = [self.harm_words(track, number) for track, number in self.state.harms.items() if number]
        implied = [IMPLIES[each.condition].title() for each in self.state.afflictions if each.condition in IMPLIES]
        words = [self.out, *harms, *map(str, self.state.afflictions), *implied, *self.state.effects]
        return list(dict.fromkeys(filter(None, words)))
