"""The shape of a rule entry and of a topic file."""

import re
from typing import Self

from pydantic import Field, model_validator

from pyrules.model import Model

Cell = int | str
Row = tuple[Cell, ...]


class Entry(Model):
    """One rule: some lines of text, a table, or both."""

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    title: str
    text: str = ""
    also: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    roll: tuple[str, ...] = ()
    optional: bool = False
    ruling: str = ""

    @model_validator(mode="after")
    def _rows_fit(self) -> Self:
        for row in self.rows:
            if len(row) != len(self.columns):
                raise ValueError(f"{self.id}: the row {row} does not have {len(self.columns)} cells")
        return self

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.text.splitlines() if line.strip()]

    def row_for(self, total: int) -> Row:
        """The row of a roll table that a total lands on."""
        return next(row for row in self.rows if total in totals_in(row[0]))


class Topic(Model):
    """One file of entries."""

    title: str
    chapter: str
    order: int
    entries: tuple[Entry, ...]


def totals_in(cell: Cell) -> list[int]:
    """The totals that a roll table's first cell names.

    >>> totals_in("3, 7-9")
    [3, 7, 8, 9]
    """
    spans = re.findall(r"(\d+)(?:[-–](\d+))?", str(cell))
    return [total for low, high in spans for total in range(int(low), int(high or low) + 1)]
