"""Every way that a character can attack with what they have, bare hands included."""

from functools import cache, partial
from typing import NamedTuple

from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.bodies import natural_weapons
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Kit, Place, Possession
from pyrules.revolution.gear.melee import Grip, MeleeLine, effects, grips, melee_line
from pyrules.revolution.gear.models import Ammunition, MeleeWeapon, RangedWeapon, listed
from pyrules.revolution.gear.ranged import RangedLine, ranged_line, thrown
from pyrules.revolution.skill import SkillRoll

FIST, KICK = -1, -2
RANGED_OPENING = 20
# What the list of Traits calls the ones that the weapon tables shorten.
TRAIT_NAMES = {"SMG": "Submachinegun"}


class Arm(NamedTuple):
    """A weapon's line for its wielder. `key` is its possession's, or FIST or KICK.

    `roll` counts the Trait, if they have it, and the line's Penalties. `strike_rank` is for an Opening Move.
    `rounds` is the ammunition left, as the kit counts it. An untrained kick is `downed_only`.
    """

    key: int
    name: str
    line: MeleeLine | RangedLine
    skill: Skill
    trait: str
    roll: SkillRoll
    strike_rank: int
    in_hand: bool
    rounds: int = 0
    downed_only: bool = False


@cache
def _unarmed(size: int) -> tuple[Possession, Possession]:
    return (
        Possession(key=FIST, gear=stock(MeleeWeapon, "fist"), place=Place.HAND),
        Possession(key=KICK, gear=_kick().but(reach=size), place=Place.HAND),
    )


@cache
def _kick() -> MeleeWeapon:
    return natural_weapons()["Kick"]


def arms_of(character: Character, kit: Kit, options: CharacterOptions = BY_THE_BOOK) -> list[Arm]:
    """What is in the hands, then what can be readied, then fist and kick. Nothing packed or broken counts."""
    usable = [each for each in kit.possessions if each.to_hand and each.count and not each.broken]
    usable.sort(key=lambda each: each.place is not Place.HAND)
    return [arm for each in (*usable, *_unarmed(character.size)) for arm in lines_of(each, character, kit, options)]


def lines_of(held: Possession, character: Character, kit: Kit, options: CharacterOptions = BY_THE_BOOK) -> list[Arm]:
    """One thing's lines: one for each edge or head, and none for what this character cannot attack with."""
    strength, might = character.wielding_strength(options), character.might(options)

    def arm(name: str, line: MeleeLine | RangedLine, skill: Skill, strike_rank: int, rounds: int = 0) -> Arm:
        trait = _trait(character, line)
        low = held.key == KICK and not character.trait("Kicking")
        roll = character.skill_roll(skill, [trait], options).but(penalties=line.penalties)
        return Arm(held.key, name, line, skill, trait, roll, strike_rank, held.place is Place.HAND, rounds, low)

    weapon = held.gear
    if isinstance(weapon, MeleeWeapon) and (possible := grips(weapon, character.size)):
        line_for = partial(
            melee_line,
            strength=strength,
            might=might,
            size=character.size,
            grip=held.grip if held.grip in possible else None,
            thrust=bool(character.trait("Sword Finesse: Thrust")),
            fencing=bool(character.trait("Sword Finesse: Fencing")),
        )
        lines = {weapon.name: line_for(weapon)}
        if weapon.cutting_damage:
            lines[f"{weapon.name} (cutting)"] = line_for(weapon, cutting=True)
        if weapon.second_head:
            lines[f"{weapon.name} (second head)"] = line_for(weapon.but(damage=weapon.second_head))
        opening = character.strike_rank + weapon.reach
        return [arm(name, line, Skill.CLOSE_COMBAT, opening) for name, line in lines.items()]
    if isinstance(weapon, RangedWeapon):
        supply = kit.supply(held)
        ammunition = supply.gear if supply and isinstance(supply.gear, Ammunition) else None
        if ammunition or (weapon.damage and not weapon.calibres):
            line = ranged_line(weapon, ammunition, strength, might)
            opening = character.characteristics.dexterity + RANGED_OPENING
            return [arm(weapon.name, line, Skill.RANGED_COMBAT, opening, kit.shots_left(held))]
    return []


def throwing(held: Possession, character: Character, kit: Kit, options: CharacterOptions = BY_THE_BOOK) -> Arm | None:
    """A close combat weapon's line as a missile, which keeps its energy and its Damage Effects."""
    if not isinstance(held.gear, MeleeWeapon) or not held.count or held.broken:
        return None
    arm = lines_of(held.but(gear=thrown(held.gear, character.size)), character, kit, options)[0]
    assert isinstance(arm.line, RangedLine)
    kept = {effect: trigger for effect, trigger in effects(held.gear).items() if effect == "stun"}
    return arm._replace(line=arm.line._replace(energy=held.gear.energy, effects=arm.line.effects | kept))


def _trait(character: Character, line: MeleeLine | RangedLine) -> str:
    """The weapon's Trait, under the name that the character has it by: Sword, 1H Sword or 2H Sword.

    So a throwing Trait and its 1H Close Combat Trait each serve for the other.
    """
    hands = "2H" if isinstance(line, MeleeLine) and line.grip is Grip.TWO_HANDS else "1H"
    traits = listed(line.weapon.traits)
    names = [name for trait in traits for name in (trait, f"{hands} {trait}", TRAIT_NAMES.get(trait, trait))]
    if hands == "2H":
        names = [name for name in names if not (held := character.trait(name)) or held.skill is not Skill.RANGED_COMBAT]
    return next((name for name in names if character.trait(name)), names[0] if names else "")
