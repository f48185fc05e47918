"""Every screen, by the path of its link. A module is imported only when its screen is first opened."""

SCREENS = {
    "dice": "pyrules_web.trays.any_dice:AnyDiceTray",
    "infinity/test": "pyrules_web.infinity.trays:SkillTestTray",
    "infinity/face-to-face": "pyrules_web.infinity.trays:FaceToFaceTray",
    "infinity/damage": "pyrules_web.infinity.trays:DamageTray",
    "revolution/skill": "pyrules_web.revolution.trays:SkillTray",
    "revolution/opposed": "pyrules_web.revolution.trays:OpposedTray",
    "revolution/wound": "pyrules_web.revolution.trays:WoundTray",
    "revolution/conflict": "pyrules_web.revolution.conflict_setup:ConflictSetup",
    "board": "pyrules_web.boards.shelf:open_board",
    "boards": "pyrules_web.boards.shelf:Shelf",
    "rules": "pyrules_web.rules.screen:RulesScreen",
    "log": "pyrules_web.log:LogScreen",
}

# Each game's trays, with their short names.
TRAYS = {
    "infinity": {"infinity/test": "Test", "infinity/face-to-face": "Face-to-face", "infinity/damage": "Damage"},
    "revolution": {"revolution/skill": "Skill", "revolution/opposed": "Opposed", "revolution/wound": "Wound"},
}

# The screen for each kind of board record.
BOARDS = {
    "conflict": "pyrules_web.revolution.conflict:ConflictScreen",
}

TABS = {"Roll": "#/", "Board": "#/board", "Rules": "#/rules", "Log": "#/log"}
