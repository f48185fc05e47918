"""What the adventure adds to the Advanced Combat board."""

from htpy import Node

from pyrules.revolution.combat.state import Phase
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.advanced_retreats import AdvancedField, Withdraw
from pyrules_web.revolution.combat.board import CombatScreen
from pyrules_web.revolution.el_dorado.retreating import Retreating
from pyrules_web.revolution.el_dorado.way_back import back_to


class Retreats(Retreating[CombatScreen]):
    def field(self) -> AdvancedField:
        return AdvancedField(self.screen.fight)

    def withdraw(self) -> None:
        if self.due:
            self.screen.act(Withdraw(self.screen.id, self.due))

    def dock(self) -> Node:
        board = self.screen.board
        if board.phase is Phase.OVER and MARK in board.id:
            waiting = self.waiting(board.parent)
            return back_to(waiting.name, waiting.id) if waiting else back_to()
        return super().dock()
