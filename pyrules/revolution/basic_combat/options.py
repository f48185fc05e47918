"""The optional rules for Basic Combat, as the table has set them."""

from typing import ClassVar

from pyrules.revolution.optional_rule import Options, optional_rule


class BasicCombatOptions(Options):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "basic-combat-options"

    id: str = "revolution/basic-combat-options"
    alternate_delay: bool = optional_rule("Alternate Delay", "alternate-delay")
    surprise_as_delay: bool = optional_rule("Surprise as Delay", "surprise-as-delay")
    shields: bool = optional_rule("Shields count as armour", "shields-basic-combat")
    will_only: bool = optional_rule("Resisting with Will only", "resisting-with-will-only")
    medium_range: int = optional_rule(
        "Zones that Medium Range reaches", "movement-and-range-basic-combat", 10, ge=2, le=10
    )
