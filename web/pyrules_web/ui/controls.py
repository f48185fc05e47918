"""The controls that a form is laid out with."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from htpy import Node

from pyrules_web.ui import elements as h
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import cached, chip, chips, tap, term, typing


@dataclass(frozen=True, eq=False)
class Control(ABC):
    """One field of a form. A `rare` one waits behind More, and `rule` is what its title opens."""

    name: str
    rule: str = ""
    _: KW_ONLY
    rare: bool = False

    def view(self, form: Form[Any], name: str, owner: str = "") -> Node:
        """`name` is the field's full name in the form, and `owner` says whose it is."""
        title = form.field(name).title
        return _drawn(self, name, title, f"{owner} {title}".strip(), form[name], form.problem_with(name))

    @abstractmethod
    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node: ...


@cached
def _drawn(control: Control, name: str, title: str, label: str, text: str, problem: str) -> Node:
    return control.draw(name, title, label, text, problem)


@dataclass(frozen=True, eq=False, kw_only=True)
class Stepper(Control):
    """A number to step or type. `note` words the number, and `blank` says what an empty one means."""

    note: Callable[[int], str] | None = None
    blank: str = ""

    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        note = self.note and text.isdecimal() and not problem and f" · {self.note(int(text))}"
        return h.div(f"#field-{name}.field.stepper")[
            h.p[term(title, self.rule), note],
            _step(name, label, -1),
            _input(name, label, text, problem, inputmode="numeric", placeholder=self.blank),
            _step(name, label, +1),
            _problem(name, problem),
        ]


@dataclass(frozen=True, eq=False, kw_only=True)
class Text(Control):
    """A line of text, with some likely values a tap away. `digits` is for a number too large to step."""

    placeholder: str = ""
    presets: tuple[str, ...] = ()
    prose: bool = False
    digits: bool = False

    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        exact = {} if self.prose else {"autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
        exact |= {"inputmode": "numeric"} if self.digits else {}
        presets = [chip(preset, "set", name, preset, on=preset == text) for preset in self.presets]
        return h.div(f"#field-{name}.field.wide")[
            h.p[term(title, self.rule)],
            _input(name, label, text, problem, placeholder=self.placeholder, **exact),
            _problem(name, problem),
            bool(presets) and chips(presets),
        ]


@dataclass(frozen=True, eq=False)
class Switch(Control):
    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        on = text == "1"
        action = tap("set", name, str(int(not on)))
        return h.button(f"#field-{name}.chip", action, aria_label=label, aria_pressed=str(on).lower())[title]


@dataclass(frozen=True, eq=False, kw_only=True)
class Pick(Control):
    """One of a few values. `options` gives each its wording."""

    options: dict[str, str]

    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        options = [chip(words, "set", name, value, on=value == text) for value, words in self.options.items()]
        return h.div(f"#field-{name}.field.wide", role="group", aria_label=label)[
            h.p[term(title, self.rule)], chips(options), _problem(name, problem)
        ]


@dataclass(frozen=True, eq=False, kw_only=True)
class Select(Pick):
    """One of many values, in the phone's own list."""

    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        options = [h.option(value=value, selected=value == text)[words] for value, words in self.options.items()]
        return h.div(f"#field-{name}.field.wide")[
            h.p[term(title, self.rule)],
            h.select(typing("set", name), aria_label=label)[options],
            _problem(name, problem),
        ]


@dataclass(frozen=True, eq=False)
class Notes(Control):
    """Several lines of text."""

    def draw(self, name: str, title: str, label: str, text: str, problem: str) -> Node:
        # HTML drops one newline at the start of a textarea.
        area = h.textarea(typing("set", name), aria_label=label, rows=4)["\n", text]
        return h.div(f"#field-{name}.field.wide")[h.p[term(title, self.rule)], area, _problem(name, problem)]


@cached
def _step(name: str, label: str, by: int) -> Node:
    words, sign = ("more", "+") if by > 0 else ("less", "−")
    return h.button(tap("step", name, by), aria_label=f"{label}: {words}")[sign]


def _input(name: str, label: str, text: str, problem: str, **attributes: str) -> Node:
    invalid = {"aria-invalid": "true", "aria-describedby": f"problem-{name}"} if problem else {}
    return h.input(typing("set", name), invalid, attributes, value=text, aria_label=label, autocomplete="off")


def _problem(name: str, problem: str) -> Node:
    return problem and h.p(f"#problem-{name}.problem")[problem[0].upper() + problem[1:]]
