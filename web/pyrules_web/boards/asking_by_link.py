"""The GM asks for a roll by link, and the player's answering link finishes the move, once."""

import secrets
from importlib import import_module
from typing import Any, ClassVar

from pydantic import TypeAdapter, ValidationError

from pyrules.campaign import Move, Record, Unfinished, play
from pyrules.campaign.moves import Rolling
from pyrules.dice import Answer, Replay
from pyrules.errors import Refused
from pyrules.links import Roll, link_to
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.records import ASKED
from pyrules_web.sharing import Sharing


class Asked(Record):
    """A move that waits for a player's dice. It is saved, since the answer may open in another tab."""

    kind: ClassVar[str] = "asked"

    address: str
    move_kind: str
    move: dict[str, Any]
    answers: tuple[Answer, ...]
    override: bool


def ask(playing: Playing, rolling: Rolling) -> None:
    app, kind, token = playing.app, type(playing.move), secrets.token_hex(4)
    asked = Asked(
        id=ASKED + token,
        address=str((app.beside or app.screen).link),
        move_kind=f"{kind.__module__}:{kind.__qualname__}",
        move=TypeAdapter(kind).dump_python(playing.move, mode="json"),
        answers=playing.answers[: rolling.after],
        override=playing.override,
    )
    app.keep(asked)
    note = "The player rolls, and sends you their link. Open it here, and apply it."
    app.sheets.append(Sharing(app, str(link_to(rolling.request, rolling.label, token)), note))


def apply(app: App, roll: Roll) -> None:
    asked = app.campaign.get(Asked, ASKED + roll.ask)
    move = _move_of(asked)
    try:
        play(app.campaign, move, Replay(asked.answers), override=asked.override)
        rolling = None
    except Unfinished as unfinished:
        rolling = unfinished.rolling
    if rolling is None or rolling.request != roll.request:
        raise Refused("This is not the roll that the board needs now: its numbers differ. Ask for it again")

    def spend() -> None:
        app.store(app.campaign.updated({asked.id: None}))

    app.open(asked.address)
    app.device.show_address(asked.address, new_entry=True)
    Playing(app, move, spend, (*asked.answers, *roll.outcome.faces), asked.override).run()


def _move_of(asked: Asked) -> Move:
    """The move is looked for among our own, so a record from someone else's backup can name no other code."""
    module, _, name = asked.move_kind.partition(":")
    try:
        kind = getattr(import_module(module), name) if module.startswith("pyrules.") else None
        if isinstance(kind, type) and issubclass(kind, Move):
            return TypeAdapter(kind).validate_python(asked.move)
    except (AttributeError, ValidationError):
        pass
    raise Refused("That roll was asked for by an older pyrules. Ask for it again")
