"""The chips that do something with a power at work, and what a tap on one asks."""

from collections.abc import Callable, Iterable
from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.errors import Refused
from pyrules.revolution.powers.auras import Aura, Effect, aura_of
from pyrules.revolution.powers.handling import Deed, Handle, deeds
from pyrules.revolution.powers.shields import IMMUNITY
from pyrules_web.app import App
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.powers.venue import leave_for
from pyrules_web.ui.html import chip

_LABELS = {
    Deed.PULLING: "Pull at {effect}",
    Deed.DISBELIEF: "Disbelieve {effect}",
    Deed.DEFIANCE: "{name}: defy an order",
    Deed.STRIKE: "{effect.spell} strikes",
    Deed.RENEWAL: "A new day for {effect.spell}",
    Deed.TRADE: "{name}: trade for Immunity",
    Deed.FALL: "Let {name} fall",
    Deed.SUCCESSION: "Take over {effect}",
}
_QUESTIONS = {
    Deed.PULLING: "Who pulls?",
    Deed.DISBELIEF: "Who doubts it?",
    Deed.STRIKE: "Who has entered?",
    Deed.SUCCESSION: "Who takes it over?",
}


def deed_chips(effects: Iterable[tuple[Aura, Effect]], *action: str, fighting: bool = False) -> list[Node]:
    """`action` is given a deed, a casting and a bearer."""
    return [
        chip(_label(deed, aura, effect), action[0], *action[1:], deed.value, effect.cast, aura.bearer)
        for aura, effect in effects
        for deed in deeds(effect, fighting=fighting)
    ]


def _label(deed: Deed, aura: Aura, effect: Effect) -> str:
    if deed is Deed.TRADE and effect.holds(IMMUNITY):
        return f"{aura.name}: trade back"
    if deed is Deed.PULLING and deed.is_the_bearers(effect):
        return f"{aura.name}: pull at the Glue"
    return _LABELS[deed].format(name=aura.name, effect=effect) + "…" * (not deed.is_the_bearers(effect))


class Handler:
    """`everyone` names those who could be concerned, by their ids. `move` makes a deed into a move of its board."""

    def __init__(
        self,
        app: App,
        play: Callable[[Move, Callable[[], None]], None],
        everyone: dict[str, str],
        origin: str = "",
        move: Callable[[Handle], Move] = lambda handle: handle,
    ) -> None:
        self._app, self._play, self._everyone, self._origin, self._move = app, play, everyone, origin, move

    def handle(self, named: str, cast: str, bearer: str) -> None:
        app, deed = self._app, Deed(named)
        effect, do = aura_of(app.campaign, bearer).effect(cast), partial(self._do, deed, cast, bearer)
        others = {key: name for key, name in self._everyone.items() if key != effect.by or deed is Deed.PULLING}
        if deed.is_the_bearers(effect):
            do(bearer)
        elif len(others) == 1:
            do(*others)
        elif others:
            app.sheets.append(
                Picker(app, _QUESTIONS[deed], [Item(name, partial(do, key)) for key, name in others.items()])
            )
        else:
            raise Refused("There is nobody else here. Add them first")

    def _do(self, deed: Deed, cast: str, bearer: str, who: str) -> None:
        handle = Handle(self._app.new_id(), deed, cast, bearer, who, self._origin)
        self._play(self._move(handle), partial(leave_for, self._app, handle.id))
