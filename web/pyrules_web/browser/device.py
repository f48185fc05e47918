"""The browser, as the app's device."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from pyrules.campaign import Saved
from pyrules.dice import Random, Roller
from pyrules.errors import Refused
from pyrules_web.browser.saving import Saver
from pyrules_web.browser.storage import LOG, RECORDS, STORES, Storage, StorageError
from pyrules_web.device import MAX_FILE, Stored


class Browser:
    """`run` does some work on the app, shows any refusal, and draws the page."""

    run: Callable[[Callable[[], None]], None]

    def __init__(self, host: Any) -> None:
        self.dice: Roller = Random()
        self.site: str = js.URL.new(".", js.location.href).href
        self.can_share = hasattr(js.navigator, "share")
        # Only Apple's phones and tablets have this property. It is true in the installed app.
        self.should_install = getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints > 0
        self.wide = js.matchMedia("(min-width: 1000px)")
        self.wants_top = False
        self._host = host
        self._tasks: set[asyncio.Task[None]] = set()
        self._waits = 0
        # Named after the site's folder, so that two copies on one host keep apart.
        self._name = f"pyrules {js.URL.new(self.site).pathname}"
        self.campaign_id = ""
        with suppress(JsException, AttributeError):
            self.campaign_id = js.localStorage.getItem(self._name) or ""
        self.saver = Saver(self._name + self.campaign_id, self.in_background, self.redraw, host.dropSnapshot)

    @property
    def is_wide(self) -> bool:
        return bool(self.wide.matches)

    def now(self) -> float:
        return time.time()

    def redraw(self) -> None:
        self.run(lambda: None)

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        def finish(task: "asyncio.Task[None]") -> None:
            self._wait(-1)
            self.run(task.result)

        self._wait(+1)
        asyncio.ensure_future(work).add_done_callback(finish)

    def _wait(self, more: int) -> None:
        self._waits += more
        js.document.body.ariaBusy = "true" if self._waits else "false"

    # The page

    def show_address(self, fragment: str, *, new_entry: bool) -> None:
        with suppress(JsException):  # Safari refuses more than a few changes a second.
            (js.history.pushState if new_entry else js.history.replaceState)(None, "", fragment)

    def scroll_to_top(self) -> None:
        self.wants_top = True

    def share(self, url: str, text: str) -> None:
        async def offer(sharing: Any) -> None:
            with suppress(JsException):  # Closing the share sheet counts as an error.
                await sharing

        self.in_background(offer(js.navigator.share(to_js({"url": url, "text": text}))))

    def copy(self, text: str) -> None:
        # Unlike navigator.clipboard, this also works over plain HTTP, as when a laptop serves the table.
        js.document.getElementById("shared-link").select()
        if not js.document.execCommand("copy"):
            raise Refused("This browser would not copy the link. It is selected, for you to copy")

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
                raise Refused(f"{file.name} is larger than {MAX_FILE // 10**6} MB, which is the most that can be read")
            self.run(partial(then, file.name, (await file.arrayBuffer()).to_bytes()))

        # Kept until it is used: a browser may collect an input that is not on the page.
        self._chooser = js.document.createElement("input")
        self._chooser.type = "file"
        self._chooser.onchange = create_once_callable(lambda event: self.later(read(event.target.files.item(0))))
        self._chooser.click()

    # Storage

    def save(self, writes: Mapping[str, Saved | None]) -> None:
        self.saver.save(RECORDS, writes)

    def save_to_log(self, key: str, entry: Saved) -> None:
        self.saver.save(LOG, {key: entry})

    async def read_log(self, after: str, count: int) -> Mapping[str, Saved]:
        stored: dict[str, Saved] = {}
        with suppress(StorageError):
            stored, _ = await (await self.saver.storage.open()).read(LOG, after, count)
        unsaved = {key: saved for key, saved in self.saver.unsaved[LOG].items() if saved and key > after}
        return dict(sorted((stored | unsaved).items())[:count])

    async def read_campaign(self, campaign_id: str) -> Stored:
        storage = await self._storage(campaign_id)
        (records, damaged), (log, damaged_log) = [await storage.read(store) for store in STORES]
        return Stored(records, log, (*damaged, *damaged_log))

    async def add_to_campaign(self, campaign_id: str, stored: Stored) -> None:
        await (await self._storage(campaign_id)).write({RECORDS: stored.records, LOG: stored.log})

    async def erase_campaign(self, campaign_id: str) -> None:
        storage = await self._storage(campaign_id)
        for store in STORES:
            await storage.keep_first(store, 0)

    def switch_campaign(self, campaign_id: str, address: str = "#/campaigns") -> None:
        try:
            js.localStorage.setItem(self._name, campaign_id)
        except (JsException, AttributeError) as error:
            raise StorageError(error) from error
        self.show_address(address, new_entry=False)
        js.location.reload()

    def ask_to_persist(self) -> None:
        async def ask() -> None:
            await asyncio.sleep(1)  # Not during the tap: the browser takes a while over it.
            with suppress(JsException, AttributeError):
                await js.navigator.storage.persist()

        self.in_background(ask())

    async def is_persistent(self) -> bool:
        try:
            return bool(await js.navigator.storage.persisted())
        except (JsException, AttributeError):
            return False

    async def _storage(self, campaign_id: str) -> Storage:
        return await Storage(self._name + campaign_id).open()
