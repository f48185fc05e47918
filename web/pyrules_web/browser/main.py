"""Starts the app in the page, passes it events, and patches the page with what it renders."""

import asyncio
import gc
import json
import time
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from pyrules_web import shell
from pyrules_web.app import App
from pyrules_web.browser import archives
from pyrules_web.browser.device import Browser
from pyrules_web.device import MAX_LOG

# Taps come in bursts, so the page is idle only this many seconds after one.
_LULL = 1.5
_BETWEEN_STEPS = 0.005


class Page:
    """`host` is the start-up script: it patches the DOM, and fetches the code that the first roll did not need."""

    app: App

    def __init__(self, host: Any, browser: Browser) -> None:
        self._host = host
        self._browser = browser
        self._behind: object = None
        self._shown: dict[str, str] = {}
        self._has_everything: bool = host.isRestored
        self._idle_from = 0.0

    async def start(self) -> None:
        browser = self._browser
        browser.run = self._run
        campaign = await browser.saver.open()

        def begin() -> None:
            self.app = App(browser, campaign, js.location.hash)
            browser.saver.attach(self.app)
            self._draw()

        try:
            begin()
        except ModuleNotFoundError:
            await self._fetch_everything()
            begin()
        self._listen()
        gc.freeze()
        gc.enable()
        self._host.ready()
        browser.in_background(self._while_idle())

    def _listen(self) -> None:
        sheet = js.document.getElementById("sheet")
        for target, event, listener in (
            (js.document, "click", self._clicked),
            (js.document, "input", self._typed),
            (js.document, "keydown", self._pressed),
            (js.document, "focusin", _select_number),
            (js.document, "visibilitychange", self._catch_up),
            (js.window, "hashchange", lambda _: self._run(lambda: self.app.open(js.location.hash))),
            (js.window, "pagehide", lambda _: self._browser.saver.storage.close()),
            (sheet, "cancel", self._cancelled),
            (sheet, "close", self._closed),
            (self._browser.saver.other_tabs, "message", self._catch_up),
            (self._browser.wide, "change", lambda _: self._browser.redraw()),
        ):
            target.addEventListener(event, create_proxy(listener))

    def _clicked(self, event: Any) -> None:
        target = event.target
        if element := target.closest("[data-tap]"):
            event.preventDefault()
            self._handle(element, json.loads(element.getAttribute("data-tap")))
        elif target.id == "sheet":  # The backdrop.
            self._run(self.app.sheets.clear)

    def _typed(self, event: Any) -> None:
        field = event.target
        if action := field.getAttribute("data-type"):
            self._handle(field, [*json.loads(action), field.value])

    def _pressed(self, event: Any) -> None:
        """Escape closes a sheet. Enter in a field puts the keyboard away, and presses the main button."""
        key = getattr(event, "key", "")
        if key == "Escape" and self.app.sheets:
            self._cancelled(event)
        elif key == "Enter" and event.target.tagName == "INPUT":
            event.target.blur()
            if main_button := event.target.closest(".panel, .pane").querySelector("button.primary"):
                main_button.click()

    def _cancelled(self, event: Any) -> None:
        event.preventDefault()
        self._run(self.app.on_close)

    def _closed(self, event: Any) -> None:
        if self.app.sheets and not event.target.open:  # The browser insisted.
            self._run(self.app.sheets.clear)

    def _catch_up(self, _: Any) -> None:
        if not js.document.hidden:
            self._browser.in_background(self._browser.saver.catch_up())

    def _handle(self, element: Any, action: list[Any]) -> None:
        self._run(partial(self.app.handle, *action, beside=bool(self.app.beside and element.closest("#beside"))))

    def _run(self, work: Callable[[], None]) -> None:
        """Does some work and draws the result. Either waits, if its code has not arrived yet."""
        self._idle_from = time.monotonic() + _LULL
        try:
            try:
                self.app.attempt(work)
            finally:
                self._browser.saver.flush()
            work = self._draw
            work()
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and not self._has_everything:
                self._browser.later(self._run_with_everything(work))
            else:
                js.console.error(traceback.format_exc())
                self._host.fault(f"{type(error).__name__}: {error}")

    async def _run_with_everything(self, work: Callable[[], None]) -> None:
        try:
            await self._fetch_everything()
        except JsException:
            work = partial(self.app.say, "That part of the app has not downloaded yet. Reconnect and try again.")
        self._run(work)

    async def _fetch_everything(self) -> None:
        if not self._has_everything:
            await self._host.fetchRest()
        if not self._has_everything:  # Another tap may have been waiting for the same download.
            self._has_everything = True
            archives.add(archives.REST)
            self._browser.in_background(self._get_ahead())

    async def _while_idle(self) -> None:
        with suppress(JsException):  # It is asked for again when a tap needs it.
            await self._fetch_everything()
        await self._browser.saver.trim_log(MAX_LOG)
        await self._host.whileIdle()

    async def _get_ahead(self) -> None:
        """Without a snapshot, does the work of a screen's first use before it is asked for."""
        await asyncio.sleep(_LULL)
        await self._lull()
        from pyrules_web.browser import head_start

        for _ in head_start.steps(head_start.usual_modules()):
            await self._lull()
        gc.freeze()
        js.document.documentElement.dataset.ahead = "yes"

    async def _lull(self) -> None:
        await asyncio.sleep(_BETWEEN_STEPS)
        while (wait := self._idle_from - time.monotonic()) > 0:
            await asyncio.sleep(wait)

    def _draw(self) -> None:
        """A sheet is painted first. What lies dimmed behind it follows, and only if the table itself has changed."""
        app = self.app
        if not app.sheets:
            self._draw_everything()
            return
        self._patch({"sheet": shell.sheet_region(app)})
        if self._behind != (app.screen, app.campaign):
            self._host.afterPaint(create_once_callable(lambda: self._run(self._draw_everything)))

    def _draw_everything(self) -> None:
        self._behind = (self.app.screen, self.app.campaign)
        self._patch(shell.regions(self.app))
        if self._browser.wants_top:
            self._browser.wants_top = False
            self._host.scrollToTop()

    def _patch(self, regions: Mapping[str, str]) -> None:
        for region, html in regions.items():
            if self._shown.get(region) != html:
                self._shown[region] = html
                self._host.patch(region, str(html))


def _select_number(event: Any) -> None:
    """Typing into a stepper replaces its number."""
    if getattr(event.target, "inputMode", "") == "numeric":
        event.target.select()


async def start(host: Any) -> None:
    await Page(host, Browser(host)).start()
