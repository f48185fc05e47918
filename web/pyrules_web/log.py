"""The log of rolls, newest first, read a page at a time."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from htpy import Node

from pyrules.campaign import Saved, Unreadable
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import GAMES
from pyrules.wording import dotted, shortened
from pyrules_web.app import App
from pyrules_web.device import MAX_LOG
from pyrules_web.records import LogEntry, Noted
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip

PAGE = 20


class LogScreen(Screen):
    tab = "Log"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)
        self._entries: list[LogEntry] = []
        self._last_key = ""
        self._reading = False
        self._has_older = False

    def shown(self) -> None:
        self.on_older()

    def on_older(self) -> None:
        if not self._reading:
            self._reading = True
            self.app.device.later(self._read())

    def on_export(self) -> None:
        self.app.device.later(self._export())

    async def _export(self) -> None:
        saved = await self.app.device.read_log("", MAX_LOG)
        lines = [line for entry in _readable(saved.values()) for line in _as_text(entry, self.app.device.site)]
        self.app.device.download("pyrules-log.txt", "".join(f"{line}\n" for line in lines).encode(errors="replace"))

    async def _read(self) -> None:
        saved = await self.app.device.read_log(self._last_key, PAGE + 1)
        self._reading, self._has_older = False, len(saved) > PAGE
        keys = list(saved)[:PAGE]
        self._last_key = keys[-1] if keys else self._last_key
        self._entries += _readable(saved[key] for key in keys)

    def view(self) -> View:
        if self._entries or self._reading:
            rows = h.ol("#log.log")[[_row(entry) for entry in self._entries]]
            return View(
                "Log", [rows, self._has_older and big_button("Older rolls", "older")], tools=chip("Export", "export")
            )
        empty = h.div(".card.empty")[h.p["No rolls yet. Each one is kept here, on this device."]]
        return View("Log", empty, dock=h.a(".button.primary", href="#/")["Make a roll"])


def _readable(saved: Iterable[Saved]) -> Iterator[LogEntry]:
    for each in saved:
        with suppress(Unreadable):
            yield each.open(LogEntry)


def _kind(entry: LogEntry) -> str:
    game, _, name = entry.path.partition("/")
    return f"{GAMES[game].split()[0]} {name.replace('-', ' ')}" if game in GAMES else "Any dice"


def _as_text(entry: LogEntry, site: str) -> Iterator[str]:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.at))
    for roll, again in ((entry.roll, ""), (entry.judged_again, "judged again")):
        if roll:
            faces = " ".join(map(str, roll.faces))
            yield " ".join(
                dotted(when, entry.label, _kind(entry), again, roll.verdict, faces, site + roll.link).split()
            )


@cached
def _row(entry: LogEntry) -> Node:
    when = time.strftime("%d %b, %H:%M", time.localtime(entry.at)).lstrip("0")
    return h.li(".card")[
        _roll(entry.roll, dotted(entry.label, _kind(entry), when)),
        entry.judged_again and _roll(entry.judged_again, "Judged again, with other numbers"),
    ]


def _roll(roll: Noted, caption: str) -> Node:
    faces = shortened(" ".join(map(str, roll.faces)), 24)
    return h.a(href=roll.link)[h.b(class_=roll.tone)[roll.verdict], h.span[faces], h.small[caption]]
