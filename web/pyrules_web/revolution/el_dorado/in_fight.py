"""What the adventure adds to the Advanced Combat board: the offer of a retreat."""

from functools import cached_property

from htpy import Node

from pyrules.revolution.combat.state import Phase
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.retreats import Overrule, Retreat, Withdraw, retreat_due
from pyrules_web.revolution.combat.board import CombatScreen
from pyrules_web.revolution.el_dorado.way_back import ADVENTURE, WayBack, back_to
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button


class Retreats(WayBack[CombatScreen]):
    @cached_property
    def _due(self) -> Retreat | None:
        adventure = self.screen.app.campaign.find(Adventure, MARK)
        return retreat_due(self.screen.fight, adventure) if adventure and MARK in self.screen.id else None

    def withdraw(self) -> None:
        if self._due:
            self.screen.act(Withdraw(self.screen.id, self._due))

    def overrule(self) -> None:
        if self._due:
            self.screen.play(Overrule(self.screen.id, self._due))

    def dock(self) -> Node:
        board = self.screen.board
        if board.phase is Phase.OVER and MARK in board.id:
            waiting = self.waiting(board.parent)
            return back_to(waiting.name, waiting.id) if waiting else back_to()
        return self._due and [
            h.p(".turn")[self._due.reason, "."],
            big_button("Fight on", *ADVENTURE, "overrule"),
            big_button(self._due.action, *ADVENTURE, "withdraw", primary=True),
        ]
