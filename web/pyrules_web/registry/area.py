"""What one part of the app adds to it. Addresses are "module:name", imported on first use."""

from collections.abc import Mapping
from typing import NamedTuple


class Offer(NamedTuple):
    """Something to start or open from a tab: a new board, or a tool. `example` is a link to try it with.

    The code of one that is `rare` is imported only when it is used, and not in the lulls of a first visit.
    """

    tab: str
    game: str
    name: str
    link: str
    example: str = ""
    rare: bool = False


class Area(NamedTuple):
    screens: Mapping[str, str] = {}  # by the path of their link
    records: Mapping[str, str] = {}  # by kind
    boards: Mapping[str, str] = {}  # the screen for each kind of board
    owned_boards: Mapping[str, str] = {}  # the screen for a board whose owner is of each kind
    additions: Mapping[str, Mapping[str, str]] = {}  # by kind of board, then name: gives a screen's `Addition` or None
    sheets: Mapping[str, str] = {}  # the path of the screen that shows each kind of character, given its `id`
    offers: tuple[Offer, ...] = ()
