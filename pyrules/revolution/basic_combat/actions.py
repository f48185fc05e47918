"""The Actions, and the Statement of Intent that lists them."""

import re
from enum import auto
from functools import cache

from pydantic import Field

from pyrules.model import Model, Term, whole
from pyrules.reference.shelf import entry

MAX_ZONE = 99
ACTIONS_RULE = "revolution/actions-basic-combat"


class Action(Term):
    AIM = auto()
    MOVE = auto()
    READY = "ready item"
    SUPPORT = auto()
    USE = "use item"
    CLOSE = "close combat attack"
    RANGED = "ranged attack"
    POWER = "power use"
    RELOAD = "reloading"
    RUN = "running"

    @property
    def is_main(self) -> bool:
        """A Main Action ends the turn. Any other is a Delay Action."""
        return _listed()[self][1] == "Main"

    @property
    def rule(self) -> str:
        return f"revolution/{_listed()[self][0]}"


class Intent(Model):
    """What someone will do this round, in order. `weapon` is a place in their list, and `target` a fighter's key.

    They move towards the target unless a `zone` is named. An intent that is not `declared` is only suggested.
    """

    actions: tuple[Action, ...] = ()
    weapon: int = 0
    target: str = ""
    zone: int | None = whole("Moves to Zone", MAX_ZONE, least=-MAX_ZONE, default=None)
    words: str = Field(default="", title="With what", max_length=120)
    declared: bool = False


@cache
def _listed() -> dict[Action, tuple[str, str]]:
    rows = entry("revolution", "basic_combat", "actions-basic-combat").rows
    links = ((re.findall(r"[^\[\]()]+", str(link)), str(kind)) for link, kind in rows)
    return {Action(name): (rule, kind) for (name, rule), kind in links}
