"""The sheet on which the Narrator picks the Count's spells."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from pyrules.revolution.el_dorado.adventure import Adventure, Picked
from pyrules.revolution.el_dorado.spells import SUGGESTED, PickSpells, as_known
from pyrules.revolution.powers.catalogue import powers_of
from pyrules.revolution.powers.terms import System
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker, option
from pyrules_web.revolution.powers.catalogue import QUALIFIERS, rows_of
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, chip, chips


class SpellsSheet(Sheet):
    """`then` runs once they are picked."""

    title = "The Count's spells"

    def __init__(self, app: App, adventure: Adventure, then: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._spells, self._then = list(adventure.spells or SUGGESTED), then
        self._gists = {row.id: row.gist for row in rows_of("Spells") if row.id in powers_of(System.ARCANE)}

    def on_change(self, place: int) -> None:
        spells = (Picked(power=power, kind=kind) for power in self._gists for kind in _kinds(power))
        items = [
            Item(as_known(each).name, partial(self._spells.__setitem__, place, each), self._gists[each.power])
            for each in spells
            if each not in self._spells
        ]
        self.app.sheets.append(Picker(self.app, f"In place of {as_known(self._spells[place]).name}", items))

    def on_keep(self, any_at_all: bool) -> None:
        self.app.on_close()
        Playing(self.app, PickSpells(tuple(self._spells) if any_at_all else ()), self._then).run()

    def view(self) -> Node:
        rows = [
            option(f"{as_known(each).name} ›", self._gists[each.power], "change", place)
            for place, each in enumerate(self._spells)
        ]
        return [
            h.p(".dim")["The book leaves four to you, with Channelling 8. Jocko knows them too. Tap one to change it."],
            h.div(".rows")[rows],
            chips(chip("No spells, for an easier fight", "keep", False)),
            h.div(".foot")[big_button("Use these four", "keep", True, primary=True)],
        ]


def _kinds(power: str) -> tuple[str, ...]:
    blanks = as_known(Picked(power=power)).listing.blanks
    return QUALIFIERS.get(blanks[0], ("",)) if blanks else ("",)
