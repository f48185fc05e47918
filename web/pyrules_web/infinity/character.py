"""A character's sheet. A tap on a skill or a weapon fills the test tray."""

from functools import partial

from htpy import Node

from pyrules.campaign import Saved, Unreadable
from pyrules.campaign.moves import Discard, Put
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.rolls import SpendPoint, SpendReload, Task, damage_roll, hindered, skill_test
from pyrules.infinity.cast.skills import skills_by_attribute
from pyrules.infinity.cast.weapons import MAX_WEAPONS, AttackType, bonus_dice
from pyrules.links import Link, link_to
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.wording import dotted, shortened
from pyrules_web.app import App
from pyrules_web.boards.playing import play_undoably
from pyrules_web.infinity.cast import clone
from pyrules_web.infinity.editors import WeaponSheet, edit_character, edit_vitals
from pyrules_web.infinity.hand import Hand
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.infinity.rows import kind_of, vitals, weapon_words
from pyrules_web.picker import Item, Picker
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import big_button, cached, chip, chips, link_chip, tap, term


class CharacterLink(Model):
    id: str = ""


class CharacterScreen(Screen, ShowsPools):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.id = build(CharacterLink, link.fields).id

    @property
    def character(self) -> Character:
        return self.app.campaign.get(Character, self.id)

    def on_skill(self, skill: str) -> None:
        self._fill_tray(Task(skill), self._hand(skill))

    def on_weapon(self, at: int) -> None:
        character = self.character
        weapon = character.attack(at)
        hand = self._hand(weapon.name)
        hand.spend_reload, hand.burst = SpendReload(self.id, at), weapon.burst
        hand.damage = damage_roll(character, weapon)
        self._fill_tray(Task(weapon.rolls, weapon=weapon), hand)

    def _hand(self, what: str) -> Hand:
        label = f"{shortened(self.character.name)} · {what}"
        return Hand(" ".join(label.split()), self.character.side, SpendPoint(self.id))

    def _fill_tray(self, task: Task, hand: Hand) -> None:
        task = hindered(task, self.character)
        self.app.go(link_to(skill_test(self.character, task), hand.take_up(self.app, "infinity/test").label))
        if task.changes:
            self.app.say(f"The difficulty includes {', '.join(map(str, task.changes))}.")

    def on_other_attacks(self) -> None:
        character = self.character
        attacks = list(enumerate(character.attacks))[len(character.weapons) :]
        items = [Item(each.name, partial(self.on_weapon, at), weapon_words(character, each)) for at, each in attacks]
        self.app.sheets.append(Picker(self.app, "Basic attacks and Psywar", items))

    def on_edit(self) -> None:
        edit_character(self.app, self.character)

    def on_edit_weapon(self, at: int) -> None:
        self.app.sheets.append(WeaponSheet(self.app, self.character, at))

    def on_vitals(self) -> None:
        edit_vitals(self.app, self.character)

    def on_heal(self) -> None:
        name = self.character.name
        play_undoably(self.app, Put((self.character.rested(),), f"Heal {name}"), f"{name} is fully healed.")

    def on_clone(self) -> None:
        clone(self.app, self.character)

    def on_delete(self) -> None:
        name = self.character.name
        self.app.go(Link("infinity/cast", {}))
        play_undoably(self.app, Discard((self.id,), name), f"Deleted {name}.")

    def view(self) -> View:
        tools, back = undo_and_redo(self.app.campaign), link_chip("‹ Cast", "#/infinity/cast")
        try:
            name = self.character.name
        except Unreadable:
            gone = h.div(".card.empty")[h.p["That character is not on this device, or cannot be read."], back]
            return View("Cast", gone, game="infinity", tools=tools)
        main = [chips(back, pools(self.app.campaign)), _sheet(self.app.campaign.saved[self.id])]
        dock = [big_button("Stress and Harm", "vitals"), big_button("Edit", "edit", primary=True)]
        return View(name, main, game="infinity", tools=tools, dock=dock)


@cached
def _sheet(saved: Saved) -> Node:
    character = saved.open(Character)
    profile = character.profile
    soak = (f"{track.soak.title()} {character.soak(track)}" for track in character.tracks)
    points = character.state.infinity_points
    prose = (("Talents", profile.talents), ("Social links", profile.links), ("Notes", profile.notes))
    return [
        h.section(".card.who")[
            h.small[dotted(kind_of(character), points and f"Infinity Points {points}")],
            vitals(character),
            character.role not in (Role.PLAYER, Role.OBJECT) and h.small[_fields(character)],
            h.small[term("Soak", "infinity/soak"), ": ", dotted(*soak, profile.bts and f"BTS {profile.bts}")],
        ],
        character.role is not Role.OBJECT and [_weapons(character), _skills(character)],
        [h.section(".card")[h.h2(".eyebrow")[title], h.p(".as-typed")[text]] for title, text in prose if text],
        chips(
            chip("Heal everything", "heal"),
            chip("Clone", "clone"),
            chip("Share", "share_record", character.id),
            chip("Delete", "delete"),
        ),
    ]


def _fields(npc: Character) -> Node:
    trained = (f"{field} {each.expertise}/{each.focus}" for field, each in npc.training.items() if any(each))
    return [term("Fields", "infinity/npc-fields"), f", as Expertise/Focus: {dotted(*trained) or 'none'}"]


def _weapons(character: Character) -> Node:
    rows = [
        h.div[
            h.button(".weapon", tap("weapon", at))[h.b[weapon.name], h.small[weapon_words(character, weapon)]],
            h.button(".icon", tap("edit_weapon", at), aria_label=f"Edit {weapon.name}")["✎"],
        ]
        for at, weapon in enumerate(character.weapons)
    ]
    bonuses = (f"{each.title()} +{bonus_dice(character.attribute(each.bonus_attribute))}" for each in AttackType)
    return h.section(".card.stack")[
        bool(rows) and h.div(".rows")[rows],
        h.small[term("Bonus damage", "infinity/bonus-damage"), f" dice, included in each attack: {dotted(*bonuses)}"],
        chips(
            len(rows) < MAX_WEAPONS and chip("Add a weapon", "edit_weapon", len(rows)),
            chip("Other attacks…", "other_attacks"),
        ),
    ]


def _skills(character: Character) -> Node:
    return h.section(".card.stack")[
        [
            [
                h.h2(".eyebrow")[f"{attribute} {character.attribute(attribute)}"],
                h.div(".skill-grid")[
                    [_skill(each, character.attribute(attribute), *character.trained(each)) for each in skills]
                ],
            ]
            for attribute, skills in skills_by_attribute().items()
        ]
    ]


@cached
def _skill(name: str, attribute: int, expertise: int, focus: int) -> Node:
    training = f"Expertise {expertise}, Focus {focus}" if expertise or focus else "Untrained"
    return h.button(tap("skill", name))[h.span[name], h.b[attribute + expertise], h.small[training]]
