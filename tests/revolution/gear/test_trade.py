import pytest

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.gear import Armour, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.catalogue import all_stock, stock
from pyrules.revolution.gear.challenges import Goods, Job, buying, crafter_penalties, crafting, proceeds, selling
from pyrules.revolution.gear.prices import price_of, value_of
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.time_scale import TimeScale

SWORD = stock(MeleeWeapon, "longsword")


def test_the_books_scooter_and_boat():
    assert [value_of(price, Wealth.AVERAGE, costly=True) for price in (200, 300)] == [10, 15]
    assert value_of(2000, Wealth.RICH, costly=False) == 10


def test_only_three_stock_prices_are_more_than_a_point_from_their_value():
    def misses(gear):
        factors = (price_of(1, gear.wealth, costly=costly) for costly in (False, True))
        return gear.value and all(abs(gear.price / factor - gear.value) > 1 for factor in factors)

    things = [gear for kind in (MeleeWeapon, RangedWeapon, Armour, Item) for gear in all_stock(kind)]
    assert [gear.name for gear in things if misses(gear)] == ["Sling", ".45 revolver", "Hoplite armour"]


def test_buying_takes_a_conflict_only_one_level_up():
    assert not buying(SWORD, Wealth.AVERAGE).needed
    challenge = buying(SWORD, Wealth.POOR)
    assert (challenge.needed, challenge.pool, challenge.rating) == (True, 16, 50)
    with pytest.raises(IllegalMove, match="2 Wealth levels above Average"):
        buying(stock(Armour, "gothic-armour"), Wealth.AVERAGE)


def test_a_foreign_weapon_has_five_more_value_which_can_raise_its_wealth_level():
    assert buying(stock(MeleeWeapon, "gladius"), Wealth.POOR, foreign=True).pool == 15
    challenge = buying(SWORD, Wealth.AVERAGE, foreign=True)
    assert (challenge.needed, challenge.pool) == (True, 5)  # 21 × 20 = 420 credits, at 100 a point


def test_jiro_faces_the_whole_value_of_a_priceless_sword():
    tachi = SWORD.but(name="Tachi", wealth=Wealth.RICH, value=25, price=0)
    assert buying(tachi, Wealth.AFFLUENT).pool == 25


def test_a_thing_with_only_a_price_takes_its_value_from_that():
    assert buying(stock(Item, "bedroll"), Wealth.POOR).pool == 1
    with pytest.raises(Refused, match="Bazooka has no Value or price"):
        buying(stock(RangedWeapon, "bazooka"), Wealth.RICH)


def test_selling_gets_harder_with_quantity():
    assert [selling(goods)[:2] for goods in Goods] == [
        (10, 50),
        (8, 50),
        (8, 50),
        (10, 80),
        (13, 50),
        (10, 80),
        (12, 80),
    ]
    assert selling(Goods.CATTLE, 6).pool == 13


@pytest.mark.parametrize(("units", "reason"), [(2, "only one"), (0, "at least one")])
def test_secrets_are_sold_one_at_a_time(units, reason):
    with pytest.raises(IllegalMove, match=reason):
        selling(Goods.SECRETS, units)


def test_a_sale_pays_half_and_a_quick_exit_no_cash():
    assert (proceeds(320), proceeds(320, quick_exit=True)) == (160, 0)


@pytest.mark.parametrize(
    ("job", "pool", "rating", "time", "one_use_time", "quick_exit"),
    [
        (Job.BLUEPRINT, 16, 80, TimeScale.DOWNTIME, TimeScale.DOWNTIME, False),
        (Job.CREATE, 16, 50, TimeScale.DOWNTIME, TimeScale.NARRATIVE, False),
        (Job.REPAIR, 19, 20, TimeScale.NARRATIVE, TimeScale.ADVENTURE, True),
        (Job.ADAPT, 16, 50, TimeScale.NARRATIVE, TimeScale.ADVENTURE, True),
    ],
)
def test_the_crafting_summary(job, pool, rating, time, one_use_time, quick_exit):
    challenge = crafting(job, SWORD, Wealth.AVERAGE, harm=3)
    assert (challenge.pool, challenge.rating, challenge.time, challenge.quick_exit) == (pool, rating, time, quick_exit)
    assert crafting(job, SWORD, Wealth.AVERAGE, one_use=True).time is one_use_time


def test_the_opposition_shifts_with_the_gap_in_wealth():
    poor, rich = (crafting(Job.CREATE, SWORD, crafter) for crafter in (Wealth.POOR, Wealth.RICH))
    assert (poor.bonuses, poor.penalties, rich.bonuses, rich.penalties) == (1, 0, 0, 2)


def test_a_common_item_of_value_twelve_is_made_without_a_conflict():
    assert not crafting(Job.CREATE, stock(MeleeWeapon, "broadsword"), Wealth.AVERAGE).needed
    assert crafting(Job.CREATE, stock(Armour, "cuirass"), Wealth.AVERAGE).needed


def test_bad_conditions_and_a_missing_blueprint_add_up():
    assert crafter_penalties(bad_conditions=True, lacks_blueprint=True) == 2
