"""Fate without a step of its own: each offer is passed over, and stays a tap away on the step that comes next."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from htpy import Node

from pyrules.campaign import Played, Story, Unfinished
from pyrules.dice import Choice
from pyrules_web.boards.playing import Asking, InProgress, Preview
from pyrules_web.boards.reporting import Reporting
from pyrules_web.ui.html import chip, chips

_FATE = "revolution/modified-roll"


class Passed(NamedTuple):
    """An offer of Fate, which came after `at` answers."""

    at: int
    choice: Choice
    story: Story


@dataclass(frozen=True)
class Fating(Reporting):
    """Only a previewed move is sure to have another step, so any other still asks."""

    passed: tuple[Passed, ...] = ()

    def _preview(self, played: Played) -> Preview:
        return _FatedPreview(self, played)

    @property
    def _last_choice(self) -> int:
        """The place of the last answer that somebody gave, or −1."""
        passed = {each.at for each in self.passed}
        return max(
            (at for at, each in enumerate(self.answers) if isinstance(each, str) and at not in passed), default=-1
        )

    @property
    def open_offers(self) -> list[Passed]:
        """An offer lapses with the next decision, so that nobody spends Fate after seeing the damage."""
        return [each for each in self.passed if each.at > self._last_choice]

    @property
    def before_last_choice(self) -> Self | None:
        return self.back_to(self._last_choice) if self._last_choice >= 0 else None

    def back_to(self, at: int) -> Self:
        return replace(self, answers=self.answers[:at], passed=tuple(each for each in self.passed if each.at < at))

    def _ask(self, unfinished: Unfinished) -> None:
        wanted, story = unfinished.wanted, unfinished.story
        if not isinstance(wanted, Choice):
            super()._ask(unfinished)
        elif wanted.rule == _FATE and self.move.previewed:
            replace(self, passed=(*self.passed, Passed(len(self.answers), wanted, story))).answer(wanted.default)
        else:
            self.app.sheets.append(_FatedAsking(self, story, wanted))


class _Fated(InProgress):
    def on_fate(self, at: int) -> None:
        if isinstance(playing := self._playing, Fating):
            for offer in (each for each in playing.open_offers if each.at == at):
                self.app.sheets.append(_Spending(playing.back_to(at), offer.story, offer.choice))

    def so_far(self) -> Node:
        offers = self._playing.open_offers if isinstance(self._playing, Fating) else []
        return [
            bool(offers) and chips([chip(f"{each.choice.who}: spend Fate…", "fate", each.at) for each in offers]),
            super().so_far(),
        ]


class _FatedAsking(_Fated, Asking):
    pass


class _FatedPreview(_Fated, Preview):
    pass


class _Spending(Asking):
    """It lies over the step that offered it. Keeping the roll goes back there, with every later die as it fell."""

    def on_answer(self, answer: str) -> None:
        self.app.on_close()
        if answer != self._choice.default:
            super().on_answer(answer)

    def step_back(self) -> Node:
        return None
