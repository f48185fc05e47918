"""The dice of a blow, and the Combat Effects that change them. The board and the odds both work from these."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from math import ceil
from typing import NamedTuple, Self

from pyrules.dice.distribution import Distribution
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.combat.sites import Covering
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.revolution.wound import Blow, Effect, blow_totals

ONE_TO_A_BLOW = {"impale", "slash", "stun", "coup-de-grace"}
WAYS_PAST = {"bypass-defence", "overwhelm", "glancing-blow"}
_OF_THE_WEAPON = {"impale", "slash", "entangle"}


@dataclass(frozen=True)
class Handful:
    """The dice of a blow: the sides of each weapon die, the Might d2s, and whatever is added to them."""

    sides: tuple[int, ...]
    might: int
    plus: tuple[str, ...] = ()

    @classmethod
    def of(cls, damage: str, might: int) -> Self:
        """
        >>> Handful.of("2d4+1", 2)
        Handful(sides=(4, 4), might=2, plus=('+1',))
        """
        terms = re.findall(r"[+-]?[^+-]+", damage) if "(" not in damage else [damage]
        pools = [re.fullmatch(r"\+?(\d*)d(\d+)", term) for term in terms]
        sides = [int(pool[2]) for pool in pools if pool for _ in range(int(pool[1] or 1))]
        rest = [term for term, pool in zip(terms, pools, strict=True) if not pool and term != "0"]
        return cls(tuple(sides), might, tuple(term if term[0] in "+-" else f"+{term}" for term in rest))

    @property
    def count(self) -> int:
        return len(self.sides) + max(0, self.might)

    @property
    def mean(self) -> float:
        return sum(self.sides) / 2 + len(self.sides) / 2 + 1.5 * self.might

    @cached_property
    def weapon_dice(self) -> str:
        pools = "+".join(f"{len(list(dice))}d{sides}" for sides, dice in groupby(self.sides))
        return ((pools or "0") + "".join(self.plus)).removeprefix("0+")

    @property
    def expression(self) -> str:
        return damage_dice(self.weapon_dice, self.might)

    def adding(self, points: int) -> Self:
        return replace(self, plus=(*self.plus, f"{points:+}")) if points else self

    def fewer(self, dice: int) -> Self:
        """Without some dice, the Might d2s going first."""
        d2s = min(dice, max(0, self.might))
        return replace(self, might=self.might - d2s, sides=self.sides[dice - d2s :])

    def maximised(self) -> Self:
        return replace(self, sides=self.sides[1:]).adding(sum(self.sides[:1]))

    def mighty(self, most: int) -> Self:
        d2s = min(most, max(0, self.might))
        return replace(self, might=self.might - d2s).adding(2 * d2s)

    @property
    def _usable_might(self) -> int:
        return min(max(self.might, -10), 30)

    def totals(self, effect: Effect) -> Distribution[int]:
        return blow_totals(self.weapon_dice, self._usable_might, effect)

    def blow(self, toughness: int, armour: int = 0, coverage: int = 0, effect: Effect = Effect.NONE) -> Blow:
        return Blow(
            weapon=self.weapon_dice,
            might=self._usable_might,
            toughness=min(toughness, 99),
            armour=str(min(armour, 99)) * (armour > 0),
            coverage=min(coverage, 20) if armour > 0 else None,
            effect=effect,
        )


class Landed(NamedTuple):
    """All that a damage roll depends on."""

    dice: Handful
    effect: Effect
    armour: int
    toughness: int

    def blow(self, coverage: int) -> Blow:
        return self.dice.blow(self.toughness, self.armour, coverage, self.effect)


class Spot(NamedTuple):
    """Where a blow falls. `ward` is the magical protection there."""

    toughness: int
    covering: Covering
    ward: int


class Stroke(NamedTuple):
    """A blow before its effects. `tens` is the attack's tens die, and `parry` what Overwhelm must get past.

    `bonus` is the weapon's own damage, so Stun cancels it.
    """

    dice: Handful
    tens: int
    parry: int
    ranged: bool = False
    beam: bool = False
    bonus: int = 0
    ignores_armour: bool = False

    def on(self, spot: Spot, taken: Sequence[str]) -> Landed:
        points, soft, absorb = spot.covering
        dice = self.after(taken, crushing=soft)
        if absorb:
            dice = replace(dice, sides=dice.sides[absorb:])
        passes = self.ignores_armour or "coup-de-grace" in taken or "stun" in taken
        armour = points * (not passes) + spot.ward
        return Landed(dice, effect_of(taken), min(max(armour, 0), 99), spot.toughness)

    def after(self, taken: Sequence[str], *, crushing: bool = False) -> Handful:
        """The dice that these effects leave. A mace on soft armour is `crushing`."""
        dice = self.dice
        if "stun" in taken:
            dice = Handful(dice.sides[:1], dice.might - 1) if crushing and dice.might > 0 else Handful((), dice.might)
        if "coup-de-grace" in taken:
            dice = replace(dice, might=0)
        if "sabre-charge" in taken:
            dice = replace(dice, might=dice.might + 1)
        if "glancing-blow" in taken:
            dice = Handful(dice.sides[:1] if self.beam else dice.sides, min(dice.might, 0))
        if "overwhelm" in taken:
            dice = dice.fewer(self.parry)
        for _ in range(taken.count("maximum-damage")):
            dice = dice.maximised()
        return (dice.mighty(self.tens) if "mighty-blow" in taken else dice).adding(self.bonus * ("stun" not in taken))


def effect_of(taken: Sequence[str]) -> Effect:
    if "slash" in taken:
        return Effect.SLASH
    return Effect.IMPALE if "impale" in taken or "coup-de-grace" in taken else Effect.NONE


def coverage_shift(taken: Sequence[str]) -> int:
    return int("glancing-blow" in taken)


def warded(points: int, coverage: int) -> int:
    """Magical protection adds to armour, and is halved on a Coverage Roll of 0."""
    return points if coverage else ceil(points / 2)


def unasked(listed: Mapping[str, Trigger], taken: Sequence[str], dice: Handful, armour: int) -> list[str]:
    """The weapon's own Impale, Slash or Stun, unless another is chosen. Stun comes unasked only where it does more."""
    if ONE_TO_A_BLOW.intersection(taken) or "glancing-blow" in taken:
        return []
    autos = [name for name in ("slash", "impale", "stun") if listed.get(name) is Trigger.AUTO]
    if dice.sides and "stun" in autos and Handful((), dice.might).mean <= dice.mean - armour:
        autos.remove("stun")
    return autos


def completed(taken: Sequence[str], automatic: Sequence[str], *, sabre: bool) -> list[str]:
    """The chosen effects with those that need no choosing. A `sabre` is a charge that adds Might to a cut."""
    effects = [*taken, *automatic]
    return effects + ["sabre-charge"] * (sabre and "impale" not in effects)


def displaces(effect: str, automatic: Sequence[str]) -> bool:
    """Whether it would be spent only to replace an effect that comes free."""
    return bool(automatic) and effect in ONE_TO_A_BLOW and effect != "coup-de-grace"


# The effects that land a blow or add to its damage, the most useful first, and what each needs of the dice.
FOR_HARM: dict[str, Callable[[Stroke, Sequence[str]], bool]] = {
    "coup-de-grace": lambda stroke, taken: True,
    "bypass-defence": lambda stroke, taken: stroke.tens > stroke.dice.count,
    "overwhelm": lambda stroke, taken: stroke.dice.count > stroke.parry,
    "glancing-blow": lambda stroke, taken: True,
    "slash": lambda stroke, taken: True,
    "impale": lambda stroke, taken: True,
    "maximum-damage": lambda stroke, taken: (
        len(stroke.dice.sides) > taken.count("maximum-damage") and "stun" not in taken
    ),
    "mighty-blow": lambda stroke, taken: not stroke.ranged and stroke.dice.might > 0 and stroke.tens > 0,
}


def can_harm(effect: str, stroke: Stroke, taken: Sequence[str], openings: Collection[str], *, stopped: bool) -> bool:
    """`openings` names the ways past that the defence leaves, and a Coup de Grace if the target is open to one."""
    if effect in WAYS_PAST and not stopped:
        return False
    needs_an_opening = effect in WAYS_PAST or effect == "coup-de-grace"
    return (effect in openings or not needs_an_opening) and FOR_HARM[effect](stroke, taken)


class Listing(NamedTuple):
    name: str
    kind: str
    cost: str


@cache
def listings() -> dict[str, Listing]:
    """Each effect's row of the table, by its id."""
    rows = entry("revolution", "combat_effects", "combat-effects").rows
    named = {plain(name): Listing(plain(name), str(kind), str(cost)) for name, kind, cost in rows}
    return {name.lower().replace(" ", "-"): listing for name, listing in named.items()}


def in_its_place(effect: str, taken: Sequence[str], *, hit: bool, ranged: bool) -> bool:
    """Damage Effects need a hit, and each list of Tactical Effects its own kind of attack. Few can be repeated."""
    if effect in taken and effect != "maximum-damage":
        return False
    kind = listings()[effect].kind
    if kind == "Damage":
        return hit and not (effect in ONE_TO_A_BLOW and ONE_TO_A_BLOW.intersection(taken))
    # A table may allow a Glancing Blow in melee, so that is left to the defence's openings.
    return effect == "glancing-blow" or (kind == "Ranged") == ranged


def can_afford(effect: str, listed: Mapping[str, Trigger], *, advantage: bool, ranged: bool) -> bool:
    """Whether a win is enough for an effect. A weapon's own listing comes before the table's."""
    if effect in listed:
        return listed[effect] in (Trigger.EFFECT, Trigger.AUTO) or (advantage and listed[effect] is Trigger.ADVANTAGE)
    cost = listings()[effect].cost
    dear = cost == "Advantage" or ("Advantage if ranged" in cost and ranged)
    return effect not in _OF_THE_WEAPON and (advantage or not dear)
