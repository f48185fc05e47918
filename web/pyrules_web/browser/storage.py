"""One campaign's records and log, in IndexedDB. Each row is JSON: `[id, kind, version, body, revision]`."""

import asyncio
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from pyrules.campaign import Saved
from pyrules.errors import Refused

RECORDS, LOG = STORES = ("records", "log")

Writes = Mapping[str, Mapping[str, Saved | None]]  # by store, then by key


class StorageError(Refused):
    def __init__(self, error: object) -> None:
        self.is_full = "Quota" in str(getattr(error, "name", ""))
        super().__init__(f"This browser's storage is {'full' if self.is_full else 'blocked'}")


class Overtaken(Exception):
    """Another tab has saved a later revision, so nothing was written."""


class Storage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._database: Any = None
        self._writing: Any = None

    async def open(self) -> "Storage":
        def create(event: Any) -> None:
            for store in STORES:
                event.target.result.createObjectStore(store)

        if self._database is None:
            with _refusals():
                request = js.indexedDB.open(self._name)
            request.onupgradeneeded = create_once_callable(create)
            self._database = await _result(request)
        return self

    def close(self) -> None:
        """The next `open` connects anew. A write under way is given up, or a suspended page would hold its lock."""
        with suppress(JsException, AttributeError):
            self._writing.abort()
        if self._database is not None:
            self._database.close()
            self._database = None

    async def read(self, store: str, after: str = "", count: int = 2**31) -> tuple[dict[str, Saved], list[str]]:
        """Rows in order of key, and those that cannot be read. They stay where they are."""
        with _refusals():
            request = (
                self._transaction("readonly").objectStore(store).getAll(js.IDBKeyRange.lowerBound(after, True), count)
            )
        rows = await _result(request)
        try:  # All at once is several times quicker, and nearly always works.
            return dict(map(_row, json.loads(f"[{rows.join(',')}]"))), []
        except (ValueError, TypeError):
            parsed = [(row, _parsed(row)) for row in map(str, rows)]
            return dict(each for _, each in parsed if each), [row for row, each in parsed if not each]

    def write(self, writes: Writes) -> "asyncio.Future[None]":
        """Starts one transaction. It fails whole if any record in storage is as new as ours, and not the same."""
        with _refusals():
            transaction = self._writing = self._transaction("readwrite")
            written = _settled(transaction, "complete", "abort")

            def check(ours: Saved, event: Any) -> None:
                _, theirs = _parsed(str(event.target.result)) or ("", ours)
                if theirs != ours and theirs.revision >= ours.revision and not written.done():
                    written.set_exception(Overtaken())
                    transaction.abort()

            for store, values in writes.items():
                rows = transaction.objectStore(store)
                for key, saved in values.items():
                    if saved and saved.revision:
                        rows.get(key).onsuccess = create_once_callable(partial(check, saved))
                    rows.put(json.dumps([key, *saved]), key) if saved else rows.delete(key)
        return written

    async def keep_first(self, store: str, count: int) -> None:
        """Deletes every row after the first few."""
        with _refusals():
            keys = await _result(self._transaction("readonly").objectStore(store).getAllKeys(None, count + 1))
            if keys.length > count:
                transaction = self._transaction("readwrite")
                transaction.objectStore(store).delete(js.IDBKeyRange.lowerBound(keys[count]))
                await _settled(transaction, "complete", "abort")

    def _transaction(self, mode: str) -> Any:
        return self._database.transaction(to_js(STORES), mode)


@contextmanager
def _refusals() -> Iterator[None]:
    """Where storage is blocked, a call throws or what it is made on is missing."""
    try:
        yield
    except (JsException, AttributeError) as error:
        raise StorageError(error) from error


def _row(cells: list[Any]) -> tuple[str, Saved]:
    key, kind, version, body, revision = cells
    return str(key), Saved(str(kind), int(version), str(body), int(revision))


def _parsed(row: str) -> tuple[str, Saved] | None:
    try:
        return _row(json.loads(row))
    except (ValueError, TypeError):
        return None


async def _result(request: Any) -> Any:
    await _settled(request, "success", "error")
    return request.result


def _settled(target: Any, success: str, failure: str) -> "asyncio.Future[None]":
    """A future for whichever of two events comes first."""
    future: asyncio.Future[None] = asyncio.get_event_loop().create_future()

    def settle(event: Any) -> None:
        if not future.done():
            future.set_result(None) if event.type == success else future.set_exception(StorageError(target.error))

    listener = create_once_callable(settle)
    setattr(target, f"on{success}", listener)
    setattr(target, f"on{failure}", listener)
    return future
