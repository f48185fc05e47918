"""A character in the making, and the questions that give them Traits and skill points."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from pyrules.dice import Choice, Roller
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters import slots
from pyrules.revolution.characters.careers import Grant
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.prerequisites import missing_for
from pyrules.revolution.characters.skills import Kind, Skill, Trait
from pyrules.revolution.characters.trait_lists import OWN_PEOPLE, any_of, families, is_placeholder, named

POINTS_FOR_A_REPEAT = 5
FREE_TRAITS = 2

_OTHER = "Another, to name on the sheet"


@dataclass
class Newcomer:
    """`people` names their own language, culture and homeland. `allegiance` is what a Profession has added to it."""

    character: Character
    people: str
    options: CharacterOptions
    roller: Roller
    allegiance: int = 0

    def ask(self, question: str, options: Mapping[str, str], rule: str, notes: Mapping[str, str] = {}) -> str:
        """The first option is the default, and a lone one is taken without asking."""
        first = next(iter(options))
        if len(options) == 1:
            return first
        return self.roller.choose(Choice(self.character.name, question, options, first, notes, f"revolution/{rule}"))

    def train(self, skill: Skill, points: int) -> None:
        skill = self.options.in_play(skill)
        self.character = self.character.with_score(skill, self.character.score(skill) + points)

    def take(self, grant: Grant, rule: str, earlier: Sequence[Trait] = ()) -> None:
        """Picks a grant's Traits. One that is among the `earlier` ones is worth skill points instead."""
        choices = {name: self._meant_by(name, grant.skill) for name in grant.choices}
        for number in range(1, grant.number + 1):
            count = f" ({number} of {grant.number})" * (grant.number > 1)
            ready = {name: self._ready_for(traits, grant.choices) for name, traits in choices.items()}
            trait = self._pick(f"Which Trait?{count}", ready, rule, earlier if not count else ())
            if trait and trait.skill and trait.name in {each.name for each in earlier} and not is_placeholder(trait):
                self.train(trait.skill, POINTS_FOR_A_REPEAT)
            elif trait:
                self.add(trait)
                if trait.name in grant.either:
                    choices = {name: traits for name, traits in choices.items() if name not in grant.either}

    def take_free_traits(self) -> None:
        """At most one is for combat, and none is a power or an environment."""
        pool = any_of("any trait")
        for number in range(1, FREE_TRAITS + 1):
            new = self._ready_for(self._new_among(pool))
            trait = self._among(f"Which free Trait? ({number} of {FREE_TRAITS})", new, "extra-skills-and-traits")
            self.add(trait)
            if trait.skill and trait.skill.is_combat:
                pool = any_of("any non-combat trait")

    def add(self, trait: Trait) -> None:
        if trait.kind is Kind.STUNT and (weapons := self._bases(trait)):
            trait = trait.but(base=self.ask(f"{trait.name} builds on which Trait?", weapons, "stunts"))
        self.character = self.character.with_trait(self._unique(trait))

    def _bases(self, stunt: Trait) -> dict[str, str]:
        return {each.name: each.name for each in self.character.traits if each.skill is stunt.skill and not each.base}

    def _ready_for(self, traits: Iterable[Trait], listed: Collection[str] = ()) -> list[Trait]:
        """Those whose prerequisites are met. A career that has `listed` a Trait, but not what it needs, waives that."""

        def ready(trait: Trait) -> bool:
            if trait.kind is Kind.STUNT:
                return bool(self._bases(trait))
            missing = missing_for(trait.name, self.character, self.options)
            return not any(name in listed or trait.name not in listed for name in missing)

        return list(filter(ready, traits))

    def _unique(self, trait: Trait) -> Trait:
        """A second "Spell" is "Spell 2", until the player names it."""
        name, number = trait.name, 1
        while self.character.trait(trait.name):
            number += 1
            trait = trait.but(name=f"{name} {number}")
        return trait

    def share_out_a_characteristic(self) -> None:
        rule, scores = "extra-skills-and-traits", self.character.characteristics
        best_first = sorted(Characteristic, key=lambda each: -scores[each])
        options = {each.value: f"{each.name}: {scores[each]} points" for each in best_first}
        fed = {each.value: [skill for skill in self.options.skills if skill.rests_on(each)] for each in best_first}
        notes = {key: ", ".join(skill.title() for skill in skills) for key, skills in fed.items()}
        chosen = self.ask("Which Characteristic gives your extra skill points?", options, rule, notes)
        left = scores[Characteristic(chosen)]
        while left:
            skill = self.ask_for_skill(f"{left} points left. Raise which skill?", fed[chosen], rule)
            amounts = {str(n): f"+{n}, to {self.character.score(skill) + n}" for n in (left, *range(1, left))}
            points = int(self.ask(f"How many go to {skill.title()}?", amounts, rule))
            self.train(skill, points)
            left -= points

    def make_room(self) -> None:
        """A Trait that still has no Slot moves to another skill, or is lost."""
        for skill in self.options.skills:
            while self._free(skill) < 0:
                held = slots.listed_under(self.character, skill, self.options)[::-1]
                names = {trait.name: trait.name for trait in held if trait.kind is not Kind.INNATE}
                name = self.ask(f"{skill.title()} is short of Slots. Which Trait leaves it?", names, "skill-slots")
                self._rehouse(next(trait for trait in held if trait.name == name))

    def ask_for_skill(self, question: str, skills: Iterable[Skill], rule: str) -> Skill:
        """Those that are shortest of Slots come first."""
        ordered = sorted(skills, key=self._free)
        notes = {skill.value: self._standing(skill) for skill in ordered}
        return Skill(self.ask(question, {skill.value: skill.title() for skill in ordered}, rule, notes))

    def _rehouse(self, trait: Trait) -> None:
        roomy = [skill for skill in self.options.skills if self._free(skill) > 0 and trait.may_be_listed_under(skill)]
        humble = trait.kind is Kind.STATUS and trait.name in ("Poor", "Average")
        usual = [skill for skill in roomy if trait.applies_to(skill) or (humble and skill is Skill.SURVIVAL)]
        options = {skill.value: f"List it under {skill.title()}" for skill in usual} | {"lose": "Lose it"}
        others = {skill.value: f"List it under {skill.title()}" for skill in roomy if skill not in usual}
        notes = dict.fromkeys(others, "If the Narrator finds it plausible")
        answer = self.ask(f"What becomes of {trait.name}?", options | others, "skill-slots", notes)
        self.character = self.character.but(traits=[each for each in self.character.traits if each != trait])
        if answer != "lose":
            self.character = self.character.with_trait(trait.but(skill=answer))

    def _pick(
        self, question: str, choices: Mapping[str, list[Trait]], rule: str, earlier: Sequence[Trait]
    ) -> Trait | None:
        repeatable = {each.name for each in earlier}
        left = {name: self._new_among(traits, repeatable) for name, traits in choices.items()}
        left = {name: traits for name, traits in left.items() if traits}
        if not left:
            return None
        options = {
            name: traits[0].name if len(traits) == 1 else f"{name[0].upper()}{name[1:]}…"
            for name, traits in left.items()
        }
        notes = {name: self._note(traits[0]) for name, traits in left.items() if len(traits) == 1}
        name = self.ask(question, options, rule, notes)
        traits = left[name]
        return traits[0] if len(traits) == 1 else self._among(f"{options[name][:-1]}: which?", traits, rule)

    def _among(self, question: str, traits: Iterable[Trait], rule: str) -> Trait:
        """A long list is asked in two steps: first the skill, then the Trait."""
        by_skill: dict[Skill, list[Trait]] = {}
        for trait in traits:
            if trait.skill:
                by_skill.setdefault(self.options.in_play(trait.skill), []).append(trait)
        roomiest = sorted(by_skill, key=lambda skill: -self._free(skill))
        notes = {skill.value: self._standing(skill) for skill in roomiest}
        skill = Skill(self.ask(f"{question} First, its skill", {s.value: s.title() for s in roomiest}, rule, notes))
        other = self._unique(by_skill[skill][0].but(name=f"{skill.title()} Trait"))
        offered = {trait.name: trait for trait in by_skill[skill]} | {_OTHER: other}
        repeats = {name: self._note(trait) for name, trait in offered.items() if not self._is_new(trait)}
        return offered[self.ask(question, {name: name for name in offered}, rule, repeats)]

    def _meant_by(self, name: str, skill: Skill | None) -> list[Trait]:
        if family := families().get(name.lower()):
            return [
                trait.but(name=trait.name.replace(OWN_PEOPLE, self.people), skill=skill or trait.skill)
                if OWN_PEOPLE in trait.name
                else trait
                for trait in family
            ]
        if name.lower().startswith("any "):
            return any_of(name.lower())
        trait = named(name)
        return [trait.but(skill=skill) if skill and skill.is_combat else trait]

    def _is_new(self, trait: Trait) -> bool:
        return bool(self._new_among([trait]))

    def _new_among(self, traits: Iterable[Trait], repeatable: Collection[str] = ()) -> list[Trait]:
        held = {trait.name.casefold() for trait in self.character.traits}
        return [
            each
            for each in traits
            if each.name.casefold() not in held or each.name in repeatable or is_placeholder(each)
        ]

    def _free(self, skill: Skill) -> int:
        return slots.free(self.character, skill, self.options)

    def _standing(self, skill: Skill) -> str:
        used, room = slots.filled(self.character, skill, self.options), slots.slots(self.character, skill)
        return f"{skill.title()} {self.character.score(skill)}% · {used} of {room} Slots filled"

    def _note(self, trait: Trait) -> str:
        if not self._is_new(trait):
            return f"You have it already: +{POINTS_FOR_A_REPEAT} to its skill"
        return self._standing(self.options.in_play(trait.skill)) if trait.skill else ""
