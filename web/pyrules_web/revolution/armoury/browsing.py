"""A catalogue to search, narrow down and sort: the book's entries, and the table's own before them."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from htpy import Node
from pydantic import Field

from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.reference.words import stem, words
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.screen import Screen
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, typing

PAGE = 15
MAX_QUERY = 100
OWN = "own"


class Row(NamedTuple):
    """`text` is what a search looks in. `figures` are what it can be sorted by, lowest first."""

    id: str
    name: str
    detail: str
    groups: tuple[str, ...]
    text: str
    figures: Mapping[str, float]


def searchable(*names: str) -> str:
    """Each word, as written and as its stem, so that half a word and a plural both find it.

    >>> searchable("Dire Wolves")
    ' dire dir wolves wolf'
    """
    return "".join(f" {word} {stem(word)}" for word in words(" ".join(names)))


class Browsed(Model):
    q: str = Field(default="", max_length=MAX_QUERY)
    show: str = ""
    sort: str = ""
    character: str = ""


class Browsing(Screen):
    tab = "Cast"

    what: ClassVar[str]
    groups: ClassVar[Mapping[str, str]]
    sorts: ClassVar[Mapping[str, str]]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.browsed = build(Browsed, link.fields)
        self._shown = PAGE

    @abstractmethod
    def rows(self) -> Iterable[Row]: ...

    @abstractmethod
    def draw(self, row: Row) -> Node: ...

    def on_browse(self, name: str, text: str) -> None:
        """The address follows, so that Back returns to the same list."""
        self.browsed, self._shown = self.browsed.but(**{name: text[:MAX_QUERY]}), PAGE
        self.app.show_address(Link(self.link.path, {name: text for name, text in self.browsed if text}))

    def on_more_rows(self) -> None:
        self._shown += PAGE

    def found(self) -> list[Row]:
        """A name that matches comes before another name, a Trait or an effect that does."""
        query, show, sort = words(self.browsed.q), self.browsed.show, self.browsed.sort
        rows = [row for row in self.rows() if show not in self.groups or not show or show in row.groups]
        for word in query:
            root = f" {stem(word)} "
            rows = [row for row in rows if word in row.text or root in f"{row.text} "]
        if sort == "name":
            return sorted(rows, key=lambda row: row.name.casefold())
        if sort in self.sorts and sort:
            return sorted(rows, key=lambda row: (sort not in row.figures, row.figures.get(sort, 0)))
        return sorted(rows, key=lambda row: -sum(word in row.name.casefold() for word in query)) if query else rows

    def listing(self) -> Node:
        found, browsed = self.found(), self.browsed
        left = len(found) - self._shown
        return [
            _search(browsed.q, self.what),
            h.div(".selects")[
                select("Show", tuple(self.groups.items()), browsed.show, "browse", "show"),
                select("Sort by", tuple(self.sorts.items()), browsed.sort, "browse", "sort"),
            ],
            h.div(".card.rows.wares")[[self.draw(row) for row in found[: self._shown]]] if found else _nothing(),
            left > 0 and big_button(f"Show more ({counted(left, 'other')})", "more_rows"),
        ]


@cached
def select(label: str, options: tuple[tuple[str, str], ...], chosen: str, action: str, *arguments: str) -> Node:
    listed = [h.option(value=value, selected=value == chosen)[words] for value, words in options]
    return h.label(".select")[h.small[label], h.select(typing(action, *arguments), aria_label=label)[listed]]


def _search(query: str, what: str) -> Node:
    label = f"Search the {what}"
    exact = {"autocapitalize": "off", "autocomplete": "off", "spellcheck": "false"}
    return h.input(
        ".search", typing("browse", "q"), exact, type="search", value=query, placeholder=label, aria_label=label
    )


@cached
def _nothing() -> Node:
    return h.p(".card.empty")["Nothing found. Try fewer letters, or show everything."]
