"""Wounds outside combat, where they are Consequences."""

import re
from typing import NamedTuple

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import character_options
from pyrules.revolution.consequences import Consequence, Duration
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.wound import Blow, Wound, wound_of

WOUNDS = (Wound.MINOR, Wound.MAJOR, Wound.LETHAL)
WOUND_WORDS = re.compile(r"\b(minor|major|lethal) wound", re.IGNORECASE)


class Injury(NamedTuple):
    """How one wound is written as a Consequence."""

    text: str
    duration: Duration
    signs: int

    def held_by(self, holder: str, new_id: str) -> Consequence:
        return Consequence(id=new_id, positive=False, holder=holder, **self._asdict())


def injury(wound: Wound) -> Injury:
    rows = entry("revolution", "wounds", "damage-to-consequence-conversion").named_rows()
    written = str(rows[WOUNDS.index(wound)]["Consequence"])
    return Injury(written.rstrip("(-) "), Duration.RECURRING if "(" in written else Duration.NORMAL, written.count("-"))


def lasting_wound(damage: int, toughness: int) -> Wound:
    """Outside combat the bands start a point later, so damage equal to Toughness is still Minor."""
    return Wound.MINOR if damage == 1 else wound_of(max(0, damage - 1), toughness)


def blow_on(character: Character, blow: Blow, draft: Draft, *, armoured: bool) -> Blow:
    """The same blow, against a character's own Toughness and armour."""
    armour = kit_of(draft, character.id).armour() if armoured else ""
    return blow.but(toughness=min(character.toughness(character_options(draft)), 99), armour=armour)


def suffer(blow: Blow, draft: Draft, roller: Roller, label: str) -> Injury | None:
    wound = lasting_wound(draft.roll(blow, roller, label).damage, blow.toughness)
    return None if wound is Wound.NONE else injury(wound)
