"""All that the app asks of the world outside it."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, NamedTuple, Protocol

from pyrules.campaign import Saved
from pyrules.dice import Roller

MAX_FILE = 20_000_000
MAX_LOG = 20_000


class Stored(NamedTuple):
    """All that is stored for one campaign. `damaged` holds the rows that are not even records."""

    records: Mapping[str, Saved] = {}
    log: Mapping[str, Saved] = {}
    damaged: tuple[str, ...] = ()


class Device(Protocol):
    dice: Roller
    campaign_id: str

    @property
    def site(self) -> str:
        """The address that a link's fragment is added to."""

    @property
    def is_wide(self) -> bool:
        """Whether there is room for a board beside the tray."""

    @property
    def can_share(self) -> bool: ...

    @property
    def should_install(self) -> bool:
        """Whether this is an iPhone's browser, which forgets a site that goes a week unused."""

    def now(self) -> float:
        """Seconds since the epoch."""

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        """Does work that waits on storage, and then draws the page."""

    def show_address(self, fragment: str, *, new_entry: bool) -> None:
        """Puts a link in the address bar. Back returns from a new entry."""

    def scroll_to_top(self) -> None: ...

    def save(self, writes: Mapping[str, Saved | None]) -> None:
        """Stores records, all or none."""

    def save_to_log(self, key: str, entry: Saved) -> None: ...

    async def read_log(self, after: str, count: int) -> Mapping[str, Saved]:
        """The log entries whose keys come next after this one."""

    async def read_campaign(self, campaign_id: str) -> Stored: ...

    async def add_to_campaign(self, campaign_id: str, stored: Stored) -> None: ...

    async def erase_campaign(self, campaign_id: str) -> None: ...

    def switch_campaign(self, campaign_id: str, address: str = "#/campaigns") -> None:
        """Starts the app again at an address, on another campaign."""

    def ask_to_persist(self) -> None:
        """Asks the browser never to clear this site's storage."""

    async def is_persistent(self) -> bool: ...

    def share(self, url: str, text: str) -> None: ...

    def copy(self, text: str) -> None: ...

    def print(self) -> None: ...

    def download(self, name: str, content: bytes) -> None: ...

    def pick_file(self, then: Callable[[str, bytes], None]) -> None:
        """Lets the user choose a file, and hands `then` its name and content."""
