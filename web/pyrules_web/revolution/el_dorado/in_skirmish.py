"""What the adventure adds to the Basic Combat board."""

from htpy import Node

from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.basic_retreats import BasicField, Flee
from pyrules_web.revolution.basic_combat.board import FightScreen
from pyrules_web.revolution.el_dorado.retreating import Retreating
from pyrules_web.revolution.el_dorado.way_back import back_to


class Retreats(Retreating[FightScreen]):
    def field(self) -> BasicField:
        return BasicField(self.screen.board, self.screen.app.campaign)

    def withdraw(self) -> None:
        if self.due:
            self.screen.play(Flee(self.screen.id, self.due))

    def dock(self) -> Node:
        fight = self.screen.board
        if fight.ending:
            return MARK in fight.id and not self.waiting(fight.parent) and back_to()
        return super().dock()
