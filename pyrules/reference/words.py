"""Turns text into the forms that search compares, so that spellings of one word meet."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

WORD = re.compile(r"[^\W_]+")

FILLERS = frozenset(
    WORD.findall(
        "a about am an and any are as at be been before by can could did do does for from get gets got had happen "
        "happens has have he her him his how i if in is it its many me mean means much my of on or our s she should so "
        "some someone something t than that the their them then there they this to was we were what whats when where "
        "which while who why with work works would you your"
    )
)

# Applied in order, each at most once: plurals, verb endings, then American for British spellings.
_FOLDS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=..)ie[sd]$", "y"),
        (r"(kni|thie|\bel|dwar|wol|hoo)ves$", r"\1f"),
        (r"(?<=..[^sui])s$", ""),
        (r"(?<=...)(?<!spe)(?<!ble)(ing|ed)$", ""),
        (r"(?<=..)([^aeiosz])\1$", r"\1"),
        (r"(?<=...)our", "or"),
        (r"oeuvre?", "euver"),
        (r"(?<=..)([bt])re$", r"\1er"),
        (r"(?<=...)e$", ""),
        (r"(?<=..)enc$", "ens"),
        (r"(?<=...)([iy])s(ation|$)", r"\1z\2"),
    )
]


def words(text: str) -> list[str]:
    """The words in lower case, without accents."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return WORD.findall(text.casefold())


def telling(text: str) -> list[str]:
    """The words without fillers such as "how do I", unless nothing else is left."""
    found = words(text)
    return [word for word in found if word not in FILLERS] or found


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """One form for a word's plural, tenses and spellings.

    >>> stem("armours") == stem("armor"), stem("defense") == stem("defences"), stem("swimming") == stem("swim")
    (True, True, True)
    """
    for pattern, replacement in _FOLDS:
        word = pattern.sub(replacement, word, count=1)
    return word


def slips(word: str) -> Iterator[str]:
    """Everything one typo away: a letter missed, added, changed, or swapped with the next."""
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]
