"""From Value to price, and back."""

from collections.abc import Sequence
from math import ceil

from pyrules.revolution.gear.models import Armour, Gear
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.gear.wearing import completes, goes_under

VALUE_CEILING = 20
HELM_UPGRADE = 120


def price_of(value: int, wealth: Wealth, *, costly: bool) -> int:
    """The price in credits. Metal is a costly material, and wood a cheap one."""
    factors = row_named(wealth, "equipment", "price-and-value")
    return value * int(factors["Costly" if costly else "Cheap"])


def value_of(price: int, wealth: Wealth, *, costly: bool) -> int:
    return ceil(price / price_of(1, wealth, costly=costly))


def wealth_for(price: int, lowest: Wealth, *, costly: bool, ceiling: int = VALUE_CEILING) -> Wealth:
    """The first Wealth level, from `lowest` up, at which a price keeps Value within the ceiling."""
    levels = list(Wealth)[lowest.rank :]
    return next((level for level in levels if value_of(price, level, costly=costly) <= ceiling), Wealth.BEYOND)


def is_costly(gear: Gear) -> bool:
    """The tables name no material, but the price shows which column it came from."""
    return gear.price > price_of(gear.value, gear.wealth, costly=False)


def price_for(gear: Gear, worn: Sequence[Armour]) -> int:
    """Padding costs less as a layer under stronger armour, and a gothic helm in place of a mail suit's own."""
    if isinstance(gear, Armour) and any(completes(gear, suit) for suit in worn):
        return HELM_UPGRADE
    if isinstance(gear, Armour) and goes_under(gear, worn):
        return gear.under_price or gear.price
    return gear.price
