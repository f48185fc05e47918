"""Chips for the powers that may bear on a roll, in a sheet whose form counts Bonuses and Penalties."""

from typing import TYPE_CHECKING, TypeVar

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.model import Model
from pyrules.registry import load
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powered import powers_in_play
from pyrules_web.ui.editing import Editing
from pyrules_web.ui.html import chip, chips

if TYPE_CHECKING:
    from pyrules.revolution.powers.edges import Edge

M = TypeVar("M", bound=Model)
_ON_A_ROLL = "pyrules.revolution.powers.edges:on_a_roll"


class Edging(Editing[M]):
    _counted: frozenset[str] = frozenset()
    _offered: "tuple[Campaign, list[Edge]] | None" = None

    def on_edge(self, name: str, by: int) -> None:
        self._counted ^= {name}
        self.on_step("bonuses" if by > 0 else "penalties", abs(by) if name in self._counted else -abs(by))

    def edges(self, campaign: Campaign, bearer: str, skill: Skill) -> Node:
        """A sheet is for one bearer and one skill, so what is on offer changes only when the campaign does."""
        if not self._offered or self._offered[0] is not campaign:
            self._offered = campaign, load(_ON_A_ROLL)(campaign, bearer, skill) if powers_in_play(campaign) else []
        offered = self._offered[1]
        listed = [chip(str(each), "edge", each.name, each.by, on=each.name in self._counted) for each in offered]
        return bool(listed) and chips(listed)
