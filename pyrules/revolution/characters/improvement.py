"""Improvement Sessions, and what their points buy."""

from dataclasses import dataclass
from math import ceil

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters import slots
from pyrules.revolution.characters.character import MAX_POINTS, Character
from pyrules.revolution.characters.fate import choose_spend, strain_motivation
from pyrules.revolution.characters.options import CharacterOptions, Experience
from pyrules.revolution.characters.prerequisites import missing_for
from pyrules.revolution.characters.skills import Kind, Skill, Trait
from pyrules.revolution.modified_roll import Result, cheapest_spends
from pyrules.revolution.skill import MAX_SKILL
from pyrules.wording import counted

MAX_MARKS = 3
FULL_SCENARIO = 10

_PRICES = {Kind.BACKGROUND: 2, Kind.ENVIRONMENT: 3}
_SLOW_TO_RISE = (Characteristic.DEX, Characteristic.INT)


def price_of_roll(score: int) -> int:
    return max(1, ceil(score / 10))


def price_of_trait(character: Character, trait: Trait) -> int:
    """Reading a language that you speak is free, in an alphabet that you already read."""
    alphabet = character.trait(trait.base)
    spoken = character.trait(trait.name.replace("Literacy", "Language"))
    if trait.kind is Kind.LITERACY and spoken and alphabet and alphabet.kind is Kind.LITERACY:
        return 0
    return _PRICES.get(trait.kind, 1)


def slot_for_increase(character: Character, skill: Skill, which: Characteristic, options: CharacterOptions) -> int:
    """The number of the Slot that the skill's next increase must take."""
    taken = [each.name for each in slots.listed_under(character, skill, options) if each.kind is Kind.INCREASE]
    if not options.easier_increase:
        return 5 * (len(taken) + 1)
    slow = sum(taken.count(_increase_name(each)) for each in _SLOW_TO_RISE)
    return max(3 * (len(taken) + 1), 5 * (slow + 1) * (which in _SLOW_TO_RISE))


@dataclass(frozen=True)
class HoldImprovementSession(Move):
    """Gives every player character their points, and turns their marks into points on those skills."""

    points: int

    title = "Improvement Session"

    def make(self, draft: Draft, roller: Roller) -> None:
        options = CharacterOptions.of(draft)
        for character in draft.all(Character):
            if not (character.npc or character.supporting):
                motivations = [each.but(marked=False, may_improve=each.marked) for each in character.motivations]
                draft.put(self._awarded(character, options.experience).but(marks={}, motivations=motivations))

    def _awarded(self, character: Character, experience: Experience) -> Character:
        marks = {skill: min(number, MAX_MARKS) for skill, number in character.marks.items() if number}
        if experience is Experience.MARKS:
            return character.but(saved_points={skill: price_of_roll(character.score(skill)) + 1 for skill in marks})
        character = character.but(points=min(character.points + self.points, MAX_POINTS))
        if character.dedication:
            tithe = min(self.points, self.points // 2 + 1)
            character = _saving(character.but(points=character.points - tithe), character.dedication, tithe)
        for skill, number in marks.items():
            character = _saving(character, skill, number * (experience is Experience.POINTS_AND_MARKS))
        return character


@dataclass(frozen=True)
class ImproveSkill(Move):
    character: str
    skill: Skill

    @property
    def title(self) -> str:
        return f"Improve {self.skill.title()}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        score = character.score(self.skill)
        draft.put(_paying(draft, character, price_of_roll(score), self.skill))
        gifted_up_to = character.base(self.skill) * CharacterOptions.of(draft).gifted
        score = _improved(draft, roller, character, self.skill.title(), score, gifted_up_to)
        draft.put(draft.get(Character, self.character).with_score(self.skill, score))


@dataclass(frozen=True)
class ImproveMotivation(Move):
    character: str
    place: int

    title = "Improve a Motivation"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        motivation = character.motivations[self.place]
        reason = "Only a Motivation that was activated before this Improvement Session can improve"
        draft.require(motivation.may_improve, reason, "revolution/activating-motivations")
        by_use = CharacterOptions.of(draft).experience is Experience.MARKS
        draft.put(_paying(draft, character, 0 if by_use else price_of_roll(motivation.score)))
        score = _improved(draft, roller, character, motivation.text, motivation.score)
        character = draft.get(Character, self.character)
        draft.put(character.with_motivation(self.place, score=score, may_improve=not by_use))


@dataclass(frozen=True)
class Learn(Move):
    character: str
    trait: Trait

    @property
    def title(self) -> str:
        return f"Learn {self.trait.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character, trait, options = draft.get(Character, self.character), self.trait, CharacterOptions.of(draft)
        rule = "revolution/learning-new-traits"
        draft.require(not character.trait(trait.name), f"{character.name} already has {trait.name}", rule)
        draft.require(trait.kind is not Kind.INNATE, "An innate Trait cannot be learnt", rule)
        if trait.kind in (Kind.STUNT, Kind.BACKGROUND):
            needed = "its base Trait" if trait.kind is Kind.STUNT else "its people's language"
            draft.require(character.trait(trait.base), f"{trait.name} builds on {needed}, which comes first", rule)
        missing = missing_for(trait.name, character, options)
        draft.require(not missing, f"{trait.name} needs {' and '.join(missing)} first", rule)
        skill = options.in_play(trait.skill) if trait.skill else None
        fits = not skill or trait.may_be_listed_under(skill)
        draft.require(fits, f"{trait.name} takes a Survival Slot", "revolution/environmental-traits")
        learned = character.with_trait(trait)
        if skill and (slot := slots.filled(learned, skill, options)) > slots.filled(character, skill, options):
            draft.require(
                slot <= slots.slots(character, skill), f"{skill.title()} has no free Slot", "revolution/skill-slots"
            )
            reserved = options.fifth_slot_reserved and slot % 5 == 0
            reason = f"Slot {slot} of {skill.title()} is kept for a Characteristic"
            draft.require(not reserved, reason, "revolution/encouraging-characteristic-increase")
        draft.put(_paying(draft, learned, price_of_trait(character, trait), skill))
        draft.story.lines.append(f"{character.name} learns {trait.name}")


@dataclass(frozen=True)
class RaiseCharacteristic(Move):
    character: str
    skill: Skill
    which: Characteristic

    @property
    def title(self) -> str:
        return f"Raise {self.which.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character, options = draft.get(Character, self.character), CharacterOptions.of(draft)
        rule, name = "revolution/improving-characteristics", self.skill.title()
        slot = slot_for_increase(character, self.skill, self.which, options)
        filled, room = slots.filled(character, self.skill, options), slots.slots(character, self.skill)
        draft.require(self.skill.rests_on(self.which), f"{name} is not based on {self.which.name}", rule)
        draft.require(room >= slot, f"This takes Slot {slot} of {name}, which has only {room}", rule)
        draft.require(filled >= slot - 1, f"The first {slot - 1} Slots of {name} must be filled first", rule)
        draft.require(filled < room, f"{name} has no free Slot", rule)
        increase = Trait(name=_increase_name(self.which), skill=self.skill, kind=Kind.INCREASE)
        raised = draft.put(_paying(draft, character, 1, self.skill).with_trait(increase).raising(self.which, 1))
        draft.story.lines.append(f"{self.which.name} is now {raised.characteristics[self.which]}")


@dataclass(frozen=True)
class SavePoints(Move):
    """Ties all of a character's free points to a skill, for a later session."""

    character: str
    skill: Skill

    title = "Save Improvement Points"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        draft.put(_saving(character.but(points=0), self.skill, character.points))


@dataclass(frozen=True)
class Dedicate(Move):
    """With no skill, it ends the Dedication."""

    character: str
    skill: Skill | None

    title = "Dedication"

    def make(self, draft: Draft, roller: Roller) -> None:
        character, options = draft.get(Character, self.character), CharacterOptions.of(draft)
        rule, moved = "revolution/dedicating-to-a-skill", character.but(dedication=self.skill)
        draft.require(
            not (self.skill and options.stunts_share_slots), "Shared Slots replace Dedication at this table", rule
        )
        if old := character.dedication:
            reason = f"{old.title()} would hold more Traits than it has Slots"
            draft.require(slots.free(moved, old, options) >= 0, reason, rule)
        draft.put(moved)


@dataclass(frozen=True)
class Forget(Move):
    """Removes a Trait. Losing a Characteristic increase takes its point away."""

    character: str
    trait: Trait

    @property
    def title(self) -> str:
        return f"Remove {self.trait.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        traits = list(character.traits)
        traits.remove(self.trait)
        for which in Characteristic:
            if self.trait.kind is Kind.INCREASE and self.trait.name == _increase_name(which):
                character = character.raising(which, -1)
        draft.put(character.but(traits=traits))


def _increase_name(which: Characteristic) -> str:
    return f"+1 {which.name}"


def _saving(character: Character, skill: Skill, points: int) -> Character:
    saved = min(character.saved_points.get(skill, 0) + points, MAX_POINTS)
    return character.but(saved_points=character.saved_points | {skill: saved})


def _paying(draft: Draft, character: Character, price: int, skill: Skill | None = None) -> Character:
    """Points saved on the skill go first."""
    saved = min(price, character.saved_points.get(skill, 0)) if skill else 0
    reason = f"That costs {counted(price, 'Improvement Point')}, and {character.name} has {saved + character.points}"
    draft.require(price <= saved + character.points, reason, "revolution/improvement-points")
    paid = character.but(points=max(0, character.points - (price - saved)))
    return _saving(paid, skill, -saved) if skill else paid


def _improved(draft: Draft, roller: Roller, character: Character, name: str, score: int, gifted_up_to: int = 0) -> int:
    """The new score. Any Fate that is spent on the roll comes off the draft's character."""

    def result_of(roll: int) -> Result:
        return Result(2, "2d4") if roll > score else Result(1, "1d4") if roll <= gifted_up_to else Result(0, "")

    label = f"{character.name}: improving {name}"
    roll = draft.roll(AnyDice(expr="1d100"), roller, label).total
    spends = [each._replace(goal=f"Gain {each.goal}") for each in cheapest_spends(roll, result_of, best=2)]
    if spend := choose_spend(draft, roller, character.id, spends):
        roll = spend.roll
        strain_motivation(draft, roller, character.id, spend.cost)
    dice = result_of(roll).name
    gain = draft.roll(AnyDice(expr=dice), roller, label).total if dice else 1
    draft.story.lines.append(f"{roll} against {score}: {name} gains {gain}, to {score + gain}")
    return min(score + gain, MAX_SKILL)
