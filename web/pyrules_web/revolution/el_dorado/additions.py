"""Adds the adventure to the boards that are played in it. For any other board nothing of it is imported."""

from typing import TYPE_CHECKING, cast

from pyrules.registry import load
from pyrules.revolution.el_dorado import MARK
from pyrules_web.boards.addition import Addition
from pyrules_web.screen import Screen

if TYPE_CHECKING:
    from pyrules_web.revolution.conflict.board import ConflictScreen


def _added(name: str, screen: Screen) -> Addition | None:
    if MARK not in screen.app.campaign.saved:
        return None
    return cast(Addition, load(f"pyrules_web.revolution.el_dorado.{name}")(screen))


def in_conflict(screen: "ConflictScreen") -> Addition | None:
    """Until it has ended, a Conflict needs only the way back."""
    return _added("in_conflict:AfterConflict" if screen.board.ending else "way_back:WayBack", screen)


def in_basic_combat(screen: Screen) -> Addition | None:
    return _added("in_skirmish:Retreats", screen)


def in_advanced_combat(screen: Screen) -> Addition | None:
    return _added("in_fight:Retreats", screen)
