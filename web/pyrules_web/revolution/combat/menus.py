"""The lists of Opening Moves and of Actions, each with its cost."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pyrules.campaign import Move
from pyrules.registry import load
from pyrules.revolution.combat.actions import ACTIONS, Pass, readying
from pyrules.revolution.combat.costs import listed_cost, price, without_switching
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import Plight
from pyrules.revolution.combat.rounds import Declare, intents_for, opening_turn, pairings
from pyrules.revolution.combat.state import Grasp, Intent
from pyrules.revolution.creatures.models import Mode
from pyrules.revolution.strike_order import Opening
from pyrules.wording import counted, dotted
from pyrules_web.picker import Item
from pyrules_web.revolution.combat import rows, turn

if TYPE_CHECKING:
    from pyrules_web.revolution.combat.board import CombatScreen

_HOLDS = "pyrules.revolution.combat.holds"


def intent_words(intent: Intent) -> str:
    return "Idle" if intent.idle else dotted(intent.opening.label, intent.weapon)


def opening_moves(screen: "CombatScreen", fighters: list[Fighter]) -> None:
    """One combatant's choice of Opening Move, or a whole group's."""
    if not fighters:
        return
    first, ids = (
        next((each for each in fighters if each.in_the_fight), fighters[0]),
        tuple(each.id for each in fighters),
    )
    foe = pairings(screen.fight).get(first.id)

    def item(intent: Intent) -> Item:
        start = opening_turn(first, intent, foe)
        cost = start.opening_cost and f"first use costs {start.opening_cost}"
        detail = "Takes no turn, and rests if left alone" if intent.idle else dotted(f"SR {start.strike_rank}", cost)
        return Item(intent_words(intent), partial(screen.play, Declare(screen.id, ids, intent)), detail)

    last = Item("Wounds, stance and figures", partial(screen.on_fighter, first.id))
    if len(fighters) > 1:
        last = Item("Show each of them", partial(screen.on_fold, rows.group_key(first)))
    name = first.now.group if len(fighters) > 1 else first.name
    screen.pick(f"{name}: Opening Move", [*map(item, intents_for(first)), last])


def pick_fighter(screen: "CombatScreen", title: str, among: list[Fighter], move: Callable[[str], Move]) -> None:
    screen.pick(
        title, [Item(each.name, partial(screen.act, move(each.id)), dotted(*each.health.tags)) for each in among]
    )


def attacks(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    if weapon := turn.usual_weapon(fighter):
        yield Item("Attack or Charge", partial(screen.on_attack, fighter.id), turn.attack_line(fighter, weapon))
    foes, cost = (
        screen.fight.standing(fighter.now.camp.other),
        price(fighter, listed_cost("Concentrate"), Opening.POWER),
    )
    for name in [each.name for each in fighter.stats.weapons if each.mode is Mode.POWER] or ["A contest of wills"]:
        overcome = partial(_overcome, screen.id, fighter.id, name)
        yield Item(name, partial(pick_fighter, screen, name, foes, overcome), f"{cost} · WIL against WIL")


def without_repeats(items: list[Item], fighter: Fighter) -> list[Item]:
    """A stat block can list a power among its attacks too. The attack, which comes first, has the creature's rules."""
    return [
        item
        for at, item in enumerate(items)
        if not (fighter.stats.weapon(item.title) and any(e.title == item.title for e in items[:at]))
    ]


def holy_symbols(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    for foe in screen.fight.standing(fighter.now.camp.other):
        if any(each.drains for each in foe.stats.weapons):
            show = load("pyrules.revolution.combat.holy_symbols:ShowHolySymbol")(screen.id, fighter.id, foe.id)
            cost = price(fighter, listed_cost("Concentrate"), Opening.POWER)
            yield Item(show.title, partial(screen.act, show), f"{cost} · against {foe.name}'s Willpower")


def _overcome(board: str, fighter: str, name: str, target: str) -> Move:
    move: Move = load(f"{_HOLDS}:Overcome")(board, fighter, target, name)
    return move


def struggles(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    for hold in fighter.struggles:
        if hold.by == fighter.id or hold.grasp is not Grasp.POWER:
            mode = without_switching(fighter, mental=hold.grasp is Grasp.POWER)
            cost = str(price(fighter, listed_cost("Use Item"), mode))
            yield Item(f"{hold.name}: Roll for Effect", partial(screen.on_struggle, fighter.id, hold.conflict), cost)
        if hold.by == fighter.id:
            let_go = load(f"{_HOLDS}:LetGo")(screen.id, fighter.id, hold.conflict)
            yield Item(f"{hold.name}: let go", partial(screen.act, let_go), "Free")


def readyings(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    for weapon in {each.thing: each for each in reversed(fighter.stats.weapons)}.values():
        if needed := readying(fighter, weapon):
            name, cost = needed
            slow = fighter.holds(weapon) and weapon.reload_rounds
            detail = counted(weapon.reload_rounds, "round") if slow else str(price(fighter, cost))
            yield Item(name, partial(screen.on_ready, fighter.id, weapon.name), detail)


def plain_actions(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    for name, action in ACTIONS.items():
        if action.when(fighter):
            yield Item(name, partial(screen.on_action, fighter.id, name), str(action.price(fighter)))


def helping(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    friends = [each for each in screen.fight.everyone if each.now.camp is fighter.now.camp]
    friends = [each for each in friends if each.health.plight is not Plight.DEAD]
    if hurt := [each for each in friends if each.health.injuries or each.health.bleeding]:
        aid = partial(load("pyrules.revolution.combat.care:FirstAid"), screen.id, healer=fighter.id)
        cost = price(fighter, listed_cost("Use Item"), Opening.NON_COMBAT)
        yield Item("First Aid", partial(pick_fighter, screen, "First Aid for whom?", hurt, aid), str(cost))
    for friend in friends:
        conflicts = {each.conflict: each.poison.name for each in friend.health.poisonings}
        for conflict, name in (conflicts | {each.conflict: each.name for each in friend.struggles}).items():
            support = load(f"{_HOLDS}:Support")(screen.id, fighter.id, friend.id, conflict)
            detail = f"{price(fighter, listed_cost('Use Item'))} · a Bonus, given a fitting Trait or deed"
            yield Item(f"Support {friend.name}: {name}", partial(screen.act, support), detail)


def standing_aside(screen: "CombatScreen", fighter: Fighter) -> Iterator[Item]:
    yield Item("Wait", partial(screen.on_wait, fighter.id), "Come in later, or prepare a Free Action")
    yield Item("Pass", partial(screen.on_pass, fighter.id), "Keep the Strike Rank for Reactions")
    if group := rows.group_key(fighter):
        everyone = Pass(screen.id, tuple(each.id for each in screen.members(group) if each.yet_to_act))
        yield Item(f"{fighter.now.group}: all pass", partial(screen.act, everyone))
