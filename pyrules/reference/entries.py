"""The shape of a rule entry and of a topic file."""

import re
from typing import Self

from pydantic import Field, model_validator

from pyrules.model import Model

Cell = int | str
Row = tuple[Cell, ...]


class Entry(Model):
    """One rule: some lines of text, named figures, a table, or all three."""

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    title: str
    text: str = ""
    stats: dict[str, Cell] = {}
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
        """The stats as one line, then the text."""
        stats = " · ".join(f"{name}: {cell}" for name, cell in self.stats.items())
        return [line.strip() for line in (stats, *self.text.splitlines()) if line.strip()]

    def __hash__(self) -> int:
        return hash((self.id, self.title))

    def named_rows(self) -> list[dict[str, Cell]]:
        """Each row, with its cells under the names of their columns."""
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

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
