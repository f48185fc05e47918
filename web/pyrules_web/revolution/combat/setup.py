"""The screen that starts an Advanced Combat."""

from functools import partial
from itertools import islice

from htpy import Node
from pydantic import Field

from pyrules.campaign import Move
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import load
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.roster import Start
from pyrules.revolution.conflict.state import Conflict
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, link_chip, term

CONFLICTS_OFFERED = 3


class NewCombat(Model):
    """`conflict` is the id of one that the fight comes out of."""

    name: str = Field(default="Fight", title="Name", max_length=60)
    conflict: str = ""
    example: bool = False


class CombatSetup(Screen, Editing[NewCombat]):
    tab = "Board"
    sections = [Section((Text("name", prose=True),))]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.form = Form.of(build(NewCombat, link.fields))

    def on_start(self) -> None:
        new, board = self.form.require(), self.app.new_id()
        self._open(Start(board, new.name, new.conflict), board, "recruit")

    def on_example(self) -> None:
        board = self.app.new_id()
        self._open(load("pyrules.revolution.combat.example:LoadExample")(board), board)

    def _open(self, move: Move, board: str, action: str = "") -> None:
        link = Link("board", {"id": board})
        # The board's code must be here before the move is made, or a second try would make a second board.
        load("pyrules_web.revolution.combat.board:CombatScreen")
        Playing(self.app, move, partial(self._opened, link, action)).run()

    def _opened(self, link: Link, action: str) -> None:
        self.app.prefer(board=link.fields["id"])
        self.app.go(link)
        if action:
            self.app.handle(action)

    def view(self) -> View:
        if self.form["example"] == "1":
            about = "Four travellers meet an orc and four goblins. The travellers join your Cast, with their gear."
            dock = big_button("Load the example", "example", primary=True)
            return View("Advanced Combat", h.p(".card.empty")[about], game="revolution", dock=dock)
        localised = "on" if CombatOptions.of(self.app.campaign).localised else "off"
        about_it = h.div(".card.part")[
            h.p[term("Advanced Combat", "revolution/advanced-combat"), ": name the fight, then add who is in it."],
            h.p(".dim")[term("Localised damage", "revolution/hit-locations"), f" is {localised}."],
            chips(link_chip("Table settings", "#/revolution/settings"), chip("Load an example", "example")),
        ]
        dock = big_button("Start", "start", primary=True)
        return View("New fight", [self.fields(), self._conflicts(), about_it], game="revolution", dock=dock)

    def _conflicts(self) -> Node:
        """The latest Conflicts that a fight could come out of."""
        campaign, chosen = self.app.campaign, self.form["conflict"]
        latest = (
            campaign.find(Conflict, key) for key in dict.fromkeys([chosen, *reversed(campaign.ids(Conflict.kind))])
        )
        usable = (each for each in latest if each and not each.terms.owner and not each.frozen)
        options = [
            chip(each.name, "set", "conflict", "" if each.id == chosen else each.id, on=each.id == chosen)
            for each in islice(usable, CONFLICTS_OFFERED)
        ]
        title = h.p[term("Comes out of a Conflict", "revolution/transition-to-combat-time")]
        return bool(options) and h.div(".field.wide")[title, chips(options)]
