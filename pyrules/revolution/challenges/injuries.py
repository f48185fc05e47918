"""Wounds outside combat, where they are Consequences."""

import re
from typing import NamedTuple

from pyrules.campaign import Draft
from pyrules.campaign.open_rolling import InTheOpen
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.consequences import Consequence, Duration
from pyrules.revolution.gear.energy import Harm, energy_damage, shielding
from pyrules.revolution.gear.harm import Exposure
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.wound import Blow, Wound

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


def injury_from(damage: int, toughness: int) -> Injury | None:
    """Damage lasts as the same wound would after a fight."""
    from pyrules.revolution.combat import carrying_over, health

    if not damage:
        return None
    return injury(carrying_over.lasting_wound(health.Injury(toughness=toughness, excess=max(0, damage - toughness))))


def blow_on(character: Character, blow: Blow, draft: Draft, *, armoured: bool) -> Blow:
    """The same blow, against a character's own Toughness and armour."""
    armour = kit_of(draft, character.id).armour() if armoured else ""
    return blow.but(toughness=min(character.toughness(CharacterOptions.of(draft)), 99), armour=armour)


def suffer(blow: Blow, draft: Draft, roller: Roller, label: str) -> Injury | None:
    rolled = draft.roll(blow, roller, label)
    hurt = injury_from(rolled.damage, blow.toughness)
    if hurt and hurt != injury(rolled.wound):
        draft.story.lines.append(f"Outside a fight each band starts a point later, so this is a {hurt.text}")
    return hurt


def energy_dice(damage: str) -> tuple[int, int]:
    """The Might and the sides of an energy's damage, which is one die for each point of Might.

    >>> energy_dice("4d6")
    (4, 6)
    """
    if not (dice := re.fullmatch(r"([1-9]\d*)d(\d+)", damage, re.IGNORECASE)):
        raise Refused("Energy rolls one die for each point of Might, so give its damage like 4d6")
    return int(dice[1]), int(dice[2])


def shock(energy: Energy, damage: str, victim: Exposure, draft: Draft, roller: Roller) -> Harm:
    """Rolls energy against a victim's armour, which does what its substance does against that energy."""
    (might, sides), dice, worn = energy_dice(damage), InTheOpen(draft, roller), victim.worn(draft)
    return energy_damage(energy, might, dice, shielding(energy, worn, victim.spot(worn, dice)), sides=sides)
