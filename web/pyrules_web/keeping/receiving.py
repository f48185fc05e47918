"""What someone else has sent. It is shown first, and changes nothing until it is kept."""

from dataclasses import dataclass

from htpy import Node

from pyrules.campaign import Campaign, Draft, Move, Record
from pyrules.campaign.belongings import belongings_of
from pyrules.campaign.parcels import Parcel, saved_in
from pyrules.dice import Roller
from pyrules.errors import BadInput, Refused
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import load
from pyrules.wording import counted, shortened
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.keeping.kinds import name_of
from pyrules_web.keeping.looking import look_at
from pyrules_web.registry import BOARDS, RECORDS, SHEETS
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button

MAX_SHARED = 2000


class SharedLink(Model):
    data: str


@dataclass(frozen=True)
class Receive(Move):
    """Records keep their ids from phone to phone, so receiving one again updates it, and makes no twin."""

    records: tuple[Record, ...]
    outdated: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"Keep {name_of(self.records[0])}"

    def make(self, draft: Draft, roller: Roller) -> None:
        for record_id in self.outdated:
            draft.drop(record_id)
        for record in self.records:
            draft.put(record)


class SharedScreen(Screen):
    tab = ""

    def __init__(self, app: App, link: Link, parcel: Parcel | None = None) -> None:
        super().__init__(app, link)
        self._parcel = parcel or Parcel.from_link(build(SharedLink, link.fields).data)
        self._records = _records_in(self._parcel, app.campaign)
        try:
            self._game, self._preview = look_at(app, self._records)
        except (LookupError, ValueError, ArithmeticError, StopIteration):
            raise BadInput("data", "its records do not fit together. Ask for it again") from None

    def on_keep(self) -> None:
        campaign, root = self.app.campaign, self._records[0]
        characters = [record.id for record in self._records if record.kind in SHEETS]
        outdated = tuple(owned for character in characters for owned in belongings_of(campaign, character))
        Playing(self.app, Receive(tuple(self._records), outdated)).run()
        self.app.go(self._place_of(root))
        self.app.say(f"Kept {name_of(root)}.", "Undo", self.app.on_undo)

    def view(self) -> View:
        name = name_of(self._records[0])
        if self._parcel.pyrules == "player view":
            note = h.p(".dim")["A player view: the board as it stood when this was sent."]
            return View(name, [note, self._preview], game=self._game)
        stored = self.app.campaign.saved
        changed = [r for r in self._records if r.id not in stored or stored[r.id].body != r.saved().body]
        replaced = [name_of(record) for record in changed if record.id in stored and record.kind != "page"]
        if not changed:
            status = "You already have this, just as it is."
            dock: Node = h.a(".button.primary", href=str(self._place_of(self._records[0])))["Open it"]
        elif replaced:
            status = f"Updating replaces your {shortened(', '.join(dict.fromkeys(replaced)), 200)}. You can undo that."
            dock = big_button("Update mine", "keep", primary=True)
        else:
            status = f"Sent to you: {counted(len(changed), 'record')}. Nothing is stored unless you keep it."
            dock = big_button("Keep", "keep", primary=True)
        return View(name, [h.p(".card", role="status")[status], self._preview], game=self._game, dock=dock)

    @staticmethod
    def _place_of(root: Record) -> Link:
        path = "board" if root.kind in BOARDS else SHEETS.get(root.kind)
        return Link(path, {"id": root.id}) if path else Link("cast", {})


def _records_in(parcel: Parcel, campaign: Campaign) -> list[Record]:
    if parcel.pyrules == "campaign" or not 0 < len(parcel.records) <= MAX_SHARED:
        raise Refused(f"A share holds 1 to {MAX_SHARED} records. A whole campaign opens as a file")
    records = []
    for record_id, saved in saved_in(parcel.records).items():
        if saved.kind not in RECORDS:
            raise Refused(f"This holds a “{shortened(saved.kind)}”, which this pyrules does not know. Try updating it")
        record: Record = saved.open(load(RECORDS[saved.kind]))
        ours = campaign.saved.get(record_id, saved)
        if record.id != record_id or ours.kind != saved.kind:
            raise Refused("Its records do not fit together. Ask for it again")
        records.append(record)
    return records
