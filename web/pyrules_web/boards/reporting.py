"""A move made away from any board has no journal, so its screen reports what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from pyrules.campaign import Played, Story
from pyrules_web.boards.playing import Playing
from pyrules_web.ui import dice
from pyrules_web.ui.html import chip, chips


@dataclass(frozen=True)
class Reporting(Playing):
    """`told` is given the story of the move, once it has been applied."""

    told: Callable[[Story], None] = field(kw_only=True)

    def _apply(self, played: Played) -> None:
        self.app.store(played.update)
        self.told(played.story)
        super()._apply(played._replace(update=played.update._replace(writes={})))


def report(story: Story) -> Node:
    """The last roll and what followed, for a dock. Its screen answers `seen`."""
    roll = story.rolls[-1] if story.rolls else None
    link = str(roll.link) if roll else ""
    return (
        bool(roll or story.lines)
        and h.div(".report", role="status")[
            roll and dice.roll_card(roll),
            h.div(".journal")[[h.p[line] for line in story.lines]],
            chips(link and [chip("Working", "working", link), chip("Share", "share", link)], chip("Hide", "seen")),
        ]
    )
