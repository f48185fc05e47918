"""Buying extra d20s for a test."""

from collections.abc import Callable

from pyrules.infinity.cast.weapons import Weapon
from pyrules.infinity.pools import Side
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.trying import MAX_REROLLS, NO_EFFORT, PRICES, Effort
from pyrules.infinity.skill_test import MAX_EXTRA_D20S
from pyrules.wording import counted, dotted


def affordable(actor: Actor, effort: Effort, weapon: Weapon | None = None) -> list[str]:
    """The fields of an effort that could pay for one more d20. The players can always give the GM Heat."""
    pools, players = actor.stage.pools, actor.side is Side.PLAYERS
    most = {
        "momentum": pools.momentum * players,
        "heat": MAX_EXTRA_D20S if players else pools.heat,
        "reloads": min(weapon.burst, weapon.reloads) if weapon else 0,
        "points": actor.sheet.state.infinity_points,
    }
    return [field for field in PRICES if effort.d20s < MAX_EXTRA_D20S and getattr(effort, field) < most[field]]


def choose_effort(actor: Actor, what: str, worth: Callable[[Effort], str], weapon: Weapon | None = None) -> Effort:
    """Asks for the dice of a test that comes up in the middle of a move."""
    effort = NO_EFFORT
    while True:
        more = {field: effort.one_more(field) for field in affordable(actor, effort, weapon)}
        options = {field: f"Buy a d20 with 1 {PRICES[field]}" for field in more}
        if effort.rerolls < MAX_REROLLS:
            more["rerolls"], options["rerolls"] = effort.one_more("rerolls"), "Add a talent reroll"
        notes = {field: worth(each) for field, each in more.items()}
        so_far = (
            effort.d20s and counted(effort.d20s, "extra d20"),
            effort.rerolls and counted(effort.rerolls, "reroll"),
        )
        notes["roll"] = dotted(*so_far, worth(effort))
        answer = actor.chooses(f"Add anything to {what}?", {"roll": "Nothing more", **options}, notes, "extra-d20s")
        if answer == "roll":
            return effort
        effort = more[answer]
