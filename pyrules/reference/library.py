"""Every entry of every game, to browse, look up and search."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypedDict

from pyrules.errors import BadInput
from pyrules.reference import shelf
from pyrules.reference.entries import Entry, Row, Topic
from pyrules.reference.markup import plain
from pyrules.reference.search import Index, Search
from pyrules.reference.words import words
from pyrules.registry import GAMES
from pyrules.wording import shortened

MAX_EXCERPTS = 3


class Shelf(TypedDict):
    """A topic, with the full id and the title of each of its entries."""

    game: str
    name: str
    title: str
    chapter: str
    entries: dict[str, str]


class Catalogue(TypedDict):
    """The library as JSON. An entry is read from its topic when it is shown."""

    shelves: list[Shelf]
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
    def __init__(self, catalogue: Catalogue, entry: Callable[[str, str, str], Entry] = shelf.entry) -> None:
        self.shelves = catalogue["shelves"]
        self._entry = entry
        self._shelf_of = {entry_id: each for each in self.shelves for entry_id in each["entries"]}
        self._ids = list(self._shelf_of)
        self._search = Search(catalogue["index"])
        self._read = cache(self._article)

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._shelf_of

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
        home = self._shelf_of[entry_id]
        entry = self._entry(home["game"], home["name"], entry_id.partition("/")[2])
        return Article(entry_id, home["game"], home["title"], home["chapter"], entry)


def catalogue_of(topics: Mapping[str, Mapping[str, Topic]]) -> Catalogue:
    """Compiles each game's topics."""
    from pyrules.reference.indexing import index_of

    shelved = [(game, name, topic) for game in topics for name, topic in topics[game].items()]
    return Catalogue(
        shelves=[
            Shelf(
                game=game,
                name=name,
                title=t.title,
                chapter=t.chapter,
                entries={f"{game}/{e.id}": e.title for e in t.entries},
            )
            for game, name, t in shelved
        ],
        index=index_of((e, f"{GAMES[game]} {t.title} {t.chapter}") for game, _, t in shelved for e in t.entries),
    )


@cache
def library() -> Library:
    if text := shelf.compiled("library"):
        return Library(json.loads(text))
    from pyrules.reference import sources

    return Library(catalogue_of(sources.read_all()))


@cache
def _words_in(text: str) -> frozenset[str]:
    return frozenset(words(plain(text)))
