"""Rolling a creature or its hit location, and changing its locations."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice

from pyrules.campaign import Draft, Move
from pyrules.campaign.open_rolling import InTheOpen
from pyrules.dice import Roller, faces
from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.creatures.individuals import rolled
from pyrules.revolution.creatures.models import Creature, Location
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.wording import dotted


@dataclass(frozen=True)
class RollCreature(Move):
    """Rolls an individual, and keeps it as the record with this id."""

    id: str
    creature: Creature

    @property
    def title(self) -> str:
        return f"Roll {self.creature.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        creature = self.creature
        rolls = [
            draft.roll(AnyDice(expr=dice), roller, f"{creature.name}: {each.name}")
            for each in Characteristic
            if (dice := creature.dice.get(each))
        ]
        individual = rolled(creature, faces(*(face for roll in rolls for face in roll.faces)))
        draft.put(OwnCreature(id=self.id, creature=individual))


def with_locations(creature: Creature, locations: Sequence[Location]) -> Creature:
    """Each location keeps as many rolls as it has. If they no longer fill the die, they are dealt out afresh."""
    rolls = sorted(roll for location in locations for roll in location.rolls)
    if rolls != list(range(1, len(rolls) + 1)):
        numbers = count(1)
        locations = [each.but(rolls=tuple(islice(numbers, len(each.rolls)))) for each in locations]
    used_them_all = creature.close_die == sum(len(each.rolls) for each in creature.locations)
    return creature.but(
        locations=locations, close_die=len(rolls) if used_them_all else min(creature.close_die, len(rolls))
    )


@dataclass(frozen=True)
class RollLocation(Move):
    creature: Creature
    ranged: bool

    title = "Hit location"

    def make(self, draft: Draft, roller: Roller) -> None:
        hit = self.creature.hit_location(InTheOpen(draft, roller), ranged=self.ranged)
        draft.story.lines.append(dotted(hit.name, f"Toughness {hit.toughness}", hit.armour or "no armour"))
