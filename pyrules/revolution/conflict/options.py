"""The optional rules for Conflicts, as the table has set them."""

from typing import ClassVar

from pyrules.revolution.optional_rule import Options, optional_rule


class ConflictOptions(Options):
    """The three that the book's own examples rely on start switched on."""

    kind: ClassVar[str] = "conflict-options"

    id: str = "revolution/conflict-options"
    quick_exit: bool = optional_rule("Quick Exit", "quick-exit", default=True)
    personal_pools: bool = optional_rule("Personal pools", "multiple-pools", default=True)
    transition_to_combat: bool = optional_rule(
        "Surprise after a lost Conflict", "transition-to-combat-time", default=True
    )
    multiple_rolls: bool = optional_rule("Several Rolls for Effect in a round", "multiple-rolls")
    consequence_penalties: bool = optional_rule("Consequences as Penalties", "improved-effect-of-consequences")
    late_consequences: bool = optional_rule("Consequences after the roll", "improved-effect-of-consequences")
    traded_consequences: bool = optional_rule("Alternate use of Consequences", "alternate-use-of-consequences")
    temporary_consequences: bool = optional_rule("Temporary Consequences", "temporary-consequence-calculation")
    narrator_describes: bool = optional_rule("The Narrator describes outcomes", "narrator-describes-outcomes")
    firing_outside_combat: bool = optional_rule("Firing outside Combat", "firing-outside-combat")
    cooperative_effort: bool = optional_rule("Cooperative effort", "cooperative-effort")
    characteristic_rolls: bool = optional_rule("Characteristic × 5 rolls", "using-characteristics-as-percentile-scores")
    characteristic_modifiers: bool = optional_rule(
        "Characteristic modifiers", "characteristic-modifiers-for-simple-rolls"
    )
