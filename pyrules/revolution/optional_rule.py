"""How a chapter declares a rule that the table may switch on or vary."""

from typing import Any

from pydantic import Field


def optional_rule(title: str, entry: str, default: object = False, **limits: Any) -> Any:
    """A model's field for the rule. Its description is the id of the rule's entry, which settings screens link to."""
    return Field(default, title=title, description=f"revolution/{entry}", **limits)
