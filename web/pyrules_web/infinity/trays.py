"""Infinity's trays."""

from pyrules.infinity.skill_test import difficulty_name
from pyrules_web.trays.tray import Tray
from pyrules_web.ui.controls import Pick, Stepper, Switch
from pyrules_web.ui.editing import Section, two_sides

_TEST = (
    Stepper("tn", "infinity/skill-test"),
    Stepper("focus", "infinity/focus"),
    Stepper("difficulty", "infinity/test-difficulty", note=difficulty_name),
    Stepper("d20s", "infinity/extra-d20s"),
    Stepper("fatigue", "infinity/fatigued", rare=True),
)


class SkillTestTray(Tray):
    title = "Skill test"
    hint = "Your target number is the attribute plus Expertise."
    sides = 20
    start = {"tn": "10"}
    sections = [Section((*_TEST, Switch("untrained")))]


class FaceToFaceTray(Tray):
    title = "Face-to-face test"
    hint = "Both sides test, and more Momentum wins."
    sides = 20
    start = {"a_tn": "10", "d_tn": "10"}
    sections = two_sides((*_TEST, Stepper("expertise", "infinity/face-to-face"), Switch("untrained", rare=True)))


class DamageTray(Tray):
    title = "Damage"
    hint = "For 1+4 combat dice, set base damage 1 and 4 dice."
    sides = 6
    start = {"base": "1", "cd": "4", "location": "1"}
    sections = [
        Section(
            (
                Stepper("base", "infinity/damage"),
                Stepper("cd", "infinity/combat-dice"),
                Stepper("soak", "infinity/soak"),
                Stepper("cover", "infinity/cover"),
                Stepper("vicious", "infinity/qualities"),
                Stepper("piercing", "infinity/qualities"),
                Stepper("bonus", "infinity/action-momentum", rare=True),
                Stepper("penetration", "infinity/action-momentum", rare=True),
                Stepper("stress", "infinity/stress", blank="any", rare=True),
                Pick("harm", "infinity/harm", options={"screen": "GM screen", "core": "Core book"}, rare=True),
                Switch("location"),
            )
        )
    ]
