"""The cards and rows that boards and casts are made of."""

from htpy import Node

from pyrules.campaign import Campaign, history
from pyrules.registry import GAMES
from pyrules_web.registry import OFFERS
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, link_chip, tap

Action = tuple[object, ...]


def grouped(*cards: Node) -> Node:
    """Cards that come and go. In a group, they leave what follows in its place, and it need not be laid out again."""
    return h.div(".stack.grouped")[cards]


def undo_and_redo(campaign: Campaign) -> Node:
    can_undo, can_redo = history.can_undo(campaign), history.can_redo(campaign)
    return [chip("Undo", "undo", disabled=not can_undo), chip("Redo", "redo", disabled=not can_redo)]


@cached
def gauge(name: str, left: int, most: int) -> Node:
    """A small track, such as Vigour 7 / 12."""
    bar = h.progress(value=max(left, 0), max=max(most, 1), aria_hidden="true")
    return h.span(".gauge")[h.small[name], h.span[h.b[left], f"/{most}"], bar]


@cached
def tags(*names: str) -> Node:
    return bool(names) and h.span(".tags")[[h.span(".tag")[name] for name in names]]


@cached
def roster_row(
    key: str, name: str, action: Action, *, lead: str = "", detail: str = "", more: Node = None, state: str = ""
) -> Node:
    """One member of a cast or a fight, as a single large button.

    `lead` is a figure such as Strike Rank, and `more` is cached Markup such as gauges and tags.
    `state` is "now" for whoever acts, and "done" for one who has acted or is out.
    """
    verb, *arguments = action
    return h.button(tap(str(verb), *arguments), id=f"row-{key}", class_=f"card member {state}")[
        lead and h.span(".lead")[lead],
        h.span(".who")[h.b[name], state == "now" and h.em["acts now"], detail and h.small[detail], more],
    ]


@cached
def offers(tab: str, game: str) -> Node:
    """What a game offers to start or open from a tab."""
    rows = [
        h.div[h.a(href=offer.link)[offer.name, " ›"], offer.example and link_chip("Try an example", offer.example)]
        for offer in OFFERS
        if (offer.tab, offer.game) == (tab, game)
    ]
    heading = h.h2(".eyebrow")[GAMES[game], ": start a board" if tab == "Board" else ": tools"]
    return bool(rows) and h.section(".card", data_game=game)[heading, h.div(".rows.offers")[rows]]
