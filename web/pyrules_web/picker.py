"""A sheet that picks one of some things. A long list can be searched."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from htpy import Node

from pyrules.reference.words import words
from pyrules_web.app import App
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, tap, typing

PAGE = 20
SEARCHABLE = 12


class Item(NamedTuple):
    title: str
    pick: Callable[[], None]
    detail: str = ""


class Picker(Sheet):
    """Picking an item closes the sheet, then runs its `pick`."""

    def __init__(self, app: App, title: str, items: Iterable[Item], *, intro: Node = None) -> None:
        super().__init__(app)
        self.title = title
        self._items = list(items)
        self._intro = intro
        self._query = ""
        self._shown = PAGE

    def on_pick(self, number: int) -> None:
        self.app.on_close()
        self._items[number].pick()

    def on_filter(self, query: str) -> None:
        self._query, self._shown = query[:100], PAGE

    def on_more_items(self) -> None:
        self._shown += 2 * PAGE

    def view(self) -> Node:
        wanted = words(self._query)
        found = [
            (number, item)
            for number, item in enumerate(self._items)
            if all(word in " ".join(words(f"{item.title} {item.detail}")) for word in wanted)
        ]
        search = h.input(typing("filter"), type="search", value=self._query, placeholder="Search", aria_label="Search")
        return [
            self._intro,
            len(self._items) > SEARCHABLE and search,
            h.div(".rows")[[option(item.title, item.detail, "pick", number) for number, item in found[: self._shown]]],
            not found and h.p(".dim")["Nothing found."],
            len(found) > self._shown and big_button("More", "more_items"),
        ]


@cached
def option(title: str, detail: str, action: str, *arguments: object) -> Node:
    return h.button(".option", tap(action, *arguments))[h.span[title], detail and h.small[detail]]
