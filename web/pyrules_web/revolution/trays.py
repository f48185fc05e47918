"""Revolution D100's trays."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar, NamedTuple, cast

from htpy import Node

from pyrules.links import Roll
from pyrules.links.fields import text_of
from pyrules.registry import load
from pyrules.revolution.modified_roll import Spend
from pyrules.revolution.opposed import INCREASED_ADVANTAGE, Opposed, OpposedRoll, Side
from pyrules.revolution.skill import Modifiers, SkillRoll
from pyrules.wording import shortened
from pyrules_web.trays.throw import Throw
from pyrules_web.trays.tray import Tray
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Section, two_sides
from pyrules_web.ui.html import cached, tap

NAME = Text("name", prose=True)
SKILL = (Stepper("skill", "revolution/skill-roll"), Stepper("traits", "revolution/traits"))
MODIFIERS = (
    Stepper("bonuses", "revolution/bonuses-and-penalties"),
    Stepper("penalties", "revolution/bonuses-and-penalties"),
)

_ALTERED = Stepper("altered", "revolution/modified-roll", blank="No", rare=True)
_SETTINGS = (
    Select(
        "modifiers",
        "revolution/alternate-bonuses-and-penalties",
        options={each: each.replace("-", " ").capitalize() for each in Modifiers},
        rare=True,
    ),
    Switch("fumbles", rare=True),
    Switch("advantage_over_100", rare=True),
)
# Named here so that a first roll, on a device with no characters or settings, imports neither.
_OPTIONS = "revolution/character-options"
_CHARACTER = "revolution-character"


class Offer(NamedTuple):
    """For `cost` Fate, the tray's `field` takes a `value`."""

    words: str
    field: str
    value: int
    cost: int


def _offers(spends: list[Spend], field: str, who: str = "") -> list[Offer]:
    return [Offer(f"{who}{goal}", field, roll, cost) for goal, roll, cost in spends]


@cached
def _fate_row(offers: tuple[Offer, ...], spent: bool) -> Node:
    """The row keeps its height even when empty, so that the steppers below never move under a thumb."""
    buttons = [
        h.button(tap("fate", field, value, cost))[h.b[f"{cost} Fate:"], " ", words]
        for words, field, value, cost in offers
    ]
    buttons += [h.button(tap("no_fate"))["Take back the Fate"]] * spent
    return h.div(".fate")[buttons or h.p(".dim")["Fate cannot better this roll."]]


class FateTray(Tray):
    """A tray of d100s, which follows the table's settings and offers Fate after a roll."""

    sides = 100
    prefixes: ClassVar[tuple[str, ...]]
    fate_fields: ClassVar[tuple[str, ...]]

    @abstractmethod
    def offers(self, roll: Roll) -> list[Offer]: ...

    def on_fate(self, field: str, value: int, cost: int) -> None:
        self.on_set(field, str(value))
        if self.app.campaign.ids(_CHARACTER):
            ask = "pyrules_web.revolution.characters.fate:ask_who_spends"
            self.app.say(f"That costs {cost} Fate.", "Take it from…", lambda: load(ask)(self.app, cost))

    def on_no_fate(self) -> None:
        self.edit(self._without_fate(self.throw).form)

    def _setting(self, name: str) -> object:
        """One of the table's settings, or None if the table has changed none."""
        if _OPTIONS not in self.app.campaign.saved:
            return None
        return getattr(load("pyrules.revolution.characters.options:CharacterOptions").of(self.app.campaign), name)

    def _own(self) -> Throw:
        throw = super()._own()
        settings = ((control.name, self._setting(control.name)) for control in _SETTINGS)
        texts = {side + name: text_of(value) for name, value in settings if value is not None for side in self.prefixes}
        throw = replace(throw, form=throw.form.with_(texts))
        return throw if throw.roll else self._without_fate(throw)

    def _settle(self, throw: Throw, *, tumble: bool = True) -> None:
        """Fate that was spent on one roll does not carry over to new dice, which have no log entry yet."""
        super()._settle(throw if throw.logged else self._without_fate(throw), tumble=tumble)

    def _without_fate(self, throw: Throw) -> Throw:
        texts = {name: text for name, text in throw.form.texts.items() if name not in self.fate_fields}
        return replace(throw, form=replace(throw.form, texts=texts))

    def controls(self) -> Node:
        roll = self.throw.roll
        if roll is None or self._setting("fate") is False:
            return self.fields()
        unspent = tuple(offer for offer in self.offers(roll) if offer.field not in self._spent)
        return [_fate_row(unspent, bool(self._spent)), self.fields()]

    @property
    def _spent(self) -> list[str]:
        return [name for name in self.fate_fields if self.form[name] not in ("", "0")]


class SkillTray(FateTray):
    title = "Skill roll"
    hint = "Enter the raw skill. A Trait or a Bonus adds 30."
    start = {"skill": "50"}
    sections = [Section((*SKILL, *MODIFIERS, _ALTERED, *_SETTINGS))]
    prefixes = ("",)
    fate_fields = ("altered",)

    def offers(self, roll: Roll) -> list[Offer]:
        return _offers(cast(SkillRoll, roll.request).fate_spends(roll.outcome.faces[0]), "altered")


class OpposedTray(FateTray):
    title = "Opposed roll"
    hint = "The better level of success wins, or else the higher roll."
    start = {"a_skill": "50", "d_skill": "50"}
    sections = [
        *two_sides(
            (*SKILL, *MODIFIERS, Text("name", prose=True, rare=True), Switch("unable", rare=True), _ALTERED, *_SETTINGS)
        ),
        Section((Switch("for_effect", rare=True), Switch("draws", rare=True))),
    ]
    prefixes = ("a_", "d_")
    fate_fields = ("a_altered", "d_altered", "increased")

    def offers(self, roll: Roll) -> list[Offer]:
        request, outcome = cast(OpposedRoll, roll.request), cast(Opposed, roll.outcome)
        offers = []
        for side in Side:
            who = f"{shortened(request[side].name, 12) or side.title()}: "
            offers += _offers(request.fate_spends(side, outcome), f"{side[0]}_altered", who)
        if request.for_effect and outcome.advantage:
            offers.append(Offer("Increased Advantage", "increased", 1, INCREASED_ADVANTAGE))
        return offers


class WoundTray(Tray):
    title = "Wound"
    hint = "The Coverage Roll is the attack's units die. Leave it blank to roll a d10."
    sides = 8
    start = {"weapon": "1d8", "toughness": "6"}
    sections = [
        Section(
            (
                Text("weapon", "revolution/damage", presets=("1d3", "1d6", "1d8", "1d10", "2d6")),
                Stepper("might", "revolution/might"),
                Stepper("toughness", "revolution/toughness"),
                Text("armour", "revolution/armour-coverage", placeholder="None, or like 2/1+, 5/3+"),
                Stepper("coverage", "revolution/armour-coverage", blank="d10"),
                Pick(
                    "effect",
                    "revolution/combat-effects",
                    options={"none": "None", "slash": "Slash", "impale": "Impale"},
                ),
            )
        )
    ]
