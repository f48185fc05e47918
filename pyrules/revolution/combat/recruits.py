"""Who joins a side of any fight: a character, a creature, or several clones of either."""

from collections.abc import Collection, Iterator
from itertools import count, islice
from typing import NamedTuple

from pydantic import Field

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Roller
from pyrules.model import Model, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.individuals import resized, rolled
from pyrules.revolution.creatures.models import MAX_SIZE, Creature

MAX_CLONES = 250
MAX_NAME = 40


class Muster(Model):
    """How many join, and where. Clones with no `group` are grouped under their name."""

    count: int = whole("How many", MAX_CLONES, least=1, default=1)
    camp: Camp = Field(default=Camp.OPPOSITION, title="Side")
    name: str = Field(default="", title="Name", max_length=MAX_NAME - 4)
    group: str = Field(default="", title="Group", max_length=MAX_NAME)
    rolled: bool = Field(default=False, title="Roll each one")
    size: int | None = whole("Size Class", MAX_SIZE, default=None)


class Recruit(Muster):
    """`source` is a character's id, or a creature."""

    source: str | Creature


class Individual(NamedTuple):
    """One who joins. `character` is empty for a creature, and for a clone, which has no Fate or sheet of its own."""

    name: str
    group: str
    block: Character | Creature
    character: str


def individuals(recruit: Recruit, table: Campaign | Draft, roller: Roller, taken: Collection[str]) -> list[Individual]:
    """Everyone that a recruit stands for, numbered so that none has a name that is `taken`."""
    source = recruit.source
    block = table.get(Character, source) if isinstance(source, str) else source
    if isinstance(block, Creature) and recruit.size not in (None, block.size):
        block = resized(block, recruit.size or 0)
    name = (recruit.name or block.name)[:MAX_NAME]
    if recruit.count == 1 and name not in taken and f"{name} 1" not in taken:
        return [
            Individual(name, recruit.group, _one(block, recruit, roller), source if isinstance(source, str) else "")
        ]
    names = islice(_numbered(name, taken), recruit.count)
    return [Individual(each, recruit.group or name, _one(block, recruit, roller), "") for each in names]


def _one(block: Character | Creature, recruit: Recruit, roller: Roller) -> Character | Creature:
    return rolled(block, roller) if recruit.rolled and isinstance(block, Creature) else block


def _numbered(name: str, taken: Collection[str]) -> Iterator[str]:
    names = (f"{name[: MAX_NAME - 4]} {number}" for number in count(1))
    return (each for each in names if each not in taken)
