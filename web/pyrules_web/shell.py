"""The frame around every screen, as regions that are patched separately."""

from collections.abc import Iterator

from htpy import Node
from markupsafe import Markup

from pyrules.links import Link
from pyrules.registry import GAMES
from pyrules_web.app import App, Notice
from pyrules_web.registry import TOPS
from pyrules_web.screen import Sheet, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, html, tap, term, typing


def regions(app: App) -> dict[str, str]:
    """The HTML inside each region, by its id. Two are not HTML: `game` picks the accent, and `awake` a wake lock."""
    view = app.screen.view()
    return {
        "game": view.game,
        "awake": "yes" if app.screen.keeps_awake and app.preferences.boards_stay_awake else "",
        "head": _head(view),
        "main": html(view.main),
        "notice": html(_notice(app.notice) if app.notice and not app.sheets else None),
        "announcer": html(app.announcement),
        "dock": html(view.dock),
        "tabs": tabs(tuple(_tab_addresses(app)), app.screen.tab),
        "beside": _beside(app),
        "sheet": sheet_region(app),
    }


def sheet_region(app: App) -> Markup:
    if not app.sheets:
        return Markup()
    return html(_sheet(app.sheets[-1], len(app.sheets) > 1, app.notice and _notice(app.notice)))


def _tab_addresses(app: App) -> Iterator[tuple[str, str]]:
    """A tab returns to where it was left. Tapping the one in view goes to its top."""
    return ((name, TOPS[name] if name == app.screen.tab else left) for name, left in app.tabs.items())


def tabs(addresses: tuple[tuple[str, str], ...], current: str) -> Markup:
    return html([_tab(name, address, name == current) for name, address in addresses])


@cached
def _tab(name: str, address: str, current: bool) -> Node:
    return h.a(href=address, aria_current=current and "page")[name]


def _head(view: View) -> Markup:
    return html([heading(view.title, view.game, view.games), view.tools and h.div(".tools")[view.tools]])


@cached
def heading(title: str, game: str, games: tuple[str, ...] = ()) -> Node:
    names = {"": "Both games" if games else "pyrules", **GAMES}
    options = [h.option(value=each, selected=each == game)[names[each]] for each in games]
    return h.div(".heading")[
        h.p(".eyebrow")[names[game], bool(games) and " ▾"],
        h.h1[title],
        bool(games) and h.select(typing("game"), aria_label="Game")[options],
    ]


def _beside(app: App) -> Markup:
    """On a wide screen, the board in play stands beside the tray."""
    board = app.preferences.board
    if app.screen.tab != "Roll" or board not in app.campaign.saved or not app.device.is_wide:
        app.beside = None
        return Markup()
    link = Link("board", {"id": board})
    if app.beside is None or app.beside.link != link:
        app.beside = app.screen_for(link)
    view = app.beside.view()
    parts = [h.header[_head(view)], h.div(".scroller")[h.div(".stack")[view.main]], h.div(".dock")[view.dock]]
    return html(h.div(".pane", data_game=view.game)[parts])


def _notice(notice: Notice) -> Node:
    return h.div(".notice")[
        h.p[notice.text, notice.rule and [" ", term("See the rule", notice.rule)]],
        notice.offer and h.button(".chip", tap("accept"))[notice.offer],
        h.button(".icon", tap("dismiss"), aria_label="Dismiss")["×"],
    ]


def _sheet(sheet: Sheet, stacked: bool, notice: Node) -> Node:
    return h.div(".panel", tabindex=-1, autofocus=True)[
        h.header[h.h2("#sheet-title")[sheet.title], h.button(".chip", tap("close"))["Back" if stacked else "Close"]],
        h.div(role="status")[notice],
        h.div(".stack")[sheet.view()],
    ]
