"""The form that starts a vehicle fight."""

from functools import partial

from pydantic import Field

from pyrules.errors import BadInput
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.vehicles.battle import Battle
from pyrules.revolution.vehicles.examples import SKIRMISHES
from pyrules.revolution.vehicles.rounds import Start
from pyrules.wording import either
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.vehicles.forms import RANGE_NAMES
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Switch, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button


class Setup(Model):
    name: str = Field(default="", title="Name", max_length=60)
    example: str = Field(default="", title="Vehicles")
    range: Band = Field(default=Band.MEDIUM, title="Opening range")
    space: bool = Field(default=False, title="In space")


class FightSetup(Screen, Editing[Setup]):
    tab = "Board"
    sections = [
        Section(
            (
                Text("name", placeholder="Vehicle fight", prose=True),
                Pick("example", options={"": "My own"} | {key: f"Example: {key}" for key in SKIRMISHES}),
                Pick("range", "revolution/vehicle-line-of-fire", options=RANGE_NAMES),
                Switch("space"),
            )
        )
    ]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        setup = build(Setup, link.fields)
        if setup.example not in ("", *SKIRMISHES):
            raise BadInput("example", f"use {either(SKIRMISHES)}")
        self.form = Form.of(setup)
        if setup.example:
            self.on_set("example", setup.example)

    def on_set(self, name: str, text: str) -> None:
        super().on_set(name, text)
        if name == "example":
            skirmish = SKIRMISHES.get(text)
            self.on_fill(
                "name", skirmish.name if skirmish else "", "space", "1" if skirmish and skirmish.in_space else "0"
            )

    def on_start(self) -> None:
        setup, board = self.form.require(), self.app.new_id()
        battle = Battle(id=board, name=setup.name or "Vehicle fight", in_space=setup.space, opening_range=setup.range)
        vehicles = SKIRMISHES[setup.example].vehicles(board) if setup.example else ()
        Playing(self.app, Start(battle, vehicles), partial(self._open, board)).run()

    def _open(self, board: str) -> None:
        self.app.prefer(board=board)
        self.app.go(Link("board", {"id": board}))

    def view(self) -> View:
        skirmish = SKIRMISHES.get(self.form["example"])
        hint = (
            f"{' and '.join(skirmish.ours)} against {' and '.join(skirmish.theirs)}. They are added to your vehicles."
            if skirmish
            else "You add the vehicles on the board."
        )
        main = [self.fields(), h.p(".dim")[hint]]
        return View("New vehicle fight", main, "revolution", dock=big_button("Start", "start", primary=True))
