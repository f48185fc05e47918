"""How a chapter declares a rule that the table may switch on or vary."""

from functools import cache
from typing import Any, Self, cast

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record


class Options(Record):
    """A chapter's optional rules. Every field has a default, and so has its id."""

    @classmethod
    def of(cls, table: Campaign | Draft) -> Self:
        """As this table has set them, or else by the book."""
        standard = cast(Self, _standard(cls))
        return table.find(cls, standard.id) or standard


@cache
def _standard(kind: type[Options]) -> Options:
    return kind.model_validate({})


def optional_rule(title: str, entry: str, default: object = False, **limits: Any) -> Any:
    """A model's field for the rule. Its description is the id of the rule's entry, which settings screens link to."""
    return Field(default, title=title, description=f"revolution/{entry}", **limits)
