"""The difficulty modifiers and the helpers of a test, as chips."""

from collections import Counter
from typing import Any

from htpy import Node

from pyrules.errors import Refused
from pyrules.infinity.modifiers import GRAVITY, keys_in, modifiers, toggled
from pyrules.infinity.skill_test import MAX_HELPERS, SkillTest, helpers_in
from pyrules_web.screen import Part, Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Stepper, Switch
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.html import big_button, cached, chip, chips, term

_CAPS = (
    Stepper("expertise", "infinity/skill-test"),
    Stepper("gravity_expertise", "infinity/gravity", blank="no cap"),
    Stepper("gravity_focus", "infinity/gravity", blank="no cap"),
)


class Modifiable(Part, Editing[M]):
    """For a form with a test in it. `prefix` picks one side of a face-to-face test."""

    asks_for_extraplanetary = True

    def on_modifiers(self, prefix: str) -> None:
        self.app.sheets.append(ModifierSheet(self, prefix))

    def on_assist(self, prefix: str) -> None:
        if len(helpers_in(self.form[f"{prefix}helpers"])) >= MAX_HELPERS:
            raise Refused(f"A test takes {MAX_HELPERS} helpers at most. Tap one to remove them")
        self.app.sheets.append(HelperSheet(self, prefix))


@cached
def modifier_chips(chosen: str, prefix: str = "") -> Node:
    keys = keys_in(chosen)
    return [
        [
            chip(_words(key, times), "set", f"{prefix}modifiers", ",".join(k for k in keys if k != key), on=True)
            for key, times in Counter(keys).items()
        ],
        chip("Modifiers…", "modifiers", prefix),
    ]


@cached
def helper_chips(helpers: str, prefix: str = "") -> Node:
    each = keys_in(helpers)
    return [
        [
            chip(f"Helper {numbers}", "set", f"{prefix}helpers", ",".join(each[:n] + each[n + 1 :]), on=True)
            for n, numbers in enumerate(each)
        ],
        chip("Assist", "assist", prefix),
    ]


def _words(key: str, times: int) -> str:
    modifier = modifiers()[key]
    return str(modifier._replace(steps=modifier.steps * max(times, 1)))


class ModifierSheet(Sheet):
    """Each tap changes the form underneath at once."""

    title = "Difficulty modifiers"

    def __init__(self, owner: Modifiable[Any], prefix: str) -> None:
        super().__init__(owner.app)
        self._owner, self._prefix = owner, prefix
        self.on_set, self.on_step = owner.on_set, owner.on_step

    def view(self) -> Node:
        form, name = self._owner.form, f"{self._prefix}modifiers"
        keys = keys_in(form[name])
        options = [
            chip(_words(key, keys.count(key)), "set", name, toggled(form[name], key), on=key in keys)
            for key in modifiers()
        ]
        asks = any(key in GRAVITY for key in keys) and self._owner.asks_for_extraplanetary
        return [
            h.p(".dim")["Tap Distance once for each range past Close. ", term("Rule", "infinity/difficulty-modifiers")],
            chips(options),
            asks and h.div(".fields")[[control.view(form, self._prefix + control.name) for control in _CAPS]],
            h.div(".foot")[big_button("Done", "close", primary=True)],
        ]


class HelperSheet(Sheet, Editing[SkillTest]):
    title = "A helper's own numbers"
    sections = [
        Section(
            (
                Stepper("tn", "infinity/assisting"),
                Stepper("focus", "infinity/focus"),
                Stepper("fatigue", "infinity/fatigued", rare=True),
                Switch("untrained"),
            )
        )
    ]

    def __init__(self, owner: Modifiable[Any], prefix: str) -> None:
        super().__init__(owner.app)
        self._owner, self._name = owner, f"{prefix}helpers"
        self.form = Form(SkillTest, {"tn": "10"})

    def on_add(self) -> None:
        helpers = [*keys_in(self._owner.form[self._name]), str(self.form.require().numbers)]
        self.app.close(self)
        self._owner.on_set(self._name, ",".join(helpers))

    def view(self) -> Node:
        return [self.fields(), h.div(".foot")[big_button("Add the helper", "add", primary=True)]]
