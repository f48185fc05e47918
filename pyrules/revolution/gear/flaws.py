"""What a crafter's Consequences do to the thing that was made."""

from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from pyrules.revolution.consequences import RECURRING_LOSS
from pyrules.revolution.gear.catalogue import everything
from pyrules.revolution.gear.models import Gear, listed
from pyrules.revolution.gear.terms import Trigger

G = TypeVar("G", bound=Gear)


class Flaw(NamedTuple):
    """One minus: a step for the worse in one figure."""

    figure: str
    step: int


FLAWS = {
    "Slower attack": Flaw("attack_cost", +1),
    "Slower Parry": Flaw("parry_cost", +1),
    "Slower reload": Flaw("reload_cost", +1),
    "Needs more STR": Flaw("strength", +1),
    "Bulkier": Flaw("encumbrance", +1),
    "Shorter": Flaw("reach", -1),
    "Weaker Parry": Flaw("parry", -1),
    "Less Might": Flaw("might", -1),
    "Brittle": Flaw("toughness", -1),
    "Holds less": Flaw("capacity", -1),
    "Worse Impale": Flaw("impale", -1),
    "Worse Slash": Flaw("slash", -1),
    "Worse Crush": Flaw("crush", -1),
    "Worse Entangle": Flaw("entangle", -1),
    "Worse Keep Distance": Flaw("keep_distance", -1),
    "Worse Bash": Flaw("bash", -1),
}
# One that changes no figure, such as being unfit for a Stunt.
QUIRK = "A quirk"


def minuses(points_lost: int) -> int:
    """Any loss is one Consequence, and a Recurring one is worth two signs.

    >>> minuses(0), minuses(10), minuses(12)
    (0, 1, 2)
    """
    return bool(points_lost) + (points_lost >= RECURRING_LOSS)


def flawed(gear: G, name: str) -> G:
    changes = _moved(gear, FLAWS[name], +1) if name in FLAWS else {}
    return gear.but(**changes, flaws=", ".join([*listed(gear.flaws), name]))


def mended(gear: G) -> G:
    """Without its flaws. A figure that has since been edited out of reach stays as it is."""
    for name in listed(gear.flaws):
        if name in FLAWS and _can_move(gear, FLAWS[name], -1):
            gear = gear.but(**_moved(gear, FLAWS[name], -1))
    return gear.but(flaws="")


def possible_flaws(gear: Gear) -> list[str]:
    """Those that worsen a figure that the gear has, and undo no improvement on the stock version."""
    return [
        name
        for name, flaw in FLAWS.items()
        if _score(gear, flaw) > _least(flaw) and _can_move(gear, flaw, +1) and not _is_improved(gear, flaw)
    ]


def _least(flaw: Flaw) -> int:
    """Anything can be bulkier, and a Toughness of 0 would mean that it cannot be broken."""
    return {"encumbrance": -1, "toughness": 1}.get(flaw.figure, 0)


def _score(gear: Gear, flaw: Flaw) -> float:
    figure = getattr(gear, flaw.figure, 0) or 0
    return figure.rank if isinstance(figure, Trigger) else figure


def _is_improved(gear: Gear, flaw: Flaw) -> bool:
    standard = everything().get(gear.rule)
    return standard is not None and (_score(gear, flaw) - _score(standard, flaw)) * flaw.step < 0


def _moved(gear: Gear, flaw: Flaw, times: int) -> dict[str, object]:
    figure, step = getattr(gear, flaw.figure), flaw.step * times
    return {flaw.figure: figure.shifted(step) if isinstance(figure, Trigger) else figure + step}


def _can_move(gear: Gear, flaw: Flaw, times: int) -> bool:
    if getattr(gear, flaw.figure, None) is None:
        return False
    try:
        gear.but(**_moved(gear, flaw, times))
    except ValidationError:
        return False
    return True
