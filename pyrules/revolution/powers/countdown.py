"""Powers that last a number of rounds: a Paralyser, and a Confusion once its target has been attacked."""

from collections.abc import Iterator

from pyrules.campaign import Draft
from pyrules.revolution.powers.auras import Aura, keep


def provoke(draft: Draft, aura: Aura) -> None:
    if aura.has("confusion"):
        keep(draft, aura.but(effects=[e.but(rounds=1) if "confusion" in e.active.powers else e for e in aura.effects]))


def count_down(draft: Draft, aura: Aura) -> Iterator[str]:
    """Ends a round, and names the powers that end with it."""
    if any(each.rounds for each in aura.effects):
        left = [each.but(rounds=each.rounds and each.rounds - 1) for each in aura.effects if each.rounds != 1]
        keep(draft, aura.but(effects=left))
    return (f"no longer has {each}" for each in aura.effects if each.rounds == 1)
