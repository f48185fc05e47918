"""What the page saves for itself: preferences, tray settings and the log."""

from typing import ClassVar

from pyrules.campaign import Record
from pyrules.model import Model


class Preferences(Record):
    kind: ClassVar[str] = "preferences"

    id: str = "preferences"
    game: str = "infinity"
    tray: str = "infinity/test"
    board: str = ""
    boards_use_my_dice: bool = False
    rules_game: str = ""
    pins: tuple[str, ...] = ()


class TraySettings(Record):
    """A tray's fields, as typed."""

    kind: ClassVar[str] = "tray"

    fields: dict[str, str]


class Noted(Model):
    """A roll as the log shows it, so that a page of the log needs no rule run again."""

    link: str
    verdict: str
    tone: str
    faces: tuple[int, ...]


class LogEntry(Record):
    """A roll as it fell. `judged_again` is the same dice after the last change of modifiers."""

    kind: ClassVar[str] = "roll"

    at: float
    path: str
    label: str
    roll: Noted
    judged_again: Noted | None = None
