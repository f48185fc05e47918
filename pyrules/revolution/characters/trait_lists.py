"""The Traits that the book names, read from its lists."""

import re
from functools import cache, lru_cache

from pyrules.reference.markup import plain, spans
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.skills import Kind, Skill, Trait

OWN_PEOPLE = "*"

_KIND_BY_PREFIX = {"language": Kind.LANGUAGE, "literacy": Kind.LITERACY, "status": Kind.STATUS}


@cache
def families() -> dict[str, tuple[Trait, ...]]:
    """The members of each family, such as "a mount", by its name in lower case."""
    return {
        str(family).lower(): tuple(
            Trait(name=name, skill=Skill(str(skill)), kind=Kind(str(kind))) for name in _names(str(cell))
        )
        for family, skill, kind, cell in entry("revolution", "trait_lists", "families-of-traits").rows
    }


@cache
def known_traits() -> tuple[Trait, ...]:
    """Every Trait that has a name of its own. A weapon that is also thrown comes first under Close Combat."""
    common = [
        Trait(name=name, skill=Skill(plain(skills).split(" or ")[-1]))
        for skills, names in entry("revolution", "trait_lists", "common-traits").rows
        for name in _names(str(names))
    ]
    members = [trait for traits in families().values() for trait in traits if OWN_PEOPLE not in trait.name]
    return tuple(dict.fromkeys(trait for trait in (*common, *members) if not is_placeholder(trait)))


@cache
def any_of(words: str) -> list[Trait]:
    """The common Traits that "any craft trait", "any non-combat trait" or "any trait" stands for."""
    sort = words.removeprefix("any").removesuffix("trait").strip()
    powers = families()["a manipulation trait"]
    common = [each for each in known_traits() if each.kind is Kind.TRAIT and each not in powers]
    if sort in ("", "non-combat"):
        return [each for each in common if each.skill and not (sort and each.skill.is_combat)]
    skills = (Skill.AGILITY, Skill.ATHLETICS) if sort == Skill.AGILITY else (Skill(sort),)
    return [each for each in common if each.skill in skills]


@lru_cache(maxsize=512)
def is_placeholder(trait: Trait) -> bool:
    """Whether it only stands for a family whose members the player names, such as "Spell"."""
    return (trait,) in families().values()


def named(name: str, skill: Skill | None = None) -> Trait:
    """A Trait as somebody wrote it. It goes under the skill given, or else its usual one, if it has one.

    >>> named("hide").skill, named("Language: Zotai").kind, named("Always elegant").kind
    (<Skill.STEALTH: 'stealth'>, <Kind.LANGUAGE: 'language'>, <Kind.FREEFORM: 'freeform'>)
    """
    if known := _by_name().get(name.casefold()):
        return known.but(skill=skill) if skill else known
    if kind := _KIND_BY_PREFIX.get(re.split(r"\W", name.casefold())[0]):
        usual = Skill.KNOWLEDGE if kind is Kind.LITERACY else Skill.COMMUNICATION
        return Trait(name=name, skill=skill or usual, kind=kind)
    return Trait(name=name, skill=skill, kind=Kind.TRAIT if skill else Kind.FREEFORM)


@cache
def _by_name() -> dict[str, Trait]:
    return {trait.name.casefold(): trait for trait in reversed(known_traits())}


def _names(cell: str) -> list[str]:
    """The names in a cell, or in the first column of the table that it links to."""
    if target := next((span.target for span in spans(cell) if span.target), None):
        return [str(row[0]).removesuffix("*") for row in entry("revolution", "skills", target).rows]
    return cell.split(", ")
