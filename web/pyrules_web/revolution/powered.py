"""Adds powers to a board, once somebody has one. Until then nothing of theirs is imported."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from pyrules.registry import load
from pyrules.revolution.powered import any_to_use, powers_in_play
from pyrules_web.boards.addition import Addition
from pyrules_web.picker import Item
from pyrules_web.screen import Screen

if TYPE_CHECKING:
    from pyrules.revolution.combat.fight import Fighter
    from pyrules_web.revolution.basic_combat.board import FightScreen
    from pyrules_web.revolution.combat.board import CombatScreen
    from pyrules_web.revolution.powers.in_fight import FightPowers


def _added(address: str, screen: Screen, *, born_with: bool = False) -> Addition | None:
    wanted = born_with or powers_in_play(screen.app.campaign)
    return cast(Addition, load(f"pyrules_web.revolution.powers.{address}")(screen)) if wanted else None


def in_conflict(screen: Screen) -> Addition | None:
    return _added("in_conflict:ConflictPowers", screen)


def in_basic_combat(screen: "FightScreen") -> Addition | None:
    actor = screen.actor(screen.board)
    return _added("in_skirmish:SkirmishPowers", screen, born_with=bool(actor and any_to_use(actor.powers)))


def in_advanced_combat(screen: "CombatScreen") -> Addition | None:
    born_with = any(any_to_use(each.stats.powers) for each in screen.fight.acting if each.draft.has(each.now.stats))
    return _added("in_fight:FightPowers", screen, born_with=born_with)


def combat_actions(screen: "CombatScreen", fighter: "Fighter") -> Iterator[Item]:
    if powers := _added("in_fight:FightPowers", screen, born_with=any_to_use(fighter.stats.powers)):
        yield from cast("FightPowers", powers).actions(fighter)
