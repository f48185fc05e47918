"""Rolls a dice expression."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from pyrules.dice.expression import OPERATORS, Explode, Expression, Operation, Pool, Reroll, Select
from pyrules.dice.rollers import Die, Roller
from pyrules.errors import BadInput

MAX_EXPLOSIONS = 20
MAX_DRAWS = 1000


@dataclass
class Rolled:
    """A die of an expression, and what its modifiers did to it."""

    die: Die
    pool: Pool
    note: str = ""
    counts: bool = True

    def discard(self, note: str) -> None:
        self.note, self.counts = note, False


class Evaluation:
    """One roll of an expression. It remembers every die, the dropped ones too.

    Modifiers are chained iterators. That is what makes them apply from left to right, while
    an extra die is still drawn straight after the die that called for it.
    """

    def __init__(self, expression: Expression, roller: Roller, name: str = "die") -> None:
        self._roller = roller
        # Each die has a purpose of its own, so rerolling one leaves the others' extra dice where they were.
        self._purposes = (f"{name} {number}" for number in count(1))
        self.dice: list[Rolled] = []
        self.subtotals: list[tuple[Pool, list[int]]] = []
        self.total = self._value(expression)

    def _value(self, expression: Expression) -> int:
        match expression:
            case Operation(left, operator, right):
                return OPERATORS[operator](self._value(left), self._value(right))
            case Pool():
                kept = [rolled.die.face for rolled in self._pool(expression)]
                self.subtotals.append((expression, kept))
                return sum(kept)
            case _:
                return expression

    def _pool(self, pool: Pool) -> Iterable[Rolled]:
        dice: Iterable[Rolled] = (self._draw(next(self._purposes), pool) for _ in range(pool.number))
        for modifier in pool.modifiers:
            match modifier:
                case Explode():
                    dice = self._exploded(dice, modifier)
                case Reroll():
                    dice = self._rerolled(dice, modifier)
                case Select():
                    dice = _selected(list(dice), modifier)
        return dice

    def _exploded(self, dice: Iterable[Rolled], explode: Explode) -> Iterator[Rolled]:
        for rolled in dice:
            for _ in range(MAX_EXPLOSIONS):
                if rolled.die.face not in explode.on:
                    break
                rolled.note = "explodes"
                yield rolled
                rolled = self._draw(rolled.die.purpose, rolled.pool)
            yield rolled

    def _rerolled(self, dice: Iterable[Rolled], reroll: Reroll) -> Iterator[Rolled]:
        for rolled in dice:
            while rolled.die.face in reroll.on:
                rolled.discard("replaced")
                rolled = self._draw(rolled.die.purpose, rolled.pool)
                if reroll.once:
                    break
            yield rolled

    def _draw(self, purpose: str, pool: Pool) -> Rolled:
        if len(self.dice) == MAX_DRAWS:
            raise BadInput("expr", f"rerolls and explosions took this past {MAX_DRAWS} dice")
        self.dice.append(Rolled(self._roller.die(purpose, pool.sides), pool))
        return self.dice[-1]


def _selected(dice: list[Rolled], select: Select) -> list[Rolled]:
    kept = select.kept(range(len(dice)))
    for rank, rolled in enumerate(sorted(dice, key=lambda rolled: rolled.die.face)):
        if rank not in kept:
            rolled.discard("dropped")
    return [rolled for rolled in dice if rolled.counts]
