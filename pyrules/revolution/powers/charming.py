"""How the powers on a fighter show in Basic Combat: as their charms."""

from collections.abc import Collection
from typing import ClassVar

from pyrules.campaign import Campaign, Draft, Record
from pyrules.model import Model
from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.basic_combat.actions import Action, Intent
from pyrules.revolution.basic_combat.charms import Charms
from pyrules.revolution.basic_combat.enlisting import from_block
from pyrules.revolution.basic_combat.fighters import Fighter, Protection
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.basic_combat.weapons import MIN_MIGHT, Delivery
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.auras import Aura, aura_of, end
from pyrules.revolution.powers.boons import PALSY, Arm, Frame, boost_name, boosts_of
from pyrules.revolution.powers.effects import changed_characteristic
from pyrules.revolution.powers.landing import wear_coils
from pyrules.revolution.powers.shapes import Shape, shape_of
from pyrules.revolution.powers.terms import Quantity

# Basic Combat has no such numbers. Its Strike Rank follows the points, and only a Web takes from it.
_UNUSED = (Boosted.MOVE, Boosted.STRIKE_RANK, Boosted.TOUGHNESS, Boosted.PARRY)


def charmed(fight: Fight, table: Campaign | Draft) -> Fight:
    auras, changed = set(table.ids(Aura.kind)), []
    for who in fight.fighters:
        if who.charms.source or f"{bearer(fight, who)}/aura" in auras:
            aura = aura_of(table, bearer(fight, who))
            source = " ".join(
                f"{each.cast}:{each.spell.might}:{each.rounds}:{each.note}" for each in aura.effects if not each.dormant
            )
            if source != who.charms.source:
                changed.append(_charmed(who, aura, source))
    if not changed:
        return fight
    fight = fight.with_fighters(*changed)
    return fight if fight.under_way or fight.ending else suggested(fight, BasicCombatOptions.of(table))


def _charmed(who: Fighter, aura: Aura, source: str) -> Fighter:
    if who.dominated and not aura.has("dominate-species"):
        who = who.but(dominated=False, camp=who.camp.other, intent=Intent())
    shape = shape_of(aura)
    who = _shaped(who, shape)
    return who.but(charms=_charms(who, aura, source, shape))


def _charms(who: Fighter, aura: Aura, source: str, shape: Shape | None) -> Charms:
    frame = _frame(who)
    given = [(effect, boost) for effect in aura.effects for boost in boosts_of(frame, aura, effect)]
    webs = (boost for effect, boost in given if boost.of is Boosted.STRIKE_RANK and "web" in effect.active.powers)
    return Charms(
        size=shape.species.size if shape and shape.whole else None,
        hide=shape.hide if shape else 0,
        confused=aura.has("confusion"),
        bars_attacks=aura.bars_attacks,
        source=source,
        boosts=tuple(boost for _, boost in given if boost.of not in _UNUSED),
        lent=aura.traits_given,
        suppressed=aura.traits_suppressed,
        dexterity=_dexterity(who, aura) - who.dexterity,
        entangled=-sum(each.amount for each in webs),
        paralysed=any(boost == PALSY for _, boost in given),
        resist=aura.mightiest(Quantity.RESIST),
        reflect=aura.mightiest(Quantity.REFLECT),
    )


def _frame(who: Fighter) -> Frame:
    arms = [
        Arm(e.name, place, e.natural, e.delivery is Delivery.RANGED, e.shield, e.trained, e.trait.casefold())
        for place, e in enumerate(who.weapons)
        if e.delivery.action is not Action.POWER
    ]
    held_first = sorted(arms, key=lambda arm: not who.weapons[arm.thing].held)
    return Frame(held_first, {each.casefold(): each.casefold() for each in who.traits}, _scores(who), who.size)


def _shaped(who: Fighter, shape: Shape | None) -> Fighter:
    """With the attacks of the shape that they are now in."""
    if who.shape == (cast := shape.effect.cast if shape else ""):
        return who
    own = who.own_weapons if who.shape else who.weapons
    who = who.but(shape=cast, weapons=own, own_weapons=own if shape else ())
    if shape:
        body = shape.worn_by(_scores(who), who.size)
        attacks = [
            from_block(each, body).but(trained=shape.gives_traits or who.has(each.name)) for each in body.attacks
        ]
        who = who.but(weapons=[*own * shape.keeps_gear, *attacks])
    return who.intending(weapon=0, declared=False)


def _scores(who: Fighter) -> Characteristics:
    return Characteristics(strength=who.strength, constitution=who.constitution, dexterity=who.dexterity)


def _dexterity(who: Fighter, aura: Aura) -> int:
    for effect in aura.effects:
        for change in effect.active.changes:
            on_dexterity = change.quantity is Quantity.CHARACTERISTIC and change.kind.upper().startswith("DEX")
            if on_dexterity and change in aura.changes:
                return changed_characteristic(who.dexterity, change.amount.points, effect.spell.system)
    return who.dexterity


def use_up(draft: Draft, bearer: str, names: Collection[str]) -> None:
    """Ends the earliest effect behind each of these boosts."""
    effects = aura_of(draft, bearer).effects
    spent = [next((each for each in effects if boost_name(each) == name), None) for name in names]
    end(draft, spent.__contains__, [bearer])


def absorb(draft: Draft, bearer: str, energy: Energy, might: int) -> None:
    wear_coils(draft, aura_of(draft, bearer), energy, max(0, might))


class Shown(Model):
    """What powers have added to a fighter, and the `armour` that they had without them."""

    armour: Protection
    points: int = 0
    damage: int = 0


class Showing(Record):
    """A saved fight that has one holds Protection and Damage Boosting in its fighters' own figures."""

    kind: ClassVar[str] = "revolution-powers-shown"

    fighters: dict[str, Shown] = {}


def unwritten(fight: Fight, draft: Draft) -> Fight:
    """Such a fight, with everyone's own figures back."""
    ledger = draft.get(Showing, f"{fight.id}/powers")
    draft.drop(ledger.id)
    for who in fight.fighters:
        if was := ledger.fighters.get(who.key):
            weapons = [
                each.but(might=max(MIN_MIGHT, each.might - was.damage * (each.delivery.action is not Action.POWER)))
                for each in who.weapons
            ]
            fight = fight.with_fighters(who.but(armour=was.armour, weapons=weapons))
    return fight
