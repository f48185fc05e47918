"""Evasion, countermeasures, and shooting down a missile."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.modified_roll import Result
from pyrules.revolution.opposed import Side, Win, compared
from pyrules.revolution.skill import Level, SkillRoll
from pyrules.revolution.vehicles.battle import Evading, Fighter
from pyrules.revolution.vehicles.crew import Task, gunnery, operating, piloting
from pyrules.revolution.vehicles.fight import Fight
from pyrules.revolution.vehicles.parts import Family, Role, Weapon
from pyrules.revolution.vehicles.vehicle import Chassis
from pyrules.wording import dotted

NO_DEFENCE = "none"


class Defence(NamedTuple):
    """A Reaction. `gun` is the place of the weapon that shoots at a missile, if it is an ordinary one."""

    name: str
    task: Task
    cost: str = ""
    evading: Evading | None = None
    gun: int | None = None


class Incoming(NamedTuple):
    """An attack roll that succeeded: its level, and how high it compares."""

    level: Level
    height: int

    def against(self, defence: SkillRoll, roll: int) -> Win:
        """As in Basic Combat, a level result with equal levels harms nobody."""
        return compared(self, defence.standing(roll), draws=True)


def choose_defence(fight: Fight, target: Fighter, *, missile: bool, beyond_range: bool) -> Defence | None:
    """It is declared before the attack is rolled. The usual one is the best that costs nothing."""
    defences = dict(_evasions(fight, target, missile=missile, beyond_range=beyond_range))
    if missile:
        defences |= dict(_countermeasures(fight, target)) | dict(_interceptions(fight, target))
    options = {
        key: (each.name, dotted(f"{each.task.roll.highest_success}%", each.cost)) for key, each in defences.items()
    }
    free = {key: each.task.roll.highest_success for key, each in defences.items() if each.evading or not each.cost}
    usual = max(free, key=free.__getitem__, default=NO_DEFENCE)
    rule = "missiles" if missile else "vehicle-evasion"
    defence = defences.get(fight.ask(target.name, "Defend?", options | {NO_DEFENCE: ("No defence", "")}, rule, usual))
    if defence and defence.evading:
        fight.mark(target.id, evading=defence.evading)
    if defence and defence.gun is not None:
        fight.mark(target.id, intercepted=True, plan=_ready_to_intercept(target).unit.plan)
        fight.spend_shot(target.id, defence.gun)
    return defence


def defend(fight: Fight, vehicle_id: str, defence: Defence, attack: Incoming) -> bool | None:
    """None if the defence stops the attack, and otherwise whether the attack wins with an Advantage."""
    vehicle, request = fight[vehicle_id].vehicle, defence.task.roll

    def stops(roll: int) -> Result:
        return Result(attack.against(request, roll).side is Side.DEFENDER, "Stop the attack")

    won = attack.against(request, fight.roll(vehicle, defence.task, defence.name, stops))
    if won.side is Side.ATTACKER:
        return won.advantage
    gun = None if defence.gun is None else vehicle.weapons[defence.gun]
    return False if gun and not _destroys_missile(fight, gun) else None


def _destroys_missile(fight: Fight, gun: Weapon) -> bool:
    if gun.family is not Family.MACHINE_GUN or not gun.damage[:1].isdecimal():
        return True
    return fight.draft.roll(AnyDice(expr=gun.damage), fight.roller, f"{gun.name}: damage to the missile").total > 0


def _evasions(fight: Fight, target: Fighter, *, missile: bool, beyond_range: bool) -> Iterator[tuple[str, Defence]]:
    vehicle, evading = target.vehicle, target.unit.evading
    on_land = vehicle.chassis is Chassis.GROUND
    if not (vehicle.chassis.flies or (on_land and missile)) or target.tokens.can_only_move or vehicle.is_immobile:
        return
    task = piloting(fight.draft, vehicle).shifted(bonuses=missile and beyond_range, penalties=on_land)
    if not fight.options.multiple_evasions:
        yield "evade", Defence("Evade", task)
    elif evading is Evading.NOT_YET:
        yield "evade", Defence("Evade", task, "no more evasion this round", Evading.ONE)
        yield "evade all", Defence("Evade every attack", task.shifted(penalties=1), "a Penalty on each", Evading.ALL)
    elif evading is Evading.ALL:
        yield "evade", Defence("Evade", task.shifted(penalties=1))


def _countermeasures(fight: Fight, target: Fighter) -> Iterator[tuple[str, Defence]]:
    """Only the best is offered, since they differ only in who operates them."""
    vehicle = target.vehicle
    turrets = {(each.name, each.gunner): each for each in vehicle.ready_weapons.values() if each.point_defence}
    defences = [Defence(each.name, operating(fight.draft, vehicle, each)) for each in turrets.values()]
    devices = (part for part in vehicle.parts if part.role is Role.COUNTERMEASURES and vehicle.works(part))
    defences += (Defence(each.name, operating(fight.draft, vehicle)) for each in devices)
    if defences:
        yield "countermeasures", max(defences, key=lambda each: each.task.roll.score)


def _interceptions(fight: Fight, target: Fighter) -> Iterator[tuple[str, Defence]]:
    ready = _ready_to_intercept(target)
    if target.unit.fired or ready.tokens.can_only_move:
        return
    cost = "gives up its attack" + ", and takes a red token" * (ready.tokens != target.tokens)
    guns = {each.name: place for place, each in target.weapons.items() if each.burst and not each.point_defence}
    for name, place in guns.items():
        # The burst's Bonus offsets the Penalty for so fast a target.
        task = gunnery(fight.draft, target.vehicle, target.weapons[place])
        task = task.shifted(bonuses=1, penalties=1 + ready.tokens.reds)
        yield f"intercept {place}", Defence(f"Intercept with {name}", task, cost, gun=place)


def _ready_to_intercept(target: Fighter) -> Fighter:
    """Intercepting without having declared it is a change of plan."""
    unit, tokens = target.unit, target.tokens
    if unit.plan.intercepts or unit.intercepted or target.vehicle.chassis.is_large:
        return target
    return target._replace(unit=unit.but(plan=unit.plan.with_red_token()), tokens=tokens._replace(red=tokens.red + 1))
