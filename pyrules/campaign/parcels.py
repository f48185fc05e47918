"""Records outside the app: a whole campaign as a file, or a character or a board as a link."""

import base64
import binascii
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal, Self

from pydantic import Field, ValidationError
from pydantic_core import from_json, to_json

from pyrules.campaign.records import Saved
from pyrules.errors import BadInput, Refused
from pyrules.model import Model
from pyrules.wording import shortened

FORMAT = 1
MAX_RECORDS = 200_000
MAX_INFLATED = 1_000_000


class ParcelItem(Model):
    """One record. `data` is the record itself, in the form that its kind has at that version."""

    kind: str = Field(max_length=100)
    version: int = Field(ge=0, le=1_000_000)
    id: str = Field(min_length=1, max_length=300)
    data: dict[str, Any]

    @property
    def saved(self) -> Saved:
        return Saved(self.kind, self.version, to_json(self.data).decode())


class Parcel(Model):
    """A `campaign` is a backup. `records` are one thing and all that it needs, and a `player view` is only to look at.

    `damaged` holds, as they were found, any stored rows that could not be read.
    """

    pyrules: Literal["campaign", "records", "player view"]
    version: int = FORMAT
    name: str = Field(max_length=200)
    records: tuple[ParcelItem, ...] = Field(max_length=MAX_RECORDS)
    log: tuple[ParcelItem, ...] = Field(default=(), max_length=MAX_RECORDS)
    damaged: tuple[str, ...] = ()

    @classmethod
    def read(cls, content: bytes) -> Self:
        try:
            document = from_json(content.decode("utf-8-sig"), allow_inf_nan=False)
        except ValueError as error:
            raise Refused(f"That is not a pyrules file, or it was cut short: {shortened(str(error), 80)}") from None
        if not isinstance(document, dict) or "pyrules" not in document:
            raise Refused("That is not a pyrules file")
        if isinstance(version := document.get("version"), int) and version > FORMAT:
            raise Refused("That was made by a newer pyrules. Update this one, and open it again")
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            first = error.errors()[0]
            place = shortened(".".join(map(str, first["loc"])))
            raise Refused(f"That file is damaged at {place}: {first['msg']}") from None

    @classmethod
    def from_link(cls, data: str) -> Self:
        inflater = zlib.decompressobj()
        try:
            content = inflater.decompress(base64.urlsafe_b64decode(data + "=" * (-len(data) % 4)), MAX_INFLATED)
        except (binascii.Error, zlib.error, ValueError):
            raise BadInput("data", "this link is damaged. Ask for it again") from None
        if not inflater.eof:
            too_big = f"it unpacks to more than {MAX_INFLATED:,} bytes"
            raise BadInput("data", too_big if len(content) == MAX_INFLATED else "this link was cut short")
        return cls.read(content)

    def to_file(self) -> bytes:
        return self.model_dump_json().encode()

    def to_link(self) -> str:
        return base64.urlsafe_b64encode(zlib.compress(self.to_file(), 9)).decode().rstrip("=")


def items_of(saved: Mapping[str, Saved]) -> tuple[tuple[ParcelItem, ...], tuple[str, ...]]:
    """Saved records as items, and as text any whose body is not JSON."""
    items = {item.id: item for item in _items(saved.items())}
    return tuple(items.values()), tuple(to_json([key, *saved[key]]).decode() for key in saved if key not in items)


def saved_in(items: Iterable[ParcelItem]) -> dict[str, Saved]:
    return {item.id: item.saved for item in items}


def _items(saved: Iterable[tuple[str, Saved]]) -> Iterator[ParcelItem]:
    for key, (kind, version, body, _) in saved:
        with suppress(ValueError):
            yield ParcelItem(kind=kind, version=version, id=key, data=from_json(body))
