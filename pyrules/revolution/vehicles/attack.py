"""A vehicle's attack, from its range to the hit."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pyrules.errors import Refused
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.modified_roll import Result
from pyrules.revolution.skill import Level
from pyrules.revolution.strike_order import place
from pyrules.revolution.vehicles.battle import RANGES, Fighter, Happened, band_name
from pyrules.revolution.vehicles.crew import Task, gunnery
from pyrules.revolution.vehicles.defence import Incoming, choose_defence, defend
from pyrules.revolution.vehicles.fight import BattleMove, Fight
from pyrules.revolution.vehicles.hits import Hit, chance_to_pierce, strike
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.parts import Weapon
from pyrules.revolution.vehicles.rounds import finish_turn, take_turn
from pyrules.revolution.vehicles.shots import Shot, shots_of
from pyrules.revolution.vehicles.vehicle import Chassis
from pyrules.wording import counted, dotted

NO_LINE_OF_FIRE = "none"


class Aim(NamedTuple):
    """One way of firing at a target, at some range."""

    attacker: Fighter
    target: Fighter
    shot: Shot
    range: Band
    in_space: bool = False

    @property
    def effective_rank(self) -> int:
        is_limited = self.shot.is_missile and self.target.vehicle.chassis is Chassis.GROUND
        return min(self.shot.range.rank, Band.MEDIUM.rank) if is_limited else self.shot.range.rank

    @property
    def is_in_range(self) -> bool:
        return self.range.rank <= self.effective_rank

    @property
    def categories_beyond(self) -> int:
        """The Penalties for range. Fire from land to air counts one category more, for these alone."""
        ours, theirs = self.attacker.vehicle.chassis, self.target.vehicle.chassis
        from_land_to_air = theirs is Chassis.AIRCRAFT and not ours.on_aerial_scale and not self.in_space
        return max(0, self.range.rank + from_land_to_air - self.effective_rank)

    @property
    def penalties(self) -> int:
        moving = self.attacker.tokens.reds + self.target.tokens.greens
        return moving + self.categories_beyond + self.attacker.unit.plan.penalties

    @property
    def bonuses(self) -> int:
        return self.shot.burst + self.attacker.unit.plan.bonuses

    @property
    def is_halved(self) -> bool:
        aerial = self.in_space or Chassis.AIRCRAFT in (self.attacker.vehicle.chassis, self.target.vehicle.chassis)
        return aerial and self.range.rank > Band.MEDIUM.rank and not self.shot.is_explosive

    @property
    def is_easy(self) -> bool:
        """Within range, any vehicle picks its spot on an installation, and a smaller one on a capital ship."""
        ours, theirs = self.attacker.vehicle.chassis, self.target.vehicle.chassis
        return self.is_in_range and theirs.is_large and ours not in (theirs, Chassis.INSTALLATION)

    def hit(self, roll: int = 0, *, advantage: bool = False) -> Hit:
        attacker, target, shot = self.attacker, self.target, self.shot
        return Hit(
            by=attacker.name,
            damage=shot.damage,
            family=shot.weapon.family,
            explosive=shot.is_explosive,
            units_die=roll % 10,
            advantage=advantage,
            easy=self.is_easy,
            halved=self.is_halved,
            frontal=target.attacks(attacker),
        )

    def can_harm(self, options: VehicleOptions) -> bool:
        """With the best of luck, which includes an Advantage."""
        return chance_to_pierce(self.hit(advantage=True), self.target.vehicle, options) > 0


@dataclass(frozen=True)
class Attack(BattleMove):
    vehicle: str

    title = "Attack"
    previewed: ClassVar[bool] = True

    def play(self, fight: Fight) -> None:
        before = fight[self.vehicle]
        fight.draft.require(
            before.may_fire, f"{before.name} cannot attack this round", "revolution/vehicle-strike-rank"
        )
        attacker = take_turn(fight, self.vehicle)
        delayed = attacker.rank < before.rank and all(each.id != attacker.id for each in fight.lineup.acting)
        if delayed and attacker.may_fire:
            fight.tell(Happened.DELAYED, attacker.vehicle, rank=attacker.strike_rank)
            return
        target = _choose_target(fight, attacker)
        if band := _choose_range(fight, attacker, target):
            aim = _choose_aim(fight, attacker, target, band)
            _fire(fight, aim, hopeless=before.may_fire and not attacker.may_fire)
        else:
            fight.tell(Happened.ABORTED, attacker.vehicle, target=target.name)
        if not attacker.fires_freely or not fight.lineup.targets(fight[self.vehicle]):
            finish_turn(fight, self.vehicle)


def _choose_target(fight: Fight, attacker: Fighter) -> Fighter:
    targets = {each.id: (each.name, each.vehicle.chassis.capitalize()) for each in fight.lineup.targets(attacker)}
    if not targets:
        raise Refused(f"{attacker.name} has no target, or no weapon for it. Change its plan")
    return fight[fight.ask(attacker.name, "At which target?", targets, "capital-ships")]


def _choose_range(fight: Fight, attacker: Fighter, target: Fighter) -> Band | None:
    """The declared range stands, unless the target has moved since or is not the declared one."""
    plan = attacker.unit.plan
    declared = target.id == plan.target
    if declared and (attacker.unit.fired or not (target.unit.acted and target.zones)):
        return plan.range
    options = {band.value: (band_name(band), "") for band in (*RANGES, plan.range)}
    options[NO_LINE_OF_FIRE] = ("No line of fire", "The attack is aborted")
    question = f"{target.name} has moved. How far is it now?" if declared else f"How far is {target.name}?"
    answer = fight.ask(attacker.name, question, options, "vehicle-line-of-fire", plan.range.value)
    if answer == NO_LINE_OF_FIRE:
        return None
    if declared:
        fight.mark(attacker.id, plan=plan.but(range=answer))
    return Band(answer)


def _choose_aim(fight: Fight, attacker: Fighter, target: Fighter, band: Band) -> Aim:
    """Shots are listed by their chance to hit and get through the armour, and the first is the usual one."""
    aims = {
        f"{at} {shot.round}{' burst' * shot.burst}": Aim(attacker, target, shot, band, fight.battle.in_space)
        for at, weapon in _pooled(attacker.weapons_against(target)).items()
        for shot in shots_of(at, weapon)
    }
    tasks = {key: _task(fight, aim) for key, aim in aims.items()}

    def promise(key: str) -> tuple[float, bool, int]:
        aim, hits = aims[key], tasks[key].roll.highest_success
        pierces = chance_to_pierce(aim.hit(), target.vehicle, fight.options)
        return round(hits * pierces, 6), aim.can_harm(fight.options), hits

    options = {
        key: (aims[key].shot.name, _note(aims[key], tasks[key], fight.options))
        for key in sorted(aims, key=promise, reverse=True)
    }
    return aims[fight.ask(attacker.name, f"Fire what at {target.name}?", options, "vehicular-attacks")]


def _pooled(weapons: dict[int, Weapon]) -> dict[int, Weapon]:
    """The first of each set of like weapons, with the shots of them all."""
    alike: dict[Weapon, list[int]] = {}
    for at, weapon in weapons.items():
        alike.setdefault(weapon.model_copy(update={"location": 0, "number": 1, "shots": None}), []).append(at)
    shots = {places[0]: [weapons[at].shots or 0 for at in places] for places in alike.values()}
    return {
        at: weapons[at].model_copy(update={"shots": sum(each) if all(each) else None}) for at, each in shots.items()
    }


def _task(fight: Fight, aim: Aim) -> Task:
    task = gunnery(fight.draft, aim.attacker.vehicle, aim.shot.weapon)
    return task.shifted(bonuses=aim.bonuses, penalties=aim.penalties)


def _note(aim: Aim, task: Task, options: VehicleOptions) -> str:
    weapon = aim.shot.weapon
    return dotted(
        f"{task.roll.highest_success}%",
        aim.shot.damage + " halved" * aim.is_halved,
        aim.bonuses and counted(aim.bonuses, "Bonus", "Bonuses"),
        aim.penalties and counted(aim.penalties, "Penalty", "Penalties"),
        aim.categories_beyond and "past its range",
        not (aim.target.vehicle.veiled or aim.can_harm(options)) and "cannot pierce the armour",
        weapon.shots and f"{weapon.shots} left",
        weapon.gunner and task.character and task.character.name,
    )


def _fire(fight: Fight, aim: Aim, *, hopeless: bool) -> None:
    attacker, target, shot = aim.attacker, aim.target, aim.shot
    fight.tell(Happened.FIRED, attacker.vehicle, target=target.name, weapon=shot.name, range=band_name(aim.range))
    fight.mark(attacker.id, fired=(*attacker.unit.fired, (shot.place, target.id)))
    fight.spend_shot(attacker.id, shot.place)
    if hopeless:
        fight.tell(Happened.WASTED, attacker.vehicle)
        return

    defence = choose_defence(fight, target, missile=shot.is_missile, beyond_range=not aim.is_in_range)
    task, best = _task(fight, aim), Level.SUCCESS if shot.is_missile else Level.ADVANTAGE

    def level_of(roll: int) -> Level:
        return min(task.roll.level(roll), best, key=lambda level: level.rank)

    roll = fight.roll(
        attacker.vehicle, task, "attack", lambda face: Result(level_of(face).rank, level_of(face).title()), best
    )
    level = level_of(roll)
    if level is not task.roll.level(roll):
        fight.tell(Happened.NO_ADVANTAGE, attacker.vehicle)
    if level is Level.FAILURE:
        fight.tell(Happened.MISSED, target.vehicle)
        return
    advantage: bool | None = level is Level.ADVANTAGE
    if defence:
        advantage = defend(fight, target.id, defence, Incoming(level, roll + task.roll.lift))
    if advantage is None:
        fight.tell(Happened.DEFENDED, target.vehicle)
        return
    if target.has_yet_to_act and place(target) == place(attacker) and not target.unit.waits_for:
        fight.mark(target.id, spared=tuple(fight[target.id].weapons))
    strike(fight, target.id, aim.hit(roll, advantage=advantage and not shot.is_missile))
