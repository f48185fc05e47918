"""The app: which screen is in view, what a tap does, and what is saved."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pyrules.campaign import Campaign, Record, Update, history
from pyrules.errors import BadInput, Refused
from pyrules.links import Link, Roll
from pyrules.links.syntax import read
from pyrules.registry import load
from pyrules.wording import shortened
from pyrules_web import recent_rolls
from pyrules_web.bad_link import BadLink
from pyrules_web.device import Device
from pyrules_web.records import LogEntry, Noted, Preferences
from pyrules_web.registry import SCREENS, TABS
from pyrules_web.screen import Screen, Sheet

_LAST_MILLISECOND = 10**13 - 1


class Notice(NamedTuple):
    """A line above the dock. It stays until the next tap, and can offer one thing to do."""

    text: str
    offer: str = ""
    accept: Callable[[], None] | None = None
    rule: str = ""


class App:
    screen: Screen

    def __init__(self, device: Device, campaign: Campaign, address: str) -> None:
        self.device = device
        self.campaign = campaign
        self.sheets: list[Sheet] = []
        self.notice: Notice | None = None
        self.announcement = ""  # What the last move came to, for a screen reader.
        self.beside: Screen | None = None
        # Where each tab was left, and what each tray last held, for as long as the page is open.
        self.tabs = dict(TABS)
        self.trays: dict[str, Any] = {}
        self._last_logged = 0
        self._has_moved = False
        self.open(address)

    # Going places

    def open(self, address: str) -> None:
        """Shows what a link names. This never rolls, and never saves."""
        try:
            self.screen = read(address, self.screen_for)
        except Refused as error:
            self.screen = BadLink(self, str(error))
        else:
            self._remember(f"#{address.partition('#')[2] or '/'}")
        self.sheets, self.notice = [], None
        self.screen.shown()
        self.device.scroll_to_top()

    def screen_for(self, link: Link) -> Screen:
        path = link.path or self._last_tray
        if path not in SCREENS:
            raise BadInput("path", f"there is no screen called “{shortened(path)}”")
        screen: Screen = load(SCREENS[path])(self, Link(path, link.fields))
        return screen

    @property
    def _last_tray(self) -> str:
        return self.preferences.tray if self.preferences.tray in SCREENS else Preferences().tray

    @property
    def tray_in_hand(self) -> Link:
        """The link of what the Roll tab holds."""
        return read(self.tabs["Roll"], lambda link: Link(link.path or self._last_tray, link.fields))

    def go(self, link: Link) -> None:
        self.screen_for(link)  # Before the address changes, in case the screen's code is still on its way.
        self.device.show_address(str(link), new_entry=True)
        self.open(str(link))

    def show_address(self, link: Link, *, new_entry: bool = False) -> None:
        self._remember(address := str(link))
        self.device.show_address(address, new_entry=new_entry)

    def _remember(self, address: str) -> None:
        if self.screen.tab in self.tabs:
            self.tabs[self.screen.tab] = address

    # Answering taps

    def handle(self, action: str, *arguments: object, beside: bool = False) -> None:
        """Gives an action to the topmost part that answers it."""
        parts = [*self.sheets[-1:], self.beside if beside else self.screen, self]
        answer = next(filter(None, (getattr(part, f"on_{action}", None) for part in parts)), None)
        if answer is None:  # A second tap, on a button that the first has just removed.
            return
        if action != "accept":
            self.notice = None
        self.attempt(partial(answer, *arguments))

    def attempt(self, work: Callable[[], object]) -> None:
        """Does some work, and shows a refusal as a notice."""
        try:
            work()
        except Refused as error:
            self.notice = Notice(str(error))

    def on_accept(self) -> None:
        notice, self.notice = self.notice, None
        if notice and notice.accept:
            notice.accept()

    def on_dismiss(self) -> None:
        self.notice = None

    def on_close(self) -> None:
        del self.sheets[-1:]

    def close(self, sheet: Sheet) -> None:
        """Closes a sheet, and any above it."""
        if sheet in self.sheets:
            del self.sheets[self.sheets.index(sheet) :]

    def on_rule(self, entry_id: str) -> None:
        self.sheets.append(load("pyrules_web.rules.sheet:RuleSheet")(self, entry_id))

    def on_working(self, link: str) -> None:
        self.sheets.append(load("pyrules_web.working:Working")(self, link))

    def on_odds(self, link: str) -> None:
        self.sheets.append(load("pyrules_web.odds_sheet:OddsSheet")(self, link))

    def on_share(self, link: str) -> None:
        self.sheets.append(load("pyrules_web.sharing:Sharing")(self, link))

    def on_share_record(self, record_id: str, for_players: bool = False) -> None:
        self.sheets.append(load("pyrules_web.keeping.sending:sheet_for")(self, record_id, for_players))

    def on_back_up(self) -> None:
        self.device.later(load("pyrules_web.keeping.backups:back_up")(self))

    def on_paste(self) -> None:
        self.sheets.append(load("pyrules_web.keeping.pasting:Pasting")(self))

    def on_undo(self) -> None:
        if step := history.to_undo(self.campaign):
            self.store(history.undo(self.campaign))
            self.notice = Notice(f"Undone: {step.title}")

    def on_redo(self) -> None:
        if step := history.to_redo(self.campaign):
            self.store(history.redo(self.campaign))
            self.notice = Notice(f"Redone: {step.title}")

    def say(self, text: str, offer: str = "", accept: Callable[[], None] | None = None, rule: str = "") -> None:
        self.notice = Notice(text, offer, accept, rule)

    # Saving

    @property
    def preferences(self) -> Preferences:
        return self.campaign.find(Preferences, "preferences") or Preferences()

    def prefer(self, **changes: object) -> None:
        self.keep(self.preferences.but(**changes))

    def keep(self, *records: Record) -> None:
        """Saves records that Undo does not cover, if they have changed."""
        self.store(self.campaign.keeping(r for r in records if r != self.campaign.find(type(r), r.id)))

    def store(self, update: Update) -> None:
        self.campaign = update.campaign
        if update.writes:
            self.device.save(update.writes)

    def store_move(self, update: Update) -> None:
        """From its first move on, a campaign is worth keeping safe."""
        self.store(update)
        if not self._has_moved:
            self._has_moved = True
            self.device.ask_to_persist()
        if self.device.should_install and not self.preferences.told_to_install:
            self.prefer(told_to_install=True)
            show = partial(self.go, Link("campaigns", {}))
            self.say("Safari forgets a site after a week unused. Install pyrules to keep your campaign.", "How", show)

    def new_id(self) -> str:
        """An id that no other device will make, and that sorts by age."""
        return f"{int(self.device.now() * 1000):013}-{secrets.token_hex(4)}"

    def log(self, roll: Roll, judging_again: LogEntry | None = None) -> LogEntry:
        """Adds a roll to the log, or notes on an entry that its dice were judged again."""
        link = roll.link
        noted = Noted(link=str(link), verdict=roll.verdict, tone=roll.outcome.tone, faces=roll.outcome.faces)
        recent_rolls.remember(noted.link, roll)
        if judging_again and _unlabelled(link) == read(judging_again.roll.link, _unlabelled):
            entry = judging_again.but(label=roll.label, roll=noted, judged_again=None)
        elif judging_again:
            entry = judging_again.but(judged_again=noted)
        else:
            now = self.device.now()
            self._last_logged = max(self._last_logged + 1, int(now * 1000))
            # Keys count down, so that storage hands back the newest first.
            key = f"{_LAST_MILLISECOND - self._last_logged:013}-{secrets.token_hex(4)}"
            entry = LogEntry(id=key, at=now, path=link.path, label=roll.label, roll=noted)
        self.device.save_to_log(entry.id, entry.saved())
        return entry


def _unlabelled(link: Link) -> Link:
    return Link(link.path, {name: text for name, text in link.fields.items() if name != "label"})
