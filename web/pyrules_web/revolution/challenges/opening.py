"""Opens a Conflict, without loading the challenges unless one of them started it."""

from pyrules.links import Link
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.registry import conflicts
from pyrules_web.screen import Screen


def open_conflict(app: App, link: Link) -> Screen:
    has_stakes = f"{link.fields['id']}/stakes" in app.campaign.saved
    address = f"{__package__}.board:ChallengeBoard" if has_stakes else conflicts.AREA.boards["conflict"]
    screen: Screen = load(address)(app, link)
    return screen
