"""A form on screen: its layout, and the taps that change it."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from htpy import Node

from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Switch
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.html import chip, chips


class Section(NamedTuple):
    """Controls that belong together. Two sections with a `prefix` stand side by side, one for each side."""

    controls: tuple[Control, ...]
    title: str = ""
    prefix: str = ""


def two_sides(controls: tuple[Control, ...], attacker: str = "Attacker", defender: str = "Defender") -> list[Section]:
    return [Section(controls, attacker, "a_"), Section(controls, defender, "d_")]


class Editing(Generic[M]):
    """For a screen or a sheet that has a form."""

    form: Form[M]
    sections: Sequence[Section]
    more = False
    has_more = False
    # Once a rare control has been in use it stays in view, so that it never vanishes from under a thumb.
    _in_use: frozenset[Control] = frozenset()

    def edit(self, form: Form[M]) -> None:
        self.form = form

    def on_set(self, name: str, text: str) -> None:
        self.edit(self.form.with_({name: text}))

    def on_fill(self, *pairs: str) -> None:
        self.edit(self.form.with_(dict(zip(pairs[::2], pairs[1::2], strict=True))))

    def on_step(self, name: str, by: int) -> None:
        self.edit(self.form.stepped(name, by))

    def on_more(self) -> None:
        self.more, self._in_use = not self.more, frozenset()

    def fields(self, *extra_chips: Node) -> Node:
        rare = [(s.prefix + control.name, control) for s in self.sections for control in s.controls if control.rare]
        self._in_use |= {control for name, control in rare if self.form[name] != self.form.field(name).default}
        shared = [control for section in self.sections if not section.prefix for control in self._shown(section)]
        switches = [control.view(self.form, control.name) for control in shared if isinstance(control, Switch)]
        more = (bool(rare) or self.has_more) and chip("Less" if self.more else "More…", "more")
        return h.div(".form")[[self._section(section) for section in self.sections], chips(switches, extra_chips, more)]

    def _shown(self, section: Section) -> list[Control]:
        return [control for control in section.controls if self.more or not control.rare or control in self._in_use]

    def _section(self, section: Section) -> Node:
        controls = [control for control in self._shown(section) if section.prefix or not isinstance(control, Switch)]
        owner = section.title if section.prefix else ""
        views = [control.view(self.form, section.prefix + control.name, owner) for control in controls]
        title = section.title and h.h2[section.title]
        return bool(views) and h.section(".side" if section.prefix else ".fields")[title, views]
