"""The optional rules for Advanced Combat that a table has chosen."""

from typing import ClassVar

from pyrules.revolution.optional_rule import Options, optional_rule


class CombatOptions(Options):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "revolution-combat-options"

    id: str = "revolution/combat-options"
    localised: bool = optional_rule("Localised damage and armour", "hit-locations")
    localised_endurance: bool = optional_rule("Endurance for localised damage", "endurance-for-localised-damage")
    wound_effects: bool = optional_rule("Non-localised wound effects", "non-localised-wound-effects")
    random_aggravation: bool = optional_rule("Random aggravation", "random-aggravation")
    aimed_toughness: bool = optional_rule("Aimed Blow can lower Toughness", "aimed-blow")
    extreme_heroism: bool = optional_rule("Extreme heroism", "extreme-heroism")
    separate_coverage: bool = optional_rule("Separate Coverage Roll", "separate-coverage-roll")
    fixed_armour: bool = optional_rule("AP only armour", "ap-only-armour")
    skill_die: bool = optional_rule("Roll for effects proportional to skill", "proportional-to-skill")
    glancing_in_melee: bool = optional_rule("Glancing Blows in Close Combat", "glancing-blow")
    spear_formation: bool = optional_rule("Spears need Spear Formation", "spear-formation")
    cumulative_penalty: bool = optional_rule("Cumulative Penalty", "cumulative-penalty")
    single_action: bool = optional_rule("Single Action Rule", "single-action-rule")
    diminishing_recovery: bool = optional_rule("Life Point recovery options", "life-point-recovery-options")
    intentional_closing: bool = optional_rule("Intentional closing", "intentional-closing")
    charge_order: bool = optional_rule("Order of attacks during a Charge", "order-of-attacks-during-a-charge")
    repeated_unconsciousness: bool = optional_rule("Repeated rolls against unconsciousness", "unconsciousness")
    enhanced_focus: bool = optional_rule("Enhanced Focus", "focus-stunt")
    spell_slinging: bool = optional_rule("Spell-slinging", "spell-slinging")
