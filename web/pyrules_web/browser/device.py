"""The browser, as the app's device."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from pyrules.campaign import Campaign, Saved
from pyrules.dice import Random, Roller
from pyrules_web.browser.storage import LOG, RECORDS, Overtaken, Storage, StorageError
from pyrules_web.device import MAX_FILE

NOT_SAVED = "Not saved: this browser's storage is full or blocked. You can play on, but keep this tab open."


class Browser:
    """`say` shows a notice, `caught_up` takes a campaign that another tab changed, and `run` works, then draws."""

    say: Callable[[str], None]
    caught_up: Callable[[Campaign], None]
    run: Callable[[Callable[[], None]], None]

    def __init__(self) -> None:
        self.dice: Roller = Random()
        self.site: str = js.URL.new(".", js.location.href).href
        self.can_share = hasattr(js.navigator, "share")
        self.wide = js.matchMedia("(min-width: 1000px)")
        # Named after the site's folder, so that two copies on one host keep apart.
        name = f"pyrules {js.URL.new(self.site).pathname}"
        self.other_tabs = js.BroadcastChannel.new(name)
        self.wants_top = False
        self._storage = Storage(name)
        self._unsaved: dict[str, Saved | None] = {}
        self._saves = 0
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_wide(self) -> bool:
        return bool(self.wide.matches)

    def now(self) -> float:
        return time.time()

    def show_address(self, fragment: str, *, new_entry: bool) -> None:
        with suppress(JsException):  # Safari refuses more than a few changes a second.
            (js.history.pushState if new_entry else js.history.replaceState)(None, "", fragment)

    def scroll_to_top(self) -> None:
        self.wants_top = True

    def share(self, url: str, text: str) -> None:
        self.later(_ignoring_refusal(js.navigator.share(to_js({"url": url, "text": text}))))

    def copy(self, text: str) -> None:
        # Unlike navigator.clipboard, this also works over plain HTTP, as when a laptop serves the table.
        field = js.document.getElementById("shared-link")
        field.select()
        self.say("Copied." if js.document.execCommand("copy") else "Copy the selected link by hand.")

    def print(self) -> None:
        js.print()

    def download(self, name: str, content: bytes) -> None:
        link = js.document.createElement("a")
        link.href, link.download = js.URL.createObjectURL(js.Blob.new(to_js([content]))), name
        link.click()
        js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), 60_000)

    def pick_file(self, then: Callable[[str, bytes], None]) -> None:
        async def read(file: Any) -> None:
            if file.size > MAX_FILE:
                self.say(f"{file.name} is larger than {MAX_FILE // 10**6} MB, which is the most that can be read.")
                self.redraw()
            else:
                self.run(partial(then, file.name, (await file.arrayBuffer()).to_bytes()))

        # Kept until it is used: a browser may collect an input that is not on the page.
        self._chooser = js.document.createElement("input")
        self._chooser.type = "file"
        self._chooser.onchange = create_once_callable(lambda event: self.later(read(event.target.files.item(0))))
        self._chooser.click()

    def redraw(self) -> None:
        self.run(lambda: None)

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def open(self) -> Campaign | None:
        """What is stored, or None when the browser allows no storage."""
        try:
            await self._storage.open()
            return Campaign(await self._storage.read(RECORDS))
        except StorageError:
            return None

    async def catch_up(self) -> None:
        with suppress(StorageError):
            saves = self._saves
            stored = await self._storage.read(RECORDS)
            if saves != self._saves:  # What was read is already behind this tab's own work.
                self.later(self.catch_up())
                return
            self.caught_up(Campaign({key: saved for key, saved in (stored | self._unsaved).items() if saved}))
            self.redraw()

    def save(self, writes: Mapping[str, Saved | None]) -> None:
        """Whatever failed to save before goes along, so storage never holds half of a history."""
        self._saves += 1
        writes, self._unsaved = {**self._unsaved, **writes}, {}
        self.later(self._saving(self._storage.write(RECORDS, writes), writes))

    def save_to_log(self, key: str, entry: Saved) -> None:
        self.later(self._saving(self._storage.write(LOG, {key: entry}), {}))

    async def _saving(self, written: Awaitable[None], records: Mapping[str, Saved | None]) -> None:
        try:
            await written
        except Overtaken:
            self.say("Another tab had moved on, so this one has caught up with it. Try that again.")
            await self.catch_up()
        except StorageError:
            self._unsaved |= records
            self.say(NOT_SAVED)
            self.redraw()
        else:
            if records:
                self.other_tabs.postMessage("saved")

    def read_log(self, after: str, count: int, then: Callable[[dict[str, Saved]], None]) -> None:
        async def read() -> None:
            try:
                then(await self._storage.read(LOG, after, count))
            except StorageError:
                then({})
            self.redraw()

        self.later(read())


async def _ignoring_refusal(promise: Any) -> None:
    with suppress(JsException):  # Closing the share sheet counts as an error.
        await promise
