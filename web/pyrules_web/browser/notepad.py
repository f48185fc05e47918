"""What is on its way to IndexedDB, noted in localStorage meanwhile.

A transaction takes some milliseconds, and dies with its tab. A note is written before the tap returns.
"""

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress

import js
from pyodide.ffi import JsException

from pyrules.campaign import Saved
from pyrules_web.browser.storage import Writes

# Where storage is blocked, localStorage throws or is missing. Where it is full, a note is simply not made.
_UNAVAILABLE = (JsException, AttributeError)


class Notepad:
    def __init__(self, name: str) -> None:
        self._prefix = f"{name} unsaved "
        self._key = self._prefix + secrets.token_hex(4)

    def note(self, writes: Writes) -> None:
        """Replaces this tab's note."""
        with suppress(*_UNAVAILABLE):
            notes = js.localStorage
            notes.removeItem(self._key)
            if any(writes.values()):
                notes.setItem(self._key, json.dumps(writes))

    def left_behind(self) -> Iterator[Writes]:
        """The notes of other tabs. Each is removed once the caller has dealt with it."""
        with suppress(*_UNAVAILABLE):
            for key in js.Object.keys(js.localStorage):
                if key.startswith(self._prefix) and (text := js.localStorage.getItem(key)):
                    with suppress(ValueError, TypeError):
                        yield {store: _rows(rows) for store, rows in json.loads(text).items()}
                    if js.localStorage.getItem(key) == text:
                        js.localStorage.removeItem(key)


def _rows(rows: dict[str, list[object] | None]) -> dict[str, Saved | None]:
    return {key: Saved._make(cells) if cells else None for key, cells in rows.items()}
