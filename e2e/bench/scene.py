"""A stretch of play whose every tap and keystroke is timed."""

from collections.abc import Callable
from typing import NamedTuple


class Scene(NamedTuple):
    """`table` plays on CPython and returns its `Phone`: the browser starts from those records, at that address.

    `play` then drives the browser's page. `limit` is the target for the 95th percentile, in milliseconds, or None
    for a table so large that it only has to work. `site` builds another site than the usual one.
    """

    name: str
    table: Callable
    play: Callable
    limit: int | None = 50
    site: Callable | None = None
