"""Records and the log, in IndexedDB. Each row is one line of JSON: `[id, kind, version, body, revision]`."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from pyrules.campaign import Saved

RECORDS, LOG = "records", "log"


class StorageError(Exception):
    """The browser would not read or write."""


class Overtaken(Exception):
    """Another tab has saved a later revision, so nothing was written."""


class Storage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._database: Any = None

    async def open(self) -> None:
        def create(event: Any) -> None:
            for store in (RECORDS, LOG):
                event.target.result.createObjectStore(store)

        try:
            request = js.indexedDB.open(self._name, 1)
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from error
        request.onupgradeneeded = create_once_callable(create)
        await _settled(request, "success", "error")
        self._database = request.result

    async def read(self, store: str, after: str = "", count: int | None = None) -> dict[str, Saved]:
        """Rows in order of key. One that cannot be read is passed over, and stays where it is."""
        request = self._store(store, "readonly").getAll(js.IDBKeyRange.lowerBound(after, True), count)
        await _settled(request, "success", "error")
        return dict(filter(None, map(_parsed, request.result.join("\n").split("\n"))))

    def write(self, store: str, writes: Mapping[str, Saved | None]) -> "asyncio.Future[None]":
        """Starts one transaction at once, so that it is under way even if the tab closes straight after."""
        try:
            return self._write(self._store(store, "readwrite"), writes)
        except (StorageError, JsException) as error:
            failed = _future()
            failed.set_exception(StorageError(str(error)))
            return failed

    def _write(self, rows: Any, writes: Mapping[str, Saved | None]) -> "asyncio.Future[None]":
        written = _settled(rows.transaction, "complete", "abort")

        def check(revision: int, event: Any) -> None:
            stored = _parsed(str(event.target.result))
            if stored and stored[1].revision >= revision:
                written.set_exception(Overtaken())
                rows.transaction.abort()

        for key, saved in writes.items():
            if saved is None:
                rows.delete(key)
                continue
            if saved.revision:
                rows.get(key).onsuccess = create_once_callable(partial(check, saved.revision))
            rows.put(json.dumps([key, *saved]), key)
        return written

    def _store(self, store: str, mode: str) -> Any:
        if self._database is None:
            raise StorageError("storage is blocked")
        try:
            return self._database.transaction(to_js([store]), mode).objectStore(store)
        except JsException as error:
            raise StorageError(str(error)) from error


def _parsed(row: str) -> tuple[str, Saved] | None:
    with suppress(ValueError, TypeError):
        key, kind, version, body, revision = json.loads(row)
        return str(key), Saved(str(kind), int(version), str(body), int(revision))
    return None


def _future() -> "asyncio.Future[None]":
    return asyncio.get_event_loop().create_future()


def _settled(target: Any, success: str, failure: str) -> "asyncio.Future[None]":
    """A future for whichever of two events comes first."""
    future = _future()

    def settle(event: Any) -> None:
        if future.done():
            return
        if event.type == success:
            future.set_result(None)
        else:
            future.set_exception(StorageError(str(target.error)))

    listener = create_once_callable(settle)
    setattr(target, f"on{success}", listener)
    setattr(target, f"on{failure}", listener)
    return future
