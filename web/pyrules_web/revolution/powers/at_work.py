"""The card that lists the powers at work on a board."""

from collections.abc import Callable, Iterable

from htpy import Node

from pyrules.campaign import Campaign, Draft
from pyrules.revolution.powers.auras import Aura, Effect, aura_of
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.handling import deed_chips
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, tap, term

# How a tap on any board reaches the powers.
POWERS = ("added", "powers")


def at_work(
    table: Campaign | Draft,
    bearers: Iterable[str],
    *more: Node,
    fighting: bool = False,
    own_chips: Callable[[list[tuple[Aura, Effect]]], list[Node]] = lambda effects: [],
) -> Node:
    """Its board's addition answers `end` and `handle`, and while `fighting` also `struggle` and `cut`.

    A fight lists a Warding whoever made it, since they are seldom there when it strikes.
    """
    known = set(table.ids(Aura.kind))
    auras = [aura_of(table, each) for each in bearers if f"{each}/aura" in known]
    effects = [(aura, each) for aura in auras for each in aura.effects]
    absent = (table.get(Aura, key) for key in sorted(known - {aura.id for aura in auras}) if fighting)
    effects += [(aura, each) for aura in absent for each in aura.effects if each.spell.lead == "warding"]
    rows = [
        _row(f"{aura.name}: {each}", words.effect_detail(aura, each), each.spell.lead, each.cast, aura.bearer)
        for aura, each in effects
    ]
    deeds = deed_chips(effects, *POWERS, "handle", fighting=fighting) + [
        chip(label, *POWERS, action, each.cast, aura.bearer)
        for aura, each in effects
        if fighting and "web" in each.active.powers and each.strength
        for label, action in ((f"{aura.name}: break free", "struggle"), (f"Cut {aura.name} free", "cut"))
    ]
    deeds += own_chips(effects)
    heading = h.h2[term("Powers at work", "revolution/multiple-effects")]
    return (
        bool(rows or any(more))
        and h.section(".card.part")[heading, h.div(".rows.powers")[rows], bool(deeds) and chips(deeds), more]
    )


@cached
def _row(name: str, detail: str, rule: str, cast: str, bearer: str) -> Node:
    return effect_row(name, detail, rule, tap(*POWERS, "end", cast, bearer))


def effect_row(name: str, detail: str, rule: str, ending: dict[str, str]) -> Node:
    reading = h.button(".wording", tap("rule", f"revolution/{rule}"), aria_label=f"Active: {name}. {detail}")
    return h.div(".item.effect")[
        reading[h.span[name], h.small[detail]], h.button(".chip.unprinted", ending, aria_label=f"End {name}")["End"]
    ]
