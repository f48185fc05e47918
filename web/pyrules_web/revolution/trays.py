"""Revolution D100's trays."""

from pyrules_web.trays.tray import Tray
from pyrules_web.ui.controls import Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section, two_sides

NAME = Text("name", prose=True)
SKILL = (Stepper("skill", "revolution/skill-roll"), Stepper("traits", "revolution/traits"))
MODIFIERS = (
    Stepper("bonuses", "revolution/bonuses-and-penalties"),
    Stepper("penalties", "revolution/bonuses-and-penalties"),
)


class SkillTray(Tray):
    title = "Skill roll"
    hint = "Enter the raw skill. A Trait or a Bonus adds 30."
    sides = 100
    start = {"skill": "50"}
    sections = [Section((*SKILL, *MODIFIERS))]


class OpposedTray(Tray):
    title = "Opposed roll"
    hint = "The better level of success wins, or else the higher roll."
    sides = 100
    start = {"a_skill": "50", "d_skill": "50"}
    sections = [
        *two_sides((*SKILL, *MODIFIERS, Text("name", prose=True, rare=True), Switch("unable", rare=True))),
        Section((Switch("for_effect", rare=True),)),
    ]


class WoundTray(Tray):
    title = "Wound"
    hint = "The Coverage Roll is the attack's units die. Leave it blank to roll a d10."
    sides = 8
    start = {"weapon": "1d8", "toughness": "6"}
    sections = [
        Section(
            (
                Text("weapon", "revolution/damage", presets=("1d3", "1d6", "1d8", "1d10", "2d6")),
                Stepper("might", "revolution/might"),
                Stepper("toughness", "revolution/toughness"),
                Text("armour", "revolution/armour-coverage", placeholder="None, or like 2/1+, 5/3+"),
                Stepper("coverage", "revolution/armour-coverage", blank="d10"),
                Pick(
                    "effect",
                    "revolution/combat-effects",
                    options={"none": "None", "slash": "Slash", "impale": "Impale"},
                ),
            )
        )
    ]
