"""Dice, drawn as dice, and the verdict under them."""

from itertools import groupby

from htpy import Node
from markupsafe import Markup

from pyrules.dice import Outcome, Question, Reading
from pyrules.dice.runs import at_a_glance
from pyrules.errors import NoExactOdds, NotAtAGlance
from pyrules.links import Roll, link_to
from pyrules.wording import dotted
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, tap

MANY = 5

_SHAPES = {2, 4, 6, 8, 10, 12, 20}


@cached
def shape(sides: int, face: int | str, verb: str = "") -> Node:
    """A d100 is its tens die and its units die, since Advantage compares the two."""
    spoken = {"role": "img", "aria-label": f"{verb} d{sides} showing {face}:".strip()}
    if sides == 100:
        digits = f"{face % 100:02}" if isinstance(face, int) else face * 2
        return h.span(".pair", spoken)[[h.span(".shape.d10")[digit] for digit in digits]]
    return h.span(f".shape.d{sides if sides in _SHAPES else 'n'}", spoken)[face]


def dice(outcome: Outcome, *, rerollable: bool = False) -> Node:
    groups = groupby(enumerate(outcome.readings), key=lambda numbered: numbered[1].group)
    return h.div(".dice.many" if len(outcome.readings) > MANY else ".dice")[
        [_group(name, [_die(each, n if rerollable else None) for n, each in readings]) for name, readings in groups]
    ]


def _group(name: str, drawn: list[Markup]) -> Node:
    return h.div(".group")[h.div[drawn], name and h.p[name]]


@cached
def _die(reading: Reading, position: int | None) -> Node:
    die = reading.die
    was = bool(die.was) and h.s[f" was {die.was[-1]}"]
    counts = (reading.counts or was) and h.small[reading.counts, was]
    if position is None:
        return h.span(f".die.{reading.tone}")[shape(die.sides, die.face), counts]
    return h.button(f".die.{reading.tone}", tap("reroll", position))[shape(die.sides, die.face, "Reroll"), counts]


@cached
def verdict(text: str, tone: str, detail: str) -> Node:
    first, *others = text.split(" · ")
    parts: Node = [first, [[" ", h.span[f"· {part}"]] for part in others]]
    return [h.p(f".verdict.{tone}")[parts], h.p(".dim")[detail]]


def roll_card(roll: Roll) -> Node:
    """A roll inside a move, which has no link of its own yet."""
    shown = [
        roll.label and h.small[roll.label],
        dice(roll.outcome),
        verdict(roll.verdict, "plain", roll.outcome.detail),
    ]
    return h.div(".card.result.compact")[shown]


def roll_chips(link: str, *more: Node) -> Node:
    return chips(more, chip("Working", "working", link), chip("Share", "share", link))


@cached
def odds(question: Question | None) -> Node:
    """The chances, with a bar for the first."""
    if question is None:
        return h.div("#odds.odds")[h.span(".dim")["Odds appear once every field is filled in"]]
    try:
        with at_a_glance():
            known = question.odds()
    except NotAtAGlance as reason:
        return _opening_odds(question, h.span(".dim")[str(reason)], h.b["Work them out ›"])
    except NoExactOdds as reason:
        return h.div("#odds.odds")[h.span(".dim")[str(reason)]]
    first, *others = known.words()
    bar = [h.progress(value=f"{chance:.3f}", aria_hidden="true") for chance, _ in known.chances()[:1]]
    return _opening_odds(question, h.b[first], h.span(".dim")[f"{dotted(*others) or 'Chart'} ›"], bar)


def _opening_odds(question: Question, *content: Node) -> Node:
    return h.button("#odds.odds", tap("odds", str(link_to(question))))[content]
