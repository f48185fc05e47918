"""All that the app asks of the world outside it."""

from collections.abc import Callable, Mapping
from typing import Protocol

from pyrules.campaign import Saved
from pyrules.dice import Roller

MAX_FILE = 20_000_000


class Device(Protocol):
    dice: Roller

    @property
    def site(self) -> str:
        """The address that a link's fragment is added to."""

    @property
    def is_wide(self) -> bool:
        """Whether there is room for a board beside the tray."""

    @property
    def can_share(self) -> bool: ...

    def now(self) -> float:
        """Seconds since the epoch."""

    def show_address(self, fragment: str, *, new_entry: bool) -> None:
        """Puts a link in the address bar. Back returns from a new entry."""

    def scroll_to_top(self) -> None: ...

    def save(self, writes: Mapping[str, Saved | None]) -> None:
        """Stores records, all or none."""

    def save_to_log(self, key: str, entry: Saved) -> None: ...

    def read_log(self, after: str, count: int, then: Callable[[dict[str, Saved]], None]) -> None:
        """Hands `then` the log entries whose keys come next after this one."""

    def share(self, url: str, text: str) -> None: ...

    def copy(self, text: str) -> None: ...

    def print(self) -> None: ...

    def download(self, name: str, content: bytes) -> None: ...

    def pick_file(self, then: Callable[[str, bytes], None]) -> None:
        """Lets the user choose a file, and hands `then` its name and content."""
