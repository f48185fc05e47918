"""The folded card that holds what only the Narrator may read."""

from htpy import Node

from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached


@cached
def narrators_notes(text: str, *headed: tuple[str, str]) -> Node:
    labelled = [h.p[h.b[label], ": ", words] for label, words in headed if words]
    lines = [*labelled, *(h.p[line] for line in text.splitlines())]
    return bool(lines) and h.details("#notes.card.narrator")[h.summary["For the Narrator only"], lines]
