"""The controls that the Conflict's screens and sheets have in common."""

from collections.abc import Iterable

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules_web.ui.controls import Notes, Select, Stepper, Text

POINTS_RULE = "revolution/resolution-points"
SHIFTS_RULE = "revolution/bonuses-and-penalties"

NAME = Text("name", prose=True)
POOL = Stepper("pool", POINTS_RULE)
TRAITS = Stepper("traits", "revolution/traits")
GOAL = Text("goal", "revolution/goal-of-a-conflict", placeholder="What is at stake?", prose=True)
HIDDEN_GOAL = Text("hidden_goal", "revolution/goal-of-a-conflict", prose=True, rare=True)
NOTES = Notes("notes", rare=True)

CHARACTERISTICS = {each.value: each.name for each in Characteristic}


def skills(blank: str) -> Select:
    return Select("using", options={"": blank} | {skill.value: skill.title() for skill in Skill})


def characters(name: str, blank: str, listed: Iterable[Character]) -> Select:
    return Select(name, options={"": blank} | {each.id: each.name for each in listed})
