"""A roll of any dice, outside either game's rules."""

from pydantic import Field, field_validator

from pyrules.dice.charts import Chart, numbers
from pyrules.dice.evaluation import MAX_EXPLOSIONS, Evaluation
from pyrules.dice.expectation import mean
from pyrules.dice.notation import parse
from pyrules.dice.procedure import Odds, Outcome, Reading, Request, Step, Tone
from pyrules.dice.rollers import Roller
from pyrules.dice.spreads import spread


class Total(Outcome):
    total: int


class Average(Odds):
    mean: float

    def words(self) -> list[str]:
        return [f"{self.mean:,.2f}".rstrip("0").rstrip(".") + " on average"]


class AnyDice(Request):
    """A dice expression.

    >>> from pyrules.dice import faces
    >>> AnyDice(expr="4d6dl1").roll(faces(3, 1, 6, 5)).total
    14
    """

    assumes = f"A die explodes {MAX_EXPLOSIONS} times in a row at most, here as when it is rolled."

    expr: str = Field(title="Dice")

    @field_validator("expr")
    @classmethod
    def _is_notation(cls, expr: str) -> str:
        parse(expr)
        return "".join(expr.split())

    def roll(self, roller: Roller) -> Total:
        rolled = Evaluation(parse(self.expr), roller)
        sums = [
            Step(f"{pool.text}: {' + '.join(map(str, kept)) or 'no dice'} = {sum(kept)}")
            for pool, kept in rolled.subtotals
        ]
        return Total(
            total=rolled.total,
            verdict=f"Total {rolled.total}",
            tone=Tone.PLAIN,
            detail=f"{self.expr}.",
            readings=tuple(
                Reading(each.die, each.note, Tone.GOOD if each.counts else Tone.PLAIN, each.pool.text)
                for each in rolled.dice
            ),
            steps=(*sums, Step(f"{self.expr} = {rolled.total}")),
        )

    def odds(self) -> Average:
        return Average(mean=mean(parse(self.expr)))

    def charts(self) -> list[Chart]:
        return [numbers("Total", spread(parse(self.expr)))]
