"""Guided creation: a short form, and then one move after another on the new sheet."""

from functools import partial
from typing import Any

from htpy import Node
from pydantic import Field, create_model

from pyrules.model import Model, whole
from pyrules.revolution.characters.careers import Genre
from pyrules.revolution.characters.character import Motivation
from pyrules.revolution.characters.creation import (
    EXTRA_MOTIVATION,
    MOTIVATION_BASE,
    MOTIVATION_POINTS,
    MOTIVATIONS,
    BeginCharacter,
    Creation,
    FirstMotivations,
    Outline,
    Step,
    TakeStep,
    creation_id,
    motivation_points,
)
from pyrules.revolution.characters.scores import Method
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.revolution.characters.paper import CHARACTERISTICS, SIZE
from pyrules_web.revolution.characters.section import CharacterScreen, sheet_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Stepper, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form

_METHODS = {
    Method.ROLLED: "Roll",
    Method.ARRAY: "Set array",
    Method.TYPED: "Type",
    Method.TRADITIONAL: "3d6",
    Method.SPECIES: "Species dice",
}
_OUTLINE = Section(
    (
        Text("name", prose=True),
        Text("people", prose=True, placeholder="Names your language and homeland"),
        Pick("genre", "revolution/backgrounds", options={each: each.capitalize() for each in Genre}),
        Pick("method", "revolution/determining-characteristics", options=dict(_METHODS.items())),
    )
)
_RARE = Section((SIZE, Stepper("levels", "revolution/improved-experience", rare=True)))


class OutlineForm(FormSheet[Outline]):
    def __init__(self, app: App) -> None:
        self._id = app.new_id()
        move = partial(BeginCharacter, self._id)
        super().__init__(
            app, "New character", Form(Outline, {}), [_OUTLINE, _RARE], move, button="Start", then=self._start
        )

    def edit(self, form: Form[Outline]) -> None:
        self.form = form
        self.sections = [_OUTLINE, *[CHARACTERISTICS] * (form["method"] == Method.TYPED), _RARE]

    def _start(self) -> None:
        self.app.go(sheet_link(self._id))
        self.app.handle("next_step")


def next_step(screen: CharacterScreen) -> Step | None:
    creation = screen.app.campaign.find(Creation, creation_id(screen.id))
    return creation.steps[0] if creation else None


def carry_on(screen: CharacterScreen) -> None:
    """Takes the next step, and the one after it, until the character is finished or the player closes the sheet."""
    step = next_step(screen)
    if step is Step.MOTIVATIONS:
        screen.app.sheets.append(MotivationsForm(screen))
    elif step:
        screen.play(TakeStep(screen.id, step), partial(carry_on, screen))
    else:
        screen.app.say(f"{screen.character.name} is ready. Tap a skill to roll it, or Edit Traits to rename one.")


_PLACES = range(1, MOTIVATIONS + 3)
_FIELDS: dict[str, Any] = {
    **{f"text{n}": (str, Field(default="", title=f"Motivation {n}", max_length=120)) for n in _PLACES},
    **{
        f"score{n}": (int, whole(f"Score {n}", 100, default=50 if n <= MOTIVATIONS else MOTIVATION_BASE))
        for n in _PLACES
    },
}
Written = create_model("Written", __base__=Model, **_FIELDS)
_WRITTEN = [
    Section((Text(f"text{n}", prose=True, rare=n > MOTIVATIONS), Stepper(f"score{n}", rare=n > MOTIVATIONS)))
    for n in _PLACES
]


class MotivationsForm(FormSheet[Model]):
    def __init__(self, screen: CharacterScreen) -> None:
        def finishing(written: Model) -> FirstMotivations:
            pairs = ((getattr(written, f"text{n}"), getattr(written, f"score{n}")) for n in _PLACES)
            return FirstMotivations(
                screen.id, tuple(Motivation(text=text, score=score) for text, score in pairs if text)
            )

        then = partial(carry_on, screen)
        super().__init__(screen.app, "Motivations", Form(Written, {}), _WRITTEN, finishing, button="Finish", then=then)

    def view(self) -> Node:
        scores = [self.form.number(f"score{n}") or 0 for n in _PLACES if n <= MOTIVATIONS or self.form[f"text{n}"]]
        hint = (
            f"What drives you? Tie one to your Background or Profession. {motivation_points(scores)} of"
            f" {MOTIVATION_POINTS} points are shared out, and a fourth Motivation takes {EXTRA_MOTIVATION}."
        )
        return [h.p(".dim")[hint], super().view()]
