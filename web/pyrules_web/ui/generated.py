"""Controls chosen from a model's own fields, for forms that are too long or too rare to lay out by hand."""

from collections.abc import Collection, Iterable
from enum import Enum
from functools import cache
from typing import Any, get_args

from pydantic import create_model

from pyrules.links.fields import fields_of
from pyrules.model import Model
from pyrules_web.ui.controls import Control, Notes, Pick, Select, Stepper, Switch, Text

FEW = 4


@cache
def control_for(model: type[Model], name: str, rule: str = "", *, rare: bool = False) -> Control:
    info = fields_of(model)[name].info
    kinds = get_args(info.annotation) or (info.annotation,)
    kind, optional = kinds[0], type(None) in kinds
    if kind is bool:
        return Switch(name, rule, rare=rare)
    if kind is int:
        return Stepper(name, rule, rare=rare, blank="None")
    if isinstance(kind, type) and issubclass(kind, Enum):
        options = ({"": "None"} if optional else {}) | options_of(kind)
        return (Pick if len(options) <= FEW else Select)(name, rule, rare=rare, options=options)
    return Notes(name, rule, rare=rare) if name == "notes" else Text(name, rule, rare=rare, prose=name == "name")


def controls_for(model: type[Model], usual: Iterable[str], *, hidden: Collection[str] = ()) -> tuple[Control, ...]:
    """The usual fields in the order given, then behind More all the others that are not hidden."""
    shown = [control_for(model, name) for name in usual]
    skipped = {*hidden, *(control.name for control in shown)}
    return (*shown, *(control_for(model, name, rare=True) for name in fields_of(model) if name not in skipped))


def options_of(terms: Iterable[Enum]) -> dict[str, str]:
    return {each.value: each.value.capitalize() for each in terms}


def part_of(model: type[Model], names: Iterable[str], **more: Any) -> type[Model]:
    """A model with only some fields of another, so that a form can edit them."""
    fields: dict[str, Any] = {name: (model.model_fields[name].annotation, model.model_fields[name]) for name in names}
    return create_model(model.__name__, __base__=Model, **fields, **more)
