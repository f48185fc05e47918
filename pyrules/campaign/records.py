"""Records, the form they are saved in, and the campaign that holds them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import ClassVar, NamedTuple, Self, TypeVar

from pydantic import ValidationError

from pyrules.errors import Refused
from pyrules.model import Model

SET_ASIDE = "set-aside"


class Unreadable(Refused):
    """A saved record is missing, damaged, or from a newer version. It is left as it is."""


class Record(Model):
    """Something that is saved whole, under an id that never changes."""

    kind: ClassVar[str]
    version: ClassVar[int] = 1

    id: str

    @classmethod
    def upgraded(cls, body: str, version: int) -> str:
        """The JSON of an earlier version, as the current one. A kind that raises its version overrides this."""
        return body

    def refers_to(self) -> Iterable[str]:
        """The ids of the records that this one cannot be shown without."""
        return ()

    def for_players(self) -> Self | None:
        """This record without what the GM keeps hidden, or None if all of it is."""
        return self

    def saved(self) -> "Saved":
        # Defaults are written out, so that changing one in a later release cannot change an old record.
        return Saved(self.kind, self.version, self.model_dump_json())


R = TypeVar("R", bound=Record)


class Saved(NamedTuple):
    """A record as it is stored. `revision` counts its writes, so a tab can tell that it has fallen behind."""

    kind: str
    version: int
    body: str
    revision: int = 0

    def open(self, kind: type[R]) -> R:
        return _opened(kind, self.kind, self.version, self.body)  # type: ignore[return-value]


@lru_cache(maxsize=2048)
def _opened(model: type[Record], kind: str, version: int, body: str) -> Record:
    if version > model.version:
        raise Unreadable("This was saved by a newer pyrules. Reload to update")
    try:
        if kind == model.kind:
            return model.model_validate_json(model.upgraded(body, version) if version < model.version else body)
    except ValidationError:
        pass
    raise Unreadable("This is damaged. It has been left as it is, and a backup includes it")


class Update(NamedTuple):
    """A campaign after a change, and what to store for it: None deletes a record."""

    campaign: "Campaign"
    writes: Mapping[str, Saved | None]


class Campaign:
    """Saved records by id. Each is validated when it is first opened."""

    def __init__(self, saved: Mapping[str, Saved] | None = None) -> None:
        self.saved: Mapping[str, Saved] = saved or {}
        self._ids: dict[str, list[str]] = {}

    def get(self, kind: type[R], record_id: str) -> R:
        if record_id not in self.saved:
            raise Unreadable(f"That {kind.kind.replace('-', ' ')} is not on this device, or no longer")
        return self.saved[record_id].open(kind)

    def find(self, kind: type[R], record_id: str) -> R | None:
        saved = self.saved.get(record_id)
        try:
            return saved.open(kind) if saved else None
        except Unreadable:
            return None

    def has(self, record_id: str) -> bool:
        """It needs no kind, so the caller can put off importing one."""
        return record_id in self.saved

    def ids(self, *kinds: str) -> list[str]:
        """The ids of each kind, in order."""
        for kind in kinds:
            if kind not in self._ids:
                self._ids[kind] = sorted(key for key, saved in self.saved.items() if saved.kind == kind)
        return [record_id for kind in kinds for record_id in self._ids[kind]]

    def all(self, kind: type[R]) -> list[R]:
        """Every readable record of a kind, in order of id."""
        return [record for record_id in self.ids(kind.kind) if (record := self.find(kind, record_id))]

    def keeping(self, records: Iterable[Record]) -> Update:
        """The campaign with these records, outside Undo: for preferences, which are not moves."""
        return self.updated(self.values_of(records))

    def values_of(self, records: Iterable[Record]) -> dict[str, Saved | None]:
        """What to store for some records. One that they would replace unread is set aside, untouched."""
        values: dict[str, Saved | None] = {}
        for record in records:
            values[record.id] = record.saved()
            if (old := self.saved.get(record.id)) and not self.find(type(record), record.id):
                values[f"{SET_ASIDE}/{record.id}/{old.revision}"] = old._replace(kind=f"{SET_ASIDE}/{old.kind}")
        return values

    def updated(self, values: Mapping[str, Saved | None]) -> Update:
        saved, ids = dict(self.saved), dict(self._ids)
        writes: dict[str, Saved | None] = {}
        for record_id, value in values.items():
            before = saved.pop(record_id, None)
            writes[record_id] = value = value and value._replace(revision=before.revision + 1 if before else 1)
            if value:
                saved[record_id] = value
            if len(kinds := {each.kind if each else "" for each in (before, value)}) > 1:
                ids = {kind: known for kind, known in ids.items() if kind not in kinds}
        campaign = Campaign(saved)
        campaign._ids = ids
        return Update(campaign, writes)
