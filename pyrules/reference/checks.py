"""What the build refuses in a game's rule tables."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pyrules.dice.notation import BadNotation, parse
from pyrules.dice.totals import totals
from pyrules.reference.entries import Entry, Topic, totals_in
from pyrules.reference.markup import spans, use_of


def faults(game: str, topics: Iterable[Topic]) -> Iterator[str]:
    """Each duplicate id, dead or broken link, unreadable figure, and gap or overlap in a roll table."""
    entries = [entry for topic in topics for entry in topic.entries]
    ids = Counter(entry.id for entry in entries)
    yield from (f"{game}/{entry_id}: the id is used {uses} times" for entry_id, uses in ids.items() if uses > 1)
    for entry in entries:
        for fault in (*_markup_faults(game, entry, ids), *_roll_faults(entry)):
            yield f"{game}/{entry.id}: {fault}"


def _markup_faults(game: str, entry: Entry, ids: Counter[str]) -> Iterator[str]:
    texts = [*entry.lines, entry.ruling, *(str(cell) for row in entry.rows for cell in row)]
    for span in (span for text in texts for span in spans(text)):
        if span.target and span.target not in ids:
            yield f"the link to {span.target} leads nowhere"
        if broken := re.search(r"[{}]|\]\(", span.text):
            yield f"“{broken[0]}” is left over from a broken link or figure"
        if span.is_figure:
            try:
                use_of(game, span.text)
            except ValueError as error:
                yield f"{{{span.text}}} is not a figure: {error}"


def _roll_faults(entry: Entry) -> Iterator[str]:
    if not entry.roll:
        return
    try:
        possible = {total for dice in entry.roll for total in totals(parse(dice)).ways}
    except BadNotation as error:
        yield f"its dice cannot be rolled: {error}"
        return
    rows = Counter(total for row in entry.rows for total in totals_in(row[0]))
    if gaps := sorted(possible - rows.keys()):
        yield f"no row for {gaps}"
    if overlaps := [total for total, count in rows.items() if count > 1]:
        yield f"more than one row for {overlaps}"
    if unreachable := sorted(rows.keys() - possible):
        yield f"the dice never show {unreachable}"
