"""A fight between vehicles: each one's plan for the round, and the order in which they act."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar, NamedTuple, Self

from pydantic import Field

from pyrules.campaign import Board, Happening
from pyrules.model import Model, Term, whole
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.strike_order import acting_together, declaring_place, in_order
from pyrules.revolution.vehicles.crew import Table, intelligence
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.parts import Weapon
from pyrules.revolution.vehicles.tokens import Tokens, tokens_for
from pyrules.revolution.vehicles.vehicle import MAX_MOVE, Chassis, Going, Vehicle
from pyrules.wording import counted, dotted

MAX_VEHICLES = 24
MAX_EXTRA_RED = 9
RANGES = tuple(band for band in Band if band is not Band.TOUCH)


class Happened(Happening):
    JOINED = "{who} joins the fight"
    LEFT = "{who} leaves the fight"
    ROUND = "Round {round} begins"
    CHANGED = "{who} changes its plan, and takes a red token"
    WAITED = "{who} waits for {target} to move"
    MOVED = "{who} moves {zones}"
    HELD = "{who} holds its position"
    HALTED = "{who} is stopped before it can make its move"
    ROLLED = "{who}, {purpose}: {face} against {score}%, {level}"
    DRIFTED = "{who} cannot stop, and moves 1 Zone"
    OVERSHOT = "{who} fails its turn, and takes a red token"
    UNTURNED = "{who} fails to turn"
    DELAYED = "{who} drops to Strike Rank {rank}, and must wait to fire"
    ABORTED = "{who} has no line of fire to {target}"
    FIRED = "{who} fires at {target}: {weapon}, at {range} range"
    WASTED = "The shot cannot hit, and is wasted"
    NO_ADVANTAGE = "A missile scores no Advantage"
    MISSED = "The attack misses {who}"
    DEFENDED = "{who} is saved by its defence"
    STOPPED = "{who}, {location}: {damage} damage is stopped by armour {armour}"
    DAMAGED = "{who}, {location}: {damage} damage less armour {armour}. Toughness {before} → {after}"
    NOTHING_LEFT = "{who}, {location}: already disabled, so {damage} damage does nothing"
    ONE_HIT = "On the ground, {hit} disables the whole location"
    DOOMED = "With no armour anywhere, {who} is disabled by any explosion"
    KNOCKED_OUT = "{who}, {location}: disabled, with everything in it"
    TOO_FAR = "The blast does not reach {who}'s {location}"
    DISABLED = "{who}: {part} disabled"
    BLEW_UP = "{who} blows up"
    OUT = "{who} is out of the fight"
    ENDED = "The fight ends in round {round}"


class Phase(Term):
    INTENT = auto()
    ACTION = auto()
    OVER = auto()


class Turn(Term):
    NONE = auto()
    SLIGHT = "up to 45°"
    HARD = "up to 90°"
    SHARP = "over 90°"


class Evading(Term):
    """Under the option for multiple attacks, what the pilot chose at the round's first evasion."""

    NOT_YET = "not yet"
    ONE = auto()
    ALL = auto()


class Plan(Model):
    """A Statement of Intent. `target` is a vehicle's id, and `range` is to it from the end of the move."""

    zones: int = whole("Zones", 3 * MAX_MOVE, default=0)
    target: str = Field(default="", title="Attack")
    range: Band = Field(default=Band.MEDIUM, title="Range")
    turn: Turn = Field(default=Turn.NONE, title="Turn")
    going: Going = Field(default=Going.OFF_ROAD, title="Ground")
    intercepts: bool = Field(default=False, title="Ready to shoot down missiles")
    in_passing: bool = Field(default=False, title="Fires in passing")
    bonuses: int = whole("Attack Bonuses", 9, default=0)
    penalties: int = whole("Attack Penalties", 9, default=0)
    extra_red: int = whole("Extra red tokens", MAX_EXTRA_RED, default=0)

    def differs_from(self, other: Self) -> bool:
        """Whether it is another intent, and not just a correction of the circumstances."""
        intent = ("zones", "target", "turn", "intercepts", "in_passing")
        return any(getattr(self, name) != getattr(other, name) for name in intent)

    def with_red_token(self) -> Self:
        return self.but(extra_red=min(self.extra_red + 1, MAX_EXTRA_RED))


class Unit(Model):
    """A vehicle's part in the round, under its id.

    `fired` pairs each weapon used with its target. `spared` holds the weapons that worked until a simultaneous hit.
    A `halted` vehicle was immobilised before its move, and keeps the tokens that it took for it.
    """

    id: str
    plan: Plan = Plan()
    dexterity: int = 0
    was_moving: bool = False
    waits_for: str = ""
    turned: bool = False
    acted: bool = False
    fired: tuple[tuple[int, str], ...] = ()
    intercepted: bool = False
    evading: Evading = Evading.NOT_YET
    spared: tuple[int, ...] = ()
    halted: bool = False


class Battle(Board):
    kind: ClassVar[str] = "vehicle-battle"
    happenings: ClassVar[type[Happening]] = Happened

    in_space: bool = False
    opening_range: Band = Band.MEDIUM
    round: int = 1
    phase: Phase = Phase.INTENT
    units: tuple[Unit, ...] = Field(default=(), max_length=MAX_VEHICLES)

    @property
    def status(self) -> str:
        return dotted(
            "Over" if self.phase is Phase.OVER else f"Round {self.round}", counted(len(self.units), "vehicle")
        )

    def refers_to(self) -> Iterable[str]:
        return (*(unit.id for unit in self.units), VehicleOptions().id)


class Fighter(NamedTuple):
    """A vehicle, as it stands in the round. `rank` is its Strike Rank before that is raised to 1."""

    unit: Unit
    vehicle: Vehicle
    tokens: Tokens
    rank: int

    @classmethod
    def of(cls, unit: Unit, vehicle: Vehicle, options: VehicleOptions) -> Self:
        tokens = tokens_for(vehicle.chassis, unit.plan.zones, unit.plan.extra_red + unit.plan.in_passing)
        return cls(unit, vehicle, tokens, tokens.strike_rank(unit.dexterity, alternate_delay=options.alternate_delay))

    @property
    def id(self) -> str:
        return self.unit.id

    @property
    def name(self) -> str:
        return self.vehicle.name

    @property
    def strike_rank(self) -> int:
        return max(1, self.rank)

    @property
    def dexterity(self) -> int:
        return self.unit.dexterity

    @property
    def zones(self) -> int:
        """How far it really moves this round."""
        return 0 if self.unit.halted and self.vehicle.is_immobile else self.unit.plan.zones

    @property
    def has_yet_to_act(self) -> bool:
        return not self.unit.acted and (bool(self.unit.spared) or not self.vehicle.is_out)

    @property
    def may_fire(self) -> bool:
        return self.rank > 0 and not self.tokens.can_only_move and not self.unit.intercepted

    @property
    def fires_freely(self) -> bool:
        """A capital ship has a gunner for each weapon, so each can fire, at any target."""
        return self.vehicle.chassis is Chassis.CAPITAL

    @property
    def weapons(self) -> dict[int, Weapon]:
        """Those that it can still fire this round."""
        unit, ready = self.unit, self.vehicle.ready_weapons
        ready |= {place: weapon for place, weapon in self.vehicle.weapons.items() if place in unit.spared}
        used = {place for place, _ in unit.fired}
        return {place: weapon for place, weapon in ready.items() if place not in used}

    def has_fired_at(self, target: "Fighter") -> bool:
        return any(at == target.id for _, at in self.unit.fired)

    def attacks(self, target: "Fighter") -> bool:
        """Whether it has done so this round, or means to and still can."""
        means_to = self.unit.plan.target == target.id and self.has_yet_to_act and self.may_fire
        return self.has_fired_at(target) or (means_to and bool(self.weapons_against(target)))

    def weapons_against(self, target: "Fighter") -> dict[int, Weapon]:
        """Anti-missile turrets can fire only at what flies, and a ship has one shot at anything smaller."""
        chassis = target.vehicle.chassis
        if self.fires_freely and not chassis.is_large and self.has_fired_at(target):
            return {}
        return {place: each for place, each in self.weapons.items() if chassis.flies or not each.point_defence}


class Lineup(dict[str, Fighter]):
    """Everyone on a board, by id. A vehicle that has been deleted is left out."""

    @classmethod
    def of(cls, table: Table, battle: Battle) -> Self:
        options = VehicleOptions.of(table)
        found = ((unit, table.find(Vehicle, unit.id)) for unit in battle.units)
        return cls({unit.id: Fighter.of(unit, vehicle, options) for unit, vehicle in found if vehicle})

    def declaring(self, table: Table) -> list[Fighter]:
        def place(each: Fighter) -> tuple[bool, int]:
            vehicle = each.vehicle
            return vehicle.is_out, declaring_place(intelligence(table, vehicle), player=not vehicle.npc)

        return sorted(self.values(), key=place)

    def by_strike_rank(self) -> list[Fighter]:
        return in_order(self.values())

    @property
    def acting(self) -> list[Fighter]:
        """Whoever is next, and anyone simultaneous with them."""
        left = {each.id: each for each in self.values() if each.has_yet_to_act}
        return acting_together(each for each in left.values() if each.unit.waits_for not in left)

    def others(self, fighter: Fighter) -> list[Fighter]:
        """Every other vehicle that is still in the fight, with its foes first."""
        others = (each for each in self.values() if each.id != fighter.id and not each.vehicle.is_out)
        return sorted(others, key=lambda each: each.vehicle.npc == fighter.vehicle.npc)

    def targets(self, fighter: Fighter) -> list[Fighter]:
        """Whom it has a weapon for: the declared target first, and for a capital ship any foe too."""
        declared = fighter.unit.plan.target
        targets = [
            each
            for each in self.values()
            if each.id == declared or (fighter.fires_freely and each.vehicle.npc != fighter.vehicle.npc)
            if not each.vehicle.is_out and fighter.weapons_against(each)
        ]
        return sorted(targets, key=lambda each: each.id != declared)


def zones_allowed(vehicle: Vehicle, going: Going, *, in_space: bool) -> range:
    """In atmosphere, an aircraft that cannot hover must keep moving."""
    most = 0 if vehicle.is_immobile else vehicle.move_on(going)
    stalls = vehicle.chassis is Chassis.AIRCRAFT and not vehicle.hovers and not in_space
    return range(min(stalls, most), most + 1)


def turns_allowed(vehicle: Vehicle) -> list[Turn]:
    """Facing matters only to what flies, and to capital ships."""
    if vehicle.chassis.flies:
        return [turn for turn in Turn if turn is not Turn.SHARP or vehicle.nimble]
    return [Turn.NONE, Turn.SLIGHT] if vehicle.chassis is Chassis.CAPITAL else [Turn.NONE]


def band_name(band: Band) -> str:
    return band.name if band.rank > Band.LONG.rank else band.title()
