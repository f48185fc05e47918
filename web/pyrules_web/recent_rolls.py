"""The rolls just made, by link, so that a board can draw one without reading its link and rolling it again."""

from pyrules.links import Roll, resolve

KEPT = 16

_rolls: dict[str, Roll] = {}


def remember(link: str, roll: Roll) -> None:
    _rolls[link] = roll
    if len(_rolls) > KEPT:
        del _rolls[next(iter(_rolls))]


def recalled(link: str) -> Roll:
    return _rolls.get(link) or resolve(link)
