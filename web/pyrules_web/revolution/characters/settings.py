"""The table's settings: a group of optional rules for each part of the game."""

from enum import Enum

from htpy import Node

from pyrules.campaign import Record
from pyrules.campaign.moves import Put
from pyrules.links import Link
from pyrules.links.fields import FlatField, build, fields_of, flatten
from pyrules.model import Model
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.registry import TABS
from pyrules_web.registry.characters import OPTION_GROUPS
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import cached, chip, chips, tap, term


class Settings(Screen):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)

    def on_option(self, group: str, name: str, text: str) -> None:
        options = self._options(group)
        changed = build(type(options), {**flatten(options), name: text})
        Playing(self.app, Put((changed,), fields_of(type(options))[name].title)).run()
        # The Roll tab would otherwise reopen its last link, which carries the old settings.
        self.app.tabs["Roll"] = TABS["Roll"]

    def _options(self, group: str) -> Record:
        options: Record = load(OPTION_GROUPS[group]).of(self.app.campaign)
        return options

    def view(self) -> View:
        hint = h.p(".dim")["The book's optional rules. Tap a name to read its rule."]
        groups = [_group(group, self._options(group)) for group in OPTION_GROUPS]
        back = h.a(".button", href="#/revolution/cast")["‹ Cast"]
        return View("Table settings", [hint, groups], "revolution", tools=undo_and_redo(self.app.campaign), dock=back)


@cached
def _group(group: str, options: Record) -> Node:
    texts, fields = flatten(options), fields_of(type(options))
    rows = [_option(group, name, texts.get(name, field.default)) for name, field in fields.items() if field.info.title]
    return h.section(".card.part")[h.h2[group], h.div(".rows.settings")[rows]]


@cached
def _option(group: str, name: str, text: str) -> Node:
    field = fields_of(load(OPTION_GROUPS[group]))[name]
    title = term(field.title, field.info.description or "")
    if field.info.annotation is bool:
        on = text == "1"
        action = tap("option", group, name, str(int(not on)))
        switch = h.button(".chip", action, aria_pressed=str(on).lower())
        return h.div(".item")[title, switch[h.span(".unseen")[f"Use {field.title}: "], "On" if on else "Off"]]
    choices = [chip(words, "option", group, name, value, on=value == text) for value, words in _choices(field).items()]
    return h.div(".several", role="group", aria_label=field.title)[title, chips(choices)]


def _choices(field: FlatField) -> dict[str, str]:
    kind = field.info.annotation
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {each.value: each.value.replace("-", " ").capitalize() for each in kind}
    return ({"": "Any"} if field.info.default is None else {}) | {str(n): str(n) for n in field.limits}
