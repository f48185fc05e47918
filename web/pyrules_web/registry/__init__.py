"""Every screen and every kind of record, by name. A module is imported only when it is first used."""

from pyrules_web.registry import (
    advanced_combat,
    armoury,
    basic_combat,
    challenges,
    characters,
    conflicts,
    el_dorado,
    infinity,
    powers,
    vehicles,
)
from pyrules_web.registry.area import Area

_SHARED = Area(
    screens={
        "dice": "pyrules_web.trays.any_dice:AnyDiceTray",
        "board": "pyrules_web.boards.shelf:open_board",
        "boards": "pyrules_web.boards.shelf:Shelf",
        "cast": "pyrules_web.cast:open_cast",
        "rules": "pyrules_web.rules.screen:RulesScreen",
        "campaigns": "pyrules_web.keeping.campaigns:CampaignsScreen",
        "shared": "pyrules_web.keeping.receiving:SharedScreen",
        "players": "pyrules_web.keeping.looking:PlayerView",
        "log": "pyrules_web.log:LogScreen",
    },
    records={"page": "pyrules.campaign.boards:Page"},
)
_AREAS = (
    _SHARED,
    infinity.AREA,
    characters.AREA,
    conflicts.AREA,
    challenges.AREA,
    basic_combat.AREA,
    advanced_combat.AREA,
    armoury.AREA,
    vehicles.AREA,
    el_dorado.AREA,
    powers.AREA,  # After El Dorado, whose offer of a retreat comes before a power's main button.
)

SCREENS = {path: address for area in _AREAS for path, address in area.screens.items()}
RECORDS = {kind: address for area in _AREAS for kind, address in area.records.items()}
BOARDS = {kind: address for area in _AREAS for kind, address in area.boards.items()}
OWNED_BOARDS = {kind: address for area in _AREAS for kind, address in area.owned_boards.items()}
ADDITIONS = {
    kind: {name: address for area in _AREAS for name, address in area.additions.get(kind, {}).items()}
    for kind in BOARDS
}
SHEETS = {kind: path for area in _AREAS for kind, path in area.sheets.items()}
OFFERS = [offer for area in _AREAS for offer in area.offers]

# Each game's trays, with their short names.
TRAYS = {
    "infinity": {"infinity/test": "Test", "infinity/face-to-face": "Face-to-face", "infinity/damage": "Damage"},
    "revolution": {"revolution/skill": "Skill", "revolution/opposed": "Opposed", "revolution/wound": "Wound"},
}

TABS = {"Roll": "#/", "Board": "#/board", "Cast": "#/cast", "Rules": "#/rules", "Log": "#/log"}
TOPS = TABS | {"Board": "#/boards"}
