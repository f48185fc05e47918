"""A control that picks any number of values."""

from dataclasses import dataclass

from htpy import Node

from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick
from pyrules_web.ui.html import chip, chips, term


@dataclass(frozen=True, eq=False, kw_only=True)
class Ticks(Pick):
    """Its text lists the values in the order they were ticked, with commas between them."""

    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        ticked = [value for value in text.split(",") if value in self.options]

        def toggled(value: str) -> str:
            return ",".join([each for each in ticked if each != value] if value in ticked else [*ticked, value])

        options = [
            chip(words, "set", name, toggled(value), on=value in ticked) for value, words in self.options.items()
        ]
        return h.div(f"#field-{name}.field.wide", role="group", aria_label=label)[
            h.p[term(title, self.rule)], chips(options)
        ]
