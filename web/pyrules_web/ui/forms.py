"""A model being filled in. The text stays as typed, so one bad field loses nothing in the others."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Self, TypeVar

from pyrules.errors import BadInput, Refused
from pyrules.links.fields import FlatField, build, fields_of, flatten
from pyrules.model import Model

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Form(Generic[M]):
    model: type[M]
    texts: Mapping[str, str]
    is_touched: bool = False

    @classmethod
    def of(cls, value: M) -> Self:
        return cls(type(value), flatten(value))

    def field(self, name: str) -> FlatField:
        return fields_of(self.model)[name]

    def __getitem__(self, name: str) -> str:
        return self.texts[name] if name in self.texts else self.field(name).default

    def number(self, name: str) -> int | None:
        try:
            return int(self[name])
        except ValueError:
            return None

    def with_(self, texts: Mapping[str, str]) -> Self:
        return type(self)(self.model, {**self.texts, **texts}, is_touched=True)

    def stepped(self, name: str, by: int) -> Self:
        """The form with a number moved, within its limits. One that may be blank steps down to blank."""
        field, number = self.field(name), self.number(name)
        limits = field.limits
        if field.info.default is None and (number or 0) + by < limits[0]:
            return self.with_({name: ""})
        moved = 0 if number is None else number + by
        return self.with_({name: str(min(max(moved, limits[0]), limits[-1]))})

    @cached_property
    def _built(self) -> M | BadInput:
        try:
            return build(self.model, self.texts)
        except BadInput as problem:
            return problem

    @property
    def value(self) -> M | None:
        return None if isinstance(self._built, BadInput) else self._built

    def problem_with(self, name: str) -> str:
        """A form that has only just opened does not complain of what is still blank."""
        if not self.is_touched and not self[name]:
            return ""
        return self._built.problem if isinstance(self._built, BadInput) and self._built.field == name else ""

    def require(self) -> M:
        """The value, or an error that names the bad field as the screen does."""
        if isinstance(self._built, BadInput):
            raise Refused(f"{self.field(self._built.field).title}: {self._built.problem}")
        return self._built
