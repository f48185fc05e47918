"""Every entry of every game, to browse, look up and search."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypedDict

from pyrules.errors import BadInput
from pyrules.reference.entries import Entry, Row, Topic
from pyrules.reference.markup import plain
from pyrules.reference.search import Index, Search
from pyrules.reference.shelf import compiled
from pyrules.reference.words import words
from pyrules.registry import GAMES
from pyrules.wording import shortened

MAX_EXCERPTS = 3


class Shelf(TypedDict):
    """A topic, with the full id and the title of each of its entries."""

    game: str
    title: str
    chapter: str
    entries: dict[str, str]


class Catalogue(TypedDict):
    """The library as JSON. Each entry stays JSON text until it is shown."""

    shelves: list[Shelf]
    entries: dict[str, str]
    index: Index


class Article(NamedTuple):
    """An entry, with its full id and its place in the books."""

    id: str
    game: str
    topic: str
    chapter: str
    entry: Entry


class Hit(NamedTuple):
    """An article, with the lines and rows of it that answer the query best."""

    article: Article
    lines: list[str]
    rows: list[Row]

    @property
    def text(self) -> str:
        columns = self.article.entry.columns
        rows = (", ".join(f"{name}: {cell}" for name, cell in zip(columns, row, strict=True)) for row in self.rows)
        return plain("\n".join([*self.lines, *rows]))


class Results(NamedTuple):
    """The ids that match a query, best first. `senses` holds the words that each query word matched."""

    ids: list[str]
    senses: tuple[frozenset[str], ...]


class Library:
    def __init__(self, catalogue: Catalogue) -> None:
        self.shelves = catalogue["shelves"]
        self._entries = catalogue["entries"]
        self._ids = list(self._entries)
        self._shelf_of = {entry_id: shelf for shelf in self.shelves for entry_id in shelf["entries"]}
        self._search = Search(catalogue["index"])
        self._read = cache(self._article)

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._entries

    def __iter__(self) -> Iterator[Article]:
        return map(self._read, self._ids)

    def __getitem__(self, entry_id: str) -> Article:
        if entry_id not in self:
            raise BadInput("id", f"no rule has the id “{shortened(entry_id)}”")
        return self._read(entry_id)

    def search(self, query: str, game: str = "") -> Results:
        """What matches, in one game or in all.

        >>> library().search("hit locaton", "infinity").ids[0]
        'infinity/hit-location'
        """
        numbers, senses = self._search.rank(query)
        ids = map(self._ids.__getitem__, numbers)
        return Results([entry_id for entry_id in ids if entry_id.startswith(game)], senses)

    def nearest(self, query: str) -> list[str]:
        return self._search.nearest(query)

    def hit(self, entry_id: str, senses: tuple[frozenset[str], ...], *, briefly: bool = False) -> Hit:
        """The part of an entry to show for a query: all of it when the query is its name, unless `briefly`."""
        article = self[entry_id]
        entry = article.entry

        def matched(text: str) -> int:
            found = _words_in(text)
            return sum(not found.isdisjoint(sense) for sense in senses)

        line_scores = [matched(line) for line in entry.lines]
        row_scores = [matched(" ".join(map(str, row))) + matched(str(row[0])) / 10 for row in entry.rows]
        best = max(line_scores + row_scores, default=0)
        if not best or (not briefly and max(map(matched, (entry.title, *entry.also))) >= int(best)):
            return Hit(article, entry.lines, list(entry.rows))
        lines = [line for line, score in zip(entry.lines, line_scores, strict=True) if score == best]
        rows = [row for row, score in zip(entry.rows, row_scores, strict=True) if score == best]
        return Hit(article, lines[:MAX_EXCERPTS], rows[:MAX_EXCERPTS])

    def _article(self, entry_id: str) -> Article:
        shelf = self._shelf_of[entry_id]
        entry = Entry.model_validate_json(self._entries[entry_id])
        return Article(entry_id, shelf["game"], shelf["title"], shelf["chapter"], entry)


def catalogue_of(topics: Mapping[str, list[Topic]]) -> Catalogue:
    """Compiles each game's topics."""
    from pyrules.reference.indexing import index_of

    shelved = [(game, topic) for game in topics for topic in topics[game]]
    return Catalogue(
        shelves=[
            Shelf(
                game=game,
                title=t.title,
                chapter=t.chapter,
                entries={f"{game}/{e.id}": e.title for e in t.entries},
            )
            for game, t in shelved
        ],
        entries={f"{game}/{e.id}": e.model_dump_json(exclude_defaults=True) for game, t in shelved for e in t.entries},
        index=index_of((e, f"{GAMES[game]} {t.title} {t.chapter}") for game, t in shelved for e in t.entries),
    )


@cache
def library() -> Library:
    if text := compiled("library"):
        return Library(json.loads(text))
    from pyrules.reference import sources

    return Library(catalogue_of(sources.read_all()))


@cache
def _words_in(text: str) -> frozenset[str]:
    return frozenset(words(plain(text)))
