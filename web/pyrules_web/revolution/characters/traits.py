"""Picking, naming and editing a Trait."""

from collections.abc import Callable
from functools import partial

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.errors import Refused
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.improvement import Forget
from pyrules.revolution.characters.skills import Kind, Skill, Trait
from pyrules.revolution.characters.trait_lists import known_traits
from pyrules.wording import dotted
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import play_undoably
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.characters.section import CharacterScreen
from pyrules_web.ui.controls import Select, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import chip, chips

_KINDS = {
    Kind.TRAIT: "Trait",
    Kind.STUNT: "Stunt",
    Kind.LANGUAGE: "Language",
    Kind.LITERACY: "Literacy",
    Kind.STATUS: "Status or wealth",
    Kind.BACKGROUND: "Culture or region",
    Kind.ENVIRONMENT: "Environment",
    Kind.FOLLOWER: "Follower or companion",
    Kind.INNATE: "Innate (no Slot)",
    Kind.FREEFORM: "Freeform",
    Kind.INCREASE: "Characteristic increase",
}


class TraitForm(FormSheet[Trait]):
    """`original` is the Trait that is being edited, if any."""

    def __init__(
        self, screen: CharacterScreen, form: Form[Trait], move: Callable[[Trait], Move], original: Trait | None = None
    ) -> None:
        hidden = {Kind.INCREASE} | (set() if screen.options.freeform else {Kind.FREEFORM})
        kinds = {kind.value: words for kind, words in _KINDS.items() if kind not in hidden or kind == form["kind"]}
        skills = {
            skill.value: skill.title() for skill in Skill if skill in screen.options.skills or skill == form["skill"]
        }
        bases = {"": "Nothing"} | {each.name: each.name for each in screen.character.traits if each != original}
        controls = (
            Text("name", prose=True),
            Select("skill", "revolution/skill-slots", options={"": "No skill (Freeform)"} | skills),
            Select("kind", "revolution/traits", options=kinds),
            Select("base", "revolution/stunts", options=bases),
        )
        remove = original and chips(chip("Remove this Trait", "remove"))
        super().__init__(
            screen.app, "Trait", form, [Section(controls)], lambda trait: move(_tidied(trait)), hint=remove
        )
        self._screen, self._original = screen, original

    def on_remove(self) -> None:
        if self._original:
            self.app.close(self)
            play_undoably(self.app, Forget(self._screen.id, self._original), f"Removed {self._original.name}.")


def pick_trait(screen: CharacterScreen, move: Callable[[Trait], Move], skill: Skill | None = None) -> None:
    """One of the book's Traits, or one that the player names. A Stunt goes on to ask for its base Trait."""

    def write(**texts: str) -> None:
        screen.app.sheets.append(TraitForm(screen, Form(Trait, texts), move))

    def take(trait: Trait) -> None:
        if trait.kind is Kind.STUNT:
            write(**Form.of(trait).texts)
        else:
            screen.play(move(trait))

    character, under = screen.character, skill or Skill.KNOWLEDGE
    items = [
        Item("Name your own…", partial(write, skill=under), "Any Trait, Stunt, Status, culture or follower"),
        Item("A language…", partial(write, name="Language: ", skill=Skill.COMMUNICATION, kind=Kind.LANGUAGE)),
        Item("Literacy…", partial(write, name="Literacy: ", skill=Skill.KNOWLEDGE, kind=Kind.LITERACY)),
    ]
    items += [
        Item(trait.name, partial(take, trait), _detail(trait))
        for trait in sorted(known_traits(), key=lambda trait: trait.name)
        if trait.skill and skill in (None, screen.options.in_play(trait.skill)) and not character.trait(trait.name)
    ]
    screen.app.sheets.append(Picker(screen.app, "Which Trait?", items))


def add_trait(screen: CharacterScreen) -> None:
    pick_trait(screen, lambda trait: _saving(screen.character, len(screen.character.traits), trait))


def edit_traits(screen: CharacterScreen) -> None:
    def edit(place: int, trait: Trait) -> None:
        form = TraitForm(screen, Form.of(trait), lambda edited: _saving(screen.character, place, edited), trait)
        screen.app.sheets.append(form)

    traits = enumerate(screen.character.traits)
    items = [Item(trait.name, partial(edit, place, trait), _detail(trait)) for place, trait in traits]
    screen.app.sheets.append(Picker(screen.app, "Edit which Trait?", items))


def _saving(character: Character, place: int, trait: Trait) -> Move:
    before, after = character.traits[:place], character.traits[place + 1 :]
    if trait.kind is not Kind.INCREASE and character.but(traits=(*before, *after)).trait(trait.name):
        raise Refused(f"{character.name} already has {trait.name}. Give this one another name")
    return Put((character.but(traits=(*before, trait, *after)),), f"Save {trait.name}")


def _tidied(trait: Trait) -> Trait:
    return trait.but(skill=None, kind=Kind.FREEFORM) if trait.kind is Kind.FREEFORM or not trait.skill else trait


def _detail(trait: Trait) -> str:
    return dotted(trait.skill and trait.skill.title(), trait.kind is not Kind.TRAIT and _KINDS[trait.kind])
