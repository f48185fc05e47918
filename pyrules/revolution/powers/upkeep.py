"""Concentration powers in Advanced Combat, which need a Concentration Action in every round."""

from collections.abc import Callable

from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.powers.auras import Aura, Effect, aura_of, cast_by, keep
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.terms import Use

_UNSHOWN = ("", 0)


def needs_upkeep(effect: Effect) -> bool:
    return effect.spell.is_used_by(Use.CONCENTRATION)


def sustained(fighter: Fighter) -> list[tuple[Aura, Effect]]:
    return [(aura, each) for aura, each in cast_by(fighter.draft, bearer(fighter)) if needs_upkeep(each)]


def neglected(fighter: Fighter) -> list[Effect]:
    """The powers that have not had this round's Concentration Action."""
    return [each for _, each in sustained(fighter) if each.dormant or each.kept_up != _this_round(fighter)]


def keep_up(fighter: Fighter) -> None:
    """One Concentration Action serves for all their powers, and wakes any that are dormant."""
    now = _this_round(fighter)
    _change(fighter, lambda each: each.but(kept_up=now, dormant=False, shown=_UNSHOWN if each.dormant else each.shown))


def check_upkeep(fighter: Fighter) -> None:
    """A power that is new to the fight counts as kept up. One that lapses ends if it overcame someone, or hid them.

    An Illusion vanishes when its maker's concentration is broken.
    """
    board, now = fighter.fight.board, _this_round(fighter)
    if any(each.kept_up[0] != board.id for _, each in sustained(fighter)):
        fighter.set(concentration=max(1, fighter.now.concentration))
        _change(fighter, lambda each: each if each.kept_up[0] == board.id else each.but(kept_up=now))
    broken = not (fighter.now.concentration and fighter.in_the_fight)

    def checked(effect: Effect) -> Effect | None:
        if effect.dormant or not (broken or (board.phase is Phase.INTENT and effect.kept_up != now)):
            return effect
        spell, vanishes = effect.spell, broken and effect.works_as("illusion")
        ends = spell.power.overcome or spell.hostile or vanishes or "invisibility" in effect.active.powers
        fighter.tell(Happened.BECAME, state=f"has not kept up {effect}, which {'ends' if ends else 'lies dormant'}")
        return None if ends else effect.but(dormant=True, shown=_UNSHOWN)

    _change(fighter, checked)


def _this_round(fighter: Fighter) -> tuple[str, int]:
    return fighter.fight.board.id, fighter.fight.board.round


def _change(fighter: Fighter, changed: Callable[[Effect], Effect | None]) -> None:
    for aura, effect in sustained(fighter):
        if (after := changed(effect)) is not effect:
            current = aura_of(fighter.draft, aura.bearer)
            effects = (after if each == effect else each for each in current.effects)
            keep(fighter.draft, current.but(effects=list(filter(None, effects))))
