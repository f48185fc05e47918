"""The working of a roll: each step, with the rule behind it."""

from htpy import Node

from pyrules.links import resolve
from pyrules_web.app import App
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import tap


class Working(Sheet):
    def __init__(self, app: App, link: str) -> None:
        super().__init__(app)
        self._roll = resolve(link)
        self.title = self._roll.verdict

    def view(self) -> Node:
        dice = enumerate(self._roll.outcome.dice, 1)
        rerolls = [f"Die {n} was rerolled: {' → '.join(map(str, (*die.was, die.face)))}" for n, die in dice if die.was]
        steps = [
            h.button(tap("rule", rule))[h.span[text], h.small["Rule ›"]] if rule else h.p[text]
            for text, rule in self._roll.outcome.steps
        ]
        return h.div(".rows")[[h.p[reroll] for reroll in rerolls], steps]
