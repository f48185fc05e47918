"""What the page saves for itself: preferences, tray settings and the log."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from pyrules.campaign import Record
from pyrules.dice import Tone
from pyrules.model import Model
from pyrules.registry import GAMES

Game = Annotated[str, Field(pattern=f"^({'|'.join(GAMES)})$")]

# How the id begins of a move that waits for a player's roll.
ASKED = "asked/"


class Preferences(Record):
    kind: ClassVar[str] = "preferences"

    id: str = "preferences"
    game: Game = "infinity"
    tray: str = "infinity/test"
    board: str = ""
    boards_use_my_dice: bool = False
    boards_stay_awake: bool = False
    told_to_install: bool = False
    rules_game: Game | Literal[""] = ""
    pins: tuple[str, ...] = ()


class TraySettings(Record):
    """A tray's fields, as typed, and the checksum of the link of its last roll."""

    kind: ClassVar[str] = "tray"

    fields: dict[str, str]
    last_roll: str = ""


class Noted(Model):
    """A roll as the log shows it, so that a page of the log needs no rule run again."""

    link: str = Field(pattern="^#/")
    verdict: str
    tone: Tone
    faces: tuple[int, ...]


class LogEntry(Record):
    """A roll as it fell. `judged_again` is the same dice after the last change of modifiers."""

    kind: ClassVar[str] = "roll"

    at: float = Field(ge=0, le=1e10)
    path: str
    label: str
    roll: Noted
    judged_again: Noted | None = None
