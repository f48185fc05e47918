"""The menu of typical challenges, and the one screen that sets up any of them."""

from functools import partial
from itertools import chain
from typing import Any

from htpy import Node

from pyrules.campaign import Move
from pyrules.dice import Step
from pyrules.errors import BadInput, Refused
from pyrules.links import Link
from pyrules.links.fields import build, flatten
from pyrules.model import Model
from pyrules.registry import load
from pyrules.revolution.attributes import HUMAN_MOVE
from pyrules.revolution.challenges.challenge import Challenge
from pyrules.revolution.challenges.contest import Contest
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.registry.challenges import BATTLE, CHALLENGES
from pyrules_web.revolution.challenges.layout import Layout
from pyrules_web.revolution.conflict.starting import Mustering
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, link_chip, tap

_NOT_IN_LINKS = ("characters", "board")
_USUAL = {"move": HUMAN_MOVE, "pool": STANDARD_POOL, "points": STANDARD_POOL, "rating": STANDARD_RATING}


class Menu(Screen):
    tab = "Board"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)

    def view(self) -> View:
        rows = [
            h.a(".option", href=f"#/{path}")[h.b[each.title], h.small[each.detail]] for path, each in CHALLENGES.items()
        ]
        return View(
            "Typical challenges",
            h.div(".card.rows")[rows],
            "revolution",
            dock=h.a(".button", href="#/boards")["‹ Boards"],
        )


class ChallengeScreen(Screen, Mustering[Any]):
    """The link holds the challenge's fields. One that gives the players' numbers is taken as typed."""

    tab = "Board"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._listed = (CHALLENGES | BATTLE)[link.path]
        self._kind: type[Layout[Any]] = load(f"{__package__}.{self._listed.layout}")
        if name := next(filter(link.fields.__contains__, _NOT_IN_LINKS), None):
            raise BadInput(name, "there is no such field here")
        build(self._kind.model, link.fields)
        self.form = Form(self._kind.model, link.fields or self._kind.opening(app.campaign))
        self._muster(typed=any(name.startswith("p_") for name in link.fields))

    # Who takes part

    def cast(self) -> list[Character]:
        """NPCs are offered too, since they fall and are poisoned like anyone else."""
        return sorted(self.app.campaign.all(Character), key=lambda each: each.npc)

    def party(self) -> list[Character]:
        party = [each for each in self.cast() if each.id not in self.left_out]
        if self.form.value:
            party.sort(key=self.form.value.aptitude, reverse=True)
        return sorted(party, key=lambda each: each.id != self._leader)

    def on_character(self, character_id: str) -> None:
        if self._kind.solo:
            self.left_out = frozenset(each.id for each in self.cast())
        super().on_character(character_id)

    def on_typed(self) -> None:
        self._muster(typed=bool(self.party()))

    def _muster(self, *, typed: bool) -> None:
        most = 0 if typed else 1 if self._kind.solo or self._kind.lone else None
        players = [each.id for each in super().cast()[:most]]
        self.left_out = frozenset(each.id for each in self.cast()).difference(players)

    # Acting on it

    def edit(self, form: Form[Any]) -> None:
        super().edit(form)
        if form.value:
            self.app.show_address(Link(self.link.path, flatten(form.value)))

    def on_step(self, name: str, by: int) -> None:
        """A blank number steps from its usual value, and not from its least."""
        if name in _USUAL and not self.form[name]:
            self.form = self.form.with_({name: str(_USUAL[name])})
        super().on_step(name, by)

    def _challenge(self) -> Challenge:
        challenge: Challenge = self.form.require()
        return challenge.but(characters=[each.id for each in self.party()])

    def _layout(self) -> Layout[Any]:
        return self._kind(self.app.campaign, self.form, self.party())

    def on_start(self) -> None:
        contest = self._challenge().but(board=self.app.new_id())
        if isinstance(contest, Contest):
            Playing(self.app, contest, partial(self._show, contest.shown_on)).run()

    def _show(self, board: str) -> None:
        self.app.prefer(board=board)
        self.app.go(Link("board", {"id": board}))

    def on_act(self, label: str) -> None:
        does = dict(self._layout().actions(self._challenge(), self.app.new_id())).get(label)
        if isinstance(does, Move):
            Playing(self.app, does, partial(self.app.say, f"Applied: {does.title}.", "Undo", self.app.on_undo)).run()
        elif does:
            self.app.go(does)
            self.app.handle("roll")

    # View

    def view(self) -> View:
        campaign, layout, plan, odds = self.app.campaign, self._layout(), None, None
        self.sections = layout.sections()
        try:
            challenge = self._challenge()
            verdict, steps = challenge.answer(campaign)
            labels = [action.label for action in layout.actions(challenge, "")]
            if isinstance(challenge, Contest):
                plan = challenge.plan(challenge.prepare(campaign), campaign)
                odds = self.odds_of(plan, challenge.question)
            answer = h.p("#answer.answer", role="status")[verdict]
        except Refused as refusal:
            answer, steps, labels = h.p("#answer.answer.dim", role="status")[f"{refusal}."], (), []
        buttons = [big_button(label, "act", label, primary=label == labels[-1]) for label in labels]
        if issubclass(layout.model, Contest):
            buttons.append(big_button(layout.start, "start", primary=True))
        fills = {**layout.presets(), **layout.from_sheets()}
        main = [
            h.div(".party" if layout.led else ".party.leaderless")[self.party_card(plan)],
            chips([self._preset(name, dict(texts)) for name, texts in fills.items()]),
            self.fields(),
            _working(tuple(steps)),
            chips(
                link_chip("All challenges", "#/revolution/challenges"),
                link_chip("Table settings", "#/revolution/settings"),
            ),
        ]
        return View(self._listed.title, main, "revolution", dock=[answer, odds, buttons])

    def _preset(self, name: str, texts: dict[str, str]) -> Node:
        return chip(name, "fill", *chain(*texts.items()), on=all(self.form[key] == text for key, text in texts.items()))


@cached
def _working(steps: tuple[Step, ...]) -> Node:
    rows = [h.button(tap("rule", rule))[h.span[text], h.small["Rule ›"]] for text, rule in steps]
    return bool(rows) and h.section("#working.card.rows.working", aria_label="The working")[rows]
