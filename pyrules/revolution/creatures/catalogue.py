"""The book's creatures, read from the entries that the Rules tab shows."""

import re
from functools import cache
from typing import NamedTuple

from pyrules.errors import BadInput
from pyrules.reference.entries import Entry, totals_in
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry, topic
from pyrules.revolution.attributes import MEDIUM, Characteristic, Characteristics, size_name
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.attack_lines import attack_of
from pyrules.revolution.creatures.bodies import outsized
from pyrules.revolution.creatures.innate import Power
from pyrules.revolution.creatures.models import MAX_SIZE, Creature, Expertise, Location
from pyrules.revolution.skill import SHIFT
from pyrules.wording import shortened

TOPICS = tuple(f"{kind}_creatures" for kind in ("natural", "prehistoric", "fantasy", "pulp", "space_opera", "variant"))
SIZES = {size_name(size): size for size in range(MAX_SIZE + 1)}
FIELDS = {
    "Might": "might",
    "SR": "strike_rank",
    "LP": "life_points",
    "Toughness": "toughness",
    "Move": "move",
    "Flying": "flying",
    "Encumbrance": "encumbrance",
    "Natural armour": "natural",
    "Worn armour": "worn",
}


class Listing(NamedTuple):
    """What a picker shows of a creature. `also` holds its other names, such as cayman."""

    name: str
    also: tuple[str, ...]
    topic: str


@cache
def listings() -> dict[str, Listing]:
    """Every stock creature by its id: the book's 49 in order, then their variants. No block is parsed."""
    return {
        block.id: Listing(block.title, block.also, name)
        for name in TOPICS
        for block in topic("revolution", name).entries
    }


@cache
def stock(creature_id: str) -> Creature:
    """The average creature of its kind.

    >>> stock("bear").toughness, stock("bear").armour
    (8, '2/0+')
    """
    if creature_id not in listings():
        raise BadInput("creature", f"“{shortened(creature_id)}” is not among the creatures")
    block = entry("revolution", listings()[creature_id].topic, creature_id)
    scores, dice = _characteristics(block)
    size = SIZES[str(block.stats["Size"])] if "Size" in block.stats else None
    lines = plain(block.text).splitlines()
    return Creature.model_validate(
        {
            "name": block.title,
            "rule": block.id,
            "characteristics": scores,
            "dice": dice,
            "sentient": Characteristic.INT in dice,
            "size": size,
            "low_slung": _low_slung(block, size),
            # A mind that borrows its body has no Toughness of its own.
            "toughness": 1,
            **{field: block.stats[stat] for stat, field in FIELDS.items() if stat in block.stats},
            "attacks": [attack_of(line) for line in _after("- ", lines)],
            "skills": dict(map(_skill, _listed("Skills: ", lines))),
            "powers": [_power(text) for text in _listed("Powers: ", lines)],
            "locations": _locations(block),
            "close_die": block.roll[0].removeprefix("1d") if block.roll else 0,
            "notes": "\n".join(line for line in lines if not line.startswith(("- ", "Skills: ", "Powers: "))),
        }
    )


def _after(label: str, lines: list[str]) -> list[str]:
    return [line.removeprefix(label) for line in lines if line.startswith(label)]


def _listed(label: str, lines: list[str]) -> list[str]:
    return [item for line in _after(label, lines) for item in line.split("; ")]


def _characteristics(block: Entry) -> tuple[Characteristics, dict[Characteristic, str]]:
    """Reads `14 (4d6)`, a fixed `5`, or `- (2d6)` for one that the average creature does without."""
    scores, dice = {}, {}
    for characteristic in Characteristic:
        average, _, rolled = str(block.stats.get(characteristic.name, "-")).partition(" ")
        scores[characteristic.value] = 0 if average == "-" else int(average)
        if rolled:
            dice[characteristic] = rolled.strip("()")
    return Characteristics(**scores), dice


def _low_slung(block: Entry, size: int | None) -> int:
    """How many of its Size Classes the block's own note on Medium foes leaves out."""
    if size is None or "Medium foes" not in block.stats:
        return 0
    loss = -int(str(block.stats["Medium foes"]).removesuffix(" SR"))
    return size - next(seeming for seeming in range(MEDIUM, size + 1) if outsized(MEDIUM, seeming) == loss)


def _skill(text: str) -> tuple[Skill, Expertise]:
    name, score, traits = re.split(r" (\d+)% ", text)
    return Skill(name), Expertise(score=int(score) - SHIFT, traits=tuple(traits.strip("()").split(", ")))


def _power(text: str) -> Power:
    name, _, might = text.rpartition(" ")
    return Power(name=name, might=int(might)) if might.lstrip("+-").isdigit() else Power(name=text)


def _locations(block: Entry) -> list[Location]:
    return [
        Location(
            rolls=tuple(totals_in(row[block.columns[0]])),
            name=str(row["Location"]),
            toughness=int(row["Toughness"]),
            natural=str(row.get("Natural AP", "")).strip("-"),
            worn=str(row.get("Worn AP", "")).strip("-"),
        )
        for row in block.named_rows()
    ]
