"""A vehicle's sheet, where it is also assembled and repaired."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node

from pyrules.campaign import Saved, Unreadable
from pyrules.campaign.moves import Discard, Put
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.vehicles import assembly, crew
from pyrules.revolution.vehicles.catalogue import gun_of, stock_weapons, typical_moves
from pyrules.revolution.vehicles.parts import Part, Role, Subsystem, Weapon
from pyrules.revolution.vehicles.vehicle import Going, Location, Vehicle
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.boards.shelf import BoardLink
from pyrules_web.picker import Item, Picker, option
from pyrules_web.revolution.characters.section import card
from pyrules_web.revolution.vehicles import forms
from pyrules_web.revolution.vehicles.describing import about_part, condition, summary, vehicle_link
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import gauge, roster_row, undo_and_redo
from pyrules_web.ui.controls import Stepper
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.html import big_button, cached, chip, chips, link_chip, tap

GARAGE = Link("revolution/vehicles", {})


class VehicleSheet(Screen):
    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.id = build(BoardLink, link.fields).id

    @property
    def vehicle(self) -> Vehicle:
        return self.app.campaign.get(Vehicle, self.id)

    def _refit(self, vehicle: Vehicle, what: str, then: Callable[[], None] | None = None) -> None:
        Playing(self.app, assembly.Refit(vehicle, what), then).run()

    def _strip(self, vehicle: Vehicle, what: str, done: str) -> None:
        self.app.sheets.clear()
        play_undoably(self.app, assembly.Refit(vehicle, what), done)

    def _edit(
        self, title: str, value: M, sections: list[Section], changed: Callable[[M], Vehicle], *extras: Node
    ) -> None:
        def refit(given: M) -> assembly.Refit:
            return assembly.Refit(changed(given), title)

        self.app.sheets.append(FormSheet(self.app, title, Form.of(value), sections, refit, hint=chips(*extras)))

    def on_edit(self) -> None:
        vehicle = self.vehicle
        sections = forms.outline_sections(vehicle.chassis)
        self._edit("Edit the vehicle", vehicle.outline, sections, lambda outline: vehicle.but(**outline.__dict__))

    def on_speed(self) -> None:
        vehicle = self.vehicle
        items = [
            Item(
                name,
                partial(self._refit, vehicle.but(move=move), "Change Move"),
                f"Move {move} · {vehicle.chassis.speed(move)} km/h" + " off road" * vehicle.has_wheels,
            )
            for name, move in typical_moves(vehicle).items()
        ]
        self.app.sheets.append(Picker(self.app, "As fast as", items))

    def on_crew(self) -> None:
        vehicle, sections = self.vehicle, forms.crew_sections(self.app.campaign.all(Character))
        self._edit("Crew", vehicle.crew, sections, lambda crewed: vehicle.but(crew=crewed))

    def on_trait(self, name: str) -> None:
        self._refit(self.vehicle.but(traits=sorted(set(self.vehicle.traits) ^ {name})), "Change the crew's Traits")

    def on_location(self, place: int) -> None:
        vehicle, remove = self.vehicle, chip("Remove, with all that is in it", "remove_location", place)
        location = vehicle.locations[place]
        self._edit(location.name, location, forms.LOCATION, partial(vehicle.with_location, place), remove)

    def on_remove_location(self, place: int) -> None:
        name = self.vehicle.locations[place].name
        self._strip(assembly.without_location(self.vehicle, place), f"Remove {name}", f"Removed {name}.")

    def on_part(self, place: int) -> None:
        vehicle = self.vehicle
        part = vehicle.parts[place]
        sections = (
            forms.weapon_sections(vehicle, self.app.campaign.all(Character))
            if isinstance(part, Weapon)
            else forms.subsystem_sections(vehicle)
        )
        mount = part.role is Role.MOUNT and chip("Mount a weapon here", "weapon", part.location, place)
        figures = isinstance(part, Weapon) and chip("Name, damage and range", "figures", place)
        remove = chip("Remove", "remove_part", place)
        self._edit(part.name, part, sections, partial(vehicle.with_part, place), mount, figures, remove)

    def on_figures(self, place: int) -> None:
        vehicle, weapon = self.vehicle, self.vehicle.parts[place]
        self.app.sheets.clear()
        self._edit(weapon.name, weapon, forms.WEAPON_FIGURES, partial(vehicle.with_part, place))

    def on_remove_part(self, place: int) -> None:
        name = self.vehicle.parts[place].name
        self._strip(assembly.without_part(self.vehicle, place), f"Remove {name}", f"Removed {name}.")

    def on_subsystem(self, location: int) -> None:
        vehicle = self.vehicle
        part = Subsystem(name="Subsystem", location=location, number=assembly.free_number(vehicle, location))
        self._edit("Add a subsystem", part, forms.subsystem_sections(vehicle), partial(assembly.fitted, vehicle))

    def on_weapon(self, location: int, mount: int | None = None) -> None:
        vehicle = self.vehicle

        def armed(weapon: Weapon) -> Vehicle:
            return assembly.mounted(vehicle, location, weapon, mount)

        def add(weapon: Weapon) -> None:
            hint = partial(self.app.say, f"Mounted. Tap {weapon.name} for bursts, HEAT and ammunition.")
            self._refit(armed(weapon), f"Mount {weapon.name}", hint)

        def by_calibre() -> None:
            sections = [Section((Stepper("calibre", "revolution/ballistic-cannons"),))]
            self._edit("Mount a gun", forms.Calibre(), sections, lambda gun: armed(gun_of(gun.calibre)))

        items = [Item(each.name, partial(add, each), about_part(each)) for each in stock_weapons().values()]
        any_gun = Item("A gun of any calibre", by_calibre, "Rounded down to one of the book's")
        self.app.sheets[:] = [
            Picker(self.app, f"A weapon for the {vehicle.locations[location].name}", [any_gun, *items])
        ]

    def on_vehicle_menu(self) -> None:
        vehicle = self.vehicle
        new_location = Location(name="Location"), forms.LOCATION, partial(assembly.extended, vehicle)
        merged = assembly.as_one_location(vehicle), "Make one location", "It now has one location."
        items = [
            Item("Repair everything", partial(self._strip, assembly.repaired(vehicle), "Repair", "Repaired.")),
            Item("Add a location", lambda: self._edit("Add a location", *new_location)),
            *[Item("Make it one location", partial(self._strip, *merged), "Quicker to run")]
            * (len(vehicle.locations) > 1),
            Item("Copy", self._copy, "Undamaged, and with no character aboard"),
            Item("Delete", self._delete),
        ]
        self.app.sheets.append(Picker(self.app, vehicle.name, items))

    def _copy(self) -> None:
        twin = assembly.copy_of(self.vehicle, self.app.new_id(), self.app.campaign.all(Vehicle))
        Playing(self.app, Put((twin,), f"Copy {self.vehicle.name}"), partial(self.app.go, vehicle_link(twin.id))).run()

    def _delete(self) -> None:
        app, name = self.app, self.vehicle.name
        Playing(app, Discard((self.id,), name)).run()
        app.go(GARAGE)
        app.say(f"Deleted {name}.", "Undo", app.on_undo)

    def view(self) -> View:
        campaign, back = self.app.campaign, str(GARAGE)
        try:
            vehicle = self.vehicle
        except Unreadable as gone:
            empty = h.div(".card.empty")[h.p[f"{gone}."], chips(link_chip("Vehicles", back))]
            return View("Vehicle", empty, "revolution", tools=undo_and_redo(campaign))
        saved = campaign.saved[self.id]
        main = [_outline(saved), not vehicle.veiled and [self._crew(vehicle), _locations(saved)]]
        buttons = (
            h.a(".button", href=back)["‹ Vehicles"],
            big_button("Edit", "edit"),
            big_button("More…", "vehicle_menu"),
        )
        dock = h.div(".buttons.even")[buttons]
        return View(vehicle.name, main, "revolution", tools=undo_and_redo(campaign), dock=dock)

    def _crew(self, vehicle: Vehicle) -> Node:
        table = self.app.campaign
        jobs = {
            "Pilot": crew.piloting(table, vehicle),
            "Gunner": crew.gunnery(table, vehicle),
            "Engineer": crew.operating(table, vehicle),
        }
        lines = tuple(
            (dotted(job, task.character and task.character.name), f"{task.skill.title()} {task.roll.score}%")
            for job, task in jobs.items()
        )
        manned = (each for each in vehicle.weapons.values() if each.gunner or each.indirect)
        tasks = [*jobs.values(), *(crew.gunnery(table, vehicle, each) for each in manned)]
        traits = {trait.name for who, skill, _ in tasks if who for trait in who.traits_for(skill)}
        pilot = jobs["Pilot"]
        return _crew_card(
            lines,
            tuple(crew.dexterity(table, vehicle, firing=firing) for firing in (False, True)),
            tuple((name, name in vehicle.traits) for name in sorted(traits)),
            untrained=bool(vehicle.move) and pilot.skill is Skill.PILOT and not pilot.roll.traits,
        )


@cached
def _outline(saved: Saved) -> Node:
    vehicle = saved.open(Vehicle)
    roads = [f"{vehicle.move_on(going)} on a {going}" for going in (Going.ROAD, Going.PAVED) if vehicle.has_wheels]
    figures = dotted(
        vehicle.move and f"{vehicle.chassis.speed(vehicle.move)} km/h",
        roads and f"Move {', '.join(roads)}",
        f"Toughness {vehicle.toughness}",
        f"Armour {vehicle.armour}",
        vehicle.energy_armour is not None and f"Energy armour {vehicle.energy_armour}",
        vehicle.hovers and "Hovers",
        vehicle.nimble and "Turns over 90°",
    )
    return h.section(".card.part")[
        h.h2[summary(vehicle)],
        not vehicle.veiled and h.p[figures],
        h.div(".who")[condition(saved)],
        [h.p(".dim")[f"Against the rules. {limit.text}."] for limit in assembly.limits_broken(vehicle)],
        vehicle.notes and h.p(".notes")[vehicle.notes],
        chips(chip("Typical speeds", "speed"), chip("Share", "share_record", vehicle.id)),
    ]


@cached
def _crew_card(
    lines: Sequence[tuple[str, str]], ranks: tuple[int, ...], traits: Sequence[tuple[str, bool]], *, untrained: bool
) -> Node:
    moving, firing = ranks
    return card(
        "Crew",
        "revolution/vehicle-strike-rank",
        [h.p(".row")[h.span[who], h.b[rolls]] for who, rolls in lines],
        h.p(".dim")[f"Strike Rank {moving}" + f", or {firing} when it fires" * (firing != moving)],
        untrained and h.p(".dim")["Flying, or steering a ship, needs the craft's Trait. None counts here."],
        bool(traits)
        and chips(h.small["Traits that count aboard:"], [chip(name, "trait", name, on=on) for name, on in traits]),
        chips(chip("Change the crew", "crew")),
    )


@cached
def _locations(saved: Saved) -> Node:
    vehicle, cards, face = saved.open(Vehicle), [], 1
    for place, location in enumerate(vehicle.locations):
        last, energy = face + location.faces - 1, vehicle.energy_armour_of(location)
        head = roster_row(
            f"location-{place}",
            location.name,
            ("location", place),
            lead=f"{face}–{last}" if last > face else str(face),
            detail=dotted(f"Armour {vehicle.armour_of(location)}", energy is not None and f"energy {energy}"),
            more=gauge("Toughness", vehicle.toughness_left(location), vehicle.toughness_of(location)),
        )
        parts = sorted(vehicle.parts_in(place).items(), key=lambda each: each[1].number)
        cards.append(_location(place, head, tuple(_part(at, part, vehicle.works(part)) for at, part in parts)))
        face = last + 1
    return [h.h2(".eyebrow")[f"Locations, on a d{face - 1}" if len(cards) > 1 else "One location"], cards]


@cached
def _location(place: int, head: Node, parts: Node) -> Node:
    adders = chips(chip("Add a weapon", "weapon", place), chip("Add a subsystem", "subsystem", place))
    return h.section(".card.part.location")[head, h.div(".rows")[parts], adders]


@cached
def _part(place: int, part: Part, works: bool) -> Node:
    title = f"[{part.number}] {part.name}"
    if not works:
        return h.button(".option.lost", tap("part", place))[h.span[title], h.small["Not working"]]
    if part.role is Role.MOUNT:
        return option(title, "Empty: add a weapon to fill it", "part", place)
    return option(title, about_part(part), "part", place)
