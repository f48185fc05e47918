"""A move in progress is the move plus its answers so far. This asks for the rest, for every board."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from htpy import Node

from pyrules.campaign import Move, Played, Story, Unfinished, play
from pyrules.dice import Answer, Choice, Replay
from pyrules.errors import IllegalMove
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.pad import Pad
from pyrules_web.picker import option
from pyrules_web.screen import Sheet
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, chip, chips, term

ROLLS_SHOWN = 2


@dataclass(frozen=True)
class Playing:
    """`then` runs once the move has been applied."""

    app: App
    move: Move
    then: Callable[[], None] | None = None
    answers: tuple[Answer, ...] = ()
    override: bool = False

    def run(self, *, confirmed: bool = False) -> None:
        """Replays the move as far as its answers go. At its end it is applied, or previewed if it asks to be."""
        app = self.app
        roller = Replay(self.answers, more_dice=None if app.preferences.boards_use_my_dice else app.device.dice)
        try:
            played = play(app.campaign, self.move, roller, override=self.override)
        except Unfinished as unfinished:
            replace(self, answers=tuple(roller.answers))._ask(unfinished)
        except IllegalMove as illegal:
            anyway = replace(self, answers=tuple(roller.answers), override=True)
            app.say(f"{illegal}.", "Do it anyway", anyway.run, illegal.rule)
        else:
            if self.move.previewed and not confirmed:
                app.sheets.append(replace(self, answers=tuple(roller.answers))._preview(played))
            else:
                self._apply(played)

    def answer(self, answer: Answer) -> None:
        replace(self, answers=(*self.answers, answer)).run()

    @property
    def before_last_choice(self) -> "Playing | None":
        choices = [at for at, answer in enumerate(self.answers) if isinstance(answer, str)]
        return replace(self, answers=self.answers[: choices[-1]]) if choices else None

    def _ask(self, unfinished: Unfinished) -> None:
        if isinstance(unfinished.wanted, Choice):
            self.app.sheets.append(Asking(self, unfinished.story, unfinished.wanted))
        else:
            faces = [answer for answer in self.answers if isinstance(answer, int)]
            by_link = unfinished.rolling and partial(
                load("pyrules_web.boards.asking_by_link:ask"), self, unfinished.rolling
            )
            self.app.sheets.append(Pad(self.app, unfinished.wanted, faces, self.answer, by_link))

    def _preview(self, played: Played) -> "Preview":
        return Preview(self, played)

    def _apply(self, played: Played) -> None:
        self.app.store_move(played.update)
        self.app.announcement = ". ".join(played.story.lines)
        for roll in played.story.rolls:
            self.app.log(roll)
        if self.then:
            self.then()


def play_undoably(app: App, move: Move, done: str) -> None:
    """Makes a move that takes something away, and offers Undo in place of asking first."""
    Playing(app, move, partial(app.say, done, "Undo", app.on_undo)).run()


class InProgress(Sheet):
    """What has happened so far in a move. Closing the sheet drops the move."""

    def __init__(self, playing: Playing, story: Story) -> None:
        super().__init__(playing.app)
        self.title = playing.move.title
        self._playing = playing
        self._story = story

    def on_step_back(self) -> None:
        if earlier := self._playing.before_last_choice:
            self.app.on_close()
            earlier.run()

    def so_far(self) -> Node:
        rolls = [dice.roll_card(roll) for roll in self._story.rolls[-ROLLS_SHOWN:]]
        return [rolls, h.div(".card.journal")[[h.p[line] for line in self._story.lines]]]

    def step_back(self) -> Node:
        return self._playing.before_last_choice is not None and chips(chip("‹ Change the last choice", "step_back"))


class Asking(InProgress):
    def __init__(self, playing: Playing, story: Story, choice: Choice) -> None:
        super().__init__(playing, story)
        self._choice = choice

    def on_answer(self, answer: str) -> None:
        self.app.on_close()
        self._playing.answer(answer)

    def view(self) -> Node:
        who, question, options, default, notes, rule = self._choice
        others = [option(words, notes.get(key, ""), "answer", key) for key, words in options.items() if key != default]
        return [
            self.so_far(),
            h.p[h.b[who], who and ": ", question, rule and [" ", term("Rule", rule)]],
            h.div(".rows")[others],
            self.step_back(),
            h.div(".foot")[
                default in notes and h.small[notes[default]],
                big_button(options[default], "answer", default, primary=True),
            ],
        ]


class Preview(InProgress):
    def __init__(self, playing: Playing, played: Played) -> None:
        super().__init__(playing, played.story)
        self._played, self._played_on = played, self.app.campaign

    def on_apply(self) -> None:
        """If the campaign has changed meanwhile, as from another tab, the same answers are played on the new one."""
        self.app.on_close()
        if self.app.campaign is self._played_on:
            self._playing._apply(self._played)
        else:
            self._playing.run(confirmed=True)

    def view(self) -> Node:
        return [self.so_far(), self.step_back(), h.div(".foot")[big_button("Apply", "apply", primary=True)]]
