"""The optional rules for Conflicts, as the table has set them."""

from typing import Any, ClassVar, Self

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record


def _option(title: str, rule: str, *, on: bool = False) -> Any:
    """A switch. Its description is the id of the rule that it turns on."""
    return Field(on, title=title, description=f"revolution/{rule}")


class ConflictOptions(Record):
    """The three that the book's own examples rely on start switched on."""

    kind: ClassVar[str] = "conflict-options"

    id: str = "revolution/conflict-options"
    quick_exit: bool = _option("Quick Exit", "quick-exit", on=True)
    personal_pools: bool = _option("Personal pools", "multiple-pools", on=True)
    transition_to_combat: bool = _option("Surprise after a lost Conflict", "transition-to-combat-time", on=True)
    multiple_rolls: bool = _option("Several Rolls for Effect in a round", "multiple-rolls")
    consequence_penalties: bool = _option("Consequences as Penalties", "improved-effect-of-consequences")
    late_consequences: bool = _option("Consequences after the roll", "improved-effect-of-consequences")
    traded_consequences: bool = _option("Alternate use of Consequences", "alternate-use-of-consequences")
    temporary_consequences: bool = _option("Temporary Consequences", "temporary-consequence-calculation")
    narrator_describes: bool = _option("The Narrator describes outcomes", "narrator-describes-outcomes")
    firing_outside_combat: bool = _option("Firing outside Combat", "firing-outside-combat")
    cooperative_effort: bool = _option("Cooperative effort", "cooperative-effort")
    characteristic_rolls: bool = _option("Characteristic × 5 rolls", "using-characteristics-as-percentile-scores")
    characteristic_modifiers: bool = _option("Characteristic modifiers", "characteristic-modifiers-for-simple-rolls")

    @classmethod
    def of(cls, table: Campaign | Draft) -> Self:
        standard = cls()
        return table.find(cls, standard.id) or standard
