"""A simple roll on a characteristic, which it works out and then hands to the skill tray."""

from htpy import Node
from pydantic import Field

from pyrules.campaign.moves import Put
from pyrules.links import Link, link_to
from pyrules.links.fields import build
from pyrules.model import Model, whole
from pyrules.revolution.attributes import MAX_CHARACTERISTIC
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.characteristics import characteristic_roll, with_characteristic
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.plan import STANDARD_POOL
from pyrules.revolution.skill import MAX_SKILL, MAX_TRAITS, SkillRoll
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.conflict.controls import POINTS_RULE, TRAITS
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Stepper
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, term

_WAY = (Pick("modifies", options={"0": "Times 5", "1": "Modifying a skill"}), Stepper("score"))
_SKILL = (Stepper("obstacle", POINTS_RULE), Stepper("skill", "revolution/skill-roll"), TRAITS)


class Feat(Model):
    modifies: bool = Field(default=False, title="The characteristic counts by")
    score: int = whole("Characteristic", MAX_CHARACTERISTIC, default=10)
    obstacle: int = whole("Obstacle's pool", MAX_CHARACTERISTIC, default=STANDARD_POOL)
    skill: int = whole("Skill", MAX_SKILL, default=25)
    traits: int = whole("Traits", MAX_TRAITS, default=0)


class CharacteristicScreen(Screen, Editing[Feat]):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.form = Form.of(build(Feat, link.fields))

    @property
    def _option(self) -> str:
        return "characteristic_modifiers" if self.form["modifies"] == "1" else "characteristic_rolls"

    def _roll(self, feat: Feat) -> SkillRoll:
        roll = characteristic_roll(feat.score)
        if feat.modifies:
            roll = with_characteristic(SkillRoll(skill=feat.skill, traits=feat.traits), feat.score, feat.obstacle)
        table = CharacterOptions.of(self.app.campaign)
        return roll.but(**table.model_dump(include={"fumbles", "advantage_over_100", "modifiers"}))

    def on_roll(self) -> None:
        self.app.go(link_to(self._roll(self.form.require())))
        self.app.handle("roll")

    def on_allow(self) -> None:
        allowed = ConflictOptions.of(self.app.campaign).but(**{self._option: True})
        Playing(self.app, Put((allowed,), "Change the table's options")).run()

    def view(self) -> View:
        self.sections = [Section(_WAY + _SKILL * (self.form["modifies"] == "1"))]
        option, roll = (
            ConflictOptions.model_fields[self._option],
            self._roll(self.form.value) if self.form.value else None,
        )
        allowed = getattr(ConflictOptions.of(self.app.campaign), self._option)
        status: Node = [term(option.title or "", option.description or ""), ": an optional rule"]
        main = [self.fields(), h.p(".dim")[status, "." if allowed else ", which this table has switched off."]]
        button = (
            big_button("Roll", "roll", primary=True) if allowed else big_button("Switch it on", "allow", primary=True)
        )
        return View("Characteristic roll", main, game="revolution", dock=[dice.odds(roll), button])
