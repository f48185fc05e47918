"""The JSON Schema of a campaign file, made from the models that read it."""

from typing import Any

from pydantic.json_schema import models_json_schema

from pyrules.campaign import Record, history
from pyrules.campaign.parcels import Parcel, ParcelItem
from pyrules.model import Model
from pyrules.registry import load
from pyrules_web.boards.asking_by_link import Asked
from pyrules_web.records import LogEntry, Preferences, TraySettings
from pyrules_web.registry import RECORDS


def record_kinds() -> list[type[Record]]:
    return [*map(load, RECORDS.values()), history.History, history.Step, Preferences, TraySettings, Asked, LogEntry]


def campaign_schema() -> dict[str, Any]:
    """An item's `data` is held to its kind's schema at the current version. Any other item is carried along."""
    models: list[type[Model]] = [Parcel, *record_kinds()]
    refs, schema = models_json_schema([(model, "validation") for model in models])
    schema["$defs"][ParcelItem.__name__]["allOf"] = [
        {
            "if": {"properties": {"kind": {"const": kind.kind}, "version": {"const": kind.version}}},
            "then": {"properties": {"data": refs[kind, "validation"]}},
        }
        for kind in record_kinds()
    ]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **refs[Parcel, "validation"], **schema}
