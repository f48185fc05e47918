"""Attributes, skills, and the fields that NPCs have in place of skills."""

from functools import cache
from typing import NamedTuple

from pyrules.reference.shelf import entry

GRAVITY_SKILLS = ("Acrobatics", "Athletics", "Close Combat")


class Training(NamedTuple):
    expertise: int = 0
    focus: int = 0


@cache
def _groups(topic: str, entry_id: str) -> dict[str, list[str]]:
    return {str(name): str(skills).split(", ") for name, skills in entry("infinity", topic, entry_id).rows}


def skills_by_attribute() -> dict[str, list[str]]:
    return _groups("characters", "skills")


def skills_by_field() -> dict[str, list[str]]:
    return _groups("characters", "npc-fields")


def all_skills() -> list[str]:
    return [skill for skills in skills_by_attribute().values() for skill in skills]


@cache
def attribute_of(skill: str) -> str:
    return next(attribute for attribute, skills in skills_by_attribute().items() if skill in skills)


@cache
def field_of(skill: str) -> str:
    return next(field for field, skills in skills_by_field().items() if skill in skills)


@cache
def sense_of(skill: str) -> str:
    """Sight, Hearing, or nothing."""
    return next((sense for sense, skills in _groups("conditions", "tests-by-sense").items() if skill in skills), "")
