"""An entry's marked-up text as HTML.

This joins escaped strings and builds no htpy nodes: a keystroke can bring in a few hundred cells at once.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from pyrules.reference.entries import Row
from pyrules.reference.markup import Span, plain, spans, use_of

# In letters: a phone's width, and the gap between two columns. A row may wrap to so many lines.
PHONE, GAP, LINES = 46, 1, 4

_TAG_ENTITY_OR_WORD = re.compile(r"(<[^>]*>|&#?\w+;|[^\W_]+)")


class Style(NamedTuple):
    """Whose text it is. On a `static` page, links are anchors and figures are only text."""

    game: str
    static: bool = False


@lru_cache(maxsize=4096)
def inline(text: str, style: Style) -> str:
    return "".join(_span(span, style) for span in spans(text))


def paragraphs(lines: Iterable[str], style: Style) -> str:
    blocks = []
    for is_list, run in groupby(lines, key=lambda line: line.startswith("- ")):
        tag = "li" if is_list else "p"
        block = "".join(f"<{tag}>{inline(line.removeprefix('- '), style)}</{tag}>" for line in run)
        blocks.append(f"<ul>{block}</ul>" if is_list else block)
    return "".join(blocks)


def table(columns: tuple[str, ...], rows: list[Row], style: Style, lit: Iterable[Row] = ()) -> str:
    """A table that is too wide for a phone is marked, and there each row stands as a small card."""
    if not rows:
        return ""
    names = [escape(name) for name in columns]
    head = "".join(f"<th>{name}</th>" for name in names)
    body = "".join(_row(names, row, style, row in lit) for row in rows)
    kind = "narrow" if _fits_a_phone(columns, tuple(rows)) else "wide"
    return f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def highlighted(html: str, words: frozenset[str]) -> Markup:
    """Marks these words wherever they stand in the text of some HTML."""
    parts = _TAG_ENTITY_OR_WORD.split(html) if words else [html]
    return Markup("".join([f"<mark>{part}</mark>" if part.lower() in words else part for part in parts]))


@lru_cache(maxsize=512)
def _fits_a_phone(columns: tuple[str, ...], rows: tuple[Row, ...]) -> bool:
    """Each column needs room for its longest word, and for its longest cell once that has wrapped."""
    if len(columns) <= 2:
        return True
    width = 0.0
    for column in zip(columns, *rows, strict=True):
        cells = [plain(str(cell)) for cell in column]
        width += GAP + max(max(map(len, cells)) / LINES, *map(len, " ".join(cells).split()), 1)
        if width > PHONE:
            return False
    return True


def _row(names: list[str], row: Row, style: Style, lit: bool) -> str:
    cells = (f'<td data-column="{name}">{inline(str(cell), style)}</td>' for name, cell in zip(names, row, strict=True))
    return f"<tr{' aria-current=true' * lit}>{''.join(cells)}</tr>"


def _span(span: Span, style: Style) -> str:
    text = escape(span.text)
    if span.target:
        target = escape(f"{style.game}/{span.target}")
        if style.static:
            return f'<a href="#{target}">{text}</a>'
        return f"""<a class="term" href="#/rules?id={target}" data-tap='["rule","{target}"]'>{text}</a>"""
    if span.is_figure and not style.static:
        does = "Add to my roll" if use_of(style.game, span.text).adds else "Roll"
        return f"""<button class="figure" title="{does}" data-tap='["use","{style.game}","{text}"]'>{text}</button>"""
    return text
