"""What the test tray knows beyond its numbers. A character's sheet fills this in, so the tray needs no cast."""

from dataclasses import dataclass, field

from pyrules.campaign import Move
from pyrules.infinity.damage import Damage
from pyrules.infinity.pools import Side
from pyrules_web.app import App


@dataclass
class Hand:
    """Whose test it is, on one side of a tray, and what has been bought for and settled from the roll in the tray."""

    label: str
    side: Side = Side.PLAYERS
    spend_point: Move | None = None
    spend_reload: Move | None = None
    damage: Damage | None = None
    burst: int = 3
    bought: list[str] = field(default_factory=list)
    banked: int = 0
    traded: int = 0

    def take_up(self, app: App, path: str, prefix: str = "") -> "Hand":
        app.trays[f"hand/{path}/{prefix}"] = self
        return self


def hand_for(app: App, path: str, prefix: str, label: str) -> Hand:
    """The hand behind a label. Under any other label the test is nobody's, and a defender is the opposition."""
    hand: Hand | None = app.trays.get(f"hand/{path}/{prefix}")
    if hand and hand.label == label:
        return hand
    return Hand(label, Side.OPPOSITION if prefix == "d_" else Side.PLAYERS).take_up(app, path, prefix)
