"""Two skill rolls against each other, and the Roll for Effect that is built on them."""

from bisect import bisect_left, bisect_right
from enum import auto
from functools import lru_cache, partial
from typing import NamedTuple, Self

from pydantic import Field

from pyrules.dice import Odds, Outcome, Reading, Request, Roller, Step, Tone
from pyrules.dice.charts import Chart, named
from pyrules.dice.distribution import Distribution
from pyrules.dice.procedure import choices_of
from pyrules.model import Term
from pyrules.revolution.modified_roll import Result, Spend, cheapest_spends, fate_cost
from pyrules.revolution.skill import Level, SkillRoll, level_of
from pyrules.wording import dotted

ROLL_WHEN_UNABLE = 1
INCREASED_ADVANTAGE = 4


class Side(Term):
    ATTACKER = auto()
    DEFENDER = auto()

    @property
    def other(self) -> "Side":
        return Side.DEFENDER if self is Side.ATTACKER else Side.ATTACKER


class Win(NamedTuple):
    side: Side
    advantage: bool
    drawn: bool = False

    @property
    def loss_dice(self) -> int:
        """The d6s of Resolution Points that the loser of a Roll for Effect gives up."""
        return 0 if self.drawn else 2 if self.advantage else 1


# The attack is stopped, and the defender gains nothing by it.
DRAW = Win(Side.DEFENDER, advantage=False, drawn=True)


def win(attack: Level, defence: Level, higher: Side) -> Win:
    """The Opposed Rolls table. The better level wins, or else the higher roll."""
    lead = attack.rank - defence.rank
    if lead == 0:
        return Win(higher, advantage=False)
    side = Side.ATTACKER if lead > 0 else Side.DEFENDER
    return Win(side, advantage=abs(lead) == 2 or higher is side)


def compared(attack: tuple[Level, int], defence: tuple[Level, int], *, draws: bool) -> Win:
    """Each roll is its level and its height. Level rolls go to the attacker, unless it `draws` at equal levels."""
    if draws and attack == defence:
        return DRAW
    return win(attack[0], defence[0], Side.ATTACKER if attack[1] >= defence[1] else Side.DEFENDER)


_RESULTS = {
    (False, True): Result(0, "Lose to an Advantage"),
    (False, False): Result(1, "Deny their Advantage"),
    (True, False): Result(3, "Win"),
    (True, True): Result(4, "Win with Advantage"),
}
_DRAWN = Result(2, "Draw: no harm")


# The hundred rolls as they compare, from low to high, under their level.
Heights = tuple[tuple[Level, tuple[int, ...]], ...]


class Contestant(SkillRoll):
    name: str = Field(default="", title="Name", max_length=40)
    unable: bool = Field(default=False, title="Cannot roll")

    @property
    def lift(self) -> int:
        return 0 if self.unable else super().lift

    def standing(self, roll: int) -> tuple[Level, int]:
        return (Level.FAILURE, ROLL_WHEN_UNABLE) if self.unable else super().standing(roll)

    @property
    def heights(self) -> Heights:
        if self.unable:
            return ((Level.FAILURE, (ROLL_WHEN_UNABLE,) * 100),)
        return _heights(self.highest_success, self.sure_advantage, self.lift)


@lru_cache(maxsize=64)
def _heights(highest: int, sure: int, lift: int) -> Heights:
    heights: dict[Level, list[int]] = {level: [] for level in Level}
    for roll in range(1, 101):
        heights[level_of(roll, highest, sure)].append(roll + lift)
    return tuple((level, tuple(rolls)) for level, rolls in heights.items())


class Opposed(Outcome):
    winner: Side
    advantage: bool
    drawn: bool
    loss: int | None

    def natural(self, side: Side) -> int:
        """What a side's d100 showed before any Fate."""
        return next((die.face for die in self.dice if die.purpose == side), ROLL_WHEN_UNABLE)


class OpposedOdds(Odds):
    attacker: float = Field(title="attacker wins")
    advantage: float = Field(title="with Advantage")


class OpposedRoll(Request):
    """An opposed roll. `for_effect` goes on to roll the Resolution Points that the loser gives up.

    Level rolls go to the attacker. With `draws`, as in Basic Combat, they harm nobody if their levels match too.

    >>> from pyrules.dice import faces
    >>> OpposedRoll(attacker=Contestant(skill=119), defender=Contestant(skill=74)).roll(faces(65, 74)).verdict
    'Attacker wins'
    """

    attacker: Contestant
    defender: Contestant
    for_effect: bool = Field(default=False, title="Roll for Effect")
    increased: bool = Field(default=False, title="Increased Advantage")
    draws: bool = Field(default=False, title="Level rolls harm nobody")

    def __getitem__(self, side: Side) -> Contestant:
        return self.attacker if side is Side.ATTACKER else self.defender

    def altering(self, side: Side, roll: int | None) -> Self:
        return self.but(**{side.value: self[side].but(altered=roll)})

    def counted(self, side: Side, outcome: Opposed) -> int:
        """A side's d100. One that Fate has altered counts as if it had fallen so."""
        return self[side].altered or outcome.natural(side)

    def fate_spends(self, side: Side, outcome: Opposed) -> list[Spend]:
        """The cheapest Fate that lets a side deny the other its Advantage, win, and win with Advantage."""
        ours, theirs = self[side], self[side.other]
        their_level, their_height = theirs.standing(self.counted(side.other, outcome))
        highest, sure, lift = ours.highest_success, ours.sure_advantage, ours.lift
        attacking = side is Side.ATTACKER

        def result_of(roll: int) -> Result:
            level = level_of(roll, highest, sure)
            if self.draws and (level, roll + lift) == (their_level, their_height):
                return _DRAWN
            higher = side if roll + lift + attacking > their_height else side.other
            won = win(level, their_level, higher) if attacking else win(their_level, level, higher)
            return _RESULTS[won.side is side, won.advantage]

        return [] if ours.unable else cheapest_spends(outcome.natural(side), result_of, _RESULTS[True, True].rank)

    def roll(self, roller: Roller) -> Opposed:
        attacker, defender = self.attacker.name or "Attacker", self.defender.name or "Defender"
        attack = _attempt(self.attacker, roller, Side.ATTACKER, attacker)
        defence = _attempt(self.defender, roller, Side.DEFENDER, defender)
        won = compared((attack.level, attack.height), (defence.level, defence.height), draws=self.draws)
        drawn = won.drawn
        winner, loser = (attacker, defender) if won.side is Side.ATTACKER else (defender, attacker)
        verdict = "A draw: no harm" if drawn else f"{winner} wins{' with Advantage' * won.advantage}"
        reason = _reason(attack, defence, won)
        steps = [*attack.steps, *defence.steps, Step(f"{reason}: {verdict}", "revolution/opposed-rolls")]

        increased = self.increased and won.advantage and self.for_effect
        if increased:
            steps.append(Step("Fate adds 1d6", "revolution/increased-advantage"))
        loss_dice = roller.dice("Resolution Points", 6, won.loss_dice * self.for_effect + increased)
        fate = attack.fate + defence.fate + INCREASED_ADVANTAGE * increased
        loss = sum(die.face for die in loss_dice)
        if loss:
            steps.append(Step(f"{loser} loses {len(loss_dice)}d6 = {loss}", "revolution/roll-for-effect"))
        return Opposed(
            winner=won.side,
            advantage=won.advantage,
            drawn=drawn,
            loss=loss or None,
            verdict=dotted(verdict, loss and f"{loser} loses {loss}", fate and f"{fate} Fate"),
            tone=Tone.GOOD if won.side is Side.ATTACKER else Tone.BAD,
            detail=f"{reason}.",
            readings=(
                *attack.readings,
                *defence.readings,
                *(Reading(die, "", group="Loss") for die in loss_dice),
            ),
            steps=tuple(steps),
        )

    def wins(self) -> Distribution[Win]:
        return _wins(self.attacker.heights, self.defender.heights, self.draws)

    def odds(self) -> OpposedOdds:
        wins = self.wins()
        return OpposedOdds(
            attacker=wins.chance(lambda won: won.side is Side.ATTACKER),
            advantage=wins.chance_of(Win(Side.ATTACKER, advantage=True)),
        )

    def charts(self) -> list[Chart]:
        wins = self.wins()
        order = [
            Win(Side.DEFENDER, True),
            Win(Side.DEFENDER, False),
            *[DRAW] * self.draws,
            Win(Side.ATTACKER, False),
            Win(Side.ATTACKER, True),
        ]
        return [named("Winner", ((_bar_name(won), wins.chance_of(won)) for won in order))]

    def choices(self) -> dict[str, dict[str, object]]:
        return choices_of(attacker=self.attacker, defender=self.defender)


@lru_cache(maxsize=256)
def _wins(attacks: Heights, defences: Heights, draws: bool) -> Distribution[Win]:
    """The table needs only two levels and who rolled higher, so the 10,000 pairs are counted in blocks."""
    ways: list[tuple[Win, int]] = []
    for attack, ours in attacks:
        for defence, theirs in defences:
            not_lower = sum(map(partial(bisect_right, theirs), ours))
            higher = sum(map(partial(bisect_left, theirs), ours)) if draws and attack is defence else not_lower
            if drawn := not_lower - higher:
                ways.append((DRAW, drawn))
            ways.append((win(attack, defence, Side.ATTACKER), higher))
            ways.append((win(attack, defence, Side.DEFENDER), len(ours) * len(theirs) - not_lower))
    return Distribution(ways)


def _bar_name(won: Win) -> str:
    return "Draw" if won.drawn else f"{won.side.title()}{', Advantage' * won.advantage}"


class _Attempt(NamedTuple):
    level: Level
    height: int
    readings: list[Reading]
    steps: list[Step]
    fate: int = 0


def _attempt(contestant: Contestant, roller: Roller, side: Side, name: str) -> _Attempt:
    if contestant.unable:
        step = Step(f"{name} cannot roll, and fails with 01", "revolution/opposed-rolls")
        return _Attempt(Level.FAILURE, ROLL_WHEN_UNABLE, [], [step])
    rolled = contestant.roll(roller, side.value)
    (reading,) = rolled.readings
    height = rolled.roll + contestant.lift
    steps = [Step(f"{name}: {text}", rule) for text, rule in rolled.steps]
    if contestant.lift:
        steps.append(
            Step(f"{name}: {contestant.lift} over 100, so it compares as {height}", "revolution/opposed-rolls")
        )
    readings = [reading._replace(group=f"{name}, {rolled.score}%")]
    return _Attempt(rolled.level, height, readings, steps, fate_cost(reading.die.face, rolled.roll))


def _reason(attack: _Attempt, defence: _Attempt, won: Win) -> str:
    if won.drawn:
        return f"The same level, and both compare as {attack.height}"
    best, worst = (attack, defence) if won.side is Side.ATTACKER else (defence, attack)
    if best.level is worst.level:
        level = best.height == worst.height
        return "Level rolls go to the attacker" if level else f"The same level, and {best.height} beats {worst.height}"
    higher_too = won.advantage and best.level.rank - worst.level.rank == 1
    return f"{best.level.title()} beats {worst.level.title()}{', on the higher roll' * higher_too}"
