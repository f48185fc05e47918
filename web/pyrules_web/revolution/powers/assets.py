"""The forms that make and change what is in a repertoire: faiths, foci, devices and items."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from htpy import Node
from pydantic import Field, create_model

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.links.fields import flatten
from pyrules.model import Model, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.powers.allegiance import rank_of, starting_allegiance
from pyrules.revolution.powers.binding import MakeFocus, Summon
from pyrules.revolution.powers.learning import Keep, Lose
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import (
    AnyAsset,
    Faith,
    Focus,
    Gadget,
    Known,
    Measure,
    Prayed,
    Stored,
    repertoire_of,
)
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.workings import Summoning
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.venue import open_board
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Notes, Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import chip, chips, term

_NAME = Text("name", prose=True)
_FAITH = (
    _NAME,
    Stepper(
        "allegiance", "revolution/allegiance", note=lambda score: rank.name if (rank := rank_of(score)) else "Outsider"
    ),
    Stepper("holiness", "revolution/holiness", blank="Usual"),
    Pick("measure", "revolution/holiness", options={each: each.title() for each in Measure}, rare=True),
)
_FOCUS = (_NAME, Stepper("might", "revolution/focusing-magic"), Switch("familiar"))


def edit_faith(
    app: App, character: Character, faith: Faith | None = None, then: Callable[[], None] | None = None
) -> None:
    """A new faith starts with its rolled Allegiance."""
    allegiance = faith.allegiance_of(character) if faith and faith.key else starting_allegiance(app.device.dice)
    form = (Form.of(faith) if faith else Form(Faith, {})).with_({"allegiance": str(allegiance)})
    hint = h.p(".dim")["For Holiness by domain, add each domain as a faith. Allegiance is kept as a Motivation."]
    app.sheets.append(
        FormSheet(app, "Faith", form, [Section(_FAITH)], partial(Keep, character.id), hint=hint, then=then)
    )


class FocusForm(FormSheet[Focus]):
    """`ritual` is the key of the Create Familiar that binds it, if one does."""

    def __init__(self, app: App, character_id: str, ritual: int | None = None) -> None:
        self._board = board = app.new_id()
        self._character = character_id
        self._making = partial(MakeFocus, board, character_id, ritual=ritual)
        form = Form(
            Focus, {"name": "Familiar" if ritual else "Staff", "might": "5", "familiar": str(int(bool(ritual)))}
        )
        hint = [
            h.p(".dim")[term("Making one", "revolution/creating-a-focus"), " is a Conflict of WIL against its Might."],
            chips(chip("They already have it", "have"), not ritual and chip("Attune it for a while", "borrow")),
        ]
        then = partial(open_board, app, board)
        super().__init__(
            app, "Focus", form, [Section(_FOCUS)], self._making, hint=hint, button="Start the ritual", then=then
        )

    def on_have(self) -> None:
        Playing(self.app, Keep(self._character, self.form.require()), partial(self.app.close, self)).run()

    def on_borrow(self) -> None:
        Playing(self.app, self._making(self.form.require(), temporary=True), self._done).run()


def summon(app: App, character_id: str, ritual: Known | Prayed) -> None:
    board, kind = app.new_id(), ritual.kind if isinstance(ritual, Known) else ritual.granted.kind
    controls = (Text("entity", prose=True), Stepper("willpower"), Stepper("skill"), Switch("controlled"))
    move = partial(Summon, board, character_id, ritual.key)
    form, then = Form(Summoning, {"entity": kind}), partial(open_board, app, board)
    hint = h.p(".dim")[term("Summoning", "revolution/summon-entity"), " is a Conflict of WIL."]
    app.sheets.append(
        FormSheet(app, ritual.name, form, [Section(controls)], move, hint=hint, button="Start the ritual", then=then)
    )


class Channelling(Model):
    channelling: int | None = whole("Channelling", 99, default=None)


def edit_channelling(app: App, character: Character) -> None:
    def saving(given: Channelling) -> Move:
        return Put((repertoire_of(app.campaign, character).but(channelling=given.channelling),), "Set Channelling")

    form = Form.of(Channelling(channelling=repertoire_of(app.campaign, character).channelling))
    hint = h.p(".dim")["Usually a tenth of Concentration, or a worshipper's Holiness."]
    sections = [Section((Stepper("channelling", "revolution/channelling", blank="Usual"),))]
    app.sheets.append(FormSheet(app, "Channelling", form, sections, saving, hint=hint))


@cache
def _editable(kind: type[Model], names: tuple[str, ...]) -> type[Model]:
    """The plain fields of an asset, as a form can hold them."""
    fields: dict[str, Any] = {
        name: (info.annotation, info) for name, info in kind.model_fields.items() if name in names
    }
    if kind is Gadget:
        fields["flaws"] = (str, Field(default="", title="Flaws, one a line", max_length=2000))
    if kind is Prayed:
        fields["allegiance"] = (int, whole("Prayed at Allegiance", 300))
        fields["resists"] = (str, Field(default="Magic", title="Any Resist in it is against", max_length=40))
        fields["venom"] = (bool, Field(default=False, title="With venom"))
    return create_model("Editable", __base__=Model, **fields)


def _controls(asset: AnyAsset) -> tuple[Control, ...]:
    match asset:
        case Known(system=System.INNATE):
            return _NAME, Stepper("might"), Stepper("life_points")
        case Known(system=System.DIVINE):
            return _NAME, Stepper("might", "revolution/multiple-might-cantrips", rare=True)
        case Prayed():
            rare = Text("resists", prose=True, rare=True), Switch("venom", rare=True)
            return _NAME, Stepper("count"), Stepper("allegiance", "revolution/praying-for-blessings"), *rare
        case Stored():
            return _NAME, Stepper("count")
        case Gadget():
            return _NAME, Stepper("count"), Notes("flaws"), Switch("broken")
        case Focus():
            return *_FOCUS, Switch("away")
    return (_NAME,)


def edit(app: App, character: Character, asset: AnyAsset) -> None:
    if isinstance(asset, Faith):
        edit_faith(app, character, asset)
        return
    controls = _controls(asset)
    names = tuple(each.name for each in controls)
    model, values = _editable(type(asset), names), dict(asset)
    if isinstance(asset, Gadget):
        values["flaws"] = "\n".join(asset.flaws)
    if isinstance(asset, Prayed):
        values = dict(asset.granted) | values

    def saving(given: Model) -> Move:
        changes = dict(given)
        if isinstance(asset, Gadget):
            changes["flaws"] = [line for line in changes["flaws"].splitlines() if line.strip()]
        if isinstance(asset, Prayed):
            changes["granted"] = asset.granted.but(**{name: changes.pop(name) for name in names[2:]})
        return Keep(character.id, asset.but(**changes))

    form = Form(model, flatten(model(**{name: values[name] for name in names})))
    app.sheets.append(FormSheet(app, asset.name, form, [Section(controls)], saving))


def manage(app: App, character: Character, asset: AnyAsset, *more: Item) -> None:
    """Everything that can be done with an asset, other than using it."""
    items = list(more)
    if isinstance(asset, Prayed):
        again = Playing(app, Pray(character.id, asset.faith, asset.granted))
        items.append(Item("Pray for another", again.run, "At a holy place"))
        board = app.new_id()
        contest = Playing(app, Pray(character.id, asset.faith, asset.granted, board), partial(open_board, app, board))
        items.append(Item("Pray as a Conflict", contest.run, "WIL against its Value, when there is too little time"))
        if asset.returning:
            back = Keep(character.id, asset.but(count=min(99, asset.count + 1), returning=asset.returning - 1))
            items.insert(0, Item("One has come back", Playing(app, back).run, "The Narrator says when, by rank"))
    if isinstance(asset, Faith) and asset.drawn:
        refilled = Keep(character.id, asset.but(drawn=0, allegiance=asset.allegiance_of(character)))
        items.append(Item("Pray to refill Holiness", Playing(app, refilled).run, "At a holy place"))
    items.append(Item("Edit", partial(edit, app, character, asset)))
    if isinstance(asset, Stored | Gadget):
        items.append(Item("Give it to…", partial(_give, app, character, asset)))
    removal = partial(play_undoably, app, Lose(character.id, asset.key), f"Removed {asset.name}.")
    items.append(Item("Remove", removal, "The spells that it holds end" * isinstance(asset, Focus)))
    intro: Node = h.p(".dim")[words.asset_detail(asset), " · ", term("Read its rule", words.rule_of(asset))]
    app.sheets.append(
        Picker(app, asset.name, items, intro=[intro, [h.p[flaw] for flaw in getattr(asset, "flaws", ())]])
    )


def _give(app: App, giver: Character, asset: Stored | Gadget) -> None:
    items = [
        Item(
            each.name, partial(play_undoably, app, Lose(giver.id, asset.key, each.id), f"{each.name} has {asset.name}.")
        )
        for each in app.campaign.all(Character)
        if each.id != giver.id
    ]
    app.sheets.append(Picker(app, f"Give {asset.name}", items))
