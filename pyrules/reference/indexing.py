"""Builds the search index. It is plain lists and dicts, because the page loads it as JSON."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import log
from operator import itemgetter

from pyrules.reference.entries import Entry
from pyrules.reference.markup import plain
from pyrules.reference.search import SHORTEST_PREFIX, Index, Postings
from pyrules.reference.sources import vocabulary
from pyrules.reference.words import stem, telling, words

# What a word is worth in each place. Only its best place in an entry counts, plus a little for repeats.
TITLE, SUBJECT, QUALIFIED, ALSO, ROW_NAME, HEADING, BODY = 10.0, 9.5, 9.0, 8.0, 5.0, 1.5, 2.0


def index_of(entries: Iterable[tuple[Entry, str]]) -> Index:
    """Indexes each entry together with its headings: the names of its game and topic."""
    terms: defaultdict[str, dict[int, float]] = defaultdict(dict)
    starts: defaultdict[str, dict[int, float]] = defaultdict(dict)
    names: defaultdict[str, dict[int, float]] = defaultdict(dict)
    stems: dict[str, str] = {}
    abbreviations, synonyms = itemgetter("abbreviations", "synonyms")(vocabulary())
    number = 0
    for number, (entry, headings) in enumerate(entries):
        body = words(plain(" ".join([*entry.lines, entry.ruling, *entry.columns, *map(str, _cells(entry))])))
        for term, repeats in Counter(map(stem, body)).items():
            terms[term][number] = BODY * repeats / (repeats + 0.5 + len(body) / 150)
        for word in words(headings):
            _raise(terms[stem(word)], number, HEADING)
        stems.update((word, stem(word)) for word in body + words(headings))
        for name, weight in _spelt_both_ways(_names(entry), abbreviations):
            parts = telling(name)
            _raise(names[" ".join(map(stem, parts))], number, weight)
            for word in parts:
                stems[word] = stem(word)
                # A word says more about a short name than about a long one.
                share = weight / len(parts) ** 0.35
                _raise(terms[stem(word)], number, share)
                for length in range(1, SHORTEST_PREFIX):
                    _raise(starts[word[:length]], number, share * (1 if word == parts[0] else 0.7))
    stems |= {term: term for term in terms if term not in stems}
    return Index(
        terms={term: _postings(found, log(1 + (number + 1) / len(found))) for term, found in terms.items()},
        starts={start: _postings(found, 2) for start, found in starts.items()},
        names={name: _postings(found, 1) for name, found in names.items()},
        stems=dict(sorted(stems.items())),
        synonyms=_meanings({word: others for word, others in synonyms.items() if stem(word) in terms}),
    )


def _cells(entry: Entry) -> Iterator[object]:
    return (cell for row in entry.rows for cell in row)


def _names(entry: Entry) -> Iterator[tuple[str, float]]:
    yield entry.title, TITLE
    name, bracket, qualifier = entry.title.partition("(")
    if bracket:
        yield from ((each, QUALIFIED) for each in (name, f"{qualifier} {name}"))
    elif subjects := re.fullmatch(r"(\w+) and (\w+)", name):
        # The rule on two subjects is the rule on each, which one that needs a qualifier is not.
        yield from ((each, SUBJECT) for each in subjects.groups())
    yield from ((name, ALSO) for name in entry.also)
    yield from ((plain(row[bool(entry.roll)]), ROW_NAME) for row in entry.rows)


def _spelt_both_ways(names: Iterable[tuple[str, float]], short: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    """Each name, and the same with its abbreviation written out, or the other way round."""
    other = {**short, **{long.rstrip("s"): abbreviation for abbreviation, long in short.items()}}
    pattern = re.compile(rf"\b({'|'.join(other)})s?\b")
    for name, weight in names:
        yield name, weight
        if (respelt := pattern.sub(lambda match: other[match[1]], name)) != name:
            yield respelt, min(weight, ALSO)


def _meanings(synonyms: Mapping[str, str]) -> dict[str, list[str]]:
    meanings = defaultdict(list)
    for word, others in synonyms.items():
        for other in dict.fromkeys(map(stem, words(others))):
            meanings[other].append(stem(word))
    return dict(meanings)


def _raise(weights: dict[int, float], number: int, weight: float) -> None:
    weights[number] = max(weight, weights.get(number, 0))


def _postings(weights: dict[int, float], rarity: float) -> Postings:
    return [list(weights), [round(10 * weight * rarity) for weight in weights.values()]]
