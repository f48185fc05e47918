"""A character as a line of text, much as the book writes one."""

import re

from pydantic import ValidationError

from pyrules.errors import Refused
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character, Motivation
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.characters.trait_lists import named
from pyrules.revolution.skill import SHIFT
from pyrules.wording import shortened

_ITEM = re.compile(r"(?:[^,;\n\[(]|[\[(][^\])]*[\])]?)+")
_CHARACTERISTIC = re.compile(rf"\b({'|'.join(each.name for each in Characteristic)}|POW|Size) ?(\d+)", re.IGNORECASE)
_SKILL = re.compile(rf"({'|'.join(Skill)})\b:? *(?:(\d+)%?)? *(?:[\[(]([^\])]*)[\])]?)? *(?:(\d+)%?)?", re.IGNORECASE)
_SCORED = re.compile(r"(.*?) *(?:\b(\d+)%?)?")


def npc_from(character_id: str, line: str) -> Character:
    """An NPC from a name and whatever else is known. A number after the name is every other skill.

    >>> guard = npc_from("1", "Guard 30, STR 13, Close Combat 45 [1H Spear], Dodge")
    >>> guard.score(Skill.RIDE), guard.skill_roll(Skill.CLOSE_COMBAT, ["1H Spear"]).score, guard.might()
    (30, 75, 1)
    """
    head, rest = (*re.split("[,:;]", line, maxsplit=1), "")[:2]
    name, rating = _scored(head)
    try:
        character = Character(id=character_id, name=name, npc=True, rating=rating)
    except ValidationError:
        raise Refused("Start with a name of 40 letters at most, and a score up to 300, such as “Guard 40”") from None
    return described(character, rest)


def described(character: Character, text: str) -> Character:
    """The character with more Characteristics, skills and Traits.

    A score before the brackets is raw. One after them, or after a lone Trait, includes the Trait's 30.
    """
    items = [item.strip() for item in _ITEM.findall(text) if item.strip()]
    # Characteristics go first, or they would move the skills that were written before them.
    for item in sorted(items, key=lambda item: not _CHARACTERISTIC.match(item)):
        try:
            character = _with(character, item)
        except ValidationError:
            raise Refused(f"“{shortened(item)}” has a number too large, or a name too long") from None
    return character


def motivations_from(text: str) -> tuple[Motivation, ...]:
    """One Motivation a line, with its score at the end.

    >>> [each.score for each in motivations_from("Clear my name 60%\\nSee the sea")]
    [60, 30]
    """
    lines = [_scored(line) for line in text.splitlines() if line.strip()]
    try:
        return tuple(Motivation(text=words, score=30 if score is None else score) for words, score in lines)
    except ValidationError:
        raise Refused("A Motivation is up to 120 characters, then a score up to 300") from None


def _with(character: Character, item: str) -> Character:
    if _CHARACTERISTIC.match(item):
        for name, score in _CHARACTERISTIC.findall(item.upper().replace("POW", "WIL")):
            if name == "SIZE":
                character = character.but(size=score)
            else:
                scores = character.characteristics.but(**{Characteristic[name].value: score})
                character = character.but(characteristics=scores)
        return _with(character, rest) if (rest := _CHARACTERISTIC.sub("", item).strip()) else character
    skill: Skill | None
    if match := _SKILL.fullmatch(item):
        skill, names = Skill(match[1]), [name.strip() for name in (match[3] or "").split(",") if name.strip()]
        score = int(match[2]) if match[2] else int(match[4]) - SHIFT * bool(names) if match[4] else None
    else:
        name, score = _scored(item)
        skill, names, score = named(name).skill, [name], None if score is None else score - SHIFT
    if skill is None and score is not None:
        raise Refused(f"Which skill is “{shortened(item)}”? Write it like Close Combat 45 [Whip]")
    for name in names:
        character = character if character.trait(name) else character.with_trait(named(name, skill))
    return character.with_score(skill, score) if skill and score is not None else character


def _scored(text: str) -> tuple[str, int | None]:
    match = _SCORED.fullmatch(" ".join(text.split()))
    return (match[1], int(match[2]) if match[2] else None) if match else (text, None)
