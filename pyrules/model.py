"""The base of every request, outcome and record."""

from enum import StrEnum
from typing import Any, Self, cast

from pydantic import BaseModel, ConfigDict, Field


class Model(BaseModel):
    """An immutable value that refuses unknown fields."""

    # A validator is built on first use, which keeps it out of the page's start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed, validated like the original."""
        return self.model_validate(self.__dict__ | changes)


class Term(StrEnum):
    """A word from a fixed list, accepted in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cast("Self | None", cls._value2member_map_.get(str(value).strip().lower()))


def whole(title: str, most: int, *, least: int = 0, default: Any = ...) -> Any:
    """A whole-number field, with the title and limits that links and steppers share."""
    return Field(default, title=title, ge=least, le=most)
