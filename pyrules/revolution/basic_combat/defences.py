"""What a target can roll against an attack."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import usual_skill
from pyrules.revolution.skill import SHIFT

EVASIONS = ("Dodge", "Take Cover", "Roll")


class Rating(NamedTuple):
    """A skill's raw score, and the Trait that adds to it if there is one. `penalties` come with the weapon.

    A success marks the skill, unless the score is `borrowed` from something else, such as an Allegiance.
    """

    skill: Skill
    score: int
    trait: str = ""
    penalties: int = 0
    borrowed: bool = False

    def __str__(self) -> str:
        return self.skill.title() + f" [{self.trait}]" * bool(self.trait)

    @property
    def worth(self) -> int:
        return self.score + SHIFT * (bool(self.trait) - self.penalties)


def wielding(who: Fighter, weapon: Weapon) -> Rating:
    """A rider who lacks the mount's Trait loses the weapon's."""
    skill = weapon.delivery.skill
    trained = who.is_trained_in(weapon) and (who.keeps_weapon_trait or not skill.is_combat)
    return Rating(skill, who.score(skill), (weapon.trait or weapon.name) if trained else "", weapon.penalties)


def defences(who: Fighter, against: Weapon, options: BasicCombatOptions, table: CharacterOptions) -> list[Rating]:
    """Every defence that is open to them, the best first."""
    if against.delivery is Delivery.CLOSE:
        ratings = list(_in_melee(who))
    elif options.will_only and against.delivery is not Delivery.RANGED:
        ratings = [_with(who, *usual_skill(Characteristic.WIL))]
    elif against.delivery is Delivery.OVERCOME:
        ratings = list(_resisting(who, against.overcomes, table))
    else:
        ratings = [_with(who, Skill.AGILITY, trait) for trait in (*EVASIONS, *["Shield"] * who.shielded)]
    return sorted(dict.fromkeys(ratings), key=lambda rating: -rating.worth)


def _in_melee(who: Fighter) -> Iterator[Rating]:
    yield from (wielding(who, each) for each in who.weapons if each.held and each.delivery is Delivery.CLOSE)
    yield from (_with(who, skill, "Dodge") for skill in (Skill.CLOSE_COMBAT, Skill.AGILITY))


def _resisting(who: Fighter, characteristic: Characteristic, table: CharacterOptions) -> Iterator[Rating]:
    skill, trait = usual_skill(characteristic, table)
    others = ("Balance", "Acrobatics") if characteristic is Characteristic.DEX else ()
    return (_with(who, skill, each) for each in (trait, *others))


def _with(who: Fighter, skill: Skill, trait: str) -> Rating:
    if who.has(trait):
        return Rating(skill, who.score(skill), trait)
    return Rating(skill, who.score(skill) if skill.is_combat else who.last_ditch.get(trait, who.score(skill)))
