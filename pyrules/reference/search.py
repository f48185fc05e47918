"""Ranks entries for a query, as it is typed."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypedDict

from pyrules.reference.words import slips, stem, telling

MAX_QUERY = 200
MAX_WORDS = 10
SHORTEST_PREFIX = 3
SHORTEST_TYPO = 4
LONGEST_TYPO = 20
MAX_COMPLETIONS = 30

# How far a word is trusted to stand for another. Half a word counts for less when it is a word itself.
COMPLETION, COMPLETION_OF_A_WORD, SYNONYM, TYPO = 0.9, 0.45, 0.8, 0.8

# Two lists of one length: the numbers of some entries, and a weight for each.
Postings = list[list[int]]


class Index(TypedDict):
    terms: dict[str, Postings]  # by the stem of a word
    starts: dict[str, Postings]  # by the first letters of a word in a name
    names: dict[str, Postings]  # by the stems of a whole title, other name or row name
    stems: dict[str, str]  # the stem of every word, in alphabetical order
    synonyms: dict[str, list[str]]  # by the stem of an everyday word: the stems of the rules' words for it


class Ranking(NamedTuple):
    """Entry numbers, best first, and the words that each word of the query was taken for."""

    numbers: list[int]
    senses: tuple[frozenset[str], ...]


class Search:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._words = list(index["stems"])
        self._forms: defaultdict[str, list[str]] = defaultdict(list)
        for word, term in index["stems"].items():
            self._forms[term].append(word)
        # Typing changes only the last word, so the others are looked up once.
        self._look_up = lru_cache(maxsize=64)(self._match)

    def rank(self, query: str) -> Ranking:
        words = _words_of(query)
        matches = [self._look_up(word) for word in words]
        scores: dict[int, float] = {}
        covered: Counter[int] = Counter()
        for _, weights in matches:
            covered.update(weights.keys())
            for number, weight in weights.items():
                scores[number] = scores.get(number, 0) + weight
        for number, bonus in self._named([next(iter(senses), "") for senses, _ in matches]):
            scores[number] = scores.get(number, 0) + bonus
        best_first = sorted(scores, key=lambda number: -scores[number] * (1 + covered[number]))
        forms = (frozenset(form for term in senses for form in self._forms[term]) for senses, _ in matches)
        return Ranking(best_first, tuple(forms))

    def nearest(self, query: str) -> list[str]:
        """Some words from the entries' names that look like the query's, for when nothing matched."""
        pairs = {pair for word in _words_of(query) for pair in _letter_pairs(word)}
        candidates = [max(self._forms[name], key=len) for name in self._index["names"] if name.isalpha()]
        likeness = {word: len(pairs & _letter_pairs(word)) / (len(word) + len(pairs)) for word in candidates}
        return [word for word in sorted(likeness, key=lambda word: -likeness[word])[:5] if likeness[word]]

    def _match(self, word: str) -> tuple[list[str], dict[int, float]]:
        """The stems that a word may stand for, likeliest first, and its weight in each entry."""
        senses = self._senses(word)
        sources = [(self._index["terms"][term], trust) for term, trust in senses.items()]
        if len(word) < SHORTEST_PREFIX and word in self._index["starts"]:
            sources.append((self._index["starts"][word], 1.0))
        weights: dict[int, float] = {}
        for postings, trust in sources:
            for number, weight in zip(*postings, strict=True):
                if weight * trust > weights.get(number, 0):
                    weights[number] = weight * trust
        return list(senses), weights

    def _senses(self, word: str) -> dict[str, float]:
        stems, terms = self._index["stems"], self._index["terms"]
        senses = {stem(word): 1.0} if stem(word) in terms else {}
        if len(word) >= SHORTEST_PREFIX:
            trust = COMPLETION_OF_A_WORD if senses else COMPLETION
            first = bisect_left(self._words, word)
            for longer in self._words[first : first + MAX_COMPLETIONS]:
                if longer.startswith(word):
                    senses.setdefault(stems[longer], trust)
        for meaning in self._index["synonyms"].get(stem(word), ()):
            senses[meaning] = max(senses.get(meaning, 0), SYNONYM)
        if not senses and SHORTEST_TYPO <= len(word) <= LONGEST_TYPO:
            senses = {stems[slip]: TYPO for slip in slips(word) if slip in stems}
        # Among equals, a word that names an entry is the likelier.
        return dict(sorted(senses.items(), key=lambda sense: (-sense[1], sense[0] not in self._index["names"])))

    def _named(self, stems: list[str]) -> Iterator[tuple[int, float]]:
        """A bonus for each entry whose name stands in the query. The whole query as a name outranks all else."""
        for start in range(len(stems)):
            for end in range(start + 1, len(stems) + 1):
                factor = 1000 if end - start == len(stems) else (end - start) ** 2
                for number, weight in zip(*self._index["names"].get(" ".join(stems[start:end]), ()), strict=True):
                    yield number, weight * factor


def _words_of(query: str) -> list[str]:
    return telling(query[:MAX_QUERY])[:MAX_WORDS]


def _letter_pairs(word: str) -> set[str]:
    return {f" {word}"[at : at + 2] for at in range(len(word))}
