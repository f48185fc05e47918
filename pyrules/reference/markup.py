"""The two kinds of mark-up in an entry: `[label](id)` links and `{figure}` numbers to use."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pyrules.dice.expression import pools_in
from pyrules.dice.notation import parse
from pyrules.registry import FIGURES, load

_MARKUP = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)|\{([^{}]+)\}")


class Span(NamedTuple):
    """A run of text: plain, a link to the entry `target`, or a figure."""

    text: str
    target: str = ""
    is_figure: bool = False


class Use(NamedTuple):
    """What a figure does to the tray at `path`: it sets these fields, or adds to them."""

    path: str
    fields: Mapping[str, str]
    adds: bool = False


def spans(text: str) -> Iterator[Span]:
    at = 0
    for match in _MARKUP.finditer(text):
        label, target, figure = match.groups()
        yield Span(text[at : match.start()])
        yield Span(figure, is_figure=True) if figure else Span(label, target)
        at = match.end()
    yield Span(text[at:])


def plain(text: object) -> str:
    """The text as it reads.

    >>> plain("[Prone](prone): {+2 difficulty}")
    'Prone: +2 difficulty'
    """
    return _MARKUP.sub(lambda match: match[1] or match[3], str(text))


def use_of(game: str, figure: str) -> Use:
    """What a figure does: whatever its game makes of it, or else it is dice to roll."""
    use: Use | None = load(FIGURES[game])(figure)
    if use is None and not pools_in(parse(figure)):
        raise ValueError("it has no dice")
    return use or Use("dice", {"expr": figure})
