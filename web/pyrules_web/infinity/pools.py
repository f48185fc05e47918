"""Momentum and Heat, on every Infinity screen."""

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.infinity.pools import pools_of
from pyrules.registry import load
from pyrules_web.screen import Part
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, tap


class ShowsPools(Part):
    def on_pools(self) -> None:
        load("pyrules_web.infinity.pool_sheet:change_pools")(self.app)


def pools(campaign: Campaign) -> Node:
    now = pools_of(campaign)
    return _chips(now.momentum, now.heat)


@cached
def _chips(momentum: int, heat: int) -> Node:
    return [
        h.button(".chip.stock", tap("pools"))[h.span[name], " ", h.b[amount]]
        for name, amount in (("Momentum", momentum), ("Heat", heat))
    ]
