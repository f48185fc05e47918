"""The course of a fight: who is in it, their Statements of Intent, and moving."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.time_scale import ShiftTime, TimeScale, current_scale
from pyrules.revolution.vehicles.battle import (
    MAX_VEHICLES,
    Battle,
    Fighter,
    Happened,
    Lineup,
    Phase,
    Plan,
    Turn,
    Unit,
    turns_allowed,
    zones_allowed,
)
from pyrules.revolution.vehicles.crew import Table, dexterity, piloting
from pyrules.revolution.vehicles.fight import BattleMove, Fight
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.vehicle import Chassis, Vehicle
from pyrules.wording import counted


@dataclass(frozen=True)
class Start(Move):
    """`vehicles` are saved along with the board, so they can be new ones."""

    battle: Battle
    vehicles: tuple[Vehicle, ...] = ()

    title = "Start a vehicle fight"

    def make(self, draft: Draft, roller: Roller) -> None:
        draft.put(self.battle)
        ShiftTime(TimeScale.COMBAT).make(draft, roller)
        Join(self.battle.id, self.vehicles).make(draft, roller)


@dataclass(frozen=True)
class Join(BattleMove):
    vehicles: tuple[Vehicle, ...]

    title = "Add a vehicle"

    def play(self, fight: Fight) -> None:
        units = {each.id: each.unit for each in fight.lineup.values()}
        for vehicle in self.vehicles:
            units.setdefault(vehicle.id, Unit(id=vehicle.id, plan=Plan(range=fight.battle.opening_range)))
            fight.tell(Happened.JOINED, fight.draft.put(vehicle))
        if len(units) > MAX_VEHICLES:
            raise Refused(f"A fight holds {MAX_VEHICLES} vehicles at most. Remove one, or start another board")
        fight.change(units=list(units.values()))
        lineup, arrivals = fight.lineup, {vehicle.id for vehicle in self.vehicles}
        # Until the first round starts, a vehicle that had nobody to attack takes on the newcomers.
        gathering = fight.battle.round == 1 and fight.battle.phase is Phase.INTENT
        fight.change(
            units=[
                _renewed(fight, lineup, each, attacks=True) if gathering or each.id in arrivals else each.unit
                for each in lineup.values()
            ]
        )


@dataclass(frozen=True)
class Leave(BattleMove):
    vehicle: str

    title = "Remove a vehicle"

    def play(self, fight: Fight) -> None:
        fight.tell(Happened.LEFT, fight[self.vehicle].vehicle)
        fight.change(units=[unit for unit in fight.battle.units if unit.id != self.vehicle])


def intending(table: Table, battle: Battle, fighter: Fighter, plan: Plan) -> Fighter:
    """The vehicle with a plan. Once the round is under way, another intent costs a red token, and its DEX stands."""
    if changes_intent(battle, fighter, plan):
        plan = plan.with_red_token()
    options = VehicleOptions.of(table)
    planned = Fighter.of(fighter.unit.but(plan=plan), fighter.vehicle, options)
    if battle.phase is Phase.ACTION and planned.dexterity:
        return planned
    firing = bool(plan.target) and not planned.tokens.can_only_move
    unit = planned.unit.but(dexterity=dexterity(table, fighter.vehicle, firing=firing))
    return Fighter.of(unit, fighter.vehicle, options)


def changes_intent(battle: Battle, fighter: Fighter, plan: Plan) -> bool:
    takes_tokens = not fighter.vehicle.chassis.is_large and not fighter.unit.acted
    return battle.phase is Phase.ACTION and takes_tokens and plan.differs_from(fighter.unit.plan)


@dataclass(frozen=True)
class Declare(BattleMove):
    vehicle: str
    plan: Plan

    title = "Statement of Intent"

    def play(self, fight: Fight) -> None:
        fighter, plan, require = fight[self.vehicle], self.plan, fight.draft.require
        allowed, name = zones_allowed(fighter.vehicle, plan.going, in_space=fight.battle.in_space), fighter.name
        most = counted(allowed[-1], "Zone")
        # A vehicle that has been immobilised since it declared its move can still correct the rest of its plan.
        stands = fight.battle.phase is Phase.ACTION and fighter.vehicle.is_immobile
        fits = plan.zones <= allowed[-1] or (stands and plan.zones == fighter.unit.plan.zones)
        require(fits, f"{name} can move {most} at most", "revolution/vehicle-movement")
        require(plan.zones >= allowed[0], f"{name} cannot hover, so it must move", "revolution/aerial-combat")
        require(plan.turn in turns_allowed(fighter.vehicle), f"{name} cannot turn that far", "revolution/firing-arc")
        if changes_intent(fight.battle, fighter, plan):
            fight.tell(Happened.CHANGED, fighter.vehicle)
        unit = intending(fight.draft, fight.battle, fighter, plan).unit
        fight.mark(self.vehicle, plan=unit.plan, dexterity=unit.dexterity)


@dataclass(frozen=True)
class BeginActions(BattleMove):
    title = "Start the round"

    def play(self, fight: Fight) -> None:
        fight.draft.tell(fight.battle, Happened.ROUND, round=fight.battle.round)
        units = []
        for fighter in fight.lineup.values():
            plan = fighter.unit.plan.but(zones=1) if _drifts(fight, fighter) else fighter.unit.plan
            units.append(intending(fight.draft, fight.battle, fighter, plan).unit)
        fight.change(phase=Phase.ACTION, units=units)


def _drifts(fight: Fight, fighter: Fighter) -> bool:
    """In space, a craft that fails to stop keeps moving."""
    vehicle, unit = fighter.vehicle, fighter.unit
    is_adrift = fight.battle.in_space and (vehicle.chassis.flies or vehicle.chassis is Chassis.CAPITAL)
    if not (is_adrift and unit.was_moving) or unit.plan.zones or vehicle.is_out:
        return False
    if not vehicle.is_immobile:
        task = piloting(fight.draft, vehicle)
        options = {"roll": ("Roll Pilot", f"{task.roll.score}%"), "stop": ("It just stops", "")}
        answer = fight.ask(vehicle.name, "Does stopping take a roll?", options, "inertia-in-space")
        if answer == "stop" or fight.passes(vehicle, task, "stopping"):
            return False
    fight.tell(Happened.DRIFTED, vehicle)
    return True


@dataclass(frozen=True)
class NextRound(BattleMove):
    title = "Next round"

    def play(self, fight: Fight) -> None:
        fight.change(round=fight.battle.round + 1, phase=Phase.INTENT)
        lineup = fight.lineup
        units = [_renewed(fight, lineup, each, attacks=bool(each.unit.plan.target)) for each in lineup.values()]
        moving = {each.id for each in lineup.values() if each.unit.plan.zones}
        fight.change(units=[unit.but(was_moving=unit.id in moving) for unit in units])


def _renewed(fight: Fight, lineup: Lineup, fighter: Fighter, *, attacks: bool) -> Unit:
    """Without its tokens, and meaning to do as it did before, as far as it still can."""
    vehicle, before = fighter.vehicle, fighter.unit.plan
    allowed = zones_allowed(vehicle, before.going, in_space=fight.battle.in_space)
    others = lineup.others(fighter) if attacks and vehicle.ready_weapons else []
    targets = [each.id for each in others if each.id == before.target or each.vehicle.npc != vehicle.npc]
    plan = Plan(
        zones=min(max(before.zones, allowed[0]), allowed[-1]),
        target=before.target if before.target in targets else next(iter(targets), ""),
        range=before.range,
        going=before.going,
        intercepts=before.intercepts,
    )
    fresh = fighter._replace(unit=Unit(id=fighter.id, plan=plan))
    return intending(fight.draft, fight.battle, fresh, plan).unit


def take_turn(fight: Fight, vehicle_id: str, *, firing: bool = True) -> Fighter:
    """Checks that a vehicle is the one to act, and rolls for any turn that it declared."""
    fighter, rule = fight[vehicle_id], "revolution/vehicular-combat"
    is_next = fight.battle.phase is Phase.ACTION and any(each.id == vehicle_id for each in fight.lineup.acting)
    fight.draft.require(is_next, f"It is not {fighter.name}'s turn", rule)
    if not firing and _is_bound_to_fire(fight, fighter):
        fight.tell(Happened.CHANGED, fighter.vehicle)
        fighter = fight.mark(vehicle_id, plan=fighter.unit.plan.with_red_token())
    vehicle, plan = fighter.vehicle, fighter.unit.plan
    is_capital = vehicle.chassis is Chassis.CAPITAL
    if fighter.unit.turned or plan.turn is Turn.NONE or (plan.turn is Turn.SLIGHT and not is_capital):
        return fighter
    task = piloting(fight.draft, vehicle).shifted(penalties=fighter.tokens.reds + (plan.turn is Turn.SHARP))
    if not fight.passes(vehicle, task, f"turning {plan.turn}"):
        fight.tell(Happened.UNTURNED if is_capital else Happened.OVERSHOT, vehicle)
        plan = plan.with_red_token()
    return fight.mark(vehicle_id, turned=True, plan=plan)


def _is_bound_to_fire(fight: Fight, fighter: Fighter) -> bool:
    """Dropping a declared attack is a change of plan, unless the gun is kept ready for missiles as declared."""
    plan = fighter.unit.plan
    could_fire = fighter.may_fire and bool(fight.lineup.targets(fighter))
    return could_fire and not plan.intercepts and changes_intent(fight.battle, fighter, plan.but(target=""))


def finish_turn(fight: Fight, vehicle_id: str) -> None:
    fight.mark(vehicle_id, acted=True, waits_for="")


@dataclass(frozen=True)
class Manoeuvre(BattleMove):
    """The vehicle makes its move, and fires no more this round."""

    vehicle: str

    title = "Move"

    def play(self, fight: Fight) -> None:
        fighter = take_turn(fight, self.vehicle, firing=False)
        if zones := fighter.zones:
            fight.tell(Happened.MOVED, fighter.vehicle, zones=counted(zones, "Zone"))
        elif not fighter.unit.fired:
            fight.tell(Happened.HELD, fighter.vehicle)
        finish_turn(fight, self.vehicle)


def can_wait(lineup: Lineup, fighter: Fighter) -> bool:
    """For a target that has declared a move and not yet made it. Nobody waits for one who is waiting."""
    target = lineup.get(fighter.unit.plan.target)
    return bool(target and target.has_yet_to_act and target.zones and not target.unit.waits_for)


@dataclass(frozen=True)
class Wait(BattleMove):
    vehicle: str

    title = "Wait"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.vehicle]
        if not can_wait(fight.lineup, fighter):
            raise Refused(f"{fighter.name}'s target has no move to wait for")
        target = fight[fighter.unit.plan.target]
        fight.tell(Happened.WAITED, fighter.vehicle, target=target.name)
        fight.mark(self.vehicle, waits_for=target.id)


@dataclass(frozen=True)
class End(BattleMove):
    title = "End the fight"

    def play(self, fight: Fight) -> None:
        fight.draft.tell(fight.battle, Happened.ENDED, round=fight.battle.round)
        fight.change(phase=Phase.OVER)
        if current_scale(fight.draft) is TimeScale.COMBAT:
            ShiftTime(TimeScale.ADVENTURE).make(fight.draft, fight.roller)
