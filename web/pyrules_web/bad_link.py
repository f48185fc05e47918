"""What a link that cannot be read opens."""

from typing import TYPE_CHECKING

from pyrules.links import Link
from pyrules_web.screen import Screen, View
from pyrules_web.ui.elements import a, div, p

if TYPE_CHECKING:
    from pyrules_web.app import App


class BadLink(Screen):
    tab = ""

    def __init__(self, app: "App", problem: str) -> None:
        super().__init__(app, Link("", {}))
        self.problem = problem

    def view(self) -> View:
        message = div("#result.card.result", role="alert")[
            p(".verdict.bad")["This link cannot be opened"],
            p[self.problem],
            p(".dim")["Nothing on this device has changed."],
        ]
        return View("Bad link", message, dock=a(".button.primary", href="#/")["Back to the dice"])
