"""Words that the GM reads in a line and the players do not, however the line came to be put together."""

import re
from collections.abc import Iterable, Mapping

# Each hidden word or phrase, with what the players read in its place.
Veils = Mapping[str, str]


def mentioned(text: str, names: Iterable[str]) -> set[str]:
    """The names that stand whole in a text. Of two that overlap, the longer counts.

    >>> mentioned("Orc 1 hits Orcus", ["Orc", "Orc 1"])
    {'Orc 1'}
    """
    present = [name for name in names if name and name in text]
    return set(re.findall(_any_of(present), text)) if present else set()


def veiled(text: str, veils: Veils) -> str:
    """A number straight after a hidden word goes with it.

    >>> veiled("Orc's Palsy 3 fails", {"Palsy": "power"})
    "Orc's power fails"
    """
    return re.sub(rf"{_any_of(veils)}(?: \d+\b)?", lambda found: veils[found[1]], text) if veils else text


def _any_of(names: Iterable[str]) -> str:
    return rf"(?<!\w)({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)"
