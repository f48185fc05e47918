"""The app played without a browser or a user.

The build watches what this imports, to decide what to ship and when. The snapshot is taken after it, so that
nothing is being done for the first time when a player does it.
"""

import json
import re
from html import unescape

from pyrules_web import shell
from pyrules_web.app import App
from pyrules_web.desk import Desk
from pyrules_web.registry import BOARDS, OFFERS, SCREENS, SHEETS, TOPS, TRAYS

_TAPS = re.compile(r'data-tap="([^"]+)"')
_MAIN_TAP = re.compile(r'class="button primary" data-tap="([^"]+)"')
_MOVES = 8
_TRAY_PATHS = ("dice", *(path for trays in TRAYS.values() for path in trays))


def first_roll() -> None:
    """Rolls in every tray, and opens each roll's link, and a bad one."""
    desk = Desk()
    app = desk.start("#/dice?expr=2d")
    for path in _TRAY_PATHS:
        app.open(f"#/{path}")
        app.handle("roll")
        shell.regions(desk.start(desk.addresses[-1]))


def the_usual() -> None:
    """What most tables come to: each tab, a roll's sheets, and a few moves on the common boards."""
    examples = (offer.example for offer in OFFERS if offer.example and not offer.rare)
    for address in (*TOPS.values(), "#/revolution/cast", *examples):
        app = Desk().start(address)
        _carry_on(app)
    _try_each_action(Desk().start("#/dice?expr=d6&dice=1"), set())


def everything_else() -> None:
    app = Desk().start()
    explored: set[type] = set()
    for address in (*(f"#/{path}" for path in SCREENS), *filter(None, (offer.example for offer in OFFERS))):
        app.open(address)
        _try_each_action(app, explored)
        app.open(address)
        _carry_on(app)
        _try_each_action(app, explored)
    for kind, path in {**dict.fromkeys(BOARDS, "board"), **SHEETS}.items():
        for record_id in app.campaign.ids(kind)[:1]:
            app.open(f"#/{path}?id={record_id}")
            _try_each_action(app, explored)
    _start_the_adventure()
    _pass_things_around()
    app.open("#/rules")
    for query in ("d", "dárknes", "moonlight", "qqqq"):
        app.handle("search", query)
        _try_each_action(app, explored)


def _start_the_adventure() -> None:
    """On a table of its own: beside the other examples it would only change campaign."""
    app = Desk().start("#/revolution/el-dorado")
    _carry_on(app)
    app.open("#/revolution/el-dorado")
    _do(app, "scenes", "close")
    app.handle("scene", 1)
    _carry_on(app)


def _pass_things_around() -> None:
    """A roll asked for by link and answered, a board sent and kept, and a backup made and imported."""
    desk = Desk()
    app = desk.start("#/revolution/conflict?a_skill=50&a_pool=20&d_skill=50&d_pool=20")
    _do(app, "start", "my_dice", "roll", "by_link", "copy")
    app.open(desk.sent[-1])
    _do(app, "roll", "apply_to_board")
    app.handle("share_record", app.preferences.board)
    _do(app, "copy")
    app.open(desk.sent[-1])
    _do(app, "keep", "back_up")
    desk.file = list(desk.downloads.items())[-1]
    _do(app, "paste", "open_file", "import")


def _do(app: App, *actions: str) -> None:
    for action in actions:
        app.handle(action)
        shell.regions(app)


def _taps(app: App, pattern: re.Pattern[str]) -> list[list[object]]:
    regions = shell.regions(app)
    found = pattern.findall(regions["sheet"] or regions["main"] + regions["dock"])
    return [json.loads(unescape(tap)) for tap in found]


def _try_each_action(app: App, explored: set[type]) -> None:
    """Each kind of tap in view, and then in any kind of sheet that has not been `explored` yet."""
    screen, sheets = app.screen, app.sheets[:]
    tried = {"close"}
    while untried := [tap for tap in _taps(app, _TAPS) if _kind(tap) not in tried]:
        action, *arguments = tap = untried[-1]
        tried.add(_kind(tap))
        app.handle(str(action), *arguments)
        shell.regions(app)
        if app.sheets and type(app.sheets[-1]) not in explored:
            explored.add(type(app.sheets[-1]))
            before = app.campaign
            _try_each_action(app, explored)
            app.campaign = before
        app.screen, app.sheets = screen, sheets[:]


def _kind(tap: list[object]) -> str:
    """Each tab of a sheet lists other things."""
    return str(tap[:2] if tap[0] == "tab" else tap[0])


def _carry_on(app: App) -> None:
    """Presses the main button a few times."""
    for _ in range(_MOVES):
        for action, *arguments in _taps(app, _MAIN_TAP)[-1:]:
            app.handle(str(action), *arguments)
