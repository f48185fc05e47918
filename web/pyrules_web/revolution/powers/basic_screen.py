"""The Basic Combat board, with powers. Their rules are loaded only once someone has or uses one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node

from pyrules.campaign import Move
from pyrules.registry import load
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.turns import is_attack
from pyrules_web.revolution.basic_combat.board import FightScreen

if TYPE_CHECKING:
    from pyrules_web.revolution.powers.in_skirmish import SkirmishPowers


class PoweredFightScreen(FightScreen):
    @property
    def _powers(self) -> "SkirmishPowers":
        powers: SkirmishPowers = load(f"{__package__}.in_skirmish:SkirmishPowers")(self)
        return powers

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        """The board's own moves know nothing of powers, so these catch up before each."""
        if self.app.campaign.ids("revolution-aura", "revolution-powers-shown") and (
            catch_up := self._powers.catching_up()
        ):
            super().play(catch_up)
        super().play(move, then)

    def on_act(self) -> None:
        """An Action that a power could be is first offered the fighter's own."""
        who = self._actor(self.board)
        fitting = who and who.next_action in (Action.POWER, Action.USE, Action.SUPPORT) and not is_attack(who)
        if not (who and fitting and not who.intent.words and self._powers.offer(who, super().on_act)):
            super().on_act()

    def on_end_power(self, cast: str, bearer: str) -> None:
        self._powers.end(cast, bearer)

    def cards(self, board: Fight) -> Node:
        return [super().cards(board), bool(self.app.campaign.ids("revolution-aura")) and self._powers.card()]
