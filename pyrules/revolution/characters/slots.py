"""How many Traits a skill has room for, and how many it holds."""

from math import ceil

from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Kind, Skill, Trait, counted_as

_RELATED_WEAPONS = {
    "Martial Arts": "Brawl",
    "Grapple": "Brawl",
    "Dagger": "Brawl",
    "Polearm": "Spear",
    "Hammer": "Axe",
    "Mace": "Axe",
}


def slots(character: Character, skill: Skill) -> int:
    return ceil(character.score(skill) / (5 if character.dedication is skill else 10))


def listed_under(character: Character, skill: Skill, options: CharacterOptions) -> list[Trait]:
    return [trait for trait in character.traits if trait.skill and options.in_play(trait.skill) is skill]


def filled(character: Character, skill: Skill, options: CharacterOptions) -> int:
    traits = listed_under(character, skill, options)
    increases = sum(trait.kind is Kind.INCREASE for trait in traits)
    return increases + len(
        {_slot(trait, options) for trait in traits if trait.kind not in (Kind.INNATE, Kind.INCREASE)}
    )


def free(character: Character, skill: Skill, options: CharacterOptions) -> int:
    """Below 0 when the skill holds more than it may."""
    return slots(character, skill) - filled(character, skill, options)


def _slot(trait: Trait, options: CharacterOptions) -> str:
    """Traits that share a Slot give the same name here."""
    if trait.kind in (Kind.LANGUAGE, Kind.LITERACY, Kind.STATUS):
        return trait.kind
    name = trait.base if trait.kind is Kind.STUNT and options.stunts_share_slots and trait.base else trait.name
    if options.weapons_share_slots and trait.skill is Skill.CLOSE_COMBAT:
        weapon = name.removeprefix("1H ").removeprefix("2H ")
        return _RELATED_WEAPONS.get(weapon, weapon)
    return counted_as(name)
