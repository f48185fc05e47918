"""A model as flat fields of text, as a link or a form holds it.

A model inside a model lends its fields the first letter of its name: `attacker.tn` is `a_tn`.
"""

from collections.abc import Callable, Mapping
from functools import cache, reduce
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from pyrules.errors import BadInput
from pyrules.model import Model
from pyrules.wording import either, shortened

M = TypeVar("M", bound=Model)


class FlatField(NamedTuple):
    """Where a flat field lives in its model, and its title, default and limits."""

    place: tuple[str, ...]
    info: FieldInfo

    @property
    def title(self) -> str:
        return self.info.title or self.place[-1]

    @property
    def default(self) -> str:
        return "" if self.info.is_required() else text_of(self.info.default)

    @property
    def limits(self) -> range:
        bounds = {
            name: getattr(rule, name) for rule in self.info.metadata for name in ("ge", "le") if hasattr(rule, name)
        }
        return range(bounds["ge"], bounds["le"] + 1)


@cache
def fields_of(model: type[Model]) -> dict[str, FlatField]:
    flat = {}
    for name, info in model.model_fields.items():
        if isinstance(info.annotation, type) and issubclass(info.annotation, Model):
            for inner, field in fields_of(info.annotation).items():
                flat[f"{name[0]}_{inner}"] = FlatField((name, *field.place), field.info)
        else:
            flat[name] = FlatField((name,), info)
    return flat


def text_of(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def flatten(value: Model) -> dict[str, str]:
    """The fields that differ from their defaults."""
    flat = {}
    for name, get, default in _readers(type(value)):
        if (held := get(value)) is not default.value and (text := text_of(held)) != default.text:
            flat[name] = text
    return flat


class _Default(NamedTuple):
    value: object
    text: str


@cache
def _readers(model: type[Model]) -> list[tuple[str, Callable[[Model], object], _Default]]:
    fields = fields_of(model).items()
    return [(name, attrgetter(".".join(f.place)), _Default(f.info.default, f.default)) for name, f in fields]


def build(model: type[M], texts: Mapping[str, str]) -> M:
    """The model that flat fields describe. An empty field counts as left out."""
    fields = fields_of(model)
    nested: dict[str, Any] = {field.place[0]: {} for field in fields.values() if len(field.place) > 1}
    for name, text in texts.items():
        if name not in fields:
            raise BadInput(shortened(name), f"there is no such field here{f'. Use {either(fields)}' if fields else ''}")
        if text.strip():
            *outer, last = fields[name].place
            # pydantic cannot take half a surrogate pair, which a terminal or a cut emoji can leave behind.
            reduce(dict.__getitem__, outer, nested)[last] = text.strip().encode(errors="replace").decode()
    try:
        return model.model_validate(nested)
    except ValidationError as error:
        details = error.errors()[0]
        name = next(name for name, field in fields.items() if details["loc"][: len(field.place)] == field.place)
        raise BadInput(name, _problem(details, fields[name])) from None


def _problem(details: ErrorDetails, field: FlatField) -> str:
    given = f"“{shortened(str(details['input']))}”"
    context = details.get("ctx", {})
    match details["type"]:
        case "missing":
            return "this is needed"
        case "value_error":
            return str(context["error"])
        case "int_parsing" | "int_parsing_size" | "greater_than_equal" | "less_than_equal":
            return f"use a whole number from {field.limits[0]} to {field.limits[-1]}, not {given}"
        case "bool_parsing":
            return f"use 0 or 1, not {given}"
        case "enum":
            return f"use {context['expected']}, not {given}".replace("'", "")
        case "string_too_long":
            return f"use {context['max_length']} characters at most"
        case _:
            return details["msg"]
