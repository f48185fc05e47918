"""Twisting a weapon or a shield out of shape with Form, in Advanced Combat."""

from pyrules.dice import Choice
from pyrules.errors import Refused
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.tactics import wear
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.powers.forming import FORM, might_for
from pyrules.revolution.powers.spells import Spell

_RULE = f"revolution/{FORM}"


def require_might(owner: Fighter, weapon: Weapon, spell: Spell, rule: str) -> None:
    """A point for each kilogram. A stat block gives no weights, so there the Narrator judges."""
    for thing in kit_of(owner.draft, owner.character).possessions:
        if thing.key == weapon.thing:
            reason = f"The {weapon.name} weighs {thing.gear.weight:g} kg, so it needs Might {might_for(thing)}"
            owner.draft.require(spell.might >= might_for(thing), reason, rule)


def ruin(user: Fighter, form: Spell, owner: Fighter) -> None:
    """It is broken until it is repaired. A kit cannot say so of a thing with no Toughness, so there it is damaged."""
    whole = [each for each in owner.stats.weapons if not (each.natural or owner.is_broken(each))]
    grips = {each.thing: each for each in reversed(whole)}.values()
    things = {each.name: each for each in sorted(grips, key=lambda each: (not owner.holds(each), each.blocks))}
    if not things:
        raise Refused(f"{owner.name} has no weapon or shield to ruin")
    choice = Choice(user.name, "Ruin what?", {name: name for name in things}, next(iter(things)), rule=_RULE)
    weapon = things[user.roller.choose(choice) if len(things) > 1 else choice.default]
    require_might(owner, weapon, form, _RULE)
    owner.set_use(weapon, ruined=not weapon.toughness)
    wear(owner, weapon, max(1, weapon.toughness - owner.use_of(weapon).damage), "is twisted out of shape")
