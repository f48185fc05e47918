"""An attack against a defence, read on the Attack Resolution table."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import auto
from functools import cache
from typing import NamedTuple, Self

from pydantic import Field

from pyrules.dice import Odds, Outcome, Question, Reading, Request, Roller, Step, Tone
from pyrules.dice.charts import Chart, named
from pyrules.dice.distribution import Distribution
from pyrules.dice.procedure import choices_of
from pyrules.model import Term
from pyrules.reference.shelf import entry
from pyrules.revolution.modified_roll import Result, Spend, cheapest_spends, fate_cost
from pyrules.revolution.opposed import ROLL_WHEN_UNABLE, Contestant, Side, win
from pyrules.revolution.skill import Level, level_of
from pyrules.wording import counted, dotted

RULE = "revolution/attack-resolution"


class Landing(Term):
    MISS = auto()
    STOPPED = auto()
    HIT = auto()


class Resolution(NamedTuple):
    """A cell of the table: what becomes of the blow, and who gains how many Combat Effects."""

    landing: Landing
    winner: Side | None = None
    effects: int = 0
    advantage: bool = False

    @property
    def gain(self) -> str:
        kind = "Advantage " * self.advantage + "Tactical " * (self.landing is Landing.STOPPED)
        return counted(self.effects, f"{kind}effect") if self.effects else "eye contact"

    @property
    def worth(self) -> int:
        """How good it is for the attacker."""
        effects = max(self.effects, bool(self.winner)) + self.advantage
        return effects + 3 * (self.landing is Landing.HIT) if self.winner is Side.ATTACKER else -effects


@cache
def resolution(attack: Level, defence: Level, higher: Side, blocked: bool = False) -> Resolution:
    """A Block gains the defender nothing.

    >>> resolution(Level.ADVANTAGE, Level.SUCCESS, Side.ATTACKER).gain
    '1 Advantage Tactical effect'
    """
    rows = entry("revolution", "attacks_and_melee", "attack-resolution").rows
    *_, landing, to, gained = next(map(str, row) for row in rows if row[:2] == (attack.title(), defence.title()))
    winner = None if to == "Nobody" else higher if to == "Higher roll" else Side(to)
    if winner is None or (blocked and winner is Side.DEFENDER):
        return Resolution(Landing(landing))
    advantage = "Advantage" in gained and (winner is higher or "if higher" not in gained)
    return Resolution(Landing(landing), winner, int(gained[0]), advantage)


def against_a_gaze(attack: Level, gaze: Level, higher: Side) -> Resolution:
    """An attacker who wins the Opposed Roll has looked away, and meets no defence. Any other misses."""
    if win(attack, gaze, higher).side is Side.ATTACKER:
        return resolution(attack, Level.FAILURE, higher)
    return Resolution(Landing.MISS, Side.DEFENDER)


class Attacked(Outcome):
    """`attack` and `defence` are the d100s that count, after any Fate."""

    landing: Landing
    winner: Side | None
    effects: int
    advantage: bool
    attack: int
    defence: int

    def roll_of(self, side: Side) -> int:
        return self.attack if side is Side.ATTACKER else self.defence

    def natural(self, side: Side) -> int:
        return {die.purpose: die.face for die in self.dice}.get(side, ROLL_WHEN_UNABLE)


class AttackOdds(Odds):
    hit: float = Field(title="to hit")
    attacker: float = Field(title="to gain an effect")
    defender: float = Field(title="to concede one")


class Matchup(Question):
    """The two sides of an attack, and the kind of defence."""

    attacker: Contestant
    defender: Contestant
    block: bool = Field(default=False, title="The defence is a Block")
    gaze: bool = Field(default=False, title="The defence is a gaze")


class AttackRoll(Matchup, Request):
    """A target who makes no defence is `unable`.

    >>> from pyrules.dice import faces
    >>> AttackRoll(attacker=Contestant(skill=70), defender=Contestant(skill=40)).roll(faces(62, 85)).verdict
    'Hit · Attacker gains 2 Advantage effects'
    """

    def of(self, side: Side) -> Contestant:
        return self.attacker if side is Side.ATTACKER else self.defender

    def with_fate(self, side: Side, roll: int) -> Self:
        return self.but(**{side.value: self.of(side).but(altered=roll)})

    def roll(self, roller: Roller) -> Attacked:
        rolls, fate = dict.fromkeys(Side, ROLL_WHEN_UNABLE), 0
        readings: list[Reading] = []
        steps: list[Step] = []
        for side in Side:
            contestant, name = self.of(side), self._name(side)
            if contestant.unable:
                steps.append(Step(f"{name} makes no roll, which counts as a failure", RULE))
                continue
            rolled = contestant.roll(roller, side.value)
            rolls[side] = rolled.roll
            fate += fate_cost(rolled.faces[0], rolled.roll)
            readings.append(rolled.readings[0]._replace(group=f"{name}, {rolled.score}%"))
            steps += [step._replace(text=f"{name}: {step.text}") for step in rolled.steps]
        attack, defence = (self.of(side).standing(rolls[side]) for side in Side)
        cell = self._cell(attack, defence)
        verdict = dotted(cell.landing.title(), cell.winner and f"{self._name(cell.winner)} gains {cell.gain}")
        reason = f"{attack[0].title()} against {defence[0].title()}"
        if cell.landing is Landing.STOPPED and attack[0] is not Level.FAILURE:
            reason += f", and {attack[1]} against {defence[1]}"
        return Attacked(
            **cell._asdict(),
            attack=rolls[Side.ATTACKER],
            defence=rolls[Side.DEFENDER],
            verdict=dotted(verdict, fate and f"{fate} Fate"),
            tone=Tone.GOOD if cell.winner is Side.ATTACKER else Tone.BAD,
            detail=f"{reason}.",
            readings=tuple(readings),
            steps=(*steps, Step(f"{reason}: {verdict}", RULE)),
        )

    def fate_spends(self, side: Side, outcome: Attacked) -> list[Spend]:
        """The cheapest Fate that brings a side each better cell of the table."""
        ours, theirs = self.of(side), self.of(side.other).standing(outcome.roll_of(side.other))
        highest, sure, lift, attacking = ours.highest_success, ours.sure_advantage, ours.lift, side is Side.ATTACKER

        def result_of(roll: int) -> Result:
            standing = level_of(roll, highest, sure), roll + lift
            return _result(self._cell(standing, theirs) if attacking else self._cell(theirs, standing), side)

        best = max(result_of(roll).rank for roll in range(max(1, highest - 10), highest + 1) or [100])
        return [] if ours.unable else cheapest_spends(outcome.natural(side), result_of, best)

    def odds(self) -> AttackOdds:
        cells = self._cells()
        return AttackOdds(
            hit=cells.chance(lambda cell: cell.landing is Landing.HIT),
            **{side.value: cells.map(lambda cell: cell.winner).chance_of(side) for side in Side},
        )

    def charts(self) -> list[Chart]:
        cells = self._cells()
        order = sorted((cell for cell, ways in cells.ways.items() if ways), key=lambda cell: cell.worth)
        return [named("Result", ((_result(cell, Side.ATTACKER).name, cells.chance_of(cell)) for cell in order))]

    def choices(self) -> dict[str, dict[str, object]]:
        return choices_of(**{side.value: self.of(side) for side in Side if not self.of(side).unable})

    def ways(self) -> Iterator[tuple[Resolution, list[int], list[int]]]:
        """A cell, some attack rolls, and for each of them how many of the hundred defence rolls lead to that cell."""
        defences, lift = self.defender.heights, self.attacker.lift
        for attack, heights in self.attacker.heights:
            rolls = [height - lift for height in heights]
            for defence, theirs in defences:
                beaten = [bisect_right(theirs, height) for height in heights]
                yield self._read(attack, defence, Side.ATTACKER), rolls, beaten
                yield self._read(attack, defence, Side.DEFENDER), rolls, [len(theirs) - each for each in beaten]

    def _name(self, side: Side) -> str:
        return self.of(side).name or side.title()

    def _cell(self, attack: tuple[Level, int], defence: tuple[Level, int]) -> Resolution:
        higher = Side.ATTACKER if attack[1] >= defence[1] else Side.DEFENDER
        return self._read(attack[0], defence[0], higher)

    def _read(self, attack: Level, defence: Level, higher: Side) -> Resolution:
        return against_a_gaze(attack, defence, higher) if self.gaze else resolution(attack, defence, higher, self.block)

    def _cells(self) -> Distribution[Resolution]:
        return Distribution((cell, sum(ways)) for cell, _, ways in self.ways())


@cache
def _result(cell: Resolution, side: Side) -> Result:
    gain = f"{'gain' if cell.winner is side else 'concede'} {cell.gain}" if cell.winner else "no effect"
    return Result(cell.worth if side is Side.ATTACKER else -cell.worth, f"{cell.landing.title()}, {gain}")
