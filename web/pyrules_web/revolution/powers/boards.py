"""Opens a Conflict with powers added to it, if anyone at the table has any."""

from functools import cache

from pyrules.links import Link
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.registry import challenges, conflicts
from pyrules_web.screen import Screen


def open_conflict(app: App, link: Link) -> Screen:
    """A Conflict has more than one kind of screen, so powers are mixed into whichever it opens with."""
    screen: Screen = load({**conflicts.AREA.boards, **challenges.AREA.boards}["conflict"])(app, link)
    if not app.campaign.ids("revolution-powers", "revolution-aura", "revolution-working"):
        return screen
    return _with_powers(type(screen))(app, link)


@cache
def _with_powers(kind: type) -> type[Screen]:
    return type(kind.__name__, (load(f"{__package__}.in_conflict:PowersInConflict"), kind), {})
