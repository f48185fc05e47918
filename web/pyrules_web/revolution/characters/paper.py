"""The forms that take a character as they stand: from paper, as one line, or to be edited."""

from functools import partial
from typing import Any

from pydantic import Field, create_model

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.links.fields import fields_of, flatten
from pyrules.model import Model, whole
from pyrules.revolution.attributes import Characteristic, size_name
from pyrules.revolution.characters.character import Adjustments, Character
from pyrules.revolution.characters.notation import described, motivations_from, npc_from
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.skill import MAX_SKILL
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.revolution.characters.section import sheet_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Notes, Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form

CHARACTERISTICS = Section(tuple(Stepper(f"c_{each}") for each in Characteristic))
SIZE = Stepper("size", "revolution/size-class", note=lambda size: size_name(size)[-8:], rare=True)

_COPIED = (
    "name",
    "npc",
    "supporting",
    "concept",
    "characteristics",
    "size",
    "adjustments",
    "rating",
    "wealth",
    "money",
    "notes",
)
_FIELDS: dict[str, Any] = {
    **{name: (Character.model_fields[name].annotation, Character.model_fields[name]) for name in _COPIED},
    **{skill.name: (int | None, whole(skill.title(), MAX_SKILL, default=None)) for skill in Skill},
    "traits": (str, Field(default="", title="Traits", max_length=2000)),
    "motivations": (str, Field(default="", title="Motivations", max_length=2000)),
}
Paper = create_model("Paper", __base__=Model, **_FIELDS)


class PaperForm(FormSheet[Model]):
    """A skill that is left blank follows the Characteristics."""

    def __init__(self, app: App, character: Character, *, new: bool) -> None:
        self._character = character
        self._scores = {skill.name: character.score(skill) for skill, points in character.training.items() if points}
        form = Form(
            Paper, {} if new else flatten(Paper(**{name: getattr(character, name) for name in _COPIED}, **self._scores))
        )
        skills = tuple(Stepper(skill.name, blank="Base") for skill in CharacterOptions.of(app.campaign).skills)
        written = [
            Section((Notes("traits"),), "Such as: Hide, Sneak, Pilot [Airship]"),
            Section((Notes("motivations"),), "One a line, such as: Clear my name 60"),
        ]
        means = (
            Pick("wealth", "revolution/wealth-levels", options={each: each.title() for each in Wealth}),
            Text("money"),
            Notes("notes"),
        )
        rare = (
            SIZE,
            Stepper("rating", blank="Base", rare=True),
            *(Stepper(f"a_{name}", rare=True) for name in fields_of(Adjustments)),
        )
        sections = [
            Section((Text("name", prose=True), Text("concept", prose=True))),
            CHARACTERISTICS,
            Section(skills, "Raw skills, without the 30 for a Trait"),
            *(written if new else ()),
            Section((*means, *rare, Switch("npc"), Switch("supporting", rare=True))),
        ]
        then = partial(app.go, sheet_link(character.id)) if new else None
        super().__init__(app, "From paper" if new else "Edit", form, sections, self._saving, then=then)

    def on_step(self, name: str, by: int) -> None:
        if name in Skill.__members__ and not self.form[name]:
            paper = self.form.with_({"name": "?"}).value
            self.on_set(name, str((self._filled_in(paper) if paper else self._character).base(Skill[name])))
        super().on_step(name, by)

    def _filled_in(self, paper: Model) -> Character:
        character = self._character.but(**{name: getattr(paper, name) for name in _COPIED})
        for skill in Skill:
            if (score := getattr(paper, skill.name)) != self._scores.get(skill.name):
                character = character.with_score(skill, character.base(skill) if score is None else score)
        return character

    def _saving(self, paper: Any) -> Move:
        character = described(self._filled_in(paper), paper.traits)
        character = character.but(motivations=(*character.motivations, *motivations_from(paper.motivations)))
        return Put((character,), f"Save {character.name}")


def enter_from_paper(app: App) -> None:
    app.sheets.append(PaperForm(app, Character(id=app.new_id(), name="New"), new=True))


def edit_character(app: App, character: Character) -> None:
    app.sheets.append(PaperForm(app, character, new=False))


class Line(Model):
    line: str = Field(title="Name, then whatever you know", max_length=1000)


_LINE = [Section((Text("line", placeholder="Guard 30, STR 13, Close Combat 45 [1H Spear]"),))]


def enter_npc(app: App) -> None:
    def adding(given: Line) -> Move:
        npc = npc_from(app.new_id(), given.line)
        return Put((npc,), f"Add {npc.name}")

    hint = h.p(".dim")["A number after the name serves for every skill. Characteristics are 10 unless you give them."]
    app.sheets.append(FormSheet(app, "One-line NPC", Form(Line, {}), _LINE, adding, hint=hint, button="Add"))
