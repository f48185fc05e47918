"""Revolution D100's trays and characters."""

from pyrules_web.registry.area import Area, Offer

AREA = Area(
    screens={
        "revolution/skill": "pyrules_web.revolution.trays:SkillTray",
        "revolution/opposed": "pyrules_web.revolution.trays:OpposedTray",
        "revolution/wound": "pyrules_web.revolution.trays:WoundTray",
        "revolution/cast": "pyrules_web.revolution.characters.cast:Cast",
        "revolution/character": "pyrules_web.revolution.characters.sheet:CharacterSheet",
        "revolution/improvement": "pyrules_web.revolution.characters.improvement:Improvement",
        "revolution/settings": "pyrules_web.revolution.characters.settings:Settings",
    },
    records={
        "revolution-character": "pyrules.revolution.characters.character:Character",
        "revolution-character-options": "pyrules.revolution.characters.options:CharacterOptions",
        "revolution-creation": "pyrules.revolution.characters.creation:Creation",
    },
    sheets={"revolution-character": "revolution/character"},
    offers=(Offer("Cast", "revolution", "Table settings", "#/revolution/settings"),),
)

# A character's sheet, from top to bottom. Each is a `SheetSection`.
SHEET_SECTIONS = (
    "pyrules_web.revolution.characters.profile:Profile",
    "pyrules_web.revolution.characters.skills:Skills",
    "pyrules_web.revolution.armoury.section:Equipment",
    "pyrules_web.revolution.powers.section:Powers",
    "pyrules_web.revolution.combat.section:Wounds",
    "pyrules_web.revolution.characters.fate:Fate",
    "pyrules_web.revolution.characters.consequences:Consequences",
    "pyrules_web.revolution.characters.profile:Jottings",
)

# What the Cast shows beside each name. Each takes the campaign, and yields (character id, tag) pairs.
CAST_TAGS = (
    "pyrules_web.revolution.characters.consequences:cast_tags",
    "pyrules_web.revolution.combat.section:cast_tags",
    "pyrules_web.revolution.powers.section:cast_tags",
)

# The groups of table settings. Each is a record whose fields all have defaults, and name their rule as description.
OPTION_GROUPS = {
    "Skills, characters and Fate": "pyrules.revolution.characters.options:CharacterOptions",
    "Conflicts": "pyrules.revolution.conflict.options:ConflictOptions",
    "Challenges and battles": "pyrules.revolution.challenges.options:ChallengeOptions",
    "Powers": "pyrules.revolution.powers.options:PowerOptions",
    "Basic Combat": "pyrules.revolution.basic_combat.options:BasicCombatOptions",
    "Advanced Combat": "pyrules.revolution.combat.options:CombatOptions",
    "Vehicles": "pyrules.revolution.vehicles.options:VehicleOptions",
}
