"""A move in progress is the move plus its answers so far. This asks for the rest, for every board."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import htpy as h
from htpy import Node

from pyrules.campaign import Move, play
from pyrules.dice import Answer, Choice, Draw, Needs, Replay
from pyrules.errors import IllegalMove
from pyrules_web.app import App
from pyrules_web.pad import Pad
from pyrules_web.screen import Sheet
from pyrules_web.ui.html import big_button


@dataclass(frozen=True)
class Playing:
    """`then` runs once the move has been applied."""

    app: App
    move: Move
    then: Callable[[], None] | None = None
    answers: tuple[Answer, ...] = ()
    override: bool = False

    def run(self) -> None:
        """Replays the move as far as its answers go, and applies it if that is the end."""
        app = self.app
        roller = Replay(self.answers, more_dice=None if app.preferences.boards_use_my_dice else app.device.dice)
        try:
            played = play(app.campaign, self.move, roller, override=self.override)
        except Needs as needs:
            replace(self, answers=tuple(roller.answers))._ask(needs.wanted)
        except IllegalMove as illegal:
            anyway = replace(self, answers=tuple(roller.answers), override=True)
            app.say(f"{illegal}.", "Do it anyway", anyway.run, illegal.rule)
        else:
            app.store(played.update)
            for roll in played.rolls:
                app.log(roll)
            app.sheets.clear()
            if self.then:
                self.then()

    def _ask(self, wanted: Draw | Choice) -> None:
        if isinstance(wanted, Choice):
            self.app.sheets.append(Asking(self.app, wanted, self._answer))
        else:
            faces = [answer for answer in self.answers if isinstance(answer, int)]
            self.app.sheets.append(Pad(self.app, wanted, faces, self._answer))

    def _answer(self, answer: Answer) -> None:
        replace(self, answers=(*self.answers, answer)).run()


def play_undoably(app: App, move: Move, done: str) -> None:
    """Makes a move that takes something away, and offers Undo in place of asking first."""
    Playing(app, move, partial(app.say, done, "Undo", app.on_undo)).run()


class Asking(Sheet):
    def __init__(self, app: App, choice: Choice, then: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title = choice.who
        self._choice = choice
        self._then = then

    def on_answer(self, answer: str) -> None:
        self.app.on_close()
        self._then(answer)

    def view(self) -> Node:
        _, question, options, default = self._choice
        return [
            h.p[question],
            [big_button(words, "answer", key, primary=key == default) for key, words in options.items()],
        ]
