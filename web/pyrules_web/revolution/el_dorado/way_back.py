"""The way from one of the adventure's boards back to its scenes."""

from typing import Any, Generic, TypeVar

from htpy import Node

from pyrules.links import Link
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.el_dorado import MARK
from pyrules_web.boards.addition import Addition
from pyrules_web.boards.board import BoardScreen
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, link_chip

S = TypeVar("S", bound=BoardScreen[Any])

# The name of these additions in the registry, as a button needs it.
ADVENTURE = ("added", "adventure")


class WayBack(Addition, Generic[S]):
    def __init__(self, screen: S) -> None:
        self.screen = screen

    def rare_actions(self) -> Node:
        return link_chip("‹ El Dorado", str(Link("board", {"id": MARK})))

    def waiting(self, parent: str) -> Conflict | None:
        """The Conflict that is frozen for this board."""
        conflict = self.screen.app.campaign.find(Conflict, parent)
        return conflict if conflict and conflict.frozen and conflict.frozen.board == self.screen.id else None


@cached
def back_to(name: str = "El Dorado", board: str = MARK) -> Node:
    return h.a(".button.primary", href=str(Link("board", {"id": board})))[f"Back to {name}"]
