"""Backgrounds and Professions, read from their entries."""

import re
from enum import auto
from functools import cache
from typing import NamedTuple

from pyrules.model import Term
from pyrules.reference.entries import Entry
from pyrules.reference.markup import plain, spans
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.gear.terms import Wealth

OWN_BACKGROUND = "backgrounds"


class Genre(Term):
    FANTASY = auto()
    MODERN = "colonial or modern"
    SPACE_OPERA = "space opera"


class Grant(NamedTuple):
    """Some Traits to take. Each of `choices` is a Trait, a family, or "any" Trait of some sort.

    Only one of those in `either` can be taken.
    """

    choices: tuple[str, ...]
    number: int = 1
    skill: Skill | None = None
    either: tuple[str, ...] = ()


class Background(NamedTuple):
    name: str
    grants: list[Grant]
    money: dict[Wealth, str]


class Profession(NamedTuple):
    """Each of `skill_points` is some points, and the skills that they may go to."""

    name: str
    grants: list[Grant]
    skill_points: list[tuple[int, list[str]]]
    statuses: list[Wealth]


def backgrounds(genre: Genre) -> dict[str, str]:
    """Names by id."""
    return _listed("backgrounds", genre)


def professions(genre: Genre) -> dict[str, str]:
    return _listed("professions", genre)


@cache
def background(entry_id: str) -> Background:
    """The general entry stands for a Background of the table's own, which allows any Status and fixes no money."""
    if entry_id == OWN_BACKGROUND:
        roots = [Grant((name,)) for name in ("own language", "own culture", "home region")]
        return Background("Your own", [*roots, Grant(("any Trait",), 3)], {})
    source = entry("revolution", "backgrounds", entry_id)
    lines = (_without_remarks(line[2:]).rpartition(": ") for line in source.lines if line.startswith("- "))
    grants = [Grant(_choices(choices), skill=Skill(skill) if skill else None) for skill, _, choices in lines]
    return Background(_name(source), grants, {Wealth(str(status)): str(money) for status, money in source.rows})


@cache
def profession(entry_id: str) -> Profession:
    source = entry("revolution", "professions", entry_id)
    (_, statuses), (_, skills), *traits = ((str(part), _without_remarks(plain(cell))) for part, cell in source.rows)
    grants = []
    for part, cell in traits:
        if part == "Traits":
            grants += [Grant(_choices(each)) for each in cell.split(", ")]
        else:
            either = next((_choices(each) for each in cell.split(", ") if " or " in each), ())
            grants.append(Grant(_choices(cell), int(part.removeprefix("Pick ")), either=either))
    points = [(int(number), names.split(" or ")) for names, number in re.findall(r"(\w[\w ]*) \+(\d+)", skills)]
    limits = [list(Wealth).index(Wealth(name)) for name in re.split(" to | or ", statuses)]
    return Profession(_name(source), grants, points, list(Wealth)[limits[0] : limits[-1] + 1])


@cache
def _listed(topic: str, genre: Genre) -> dict[str, str]:
    cell = next(cell for setting, cell in entry("revolution", topic, topic).rows if Genre(str(setting)) is genre)
    return {span.target: span.text for span in spans(str(cell)) if span.target}


def _name(source: Entry) -> str:
    return _without_remarks(source.title)


def _without_remarks(text: str) -> str:
    return re.sub(r" \(.*?\)", "", text)


def _choices(text: str) -> tuple[str, ...]:
    return tuple(re.split(", | or ", text))
