"""How the powers on a combatant show in Advanced Combat: as the board's own boosts."""

from collections.abc import Iterator

from pyrules.revolution import attributes
from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import PARALYSED, Plight
from pyrules.revolution.combat.rounds import reread_sheet
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.auras import Aura, Effect, aura_of, characteristic_named, keep
from pyrules.revolution.powers.effects import changed_characteristic, changed_move
from pyrules.revolution.powers.landing import ELEMENTS, energy_named
from pyrules.revolution.powers.stacking import Change
from pyrules.revolution.powers.terms import Quantity

# It tells a power's boosts from those that Combat Effects and the Narrator give.
MARK = "✦ "
PALSY = Boost(name=f"{MARK}Palsy", of=Boosted.MOVE, amount=0)
MOST = 99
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


def bearer(fighter: Fighter) -> str:
    return fighter.character if fighter.sheet else fighter.id


def show(fighter: Fighter) -> None:
    """Brings a combatant's boosts into line with their aura.

    A power ends when one of its boosts has been used up, or taken off by hand.
    """
    before, boosts = aura_of(fighter.draft, bearer(fighter)), fighter.now.boosts
    names = [each.name for each in boosts if each.name.startswith(MARK)]
    shown = [each.shown for each in before.effects]
    if all(who == fighter.id for who, _ in shown) and sum(count for _, count in shown) == len(names):
        return
    aura = before.without(lambda each: each.shown[0] == fighter.id and names.count(_name(each)) < each.shown[1])
    given = [list(_boosts(fighter, aura, effect)) for effect in aura.effects]
    effects = [effect.but(shown=(fighter.id, len(its))) for effect, its in zip(aura.effects, given, strict=True)]
    wanted = (*(each for each in boosts if not each.name.startswith(MARK)), *(each for its in given for each in its))
    if (aura := aura.but(effects=effects)) != before:
        keep(fighter.draft, aura)
    reread_sheet(fighter)
    if sorted(wanted, key=repr) == sorted(boosts, key=repr):
        return
    slowed = min(0, fighter.boosted(Boosted.STRIKE_RANK))
    fighter.set(boosts=wanted)
    if fighter.fight.board.phase is Phase.ACTION:
        fighter.lose_strike_rank(max(0, slowed - fighter.boosted(Boosted.STRIKE_RANK)), "a power")
    _paralyse(fighter, was=PALSY in boosts, now=PALSY in wanted)


def _paralyse(fighter: Fighter, *, was: bool, now: bool) -> None:
    if now and not was:
        fighter.fall(Plight.OUT, PARALYSED)
    elif was and not now and fighter.health.cause == PARALYSED:
        fighter.record(plight=Plight.ABLE, cause="")
        fighter.tell(Happened.BECAME, state="can move again")


def _name(effect: Effect) -> str:
    return PALSY.name if _paralyses(effect) else f"{MARK}{effect.spell.name}"[:60]


def _paralyses(effect: Effect) -> bool:
    return not {"palsy", "paralyser"}.isdisjoint(effect.active.powers)


def _boosts(fighter: Fighter, aura: Aura, effect: Effect) -> Iterator[Boost]:
    boost, counting = Boost(name=_name(effect)), aura.changes
    if _paralyses(effect):
        yield PALSY
    if not effect.dormant and ("invisibility" in effect.active.powers or "element-arrow" in effect.active.powers):
        # It changes no roll, but an attack uses it up, and that ends the power.
        spent_by = _weapons(fighter, effect) if "element-arrow" in effect.active.powers else [""]
        yield from (boost.but(of=Boosted.ATTACKS, amount=0, once=True, only=each) for each in spent_by)
    if harm := effect.spell.kind_of("immunity-to-combat-effect"):
        yield boost.but(of=Boosted.IMMUNITY, amount=0, only=harm.casefold())
    if harm := (effect.spell.kind_of("immunity-to-energy-or-power") or "").casefold():
        yield _immunity(boost, "kinetic" if effect.spell.lead == "true-lycanthropy" else harm)
    for change in effect.active.changes:
        if any(change is each for each in counting):
            amount = min(max(change.amount.points, -MOST), MOST)
            yield from _for_change(fighter, effect, change, boost.but(amount=amount))


def _immunity(boost: Boost, harm: str) -> Boost:
    energy = ELEMENTS.get(harm)
    if energy and energy is not Energy.KINETIC:
        return boost.but(of=Boosted.ABSORB, amount=MOST, only=energy)
    return boost.but(of=Boosted.IMMUNITY, amount=0, only="mundane weapons" if energy else harm)


def _weapons(fighter: Fighter, effect: Effect) -> list[str]:
    """Each grip of the weapon that a power lies on: the one named, or else their first of its kind.

    A power that lies on the body, or finds no weapon, is on all their natural ones.
    """
    on, weapons, wanted = effect.spell.power.on, fighter.stats.weapons, effect.thing.casefold()
    missile = "projectile" in on
    made = [each for each in weapons if not each.natural and (each.missile if missile else "weapon" in on)]
    usual = sorted(made, key=lambda each: (each.blocks, bool(each.missile)))
    chosen = next(iter([each for each in weapons if wanted and wanted in each.name.casefold()] or usual), None)
    if chosen and not chosen.natural:
        return [each.name for each in weapons if each.thing == chosen.thing]
    return [each.name for each in weapons if each.natural and not missile]


def _improving(fighter: Fighter, effect: Effect, trait: str, boost: Boost) -> Iterator[Boost]:
    """A Trait that the power has only lent gets no Bonus as well."""
    lent = aura_of(fighter.draft, bearer(fighter)).imprint.lent
    if effect.spell.lead == "holy-weapon-of-deity":
        weapons = _weapons(fighter, effect)
    elif not trait or any(each.name.casefold() == trait for each in lent):
        return
    else:
        trained = (each for each in fighter.stats.weapons if each.trained)
        weapons = [each.name for each in trained if trait in f"{each.name.casefold()} {each.family}"]
    yield from (boost.but(of=of, only=each) for each in weapons for of in (Boosted.ATTACKS, Boosted.DEFENCES))
    if trait in ("dodge", "take cover") and fighter.stats.knows(trait):
        yield boost.but(of=Boosted.DEFENCES, only=Reaction(trait).title())


def _for_change(fighter: Fighter, effect: Effect, change: Change, boost: Boost) -> Iterator[Boost]:
    """A character's Move and Characteristics are changed on their sheet, which the board reads."""
    quantity, kind = change.quantity, change.kind.casefold()
    if quantity in _PLAIN:
        yield boost.but(of=_PLAIN[quantity])
    elif quantity in _ON_A_WEAPON:
        boost = boost.but(of=_ON_A_WEAPON[quantity], once="projectile" in effect.spell.power.on)
        if quantity is Quantity.ELEMENTAL_MIGHT:
            boost = boost.but(energy=energy_named(effect.spell.strands[0].kind))
        yield from (boost.but(only=each) for each in _weapons(fighter, effect))
        if quantity is Quantity.MISSILE_MIGHT:
            # It adds no damage of its own, but makes the missile's magical.
            yield from (boost.but(of=Boosted.DAMAGE, amount=0, only=each) for each in _weapons(fighter, effect))
    elif quantity is Quantity.ATTACKS_PENALISED:
        yield boost.but(of=Boosted.ATTACKS_ON_THEM, amount=-1, per_round=boost.amount)
    elif quantity is Quantity.ABSORB and kind in ELEMENTS:
        yield boost.but(of=Boosted.ABSORB, only=ELEMENTS[kind])
    elif quantity is Quantity.TRAIT_BONUSES:
        yield from _improving(fighter, effect, kind, boost)
    elif quantity is Quantity.MOVE and not fighter.sheet:
        yield boost.but(of=Boosted.MOVE, amount=changed_move(fighter.stats.move, boost.amount) - fighter.stats.move)
    elif quantity is Quantity.CHARACTERISTIC and not fighter.sheet:
        yield from _derived(fighter, effect, change, boost)


def _derived(fighter: Fighter, effect: Effect, change: Change, boost: Boost) -> Iterator[Boost]:
    if (which := characteristic_named(change.kind)) is None:
        return
    old, size = fighter.stats.characteristics, fighter.stats.size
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
