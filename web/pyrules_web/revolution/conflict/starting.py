"""Choosing who takes part in a Conflict, and starting it."""

from collections.abc import Callable
from typing import TypeVar

from htpy import Node
from pydantic import Field

from pyrules.campaign import Campaign
from pyrules.dice import Question
from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.model import Model
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.party import Party
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.conflict.prospects import as_planned
from pyrules.revolution.conflict.sides import Camp, pool_from
from pyrules.revolution.conflict.start import Start, participant_for
from pyrules.revolution.time_scale import TimeScale
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.conflict.cards import rolls
from pyrules_web.revolution.conflict.controls import CHARACTERISTICS, POINTS_RULE, skills
from pyrules_web.screen import Sheet
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, term, typing

TYPED_PLAYER = {"a_skill": "50", "a_pool": "12"}
SCALE = Select(
    "scale",
    "revolution/time-scales",
    options={"": "As it is"} | {each.value: each.label for each in TimeScale},
    rare=True,
)

_FROM_SHEETS = (
    Pick("basis", POINTS_RULE, options=CHARACTERISTICS),
    Select("averaged", POINTS_RULE, options={"": "Nothing"} | CHARACTERISTICS, rare=True),
    skills("The usual one for that characteristic"),
)
_SEPARATE, _COOPERATIVE = Switch("separate"), Switch("cooperative")
_TYPED = (Text("a_name", prose=True), Stepper("a_pool", POINTS_RULE), Stepper("a_skill"), Stepper("a_traits"))


def start_conflict(app: App, plan: Plan) -> None:
    """Starts a prepared Conflict and opens its board. A plan with no players first asks who takes part."""
    if not plan.players:
        app.sheets.append(WhoTakesPart(app, plan))
        return
    board = app.new_id()

    def show() -> None:
        app.prefer(board=board)
        app.go(Link("board", {"id": board}))

    Playing(app, Start(board, plan), show).run()


class Muster(Model):
    """How the players' side is made up. `attacker` stands in when no character takes part."""

    attacker: Party
    basis: Characteristic = Field(default=Characteristic.INT, title="Resolution Points from")
    averaged: Characteristic | None = Field(default=None, title="Averaged with")
    using: Skill | None = Field(default=None, title="Skill")
    separate: bool = Field(default=False, title="A pool each")
    cooperative: bool = Field(default=False, title="Cooperative effort")
    scale: TimeScale | None = Field(default=None, title="Time Scale")

    @property
    def bases(self) -> tuple[Characteristic, ...]:
        return (self.basis, self.averaged) if self.averaged else (self.basis,)


M = TypeVar("M", bound=Muster)


def entrant_of(party: Party, **more: object) -> Entrant:
    typed = party.model_dump(
        include={"name", "pool", "traits", "bonuses", "penalties", "unable", "extra_loss", "passive", "drains"}
    )
    return Entrant.model_validate(typed | {"rating": party.skill} | more)


class Mustering(Editing[M]):
    """For a screen or sheet that picks the party from the Cast. The best score leads, unless someone is named."""

    app: App
    left_out: frozenset[str] = frozenset()
    _leader = ""

    def on_character(self, character_id: str) -> None:
        self.left_out ^= {character_id}

    def on_typed(self) -> None:
        self.left_out = frozenset(each.id for each in self.cast() if self.party())

    def on_leader(self, character_id: str) -> None:
        self._leader = character_id

    def cast(self) -> list[Character]:
        campaign = self.app.campaign
        players = (each for each in campaign.all(Character) if not (each.npc or each.supporting))
        return [each for each in players if health_of(campaign, each.id).plight is not Plight.DEAD]

    def party(self) -> list[Character]:
        """Those who take part, with their leader first."""
        party = [each for each in self.cast() if each.id not in self.left_out]
        bases = [Characteristic(text) for name in ("basis", "averaged") if (text := self.form[name])]
        return sorted(party, key=lambda each: (each.id != self._leader, -pool_from(each, bases)))

    def party_controls(self) -> tuple[Control, ...]:
        if len(self.party()) < 2:
            return _FROM_SHEETS
        return (*_FROM_SHEETS, _SEPARATE, *[_COOPERATIVE] * ConflictOptions.of(self.app.campaign).cooperative_effort)

    def mustered(self, plan: Plan, muster: Muster) -> Plan:
        separate = muster.separate or (muster.attacker.then and not self.party())
        return plan.but(
            terms=plan.terms.but(basis=muster.bases, using=muster.using),
            players=[Entrant(character=each.id) for each in self.party()] or [*map(entrant_of, muster.attacker.line)],
            separate={*plan.separate, Camp.PLAYER} if separate else set(plan.separate) - {Camp.PLAYER},
            cooperative=muster.cooperative,
            scale=muster.scale,
        )

    def odds_of(self, plan: Plan | None, question: Callable[[Plan, Campaign], Question] = as_planned) -> Node:
        try:
            return dice.odds(question(plan, self.app.campaign) if plan else None)
        except Refused as reason:
            return h.div("#odds.odds")[h.span(".dim")[str(reason)]]

    def party_card(self, plan: Plan | None) -> Node:
        cast, party = self.cast(), self.party()
        taking_part = [chip(each.name, "character", each.id, on=each.id not in self.left_out) for each in cast]
        in_cast_order = (each for each in cast if each.id not in self.left_out)
        leaders = [h.option(value=each.id, selected=each is party[0])[f"{each.name} leads"] for each in in_cast_order]
        leader = plan and party and participant_for(plan.players[0], plan.terms, self.app.campaign, Camp.PLAYER)
        rolled = leader and rolls(leader, CharacterOptions.of(self.app.campaign))
        return (
            bool(cast)
            and h.div(".field.wide")[
                h.p[term("Who takes part", "revolution/many-to-one-conflicts")],
                chips(taking_part, chip("Typed numbers", "typed", on=not party)),
                len(party) > 1 and h.select(typing("leader"), aria_label="Leader")[leaders],
                (leader and h.p[f"{leader.name} has {leader.resolution} points, and rolls {rolled}"]) or None,
            ]
        )


class WhoTakesPart(Sheet, Mustering[Muster]):
    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.title, self._plan = plan.terms.goal or "Conflict", plan
        basis, *others = plan.terms.basis
        suggested = {
            "basis": basis.value,
            "averaged": others[0].value if others else "",
            "using": str(plan.terms.using or ""),
            "separate": str(int(Camp.PLAYER in plan.separate)),
            "cooperative": str(int(plan.cooperative)),
            "scale": str(plan.scale or ""),
        }
        self.form = Form(Muster, TYPED_PLAYER | suggested)

    def on_start(self) -> None:
        start_conflict(self.app, self.mustered(self._plan, self.form.require()))

    def view(self) -> Node:
        self.sections = [Section((*(self.party_controls() if self.party() else _TYPED), SCALE))]
        plan = self.mustered(self._plan, self.form.value) if self.form.value else None
        foot = h.div(".foot")[self.odds_of(plan), big_button("Start", "start", primary=True)]
        return [self.party_card(plan), self.fields(), foot]
