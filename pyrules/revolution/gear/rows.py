"""A row of one of the equipment tables, by name."""

from functools import cache

from pyrules.reference.entries import Cell
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry

Cells = dict[str, Cell]


@cache
def row_named(name: str, topic: str, *tables: str) -> Cells:
    """The cells of a row under their column names, joined across tables that were split to fit a phone.

    A table that lacks the row adds nothing, and neither does a cell with only a dash.
    """
    return {
        column: cell
        for table in (entry("revolution", topic, table_id) for table_id in tables)
        for row in table.rows
        if plain(row[0]).casefold() == name.casefold()
        for column, cell in zip(table.columns, row, strict=True)
        if cell != "-"
    }
