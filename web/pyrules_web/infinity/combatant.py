"""The sheet behind a combatant's row: their turn, their conditions, and what can befall them."""

from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.scene import tested_actions as tested
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.costs import reaction_price, turn_of
from pyrules.infinity.scene.hazards import Drop, Fall, Suffocate
from pyrules.infinity.scene.plain_actions import EndEffect, Toggle
from pyrules.infinity.scene.staging import Leave, Place
from pyrules.infinity.scene.state import Noise
from pyrules.infinity.scene.turns import HEAT_TO_CUT_IN, TakeTurn, cuts_in
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.infinity import action_menu
from pyrules_web.infinity.cast import sheet_link
from pyrules_web.infinity.declaring import pick, stage_of
from pyrules_web.infinity.editors import edit_vitals
from pyrules_web.infinity.rows import kind_of, vitals
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Stepper, Switch
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, link_chip, term

_DROP = [Section((Stepper("zones", "infinity/falling-damage"), Switch("deliberate")))]
_PLACE = (
    Stepper("cover", "infinity/cover", blank="the zone's"),
    Stepper("interference", "infinity/soak"),
    Stepper("confidence", "infinity/psywar-momentum"),
    Stepper("inspired", "infinity/soak"),
    Stepper("reactions", "infinity/reactions", rare=True),
    Stepper("resetting", "infinity/infowar-actions", rare=True),
    Stepper("airless", "infinity/drowning-and-suffocation", rare=True),
    Pick("noise", "infinity/action-momentum", options={each.value: each.title() for each in Noise}, rare=True),
    Switch("acted"),
    *(Switch(name, rare=True) for name in ("sprinted", "readied", "braced", "swift")),
)
_TESTS: dict[str, type[tested.TestedAction]] = {"test": tested.FreeTest, "terrain": tested.Cross, "rest": tested.Rest}


class CombatantSheet(Sheet):
    def __init__(self, app: App, board: str, who: str) -> None:
        super().__init__(app)
        self._board, self._who = board, who
        self.title = self.actor.name

    @property
    def actor(self) -> Actor:
        return stage_of(self.app, self._board).actor(self._who)

    def _play_and_close(self, move: Move) -> None:
        Playing(self.app, move, partial(self.app.close, self)).run()

    def on_take_turn(self) -> None:
        self._play_and_close(TakeTurn(self._board, self._who))

    def on_actions(self) -> None:
        self.app.close(self)
        action_menu.actions(self.app, self.actor)

    def on_toggle(self, condition: str) -> None:
        Playing(self.app, Toggle(self._board, self._who, Condition(condition))).run()

    def on_end_effect(self, effect: str) -> None:
        Playing(self.app, EndEffect(self._board, self._who, effect)).run()

    def on_hand_back(self, weapon: str) -> None:
        place = self.actor.place
        dropped = [each for each in place.dropped if each[0] != weapon]
        Playing(self.app, Place(self._board, place.but(dropped=dropped))).run()

    def on_vitals(self) -> None:
        edit_vitals(self.app, self.actor.sheet)

    def on_place(self) -> None:
        zones = pick("zone", {zone.name: zone.name for zone in self.actor.stage.scene.zones}, "infinity/distances")
        form, sections = Form.of(self.actor.place), [Section((zones, *_PLACE))]
        self.app.sheets.append(FormSheet(self.app, self.title, form, sections, partial(Place, self._board)))

    def on_test(self, kind: str) -> None:
        self.app.close(self)
        action_menu.test(self.app, self.actor, _TESTS[kind])

    def on_fall(self) -> None:
        self.app.close(self)
        fall = partial(Fall, self._board, self._who)
        self.app.sheets.append(FormSheet(self.app, f"{self.title} falls", Form(Drop, {}), _DROP, fall, button="Roll"))

    def on_air(self) -> None:
        self._play_and_close(Suffocate(self._board, self._who))

    def on_leave(self) -> None:
        self.app.close(self)
        play_undoably(self.app, Leave(self._board, self._who), f"{self.title} has left the scene.")

    def view(self) -> Node:
        actor = self.actor
        try:
            sheet, place = actor.sheet, actor.place
        except Refused as gone:
            return h.p[f"{gone}."]
        conditions = [chip(each.title(), "toggle", each.value, on=bool(sheet.affliction(each))) for each in Condition]
        hazards = chips(
            not actor.is_object and [chip("Test…", "test", "test"), chip("Terrain…", "test", "terrain")],
            chip("Fall…", "fall"),
            not actor.is_object and chip("Without air", "air", on=bool(place.airless)),
            sheet.has(Condition.FATIGUED) and chip("Rest 8 hours…", "test", "rest"),
        )
        return [
            h.div(".card.who")[
                h.small[f"{kind_of(sheet)} · {place.zone} · next Reaction {reaction_price(actor)}"], vitals(sheet)
            ],
            chips(
                chip("Stress and Harm…", "vitals"),
                chip("Zone and cover…", "place"),
                link_chip("Sheet", str(sheet_link(sheet.id))),
                chip("Remove", "leave"),
            ),
            h.h2(".eyebrow")["Conditions"],
            chips(
                conditions,
                [chip(each, "end_effect", each, on=True) for each in sheet.state.effects],
                [chip(f"Dropped: {weapon}", "hand_back", weapon, on=True) for weapon, _ in place.dropped],
            ),
            bool(sheet.state.afflictions)
            and chips([term(str(each), each.condition.rule) for each in sheet.state.afflictions]),
            h.h2(".eyebrow")["Tests and hazards"],
            hazards,
            not actor.is_object and h.div(".foot")[self._main_button(actor)],
        ]

    def _main_button(self, actor: Actor) -> Node:
        if turn_of(actor) or actor.place.acted:
            return big_button("Actions…", "actions", primary=True)
        words = f"Cut in for {HEAT_TO_CUT_IN} Heat" if cuts_in(actor) else "Take the turn"
        return big_button(words, "take_turn", primary=True)
