"""What an Action or a Reaction costs in Strike Rank and Life Points, and whose turn it must be."""

from functools import cache
from typing import NamedTuple

from pyrules.errors import Refused
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.state import Banked, Happened, Phase
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.creatures.innate import endures
from pyrules.revolution.strike_order import Opening
from pyrules.wording import dotted

SWITCH = 5
MOVES_IN_A_RUN = 2


class Price(NamedTuple):
    """`switch` is for changing intents. A `free` one is paid by a Wait if it is `banked`, or else by a second weapon.

    One who is `short` cannot pay in full, and one whom it `tires` loses a Life Point. `opens` is the starred cost.
    """

    cost: int
    switch: int = 0
    free: bool = False
    banked: bool = False
    short: bool = False
    tires: bool = False
    opens: bool = False

    @property
    def paid(self) -> int:
        return self.switch + (0 if self.free else self.cost)

    @property
    def shifts(self) -> list[Shift]:
        return [Shift("Short of SR", -1)] * self.short

    def __str__(self) -> str:
        cost = "free" if self.free else f"{self.cost} SR"
        return dotted(cost + f" + {self.switch} to switch" * bool(self.switch), self.tires and "1 LP")


@cache
def listed_cost(name: str) -> int:
    """The cost of an Action or a Reaction that has a fixed one.

    >>> listed_cost("Dodge"), listed_cost("Use Item")
    (5, 5)
    """
    rows = entry("revolution", "combat_actions", "actions-and-reactions").rows
    return next(int(str(cost).removeprefix("Usually ")) for action, _, cost in rows if plain(action) == name)


def fatigue_threshold(fighter: Fighter) -> int:
    return fighter.stats.encumbrance + fighter.health.bleeding


def price(
    fighter: Fighter, cost: int, mode: Opening | None = None, weapon: Weapon | None = None, *, reaction: bool = False
) -> Price:
    """`mode` is the Opening Move that an Action belongs to, if any, and `weapon` what attacks or defends."""
    turn = fighter.turn
    switch = SWITCH if mode and _switches(fighter, mode) else 0
    opens = bool(turn.opening_cost and not switch and _is_the_opening_move(fighter, mode, weapon))
    cost = turn.opening_cost if opens else cost
    prepared = reaction or weapon is not None or mode is Opening.POWER
    banked = prepared and (turn.banked is Banked.ACTION or (reaction and turn.banked is Banked.REACTION))
    if banked or (weapon and _is_free(fighter, weapon, reaction)):
        return Price(cost, 0 if banked else switch, free=True, banked=banked, opens=opens)
    left = turn.strike_rank - switch - cost
    tires = cost > 0 and left < fatigue_threshold(fighter) and not endures(fighter.stats.powers)
    return Price(cost, switch, short=cost > 0 and left < 0, tires=tires and fighter.stats.life_points > 0, opens=opens)


def without_switching(fighter: Fighter, *, mental: bool) -> Opening | None:
    """For what any Opening Move allows. If it is `mental`, it is still a power user's Concentration."""
    return Opening.POWER if mental and fighter.turn.mode is Opening.POWER else None


def _is_the_opening_move(fighter: Fighter, mode: Opening | None, weapon: Weapon | None) -> bool:
    """Every ranged weapon is starred, so the first shot counts whichever of them fires it."""
    if not weapon:
        return mode is Opening.POWER is fighter.turn.mode
    return weapon.name == fighter.now.intent.weapon or weapon.opening is Opening.RANGED is fighter.turn.mode


def _switches(fighter: Fighter, mode: Opening) -> bool:
    pair = {mode, fighter.turn.mode}
    return len(pair) > 1 and not (pair == {Opening.CLOSE, Opening.RANGED} and fighter.stats.knows("Sword and Pistol"))


def _is_free(fighter: Fighter, weapon: Weapon, reaction: bool) -> bool:
    """The Free Action of a shield or a second weapon. As an attack, it cannot be the Opening Move."""
    stats = fighter.stats
    if fighter.turn.used_free or not weapon.trained or weapon.natural or not (reaction or fighter.turn.actions):
        return False
    if weapon.blocks:
        return fighter.free_hands >= 0 and not fighter.now.shield_as_cover
    if weapon.off_hand and not weapon.missile:
        return stats.knows("Dual Wield")
    return reaction and weapon.light and stats.knows("Sword and Pistol") and any(e.missile for e in fighter.in_hand)


def pay(fighter: Fighter, price: Price) -> None:
    turn = fighter.turn
    fighter.set_turn(
        strike_rank=max(0, turn.strike_rank - price.paid),
        opening_cost=0 if price.opens or price.switch else turn.opening_cost,
        banked=None if price.banked else turn.banked,
        used_free=turn.used_free or (price.free and not price.banked),
    )
    if price.tires:
        fighter.lose_life(1, "fatigue")


def step_up(fighter: Fighter) -> None:
    """Checks that it is their turn. One who has been waiting comes in at the Strike Rank that play has reached."""
    fight, turn, require = fighter.fight, fighter.turn, fighter.draft.require
    if fight.board.phase is not Phase.ACTION:
        raise Refused("Begin the round first")
    require(fighter.in_the_fight or turn.due, f"{fighter.name} is out of the fight", "revolution/wounds")
    able = fighter.strike_rank or turn.banked is Banked.ACTION or fighter.has_a_last_action
    require(
        able, f"{fighter.name} is at 0 Strike Rank, and can only react", "revolution/acting-without-enough-strike-rank"
    )
    reloading = any(use.reloading for use in fighter.now.uses.values())
    require(not reloading, f"{fighter.name} is busy reloading", "revolution/ready-item")
    require(turn.moves < MOVES_IN_A_RUN, f"{fighter.name} has spent the round running", "revolution/move-action")
    if turn.waiting:
        fighter.set_turn(strike_rank=min(turn.strike_rank, fight.board.clock), waiting=False)
        return
    if fighter not in (acting := fight.acting):
        first = f"{acting[0].name} acts before {fighter.name}" if acting else f"{fighter.name} has passed"
        require(False, first, "revolution/strike-rank")
    fight.set(clock=fighter.strike_rank)


def act(fighter: Fighter, price: Price, mode: Opening | None = None) -> None:
    """Pays for an Action, once they have stepped up."""
    lost = price.switch and fighter.turn.strike_rank <= price.switch and not fighter.turn.due
    reason = f"Changing intents would take the last of {fighter.name}'s Strike Rank"
    fighter.draft.require(not lost, reason, "revolution/changing-intents")
    pay(fighter, price)
    turn = fighter.turn
    fighter.set_turn(actions=turn.actions + 1, due=0, mode=mode or turn.mode, bound=turn.bound and not price.switch)


def take_action(fighter: Fighter, name: str, cost: int, mode: Opening | None = None) -> Price:
    """All of an Action's book-keeping: the turn, the price and the journal."""
    step_up(fighter)
    paid = price(fighter, cost, mode)
    fighter.tell(Happened.ACTED, action=name, price=str(paid))
    act(fighter, paid, mode)
    return paid


def take_reaction(
    fighter: Fighter, name: str, cost: int, weapon: Weapon | None = None, *, mental: bool = False
) -> Price:
    paid = price(fighter, cost, without_switching(fighter, mental=mental), weapon, reaction=True)
    fighter.tell(Happened.ACTED, action=name, price=str(paid))
    pay(fighter, paid)
    return paid
