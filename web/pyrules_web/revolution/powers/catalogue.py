"""The catalogue: everything that can go on a sheet, searchable, and added in a tap."""

import re
import textwrap
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from htpy import Node
from pydantic import Field

from pyrules.campaign import Move
from pyrules.model import Model
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.reference.words import words
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import SHELVES, common_cantrips, listed, names, powers_of
from pyrules.revolution.powers.learning import GATEWAYS, Learn, ToggleTrait, known_as
from pyrules.revolution.powers.models import (
    Ability,
    Blessing,
    Cult,
    Device,
    Domain,
    Enchantment,
    Listed,
    Power,
    Teachings,
)
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.readying import OVERCOME_TRAIT
from pyrules.revolution.powers.repertoire import Faith, Prayed, Repertoire, repertoire_of
from pyrules.revolution.powers.rituals import ENCHANTING
from pyrules.revolution.powers.terms import Attribute, Quantity, System
from pyrules.revolution.powers.users import User
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.powers.assets import edit_faith
from pyrules_web.revolution.powers.venue import open_board
from pyrules_web.revolution.powers.words import standing
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, tap, typing

PAGE = 50
GIST = 90


class Shelf(NamedTuple):
    """`traits` are the Concentration Traits that its users rely on."""

    system: System
    kinds: tuple[type[Listed], ...]
    traits: tuple[str, ...] = ()


_MANIPULATIONS = tuple(each.title() for each in Attribute)
TABS = {
    "Spells": Shelf(System.ARCANE, (Power, Enchantment), (*_MANIPULATIONS, ENCHANTING)),
    "Cantrips": Shelf(System.DIVINE, (Power,)),
    "Blessings": Shelf(System.DIVINE, (Blessing,)),
    "Cults": Shelf(System.DIVINE, (Cult, Domain)),
    "Psionics": Shelf(System.PSI, (Ability,), (*_MANIPULATIONS[:3], OVERCOME_TRAIT)),
    "Devices": Shelf(System.SCIENCE, (Device,)),
    "Innate": Shelf(System.INNATE, (Power,)),
}
_ENERGIES = ("Fire", "Cold", "Lightning", "Kinetic")
QUALIFIERS = {
    "Characteristic": ("STR", "CON", "DEX", "INT", "WIL", "CHA"),
    "Energy": _ENERGIES,
    "Element": ("Fire", "Frost", "Lightning", "Light", "Dark"),
    "Energy or Power": (*_ENERGIES, "Psionics"),
    "Power": ("Magic", "Arcane", "Divine", "Psionics", "Paranormal"),
    "Paranormal or Psionics": ("Paranormal", "Psionics"),
    "Combat Effect": ("Impale", "Slash", "Stun", "Bleed"),
    "Trait": ("Dark Vision", "Sneak", "Dodge", "Vision"),
}


class Row(NamedTuple):
    tab: str
    id: str
    name: str
    detail: str
    gist: str
    found_by: str


class Qualifier(Model):
    kind: str = Field(title="Which one?", max_length=40)


class Catalogue(Sheet):
    """It stays open, so that several things can be added. A search covers every tab."""

    title = "Add powers"

    def __init__(self, app: App, character_id: str, tab: str = "", faith: int = 0) -> None:
        super().__init__(app)
        self._id, self._faith, self._query, self._shown = character_id, faith, "", PAGE
        self._contested = False
        practised = (name for name, shelf in TABS.items() if self._repertoire.practises(shelf.system))
        self._tab = tab or next(practised, "Blessings" if self._repertoire.faiths else "Spells")

    @property
    def _character(self) -> Character:
        return self.app.campaign.get(Character, self._id)

    @property
    def _repertoire(self) -> Repertoire:
        return repertoire_of(self.app.campaign, self._character)

    @property
    def _chosen_faith(self) -> Faith | None:
        return min(self._repertoire.faiths, key=lambda each: each.key != self._faith, default=None)

    def on_tab(self, tab: str) -> None:
        self._tab, self._query, self._shown = tab, "", PAGE

    def on_filter(self, query: str) -> None:
        self._query, self._shown = query[:100], PAGE

    def on_more_items(self) -> None:
        self._shown += PAGE

    def on_faith(self, key: int) -> None:
        self._faith = key

    def on_contested(self) -> None:
        self._contested = not self._contested

    def on_new_faith(self) -> None:
        edit_faith(self.app, self._character)

    def on_trait(self, name: str, skill: str) -> None:
        Playing(self.app, ToggleTrait(self._id, name, Skill(skill))).run()

    def on_add(self, tab: str, thing_id: str) -> None:
        system, kinds, _ = TABS[tab]
        thing = listed(next(kind for kind in kinds if thing_id in names(kind)), thing_id, system)
        if isinstance(thing, Teachings):
            edit_faith(
                self.app, self._character, Faith(name=thing.name, cult=thing.id), partial(self.on_tab, "Blessings")
            )
        elif not isinstance(thing, Blessing):
            self._qualified(thing, lambda kind: Learn(self._id, known_as(system, thing, kind)))
        elif faith := self._chosen_faith:
            self._pray(faith, Granted(id=thing_id, allegiance=faith.allegiance_of(self._character)))
        else:
            edit_faith(self.app, self._character, then=partial(self.on_add, tab, thing_id))

    def _pray(self, faith: Faith, granted: Granted) -> None:
        if granted.blessing.choose and not granted.chosen:
            options = (granted.but(chosen=each, allegiance=300) for each in powers_of(System.DIVINE))
            fitting = [each.but(allegiance=granted.allegiance) for each in options if not any(each.breaches())]
            items = [Item(each.power.name, partial(self._pray, faith, each)) for each in fitting]
            self.app.sheets.append(Picker(self.app, granted.blessing.name, items))
            return
        absorbs = any(Quantity.ABSORB in power.amounts for power, _ in granted.parts())
        if granted.power.blanks == ["Deity"] and not absorbs:
            granted = granted.but(kind=faith.name[:40])
        board = self.app.new_id() if self._contested else ""
        self._qualified(
            granted.power,
            lambda kind: Pray(self._id, faith.key, granted.but(kind=kind), board),
            granted.kind,
            "Energy" * (absorbs or granted.id == "warding"),
            partial(open_board, self.app, board) if board else None,
        )

    def _qualified(
        self,
        thing: Listed,
        move: Callable[[str], Move],
        kind: str = "",
        blank: str = "",
        then: Callable[[], None] | None = None,
    ) -> None:
        """Asks for what a name leaves in brackets, and adds the thing."""
        if kind or not (blank or thing.blanks):
            Playing(self.app, move(kind), then).run()
            return
        blank = blank or thing.blanks[0]
        presets = QUALIFIERS.get(blank, ())
        form = Form(Qualifier, {"kind": presets[0] if presets else ""})
        sections = [Section((Text("kind", placeholder=blank, presets=presets, prose=True),))]
        self.app.sheets.append(
            FormSheet(self.app, thing.name, form, sections, lambda given: move(given.kind), button="Add", then=then)
        )

    def view(self) -> Node:
        character, repertoire, wanted = self._character, self._repertoire, words(self._query)
        if wanted:
            every = (row for tab in sorted(TABS, key=lambda tab: tab != self._tab) for row in rows_of(tab))
            found = [row for row in every if all(word in row.found_by for word in wanted)]
        else:
            faith = self._chosen_faith
            found = sorted(rows_of(self._tab), key=lambda row: row.id not in _taught(faith.cult if faith else ""))
            found = found if TABS[self._tab].system is System.DIVINE else list(rows_of(self._tab))
        rows = [_row(row, bool(wanted), _owned(repertoire, row)) for row in found[: self._shown]]
        return [
            h.input(typing("filter"), type="search", value=self._query, placeholder="Search", aria_label="Search"),
            _tabs(self._tab),
            not wanted and self._groundwork(character, repertoire),
            h.div(".rows.catalogue")[rows],
            not found and h.p(".dim")["Nothing found."],
            len(found) > self._shown and big_button("More", "more_items"),
        ]

    def _groundwork(self, character: Character, repertoire: Repertoire) -> Node:
        """The Traits or the faith that this tab's powers rest on."""
        system, _, traits = TABS[self._tab]
        if self._tab in ("Blessings", "Cults"):
            faith = self._chosen_faith
            faiths = [chip(each.name, "faith", each.key, on=each == faith) for each in repertoire.faiths]
            room = faith and standing(User.of(self.app.campaign, self._id), faith)
            contested = bool(faith) and chip("Pray as a Conflict", "contested", on=self._contested)
            return h.div(".field.wide")[
                h.p[room or "Blessings need a faith"], chips(faiths, chip("New faith", "new_faith"), contested)
            ]
        offered = [(name, Skill.KNOWLEDGE) for name in GATEWAYS.get(system, ())[:1]]
        offered += [(name, Skill.CONCENTRATION) for name in traits]
        return _traits(tuple((name, skill, bool(character.trait(name))) for name, skill in offered))


@cache
def rows_of(tab: str) -> tuple[Row, ...]:
    system, kinds, _ = TABS[tab]
    rows = []
    for kind in kinds:
        for thing_id, name in (powers_of(system) if kind is Power else names(kind)).items():
            source = entry("revolution", SHELVES[kind][0], thing_id)
            stats = source.stats
            detail = dotted(
                "Allegiance" in stats and f"Allegiance {stats['Allegiance']}",
                stats.get("Family", name) != name and f"Needs {stats['Family']}",
                stats.get("Made"),
                stats.get(f"{system.title()} Use", stats.get("Use")),
                "Overcome" in stats and f"Overcomes {stats['Overcome']}",
                kind in (Cult, Domain) and kind.__name__,
            )
            rows.append(
                Row(
                    tab,
                    thing_id,
                    name,
                    detail,
                    _gist(kind, thing_id, system),
                    " ".join(words(" ".join([name, *source.also, tab]))),
                )
            )
    if Ability in kinds:
        rows.sort(key=lambda row: listed(Ability, row.id).is_stunt)
    return tuple(rows)


def _gist(kind: type[Listed], thing_id: str, system: System) -> str:
    """What it does: the powers in it, or the numbers that it changes, or else the first sentence of its rule."""
    thing = listed(kind, thing_id, system)
    if isinstance(thing, Ability):
        return f"Projects {thing.kind}" if thing.kind and not thing.family else _gist(Power, thing.power, system)
    source = entry("revolution", SHELVES[kind][0], thing_id)
    if "Gives" in source.stats:
        return plain(source.stats["Gives"])
    if isinstance(thing, Power) and thing.amounts and all(each.is_standing for each in thing.amounts):
        return ", ".join(f"{each.title()} {formula}" for each, formula in thing.amounts.items()).replace("-", "−")
    return textwrap.shorten(re.split(r"[.:]\s|\.$", plain(source.text))[0], GIST, placeholder="…")


@cache
def _taught(cult: str) -> frozenset[str]:
    """What a cult or a domain lists, which the catalogue shows first. Without one, that is the common Cantrips."""
    if not cult:
        return frozenset(common_cantrips())
    teachings: Teachings = listed(Cult, cult) if cult in names(Cult) else listed(Domain, cult)
    return frozenset(each.ids[0] for each in (*teachings.cantrips, *teachings.blessings) if each.ids)


def _owned(repertoire: Repertoire, row: Row) -> str:
    if row.tab == "Blessings":
        copies = sum(each.count for each in repertoire.assets if isinstance(each, Prayed) and each.granted.id == row.id)
        return f"{copies} unused" if copies else ""
    known = (each for each in repertoire.known if each.system is TABS[row.tab].system)
    mights = [each.might for each in known if row.id == each.power or row.name == each.name]
    return f"Might {mights[0]}" if row.tab == "Cantrips" and mights and mights[0] > 1 else "Added" * bool(mights)


@cached
def _tabs(current: str) -> Node:
    return chips([chip(name, "tab", name, on=name == current) for name in TABS])


@cached
def _traits(offered: tuple[tuple[str, Skill, bool], ...]) -> Node:
    switches = [chip(name, "trait", name, skill, on=has) for name, skill, has in offered]
    return bool(offered) and h.div(".field.wide")[h.p["Tap the Traits that they have"], chips(switches)]


@cached
def _row(row: Row, labelled: bool, owned: str) -> Node:
    label = h.span[row.name, owned and h.em[f" ✓ {owned}"]]
    return h.div(".item")[
        h.button(".wording", tap("add", row.tab, row.id))[
            label, h.small[dotted(labelled and row.tab, row.detail, row.gist)]
        ],
        h.button(".chip", tap("rule", f"revolution/{row.id}"), aria_label=f"Rule: {row.name}")["Rule"],
    ]
