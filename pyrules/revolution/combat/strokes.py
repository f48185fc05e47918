"""The dice of a blow, and the Combat Effects that change them. The board and the odds both work from these."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from math import ceil
from typing import NamedTuple, Self

from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.revolution.wound import Blow, Effect

ONE_TO_A_BLOW = {"impale", "slash", "stun", "coup-de-grace"}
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

    @property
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

    def blow(self, toughness: int, armour: int = 0, coverage: int = 0, effect: Effect = Effect.NONE) -> Blow:
        return Blow(
            weapon=self.weapon_dice,
            might=min(max(self.might, -10), 30),
            toughness=min(toughness, 99),
            armour=str(min(armour, 99)) * (armour > 0),
            coverage=min(coverage, 20) if armour > 0 else None,
            effect=effect,
        )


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

    @property
    def can_bypass(self) -> bool:
        return self.tens > self.dice.count

    @property
    def can_overwhelm(self) -> bool:
        return self.dice.count > self.parry

    @property
    def can_be_mighty(self) -> bool:
        return not self.ranged and self.dice.might > 0 and self.tens > 0

    def can_maximise(self, taken: Sequence[str]) -> bool:
        return len(self.dice.sides) > taken.count("maximum-damage") and "stun" not in taken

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


def passes_armour(taken: Sequence[str]) -> bool:
    return "coup-de-grace" in taken or "stun" in taken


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


def can_afford(effect: str, listed: Mapping[str, Trigger], *, advantage: bool, ranged: bool) -> bool:
    """Whether a win is enough for an effect. A weapon's own listing comes before the table's."""
    if effect in listed:
        return listed[effect] in (Trigger.EFFECT, Trigger.AUTO) or (advantage and listed[effect] is Trigger.ADVANTAGE)
    cost = listings()[effect].cost
    dear = cost == "Advantage" or ("Advantage if ranged" in cost and ranged)
    return effect not in _OF_THE_WEAPON and (advantage or not dear)
