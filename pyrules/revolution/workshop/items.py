"""Items whose Value comes from Basic Scores and Modifications, and larger versions of common ones."""

from enum import auto
from math import ceil
from typing import ClassVar

from pydantic import Field

from pyrules.model import Term, whole
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.models import MAX_NAME, Item, flag
from pyrules.revolution.gear.prices import price_of
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.workshop.design import Design

STEPS_TO_DOUBLE_CAPACITY = 5
MOST_ADDED = 2


class ItemType(Term):
    SCROLL = auto()
    POTION = "potion or drug"
    ONE_USE_GADGET = "one-use gadget"
    GADGET = auto()
    ENCHANTMENT = "permanent enchantment"
    VEHICLE = "vehicle or structure"


class ItemDesign(Design):
    """`toughness` is a Basic Score too, kept apart from the others because the item goes on using it."""

    rule: ClassVar[str] = "designing-items"

    type: ItemType = Field(default=ItemType.GADGET, title="Type")
    base_value: int = whole("Value of the plain item", 99, default=0)
    modifications: int = whole("Sum of Modifications", 99, default=1)
    toughness: int = whole("Toughness", 99, default=0)
    scores: int = whole("Sum of other Basic Scores", 99, default=0)
    wealth: Wealth = Field(default=Wealth.AVERAGE, title="Wealth")
    costly: bool = flag("Costly materials")

    def gear(self) -> Item:
        multiplier = int(row_named(self.type, "designing_armour", self.rule)["Multiplier"])
        value = self.base_value + self.modifications * multiplier + self.toughness + self.scores
        return self.made(
            Item,
            name=self.type.capitalize(),
            wealth=self.wealth,
            value=self.at_least(1, "Value", value),
            price=price_of(value, self.wealth, costly=self.costly),
            toughness=self.toughness,
        )


class Enlargement(Design):
    """A version of an item that holds or bears more. Each fifth that is added doubles Value and price."""

    rule: ClassVar[str] = "larger-items"

    item: str = Field(default="backpack", title="Stock item", max_length=MAX_NAME)
    capacity: int = whole("Capacity", 1000, least=1, default=24)

    def gear(self) -> Item:
        item = stock(Item, self.item)
        if not item.capacity:
            raise self.refusal(f"{item.name} has no capacity to raise")
        added = self.at_least(item.capacity, "Capacity", self.capacity) - item.capacity
        if added > item.capacity * MOST_ADDED:
            raise self.refusal(f"{item.name} can be made for {item.capacity * (1 + MOST_ADDED)} {item.unit} at most")
        times = 2 ** ceil(added * STEPS_TO_DOUBLE_CAPACITY / item.capacity)
        larger = {"capacity": self.capacity, "value": item.value * times, "price": item.price * times}
        return self.made(Item, **dict(item) | larger)
