"""Someone who can roll, be hurt and be healed, in the course of one move: on a board, or away from any."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pyrules.campaign import Draft
from pyrules.campaign.boards import Fact
from pyrules.dice import Roller
from pyrules.links import Roll
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import MAX_LOSS, Health, Plight, health_of
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.combat.stats import Stats, of_character
from pyrules.revolution.creatures.innate import endures
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.powered import aura_on
from pyrules.revolution.skill import MAX_SHIFTS, Level, SkillRoll

if TYPE_CHECKING:
    from pyrules.revolution.powers.auras import Aura

PHYSICAL = (Skill.CLOSE_COMBAT, Skill.RANGED_COMBAT, Skill.AGILITY)
IMPALED = "Impaled"


class Shift(NamedTuple):
    """A reason for some Bonuses, or for Penalties if `by` is negative."""

    name: str
    by: int

    def __str__(self) -> str:
        return f"{self.name} {'+' if self.by > 0 else '−'}{abs(self.by)}"


class Trial(NamedTuple):
    """A simple roll that someone may have to make."""

    skill: Skill
    trait: str | bool
    shifts: Iterable[Shift] = ()


class Body:
    """Made with a character's id, this is that character away from any board."""

    # Whether a deadly poison that has won goes on to drain Life Points, and does not kill outright.
    lingers = True

    def __init__(self, draft: Draft, roller: Roller, character: str) -> None:
        self.draft, self.roller, self.character = draft, roller, character

    @property
    def name(self) -> str:
        return self.draft.get(Character, self.character).name

    @cached_property
    def stats(self) -> Stats:
        return of_character("", self.draft.get(Character, self.character), self.draft)

    @cached_property
    def health(self) -> Health:
        return health_of(self.draft, self.character, self.character)

    @property
    def sheet(self) -> Character | None:
        """None for a creature, a clone, or a character who has been deleted."""
        return self.draft.find(Character, self.character) if self.character else None

    @property
    def life(self) -> int:
        return self.stats.life_points - self.health.lost

    def record(self, **changes: object) -> None:
        self.health = self.draft.put(self.health.but(**changes))

    def tell(self, what: Happened, roll: Roll | None = None, secret: Collection[str] = (), **facts: Fact) -> None:
        """`secret` names what players may not see of someone whose figures are hidden."""
        self.draft.story.lines.append(what.value.format(who=self.name, **facts))

    # Rolls

    def immune_to(self, harm: str) -> bool:
        return self.stats.immune_to(harm)

    def shifts(self, skill: Skill, about: Collection[str] = ()) -> list[Shift]:
        """What bears on any roll of theirs with this skill. `about` names the foe, Conflict or weapon concerned."""
        health = self.health
        hampered = any(skill.title() in each.hampers and each.excess is not None for each in health.injuries)
        return [Shift(IMPALED, -1)] * (bool(health.stuck) and skill in PHYSICAL) + [Shift("Wound", -1)] * hampered

    def rolled(self, skill: Skill, level: Level, about: Collection[str] = ()) -> None:
        """A success earns a character their check-mark."""
        if level is not Level.FAILURE and (sheet := self.sheet) and sheet.marked(skill) is not sheet:
            self.draft.put(sheet.marked(skill))

    def skill_roll(self, skill: Skill, trait: str | bool, shifts: Iterable[Shift] = ()) -> SkillRoll:
        """`trait` is the Trait's name, or whether they have the one that is needed."""
        options, steps = CharacterOptions.of(self.draft), [shift.by for shift in shifts]
        return SkillRoll(
            skill=self.stats.score(skill, str(trait)),
            traits=int(trait if isinstance(trait, bool) else self.stats.knows(trait)),
            bonuses=min(sum(by for by in steps if by > 0), MAX_SHIFTS),
            penalties=min(-sum(by for by in steps if by < 0), MAX_SHIFTS),
            fumbles=options.fumbles,
            advantage_over_100=options.advantage_over_100,
            modifiers=options.modifiers,
        )

    def contestant(self, skill: Skill, trait: str | bool, shifts: Iterable[Shift] = ()) -> Contestant:
        return Contestant(name=self.name, **self.skill_roll(skill, trait, shifts).__dict__)

    def request_for(self, trial: Trial) -> SkillRoll:
        improved = [Shift("Improved", 1)] if (sheet := self.sheet) and trial.trait in sheet.improved else []
        return self.skill_roll(trial.skill, trial.trait, [*self.shifts(trial.skill), *trial.shifts, *improved])

    def test(
        self, name: str, skill: Skill, trait: str | bool, shifts: Iterable[Shift] = (), *, graded: bool = False
    ) -> Level:
        """Makes a simple roll, with Fate on offer. Only on a `graded` one is an Advantage better than a success."""
        if isinstance(trait, str) and (aura := self.aura) and aura.is_infallible([trait]):
            self.tell(Happened.BECAME, secret=["event"], state=f"has Infallible {trait}, and needs no roll")
            return Level.SUCCESS
        rolled = self.draft.roll(self.request_for(Trial(skill, trait, shifts)), self.roller, f"{self.name}: {name}")
        improvable = graded or rolled.level is Level.FAILURE
        level = (offer_fate(self.draft, self.roller, rolled, self.character) if improvable else rolled).level
        self.tell(Happened.ROLLED, self.draft.last_roll, test=name, result=level.title())
        self.rolled(skill, level)
        return level

    @property
    def aura(self) -> "Aura | None":
        return aura_on(self.draft, self.character)

    @property
    def berserk(self) -> bool:
        return (aura := self.aura) is not None and aura.has("berserk")

    def endures(self) -> bool:
        tireless = endures(self.stats.powers) or self.berserk
        return tireless or self.test("Endurance", Skill.SURVIVAL, "Endurance") is not Level.FAILURE

    # Life Points

    def fall(self, plight: Plight, cause: str = "") -> None:
        """Makes their plight worse, and never better."""
        order = list(Plight)
        if order.index(plight) > order.index(self.health.plight):
            self.record(plight=plight, cause=cause)
            self.tell(Happened.BECAME, state=f"is {(cause or plight.replace('out', 'out of the fight')).lower()}")

    def set_life(self, points: int, cause: str) -> None:
        """Moves Life Points, with all that follows from falling below minus CON, or minus their full value."""
        before, full = self.life, self.stats.life_points
        if points == before or full <= 0:
            return
        self.record(lost=min(full - points, MAX_LOSS))
        self.tell(
            Happened.LIFE, secret=("before", "after"), cause=cause, before=signed(before), after=signed(self.life)
        )
        if points > before:
            return
        if points <= -full and self.health.bleeding:
            self.fall(Plight.DYING)
        elif points <= -full and not self.berserk:
            self.fall(Plight.OUT, "Exhausted")
        elif points <= (faint := -self.stats.characteristics.constitution) and self.is_able:
            self.risk_fainting(again=before <= faint)

    def risk_fainting(self, *, again: bool) -> None:
        """The roll for falling to minus CON. A further loss below it calls for no other."""
        if not again and not self.endures():
            self.fall(Plight.OUT, "Unconscious")

    def lose_life(self, points: int, cause: str) -> None:
        """Wounds and fatigue cost the undead nothing."""
        if not endures(self.stats.powers):
            self.set_life(self.life - points, cause)

    def regain_life(self, points: int, cause: str) -> None:
        """What a deadly poison has taken stays lost until it is purged."""
        drained = sum(each.drained for each in self.health.poisonings)
        most = -drained if drained else self.stats.life_points
        self.set_life(max(self.life, min(self.life + points, most)), cause)

    @property
    def is_able(self) -> bool:
        return self.health.plight is Plight.ABLE


def signed(points: int) -> str:
    return str(points).replace("-", "−")
