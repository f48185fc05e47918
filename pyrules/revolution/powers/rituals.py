"""The Conflicts that cast a ritual, enchant an item or undo either."""

from pyrules.model import Model
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.models import Against, Enchantment
from pyrules.revolution.time_scale import TimeScale


class Undertaking(Model):
    """A Conflict to set up. `basis` and `skill` are the maker's; `pool` and `rating` are the opposition's.

    The rating is None when the opposition is a creature, which rolls its own skill.
    """

    pool: int
    rating: int | None
    scale: TimeScale
    basis: Characteristic = Characteristic.WIL
    skill: str = "Concentration"
    quick_exit: bool = False


def ritual(basic_value: int, lifetime: Lifetime, *, sacred_ground: bool = False) -> Undertaking:
    """Any power or Blessing cast as a ritual. In an item, that is an enchantment.

    >>> ritual(3, Lifetime.PERMANENT).pool
    12
    """
    return Undertaking(pool=lifetime.value_of(basic_value), rating=_rating(sacred_ground), scale=lifetime.scale)


def enchanting(enchantment_id: str, score: int, *, sacred_ground: bool = False) -> Undertaking:
    """One of the four listed rituals. `score` is the familiar's Might, the spell's Basic Value or the entity's WIL."""
    match listed(Enchantment, enchantment_id).against:
        case Against.MIGHT:
            return Undertaking(pool=score, rating=_rating(sacred_ground), scale=TimeScale.DOWNTIME)
        case Against.ONE_USE_VALUE:
            return ritual(score, Lifetime.ONE_USE, sacred_ground=sacred_ground)
        case Against.PERMANENT_VALUE:
            return ritual(score, Lifetime.PERMANENT, sacred_ground=sacred_ground)
        case Against.ITS_WIL:
            return Undertaking(pool=score, rating=None, scale=TimeScale.NARRATIVE)


def focus(might: int, *, temporary: bool = False) -> Undertaking:
    """Making or attuning a focus. Attuning it for a while is quicker."""
    scale = TimeScale.NARRATIVE if temporary else TimeScale.DOWNTIME
    return Undertaking(pool=might, rating=_rating(sacred_ground=False), scale=scale)


def dissipating(neutralise_value: int, basic_value: int, lifetime: Lifetime) -> Undertaking:
    """Undoing a ritual of this Basic Value and duration, with a Neutralise that at least matches its Might."""
    made = ritual(basic_value, lifetime)
    return made.but(pool=max(made.pool, neutralise_value))


def _rating(sacred_ground: bool) -> int:
    ordinary, sacred = (int(rating) for _, rating in entry("revolution", "enchantments", "rituals").rows)
    return sacred if sacred_ground else ordinary
