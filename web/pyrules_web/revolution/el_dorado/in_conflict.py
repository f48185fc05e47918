"""What the adventure adds to a Conflict that has ended: a soldier lost in place of its Consequence."""

from htpy import Node

from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.losses import LoseForConflict, due_to_the_party
from pyrules_web.boards.playing import play_undoably
from pyrules_web.revolution.conflict.board import ConflictScreen
from pyrules_web.revolution.el_dorado.roster import pick_soldier
from pyrules_web.revolution.el_dorado.way_back import ADVENTURE, WayBack, back_to
from pyrules_web.ui.html import big_button


class AfterConflict(WayBack[ConflictScreen]):
    def lose_a_soldier(self) -> None:
        screen = self.screen

        def lose(soldier: Character) -> None:
            play_undoably(screen.app, LoseForConflict(screen.id, soldier.id), f"{soldier.name} is lost.")

        pick_soldier(screen.app, "Who is lost?", lose)

    def dock(self) -> Node:
        """A Conflict that the Narrator made up counts too, if any of the expedition are in it."""
        conflict, campaign = self.screen.board, self.screen.app.campaign
        if not conflict.ending or self.waiting(conflict.terms.parent) or self._has_a_result_to_take():
            return None
        adventure = campaign.find(Adventure, MARK)
        if not adventure or not any(each.character in adventure.party for each in conflict.participants):
            return None
        can_lose = not conflict.many_to_many and bool(
            due_to_the_party(conflict, campaign) and adventure.soldiers(campaign)
        )
        return [can_lose and big_button("Lose a soldier…", *ADVENTURE, "lose_a_soldier"), back_to()]

    def _has_a_result_to_take(self) -> bool:
        """A challenge or a power waits on this Conflict, so its own main button comes first."""
        if not (owner := self.screen.board.owner):
            return False
        stakes = self.screen.app.campaign.find(load("pyrules.revolution.challenges.stakes:Stakes"), owner)
        return not (stakes and stakes.settled)
