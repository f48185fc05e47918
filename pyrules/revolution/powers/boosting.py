"""How the powers on a combatant show in Advanced Combat: as the board's own boosts."""

from collections.abc import Iterator

from pyrules.revolution import attributes
from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import PARALYSED, Plight
from pyrules.revolution.combat.rounds import reread_sheet
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.auras import Aura, Effect, aura_of, characteristic_named, keep
from pyrules.revolution.powers.effects import changed_characteristic, changed_move
from pyrules.revolution.powers.landing import ELEMENTS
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
    Quantity.ELEMENTAL_MIGHT: Boosted.DAMAGE,
    Quantity.MISSILE_MIGHT: Boosted.MIGHT,
    Quantity.MISSILE_BONUSES: Boosted.ATTACKS,
}


def bearer(fighter: Fighter) -> str:
    return fighter.character if fighter.sheet else fighter.id


def show(fighter: Fighter) -> bool:
    """Brings a combatant's boosts into line with their aura. Gives whether anything changed.

    A power ends when one of its boosts has been used up, or taken off by hand.
    """
    before, boosts = aura_of(fighter.draft, bearer(fighter)), fighter.now.boosts
    if not before.effects and not any(each.name.startswith(MARK) for each in boosts):
        return False
    names = [each.name for each in boosts]
    aura = before.without(lambda each: each.shown[0] == fighter.id and names.count(_name(each)) < each.shown[1])
    given = [list(_boosts(fighter, aura, effect)) for effect in aura.effects]
    effects = [effect.but(shown=(fighter.id, len(its))) for effect, its in zip(aura.effects, given, strict=True)]
    wanted = (*(each for each in boosts if not each.name.startswith(MARK)), *(each for its in given for each in its))
    if (aura := aura.but(effects=effects)) != before:
        keep(fighter.draft, aura)
    if sorted(wanted, key=repr) == sorted(boosts, key=repr):
        return aura != before
    slowed = min(0, fighter.boosted(Boosted.STRIKE_RANK))
    fighter.set(boosts=wanted)
    reread_sheet(fighter)
    if fighter.fight.board.phase is Phase.ACTION:
        fighter.lose_strike_rank(max(0, slowed - fighter.boosted(Boosted.STRIKE_RANK)), "a power")
    _paralyse(fighter, was=PALSY in boosts, now=PALSY in wanted)
    return True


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
    if energy := ELEMENTS.get((effect.spell.kind_of("immunity-to-energy-or-power") or "").casefold()):
        yield boost.but(of=Boosted.ABSORB, amount=MOST, only=energy)
    for change in effect.active.changes:
        if any(change is each for each in counting):
            amount = min(max(change.amount.points, -MOST), MOST)
            yield from _for_change(fighter, effect, change, boost.but(amount=amount))


def _for_change(fighter: Fighter, effect: Effect, change: Change, boost: Boost) -> Iterator[Boost]:
    """A character's Move and Characteristics are changed on their sheet, which the board reads."""
    quantity, weapons = change.quantity, fighter.stats.weapons
    if quantity in _PLAIN:
        yield boost.but(of=_PLAIN[quantity])
    elif quantity in _ON_A_WEAPON:
        missile = "projectile" in effect.spell.power.on
        named = (each for each in weapons if effect.thing and effect.thing.casefold() in each.name.casefold())
        weapon = next(named, None) or next((each for each in weapons if missile and each.missile), None)
        # A boost holds no dice, so an element only makes the weapon magical. The Narrator adds its die.
        amount = 0 if quantity is Quantity.ELEMENTAL_MIGHT else boost.amount
        yield boost.but(of=_ON_A_WEAPON[quantity], amount=amount, only=weapon.name if weapon else "", once=missile)
    elif quantity is Quantity.ATTACKS_PENALISED:
        yield boost.but(of=Boosted.ATTACKS_ON_THEM, amount=-1, per_round=boost.amount)
    elif quantity is Quantity.ABSORB and ELEMENTS.get(change.kind.casefold(), Energy.KINETIC) is not Energy.KINETIC:
        yield boost.but(of=Boosted.ABSORB, only=ELEMENTS[change.kind.casefold()])
    elif quantity is Quantity.TRAIT_BONUSES and change.kind:
        fitting = (each for each in weapons if change.kind.casefold() in f"{each.name.casefold()} {each.family}")
        yield from (boost.but(of=Boosted.ATTACKS, only=each.name) for each in fitting)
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
