import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.workshop.items import Enlargement, ItemDesign, ItemType


def test_the_herbal_salve_from_the_examples_kit_and_from_the_lists():
    salve = ItemDesign(type=ItemType.ONE_USE_GADGET, base_value=3, modifications=2 + 1)
    assert (salve.gear().value, salve.gear().price) == (12, 120)
    assert salve.but(base_value=2).gear().value == 11


def test_the_improved_healers_kit():
    assert ItemDesign(type=ItemType.GADGET, base_value=8, modifications=3).gear().value == 20


def test_the_martian_airship():
    ship = ItemDesign(type=ItemType.VEHICLE, toughness=12, scores=10, modifications=4 + 3 + 2 + 1).gear()
    assert (ship.value, ship.toughness) == (32, 12)


def test_one_use_items_multiply_by_three_and_lasting_ones_by_four():
    assert [ItemDesign(type=kind).gear().value for kind in ItemType] == [3, 3, 3, 4, 4, 1]


@pytest.mark.parametrize(
    ("item", "capacity", "value", "price"), [("grappling-hook", 120, 2, 40), ("sash", 7, 8, 80), ("rope", 101, 10, 20)]
)
def test_each_fifth_more_capacity_doubles_value_and_price(item, capacity, value, price):
    larger = Enlargement(item=item, capacity=capacity).gear()
    assert (larger.capacity, larger.value, larger.price) == (capacity, value, price)


@pytest.mark.parametrize(
    ("design", "limit"),
    [
        (ItemDesign(modifications=0), "Value would be 0"),
        (Enlargement(item="crowbar"), "no capacity to raise"),
        (Enlargement(item="rope", capacity=50), "the least is 100"),
        (Enlargement(item="rope", capacity=301), "300 kg at most"),
    ],
)
def test_an_impossible_item_says_which_limit_it_breaks(design, limit):
    with pytest.raises(IllegalMove, match=limit):
        design.gear()
