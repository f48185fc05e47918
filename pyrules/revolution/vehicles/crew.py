"""Who does each job aboard, and what they roll: a character of the table's, or the crew's plain numbers."""

from enum import auto
from typing import NamedTuple

from pyrules.campaign import Campaign, Draft
from pyrules.model import Term
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.skill import SkillRoll
from pyrules.revolution.vehicles.parts import Weapon
from pyrules.revolution.vehicles.vehicle import Chassis, Vehicle

Table = Campaign | Draft


class Job(Term):
    PILOT = auto()
    GUNNER = auto()
    ENGINEER = auto()


class Task(NamedTuple):
    """A roll for one of the crew to make. `character` is None when numbers stand in."""

    character: Character | None
    skill: Skill
    roll: SkillRoll

    def shifted(self, *, bonuses: int = 0, penalties: int = 0) -> "Task":
        return self._replace(roll=self.roll.shifted(bonuses, -penalties))


def piloting(table: Table, vehicle: Vehicle) -> Task:
    if vehicle.chassis is Chassis.GROUND:
        return _task(table, vehicle, _seated(table, vehicle, Job.PILOT), Skill.DRIVE, vehicle.crew.piloting)
    task = _task(table, vehicle, _seated(table, vehicle, Job.PILOT), Skill.PILOT, vehicle.crew.piloting)
    return task.shifted(penalties=vehicle.piloting_penalties)


def gunnery(table: Table, vehicle: Vehicle, weapon: Weapon | None = None) -> Task:
    operated = vehicle.chassis is Chassis.CAPITAL or (weapon and weapon.indirect)
    gunner = (weapon and _character(table, weapon.gunner)) or _seated(table, vehicle, Job.GUNNER)
    return _task(table, vehicle, gunner, Skill.OPERATE if operated else Skill.RANGED_COMBAT, vehicle.crew.gunnery)


def operating(table: Table, vehicle: Vehicle, turret: Weapon | None = None) -> Task:
    """For countermeasures, and to keep an engine from blowing up."""
    operator = (turret and _character(table, turret.gunner)) or _seated(table, vehicle, Job.ENGINEER)
    return _task(table, vehicle, operator, Skill.OPERATE, vehicle.crew.operate)


def dexterity(table: Table, vehicle: Vehicle, *, firing: bool) -> int:
    """The DEX behind Strike Rank: a commander's, or else the gunner's to fire and the pilot's to manoeuvre."""
    crew = vehicle.crew
    seats = [(_character(table, crew.commander), crew.commander_dexterity)]
    if firing and not crew.alone:
        seats.append((_character(table, crew.gunner), crew.gunner_dexterity))
    seats.append((_character(table, crew.pilot), crew.dexterity))
    scores = (character.characteristics.dexterity if character else number for character, number in seats)
    return next(score for score in scores if score is not None)


def intelligence(table: Table, vehicle: Vehicle) -> int:
    """The INT of whoever declares the vehicle's intent."""
    character = _character(table, vehicle.crew.commander) or _character(table, vehicle.crew.pilot)
    return character.characteristics.intelligence if character else vehicle.crew.intelligence


def _seated(table: Table, vehicle: Vehicle, job: Job) -> Character | None:
    return _character(table, getattr(vehicle.crew, Job.PILOT if vehicle.crew.alone else job))


def _character(table: Table, character_id: str) -> Character | None:
    return table.find(Character, character_id) if character_id else None


def _task(table: Table, vehicle: Vehicle, character: Character | None, skill: Skill, number: int) -> Task:
    options = CharacterOptions.of(table)
    skill = options.in_play(skill)
    if character:
        traits = [trait.name for trait in character.traits_for(skill) if trait.name in vehicle.traits]
        return Task(character, skill, character.skill_roll(skill, traits, options))
    roll = SkillRoll(
        skill=number,
        traits=vehicle.crew.trained,
        fumbles=options.fumbles,
        advantage_over_100=options.advantage_over_100,
        modifiers=options.modifiers,
    )
    return Task(None, skill, roll)
