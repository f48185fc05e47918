"""What the powers on someone come to in a fight of either kind: boosts to their numbers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pyrules.revolution import attributes
from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.combat.boosts import ALL, Boost, Boosted
from pyrules.revolution.gear.energy import ELEMENTS, energy_named
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.auras import Aura, Effect, characteristic_named
from pyrules.revolution.powers.effects import changed_characteristic
from pyrules.revolution.powers.stacking import Change
from pyrules.revolution.powers.terms import Quantity

# It tells a power's boosts from those that Combat Effects and the Narrator give.
MARK = "✦ "
PALSY = Boost(name=f"{MARK}Palsy", of=Boosted.MOVE, amount=0)
MOST = 99
# These change no number by a boost, but have one of 0 so that a board sees them begin and end.
_SHOWN_BY_NAME = {
    "confusion",
    "dominate-species",
    "grant-trait",
    "head-of-the-beast",
    "shapechange-to-species",
    "suppress-trait",
}
# So do these, on someone whose sheet they have changed.
_ON_THE_SHEET = {"astral-projection", "diminish-characteristic", "enhance-characteristic", "enhancing-drug", "fly"}
_PLAIN = {
    Quantity.ARMOUR_POINTS: Boosted.ARMOUR,
    Quantity.STRIKE_RANK: Boosted.STRIKE_RANK,
    Quantity.ATTACK_BONUSES: Boosted.ATTACKS,
    Quantity.DEFENCE_BONUSES: Boosted.DEFENCES,
}
_ON_A_WEAPON = {
    Quantity.WEAPON_DAMAGE: Boosted.DAMAGE,
    Quantity.ELEMENTAL_MIGHT: Boosted.ELEMENT,
    Quantity.MISSILE_MIGHT: Boosted.MIGHT,
    Quantity.MISSILE_BONUSES: Boosted.ATTACKS,
    Quantity.PARRY: Boosted.PARRY,
}


class Arm(NamedTuple):
    """One way of attacking. Every grip of a weapon is the same `thing`, and `family` is its Trait in lower case."""

    name: str
    thing: int
    natural: bool
    missile: bool
    blocks: bool
    trained: bool
    family: str


class Frame(NamedTuple):
    """What powers can act on. `defences` gives what a board calls each Trait that they defend with.

    There are no `characteristics` where the board reads them and Move from a sheet, which powers change directly.
    `lent` holds the Traits that powers have given to someone with no sheet, in lower case.
    """

    arms: Sequence[Arm]
    defences: Mapping[str, str]
    characteristics: Characteristics | None
    size: int
    move: int = 0
    lent: Sequence[str] = ()


def boost_name(effect: Effect) -> str:
    return PALSY.name if _paralyses(effect) else f"{MARK}{effect.spell.name}"[:60]


def _paralyses(effect: Effect) -> bool:
    return not {"palsy", "paralyser"}.isdisjoint(effect.active.powers)


def _move_gained(frame: Frame, aura: Aura, effect: Effect) -> int:
    """The mightiest of the powers that change Move carries the whole change."""
    moving = filter(_moves, aura.effects) if frame.characteristics else ()
    if effect is not max(moving, key=lambda each: each.spell.might, default=None):
        return 0
    return min(max(aura.move_from(frame.move) - frame.move, -MOST), MOST)


def _moves(effect: Effect) -> bool:
    paces = (each for each in effect.active.changes if each.quantity in (Quantity.MOVE, Quantity.FLYING_MOVE))
    return not effect.dormant and (any(paces) or "astral-projection" in effect.active.powers)


def boosts_of(frame: Frame, aura: Aura, effect: Effect) -> Iterator[Boost]:
    boost, counting = Boost(name=boost_name(effect)), aura.changes
    if _paralyses(effect):
        yield PALSY
    if not effect.dormant and ("invisibility" in effect.active.powers or "element-arrow" in effect.active.powers):
        # It changes no roll, but an attack uses it up, and that ends the power.
        spent_by = _weapons(frame, effect) if "element-arrow" in effect.active.powers else [""]
        yield from (boost.but(of=Boosted.ATTACKS, amount=0, once=True, only=each) for each in spent_by)
    by = _move_gained(frame, aura, effect)
    named = _SHOWN_BY_NAME if frame.characteristics else _SHOWN_BY_NAME | _ON_THE_SHEET
    lends = _is_lent(frame, aura, effect.spell.kind_of("improve-trait") or "")
    if by or lends or not named.isdisjoint(effect.active.powers):
        yield boost.but(of=Boosted.MOVE, amount=by)
    if harm := effect.spell.kind_of("immunity-to-combat-effect"):
        yield boost.but(of=Boosted.IMMUNITY, amount=0, only=harm.casefold())
    if harm := (effect.spell.kind_of("immunity-to-energy-or-power") or "").casefold():
        yield _immunity(boost, "kinetic" if effect.spell.lead == "true-lycanthropy" else harm)
    for change in effect.active.changes:
        if any(change is each for each in counting):
            amount = min(max(change.amount.points, -MOST), MOST)
            yield from _for_change(frame, aura, effect, change, boost.but(amount=amount))


def _immunity(boost: Boost, harm: str) -> Boost:
    energy = ELEMENTS.get(harm)
    if energy and energy is not Energy.KINETIC:
        return boost.but(of=Boosted.ABSORB, amount=ALL, only=energy)
    return boost.but(of=Boosted.IMMUNITY, amount=0, only="mundane weapons" if energy else harm)


def _weapons(frame: Frame, effect: Effect) -> list[str]:
    """Each grip of the weapon that a power lies on: the one named, or else their first of its kind.

    A power that lies on the body, or finds no weapon, is on all their natural ones.
    """
    on, weapons, wanted = effect.spell.power.on, frame.arms, effect.thing.casefold()
    missile = "projectile" in on
    made = [each for each in weapons if not each.natural and (each.missile if missile else "weapon" in on)]
    usual = sorted(made, key=lambda each: (each.blocks, each.missile))
    chosen = next(iter([each for each in weapons if wanted and wanted in each.name.casefold()] or usual), None)
    if chosen and not chosen.natural:
        return [each.name for each in weapons if each.thing == chosen.thing]
    return [each.name for each in weapons if each.natural and not missile]


def _is_lent(frame: Frame, aura: Aura, trait: str) -> bool:
    return trait.casefold() in (*frame.lent, *(each.name.casefold() for each in aura.imprint.lent))


def _improving(frame: Frame, aura: Aura, effect: Effect, trait: str, boost: Boost) -> Iterator[Boost]:
    """A Trait that the power has only lent gets no Bonus as well."""
    if effect.spell.lead == "holy-weapon-of-deity":
        weapons = _weapons(frame, effect)
    elif not trait or _is_lent(frame, aura, trait):
        return
    else:
        trained = (each for each in frame.arms if each.trained)
        weapons = [each.name for each in trained if trait in f"{each.name.casefold()} {each.family}"]
    yield from (boost.but(of=of, only=each) for each in weapons for of in (Boosted.ATTACKS, Boosted.DEFENCES))
    if trait in frame.defences:
        yield boost.but(of=Boosted.DEFENCES, only=frame.defences[trait])


def _for_change(frame: Frame, aura: Aura, effect: Effect, change: Change, boost: Boost) -> Iterator[Boost]:
    quantity, kind = change.quantity, change.kind.casefold()
    if quantity in _PLAIN:
        yield boost.but(of=_PLAIN[quantity])
    elif quantity in _ON_A_WEAPON:
        boost = boost.but(of=_ON_A_WEAPON[quantity], once="projectile" in effect.spell.power.on)
        if quantity is Quantity.ELEMENTAL_MIGHT:
            boost = boost.but(energy=energy_named(effect.spell.strands[0].kind))
        yield from (boost.but(only=each) for each in _weapons(frame, effect))
        if quantity is Quantity.MISSILE_MIGHT:
            # It adds no damage of its own, but makes the missile's magical.
            yield from (boost.but(of=Boosted.DAMAGE, amount=0, only=each) for each in _weapons(frame, effect))
    elif quantity is Quantity.ATTACKS_PENALISED:
        yield boost.but(of=Boosted.ATTACKS_ON_THEM, amount=-1, per_round=boost.amount)
    elif quantity is Quantity.ABSORB and kind in ELEMENTS:
        yield boost.but(of=Boosted.ABSORB, only=ELEMENTS[kind])
    elif quantity is Quantity.TRAIT_BONUSES:
        yield from _improving(frame, aura, effect, kind, boost)
    elif quantity is Quantity.CHARACTERISTIC:
        yield from _derived(frame, effect, change, boost)


def _derived(frame: Frame, effect: Effect, change: Change, boost: Boost) -> Iterator[Boost]:
    if (which := characteristic_named(change.kind)) is None or frame.characteristics is None:
        return
    old, size = frame.characteristics, frame.size
    score = changed_characteristic(old[which], change.amount.points, effect.spell.system)
    before, after = (
        {
            Boosted.MIGHT: attributes.might(each.strength, size),
            Boosted.TOUGHNESS: attributes.toughness(each.strength, each.constitution, size),
            Boosted.STRIKE_RANK: attributes.strike_rank(each.strength, each.dexterity),
        }
        for each in (old, old.but(**{which.value: min(score, attributes.MAX_CHARACTERISTIC)}))
    )
    yield from (boost.but(of=of, amount=after[of] - before[of]) for of in after if after[of] != before[of])
