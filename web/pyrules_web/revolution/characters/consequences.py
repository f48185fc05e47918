"""Consequences on a sheet and on the Cast."""

from collections.abc import Iterator

from htpy import Node

from pyrules.campaign import Campaign, Move
from pyrules.campaign.moves import Discard, Put
from pyrules.revolution.characters.character import Character
from pyrules.revolution.consequences import PARTY, Consequence, Duration, GiveConsequence, held_by
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import play_undoably
from pyrules_web.revolution.characters.section import SheetSection, card
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import cached, chip, chips


class ConsequenceForm(FormSheet[Consequence]):
    """Edits the Consequence with an id, or adds one for a holder."""

    def __init__(self, app: App, holder: str, consequence_id: str = "") -> None:
        self._known = known = app.campaign.find(Consequence, consequence_id)
        holders = {PARTY: "The whole party"} | {each.id: each.name for each in app.campaign.all(Character)}
        controls = (
            Text("text", "revolution/consequences", prose=True),
            Pick("positive", options={"0": "No (−)", "1": "Yes (+)"}),
            Pick("duration", "revolution/consequence-duration", options={each: each.title() for each in Duration}),
            Stepper("signs"),
            Select("holder", options=holders, rare=True),
            Switch("secret", rare=True),
        )
        blank = Form(Consequence, {"id": app.new_id(), "holder": holder, "positive": "0"})
        form = Form.of(known.but(used_in=())) if known else blank
        hint = known and chips(chip("Remove it", "remove"))
        super().__init__(app, "Consequence", form, [Section(controls)], self._saving, hint=hint)

    def _saving(self, consequence: Consequence) -> Move:
        if self._known:
            return Put((consequence.but(used_in=self._known.used_in),), "Edit a Consequence")
        return GiveConsequence(consequence)

    def on_remove(self) -> None:
        if self._known:
            self.app.close(self)
            play_undoably(self.app, Discard((self._known.id,), self._known.text), f"Removed {self._known.text}.")


class Consequences(SheetSection):
    def on_consequence(self, consequence_id: str) -> None:
        self.app.sheets.append(ConsequenceForm(self.app, self.screen.id, consequence_id))

    def view(self, character: Character) -> Node:
        return consequences_card("Consequences", self.app.campaign, character.id)


def consequences_card(title: str, campaign: Campaign, holder: str) -> Node:
    """Its screen answers `consequence` with an id, which is empty for a new one."""
    return _card(title, tuple((each.id, str(each)) for each in held_by(campaign, holder)))


@cached
def _card(title: str, held: tuple[tuple[str, str], ...]) -> Node:
    listed = [chip(words, "consequence", key) for key, words in held]
    add = chip("Add a Consequence", "consequence", "")
    return card(title, "revolution/consequences", bool(held) and h.div(".held")[listed], chips(add))


def cast_tags(campaign: Campaign) -> Iterator[tuple[str, str]]:
    return ((each.holder, str(each)) for each in campaign.all(Consequence))
