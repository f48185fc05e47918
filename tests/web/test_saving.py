"""Every field of every kind of record survives a save and a load, and a trip through a backup."""

import enum
import types
import typing

import pytest
from annotated_types import Ge, Le, MaxLen
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ValidationError

from pyrules.campaign.parcels import Parcel, items_of, saved_in
from pyrules_cli.site.schema import record_kinds
from tests.tables import every_screen


def values(annotation, rules=(), depth=0):
    """A strategy for a field. What it draws may still break the model's own validators."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        extras = [rule for extra in arguments[1:] for rule in getattr(extra, "metadata", [extra])]
        return values(arguments[0], [*rules, *extras], depth)
    if origin in (typing.Union, types.UnionType):
        return st.one_of([values(each, rules, depth) for each in arguments])
    if origin is typing.Literal:
        return st.sampled_from(arguments)
    if origin is dict:
        return st.dictionaries(*(values(each, depth=depth + 1) for each in arguments), max_size=2)
    if origin is tuple and arguments[-1] is not Ellipsis:
        return st.tuples(*(values(each, depth=depth + 1) for each in arguments))
    if origin in (tuple, list, frozenset):
        return st.lists(values(arguments[0], depth=depth + 1), max_size=2 if depth < 4 else 0)
    return single(annotation, {type(rule): rule for rule in rules}, depth)


def single(annotation, limit, depth):
    if annotation is int:
        return st.integers(limit[Ge].ge if Ge in limit else -99, limit[Le].le if Le in limit else 99)
    if annotation in (str, typing.Any):
        return st.text(min_size=1, max_size=min(6, limit[MaxLen].max_length if MaxLen in limit else 6))
    if annotation is float:
        return st.floats(0, 1e6)
    if issubclass(annotation, BaseModel):
        return models(annotation, depth + 1)
    if issubclass(annotation, tuple):
        return st.tuples(*(values(each, depth=depth + 1) for each in typing.get_type_hints(annotation).values()))
    return st.sampled_from(annotation) if issubclass(annotation, enum.Enum) else st.from_type(annotation)


def models(model, depth=0):
    fields = {
        name: st.deferred(lambda f=f: values(f.annotation, f.metadata, depth)) for name, f in model.model_fields.items()
    }
    return st.fixed_dictionaries(fields).map(lambda drawn: valid_part(model, drawn))


def valid_part(model, drawn):
    """The model with as many of the drawn fields as its validators allow, or None."""
    while True:
        try:
            return model.model_validate(drawn)
        except ValidationError as error:
            rejected = {each["loc"][0] for each in error.errors() if each["loc"]} & drawn.keys()
            if not rejected:
                return None
            drawn = {name: value for name, value in drawn.items() if name not in rejected}


def through_a_backup(record):
    items, damaged = items_of({record.id: record.saved()})
    parcel = Parcel.read(Parcel(pyrules="campaign", name="", records=items, damaged=damaged).to_file())
    return saved_in(parcel.records)[record.id].open(type(record))


@pytest.fixture(scope="module")
def played():
    desk = every_screen().desk
    return [*desk.records.values(), *desk.log.values()]


@pytest.mark.parametrize("kind", record_kinds(), ids=lambda kind: kind.kind)
def test_every_field_survives(kind, played):
    """Random fields are laid over a record from real play, if there is one, to satisfy the strictest validators."""
    real = next((dict(saved.open(kind)) for saved in played if saved.kind == kind.kind), {})
    tried = []

    @settings(max_examples=12)
    @given(st.data())
    def check(data):
        drawn = {name: data.draw(values(field.annotation, field.metadata)) for name, field in kind.model_fields.items()}
        record = valid_part(kind, drawn)
        for name, value in drawn.items() if real and record is None else ():
            record = valid_part(kind, {**dict(record or real), name: value}) or record
        if record:
            tried.append(record)
            assert through_a_backup(record) == record

    check()
    assert tried
