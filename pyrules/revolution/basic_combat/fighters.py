"""One who takes part in a Basic Combat."""

from collections.abc import Collection
from enum import auto
from math import ceil
from typing import Annotated, Self

from pydantic import Field

from pyrules.model import Model, Term, whole
from pyrules.revolution.attributes import MAX_CHARACTERISTIC, MEDIUM, Characteristics
from pyrules.revolution.basic_combat.actions import MAX_ZONE, Action, Intent
from pyrules.revolution.basic_combat.charms import Charms
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.skills import Skill, is_martial_art
from pyrules.revolution.combat.boosts import Boost, Boosted, in_force
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.creatures.innate import NO_BONUS, Power
from pyrules.revolution.gear.models import flag
from pyrules.revolution.skill import MAX_SKILL

EVERYONE = "everyone"
HANDS = 2
LIGHT_ARMOUR_POINTS = 4

Score = Annotated[int, Field(ge=0, le=MAX_SKILL)]


class Protection(Term):
    NONE = auto()
    LIGHT = auto()
    HEAVY = auto()

    @classmethod
    def of(cls, armour_points: int) -> "Protection":
        """
        >>> [Protection.of(points).value for points in (0, 4, 5)]
        ['none', 'light', 'heavy']
        """
        return cls.HEAVY if armour_points > LIGHT_ARMOUR_POINTS else cls.LIGHT if armour_points else cls.NONE


class Footing(Term):
    FOOT = auto()
    MOUNT = auto()
    VEHICLE = auto()


def resolution_points(scores: Characteristics) -> int:
    """The average of DEX and CON, or of INT and WIL for a creature with no body, rounded up.

    >>> resolution_points(Characteristics(dexterity=15, constitution=12))
    14
    """
    if not scores.dexterity and not scores.constitution:
        return max(1, ceil((scores.intelligence + scores.willpower) / 2))
    return ceil((scores.dexterity + (scores.constitution or NO_BONUS)) / 2)


class Vitals(Model):
    """The figures of a fighter that the Narrator can change by hand."""

    name: str = Field(title="Name", min_length=1, max_length=40)
    camp: Camp = Field(default=Camp.OPPOSITION, title="Side")
    points: int = whole("Resolution Points", MAX_POINTS, default=STANDARD_POOL)
    pool: int = whole("Starting pool", MAX_POINTS, least=1, default=STANDARD_POOL)
    dexterity: int = whole("DEX", MAX_CHARACTERISTIC, default=10)
    intelligence: int = whole("INT", MAX_CHARACTERISTIC, default=10)
    size: int = whole("Size Class", 30, default=MEDIUM)
    armour: Protection = Field(default=Protection.NONE, title="Armour")
    zone: int = whole("Zone", MAX_ZONE, least=-MAX_ZONE, default=1)
    in_melee: bool = flag("In the melee")
    footing: Footing = Field(default=Footing.FOOT, title="Fights")
    rider: bool = flag("Has the mount's Trait")
    bonuses: int = whole("Bonuses on every roll", 9, default=0)
    penalties: int = whole("Penalties on every roll", 9, default=0)
    immune: str = Field(default="", title="Immune to", max_length=400)
    reflect: int = whole("Reflect's Might", 99, default=0)
    surprised: bool = flag("Surprised")
    hidden: bool = flag("Hidden from the players")
    # An ally whose figures are the Narrator's, even once the players can see them.
    veiled: bool = False
    left: bool = flag("Has fled or surrendered")
    idle: bool = flag("Takes no turn")
    paralysed: bool = flag("Paralysed")


class Fighter(Vitals):
    """Their figures are copied when they join, so a fight outlives a sheet. `last_ditch` scores stand in for Traits.

    This round they have `taken` that many Actions, and `guard` against one attacker's key, or `EVERYONE`. A Shimmer has
    `blurred` that many attacks on them. `worn` is their armour's points, and `healed` all that Heal has given back.
    While a casting gives them a `shape`, their `own_weapons` wait. One who is `dominated` has changed sides.
    """

    key: str = ""
    character: str = ""
    scores: dict[Skill, Score] = {}
    traits: tuple[str, ...] = ()
    last_ditch: dict[str, Score] = {}
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()
    willpower: int = whole("WIL", MAX_CHARACTERISTIC, default=10)
    strength: int = whole("STR", MAX_CHARACTERISTIC, default=10)
    constitution: int = whole("CON", MAX_CHARACTERISTIC, default=10)
    worn: int = 0
    charms: Charms = Charms()
    shape: str = ""
    own_weapons: tuple[Weapon, ...] = ()
    dominated: bool = False
    group: str = ""
    healed: int = 0
    slain: bool = False
    blurred: int = 0
    intent: Intent = Intent()
    taken: int = 0
    guard: str = ""

    @property
    def standing(self) -> bool:
        return self.points > 0 and not (self.left or self.paralysed or self.charms.paralysed)

    @property
    def helpless(self) -> bool:
        return self.paralysed or self.charms.paralysed

    @property
    def quickness(self) -> int:
        """The DEX that breaks their ties."""
        return self.dexterity + self.charms.dexterity

    @property
    def bulk(self) -> int:
        """The Size Class of the shape that they are in."""
        return self.size if self.charms.size is None else self.charms.size

    @property
    def protection(self) -> Protection:
        """Their armour together with any Protection. Light armour of unknown points is taken to have half the most."""
        extra = self.boosted(Boosted.ARMOUR)
        if self.charms.size is not None:
            return Protection.of(extra + self.charms.hide)
        if not extra or self.armour is Protection.HEAVY:
            return self.armour
        return Protection.of(extra + (self.armour is Protection.LIGHT) * (self.worn or LIGHT_ARMOUR_POINTS // 2))

    @property
    def lost(self) -> int:
        return max(0, self.pool - self.points)

    @property
    def mounted(self) -> bool:
        return self.footing is not Footing.FOOT

    @property
    def keeps_weapon_trait(self) -> bool:
        return self.footing is not Footing.MOUNT or self.rider

    @property
    def armed(self) -> bool:
        return any(each.held and each.delivery is Delivery.CLOSE and not each.unarmed for each in self.weapons)

    @property
    def martial_artist(self) -> bool:
        named = (*self.traits, *self.charms.lent)
        return any(self.has(each) for each in named if is_martial_art(each))

    @property
    def shielded(self) -> bool:
        return any(each.held and each.shield for each in self.weapons)

    @property
    def weapon(self) -> Weapon | None:
        """The one that their intent names."""
        return self.weapons[self.intent.weapon] if self.intent.weapon < len(self.weapons) else None

    @property
    def next_action(self) -> Action | None:
        actions = self.intent.actions
        return actions[self.taken] if self.taken < len(actions) else None

    def score(self, skill: Skill) -> int:
        return self.scores.get(skill, STANDARD_RATING)

    def has(self, trait: str) -> bool:
        return self._keeps(trait, own=trait.casefold() in map(str.casefold, self.traits))

    def is_trained_in(self, weapon: Weapon) -> bool:
        return self._keeps(weapon.trait or weapon.name, own=weapon.trained)

    def _keeps(self, trait: str, *, own: bool) -> bool:
        return (own or trait.casefold() in self.charms.lent) and trait.casefold() not in self.charms.suppressed

    def boosts(self, of: Boosted, about: Collection[str] = ()) -> list[Boost]:
        return in_force(self.charms.boosts, of, about)

    def boosted(self, of: Boosted, about: Collection[str] = ()) -> int:
        return sum(each.amount for each in self.boosts(of, about))

    def zones_from(self, other: "Fighter") -> int:
        return abs(self.zone - other.zone)

    def reaches(self, other: "Fighter") -> bool:
        """Each Zone has one melee, and everyone in it is within reach."""
        return self.zone == other.zone and self.in_melee and other.in_melee

    def intending(self, **changes: object) -> Self:
        return self.but(intent=self.intent.but(**changes))

    def with_weapon(self, changed: Weapon) -> Self:
        """With a new state for the weapon that their intent names."""
        place = self.intent.weapon
        return self.but(weapons=(*self.weapons[:place], changed, *self.weapons[place + 1 :]))

    def drawing(self, weapon: Weapon) -> Self:
        """Whatever is in the way is dropped, a shield last."""
        free, weapons = HANDS - weapon.hands, list(self.weapons)
        for place, each in sorted(enumerate(weapons), key=lambda pair: not pair[1].shield):
            if each.held and each.hands > free:
                weapons[place] = each.but(held=False)
            elif each.held:
                free -= each.hands
        return self.but(weapons=weapons).with_weapon(weapon.but(held=True))

    @property
    def is_known(self) -> bool:
        """Whether the players may see their figures. A Dominate does not change that."""
        return (self.camp is Camp.PLAYER) != self.dominated and not self.veiled

    def for_players(self) -> "Fighter":
        """Of the opposition, the players see the points, the place and the Actions, but no figure behind a roll."""
        if self.is_known:
            return self
        seen = {"key", "name", "camp", "points", "pool", "zone", "in_melee", "footing", "surprised", "left", "taken"}
        plain = {"paralysed": self.helpless, "slain": self.slain, "charms": Charms(entangled=self.charms.entangled)}
        return Fighter.model_validate(self.model_dump(include=seen) | plain | {"intent": self.intent.but(words="")})
