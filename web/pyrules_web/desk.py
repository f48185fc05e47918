"""A device with no browser, for rehearsals and tests."""

import random
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any

from pyrules.campaign import Campaign, Saved
from pyrules.dice import Random, Roller
from pyrules_web.app import App
from pyrules_web.device import Stored


class Desk:
    """A device that keeps everything in memory."""

    site = "https://example.org/pyrules/"
    is_wide = False
    can_share = True
    should_install = False
    asked_to_persist = False
    campaign_id = ""

    def __init__(self, dice: Roller | None = None) -> None:
        self.dice = dice or Random(random.Random(0).randrange)
        self.addresses = [""]
        self.records: dict[str, Saved] = {}
        self.log: dict[str, Saved] = {}
        self.sent: list[str] = []
        self.downloads: dict[str, bytes] = {}
        self.file: tuple[str, bytes] | None = None
        self._others: dict[str, Stored] = {}
        self._clock = 1_800_000_000.0

    def start(self, address: str = "") -> App:
        return App(self, Campaign(dict(self.records)), address)

    def now(self) -> float:
        self._clock += 1
        return self._clock

    def show_address(self, fragment: str, *, new_entry: bool) -> None:
        self.addresses[len(self.addresses) - (not new_entry) :] = [fragment]

    def scroll_to_top(self) -> None:
        """There is nothing to scroll."""

    def save(self, writes: Mapping[str, Saved | None]) -> None:
        self.records = {key: saved for key, saved in {**self.records, **writes}.items() if saved}

    def save_to_log(self, key: str, entry: Saved) -> None:
        self.log[key] = entry

    async def read_log(self, after: str, count: int) -> Mapping[str, Saved]:
        return dict(sorted(item for item in self.log.items() if item[0] > after)[:count])

    async def read_campaign(self, campaign_id: str) -> Stored:
        here = Stored(self.records, self.log)
        return here if campaign_id == self.campaign_id else self._others.get(campaign_id, Stored())

    async def add_to_campaign(self, campaign_id: str, stored: Stored) -> None:
        records, log, _ = await self.read_campaign(campaign_id)
        self._others[campaign_id] = Stored({**records, **stored.records}, {**log, **stored.log}, stored.damaged)

    async def erase_campaign(self, campaign_id: str) -> None:
        self._others.pop(campaign_id, None)

    def switch_campaign(self, campaign_id: str, address: str = "#/campaigns") -> None:
        self.show_address(address, new_entry=False)
        self._others[self.campaign_id] = Stored(self.records, self.log)
        records, log, _ = self._others.get(campaign_id, Stored())
        self.campaign_id, self.records, self.log = campaign_id, dict(records), dict(log)

    def ask_to_persist(self) -> None:
        self.asked_to_persist = True

    async def is_persistent(self) -> bool:
        return self.asked_to_persist

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        """Nothing here ever waits, so the work runs straight through."""
        with suppress(StopIteration):
            work.send(None)

    def share(self, url: str, text: str) -> None:
        self.sent.append(url)

    def copy(self, text: str) -> None:
        self.sent.append(text)

    def print(self) -> None:
        self.sent.append("print")

    def download(self, name: str, content: bytes) -> None:
        self.downloads[name] = content

    def pick_file(self, then: Callable[[str, bytes], None]) -> None:
        if self.file:
            then(*self.file)
