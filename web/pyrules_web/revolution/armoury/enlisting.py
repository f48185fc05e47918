"""From the bestiary into a fight."""

from functools import partial

from pyrules.links import Link
from pyrules.revolution.combat.roster import Join, Start
from pyrules.revolution.combat.victims import fights_under_way
from pyrules.revolution.creatures.models import Creature
from pyrules_web.app import App
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.combat.recruiting import Joining, muster


def enlist(app: App, creature: Creature) -> None:
    """Asks which fight, if any is under way, and then how many join it."""

    def into(board: str, joining: Joining) -> None:
        muster(app, joining, creature, partial(_show, app, board))

    def afresh() -> None:
        board = app.new_id()
        into(board, partial(Start, board, f"Fight with {creature.name}"[:60], ""))

    items = [Item(e.name, partial(into, e.id, partial(Join, e.id)), e.status) for e in fights_under_way(app.campaign)]
    if items:
        app.sheets.append(Picker(app, "Which fight?", [*items, Item("A new Advanced Combat", afresh)]))
    else:
        afresh()


def _show(app: App, board: str) -> None:
    app.prefer(board=board)
    app.go(Link("board", {"id": board}))
