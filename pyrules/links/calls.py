"""From a link to the roll that it describes, and back."""

import re
from collections import defaultdict
from typing import NamedTuple

from pyrules.dice import Needs, Odds, Outcome, Question, Random, Replay, Request, Roller
from pyrules.errors import BadInput
from pyrules.links.fields import build, flatten
from pyrules.links.syntax import Link, read
from pyrules.registry import PATHS, load
from pyrules.wording import counted, either, shortened

MAX_CAPTION = 120

_PATH_OF = {address: path for path, address in PATHS.items()}


class Roll(NamedTuple):
    """A request and what came of it. `label` says who rolled and for what, and `ask` which asking it answers."""

    request: Request
    outcome: Outcome
    label: str = ""
    ask: str = ""

    @property
    def verdict(self) -> str:
        rerolls = sum(len(die.was) for die in self.outcome.dice)
        return self.outcome.verdict + (f" ({counted(rerolls, 'reroll')})" if rerolls else "")

    @property
    def link(self) -> Link:
        path, fields = link_to(self.request, self.label, self.ask)
        was = ",".join(f"{n}:{face}" for n, die in enumerate(self.outcome.dice, 1) for face in die.was)
        told = {"says": shortened(self.verdict, MAX_CAPTION)} | ({"was": was} if was else {})
        # A roll without dice still says so, or its link would open unrolled.
        return Link(path, {**fields, **told, "dice": ",".join(map(str, self.outcome.faces)) or "none"})


class Call(NamedTuple):
    """What a link asks for. `roll` is None when it has no dice, and `says` is what it claims came of them."""

    path: str
    question: Question
    label: str
    says: str
    roll: Roll | None
    ask: str = ""


def link_to(question: Question, label: str = "", ask: str = "") -> Link:
    """The link that opens a tray filled in, and unrolled."""
    path = _PATH_OF[f"{type(question).__module__}:{type(question).__name__}"]
    return Link(path, flatten(question) | {name: text for name, text in (("label", label), ("ask", ask)) if text})


def call_of(link: str | Link) -> Call:
    """Reads and checks a link, without rolling anything."""
    return _call(link) if isinstance(link, Link) else read(link, _call)


def resolve(link: str | Link, roller: Roller | None = None) -> Roll:
    """The roll that a link describes. A link without dice is rolled now.

    >>> resolve("#/dice?expr=3d4+3&dice=1,4,2").outcome.total
    10
    """
    call = call_of(link)
    request = _rollable(call.question, call.path)
    return call.roll or Roll(request, request.roll(roller or Random()), call.label, call.ask)


def odds(link: str | Link) -> Odds:
    """The exact odds of what a link asks for.

    >>> odds("#/revolution/skill?skill=37&traits=1").success
    0.67
    """
    return call_of(link).question.odds()


def _call(link: Link) -> Call:
    if link.path not in PATHS:
        raise BadInput("path", f"“{shortened(link.path)}” is not a roll. Use {either(PATHS)}")
    fields = dict(link.fields)
    label, says, ask = (_caption(name, fields.pop(name, "")) for name in ("label", "says", "ask"))
    dice, was = fields.pop("dice", None), fields.pop("was", "")
    question = build(load(PATHS[link.path]), fields)
    if dice is None:
        if was:
            raise BadInput("was", "there are no dice for it to describe")
        return Call(link.path, question, label, says, None, ask)
    request = _rollable(question, link.path)
    roll = Roll(request, _replayed(request, dice, was), label, ask)
    # A true claim may have been shortened to fit, which is no disagreement.
    is_true = says == _caption("says", shortened(roll.verdict, MAX_CAPTION))
    return Call(link.path, question, label, roll.verdict if is_true else says, roll, ask)


def _rollable(question: Question, path: str) -> Request:
    if not isinstance(question, Request):
        raise BadInput("path", f"{path} sets up a board, so it has odds but no dice")
    return question


def _caption(name: str, text: str) -> str:
    if len(text) > MAX_CAPTION:
        raise BadInput(name, f"use {MAX_CAPTION} characters at most")
    return " ".join(text.split())


def _replayed(request: Request, dice: str, was: str) -> Outcome:
    faces = [] if dice.strip().lower() == "none" else [_face("dice", text) for text in _listed(dice)]
    roller = Replay(faces, was=_replaced(was, len(faces)))
    try:
        outcome = request.roll(roller)
    except Needs as needs:
        raise BadInput("dice", f"too few faces: the next would be a {needs.wanted}") from None
    if roller.unused:
        raise BadInput("dice", f"too many faces: this roll takes {len(faces) - roller.unused}, not {len(faces)}")
    return outcome


def _replaced(was: str, count: int) -> dict[int, list[int]]:
    replaced = defaultdict(list)
    for pair in _listed(was):
        match = re.fullmatch(r"([0-9]{1,4}):(.+)", pair)
        if not match or not 1 <= int(match[1]) <= count:
            raise BadInput("was", f"“{shortened(pair)}” is not a die's place and its old face, such as 2:17")
        replaced[int(match[1]) - 1].append(_face("was", match[2]))
    return replaced


def _listed(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _face(field: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text):
        raise BadInput(field, f"“{shortened(text)}” is not a face")
    return 100 if text == "00" else int(text)
