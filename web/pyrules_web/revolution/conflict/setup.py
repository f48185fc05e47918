"""The form that starts a Conflict."""

from contextlib import suppress
from functools import partial

from htpy import Node
from pydantic import Field

from pyrules.errors import Refused
from pyrules.links import Link, Roll, call_of, link_to
from pyrules.links.fields import flatten
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.party import OF_THE_TABLE
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms, Violence, against_consequence
from pyrules.revolution.conflict.setup import Setup, challenge_ratings
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.opposed import Opposed, OpposedRoll, Side
from pyrules.revolution.skill import Level, Rolled
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.picker import Item, Picker
from pyrules_web.records import LogEntry
from pyrules_web.revolution.conflict import controls
from pyrules_web.revolution.conflict.starting import SCALE, TYPED_PLAYER, Muster, Mustering, entrant_of, start_conflict
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section, two_sides
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, term

_STANDARD = TYPED_PLAYER | {"d_skill": "50", "d_pool": "10"}
_SIDE = (
    controls.NAME,
    controls.POOL,
    Stepper("skill", "revolution/skill-roll"),
    controls.TRAITS,
    Stepper("bonuses", controls.SHIFTS_RULE, rare=True),
    Stepper("penalties", controls.SHIFTS_RULE, rare=True),
    Stepper("rolled", "revolution/changing-a-simple-roll-into-a-conflict", blank="No", rare=True),
    Switch("unable", rare=True),
    Text("then", rare=True),
)
_OPPOSITION = (
    Text("d_name", prose=True),
    Stepper("d_pool", controls.POINTS_RULE),
    Stepper("d_skill", "revolution/challenge-rating"),
    Stepper("d_traits", "revolution/traits", rare=True),
    Text("d_then", rare=True),
)
_VIOLENCE = {
    Violence.NONE.value: "Not at stake",
    Violence.PLAYER.value: "The players want one",
    Violence.OPPOSITION.value: "The opposition wants one",
    Violence.CERTAIN.value: "Comes either way",
}
_RARE = (
    controls.HIDDEN_GOAL,
    controls.NOTES,
    SCALE,
    Pick("violence", "revolution/transition-to-combat-time", options=_VIOLENCE, rare=True),
    Switch("hidden"),
    Switch("no_quick_exit", rare=True),
)


class Staging(Setup, Muster):
    """The link's fields, and those that stay on the Narrator's phone."""

    foe: str = Field(default="", title="Opposition from the Cast")
    hidden_goal: str = Field(default="", title="Hidden goal", max_length=120)
    notes: str = Field(default="", title="Narrator's notes", max_length=2000)
    violence: Violence = Field(default=Violence.NONE, title="A fight")
    hidden: bool = Field(default=False, title="Hide the opposition's pool")
    no_quick_exit: bool = Field(default=False, title="No Quick Exit")

    @property
    def setup(self) -> Setup:
        return Setup(goal=self.goal, attacker=self.attacker, defender=self.defender)


class ConflictSetup(Screen, Mustering[Staging]):
    """`parent` in the link makes it a Secondary Conflict. A link with numbers is taken as typed."""

    tab = "Board"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        fields = dict(link.fields)
        self._parent = fields.pop("parent", "")
        texts = _STANDARD
        if fields:
            call = call_of(Link(link.path, fields))
            texts = {"goal": call.label} | flatten(call.question)
            self.left_out = frozenset(app.campaign.ids(Character.kind))
        self.form = Form(Staging, texts)
        npcs = [each for each in app.campaign.all(Character) if each.npc]
        self._foes = (controls.characters("foe", "Nobody: typed numbers", npcs),) * bool(npcs)
        self._last: Roll | None = None

    def shown(self) -> None:
        self.app.device.later(self._recall())

    async def _recall(self) -> None:
        for saved in (await self.app.device.read_log("", 1)).values():
            with suppress(Refused):
                entry = saved.open(LogEntry)
                if entry.path in ("revolution/skill", "revolution/opposed"):
                    self._last = call_of((entry.judged_again or entry.roll).link).roll

    def edit(self, form: Form[Staging]) -> None:
        super().edit(form)
        if form.value and not self.party():
            path, fields = link_to(self._typed(form.value))
            self.app.show_address(Link(path, {**fields, "parent": self._parent} if self._parent else fields))

    def on_continue(self) -> None:
        """A roll from a sheet is labelled with its character's name, and they lead."""
        if self._last is None or self.form["a_rolled"]:
            self.edit(self.form.with_({"a_rolled": "", "d_rolled": ""}))
            return
        roller = next((each for each in self.cast() if self._last.label.startswith(f"{each.name}:")), None)
        self.left_out = self.left_out - {roller.id} if roller else frozenset(each.id for each in self.cast())
        self.on_leader(roller.id if roller else "")
        self.edit(self.form.with_(_continuing(self._last)))

    def on_confront(self) -> None:
        items = [
            Item(
                str(each),
                partial(start_conflict, self.app, against_consequence(each, signs)),
                f"{counted(signs, 'sign')}: a pool of {signs * each.pool_per_sign}",
            )
            for each in self._burdens()
            for signs in range(each.signs, 0, -1)
        ]
        intro = h.p(".dim")[term("One attempt", "revolution/intentional-elimination-of-consequences"), " is allowed."]
        self.app.sheets.append(Picker(self.app, "Be rid of a Consequence", items, intro=intro))

    def on_start(self) -> None:
        start_conflict(self.app, self._plan(self.form.require()))

    def _typed(self, staged: Staging) -> Setup:
        """With the table's settings, since the board will roll by them."""
        options = CharacterOptions.of(self.app.campaign).model_dump(include={*OF_THE_TABLE}, exclude_defaults=True)
        return staged.setup.with_both(**options) if options else staged.setup

    def _burdens(self) -> list[Consequence]:
        return [each for each in self.app.campaign.all(Consequence) if not each.positive and not each.secret]

    def _plan(self, staged: Staging) -> Plan:
        terms = Terms(
            **staged.model_dump(include={"goal", "hidden_goal", "notes", "violence"}),
            quick_exits=() if staged.no_quick_exit else tuple(Camp),
            parent=self._parent,
        )
        foes = [Entrant(character=staged.foe)] if staged.foe else map(entrant_of, staged.defender.line)
        ours, theirs = staged.attacker.rolled, staged.defender.rolled
        first_roll = tuple(filter(None, (ours, theirs))) if ours else ()
        plan = Plan(terms=terms, opposition=tuple(foe.but(hidden=staged.hidden) for foe in foes), first_roll=first_roll)
        plan = self.mustered(plan, staged)
        leader, *others = plan.players
        if ours and leader.character:
            leader = entrant_of(staged.attacker, character=leader.character, name="", pool=None)
        return plan.but(players=(leader, *others))

    def _lay_out(self) -> None:
        party, foe = self.party(), self.form["foe"]
        if party or foe:
            ours = [Section(self.party_controls())] + [Section(_SIDE, "Player", "a_")] * (not party)
            sides = [*ours, Section(self._foes + _OPPOSITION * (not foe), "Opposition")]
        else:
            sides = [*two_sides(_SIDE, "Player", "Opposition"), Section(self._foes)]
        self.sections = [Section((controls.GOAL,)), *sides, Section(_RARE)]

    def view(self) -> View:
        self._lay_out()
        campaign, staged = self.app.campaign, self.form.value
        plan = self._plan(staged) if staged else None
        parent, failed = campaign.find(Conflict, self._parent), _continuing(self._last).get("a_rolled")
        main = [
            parent and h.p(".dim")[f"{parent.name} is frozen until this one is over."],
            chips(
                failed and chip(f"Continue from the failed {failed}", "continue", on=bool(self.form["a_rolled"])),
                bool(self._burdens()) and not parent and chip("Be rid of a Consequence…", "confront"),
            ),
            self.party_card(plan),
            self.fields(),
            not self.form["foe"] and _ratings(self.form["d_skill"], self.form["d_traits"]),
            h.p(".dim")[Setup.assumes],
        ]
        from_sheets = plan and (self.party() or self.form["foe"])
        odds = self.odds_of(plan) if from_sheets else dice.odds(self._typed(staged) if staged else None)
        dock = [odds, big_button("Start", "start", primary=True)]
        return View("Secondary Conflict" if parent else "New Conflict", main, game="revolution", dock=dock)


@cached
def _ratings(skill: str, traits: str) -> Node:
    ratings = [
        chip(
            f"{name} {rating}",
            "fill",
            "d_skill",
            str(rating),
            "d_traits",
            "0",
            on=(skill, traits) == (str(rating), "0"),
        )
        for name, rating in challenge_ratings().items()
    ]
    return h.div(".field.wide")[
        h.p["Against an impersonal force: ", term("Challenge Rating", "revolution/challenge-rating")], chips(ratings)
    ]


def _continuing(roll: Roll | None) -> dict[str, str]:
    """The fields that continue from a simple roll, if it is one that went badly."""
    match roll:
        case Roll(request, Rolled(level=Level.FAILURE, roll=rolled)):
            return {f"a_{name}": text for name, text in flatten(request).items()} | {"a_rolled": str(rolled)}
        case Roll(OpposedRoll(for_effect=False) as request, Opposed(winner=Side.DEFENDER) as lost):
            fields = {name: text for name, text in flatten(request).items() if name.startswith(("a_", "d_"))}
            return fields | {f"{side[0]}_rolled": str(request.counted(side, lost)) for side in Side}
    return {}
