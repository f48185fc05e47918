"""A move made away from any board has no journal, so its screen reports what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from htpy import Node

from pyrules.campaign import Played, Story
from pyrules_web.boards.playing import Playing
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import chip, chips


@dataclass(frozen=True)
class Reporting(Playing):
    """`told` is given the story of the move, once it has been applied."""

    told: Callable[[Story], None] = field(kw_only=True)

    def _apply(self, played: Played) -> None:
        Playing._apply(replace(self, then=None), played)
        self.told(played.story)
        if self.then:
            self.then()


def report(story: Story) -> Node:
    """A story's last roll and its lines, for a dock. Its screen answers `seen`."""
    roll = story.rolls[-1]
    link = str(roll.link)
    return h.div(".report", role="status")[
        dice.roll_card(roll),
        h.div(".journal")[[h.p[line] for line in story.lines]],
        chips(chip("Working", "working", link), chip("Share", "share", link), chip("Put away", "seen")),
    ]
