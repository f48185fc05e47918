"""The powers at work on someone, and how they show in the numbers on their sheet."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import ClassVar, Self

from pyrules.campaign import Campaign, Draft
from pyrules.campaign.belongings import Belonging
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.model import Model
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import SENSES, Skill, Trait
from pyrules.revolution.characters.trait_lists import named
from pyrules.revolution.combat.health import Injury
from pyrules.revolution.powers.effects import changed_characteristic, changed_move
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stacking import Active, Change, in_force, points_of
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.time_scale import Expiring, TimeScale

MOST_ADJUSTMENT = 99


class Phantom(Model):
    """One wound that an Illusion gave: its location before and after, and the Life Points that it cost."""

    on: str
    before: Injury
    after: Injury
    life: int


class Effect(Model):
    """One casting on one target. `cast` is the same on all its targets, and `by` is its user's id.

    `thing` is what it lies on, if that is not the bearer, and `note` holds whatever was rolled for it.
    `shown` is the combatant who has been given its boosts, and how many. A Concentration power was `kept_up` in some
    round of some fight, and is `dormant` while it is not. Some last only so many more `rounds`, counting this one.
    A Web was last `struggled` with in some round. `spent` is the damage cut into it, or a Warding's strikes today.
    A Heal has the location of each point of damage that it has yet `to_cure`.
    One that changes no number on its bearer keeps the ids of its powers as `parts`.
    An Illusion that has fought has a `size` and its `phantoms`, and harms nobody whom it is `seen_by`.
    """

    cast: str
    by: str
    spell: Spell
    active: Active
    held: Held | None = None
    thing: str = ""
    note: str = ""
    shown: tuple[str, int] = ("", 0)
    kept_up: tuple[str, int] = ("", 0)
    dormant: bool = False
    rounds: int | None = None
    struggled: int | None = None
    spent: int = 0
    to_cure: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    size: int | None = None
    phantoms: tuple[Phantom, ...] = ()
    seen_by: tuple[str, ...] = ()

    def __str__(self) -> str:
        return str(self.spell) + f" on {self.thing}" * bool(self.thing)

    def veil(self, draft: Draft) -> None:
        """What it is on is hidden with it, since that may be an Illusion."""
        self.spell.veil(draft, str(self))

    @property
    def strength(self) -> int:
        """The STR that was rolled for a Web or a Glue, or else 0."""
        rolled = re.search(r"STR (\d+)", self.note)
        return int(rolled[1]) if rolled else 0

    def holds(self, power_id: str) -> bool:
        return power_id == self.spell.lead or power_id in self.active.powers

    def works_as(self, power_id: str) -> bool:
        """Whether a power is in it, on its bearer or on a thing."""
        return self.holds(power_id) or power_id in self.parts


class Imprint(Model):
    """What powers have written on a character's sheet, so that it can be taken off again."""

    scores: dict[Characteristic, int] = {}
    move: int = 0
    lent: tuple[Trait, ...] = ()
    taken: tuple[Trait, ...] = ()
    improved: tuple[str, ...] = ()

    @property
    def reverse(self) -> "Imprint":
        scores = {each: -by for each, by in self.scores.items()}
        return Imprint(scores=scores, move=-self.move, lent=self.taken, taken=self.lent)

    def on(self, character: Character) -> Character:
        """Derived Attributes follow a changed Characteristic, but skills do not."""
        changed = character
        for characteristic, by in self.scores.items():
            changed = changed.raising(characteristic, by)
        training = {each: character.training.get(each, 0) + character.base(each) - changed.base(each) for each in Skill}
        before = character.adjustments
        return changed.but(
            improved=self.improved,
            training={skill: points for skill, points in training.items() if points},
            traits=[each for each in character.traits if each not in (*self.taken, *self.lent)] + list(self.lent),
            adjustments=before.but(move=min(max(before.move + self.move, -MOST_ADJUSTMENT), MOST_ADJUSTMENT)),
        )


class Aura(Belonging, Expiring):
    """Effects, from the earliest on. The `bearer` is a character, or else someone who exists only on a board."""

    kind: ClassVar[str] = "revolution-aura"

    bearer: str
    name: str = ""
    effects: tuple[Effect, ...] = ()
    imprint: Imprint = Imprint()
    secret: bool = False

    @property
    def actives(self) -> list[Active]:
        return [each.active for each in self.effects if not each.dormant]

    @property
    def changes(self) -> list[Change]:
        return in_force(self.actives)

    def lifted_from(self, character: Character) -> Character:
        """The character as they would be without these effects."""
        return self.imprint.reverse.on(character) if self.imprint != Imprint() else character

    def points(self, quantity: Quantity, kind: str = "") -> int:
        return points_of(quantity, self.actives, kind)

    def move_from(self, move: int) -> int:
        """Someone whom a power lifts goes at its pace. One who is born to fly walks when that is faster."""
        walking, flying = changed_move(move, self.points(Quantity.MOVE)), self.points(Quantity.FLYING_MOVE)
        if flying and any("fly" in each.powers and each.system is not System.INNATE for each in self.actives):
            return flying
        return max(flying, walking * (1 + self.has("astral-projection")))

    def mightiest(self, quantity: Quantity) -> int:
        """The Might of its best Resist or Reflect, of whatever kind."""
        return max((each.amount.points for each in self.changes if each.quantity is quantity), default=0)

    def kinds_of(self, power_id: str) -> list[str]:
        """The qualifier of each effect that holds a power, or "" for a power that has none."""
        return [kind for each in self.effects if (kind := each.spell.kind_of(power_id)) is not None]

    @property
    def traits_given(self) -> tuple[str, ...]:
        """In lower case, whether or not they had them already."""
        return self._traits("grant-trait", "improve-trait")

    @property
    def traits_suppressed(self) -> tuple[str, ...]:
        return self._traits("suppress-trait")

    def _traits(self, *power_ids: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(kind.casefold() for each in power_ids for kind in self.kinds_of(each) if kind))

    def has(self, power_id: str) -> bool:
        return any(each.holds(power_id) for each in self.effects)

    def fouls(self, shield: str) -> bool:
        """Whether a Web that it Blocked is still on it."""
        return any(each.holds("web") and each.thing == shield for each in self.effects)

    def is_infallible(self, traits: Collection[str]) -> bool:
        """Whether an unopposed roll with these Traits succeeds without dice."""
        blessed = (each.spell.kind_of("improve-trait") for each in self.effects if each.holds("infallible-trait"))
        return any(kind.casefold() in map(str.casefold, traits) for kind in blessed if kind)

    @property
    def bars_attacks(self) -> bool:
        """Confusion does, until its target is attacked."""
        return any("confusion" in each.active.powers and not each.rounds for each in self.effects)

    def is_idle(self, effect: Effect) -> bool:
        """Whether mightier effects have taken over every number that it changes."""
        standing = [change for change in effect.active.changes if change.quantity.is_standing]
        return bool(standing) and not any(ours is theirs for ours in standing for theirs in self.changes)

    def effect(self, cast: str) -> Effect:
        if found := next((each for each in self.effects if each.cast == cast), None):
            return found
        raise Refused("That power has ended")

    def with_effect(self, effect: Effect) -> Self:
        return self.but(effects=[effect if each.cast == effect.cast else each for each in self.effects])

    def without(self, ends: Callable[[Effect], bool]) -> Self:
        return self.but(effects=[each for each in self.effects if not ends(each)])

    def ending_at(self, scale: TimeScale) -> tuple[str, ...]:
        return tuple(f"{each} ({self.name})" for each in self.effects if each.spell.lifetime.ends_at(scale))

    def expire(self, scale: TimeScale, draft: Draft, roller: Roller) -> None:
        keep(draft, self.without(lambda effect: effect.spell.lifetime.ends_at(scale)))

    def for_players(self) -> Self | None:
        """An Illusion's wounds hold their victims' figures."""
        seen = [each.but(phantoms=()) for each in self.effects if not each.spell.secret]
        return None if self.secret else self.but(effects=seen)


def aura_of(table: Campaign | Draft, bearer: str) -> Aura:
    aura_id = f"{bearer}/aura"
    return table.find(Aura, aura_id) or Aura(id=aura_id, character="", bearer=bearer)


def keep(draft: Draft, aura: Aura) -> None:
    """Saves an aura, and brings its bearer's sheet into line with it."""
    for effect in (*aura_of(draft, aura.bearer).effects, *aura.effects):
        effect.veil(draft)
    if character := draft.find(Character, aura.bearer):
        natural = aura.lifted_from(character)
        imprint = _imprint(aura, natural)
        if imprint != aura.imprint:
            draft.put(imprint.on(natural))
        aura = aura.but(character=character.id, name=character.name, secret=character.npc, imprint=imprint)
    # An emptied aura stays, to tell a board that what it shows may have ended.
    if aura.effects or draft.has(aura.id):
        draft.put(aura)
    else:
        draft.drop(aura.id)


def end(draft: Draft, ends: Callable[[Effect], bool], bearers: Iterable[str] | None = None) -> list[Effect]:
    """Ends some effects, on some bearers or on all. Gives those that ended."""
    ended = []
    for aura in draft.all(Aura) if bearers is None else [aura_of(draft, bearer) for bearer in bearers]:
        if over := list(filter(ends, aura.effects)):
            ended += over
            keep(draft, aura.without(ends))
    return ended


def cast_by(table: Campaign | Draft, user: str) -> Iterator[tuple[Aura, Effect]]:
    return ((aura, each) for aura in table.all(Aura) for each in aura.effects if each.by == user)


def characteristic_named(kind: str) -> Characteristic | None:
    return Characteristic.__members__.get(kind.upper()[:3])


def _imprint(aura: Aura, natural: Character) -> Imprint:
    """Improve lends a Trait that they lack, makes a Sense Acute, and gives any other Trait a Bonus."""
    scores = {}
    for effect in aura.effects:
        for change in effect.active.changes:
            which = characteristic_named(change.kind)
            if which and change.quantity is Quantity.CHARACTERISTIC and change in aura.changes:
                score = natural.characteristics[which]
                changed = changed_characteristic(score, change.amount.points, effect.spell.system)
                scores[which] = natural.raising(which, changed - score).characteristics[which] - score
    named_in = (each.kind for each in aura.changes if each.quantity is Quantity.TRAIT_BONUSES)
    bettered = list(filter(None, map(natural.trait, named_in)))
    senses = [each.name for each in bettered if each in SENSES]
    given = dict.fromkeys(filter(None, (*aura.kinds_of("grant-trait"), *aura.kinds_of("improve-trait"))))
    lent = [*map(named, given), *(named(f"Acute {sense}", Skill.PERCEPTION) for sense in senses)]
    return Imprint(
        scores=scores,
        move=aura.move_from(natural.move) - natural.move,
        lent=tuple(each for each in lent if not natural.trait(each.name)),
        improved=tuple(each.name for each in bettered if each not in SENSES),
        taken=tuple(filter(None, map(natural.trait, dict.fromkeys(aura.kinds_of("suppress-trait"))))),
    )
