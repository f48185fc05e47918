"""What opposes a character who buys, sells, makes or mends equipment."""

from enum import auto
from typing import NamedTuple

from pyrules.errors import IllegalMove, Refused
from pyrules.model import Term
from pyrules.revolution.gear.models import Gear
from pyrules.revolution.gear.prices import VALUE_CEILING, is_costly, price_of, value_of, wealth_for
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.time_scale import TimeScale

BUYING_RATING = 50
FOREIGN_VALUE = 5
QUICK_MANUFACTURE = 12


class Challenge(NamedTuple):
    """The opposition in a Conflict: its pool, and its Challenge Rating with Bonuses and Penalties.

    `skill` is what the character rolls. One that is not `needed` can be granted with no roll.
    """

    pool: int
    rating: int
    skill: str
    rule: str
    bonuses: int = 0
    penalties: int = 0
    time: TimeScale = TimeScale.DOWNTIME
    quick_exit: bool = True
    needed: bool = True


class Goods(Term):
    LOOT = auto()
    CATTLE = auto()
    TRADE_GOODS = "trade goods"
    SPECIAL = "special or magical item"
    JEWELLERY = "jewellery or rare goods"
    INTELLIGENCE = auto()
    SECRETS = auto()


class Job(Term):
    BLUEPRINT = auto()
    CREATE = auto()
    REPAIR = auto()
    ADAPT = auto()


def on_sale(gear: Gear, *, foreign: bool = False) -> tuple[int, Wealth]:
    """The Value and the Wealth level that a buyer faces."""
    value, wealth = _value(gear) + FOREIGN_VALUE * foreign, gear.wealth
    # What has no price, such as a smith's masterpiece, has nothing to convert through.
    if value > VALUE_CEILING and gear.price:
        costly = is_costly(gear)
        price = price_of(value, wealth, costly=costly)
        wealth = wealth_for(price, wealth, costly=costly)
        value = value_of(price, wealth, costly=costly)
    return value, wealth


def buying(gear: Gear, buyer: Wealth, *, foreign: bool = False) -> Challenge:
    """A purchase. To allow one that is out of reach, pass the Wealth that the buyer is treated as having."""
    value, wealth = on_sale(gear, foreign=foreign)
    gap = wealth.rank - buyer.rank
    rule = "revolution/buying-equipment"
    if gap > 1:
        raise IllegalMove(f"{gear.name} is {gap} Wealth levels above {buyer.title()}, and 1 is the limit", rule)
    return Challenge(value, BUYING_RATING, "Communication", rule, needed=gap == 1)


def selling(goods: Goods, units: int = 1) -> Challenge:
    row = row_named(goods, "equipment", "selling-equipment")
    rule = "revolution/selling-equipment"
    if units < 1:
        raise IllegalMove("Offer at least one thing for sale", rule)
    if units > 1 and not row["Each"]:
        raise IllegalMove(f"{row['Goods']}: only one can be offered at a time", rule)
    return Challenge(int(row["Pool"]) + int(row["Each"]) * units, int(row["Rating"]), "Communication", rule)


def status_to_sell(goods: Goods, worth: Wealth) -> Wealth:
    """Where the table gives a span, the Wealth level of the goods decides within it."""
    levels = str(row_named(goods, "equipment", "selling-equipment")["Status"]).split()
    lowest, highest = Wealth(levels[0]), Wealth(levels[-1])
    return list(Wealth)[min(max(worth.rank, lowest.rank), highest.rank)]


def proceeds(price: int, *, quick_exit: bool = False) -> int:
    """The cash from a sale. A Quick Exit wins only a barter."""
    return 0 if quick_exit else price // 2


def crafting(job: Job, gear: Gear, crafter: Wealth, *, one_use: bool = False, harm: int = 0) -> Challenge:
    """Work on an item, against its whole Value. To adapt one, pass it as it will be.

    `harm` is what a repair must make good: the Toughness lost, plus the Consequences to remove.
    """
    row = row_named(job, "crafting", "crafting")
    value, gap = _value(gear), gear.wealth.rank - crafter.rank
    return Challenge(
        pool=value + (harm if job is Job.REPAIR else 0),
        rating=int(row["Rating"]),
        skill="Craft",
        rule="revolution/crafting",
        bonuses=max(0, gap),
        penalties=max(0, -gap),
        time=_time_for(job, one_use=one_use),
        quick_exit=row["Quick Exit"] != "No",
        needed=job is not Job.CREATE or value > QUICK_MANUFACTURE,
    )


def crafter_penalties(*, bad_conditions: bool = False, lacks_blueprint: bool = False) -> int:
    """The Penalties on a repair or an adaptation. Only things more complex than a firearm need a blueprint."""
    return bad_conditions + lacks_blueprint


def _time_for(job: Job, *, one_use: bool) -> TimeScale:
    if job is Job.BLUEPRINT:
        return TimeScale.DOWNTIME
    return (TimeScale.DOWNTIME, TimeScale.NARRATIVE, TimeScale.ADVENTURE)[one_use + (job is not Job.CREATE)]


def _value(gear: Gear) -> int:
    """Small things are listed with a price alone."""
    value = gear.value or value_of(gear.price, gear.wealth, costly=False)
    if not value:
        raise Refused(f"{gear.name} has no Value or price. Edit it, or a copy, to give it one")
    return value
