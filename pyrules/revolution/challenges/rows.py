"""A field that names a row, or several, of one of the book's tables."""

from typing import NamedTuple

from pydantic import AfterValidator

from pyrules.reference.shelf import entry
from pyrules.revolution.gear.models import listed
from pyrules.revolution.gear.rows import Cells, row_named
from pyrules.wording import shortened


class Rows(NamedTuple):
    topic: str
    table: str

    @property
    def rule(self) -> str:
        return f"revolution/{self.table}"

    @property
    def names(self) -> list[str]:
        return [str(row[0]) for row in entry("revolution", self.topic, self.table).rows]

    def row(self, name: str) -> Cells:
        return row_named(name, self.topic, self.table)

    @property
    def one(self) -> AfterValidator:
        return AfterValidator(lambda name: name and self._known(name))

    @property
    def several(self) -> AfterValidator:
        """For names with commas between them."""
        return AfterValidator(lambda names: ",".join(dict.fromkeys(map(self._known, listed(names)))))

    def _known(self, name: str) -> str:
        if known := next((each for each in self.names if each.casefold() == name.casefold()), None):
            return known
        raise ValueError(f"“{shortened(name)}” is not one of these: {'; '.join(self.names)}")
