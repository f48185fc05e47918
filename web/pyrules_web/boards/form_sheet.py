"""A sheet that fills in a form, and makes a move of it."""

from collections.abc import Callable

from htpy import Node
from pydantic import Field

from pyrules.campaign import Move
from pyrules.model import Model
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.screen import Sheet
from pyrules_web.ui.controls import Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.elements import div
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.html import big_button


class FormSheet(Sheet, Editing[M]):
    def __init__(
        self,
        app: App,
        title: str,
        form: Form[M],
        sections: list[Section],
        move: Callable[[M], Move],
        *,
        hint: Node = None,
        button: str = "Save",
        then: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.form, self.sections = title, form, sections
        self._move, self._hint, self._button, self._then = move, hint, button, then

    def on_submit(self) -> None:
        Playing(self.app, self._move(self.form.require()), self._done).run()

    def _done(self) -> None:
        self.app.close(self)
        if self._then:
            self._then()

    def view(self) -> Node:
        return [self._hint, self.fields(), div(".foot")[big_button(self._button, "submit", primary=True)]]


class Words(Model):
    words: str = Field(title="In a few words", max_length=120)


def ask_for_words(app: App, title: str, hint: Node, move: Callable[[str], Move], text: str = "") -> None:
    form, sections = Form(Words, {"words": text}), [Section((Text("words", prose=True),))]
    app.sheets.append(FormSheet(app, title, form, sections, lambda given: move(given.words), hint=hint))
