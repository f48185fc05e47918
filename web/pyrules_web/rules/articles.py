"""An entry of the rules, as a card."""

from html import escape

from htpy import Node
from markupsafe import Markup

from pyrules.links import Link
from pyrules.reference.entries import Row
from pyrules.reference.library import Article, Hit
from pyrules.reference.markup import spans, use_of
from pyrules.registry import GAMES
from pyrules.wording import dotted
from pyrules_web.rules.rich_text import Style, highlighted, inline, paragraphs, table
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips


def body(article: Article, style: Style, lit: tuple[Row, ...] = ()) -> str:
    """All of an entry below its title."""
    entry = article.entry
    stats = "".join(
        f"<div><dt>{escape(name)}<dd>{inline(str(cell), style)}</div>" for name, cell in entry.stats.items()
    )
    ruling = entry.ruling and f'<p class="ruling"><b>Ruling.</b> {inline(entry.ruling, style)}</p>'
    text = paragraphs(entry.lines[bool(stats) :], style)
    rows = table(entry.columns, list(entry.rows), style, lit)
    return f"{stats and f'<dl class=stats>{stats}</dl>'}{text}{rows}{ruling}{_source(article)}"


def title(article: Article) -> str:
    """The heading, which opens the entry on its own."""
    link = f"""<a href="#/rules?id={article.id}" data-tap='["rule","{article.id}"]'>{escape(article.entry.title)}</a>"""
    return f'<header><h2>{link}</h2><span class="tag">{GAMES[article.game].split()[0]}</span></header>'


def hit(found: Hit, words: frozenset[str], *, first: bool, pinned: bool) -> Markup:
    """A search hit. Only the first is shown whole, and the others show just their best line or rows."""
    article, style = found.article, Style(found.article.game)
    entry = article.entry
    rows_are_hits = len(found.rows) < len(entry.rows)
    if first and not rows_are_hits and found.lines == entry.lines:
        content, buttons = body(article, style), actions(article, pinned=pinned)
    elif rows_are_hits and found.rows:
        content = table(entry.columns, found.rows, style, found.rows) + _source(article)
        buttons = _uses(article.game, tuple(found.rows))
    else:
        content = paragraphs(found.lines[: 3 if first else 1], style) or table(entry.columns, found.rows[:2], style)
        content, buttons = content + _source(article), Markup()
    marked = highlighted(title(article) + content, words)
    return Markup(f'<article class="card entry" data-game="{article.game}">{marked}{buttons}</article>')


@cached
def actions(article: Article, *, pinned: bool) -> Node:
    rolls = [chip(f"Roll {dice}", "roll_table", article.id, dice) for dice in article.entry.roll]
    pin = chip("Pinned" if pinned else "Pin", "pin", article.id, on=pinned)
    return chips(rolls, pin, chip("Link", "share", str(Link("rules", {"id": article.id}))))


@cached
def _uses(game: str, rows: tuple[Row, ...]) -> Node:
    """When a hit comes down to one modifier, a button for it."""
    figures = [span.text for row in rows for cell in row for span in spans(str(cell)) if span.is_figure]
    only_modifier = len(figures) == 1 and use_of(game, figures[0]).adds
    return only_modifier and h.div(".chips")[chip("Add to my roll", "use", game, figures[0])]


def _source(article: Article) -> str:
    marks = dotted(article.chapter, article.entry.optional and "Optional rule", article.entry.ruling and "Has a ruling")
    return f'<p class="source">{escape(marks)}</p>'
