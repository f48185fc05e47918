"""One entry, over whatever screen the reader was on."""

from htpy import Node

from pyrules.reference.library import library
from pyrules_web.app import App
from pyrules_web.rules.reading import Reading
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h


class RuleSheet(Sheet, Reading):
    def __init__(self, app: App, entry_id: str) -> None:
        super().__init__(app)
        self._article = library()[entry_id]
        self.title = self._article.entry.title

    def view(self) -> Node:
        return h.article(".entry", data_game=self._article.game)[self.entry(self._article)]
