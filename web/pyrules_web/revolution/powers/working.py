"""The board of a Conflict that a power, a ritual or a device waits on."""

from htpy import Node

from pyrules.links import Link
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.results import TakeResult
from pyrules.revolution.powers.workings import Breaking, working_on
from pyrules_web.app import App
from pyrules_web.revolution.conflict.board import ConflictScreen
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button


class WorkingScreen(ConflictScreen):
    """Once its result is taken, the main button leads back to the fight or the sheet that it came from."""

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._working = working_on(app.campaign, self.id)

    def on_take_result(self) -> None:
        self.play(TakeResult(self.id), self.app.device.scroll_to_top)

    def dock(self, board: Conflict) -> Node:
        if not (board.ending and (working := self._working)):
            return super().dock(board)
        if working.id in self.app.campaign.saved:
            return big_button("Take the result", "take_result", primary=True)
        if isinstance(working.aim, Breaking) and working.aim.origin:
            return h.a(".button.primary", href=str(Link("board", {"id": working.aim.origin})))["Back to the board"]
        if working.stage:
            return h.a(".button.primary", href=str(Link("board", {"id": working.stage})))["Back to the fight"]
        sheet = Link("revolution/character", {"id": working.character})
        return h.a(".button.primary", href=str(sheet))["Back to the sheet"]
