"""The odds of a whole attack: its roll, the defence, the Combat Effects, the armour and the wound."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from pydantic import Field

from pyrules.dice import Odds
from pyrules.dice.charts import Chart
from pyrules.dice.distribution import Distribution
from pyrules.model import whole
from pyrules.revolution.armour import layers_of, protection
from pyrules.revolution.combat import strokes
from pyrules.revolution.combat.attack_roll import AttackRoll, Landing, Matchup, Resolution
from pyrules.revolution.combat.strokes import Handful, Stroke
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.opposed import Side
from pyrules.revolution.wound import Effect, Hit, wound_charts, wound_odds

OWN_EFFECTS = ("slash", "impale", "stun")
PAIRS_OF_ROLLS = 100 * 100


class WholeAttackOdds(Odds):
    serious: float = Field(title="Major or worse")
    lands: float = Field(title="to land")
    lethal: float = Field(title="Lethal")
    none: float
    minor: float
    major: float


class WholeAttack(Matchup):
    """An attack before any die is rolled. `slash`, `impale` and `stun` say what the weapon needs for each.

    With no `parry` the defence cannot be Overwhelmed. `coverage` is added to the attack's units die.

    >>> from pyrules.revolution.opposed import Contestant
    >>> duel = WholeAttack(
    ...     attacker=Contestant(skill=50), defender=Contestant(skill=0, unable=True), hit=Hit(weapon="8", toughness=6)
    ... )
    >>> duel.odds().serious
    0.5
    """

    assumes = (
        "Each effect goes on the first that is open of Bypass Defence, Overwhelm, Glancing Blow, Slash, Impale,"
        " Maximum Damage and Mighty Blow. No Fate is spent. It is one blow on the whole body: hit locations,"
        " earlier wounds, stray shots and a burst's later rounds are left out."
    )

    hit: Hit
    slash: Trigger = Field(default=Trigger.NONE, title="Slash")
    impale: Trigger = Field(default=Trigger.NONE, title="Impale")
    stun: Trigger = Field(default=Trigger.NONE, title="Stun")
    ranged: bool = Field(default=False, title="Ranged")
    beam: bool = Field(default=False, title="Beam")
    parry: int | None = whole("Parry against Overwhelm", 199, default=None)
    glancing: bool = Field(default=False, title="Open to a Glancing Blow")
    coverage: int = whole("Added to the Coverage Roll", 20, default=0)
    soft: int = whole("Armour is soft up to", 99, default=0)
    bonus: int = whole("Damage added", 99, least=-99, default=0)
    protection: int = whole("Magical protection", 99, least=-99, default=0)

    @property
    def attack_roll(self) -> AttackRoll:
        return AttackRoll(attacker=self.attacker, defender=self.defender, block=self.block, gaze=self.gaze)

    def odds(self) -> WholeAttackOdds:
        lands, damages = _reckoned(self)
        return WholeAttackOdds(lands=lands, **dict(wound_odds(damages, self.hit.toughness)))

    def charts(self) -> list[Chart]:
        return [*wound_charts(_reckoned(self)[1], self.hit.toughness), *self.attack_roll.charts()]

    def choices(self) -> dict[str, dict[str, object]]:
        return self.attack_roll.choices() | {"One more Might": {"hit": {**dict(self.hit), "might": self.hit.might + 1}}}


@lru_cache(maxsize=64)
def _reckoned(attack: WholeAttack) -> tuple[float, Distribution[int]]:
    """The chance that it lands, and its damage. Rolls that come to the same dice share one sum."""
    armours: defaultdict[tuple[Handful, Effect], defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for landed, ways in _Reckoning(attack).landings():
        armours[landed.dice, landed.effect][landed.armour] += ways
    landings = sum(sum(each.values()) for each in armours.values())
    damages = [(0, float(PAIRS_OF_ROLLS - landings))]
    for (dice, effect), met in armours.items():
        through = dice.blow(attack.hit.toughness, effect=effect).through(Distribution(met.items())).ways
        share = sum(met.values()) / sum(through.values())
        damages += ((damage, ways * share) for damage, ways in through.items())
    return landings / PAIRS_OF_ROLLS, Distribution(damages)


class _Landed(NamedTuple):
    dice: Handful
    effect: Effect
    armour: int


class _Reckoning:
    """The tens die decides the effects, and the units die the armour, so each is worked out once."""

    def __init__(self, attack: WholeAttack) -> None:
        self.attack, self.layers = attack, layers_of(attack.hit.armour)
        self.dice = Handful.of(attack.hit.weapon, attack.hit.might)
        self.listed: dict[str, Trigger] = {name: getattr(attack, name) for name in OWN_EFFECTS}

    def landings(self) -> Iterator[tuple[_Landed, int]]:
        spots = [self._spot(units) for units in range(10)]
        alike = [spots.index(spot) for spot in spots]
        tallies: defaultdict[tuple[Resolution, int], defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        for cell, rolls, counts in self.attack.attack_roll.ways():
            for roll, ways in zip(rolls, counts, strict=True) if cell.winner is Side.ATTACKER else ():
                if ways:
                    tallies[cell, roll // 10][alike[roll % 10]] += ways
        for (cell, tens), by_units in tallies.items():
            attack = self.attack
            stroke = Stroke(self.dice, tens, attack.parry or 0, attack.ranged, attack.beam, attack.bonus)
            taken = self._spent(cell, stroke) if cell.landing is Landing.HIT else self._way_past(cell, stroke)
            if taken or cell.landing is Landing.HIT:
                yield from ((self._landed(stroke, taken, units), ways) for units, ways in by_units.items())

    def _spot(self, units: int) -> tuple[int, int, bool]:
        """All that a units die bears on: the armour there, that for a Glancing Blow, and whether wards are halved."""
        roll = units + self.attack.coverage
        glanced = roll + strokes.coverage_shift(["glancing-blow"] * self.attack.glancing)
        return protection(self.layers, roll), protection(self.layers, glanced), bool(self.attack.protection and roll)

    def _first(self, cell: Resolution, open_to: dict[str, bool]) -> list[str]:
        advantage, ranged = cell.advantage, self.attack.ranged
        for name, is_open in open_to.items():
            if is_open and strokes.can_afford(name, self.listed, advantage=advantage, ranged=ranged):
                return [name]
        return []

    def _way_past(self, cell: Resolution, stroke: Stroke) -> list[str]:
        attack, close = self.attack, not self.attack.ranged
        open_to = {
            "bypass-defence": close and stroke.can_bypass,
            "overwhelm": close and attack.parry is not None and stroke.can_overwhelm,
            "glancing-blow": attack.glancing,
        }
        return [] if attack.block else self._first(cell, open_to)

    def _spent(self, cell: Resolution, stroke: Stroke) -> list[str]:
        """An automatic Slash or Impale leaves the effects free for the dice."""
        taken: list[str] = []
        for _ in range(cell.effects):
            edge = not (self._has_an_edge or strokes.ONE_TO_A_BLOW.intersection(taken))
            open_to = {
                "slash": edge,
                "impale": edge,
                "maximum-damage": stroke.can_maximise(taken),
                "mighty-blow": stroke.can_be_mighty and "mighty-blow" not in taken,
            }
            taken += self._first(cell, open_to)
        return taken

    @cached_property
    def _has_an_edge(self) -> bool:
        return Trigger.AUTO in (self.attack.slash, self.attack.impale)

    def _landed(self, stroke: Stroke, taken: list[str], units: int) -> _Landed:
        attack = self.attack
        coverage = units + attack.coverage + strokes.coverage_shift(taken)
        armour = protection(self.layers, coverage)
        taken = [*taken, *strokes.unasked(self.listed, taken, self.dice, armour)[:1]]
        points = armour * (not strokes.passes_armour(taken)) + strokes.warded(attack.protection, coverage)
        return _Landed(
            stroke.after(taken, crushing=0 < armour <= attack.soft), strokes.effect_of(taken), max(0, points)
        )
