"""A character's sheet: a list of sections, each of which answers its own taps."""

from functools import partial
from typing import Any

from htpy import Node

from pyrules.campaign.belongings import belongings_of
from pyrules.campaign.moves import Discard
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules_web.app import App
from pyrules_web.picker import Item, Picker
from pyrules_web.registry.characters import SHEET_SECTIONS
from pyrules_web.revolution.characters import creation
from pyrules_web.revolution.characters.paper import edit_character
from pyrules_web.revolution.characters.section import CharacterScreen, SheetSection, sheet_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached


class CharacterSheet(CharacterScreen):
    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._sections: list[SheetSection] = [load(address)(self) for address in SHEET_SECTIONS]

    def __getattr__(self, name: str) -> Any:
        """An action that the sheet does not answer goes to the section that does."""
        for section in self._sections if name.startswith("on_") else ():
            if hasattr(section, name):
                return getattr(section, name)
        raise AttributeError(name)

    def on_next_step(self) -> None:
        creation.carry_on(self)

    def on_edit(self) -> None:
        edit_character(self.app, self.character)

    def on_sheet_menu(self) -> None:
        improve = Link("revolution/improvement", {"id": self.id})
        items = [
            Item("Improve", partial(self.app.go, improve), "Marks, Improvement Points and Dedication"),
            Item("Share", partial(self.app.on_share_record, self.id), "As a link or a QR code"),
            Item("Print", self.app.device.print),
            Item("Copy", self._copy, "The same scores, Traits, gear and powers, as another character"),
            Item("Delete", self._delete),
        ]
        self.app.sheets.append(Picker(self.app, self.character.name, items))

    def _copy(self) -> None:
        from pyrules.revolution.characters.copying import CopyCharacter

        move = CopyCharacter(self.id, self.app.new_id())
        self.play(move, partial(self.app.go, sheet_link(move.id)))

    def _delete(self) -> None:
        app, name = self.app, self.character.name

        def leave() -> None:
            app.go(Link("revolution/cast", {}))
            app.say(f"Deleted {name}.", "Undo", app.on_undo)

        self.play(Discard((self.id, *belongings_of(app.campaign, self.id)), name), leave)

    def cards(self, character: Character) -> Node:
        return h.div(".character")[[section.view(character) for section in self._sections]]

    def dock(self, character: Character) -> Node:
        step = creation.next_step(self)
        return _buttons(step.capitalize() if step else "")


@cached
def _buttons(step: str) -> Node:
    return h.div(".buttons.even")[
        h.a(".button", href="#/revolution/cast")["‹ Cast"],
        big_button(f"Next: {step}", "next_step", primary=True) if step else big_button("Edit", "edit"),
        big_button("More…", "sheet_menu"),
    ]
