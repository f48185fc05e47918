"""Fate and Motivations on a sheet."""

from functools import partial

from htpy import Node
from pydantic import Field

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.model import Model
from pyrules.revolution.characters.character import MAX_FATE, Character, Motivation
from pyrules.revolution.characters.fate import ACTIVATION, DEACTIVATES
from pyrules.revolution.characters.motivations import (
    Activate,
    GainMotivation,
    Occasion,
    PlotTwist,
    ReplaceMotivation,
    SpendFate,
)
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet, ask_for_words
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.characters.section import SheetSection, card
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import cached, chip, chips, tap

DEAREST_ROLL = 18


class Hope(Model):
    text: str = Field(title="Motivation", max_length=120)
    fitting: bool = Field(default=False, title="The Narrator finds it fitting: +2")


class Fate(SheetSection):
    def on_fate(self, by: int) -> None:
        self.screen.change("Edit Fate", fate=min(max(0, self.character.fate + by), MAX_FATE))

    def on_activate(self, place: int) -> None:
        self.screen.play(Activate(self.screen.id, place))

    def on_plot_twist(self) -> None:
        self.screen.play(PlotTwist(self.screen.id))

    def on_spend_fate(self) -> None:
        items = [
            Item(f"{cost} Fate", partial(self.screen.play, SpendFate(self.screen.id, cost)), _warning(cost))
            for cost in range(1, min(self.character.fate, DEAREST_ROLL) + 1)
        ]
        self.app.sheets.append(Picker(self.app, "Spend how much on one effect?", items))

    def on_new_motivation(self) -> None:
        sections = [Section((Text("text", "revolution/acquiring-new-motivations", prose=True), Switch("fitting")))]
        sheet = FormSheet(
            self.app,
            "New Motivation",
            Form(Hope, {}),
            sections,
            lambda hope: GainMotivation(self.screen.id, hope.text, hope.fitting),
            hint=chips(chip("Write one in, with no roll", "write_motivation")),
            button="Roll for it",
        )
        self.app.sheets.append(sheet)

    def on_write_motivation(self) -> None:
        self.app.sheets.clear()
        self._edit(len(self.character.motivations), Form(Motivation, {}))

    def on_motivation(self, place: int) -> None:
        motivation, who = self.character.motivations[place], self.screen.id

        def activating(title: str, detail: str, occasion: Occasion, bonuses: int = 0) -> Item:
            return Item(title, partial(self.screen.play, Activate(who, place, occasion, bonuses)), detail)

        doubled = f"+{ACTIVATION} Fate, up to twice CHA"
        activations = [
            activating("Activate on the brink of danger", f"Its scene, with no roll. {doubled}", Occasion.PRELUDE),
            activating("Roll to activate in danger", f"{motivation.score}%. {doubled}", Occasion.DANGER),
            activating("Roll with a Bonus for roleplaying", doubled, Occasion.DANGER, 1),
            activating("Reactivate by an event", f"With the Narrator's leave. {doubled}", Occasion.EVENT),
        ]
        items = [
            *(() if motivation.active else activations),
            Item("Replace", partial(self._replace, place), "It is fulfilled, or out of reach"),
            Item("Edit", partial(self._edit, place, Form.of(motivation))),
            Item("Remove", partial(self._remove, place)),
        ]
        self.app.sheets.append(Picker(self.app, "Motivation", items, intro=h.p[motivation.text]))

    def _replace(self, place: int) -> None:
        hint = h.p(".dim")["A related Motivation takes its place, at 30 plus a fifth of its score."]
        ask_for_words(self.app, "Replace a Motivation", hint, partial(ReplaceMotivation, self.screen.id, place))

    def _edit(self, place: int, form: Form[Motivation]) -> None:
        controls = (Text("text", prose=True), Stepper("score"), Switch("active"), Switch("scene"), Switch("marked"))
        self.app.sheets.append(
            FormSheet(self.app, "Motivation", form, [Section(controls)], partial(self._putting, place))
        )

    def _remove(self, place: int) -> None:
        play_undoably(self.app, self._putting(place), "Removed the Motivation.")

    def _putting(self, place: int, *new: Motivation) -> Move:
        old = self.character.motivations
        return Put((self.character.but(motivations=(*old[:place], *new, *old[place + 1 :])),), "Edit Motivations")

    def view(self, character: Character) -> Node:
        options = self.screen.options
        if not options.fate or (character.npc and not character.motivations):
            return None
        return _fate(character.fate, character.fate_limit(danger=False), character.motivations, options.plot_twists)


def ask_who_spends(app: App, cost: int) -> None:
    """Takes the Fate for a roll that was altered on a tray."""
    party = sorted((each for each in app.campaign.all(Character) if not each.npc), key=lambda each: each.fate < cost)

    def paid(character: Character) -> None:
        app.say(f"{character.name} spent {cost} Fate.", "Undo", app.on_undo)

    items = [
        Item(each.name, Playing(app, SpendFate(each.id, cost), partial(paid, each)).run, f"Has {each.fate} Fate")
        for each in party
    ]
    app.sheets.append(Picker(app, f"Who spends {cost} Fate?", items))


def _warning(cost: int) -> str:
    return "Deactivates a Motivation" * (cost >= DEACTIVATES)


@cached
def _fate(fate: int, limit: int, motivations: tuple[Motivation, ...], twists: bool) -> Node:
    pool = h.div(".row")[
        h.p(".points")[h.b[fate], f" of {limit}, or {2 * limit} in danger"],
        h.button(".chip.unprinted", tap("fate", -1), aria_label="Fate: less", disabled=not fate)["−"],
        h.button(".chip.unprinted", tap("fate", 1), aria_label="Fate: more")["+"],
    ]
    actions = chips(
        chip("Spend", "spend_fate", disabled=not fate),
        twists and chip("Plot Twist", "plot_twist"),
        chip("New Motivation", "new_motivation"),
    )
    rows = h.div(".rows")[[_motivation(place, each) for place, each in enumerate(motivations)]]
    return card("Fate and Motivations", "revolution/fate", pool, rows, actions)


@cached
def _motivation(place: int, motivation: Motivation) -> Node:
    state = "Active" if motivation.active else motivation.scene and "Has had its scene"
    label = f"Activate {motivation.text}"
    return h.div(".item")[
        h.button(".wording", tap("motivation", place))[
            h.span[motivation.text], h.small(class_=motivation.active and "good")[dotted(f"{motivation.score}%", state)]
        ],
        not state and h.button(".chip.unprinted", tap("activate", place), aria_label=label)["Activate"],
    ]
