"""The screen that every tray is. A game gives it a title, starting numbers and a layout."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from htpy import Node

from pyrules.dice import Die, Draw, Request
from pyrules.links import Link, Roll, call_of
from pyrules.links.calls import MAX_CAPTION
from pyrules.links.fields import fields_of
from pyrules.registry import GAMES, PATHS, load
from pyrules_web.app import App
from pyrules_web.pad import Pad
from pyrules_web.records import ASKED, TraySettings
from pyrules_web.registry import TRAYS
from pyrules_web.screen import Screen, View
from pyrules_web.trays.throw import Throw
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.editing import Editing
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, link_chip, typing


class Tray(Screen, Editing[Request]):
    tab = "Roll"

    title: ClassVar[str]
    hint: ClassVar[str]
    has_more = True
    sides: ClassVar[int]
    start: ClassVar[Mapping[str, str]]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._rolls = 0
        self._caution = ""
        self._adjusting = False
        own = self._own()
        self.throw = own if not link.fields or link == own.link else self._from(link)
        self.form = self.throw.form

    def shown(self) -> None:
        if not self.link.fields and self.throw.link:
            self.app.show_address(self.throw.link)

    @property
    def game(self) -> str:
        game = self.link.path.partition("/")[0]
        return game if game in GAMES else self.app.preferences.game

    @property
    def _settings(self) -> TraySettings | None:
        return self.app.campaign.find(TraySettings, f"tray/{self.link.path}")

    def _own(self) -> Throw:
        """What this device last had in the tray. Opening a link leaves that as it is."""
        if throw := self.app.trays.get(self.link.path):
            return throw  # type: ignore[no-any-return]
        model = load(PATHS[self.link.path])
        settings = self._settings
        texts = settings.fields if settings else self.start
        form = Form(model, {name: text for name, text in texts.items() if name in fields_of(model)})
        return Throw(form, texts.get("label", ""))

    def _from(self, link: Link) -> Throw:
        call = call_of(link)
        form = Form(load(PATHS[link.path]), Form.of(call.question).texts)
        if call.roll is None:
            return Throw(form, call.label, ask=call.ask)
        settings = self._settings
        if settings is None or settings.last_roll != link.checksum:
            self._caution = "From a link, which proves the arithmetic but not that the dice were fair."
        if call.says and call.says != call.roll.verdict:
            self._caution = f"The link says “{call.says}”, but its dice and numbers give the verdict above."
        return Throw(form, call.label, call.roll.outcome.dice, roll=call.roll, ask=call.ask)

    # Taps

    def on_roll(self) -> None:
        self.form.require()
        self._settle(self.throw.thrown(physical=False))

    def on_my_dice(self) -> None:
        self.form.require()
        self._settle(self.throw.thrown(physical=True))

    def on_finish(self) -> None:
        self._settle(self.throw)

    def on_reroll(self, position: int) -> None:
        throw = self.throw
        if throw.roll is None or position >= len(throw.roll.outcome.dice):
            return
        wanted = throw.roll.outcome.dice[position].draw
        self._draw(throw, wanted, lambda face: self._settle(throw.rerolled(position, face), tumble=False))

    def on_apply_to_board(self) -> None:
        if self.throw.roll:
            load("pyrules_web.boards.asking_by_link:apply")(self.app, self.throw.roll)

    def on_label(self, label: str) -> None:
        self._adjust(replace(self.throw, label=label[:MAX_CAPTION]))

    def on_game(self, game: str) -> None:
        self.app.go(Link(next(iter(TRAYS[game])), {}))
        self.app.prefer(game=game, tray=self.app.screen.link.path)

    def edit(self, form: Form[Request]) -> None:
        self._adjust(replace(self.throw, form=form, ask=""))

    def fill(self, texts: Mapping[str, str]) -> None:
        """Sets up a new roll with some fields changed."""
        self._adjust(Throw(self.form.with_(texts), self.throw.label))

    def _draw(self, throw: Throw, wanted: Draw, then: Callable[[int], None]) -> None:
        if throw.physical:
            self.app.sheets.append(Pad(self.app, wanted, [die.face for die in throw.dice or ()], then))
        else:
            then(self.app.device.dice.die(*wanted).face)

    def _settle(self, throw: Throw, *, tumble: bool = True) -> None:
        """Finishes a roll. Until the player has given every die, the tray keeps what it had."""
        throw = throw.judged(self.app.device.dice)
        if throw.wanted:
            self._draw(throw, throw.wanted, partial(self._settle_with, throw, throw.wanted))
            return
        self._rolls += tumble
        self._adjusting = False
        self._hold(throw, new_entry=True)
        self.app.device.scroll_to_top()

    def _settle_with(self, throw: Throw, wanted: Draw, face: int) -> None:
        self._settle(throw.with_die(Die(*wanted, face)))

    def _adjust(self, throw: Throw) -> None:
        """Judges the same dice by new numbers. Back returns to the roll as it fell, not to each step since."""
        judged = throw.judged(self.app.device.dice)
        new_entry = self.throw.dice is not None and not self._adjusting and judged.link is not None
        self._adjusting |= new_entry
        self._hold(judged, new_entry=new_entry)

    def _hold(self, throw: Throw, *, new_entry: bool) -> None:
        if throw.roll:
            throw = replace(throw, logged=self.app.log(throw.roll, throw.logged))
        self.throw = self.app.trays[self.link.path] = throw
        self.form, self._caution = throw.form, ""
        if link := throw.link:
            self.app.show_address(link, new_entry=new_entry)
        fields = {**throw.form.texts, "label": throw.label}
        self.app.keep(
            TraySettings(id=f"tray/{self.link.path}", fields=fields, last_roll=link.checksum if link else ""),
            self.app.preferences.but(tray=self.link.path, game=self.game),
        )

    # View

    def view(self) -> View:
        label = (self.more or self.throw.label) and _label(self.throw.label)
        return View(
            self.throw.label.strip() or self.title,
            [_trays(self.game, self.link.path), h.div(".columns")[self._result(), h.div[self.controls(), label]]],
            game=self.game,
            games=tuple(GAMES),
            dock=[
                dice.odds(self.form.value),
                big_button("My dice", "my_dice"),
                big_button("Roll", "roll", primary=True),
            ],
        )

    def controls(self) -> Node:
        return self.fields()

    def follow_ups(self) -> Node:
        """Chips for what comes after this roll, shown with its verdict."""
        return None

    def _answering(self, roll: Roll) -> Node:
        if ASKED + roll.ask in self.app.campaign.saved:
            return big_button("Apply to the board", "apply_to_board", primary=True)
        if self._caution:
            return h.p(".dim")["No board on this device is waiting for this roll. It may have been applied already."]
        return big_button("Send it to the GM", "share", str(roll.link), primary=True)

    def _result(self) -> Node:
        roll, wanted = self.throw.roll, self.throw.wanted
        if roll:
            outcome = roll.outcome
            detail = outcome.detail if self._caution or not outcome.dice else f"{outcome.detail} Tap a die to reroll."
            content: Node = [
                # A new id is a new element, which is what starts the tumble.
                h.div(id=f"throw-{self._rolls}")[dice.dice(outcome, rerollable=True)],
                dice.verdict(roll.verdict, outcome.tone, detail),
                self._caution and h.p(".caution")[self._caution],
            ]
            buttons: Node = [dice.roll_chips(str(roll.link), self.follow_ups()), roll.ask and self._answering(roll)]
        elif wanted:
            content = [_waiting(wanted.sides, f"These numbers call for one more {wanted}.")]
            buttons = chips(chip("Enter it", "finish"))
        else:
            asked = self.throw.ask and "The GM asks for this roll. Roll it, then share it back."
            content = [_waiting(self.sides, asked or self.hint)]
            link = self.throw.link
            buttons = chips(chip("Ask for this roll", "share", str(link), disabled=link is None))
        return h.div(".card.result.now" if roll else ".card.result")[
            h.div("#result", aria_live="polite")[content], buttons
        ]


@cached
def _trays(game: str, current: str) -> Node:
    trays = TRAYS[game] | {"dice": "Any dice"}
    links = [link_chip(name, f"#/{path}", path == current) for path, name in trays.items()]
    return h.nav(".chips.trays", aria_label="Trays")[links]


@cached
def _waiting(sides: int, hint: str) -> Node:
    return [h.div(".dice", aria_hidden="true")[h.span(".die.blank")[dice.shape(sides, "?")]], h.p(".dim")[hint]]


@cached
def _label(label: str) -> Node:
    text = h.input(typing("label"), value=label, maxlength=MAX_CAPTION, placeholder="Who rolls, and for what")
    return h.label("#label.field.wide")[h.p["Label"], text]
