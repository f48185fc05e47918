"""The sheets that set up a test on the board, with its difficulty and odds in view."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import TypeVar

from htpy import Node

from pyrules.campaign import Draft, Move
from pyrules.dice import Question
from pyrules.errors import Refused
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.skills import all_skills
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import Range
from pyrules.infinity.pools import Side
from pyrules.infinity.scene import tested_actions as actions
from pyrules.infinity.scene.actor import Actor, Stage
from pyrules.infinity.scene.buying import affordable
from pyrules.infinity.scene.hazards import CROSSINGS
from pyrules.infinity.scene.tested_actions import BY_EAR, Plan, TestedAction
from pyrules.infinity.scene.trying import PRICES, Effort, Prepared
from pyrules.infinity.skill_test import difficulty_name
from pyrules.wording import counted, dotted, percent
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.infinity.modifying import Modifiable, modifier_chips
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.screen import Sheet
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Pick, Select, Stepper
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, term

E = TypeVar("E", bound=Effort)

_DIFFICULTY = Stepper("difficulty", "infinity/test-difficulty", note=difficulty_name)
_RULES = {
    "momentum": "extra-d20s",
    "heat": "extra-d20s",
    "reloads": "reloads",
    "points": "infinity-points",
    "harder": "test-difficulty",
    "rerolls": "skill-test",
    "automatic": "skill-test",
    "bonus": "momentum",
}


@cache
def effort_controls(side: Side, *, reloads: bool = False, prefix: str = "") -> tuple[Control, ...]:
    """Each `prefix` gets its own, so that a stepper which one side uses does not appear for the other."""
    has = {"momentum": side is Side.PLAYERS, "reloads": reloads}
    return tuple(Stepper(name, f"infinity/{rule}", rare=True) for name, rule in _RULES.items() if has.get(name, True))


@cached
def prices(worths: tuple[tuple[str, str], ...], buyer: str, prefix: str = "") -> Node:
    """A chip for each way to pay for a d20, with what it is worth."""
    options = [chip(f"1 {PRICES[field]}\n{worth}", "step", prefix + field, 1) for field, worth in worths]
    return (
        bool(worths)
        and h.div(f"#{prefix}buying.field.wide", role="group", aria_label=f"A d20 for {buyer}")[
            h.p[term("Buy a d20", "infinity/extra-d20s"), f" for {buyer}"], chips(options)
        ]
    )


def stage_of(app: App, board: str) -> Stage:
    """The scene, to look at. Nothing done on this stage is saved."""
    return Stage(Draft(app.campaign, override=False), app.device.dice, board)


def pick(name: str, options: Mapping[str, str], rule: str = "", most_chips: int = 8) -> Control:
    """A line break in an option parts its name from its detail."""
    return _pick(len(options) <= most_chips, name, tuple(options.items()), rule)


@lru_cache(maxsize=64)
def _pick(as_chips: bool, name: str, options: tuple[tuple[str, str], ...], rule: str) -> Control:
    if as_chips:
        return Pick(name, rule, options=dict(options))
    return Select(name, rule, options={key: dotted(*words.splitlines()) for key, words in options})


def targets_of(actor: Actor, *, friendly: bool = False) -> dict[str, str]:
    """Everyone else, with the likeliest first: by side, then by range."""
    stage, here = actor.stage, actor.place
    zones, side = stage.scene.ranges_from(here.zone), actor.side
    ranked = []
    for place in stage.scene.combatants:
        if place.id != actor.id and (sheet := stage.draft.find(Character, place.id)):
            distance = Range.REACH if here.huddle and here.huddle == place.huddle else zones[place.zone]
            unlikely = ((sheet.side is side) != friendly, bool(sheet.out), sheet.role is Role.OBJECT)
            ranked.append((unlikely, distance, sheet.name, place.id))
    return {who: f"{name}\n{distance!s}" for _, distance, name, who in sorted(ranked)}


class Declaring(Sheet, Modifiable[E], ShowsPools):
    asks_for_extraplanetary = False

    def __init__(self, app: App, board: str, who: str) -> None:
        super().__init__(app)
        self.board, self.who = board, who

    @property
    def actor(self) -> Actor:
        return stage_of(self.app, self.board).actor(self.who)

    @abstractmethod
    def move(self, effort: E) -> Move: ...

    @abstractmethod
    def main_controls(self, actor: Actor) -> Node:
        """What stands above the rare steppers. It also lays those out, in `sections`."""

    @abstractmethod
    def forecast(self, actor: Actor, effort: E) -> tuple[Prepared, Question]: ...

    def on_roll(self) -> None:
        Playing(self.app, self.move(self.form.require()), lambda: self.app.close(self)).run()

    def view(self) -> Node:
        try:
            return self.setup(self.actor)
        except Refused as gone:  # Another tab has removed someone.
            return h.p[f"{gone}."]

    def setup(self, actor: Actor) -> Node:
        return [
            h.div(".declaring.stack")[
                self.main_controls(actor), self.fields(modifier_chips(self.form["modifiers"]), pools(self.app.campaign))
            ],
            h.div(".foot")[self._forecast(actor), big_button("Roll", "roll", primary=True)],
        ]

    def _forecast(self, actor: Actor) -> Node:
        try:
            prepared, question = self.forecast(actor, self.form.require())
        except Refused as refusal:
            return h.p(".caution")[f"{refusal}."]
        test = prepared.test
        d20s = counted(prepared.dice + test.points, "d20")
        saved = actor.stage.pools
        roll = f"{d20s} against {test.numbers.tn} at D{test.needed}{prepared.why}"
        rerolls = test.rerolls and counted(min(test.rerolls, prepared.dice), "reroll")
        return [
            h.small[dotted(roll, rerolls, f"Momentum {saved.momentum}", f"Heat {saved.heat}")],
            dice.odds(question),
        ]


class ActionSheet(Declaring[Plan]):
    def __init__(self, app: App, board: str, who: str, action: type[TestedAction]) -> None:
        super().__init__(app, board, who)
        self._action = action
        actor = self.actor
        self._people = self._people_for(actor)
        target = next(iter(self._people), "")
        patient = actor.stage.actor(target).sheet if action is actions.Treat else actor.sheet
        worst = max(patient.tracks, key=lambda track: patient.most(track) - patient.left(track))
        self.form = Form(Plan, {"target": target, "track": worst})
        self.title = f"{actor.name}: {'Terrain test' if action is actions.Cross else self.move(Plan()).title}"

    def _people_for(self, actor: Actor) -> dict[str, str]:
        match self._action:
            case actions.Exploit:
                if enemies := targets_of(actor):
                    return enemies
                raise Refused("There is nobody to exploit. Add someone to the scene first")
            case actions.Treat:
                return targets_of(actor, friendly=True) | {actor.id: "Yourself"}
            case actions.Rest:
                return {"": "No helper with Medicine"} | targets_of(actor, friendly=True)
        return {}

    def move(self, effort: Plan) -> TestedAction:
        return self._action(self.board, self.who, effort)

    def forecast(self, actor: Actor, effort: Plan) -> tuple[Prepared, Question]:
        prepared = self.move(effort).prepared(actor)
        return prepared, prepared.test

    def main_controls(self, actor: Actor) -> Node:
        self.sections = [Section(effort_controls(actor.side))]
        worths = {}
        with suppress(Refused):  # The forecast says what is wrong.
            plan = self.form.require()
            for field in affordable(actor, plan):
                worths[field] = percent(self.move(plan.one_more(field)).prepared(actor).test.odds().passed)
        return [[each.view(self.form, each.name) for each in self._asked()], prices(tuple(worths.items()), actor.name)]

    def _asked(self) -> list[Control]:
        controls = [pick("target", self._people)] * bool(self._people)
        if issubclass(self._action, actions.FreeTest):
            controls += [pick("skill", {skill: skill for skill in sorted((*all_skills(), BY_EAR))}), _DIFFICULTY]
        if issubclass(self._action, actions.Recover):
            controls.append(pick("track", {track: track.title() for track in Track}, "infinity/recover-and-treat"))
        if self._action is actions.Cross:
            rule = f"infinity/{CROSSINGS[self.form['crossing']].rule}"
            controls.append(pick("crossing", {name: name for name in CROSSINGS}, rule))
        return controls
