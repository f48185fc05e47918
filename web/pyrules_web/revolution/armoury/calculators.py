"""The calculators for energy damage, explosions and damage to items."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

from htpy import Node

from pyrules.campaign import Move, Story
from pyrules.dice.any_dice import Total
from pyrules.errors import BadInput
from pyrules.links import Link
from pyrules.links.fields import build, flatten
from pyrules.model import Model
from pyrules.revolution.combat.victims import victims
from pyrules.revolution.gear.harm import EnergyAttack, Explosion, RollEnergy, RollExplosion, RollSmash, Smash
from pyrules.wording import either
from pyrules_web.app import App
from pyrules_web.boards.reporting import Reporting
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.controls import Control, Select, Stepper, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import control_for
from pyrules_web.ui.html import big_button, cached, chip, html, link_chip, term


class Calculator(NamedTuple):
    """`typed` are the controls for a victim who is neither a character nor in the fight."""

    title: str
    rule: str
    hint: str
    model: type[Model]
    move: Callable[[Any], Move]
    controls: tuple[Control, ...]
    typed: tuple[Control, ...] = ()


_TOUGHNESS = Stepper("toughness", "revolution/toughness")
_ARMOUR = Text("armour", "revolution/armour-coverage", placeholder="None, or like 2/1+, 5/3+")
_COVERAGE = Stepper("coverage", "revolution/armour-coverage", blank="d10", rare=True)

CALCULATORS = {
    "energy": Calculator(
        "Energy damage",
        "revolution/energy-damage",
        "One die for each point of Might that is not absorbed.",
        EnergyAttack,
        RollEnergy,
        (
            control_for(EnergyAttack, "energy"),
            Stepper("might"),
            Stepper("absorb"),
            Text("weapon", placeholder="Such as 1d8+1d2, for a flaming sword", rare=True),
            Stepper("sides", blank="Usual", rare=True),
            _COVERAGE,
        ),
        (_ARMOUR, control_for(EnergyAttack, "substance"), _TOUGHNESS),
    ),
    "explosion": Calculator(
        "Explosion",
        "revolution/explosions",
        "Roll once for each victim. 0 metres is a direct hit.",
        Explosion,
        RollExplosion,
        (
            control_for(Explosion, "energy"),
            Stepper("might"),
            Stepper("metres", blank="d10"),
            Text("impact", placeholder="None", rare=True),
            _COVERAGE,
        ),
        (_TOUGHNESS, Text("armour", "revolution/armour-coverage", placeholder="It stops only a direct hit", rare=True)),
    ),
    "item": Calculator(
        "Item damage",
        "revolution/damaging-equipment",
        "The weapon must be able to Slash or Stun. Each roll adds to the damage so far.",
        Smash,
        RollSmash,
        (
            Text("weapon", presets=("1d6", "1d8", "2d6", "2d6+2d2")),
            Stepper("toughness"),
            Stepper("taken"),
            control_for(Smash, "striker", "revolution/item-quality"),
            control_for(Smash, "target", "revolution/item-quality"),
            Stepper("hit_points", blank="No", rare=True),
            control_for(Smash, "in_combat"),
        ),
    ),
}


class Calculators(Screen, Editing[Model]):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        fields = dict(link.fields)
        self._harm = fields.pop("harm", "energy")
        if self._harm not in CALCULATORS:
            raise BadInput("harm", f"use {either(CALCULATORS)}")
        self._calculator = CALCULATORS[self._harm]
        self.form = Form(self._calculator.model, flatten(build(self._calculator.model, fields)))
        self._result: Node = None

    def edit(self, form: Form[Model]) -> None:
        self.form = form
        if form.value:
            self.app.show_address(Link(self.link.path, {"harm": self._harm} | flatten(form.value)))

    def on_roll(self) -> None:
        Reporting(self.app, self._calculator.move(self.form.require()), told=self._rolled).run()

    def on_my_dice(self) -> None:
        self.app.prefer(boards_use_my_dice=not self.app.preferences.boards_use_my_dice)

    def _rolled(self, story: Story) -> None:
        *working, verdict = story.lines
        shown = [[h.small[roll.label], dice.dice(roll.outcome)] for roll in story.rolls]
        self._result = html([shown, dice.verdict(verdict, "plain", ". ".join(working) + ".")])
        self.app.device.scroll_to_top()
        if isinstance(smash := self.form.value, Smash):
            taken = smash.after(cast(Total, story.rolls[-1].outcome).total).taken
            self.on_set("taken", str(min(taken, self.form.field("taken").limits[-1])))

    def view(self) -> View:
        calculator = self._calculator
        self.sections = [Section(calculator.controls)]
        if calculator.typed:
            names = tuple(victims(self.app.campaign).items())
            victim = (_victim(names),) if names or self.form["victim"] else ()
            self.sections.append(Section((*victim, *(() if self.form["victim"] else calculator.typed))))
        hint = h.p(".dim")[calculator.hint, " ", term("The rule", calculator.rule)]
        result = h.div(".card.result")[h.div("#result", aria_live="polite")[self._result or hint]]
        my_dice = chip("My dice", "my_dice", on=self.app.preferences.boards_use_my_dice)
        wounds = (
            bool(calculator.typed and self.form["victim"]) and h.p(".dim")["They take the wound. Undo takes it back."]
        )
        main: Node = [_switcher(self._harm), result, self.fields(my_dice), wounds]
        dock: Node = [h.a(".button", href="#/revolution/cast")["‹ Cast"], big_button("Roll", "roll", primary=True)]
        return View(calculator.title, main, "revolution", tools=undo_and_redo(self.app.campaign), dock=dock)


@cache
def _victim(names: tuple[tuple[str, str], ...]) -> Control:
    return Select("victim", options={"": "Someone else"} | dict(names))


@cached
def _switcher(current: str) -> Node:
    links = [link_chip(name.title(), f"#/revolution/harm?harm={name}", name == current) for name in CALCULATORS]
    return h.nav(".chips.trays", aria_label="Calculators")[links]
