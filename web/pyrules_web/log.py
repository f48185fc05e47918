"""The log of rolls, newest first, read a page at a time."""

import time
from contextlib import suppress

import htpy as h
from htpy import Node

from pyrules.campaign import Saved, Unreadable
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import GAMES
from pyrules.wording import dotted, shortened
from pyrules_web.app import App
from pyrules_web.records import LogEntry, Noted
from pyrules_web.registry import TRAYS
from pyrules_web.screen import Screen, View
from pyrules_web.ui.html import big_button, cached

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
            self.app.device.read_log(self._last_key, PAGE + 1, self._arrived)

    def _arrived(self, saved: dict[str, Saved]) -> None:
        self._reading, self._has_older = False, len(saved) > PAGE
        for key in list(saved)[:PAGE]:
            self._last_key = key
            with suppress(Unreadable):
                self._entries.append(saved[key].open(LogEntry))

    def view(self) -> View:
        if self._entries or self._reading:
            rows = h.ol("#log.log")[[_row(entry) for entry in self._entries]]
            return View("Log", [rows, self._has_older and big_button("Older rolls", "older")])
        empty = h.div(".card.empty")[h.p["No rolls yet. Each one is kept here, on this device."]]
        return View("Log", empty, dock=h.a(".button.primary", href="#/")["Make a roll"])


@cached
def _row(entry: LogEntry) -> Node:
    game = entry.path.partition("/")[0]
    kind = f"{GAMES[game].split()[0]} {TRAYS[game][entry.path].lower()}" if game in TRAYS else "Any dice"
    when = time.strftime("%d %b, %H:%M", time.localtime(entry.at)).lstrip("0")
    return h.li(".card")[
        _roll(entry.roll, dotted(entry.label, kind, when)),
        entry.judged_again and _roll(entry.judged_again, "Judged again, with other numbers"),
    ]


def _roll(roll: Noted, caption: str) -> Node:
    faces = shortened(" ".join(map(str, roll.faces)), 24)
    return h.a(href=roll.link)[h.b(class_=roll.tone)[roll.verdict], h.span[faces], h.small[caption]]
