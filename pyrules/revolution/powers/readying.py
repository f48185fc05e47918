"""An order to use a power, and what it comes to: its figures, its rolls and the limits that it breaks."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from pyrules.model import whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powers import limits
from pyrules.revolution.powers.cantrips import CantripUser
from pyrules.revolution.powers.casting import Breach, Caster, Casting, Manner, Reckoning, duration_breaches, too_weak
from pyrules.revolution.powers.duration import Lifetime, metres
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.manipulation import Magician, Psychic
from pyrules.revolution.powers.models import NOTHING
from pyrules.revolution.powers.repertoire import Gadget, Known, Prayed, Source, Stored, Vessel
from pyrules.revolution.powers.spells import Spell, Strand
from pyrules.revolution.powers.terms import Attribute, System, Use
from pyrules.revolution.powers.users import User, is_always_on
from pyrules.revolution.skill import MAX_SHIFTS, SkillRoll
from pyrules.revolution.time_scale import TimeScale

OVERCOME_TRAIT = "Overcome"


class Order(Casting):
    """How a power is to be used. A Blessing or an item has scores of its own, and ignores these."""

    focus: int | None = Field(default=None, title="Held by")
    thing: str = Field(default="", title="On a weapon, a thing or a stranger", max_length=40)
    bonuses: int = whole("Bonuses", MAX_SHIFTS, default=0)
    penalties: int = whole("Penalties", 9, default=0)
    sacred_ground: bool = Field(default=False, title="Sacred ground")
    inscribed: bool = Field(default=False, title="As a scroll or a matrix")
    reaction: bool = Field(default=False, title="As a Reaction")

    @property
    def is_stored(self) -> bool:
        return super().is_stored or (self.inscribed and self.lifetime.is_item)


class Ready(NamedTuple):
    """`activation` is None where no roll is needed. `skill` is what it Overcomes or hits with, `using` that skill.

    Where it `hits_to_activate`, the attack roll stands for the activation roll.
    """

    spell: Spell
    casting: Casting
    reckoning: Reckoning
    activation: SkillRoll | None
    skill: SkillRoll
    metres: int = 0
    held: Held | None = None
    using: Skill = Skill.CONCENTRATION
    hits_to_activate: bool = False


def at_hand(user: User) -> list[Source]:
    """What someone can use at a moment's notice."""

    def is_quick(source: Source) -> bool:
        match source:
            case Known():
                uses = source.listing.uses
                return not (
                    {Use.RITUAL, Use.ENCHANTMENT} & {*uses} or source.system is System.SCIENCE or is_always_on(source)
                )
            case Prayed():
                return bool(source.count) and not {Use.RITUAL, Use.ENCHANTMENT} & {*source.granted.blessing.uses}
        return bool(source.count) and not (isinstance(source, Gadget) and source.blueprint)

    return [each for each in user.repertoire.assets if isinstance(each, Source) and is_quick(each)]


def first_order(user: User, source: Source, *, in_combat: bool) -> Order:
    """What to start from. Outside Combat, a lasting power is pre-activated."""
    match source:
        case Known(system=System.INNATE):
            power = source.listing
            hostile = power.is_offensive
            casting = Casting(
                might=source.might, range=power.range.starting(1), targets=int(hostile), unwilling=hostile
            )
            casting = casting.but(lifetime=Lifetime.PERMANENT) if is_always_on(source) else casting
        case Known():
            power, casting = source.listing, caster_for(user, source.system).plain(source.power)
            if not in_combat and Use.INSTANT not in power.uses and not casting.unwilling and power.id != "heal":
                casting = casting.but(manner=Manner.HELD)
        case Prayed():
            casting, uses = source.granted.casting().but(lifetime=Lifetime.ADVENTURE), source.granted.blessing.uses
            if Use.RITUAL in uses or Use.ENCHANTMENT in uses:
                lifetime = Lifetime.PERMANENT if Use.ENCHANTMENT in uses else Lifetime.ADVENTURE
                casting = casting.but(manner=Manner.RITUAL, lifetime=lifetime)
        case Stored():
            casting = source.casting
        case Gadget(design=design):
            scores = {each.value: design[each] for each in Attribute}
            casting = Casting(unwilling=design.device.is_offensive).but(**scores).but(targets=max(1, design.targets))
    return Order(**dict(casting))


def readied(user: User, source: Source, order: Order, targets: Sequence[User], combined: Sequence[int] = ()) -> Ready:
    """`combined` holds the keys of the known powers that go off with it."""
    others = [each for each in targets if each.id != user.id]
    elsewhere = bool(others or order.thing)
    lifts_a_thing = bool(order.thing) and includes(source, "fly")
    order = order.but(
        size=0 if lifts_a_thing else max((each.size for each in targets), default=0),
        unwilling=order.unwilling and elsewhere,
    )
    match source:
        case Known(system=System.INNATE):
            ready = _innate(user, source, order)
        case Known():
            ready = _cast(user, source, order, combined, elsewhere=elsewhere)
        case Prayed():
            ready = _invoked(user, source, order)
        case Stored():
            ready = _released(user, source, order)
        case Gadget():
            ready = _operated(user, source, order)
    if order.reaction and not (isinstance(source, Prayed) or Use.INSTANT in ready.spell.power.uses):
        ready = ready._replace(activation=ready.activation.shifted(-1) if ready.activation else ready.skill)
    casting, reckoning = ready.casting, ready.reckoning
    if lifts_a_thing and others and order.unwilling:
        reckoning = reckoning.but(overcome=Characteristic.STR)
    basic_value = _basic_value(ready, order, elsewhere=elsewhere)
    held = Held(points=reckoning.occupies, focus=order.focus) if reckoning.occupies else None
    breaches = (
        *limits.unavailable(user, source, ready.spell.power),
        *reckoning.breaches,
        *limits.too_many(ready.spell, casting.targets, len(targets), bool(others)),
        *(user.holding.hold(held).breaches() if held else ()),
        *(limits.unknown_vessel(user, order.lifetime) if order.inscribed else ()),
        *limits.absent_focus(user, held),
        *(limits.no_defence(ready.spell, reckoning) if order.reaction else ()),
    )
    ritual, projected = casting.manner is Manner.RITUAL, ready.spell.is_used_by(Use.PROJECTION)
    return ready._replace(
        spell=ready.spell.but(
            lifetime=casting.lifetime, ritual=ritual, basic_value=basic_value, hostile=bool(reckoning.overcome)
        ),
        reckoning=reckoning.but(value=casting.lifetime.value_of(basic_value), breaches=breaches),
        metres=_reach(user, casting.range, casting.lifetime.scale) if ritual else ready.metres,
        held=held,
        hits_to_activate=bool(ready.activation) and projected and not isinstance(source, Prayed),
    )


def _basic_value(ready: Ready, order: Order, *, elsewhere: bool) -> int:
    """On its own user, a power has no Targets and no Range to them. One that is put in an item keeps both.

    Combine counts only once something is Combined.
    """
    casting, power = ready.casting, ready.spell.power
    whole = max(ready.spell.basic_value, casting.basic_value)
    if len(ready.spell.strands) == 1 and ready.spell.system is not System.SCIENCE:
        whole -= casting.combine
    if elsewhere or power.fewest_targets or order.is_stored:
        return whole
    return whole - casting.targets - casting.range * (power.targets != NOTHING)


def includes(source: Source, power_id: str) -> bool:
    match source:
        case Known():
            return source.power == power_id
        case Prayed():
            return source.granted.spell().kind_of(power_id) is not None
    return isinstance(source, Stored) and source.spell.kind_of(power_id) is not None


def caster_for(user: User, system: System) -> Caster:
    options, holding = user.options, user.holding
    score = min(99, max(0, holding.channelling - holding.occupied * options.holding_weakens))
    if system is System.DIVINE:
        return CantripUser(channelling=score, fast=options.fast_cantrips)
    trained = frozenset(each for each in Attribute if user.has(each.title()))
    if system is System.PSI:
        return Psychic(channelling=score, manipulations=trained, can_overcome=user.has(OVERCOME_TRAIT))
    foci = [max(0, holding.free_might(each.key)) for each in user.repertoire.foci if not each.away]
    return Magician(
        channelling=score, manipulations=trained, focus=max(foci, default=None), untrained=options.untrained
    )


def _cast(user: User, known: Known, order: Order, combined: Sequence[int], *, elsewhere: bool) -> Ready:
    caster = caster_for(user, known.system)
    joined = [known, *(each for each in user.repertoire.known if each.key in combined and each.key != known.key)]
    reckoning = caster.reckon(known.power, order)
    breaches = [*reckoning.breaches]
    if len(joined) - 1 > order.combine:
        breaches.append(Breach(f"{len(joined)} powers at once need Combine {len(joined) - 1}", "revolution/combine"))
    for each in joined[1:]:
        breaches += caster.partner_breaches(each.power, order, elsewhere=elsewhere)
    if known.system is System.DIVINE and user.options.cantrip_levels and order.might > known.might:
        reason = f"{known.name} is known only up to Might {known.might}"
        breaches.append(Breach(reason, "revolution/multiple-might-cantrips"))
    spell = Spell(
        name=" and ".join(each.name for each in joined),
        lead=known.power,
        system=known.system,
        might=order.might,
        strands=tuple(Strand(each.power, order.might, each.kind) for each in joined),
    )
    resisted = next(filter(None, (order.overcomes(each.listing) for each in joined)), None)
    roll = _shifted(user.roll(Skill.CONCENTRATION).but(traits=1), order, reckoning.penalties)
    reach = _reach(user, order.range)
    if known.system is System.DIVINE and order.range:
        reach = user.block.score(Skill.CONCENTRATION)
    return Ready(spell, order, reckoning.but(overcome=resisted, breaches=[*dict.fromkeys(breaches)]), roll, roll, reach)


def _innate(user: User, known: Known, order: Order) -> Ready:
    spell = Spell.plain(known.power, order.might, System.INNATE, known.kind).but(name=known.name)
    roll = _shifted(user.roll(Skill.CONCENTRATION).but(traits=1), order)
    reckoning = _fixed(spell, order).but(life_points=known.life_points)
    return Ready(spell, order, reckoning, None, roll, _reach(user, order.range))


def _invoked(user: User, prayed: Prayed, order: Order) -> Ready:
    granted, ritual = prayed.granted, order.manner is Manner.RITUAL
    casting = granted.casting(order.size).but(
        unwilling=order.unwilling,
        manner=Manner.RITUAL if ritual else Manner.CAST,
        lifetime=order.lifetime if ritual else granted.lifetime,
    )
    reckoning = granted.reckon(order.size).but(overcome=casting.overcomes(granted.power))
    if ritual:
        reckoning = reckoning.but(breaches=(*reckoning.breaches, *duration_breaches(granted.power, order)))
    # Its strength was fixed by the prayer, but it is rolled with their Allegiance as it is now.
    now = granted.but(allegiance=user.repertoire.faith(prayed.faith).allegiance_of(user.block))
    willpower = Use.PROJECTION in granted.power.uses or user.options.blessings_concentrate
    roll = user.roll(Skill.CONCENTRATION, "Willpower") if willpower else SkillRoll(skill=now.allegiance)
    activation = now.activation_roll(as_reaction=order.reaction, hindrances=order.penalties)
    return Ready(
        granted.spell().but(name=prayed.name, basic_value=reckoning.value),
        casting,
        reckoning,
        activation and activation.shifted(order.bonuses),
        roll.but(bonuses=min(roll.bonuses + order.bonuses, MAX_SHIFTS)),
        granted.allegiance if casting.range > 1 else _reach(user, casting.range),
    )


def _released(user: User, stored: Stored, order: Order) -> Ready:
    """A matrix is cast like a known spell, and only what its wielder adds to it is Manipulation."""
    casting, spell = stored.casting.but(unwilling=order.unwilling, size=order.size), stored.spell
    reckoning = _fixed(spell, casting)
    if is_manipulable(stored):
        magician = caster_for(user, System.ARCANE).but(given=stored.casting)
        casting, reckoning = order, magician.reckon(spell.lead, order)
        spell = spell.but(might=order.might, strands=[each._replace(might=order.might) for each in spell.strands])
    roll = _shifted(user.roll(Skill.CONCENTRATION).but(traits=1), order, reckoning.penalties)
    activation = None if stored.vessel is Vessel.CHARM else roll
    return Ready(spell, casting, reckoning, activation, roll, _reach(user, casting.range))


def is_manipulable(source: Source) -> bool:
    return isinstance(source, Stored) and source.vessel is Vessel.MATRIX and source.spell.system is System.ARCANE


def _operated(user: User, gadget: Gadget, order: Order) -> Ready:
    design = gadget.design
    casting = first_order(user, gadget, in_combat=True).but(unwilling=order.unwilling, size=order.size)
    spell = design.spell().but(name=gadget.name)
    using = max(Skill.OPERATE, Skill.RANGED_COMBAT, key=lambda skill: user.roll(skill, design.device.name).score)
    roll = _shifted(user.roll(using, design.device.name), order)
    return Ready(spell, casting, _fixed(spell, casting), None, roll, _reach(user, casting.range), using=using)


def _fixed(spell: Spell, casting: Casting) -> Reckoning:
    breaches = tuple(too_weak(spell.power, spell.might, casting.size))
    return Reckoning(
        value=casting.value, actions=1, life_points=0, overcome=casting.overcomes(spell.power), breaches=breaches
    )


def _shifted(roll: SkillRoll, order: Order, penalties: int = 0) -> SkillRoll:
    return roll.but(bonuses=min(roll.bonuses + order.bonuses, MAX_SHIFTS), penalties=order.penalties + penalties)


def _reach(user: User, score: int, scale: TimeScale = TimeScale.COMBAT) -> int:
    return metres(score, user.block.characteristics.willpower, scale)
