"""Guided creation. Each step is a move, so a character can be put down half made and taken up again."""

from dataclasses import dataclass
from enum import auto
from typing import ClassVar

from pydantic import Field

from pyrules.campaign import Draft, Move
from pyrules.campaign.belongings import Belonging
from pyrules.dice import Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.model import Model, Term, whole
from pyrules.reference.markup import spans
from pyrules.revolution.attributes import MEDIUM, Characteristics
from pyrules.revolution.characters import careers
from pyrules.revolution.characters.careers import Genre, Grant
from pyrules.revolution.characters.character import Character, Motivation
from pyrules.revolution.characters.newcomer import Newcomer
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.scores import Method, determine
from pyrules.revolution.characters.skills import Kind, Skill, Trait
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.skill import MAX_SKILL

TRAITS_PER_LEVEL = 3
MOTIVATIONS = 3
MOTIVATION_BASE = 30
MOTIVATION_POINTS = 60
MOTIVATION_LIMIT = 70
EXTRA_MOTIVATION = 10


class Step(Term):
    CHARACTERISTICS = auto()
    BACKGROUND = auto()
    PROFESSION = auto()
    EXTRAS = "extra skills and traits"
    EXPERIENCE = "improved experience"
    MONEY = auto()
    MOTIVATIONS = auto()


class Outline(Model):
    """What is settled before the first step."""

    name: str = Field(title="Name", min_length=1, max_length=40)
    people: str = Field(default="", title="People or nation", max_length=30)
    genre: Genre = Field(default=Genre.FANTASY, title="Setting")
    method: Method = Field(default=Method.ROLLED, title="Characteristics")
    characteristics: Characteristics = Characteristics()
    size: int = whole("Size Class", 30, default=MEDIUM)
    levels: int = whole("Extra power levels", 5, default=0)


class Creation(Belonging):
    """The steps that a character has still to take."""

    kind: ClassVar[str] = "revolution-creation"

    outline: Outline
    steps: tuple[Step, ...]
    background: str = ""


def creation_id(character_id: str) -> str:
    return f"{character_id}/creation"


@dataclass(frozen=True)
class BeginCharacter(Move):
    id: str
    outline: Outline

    @property
    def title(self) -> str:
        return f"Create {self.outline.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        outline = self.outline
        times = {
            Step.CHARACTERISTICS: int(outline.method is not Method.TYPED),
            Step.EXPERIENCE: outline.levels,
            Step.MOTIVATIONS: int(CharacterOptions.of(draft).fate),
        }
        steps = tuple(step for step in Step for _ in range(times.get(step, 1)))
        draft.put(Character(id=self.id, name=outline.name, characteristics=outline.characteristics, size=outline.size))
        draft.put(Creation(id=creation_id(self.id), character=self.id, outline=outline, steps=steps))


@dataclass(frozen=True)
class TakeStep(Move):
    """Any step but Motivations, which are written and not picked."""

    character: str
    step: Step

    @property
    def title(self) -> str:
        return self.step.capitalize()

    def make(self, draft: Draft, roller: Roller) -> None:
        creation = draft.get(Creation, creation_id(self.character))
        outline = creation.outline
        character = draft.get(Character, self.character)
        newcomer = Newcomer(character, outline.people or "Native", CharacterOptions.of(draft), roller)
        match self.step:
            case Step.CHARACTERISTICS:
                scores = determine(outline.method, newcomer, draft)
                newcomer.character = newcomer.character.but(characteristics=scores)
            case Step.BACKGROUND:
                creation = creation.but(background=_background(newcomer, outline.genre))
            case Step.PROFESSION:
                _profession(newcomer, outline.genre, creation.background)
            case Step.EXTRAS:
                _extras(newcomer, last=Step.EXPERIENCE not in creation.steps)
            case Step.EXPERIENCE:
                _experience(newcomer, outline.genre)
                _extras(newcomer, last=creation.steps.count(Step.EXPERIENCE) == 1)
            case Step.MONEY:
                _money(newcomer, draft, creation.background)
        draft.put(newcomer.character)
        if newcomer.allegiance:
            _devote(newcomer, draft)
        _advance(draft, creation)


@dataclass(frozen=True)
class FirstMotivations(Move):
    character: str
    motivations: tuple[Motivation, ...]

    title = "Motivations"

    def make(self, draft: Draft, roller: Roller) -> None:
        rule, scores = "revolution/motivations", [each.score for each in self.motivations]
        spent = motivation_points(scores)
        draft.require(len(scores) >= MOTIVATIONS, f"A character starts with {MOTIVATIONS} Motivations", rule)
        draft.require(spent <= MOTIVATION_POINTS, f"That takes {spent} points, and you have {MOTIVATION_POINTS}", rule)
        within = all(MOTIVATION_BASE <= score <= MOTIVATION_LIMIT for score in scores)
        draft.require(within, f"A Motivation starts at {MOTIVATION_BASE} to {MOTIVATION_LIMIT}", rule)
        character = draft.get(Character, self.character)
        draft.put(character.but(motivations=(*character.motivations, *self.motivations)))
        _advance(draft, draft.get(Creation, creation_id(self.character)))


def motivation_points(scores: list[int]) -> int:
    """What starting Motivations cost.

    >>> motivation_points([60, 40, 50]), motivation_points([60, 40, 40, 30])
    (60, 60)
    """
    return sum(score - MOTIVATION_BASE for score in scores) + EXTRA_MOTIVATION * max(0, len(scores) - MOTIVATIONS)


def _advance(draft: Draft, creation: Creation) -> None:
    if steps := creation.steps[1:]:
        draft.put(creation.but(steps=steps))
    else:
        draft.drop(creation.id)


def _background(newcomer: Newcomer, genre: Genre) -> str:
    names = careers.backgrounds(genre) | {careers.OWN_BACKGROUND: "One of your own"}
    notes = {key: " · ".join(map(_summary, careers.background(key).grants)) for key in names}
    chosen = newcomer.ask("Which Background?", names, "backgrounds", notes)
    for grant in careers.background(chosen).grants:
        newcomer.take(grant, chosen)
    own = chosen == careers.OWN_BACKGROUND
    newcomer.character = newcomer.character.but(concept=newcomer.people if own else names[chosen])
    if own:
        _note(newcomer, "Agree starting money with the Narrator.")
    return chosen


def _summary(grant: Grant) -> str:
    return "a weapon" if len(grant.choices) > 2 else " or ".join(grant.choices)


def _profession(newcomer: Newcomer, genre: Genre, background: str) -> None:
    chosen, profession = _take_up_profession(newcomer, genre)
    earlier = newcomer.character.traits
    for grant in profession.grants:
        newcomer.take(grant, chosen, earlier)
    born_to = list(careers.background(background).money) or list(Wealth)
    # Where the two allow no Status in common, the Background's nearest stands: its last is its lowest.
    allowed = [status for status in profession.statuses if status in born_to] or born_to[-1:]
    options = {status.value: status.title() for status in reversed(allowed)}
    answer = newcomer.ask(
        "Which Status?", options | ({"roll": "Roll for it"} if allowed[1:] else {}), "starting-status"
    )
    wealth = allowed[newcomer.roller.die("Status", len(allowed)).face - 1] if answer == "roll" else Wealth(answer)
    newcomer.add(Trait(name=wealth.title(), skill=Skill.COMMUNICATION, kind=Kind.STATUS))
    concept = f"{newcomer.character.concept} {careers.professions(genre)[chosen]}"
    newcomer.character = newcomer.character.but(wealth=wealth, concept=concept[-120:])


def _take_up_profession(newcomer: Newcomer, genre: Genre) -> tuple[str, careers.Profession]:
    names = careers.professions(genre)
    notes = {
        key: ", ".join(
            f"{' or '.join(skills)} +{points}" for points, skills in careers.profession(key).skill_points
        ).replace("Athletics", newcomer.options.in_play(Skill.ATHLETICS).title())
        for key in names
    }
    chosen = newcomer.ask("Which Profession?", names, "professions", notes)
    profession = careers.profession(chosen)
    for points, skills in profession.skill_points:
        name = newcomer.ask(f"Which gets +{points}?", {name: name for name in skills}, chosen)
        if name == "Allegiance":
            newcomer.allegiance += points
        else:
            newcomer.train(Skill(name), points)
    return chosen, profession


def _devote(newcomer: Newcomer, draft: Draft) -> None:
    """A Profession's points go on their first faith. Someone with none gets one, to be named on the sheet."""
    from pyrules.revolution.powers.allegiance import starting_allegiance
    from pyrules.revolution.powers.learning import Keep
    from pyrules.revolution.powers.repertoire import Faith, repertoire_of

    character = newcomer.character
    faiths = repertoire_of(draft, character).faiths
    faith = faiths[0] if faiths else Faith(name="Own cult", allegiance=starting_allegiance(newcomer.roller))
    raised = faith.but(allegiance=min(faith.allegiance_of(character) + newcomer.allegiance, MAX_SKILL))
    Keep(character.id, raised).make(draft, newcomer.roller)


def _experience(newcomer: Newcomer, genre: Genre) -> None:
    _, profession = _take_up_profession(newcomer, genre)
    listed = (*(name for grant in profession.grants for name in grant.choices), "a weapon Stunt", "a ranged Stunt")
    newcomer.take(Grant(listed, TRAITS_PER_LEVEL), "improved-experience")


def _extras(newcomer: Newcomer, *, last: bool) -> None:
    """The Traits come first, so that the points can go where Slots are short."""
    newcomer.take_free_traits()
    newcomer.share_out_a_characteristic()
    if last:
        newcomer.make_room()


def _money(newcomer: Newcomer, draft: Draft, background: str) -> None:
    """A Background's figures are rolled: the first is the money, and any other counts something in kind."""
    character = newcomer.character
    cell = careers.background(background).money.get(character.wealth, "Nothing")
    label = f"{character.name}: starting money"
    parts = [
        draft.roll(AnyDice(expr=span.text), newcomer.roller, label).total if span.is_figure else span.text
        for span in spans(cell)
        if span.text
    ]
    if isinstance(parts[0], int):
        newcomer.character = character.but(money=parts[0])
    if parts[1:]:
        _note(newcomer, f"Starts with {''.join(map(str, parts))}.")


def _note(newcomer: Newcomer, text: str) -> None:
    newcomer.character = newcomer.character.but(notes=f"{newcomer.character.notes}\n{text}".strip()[-2000:])
