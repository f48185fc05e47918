"""Powers at work on a target: which of them count, and how one counters another."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyrules.model import Model
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.notation import Amount, amount_of
from pyrules.revolution.powers.terms import Quantity, System


class Change(NamedTuple):
    """What a power of some Might does to one number. `kind` says which energy, characteristic or Trait."""

    quantity: Quantity
    amount: Amount
    might: int
    kind: str = ""

    @property
    def contest(self) -> tuple[Quantity, str]:
        """Changes with the same contest never add up. All enhancements of a weapon share one."""
        return Quantity.WEAPON_DAMAGE if self.quantity.enhances_a_weapon else self.quantity, self.kind.casefold()


class Active(Model):
    """A power or Blessing on its target. `powers` holds the id of each power in it."""

    name: str
    might: int
    powers: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    ritual: bool = False
    system: System = System.ARCANE


def changes_of(power: Power, might: int, size: int = MEDIUM, kind: str = "") -> tuple[Change, ...]:
    """What a power does to a target of this Size Class: nothing, if its Might is too low for that."""
    spare = might - power.might_for(size)
    if spare < 0:
        return ()
    return tuple(
        Change(quantity, amount_of(formula, might, spare), might, kind if quantity.has_kinds else "")
        for quantity, formula in power.amounts.items()
    )


def in_force(effects: Iterable[Active]) -> list[Change]:
    """The standing changes that count, given one target's effects from the earliest on.

    Each number takes only the mightiest effect, or the earlier on a tie.
    """
    rivals: defaultdict[tuple[Quantity, str], list[list[Change]]] = defaultdict(list)
    for effect in effects:
        standing = [change for change in effect.changes if change.quantity.is_standing]
        for contest in dict.fromkeys(change.contest for change in standing):
            rivals[contest].append([change for change in standing if change.contest == contest])
    return [change for each in rivals.values() for change in max(each, key=_greatest_might)]


def points_of(quantity: Quantity, effects: Iterable[Active], kind: str = "") -> int:
    """The points by which one number stands changed, leaving aside any dice."""
    wanted = (quantity, kind.casefold())
    return sum(each.amount.points for each in in_force(effects) if (each.quantity, each.kind.casefold()) == wanted)


def counters(defence: Quantity, effects: Iterable[Active], system: System, might: int) -> bool:
    """Whether a Resist or a Reflect among these effects is of the kind, and has the Might, to work against a power."""
    return any(
        each.quantity is defence and system.falls_under(each.kind) and each.amount.points >= might
        for each in in_force(effects)
    )


def absorbed(incoming: int, absorb: int) -> int:
    """The Might that is left in an attack after Absorb. A negative Might stays as it is."""
    return min(incoming, max(0, incoming - absorb))


def cancelled_by(power: Power, effects: Iterable[Active]) -> list[Active]:
    """The effects that this power cancels outright, whatever their Might. It is used up in doing so."""
    return [effect for effect in effects if power.cancels in effect.powers]


def neutralised(
    might: int,
    effects: Sequence[Active],
    aimed_at: Active | None = None,
    *,
    kind: str = "Magic",
    system: System = System.ARCANE,
) -> list[Active]:
    """What a Neutralise of some kind ends, among a target's effects. `system` is the Neutralise's own.

    Every Resist that works against it must go first. What a ritual made is beyond it: that takes a Conflict.
    """
    mightiest_first = sorted(effects, key=lambda effect: -effect.might)
    guards = [effect for effect in mightiest_first if counters(Quantity.RESIST, [effect], system, 0)]
    others = [
        effect
        for effect in mightiest_first
        if effect not in guards and effect.system.falls_under(kind) and aimed_at in (None, effect)
    ]
    ended = _within(might, guards)
    if len(ended) < len(guards):
        return ended
    return ended + _within(might - sum(guard.might for guard in ended), others)


def _within(might: int, effects: list[Active]) -> list[Active]:
    ended = []
    for effect in effects:
        if effect.might <= might and not effect.ritual:
            ended.append(effect)
            might -= effect.might
    return ended


def _greatest_might(changes: list[Change]) -> int:
    return max(change.might for change in changes)
