"""Every field of every kind of record survives a save and a load, and a trip through a backup."""

import enum
import types
import typing
from random import Random

import pytest
from annotated_types import Ge, Le
from pydantic import BaseModel, ValidationError

from pyrules.campaign.parcels import Parcel, items_of, saved_in
from pyrules_cli.site.schema import record_kinds
from tests.tables import every_screen

AWKWARD = 'aZ9 "\\/<é😀\n\0'
DEEPEST = 6


def value(random, annotation, rules=(), depth=0):
    """A value of a field's type. It may still break the model's own validators."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    few = range(random.randint(0, 2) if depth < DEEPEST else 0)
    if origin is typing.Annotated:
        extras = [rule for extra in arguments[1:] for rule in getattr(extra, "metadata", [extra])]
        return value(random, arguments[0], [*rules, *extras], depth)
    if origin in (typing.Union, types.UnionType):
        return value(random, random.choice(arguments) if depth < DEEPEST else arguments[-1], rules, depth)
    if origin is typing.Literal:
        return random.choice(arguments)
    if origin is dict:
        return dict([value(random, each, (), depth + 1) for each in arguments] for _ in few)
    if origin is tuple and arguments[-1] is not Ellipsis:
        return [value(random, each, (), depth + 1) for each in arguments]
    if origin:
        return [value(random, arguments[0], (), depth + 1) for _ in few]
    return single(random, annotation, {type(rule): rule for rule in rules}, depth)


def single(random, annotation, limit, depth):
    if annotation in (int, float):
        return annotation(random.randint(limit[Ge].ge if Ge in limit else -9, int(limit[Le].le) if Le in limit else 99))
    if annotation in (str, typing.Any):
        return "".join(random.choices(AWKWARD, k=5))
    if annotation in (bool, type(None)):
        return random.choice([True, False]) if annotation is bool else None
    if issubclass(annotation, enum.Enum):
        return random.choice(list(annotation))
    if issubclass(annotation, BaseModel):
        return valid_part(annotation, fields(random, annotation, depth + 1))
    return [value(random, each, (), depth + 1) for each in typing.get_type_hints(annotation).values()]


def fields(random, model, depth=0):
    return {name: value(random, each.annotation, each.metadata, depth) for name, each in model.model_fields.items()}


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
    random, records = Random(kind.kind), []
    for _ in range(15):
        drawn = fields(random, kind)
        record = valid_part(kind, drawn)
        for name in drawn if real and record is None else ():
            record = valid_part(kind, {**dict(record or real), name: drawn[name]}) or record
        records += [record] * bool(record)
    assert records
    assert [through_a_backup(record) for record in records] == records
