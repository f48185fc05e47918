"""A blow in Advanced Combat, from its dice through armour to a wound."""

from enum import auto
from functools import lru_cache
from operator import sub

from pydantic import Field, field_validator

from pyrules.dice import Die, Odds, Outcome, Reading, Request, Roller, Step, Tone
from pyrules.dice.charts import Chart, named, numbers
from pyrules.dice.distribution import Distribution, d
from pyrules.dice.evaluation import Evaluation
from pyrules.dice.notation import parse
from pyrules.dice.packing import summed
from pyrules.dice.totals import totals
from pyrules.model import Model, Term, whole
from pyrules.revolution.armour import layers_of, protection
from pyrules.wording import dotted, sum_of

IMPALE_SIDES = 8
AIMED = 2

_IMPALE_DIE = d(IMPALE_SIDES)


class Wound(Term):
    NONE = auto()
    MINOR = auto()
    MAJOR = auto()
    LETHAL = auto()


class Effect(Term):
    NONE = auto()
    SLASH = auto()
    IMPALE = auto()


def wound_of(damage: int, toughness: int) -> Wound:
    if damage == 0:
        return Wound.NONE
    if damage < toughness:
        return Wound.MINOR
    return Wound.MAJOR if damage < 2 * toughness else Wound.LETHAL


def damage_of(left: int, effect: Effect) -> int:
    """What gets through, given the dice less the armour. A Slash doubles it only after the armour has had its share."""
    return 0 if left <= 0 else 2 * left if effect is Effect.SLASH else left


@lru_cache(maxsize=64)
def blow_totals(weapon: str, might: int, effect: Effect) -> Distribution[int]:
    """Every total of a blow's dice."""
    d2 = Distribution([(_might_of(might, 1), 1), (_might_of(might, 2), 1)])
    return summed((1, totals(parse(weapon))), (abs(might), d2), (effect is Effect.IMPALE, _IMPALE_DIE))


class Wounded(Outcome):
    damage: int
    wound: Wound
    rolled: int


class WoundOdds(Odds):
    serious: float = Field(title="Major or worse")
    none: float
    minor: float = Field(title="Minor")
    major: float
    lethal: float = Field(title="Lethal")


def wound_odds(wounds: Distribution[Wound]) -> WoundOdds:
    ways = wounds.ways
    whole = sum(ways.values())
    none, minor, major, lethal = [ways.get(wound, 0) for wound in Wound]
    return WoundOdds(
        serious=(major + lethal) / whole,
        none=none / whole,
        minor=minor / whole,
        major=major / whole,
        lethal=lethal / whole,
    )


def wound_charts(damages: Distribution[int], wounds: Distribution[Wound]) -> list[Chart]:
    bars = ((wound.title(), wounds.chance_of(wound)) for wound in Wound)
    return [named("Wound", bars), numbers("Damage after armour", damages)]


class Hit(Model):
    """A weapon's dice, and the body that they meet."""

    weapon: str = Field(title="Weapon dice")
    might: int = whole("Might", 30, least=-10, default=0)
    toughness: int = whole("Toughness", 99, least=1)
    armour: str = Field(default="", title="Armour", max_length=100)

    @field_validator("weapon")
    @classmethod
    def _is_plain_dice(cls, weapon: str) -> str:
        totals(parse(weapon))
        return "".join(weapon.split())

    @field_validator("armour")
    @classmethod
    def _is_layers(cls, armour: str) -> str:
        return ",".join(map(str, layers_of(armour)))


class Blow(Hit, Request):
    """A hit that has landed. `coverage` is the Coverage Roll: the attack's units die, with any modifier.

    >>> from pyrules.dice import faces
    >>> Blow(weapon="1d8", might=1, armour="2/1+", coverage=2, toughness=6).roll(faces(7, 1)).verdict
    'Major Wound · 6 damage'
    """

    coverage: int | None = whole("Coverage Roll", 20, default=None)
    effect: Effect = Field(default=Effect.NONE, title="Combat effect")

    @property
    def rolls_coverage(self) -> bool:
        return bool(self.armour) and self.coverage is None

    def roll(self, roller: Roller) -> Wounded:
        weapon = Evaluation(parse(self.weapon), roller, "weapon die")
        d2s = roller.dice("Might", 2, abs(self.might))
        d8s = roller.dice("Impale", IMPALE_SIDES, self.effect is Effect.IMPALE)
        d10s = roller.dice("coverage", 10, self.rolls_coverage)

        might, impale = _might_of(self.might, _sum(d2s)), _sum(d8s)
        total = weapon.total + might + impale
        coverage = _coverage_of(_sum(d10s)) if d10s else self.coverage or 0
        armour = protection(layers_of(self.armour), coverage)
        damage = damage_of(total - armour, self.effect)
        wound = wound_of(damage, self.toughness)
        name = f"{wound.title()} Wound" if damage else "No wound"

        steps = [
            Step(
                f"{sum_of(f'Weapon {weapon.total}', (might, 'Might'), (impale, 'Impale'))} = {total}",
                "revolution/damage",
            )
        ]
        if self.armour:
            steps.append(Step(f"Coverage Roll {coverage} meets {armour} Armour Points", "revolution/armour-coverage"))
        if self.effect is Effect.SLASH:
            steps.append(Step(f"Slash doubles what gets through, to {damage}", "revolution/slash"))
        steps.append(Step(f"{damage} damage against Toughness {self.toughness}: {name}", "revolution/wounds"))
        if d8s and (damage >= self.toughness or impale == IMPALE_SIDES):
            steps.append(Step("A solid weapon stays stuck in the target", "revolution/impale"))
        return Wounded(
            damage=damage,
            wound=wound,
            rolled=total,
            verdict=dotted(name, damage and f"{damage} damage"),
            tone=Tone.GOOD if damage else Tone.BAD,
            detail=self._aftermath(damage, wound) if damage else f"{total} rolled against {armour} Armour Points.",
            readings=(
                *(Reading(each.die, "", Tone.GOOD, "Weapon") for each in weapon.dice),
                *(Reading(die, f"{_might_of(self.might, die.face):+}", Tone.GOOD, "Might") for die in d2s),
                *(Reading(die, f"+{impale}", Tone.GREAT, "Impale") for die in d8s),
                *(Reading(die, f"{coverage}: {armour} AP", group="Coverage") for die in d10s),
            ),
            steps=tuple(steps),
        )

    def damages(self) -> Distribution[int]:
        """Only the difference between dice and armour matters."""
        layers, effect = layers_of(self.armour), self.effect
        rolls = map(_coverage_of, range(1, 11)) if self.rolls_coverage else [self.coverage or 0]
        armours = Distribution([(protection(layers, roll), 1) for roll in rolls])
        left = blow_totals(self.weapon, self.might, effect).combine(armours, sub)
        return left.map(lambda points: damage_of(points, effect))

    def odds(self) -> WoundOdds:
        return wound_odds(self._wounds(self.damages()))

    def charts(self) -> list[Chart]:
        damages = self.damages()
        return wound_charts(damages, self._wounds(damages))

    def _wounds(self, damages: Distribution[int]) -> Distribution[Wound]:
        toughness = self.toughness
        return damages.map(lambda damage: wound_of(damage, toughness))

    def choices(self) -> dict[str, dict[str, object]]:
        choices: dict[str, dict[str, object]] = {
            f"With {each.title()}" if each is not Effect.NONE else "With no effect": {"effect": each}
            for each in Effect
            if each is not self.effect
        }
        if self.armour and self.coverage:
            choices["Aimed at a gap in the armour"] = {"coverage": max(0, self.coverage - AIMED)}
        return choices | {"One more Might": {"might": self.might + 1}}

    def _aftermath(self, damage: int, wound: Wound) -> str:
        pain = f"Lose {damage} Strike Rank."
        if wound is Wound.MINOR:
            return pain
        if wound is Wound.LETHAL:
            return "Incapacitated and bleeding. Roll Endurance or die."
        excess = damage - self.toughness
        return f"{pain} Life Points drop to 0{f', then {excess} lower' if excess else ''}. Roll Endurance to fight on."


def _might_of(might: int, d2s: int) -> int:
    return d2s if might > 0 else -d2s


def _sum(dice: list[Die]) -> int:
    return sum(die.face for die in dice)


def _coverage_of(d10: int) -> int:
    """The d10 stands in for a units die, so its 10 is a 0."""
    return d10 % 10
