"""Adds powers to a board, once somebody has one. Until then nothing of theirs is imported."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, cast

from pyrules.registry import load
from pyrules.revolution.creatures.innate import Power
from pyrules.revolution.powered import any_to_use, powers_in_play
from pyrules.revolution.strike_order import Opening
from pyrules_web.boards.addition import Addition
from pyrules_web.picker import Item
from pyrules_web.screen import Screen

if TYPE_CHECKING:
    from pyrules.revolution.combat.fight import Fighter
    from pyrules_web.revolution.basic_combat.board import FightScreen
    from pyrules_web.revolution.combat.board import CombatScreen
    from pyrules_web.revolution.powers.in_fight import FightPowers


def _added(address: str, screen: Screen, able: Iterable[Iterable[Power]] = ()) -> Addition | None:
    """`able` holds the innate powers of each who could act now."""
    wanted = powers_in_play(screen.app.campaign) or any(map(any_to_use, able))
    return cast(Addition, load(f"pyrules_web.revolution.powers.{address}")(screen)) if wanted else None


def in_conflict(screen: Screen) -> Addition | None:
    return _added("in_conflict:ConflictPowers", screen)


def in_basic_combat(screen: "FightScreen") -> Addition | None:
    return _added("in_skirmish:SkirmishPowers", screen, (each.powers for each in screen.board.fighters))


def in_advanced_combat(screen: "CombatScreen") -> Addition | None:
    casting = (each for each in screen.fight.everyone if each.turn.mode is Opening.POWER)
    return _added(
        "in_fight:FightPowers", screen, (each.stats.powers for each in casting if each.draft.has(each.now.stats))
    )


def combat_actions(screen: "CombatScreen", fighter: "Fighter") -> Iterator[Item]:
    if powers := _added("in_fight:FightPowers", screen, [fighter.stats.powers]):
        yield from cast("FightPowers", powers).actions(fighter)
