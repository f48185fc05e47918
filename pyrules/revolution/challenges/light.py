"""Illumination and darkness, which give flat Penalties and no Conflict."""

from enum import auto
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from pyrules.dice import Step
from pyrules.model import Term, whole
from pyrules.reference.markup import plain
from pyrules.revolution.challenges.challenge import Answer, Challenge, Table
from pyrules.revolution.challenges.rows import Rows
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.gear.rows import row_named
from pyrules.revolution.skill import MAX_SKILL, SkillRoll
from pyrules.wording import counted

SOURCES = Rows("challenges", "illuminating-items")

_RULE = "illumination-and-darkness"


class Light(Term):
    """From the brightest down, which is also a source's first, second and third radius, and beyond."""

    ILLUMINATED = auto()
    PARTIAL = "partial darkness"
    DARKNESS = auto()
    TOTAL = "total darkness"


class Eyes(Term):
    NORMAL = auto()
    NIGHT = "night vision"
    DARK = "dark vision"


class Hindrance(NamedTuple):
    """Penalties. With None for `sight`, a roll to see fails."""

    sight: int | None
    combat: int

    def __str__(self) -> str:
        combat = counted(self.combat, "Penalty", "Penalties")
        if self.sight is None:
            return f"Sight fails, and combat takes {combat}"
        return f"{combat} to sight and combat" if self.combat else "No Penalty"


def hindrance(light: Light, eyes: Eyes) -> Hindrance:
    sees = eyes is Eyes.DARK or (eyes is Eyes.NIGHT and light is not Light.TOTAL)
    row = row_named(Light.ILLUMINATED if sees else light, "challenges", _RULE)
    sight, combat = (plain(row[column]).split()[0].replace("No", "0") for column in ("Sight Perception", "Combat"))
    return Hindrance(int(sight) if sight.isdecimal() else None, int(combat))


def eyes_of(character: Character) -> Eyes:
    if character.trait("Darkvision") or character.trait(Eyes.DARK):
        return Eyes.DARK
    return Eyes.NIGHT if character.trait(Eyes.NIGHT) else Eyes.NORMAL


class Darkness(Challenge):
    ambient: Light = Field(default=Light.DARKNESS, title="With no light of their own")
    source: Annotated[str, SOURCES.one] = Field(default="", title="Light source")
    metres: int = whole("Metres from it", 999, default=5)
    eyes: Eyes = Field(default=Eyes.NORMAL, title="Eyes")
    skill: int = whole("Perception", MAX_SKILL, default=50)

    @property
    def radius(self) -> int:
        return int(str(SOURCES.row(self.source)["Radius"]).removesuffix(" m"))

    @property
    def light(self) -> Light:
        """The better of the surroundings and the source."""
        levels = list(Light)
        level = levels.index(self.ambient)
        return levels[min(level, max(0, ceil(self.metres / self.radius) - 1)) if self.source else level]

    def answer(self, table: Table) -> Answer:
        onlookers = [(each.name, eyes_of(each)) for each in self.party(table)] or [(self.eyes.capitalize(), self.eyes)]
        steps = [Step(f"{name}: {hindrance(self.light, eyes)}", f"revolution/{_RULE}") for name, eyes in onlookers]
        if self.source:
            reach = f"full light to {self.radius} m, partial to {2 * self.radius} m, darkness to {3 * self.radius} m"
            steps.append(Step(f"{self.source}: {reach}", "revolution/illuminating-items"))
        return Answer(self.light.capitalize(), steps)

    def look(self, character: Character | None, table: Table) -> SkillRoll | None:
        """The roll to see something, unless it fails without one."""
        penalties = hindrance(self.light, eyes_of(character) if character else self.eyes).sight
        if penalties is None:
            return None
        if character is None:
            return SkillRoll(skill=self.skill, penalties=penalties)
        return character.skill_roll(Skill.PERCEPTION, ["Vision"], CharacterOptions.of(table)).but(penalties=penalties)
