"""The optional rules for Advanced Combat that a table has chosen."""

from typing import Any, ClassVar

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record


def _off(title: str, entry: str) -> Any:
    return Field(False, title=title, description=f"revolution/{entry}")


class CombatOptions(Record):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "revolution-combat-options"

    id: str = "revolution/combat-options"
    localised: bool = _off("Localised damage and armour", "hit-locations")
    localised_endurance: bool = _off("Endurance for localised damage", "endurance-for-localised-damage")
    wound_effects: bool = _off("Non-localised wound effects", "non-localised-wound-effects")
    random_aggravation: bool = _off("Random aggravation", "random-aggravation")
    aimed_toughness: bool = _off("Aimed Blow can lower Toughness", "aimed-blow")
    extreme_heroism: bool = _off("Extreme heroism", "extreme-heroism")
    separate_coverage: bool = _off("Separate Coverage Roll", "separate-coverage-roll")
    fixed_armour: bool = _off("AP only armour", "ap-only-armour")
    skill_die: bool = _off("Roll for effects proportional to skill", "proportional-to-skill")
    glancing_in_melee: bool = _off("Glancing Blows in Close Combat", "glancing-blow")
    spear_formation: bool = _off("Spears need Spear Formation", "spear-formation")
    cumulative_penalty: bool = _off("Cumulative Penalty", "cumulative-penalty")
    single_action: bool = _off("Single Action Rule", "single-action-rule")
    diminishing_recovery: bool = _off("Life Point recovery options", "life-point-recovery-options")
    intentional_closing: bool = _off("Intentional closing", "intentional-closing")
    charge_order: bool = _off("Order of attacks during a Charge", "order-of-attacks-during-a-charge")
    repeated_unconsciousness: bool = _off("Repeated rolls against unconsciousness", "unconsciousness")
    enhanced_focus: bool = _off("Enhanced Focus", "focus-stunt")
    spell_slinging: bool = _off("Spell-slinging", "spell-slinging")


_STANDARD = CombatOptions()


def combat_options(table: Campaign | Draft) -> CombatOptions:
    return table.find(CombatOptions, _STANDARD.id) or _STANDARD
