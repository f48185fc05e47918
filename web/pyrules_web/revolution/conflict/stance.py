"""The sheet that changes what someone rolls."""

from htpy import Node

from pyrules.links.fields import flatten
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.edits import Change
from pyrules.revolution.conflict.sides import Participant
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.revolution.conflict import controls
from pyrules_web.ui.controls import Stepper, Switch
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import chip, chips

_SKILL = controls.skills("Not named")
_NUMBERS = Section(
    (
        Stepper("rating", "revolution/skill-roll"),
        controls.TRAITS,
        Stepper("bonuses", controls.SHIFTS_RULE),
        Stepper("penalties", controls.SHIFTS_RULE),
        Stepper("extra_loss", "revolution/cooperative-effort", rare=True),
        Switch("unable"),
        Switch("left"),
        Switch("improved", rare=True),
        Switch("passive", rare=True),
        Switch("drains", rare=True),
    )
)
_IDENTITY = Section((controls.NAME, Stepper("resolution", "revolution/initiative-switch")))


class StanceSheet(FormSheet[Participant]):
    """Picking a character's skill or Traits copies the numbers from their sheet, and they can then be typed over."""

    def __init__(self, app: App, board: str, who: Participant) -> None:
        self._who, self._character = who, app.campaign.find(Character, who.character)
        form = Form(Participant, flatten(who.but(ticked=(), edges=())))
        super().__init__(
            app,
            who.name,
            form,
            [_NUMBERS],
            lambda edited: Change(board, edited.but(ticked=self._who.ticked, edges=who.edges)),
        )

    def edit(self, form: Form[Participant]) -> None:
        changed_skill, self.form = form["using"] != self.form["using"], form
        if changed_skill:
            self._copy(())

    def on_trait(self, name: str) -> None:
        ticked = self._who.ticked
        self._copy(tuple(each for each in ticked if each != name) if name in ticked else (*ticked, name))

    def _copy(self, ticked: tuple[str, ...]) -> None:
        self._who = self._who.but(ticked=())
        if self._character and self.form["using"]:
            options = CharacterOptions.of(self.app.campaign)
            self._who = self._who.rolling(self._character, Skill(self.form["using"]), ticked, options)
            copied = {name: str(int(getattr(self._who, name))) for name in ("rating", "traits", "improved")}
            self.form = self.form.with_(copied)

    def view(self) -> Node:
        self.sections = [_NUMBERS, *[_IDENTITY] * self.more]
        return [self._character and [_SKILL.view(self.form, "using"), self._traits(self._character)], super().view()]

    def _traits(self, character: Character) -> Node:
        """Those that suit the skill. Behind More are the rest, which need the Narrator's leave."""
        if not self.form["using"]:
            return None
        skill, ticked = Skill(self.form["using"]), self._who.ticked
        names = [
            trait.name
            for trait in character.traits
            if trait.applies_to(skill) or trait.name in ticked or (self.more and trait.kind.adds_to_rolls)
        ]
        return chips([chip(name, "trait", name, on=name in ticked) for name in names])
