"""Gear from a Quick Exit in the workshop, which lasts for one fight."""

from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.gear.kit import Place, kit_of


def note_use(fighter: Fighter, weapon: Weapon | None) -> None:
    """Marks a makeshift weapon that has attacked or defended."""
    if weapon and fighter.character and not weapon.natural:
        possessions = kit_of(fighter.draft, fighter.character).possessions
        if any(each.makeshift and each.key == weapon.thing for each in possessions):
            fighter.set_use(weapon, spent=True)


def use_up(fighter: Fighter) -> None:
    """As the fight ends: the makeshift weapons that they used in it, and any such armour that they wore."""
    spent = {thing for thing, use in fighter.now.uses.items() if use.spent}
    for each in kit_of(fighter.draft, fighter.character).possessions if fighter.sheet else ():
        if each.makeshift and (each.key in spent or each.place is Place.WORN):
            fighter.draft.put(kit_of(fighter.draft, fighter.character).used_up(each.key))
            state = "is as it was before the hasty work" if each.before else "has had its one use"
            fighter.tell(Happened.WEAPON, weapon=each.gear.name, state=state)
