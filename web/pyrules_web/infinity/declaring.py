"""The sheets that set up a test on the board, with its difficulty and odds in view."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

import htpy as h
from htpy import Node

from pyrules.campaign import Draft
from pyrules.errors import Refused
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.skills import all_skills
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import AttackType, Range
from pyrules.infinity.pools import Side
from pyrules.infinity.scene import tested_actions as actions
from pyrules.infinity.scene.actor import Actor, Stage
from pyrules.infinity.scene.attack import GUARD, Attack, Declaration, reactions_to
from pyrules.infinity.scene.hazards import CROSSINGS
from pyrules.infinity.scene.tested_actions import BY_EAR, Plan, TestedAction
from pyrules.infinity.scene.trying import Effort
from pyrules.infinity.skill_test import difficulty_name
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.infinity.modifying import Modifiable, modifier_chips
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.infinity.rows import weapon_words
from pyrules_web.screen import Sheet
from pyrules_web.ui import dice
from pyrules_web.ui.controls import Control, Pick, Select, Stepper
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chips

E = TypeVar("E", bound=Effort)


_MOMENTUM = Stepper("momentum", "infinity/extra-d20s")
_RELOADS = Stepper("reloads", "infinity/reloads")
_DEFENCE = Stepper("defence_d20s", "infinity/extra-d20s")
_DIFFICULTY = Stepper("difficulty", "infinity/test-difficulty", note=difficulty_name)
_EFFORT = (
    Stepper("heat", "infinity/extra-d20s"),
    Stepper("points", "infinity/infinity-points", rare=True),
    Stepper("harder", "infinity/test-difficulty", rare=True),
    Stepper("rerolls", "infinity/skill-test", rare=True),
    Stepper("automatic", "infinity/skill-test", rare=True),
    Stepper("bonus", "infinity/momentum", rare=True),
)


def stage_of(app: App, board: str) -> Stage:
    """The scene, to look at. Nothing done on this stage is saved."""
    return Stage(Draft(app.campaign, override=False), app.device.dice, board)


def pick(name: str, options: Mapping[str, str], rule: str = "", most_chips: int = 8) -> Control:
    return _pick(Pick if len(options) <= most_chips else Select, name, tuple(options.items()), rule)


@lru_cache(maxsize=64)
def _pick(control: type[Pick], name: str, options: tuple[tuple[str, str], ...], rule: str) -> Control:
    return control(name, rule, options=dict(options))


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
    return {who: f"{name} · {distance!s}" for _, distance, name, who in sorted(ranked)}


class Declaring(Sheet, Modifiable[E], ShowsPools):
    asks_for_extraplanetary = False

    def __init__(self, app: App, board: str, who: str) -> None:
        super().__init__(app)
        self.board, self.who = board, who

    @property
    def actor(self) -> Actor:
        return stage_of(self.app, self.board).actor(self.who)

    @abstractmethod
    def move(self, effort: E) -> Attack | TestedAction: ...

    @abstractmethod
    def own_controls(self, actor: Actor) -> list[Control]: ...

    def on_roll(self) -> None:
        Playing(self.app, self.move(self.form.require()), lambda: self.app.close(self)).run()

    def view(self) -> Node:
        try:
            return self.setup(self.actor)
        except Refused as gone:  # Another tab has removed someone.
            return h.p[f"{gone}."]

    def setup(self, actor: Actor) -> Node:
        momentum = [_MOMENTUM] * (actor.side is Side.PLAYERS)
        self.sections = [Section((*self.own_controls(actor), *momentum, *_EFFORT))]
        return [
            self.fields(modifier_chips(self.form["modifiers"])),
            chips(pools(self.app.campaign)),
            h.div(".foot")[self._forecast(actor), big_button("Roll", "roll", primary=True)],
        ]

    def _forecast(self, actor: Actor) -> Node:
        try:
            prepared, request = self.move(self.form.require()).forecast(actor)
        except Refused as refusal:
            return h.small[f"{refusal}."]
        test = prepared.test
        d20s = counted(prepared.dice + test.points, "d20")
        return [h.small[f"{d20s} against {test.numbers.tn} at D{test.needed}{prepared.why}"], dice.odds(request)]


class AttackSheet(Declaring[Declaration]):
    def __init__(self, app: App, board: str, who: str) -> None:
        super().__init__(app, board, who)
        actor = self.actor
        self.title = f"{actor.name} attacks"
        self._targets = targets_of(actor)
        if not self._targets:
            raise Refused("There is nobody to attack. Add someone to the scene first")
        self._all_attacks = not actor.sheet.weapons
        target = next(iter(self._targets))
        self.form = Form(Declaration, {"target": target, "weapon": str(_likeliest(actor, actor.stage.actor(target)))})

    def move(self, effort: Declaration) -> Attack:
        return Attack(self.board, self.who, effort)

    def edit(self, form: Form[Declaration]) -> None:
        if form["weapon"] == "more":
            self._all_attacks = True
        elif form["weapon"] != self.form["weapon"]:
            self.form = form.with_({"reaction": "", "reloads": "0", "defence_d20s": "0"})
        elif form["target"] != self.form["target"]:
            self.form = form.with_({"reaction": "", "defence_d20s": "0"})
        else:
            self.form = form

    def own_controls(self, actor: Actor) -> list[Control]:
        sheet, at = actor.sheet, int(self.form["weapon"])
        attacks = sheet.attacks
        shown = {
            str(n): each.name
            for n, each in enumerate(attacks)
            if self._all_attacks or n in (at, *range(len(sheet.weapons)))
        }
        weapons = shown if self._all_attacks else shown | {"more": "Psywar and others…"}
        reactions = reactions_to(actor, actor.stage.actor(self.form["target"]), attacks[at])
        return [
            pick("weapon", weapons, "infinity/attack-types", most_chips=len(weapons)),
            pick("target", self._targets, "infinity/distances"),
            *[pick("reaction", {"": "None"} | reactions, "infinity/reactions")] * bool(reactions),
            *[_DEFENCE] * (self.form["reaction"] in (*all_skills(), GUARD)),
            *[_RELOADS] * bool(attacks[at].reloads),
        ]

    def setup(self, actor: Actor) -> Node:
        sheet = actor.sheet
        weapon = sheet.attacks[int(self.form["weapon"])]
        return [h.p(".dim")[f"{weapon.name}: {weapon_words(sheet, weapon)}"], super().setup(actor)]


def _likeliest(actor: Actor, target: Actor) -> int:
    """Their first attack that can be made at this range, or else a Psywar technique."""
    near = actor.range_to(target) <= Range.CLOSE
    attacks = actor.sheet.attacks
    return next(at for at, each in enumerate(attacks) if near or each.type in (AttackType.RANGED, AttackType.PSYWAR))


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

    def own_controls(self, actor: Actor) -> list[Control]:
        controls = [pick("target", self._people)] * bool(self._people)
        if issubclass(self._action, actions.FreeTest):
            controls += [pick("skill", {skill: skill for skill in sorted((*all_skills(), BY_EAR))}), _DIFFICULTY]
        if issubclass(self._action, actions.Recover):
            controls.append(pick("track", {track: track.title() for track in Track}, "infinity/recover-and-treat"))
        if self._action is actions.Cross:
            rule = f"infinity/{CROSSINGS[self.form['crossing']].rule}"
            controls.append(pick("crossing", {name: name for name in CROSSINGS}, rule))
        return controls
