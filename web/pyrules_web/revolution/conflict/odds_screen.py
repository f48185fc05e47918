"""What a link opens when it asks only for odds."""

from pyrules.links import Link, call_of
from pyrules_web.app import App
from pyrules_web.odds_sheet import OddsSheet
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h


class OddsScreen(Screen):
    tab = "Board"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        call_of(link)

    def view(self) -> View:
        report = OddsSheet(self.app, str(self.link))
        return View(report.title, report.view(), "revolution", dock=h.a(".button", href="#/boards")["‹ Boards"])
