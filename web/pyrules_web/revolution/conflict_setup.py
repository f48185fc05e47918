"""The form that starts a Conflict."""

import htpy as h

from pyrules.links import Link, call_of, link_to
from pyrules.links.fields import flatten
from pyrules.revolution.conflict.moves import Start
from pyrules.revolution.conflict.setup import Setup, challenge_ratings
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.trays import NAME, SKILL
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui.controls import Stepper, Switch, Text
from pyrules_web.ui.editing import Editing, Section, two_sides
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, term

POOL = Stepper("pool", "revolution/resolution-points")

_STANDARD = {"a_skill": "50", "a_pool": "12", "d_skill": "50", "d_pool": "10"}
_RARE = (
    Stepper("bonuses", "revolution/bonuses-and-penalties", rare=True),
    Stepper("penalties", "revolution/bonuses-and-penalties", rare=True),
    Switch("unable", rare=True),
)


class ConflictSetup(Screen, Editing[Setup]):
    tab = "Board"
    sections = [
        Section((Text("goal", "revolution/conflict", placeholder="What is at stake?", prose=True),)),
        *two_sides((NAME, POOL, *SKILL, *_RARE), "Player", "Opposition"),
    ]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        if link.fields:
            call = call_of(link)
            self.form = Form(Setup, {"goal": call.label} | flatten(call.question))
        else:
            self.form = Form(Setup, _STANDARD)

    def edit(self, form: Form[Setup]) -> None:
        super().edit(form)
        if form.value:
            self.app.show_address(link_to(form.value))

    def on_start(self) -> None:
        board = self.app.new_id()
        Playing(self.app, Start(board, self.form.require())).run()
        self.app.prefer(board=board)
        self.app.go(Link("board", {"id": board}))

    def view(self) -> View:
        current = (self.form["d_skill"], self.form["d_traits"])
        ratings = [
            chip(f"{name} {rating}", "fill", "d_skill", str(rating), "d_traits", "0", on=current == (str(rating), "0"))
            for name, rating in challenge_ratings().items()
        ]
        challenge = h.div(".field.wide")[
            h.p["Against an impersonal force: ", term("Challenge Rating", "revolution/challenge-rating")],
            chips(ratings),
        ]
        assumes = h.p(".dim")["The odds assume that the player rolls once a round, with no Support or Quick Exit."]
        dock = [dice.odds(self.form.value), big_button("Start", "start", primary=True)]
        return View("New Conflict", [self.fields(), challenge, assumes], game="revolution", dock=dock)
