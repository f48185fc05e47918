"""The Conflicts that cast a ritual, enchant an item or undo either. Each plan still wants its caster."""

from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import shortened

ENCHANTING = "Enchantment"


def ritual(basic_value: int, lifetime: Lifetime, *, sacred_ground: bool = False) -> Plan:
    """Any power or Blessing cast as a ritual. In an item, that is an enchantment.

    >>> ritual(3, Lifetime.PERMANENT).opposition[0].pool
    12
    """
    return _against(lifetime.value_of(basic_value), lifetime.scale, sacred_ground)


def focus(might: int, *, temporary: bool = False, sacred_ground: bool = False) -> Plan:
    """Making or attuning a focus or a familiar. Attuning it for a while is quicker."""
    return _against(might, TimeScale.NARRATIVE if temporary else TimeScale.DOWNTIME, sacred_ground)


def summoning(name: str, willpower: int, skill: int) -> Plan:
    entity = Entrant(name=name, pool=willpower, rating=skill)
    return _against(willpower, TimeScale.NARRATIVE).but(opposition=(entity,))


def prayer(value: int) -> Plan:
    """A first or a hurried prayer for a Blessing of this Value. The Time Scale stays as it is."""
    return _at_this_time("The prayer", value)


def restoring(harm: str, pool: int) -> Plan:
    return _at_this_time(shortened(harm, 40), pool)


def mending(thing: str, pool: int, rating: int) -> Plan:
    plan = restoring(thing, pool)
    return plan.but(opposition=(plan.opposition[0].but(rating=rating),))


def dissipating(neutralise_value: int, basic_value: int, lifetime: Lifetime) -> Plan:
    """Undoing a ritual of this Basic Value and duration, with a Neutralise that at least matches its Might."""
    return _against(max(lifetime.value_of(basic_value), neutralise_value), lifetime.scale)


def _at_this_time(name: str, pool: int) -> Plan:
    plan = _against(pool, TimeScale.NARRATIVE)
    return plan.but(opposition=(plan.opposition[0].but(name=name),), scale=None)


def _against(pool: int, scale: TimeScale, sacred_ground: bool = False) -> Plan:
    ordinary, sacred = (int(rating) for _, rating in entry("revolution", "enchantments", "rituals").rows)
    terms = Terms(basis=(Characteristic.WIL,), using=Skill.CONCENTRATION, quick_exits=(Camp.OPPOSITION,))
    opposition = Entrant(name="The ritual", pool=min(pool, MAX_POINTS), rating=sacred if sacred_ground else ordinary)
    return Plan(terms=terms, opposition=(opposition,), scale=scale)
