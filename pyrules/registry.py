"""Where everything is, by name. A module is imported only when something in it is first used."""

from importlib import import_module
from typing import Any

GAMES = {"infinity": "Infinity", "revolution": "Revolution D100"}

# A path listed here has a link, a command line and a place in the log.
PATHS = {
    "dice": "pyrules.dice.any_dice:AnyDice",
    "infinity/test": "pyrules.infinity.skill_test:SkillTest",
    "infinity/face-to-face": "pyrules.infinity.face_to_face:FaceToFace",
    "infinity/damage": "pyrules.infinity.damage:Damage",
    "infinity/attack": "pyrules.infinity.whole_attack:WholeAttack",
    "revolution/skill": "pyrules.revolution.skill:SkillRoll",
    "revolution/opposed": "pyrules.revolution.opposed:OpposedRoll",
    "revolution/attack": "pyrules.revolution.combat.attack_roll:AttackRoll",
    "revolution/whole-attack": "pyrules.revolution.combat.whole_attack:WholeAttack",
    "revolution/wound": "pyrules.revolution.wound:Blow",
    "revolution/conflict": "pyrules.revolution.conflict.setup:Setup",
    "revolution/parallel-odds": "pyrules.revolution.conflict.setup:ParallelSetup",
    "revolution/trap-odds": "pyrules.revolution.challenges.openings:Springing",
    "revolution/poison-odds": "pyrules.revolution.challenges.openings:Dose",
    "revolution/melee-odds": "pyrules.revolution.basic_combat.duel:Duel",
}

# How each game reads a figure in its rule tables, such as {+1 difficulty}.
FIGURES = {
    "infinity": "pyrules.infinity.figures:use_of",
    "revolution": "pyrules.revolution.figures:use_of",
}


def load(address: str) -> Any:
    """What a "module:name" address points to."""
    module, _, name = address.partition(":")
    return getattr(import_module(module), name)
