"""Fatigue, which is a Consequence, and the load that can bring it on."""

import re
from dataclasses import dataclass
from enum import auto

from pydantic import Field

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller, Step
from pyrules.errors import Refused
from pyrules.model import Term, whole
from pyrules.revolution import consequences
from pyrules.revolution.challenges.challenge import Answer, Challenge, Table
from pyrules.revolution.characters.character import Character
from pyrules.revolution.consequences import MAX_SIGNS, PARTY, Consequence, Duration
from pyrules.revolution.gear.carrying import BULKIEST_PACK, Burden, burden, encumbrance
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.models import Armour, Gear, Item, RangedWeapon
from pyrules.revolution.time_scale import ShiftTime, TimeScale, current_scale, ending_at
from pyrules.wording import counted

FATIGUE = "Fatigued"

_TIRED = re.compile(r"\b(fatigue|exhaust|tired)", re.IGNORECASE)
_LOADS = "revolution/equipment-penalties"


class Arms(Term):
    NONE = auto()
    LARGE = auto()
    CREWED = auto()


def burden_of(table: Table, character_id: str) -> Burden:
    kit = kit_of(table, character_id)
    return burden(kit.worn, kit.carried)


def fatigue_of(table: Table, holder: str) -> list[Consequence]:
    return [each for each in consequences.held_by(table, holder) if not each.positive and _TIRED.search(each.text)]


class Load(Challenge):
    """What fatigue and gear cost: each character's, or those of a typed load. `armour` is a stock suit's id."""

    armour: str = Field(default="", title="Armour")
    arms: Arms = Field(default=Arms.NONE, title="Weapon in hand")
    pack: int = whole("Bulk of the pack", BULKIEST_PACK, default=1)
    minuses: int = whole("Minuses of Fatigue", MAX_SIGNS, default=0)

    def answer(self, table: Table) -> Answer:
        if not self.characters:
            worn = [stock(Armour, self.armour)] if self.armour else []
            carried: list[Gear] = [Item(name="Pack", encumbrance=self.pack)]
            if self.arms is not Arms.NONE:
                carried.append(RangedWeapon(name="Weapon", hand_carried=True, crewed=self.arms is Arms.CREWED))
            load = burden(worn, carried)
            steps = [_hindered("This load", load, encumbrance(worn, carried)), *_tired("Fatigue", self.minuses)]
            return Answer(f"{_minuses(load.physical)} in a physical Conflict", steps)
        party, steps = self.party(table), []
        holders = {each.id: f"{each.name}'s Fatigue" for each in party} | {PARTY: "The party's Fatigue"}
        signs = {holder: sum(each.signs for each in fatigue_of(table, holder)) for holder in holders}
        for holder, name in holders.items():
            steps += _tired(name, signs[holder])
        steps += [_hindered(each.name, burden_of(table, each.id), kit_of(table, each.id).encumbrance) for each in party]
        return Answer(f"{_minuses(sum(signs.values()))} of Fatigue" if any(signs.values()) else "No Fatigue", steps)


def _minuses(number: int) -> str:
    return counted(number, "minus", "minuses")


def _hindered(name: str, load: Burden, threshold: int) -> Step:
    if not any((*load, threshold)):
        return Step(f"{name}: no burden", _LOADS)
    return Step(f"{name}: {_minuses(load.physical)} physical, {load.social} social, Threshold {threshold}", _LOADS)


def _tired(name: str, signs: int) -> list[Step]:
    if not signs:
        return []
    from pyrules.revolution.combat.carrying_over import LIFE_PER_SIGN

    words = f"{name}: {_minuses(signs)}, or {signs * LIFE_PER_SIGN} Life Points in Advanced Combat"
    return [Step(words, "revolution/fatigue-as-life-point-loss")]


@dataclass(frozen=True)
class Tire(Move):
    """A minus of Fatigue for each character. The ids of new Consequences start with `new_id`."""

    characters: tuple[str, ...]
    new_id: str

    previewed = True
    title = "Add Fatigue"

    def make(self, draft: Draft, roller: Roller) -> None:
        for number, holder in enumerate(self.characters):
            new = Consequence(
                id=f"{self.new_id}-{number}", text=FATIGUE, positive=False, holder=holder, arose=current_scale(draft)
            )
            draft.story.lines.append(f"{draft.get(Character, holder).name}: {consequences.inflict(draft, new, roller)}")


@dataclass(frozen=True)
class Sleep(Move):
    """A night in Narrative Time clears some minuses from each sleeper, and from the party's own Fatigue."""

    characters: tuple[str, ...]
    minuses: int

    previewed = True
    title = "Sleep"

    def make(self, draft: Draft, roller: Roller) -> None:
        names = {each: draft.get(Character, each).name for each in self.characters} | {PARTY: "The party"}
        for holder, name in names.items():
            left = self.minuses
            for each in fatigue_of(draft, holder):
                if each.duration is not Duration.PERMANENT and (cleared := min(left, each.signs)):
                    consequences.erase(draft, each, cleared)
                    draft.story.lines.append(f"{name} sleeps off {_minuses(cleared)} of {each}")
                    left -= cleared
        if not draft.story.lines:
            raise Refused("None of them has any Fatigue to sleep off")
        if current_scale(draft).marker < TimeScale.NARRATIVE.marker:
            over = ending_at(draft, TimeScale.NARRATIVE)
            draft.story.lines.append("Narrative Time" + f" ends {', '.join(over)}" * bool(over))
            ShiftTime(TimeScale.NARRATIVE).make(draft, roller)
