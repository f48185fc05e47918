"""The table's vehicles, and the ways to get a new one."""

from functools import partial

from htpy import Node

from pyrules.campaign.moves import Put
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.revolution.vehicles.assembly import Frame, framed
from pyrules.revolution.vehicles.examples import EXAMPLES, example
from pyrules.revolution.vehicles.vehicle import Vehicle
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.vehicles.describing import condition, summary, vehicle_link
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import roster_row, undo_and_redo
from pyrules_web.ui.html import big_button, chips, link_chip, term

PAGE = 12


class Garage(Screen):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        build(Model, link.fields)
        self._shown = PAGE

    def on_open(self, vehicle_id: str) -> None:
        self.app.go(vehicle_link(vehicle_id))

    def on_more_vehicles(self) -> None:
        self._shown += PAGE

    def on_new(self) -> None:
        items = [Item(frame.capitalize(), partial(self._assemble, frame)) for frame in Frame]
        intro = h.p(".dim")["Start from the book's hit locations. Every figure can be changed afterwards."]
        self.app.sheets.append(Picker(self.app, "New vehicle", items, intro=intro))

    def on_examples(self) -> None:
        items = [Item(name, partial(self._load, name)) for name in EXAMPLES]
        intro = h.p(".dim")["The book has no complete vehicle. These are ours, made from its tables."]
        self.app.sheets.append(Picker(self.app, "Examples", items, intro=intro))

    def _assemble(self, frame: Frame) -> None:
        self._add(framed(self.app.new_id(), frame))

    def _load(self, name: str) -> None:
        self._add(example(name, self.app.new_id()))

    def _add(self, vehicle: Vehicle) -> None:
        Playing(self.app, Put((vehicle,), f"Add {vehicle.name}"), partial(self.on_open, vehicle.id)).run()

    def view(self) -> View:
        campaign = self.app.campaign
        ids = campaign.ids(Vehicle.kind)[::-1]
        vehicles = filter(None, (campaign.find(Vehicle, each) for each in ids[: self._shown]))
        rows = [
            roster_row(
                each.id, each.name, ("open", each.id), detail=summary(each), more=condition(campaign.saved[each.id])
            )
            for each in vehicles
        ]
        empty = h.p["No vehicles yet. Each keeps its ", term("damage", "revolution/vehicle-damage"), " between fights."]
        main: Node = [
            rows or h.div(".card.empty")[empty],
            len(ids) > self._shown and big_button("More vehicles", "more_vehicles"),
            chips(link_chip("‹ Cast", "#/revolution/cast"), link_chip("Start a fight", "#/revolution/vehicle-fight")),
        ]
        dock = [big_button("Examples", "examples"), big_button("New vehicle", "new", primary=True)]
        return View("Vehicles", main, "revolution", tools=undo_and_redo(campaign), dock=dock)
