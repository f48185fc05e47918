"""The Advanced Combat board, with powers. Their rules are loaded only once someone has or uses one."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from htpy import Node

from pyrules.campaign import Campaign, Move
from pyrules.registry import load
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.state import Combat
from pyrules_web.picker import Item
from pyrules_web.revolution.combat.board import CombatScreen
from pyrules_web.ui.html import html

if TYPE_CHECKING:
    from pyrules_web.revolution.powers.in_fight import FightPowers

_KINDS = ("revolution-powers", "revolution-aura", "revolution-working", "revolution-chant")


def _powers(screen: CombatScreen) -> "FightPowers":
    powers: FightPowers = load(f"{__package__}.in_fight:FightPowers")(screen)
    return powers


def actions(screen: CombatScreen, fighter: Fighter) -> Iterator[Item]:
    if fighter.stats.powers or screen.app.campaign.ids(*_KINDS):
        yield from _powers(screen).actions(fighter)


class PoweredCombatScreen(CombatScreen):
    _card: tuple[Campaign, Node] | None = None

    @property
    def _in_play(self) -> bool:
        return bool(self.app.campaign.ids(*_KINDS))

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        """The board's own moves know nothing of powers, so these catch up before and after each."""

        def afterwards() -> None:
            if then:
                then()
            self._catch_up()
            if self._in_play and (result := _powers(self).result_due()):
                self.play(result)

        self._catch_up()
        super().play(move, afterwards)

    def _catch_up(self) -> None:
        if self._in_play and (move := _powers(self).catching_up()):
            super().play(move)

    def on_powers(self, action: str, *arguments: object) -> None:
        getattr(_powers(self), action)(*arguments)

    def on_end_power(self, cast: str, bearer: str) -> None:
        _powers(self).end(cast, bearer)

    def cards(self, board: Combat) -> Node:
        if not self._card or self._card[0] is not self.app.campaign:
            self._card = self.app.campaign, self._in_play and html(_powers(self).card())
        return [super().cards(board), self._card[1]]

    def dock(self, board: Combat) -> Node:
        return (self._in_play and _powers(self).dock()) or super().dock(board)
