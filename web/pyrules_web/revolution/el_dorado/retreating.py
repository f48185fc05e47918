"""What the adventure adds to a fight of either kind: the offer of a retreat."""

from abc import abstractmethod
from functools import cached_property

from htpy import Node

from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.retreats import Field, Overrule, Retreat
from pyrules_web.revolution.el_dorado.way_back import ADVENTURE, S, WayBack
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button


class Retreating(WayBack[S]):
    """A board's own kind answers `withdraw`."""

    @abstractmethod
    def field(self) -> Field: ...

    @cached_property
    def due(self) -> Retreat | None:
        adventure = self.screen.app.campaign.find(Adventure, MARK)
        return self.field().retreat_due(adventure) if adventure and MARK in self.screen.id else None

    def overrule(self) -> None:
        if self.due:
            self.screen.play(Overrule(self.screen.id, self.due))

    def dock(self) -> Node:
        return self.due and [
            h.p(".turn")[self.due.reason, "."],
            big_button("Fight on", *ADVENTURE, "overrule"),
            big_button(self.due.action, *ADVENTURE, "withdraw", primary=True),
        ]
