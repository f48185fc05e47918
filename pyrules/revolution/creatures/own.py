"""The table's own creatures: copies of the book's, edited, rolled or resized."""

from typing import ClassVar

from pyrules.campaign import Campaign, Draft, Record
from pyrules.revolution.creatures.catalogue import listings, stock
from pyrules.revolution.creatures.models import Creature


class OwnCreature(Record):
    kind: ClassVar[str] = "revolution-creature"

    creature: Creature

    @property
    def name(self) -> str:
        return self.creature.name

    def for_players(self) -> None:
        """A stat block is the Narrator's."""


def creature_of(table: Campaign | Draft, creature_id: str) -> Creature:
    """A creature by the id of its entry, or of its record."""
    return stock(creature_id) if creature_id in listings() else table.get(OwnCreature, creature_id).creature
