"""The Infinity cast."""

from functools import lru_cache, partial

from htpy import Node

from pyrules.campaign import Saved, Unreadable
from pyrules.campaign.moves import Put
from pyrules.infinity.cast.character import Character, Profile, Role, State
from pyrules.links import Link
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.boards.playing import play_undoably
from pyrules_web.cast import CastScreen
from pyrules_web.infinity.editors import edit_character
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.infinity.rows import kind_of, vitals
from pyrules_web.picker import Item, Picker
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import roster_row
from pyrules_web.ui.html import big_button, cached, chip, chips, html, tap, typing

PAGE = 20

_KINDS = {
    "Player character": Profile(name="New character", role=Role.PLAYER),
    "Trooper": Profile(name="New Trooper"),
    "Fireteam": Profile(name="New fireteam", members=4),
    "Elite": Profile(name="New Elite", role=Role.ELITE),
    "Nemesis": Profile(name="New Nemesis", role=Role.NEMESIS),
    "Object": Profile(name="New object", role=Role.OBJECT, vigour=10, firewall=8),
}


def sheet_link(character_id: str) -> Link:
    return Link("infinity/character", {"id": character_id})


def clone(app: App, character: Character) -> None:
    copy = character.cloned(app.new_id(), (each.name for each in app.campaign.all(Character)))
    play_undoably(app, Put((copy,), f"Clone {character.name}"), f"Added {copy.name}.")


class InfinityCast(CastScreen, ShowsPools):
    game = "infinity"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._shown = PAGE
        self._query = ""

    def on_open(self, character_id: str) -> None:
        self.app.go(sheet_link(character_id))

    def on_add(self) -> None:
        items = [Item(kind, partial(self._add, profile)) for kind, profile in _KINDS.items()]
        self.app.sheets.append(Picker(self.app, "Add to the cast", items))

    def _add(self, profile: Profile) -> None:
        state = State(infinity_points=2 if profile.role is Role.PLAYER else 0)
        new = Character(id=self.app.new_id(), profile=profile, state=state)
        edit_character(self.app, new, partial(self.on_open, new.id))

    def on_clone(self, character_id: str) -> None:
        clone(self.app, self.app.campaign.get(Character, character_id))

    def on_examples(self) -> None:
        examples = load("pyrules.infinity.cast.examples:example_cast")()
        missing = tuple(each for each in examples if each.id not in self.app.campaign.saved)
        play_undoably(self.app, Put(missing, "Load the examples"), f"Examples added: {len(missing)}.")

    def on_import(self) -> None:
        load("pyrules_web.infinity.importing:import_npcs")(self.app)

    def on_export(self) -> None:
        load("pyrules_web.infinity.importing:export_npcs")(self.app)

    def on_find(self, query: str) -> None:
        self._query, self._shown = query[:60], PAGE

    def on_more_rows(self) -> None:
        self._shown += 2 * PAGE

    def cards(self) -> Node:
        saved = self.app.campaign.saved
        everyone = sorted((_listing(saved[key]), key) for key in self.app.campaign.ids(Character.kind))
        found = [key for (_, name), key in everyone if self._query.strip().casefold() in name]
        search = h.input(typing("find"), type="search", value=self._query, placeholder="Find", aria_label="Find")
        empty = h.div(".card.empty")[
            h.p["Nobody here yet. Add your own, import a spreadsheet, or start with ours."],
            big_button("Load an example party and opposition", "examples"),
        ]
        return [
            chips(pools(self.app.campaign)),
            (len(everyone) > PAGE or self._query) and search,
            [_row(saved[key]) for key in found[: self._shown]] if everyone else empty,
            len(found) > self._shown and big_button(f"{len(found) - self._shown} more", "more_rows"),
            chips(
                chip("Import CSV", "import"),
                bool(everyone) and [chip("Export CSV", "export"), chip("Load the examples", "examples")],
            ),
        ]

    def dock(self) -> Node:
        return big_button("Add…", "add", primary=True)


@lru_cache(maxsize=2048)
def _listing(saved: Saved) -> tuple[bool, str]:
    """Player characters come first, then names in order."""
    try:
        character = saved.open(Character)
    except Unreadable:
        return True, ""
    return character.role is not Role.PLAYER, character.name.casefold()


@cached
def _row(saved: Saved) -> Node:
    try:
        each = saved.open(Character)
    except Unreadable as unreadable:
        return h.div(".card")[h.p(".dim")[f"{unreadable}."]]
    row = roster_row(each.id, each.name, ("open", each.id), detail=kind_of(each), more=html(vitals(each)))
    copy = h.button(".chip", tap("clone", each.id), aria_label=f"Clone {each.name}")["Clone"]
    return h.div(".item")[row, each.role is not Role.PLAYER and copy]
