"""Keeps the open campaign saved, whatever storage and the other tabs do."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any

import js

from pyrules.campaign import Campaign, Saved, history
from pyrules_web.app import App
from pyrules_web.browser.notepad import Notepad
from pyrules_web.browser.storage import LOG, RECORDS, STORES, Overtaken, Storage, StorageError, Writes

ROLLS_KEPT_WHEN_FULL = 100
AFTER_THE_PAINT = 0.05


class Saver:
    """Each transaction carries all that is not yet known to be stored, so storage never holds half of a history."""

    _app: App

    def __init__(
        self,
        name: str,
        run_in_background: Callable[[Coroutine[Any, Any, None]], None],
        redraw: Callable[[], None],
        drop_snapshot: Callable[[], Awaitable[None]],
    ) -> None:
        self.storage = Storage(name)
        self._notepad = Notepad(name)
        self.other_tabs = js.BroadcastChannel.new(name)
        self.unsaved: dict[str, dict[str, Saved | None]] = {store: {} for store in STORES}
        self._run, self._redraw = run_in_background, redraw
        self._saves = self._flushed = 0
        self._trouble: StorageError | None = None
        self._is_damaged = False
        self._has_reconnected = False
        # What gives way to the campaign when storage is full, in order.
        self._ways_to_make_room = [drop_snapshot, self._drop_old_rolls, self._drop_undo]
        self._dropped: list[str] = []

    async def open(self) -> Campaign:
        try:
            await self.storage.open()
            for writes in self._notepad.left_behind():
                await self._recover(writes)
            saved, damaged = await self.storage.read(RECORDS)
        except StorageError as error:
            self._trouble = error
            return Campaign()
        self._is_damaged = bool(damaged)
        return self._with_unsaved(saved)

    async def _recover(self, writes: Writes) -> None:
        """Finishes a save that its tab did not live to. If storage will not take it yet, it becomes this tab's."""
        try:
            with suppress(Overtaken):
                await self.storage.write(writes)
        except StorageError as error:
            self._trouble = error
            for store, values in writes.items():
                self.unsaved[store] |= values
            self._notepad.note(self.unsaved)

    def _with_unsaved(self, stored: dict[str, Saved]) -> Campaign:
        if self.unsaved[RECORDS]:
            return Campaign({key: saved for key, saved in (stored | self.unsaved[RECORDS]).items() if saved})
        return Campaign(stored)

    def attach(self, app: App) -> None:
        self._app = app
        if self._trouble:
            self._warn(self._trouble)
        elif self._is_damaged:
            app.say(
                "Part of the save is damaged. It is kept as it is, and the rest is open.", "Download", app.on_back_up
            )

    def save(self, store: str, writes: Mapping[str, Saved | None]) -> None:
        self._saves += 1
        self.unsaved[store] |= writes

    def flush(self) -> None:
        """Notes what an action changed at once, and stores it as one transaction when the tap has been answered."""
        if self._saves != self._flushed:
            self._flushed = self._saves
            self._notepad.note(self.unsaved)
            asyncio.get_event_loop().call_later(AFTER_THE_PAINT, self._write_if_still, self._saves)

    def _write_if_still(self, saves: int) -> None:
        if saves == self._saves:
            self._write()

    async def catch_up(self) -> None:
        with suppress(StorageError):
            saves = self._saves
            stored, _ = await (await self.storage.open()).read(RECORDS)
            if saves != self._saves:  # What was read is already behind this tab's own work.
                self._run(self.catch_up())
                return
            self._app.campaign = self._with_unsaved(stored)
            self._redraw()

    async def trim_log(self, rolls: int) -> None:
        with suppress(StorageError):
            await self.storage.keep_first(LOG, rolls)

    def _write(self) -> None:
        writes = {store: dict(values) for store, values in self.unsaved.items() if values}
        try:
            self._run(self._written(self.storage.write(writes), writes))
        except StorageError as error:
            self._run(self._failed(error))

    async def _written(self, written: Awaitable[None], writes: Writes) -> None:
        try:
            await written
        except Overtaken:
            await self._overtaken(writes)
        except StorageError as error:
            await self._failed(error)
        else:
            self._has_reconnected = False
            for store, values in writes.items():
                self.unsaved[store] = {
                    k: v for k, v in self.unsaved[store].items() if k not in values or values[k] != v
                }
            self._notepad.note(self.unsaved)
            if RECORDS in writes:
                self.other_tabs.postMessage("saved")
            if self._dropped:
                self._app.say(f"Storage was full, so {' and '.join(self._dropped)} gave way. All else is saved.")
                self._dropped = []
                self._redraw()

    async def _overtaken(self, writes: Writes) -> None:
        self.unsaved[RECORDS] = {}
        self._write()
        if any(saved and saved.kind == history.History.kind for saved in writes.get(RECORDS, {}).values()):
            self._app.say("Another tab had moved on, so this one has caught up with it. Try that again.")
        await self.catch_up()

    async def _failed(self, error: StorageError) -> None:
        if error.is_full and self._ways_to_make_room:
            await self._ways_to_make_room.pop(0)()
            self._write()
        elif not error.is_full and not self._has_reconnected:
            self._has_reconnected = True
            self.storage.close()
            with suppress(StorageError):
                await self.storage.open()
            self._write()
        else:
            self._warn(error)
            self._redraw()

    def _warn(self, error: StorageError) -> None:
        advice = "You can play on, but nothing new is being saved."
        self._app.say(f"{error}. {advice}", "Download a backup", self._app.on_back_up)

    async def _drop_old_rolls(self) -> None:
        await self.trim_log(ROLLS_KEPT_WHEN_FULL)
        self._dropped.append("older rolls")

    async def _drop_undo(self) -> None:
        self._app.store(history.forgotten(self._app.campaign))
        self._dropped.append("Undo")
