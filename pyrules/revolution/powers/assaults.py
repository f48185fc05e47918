"""Turning a power that is at work on a foe, in Advanced Combat."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import auto

from pyrules.errors import Refused
from pyrules.model import Term
from pyrules.revolution.combat.blows import land
from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.exchange import Clash
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.remote import strike_from_afar
from pyrules.revolution.powers import animating, forming, phantoms, ruining
from pyrules.revolution.powers.auras import Effect, Phantom, aura_of, keep
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.fight_stage import FightStage
from pyrules.revolution.powers.fighting import concentrate
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.upkeep import keep_up


class Assault(Term):
    HURL = auto()
    WIELD = auto()
    HAUNT = auto()
    RUIN = auto()


def assaults(effect: Effect) -> Iterator[Assault]:
    offered = {
        Assault.HURL: animating.hurled_sizes(effect),
        Assault.WIELD: effect.works_as(animating.TELEKINESIS) and effect.spell.system is System.ARCANE,
        Assault.HAUNT: effect.works_as("illusion"),
        Assault.RUIN: effect.works_as(forming.FORM),
    }
    return filter(offered.get, Assault)


@dataclass(frozen=True)
class Assail(FightMove):
    """It takes a Concentration Action of the power's user, which also keeps their powers up."""

    assault: Assault
    cast: str
    bearer: str
    target: str

    title = "Attack with a power"

    def play(self, fight: Fight) -> None:
        effect, target = self._effect(fight), fight[self.target]
        if self.assault not in assaults(effect):
            raise Refused(f"{effect} cannot do that")
        user = FightStage(fight).fighter(effect.by)
        shifts = concentrate(user, "Concentrate").shifts
        keep_up(user)
        match self.assault:
            case Assault.HURL:
                strike_from_afar(user, target, animating.hurled(user, effect, target)._replace(shifts=shifts))
            case Assault.WIELD:
                strike_from_afar(user, target, animating.animated(user, effect)._replace(shifts=shifts))
            case Assault.HAUNT:
                self._haunt(user, effect, target, shifts)
            case Assault.RUIN:
                ruining.ruin(user, effect.spell, target)

    def _effect(self, fight: Fight) -> Effect:
        return aura_of(fight.draft, self.bearer).effect(self.cast)

    def _haunt(self, user: Fighter, effect: Effect, target: Fighter, shifts: list[Shift]) -> None:
        draft, size, dealt = user.draft, animating.illusion_size(user, effect), list[Phantom]()
        draft.require(bearer(target) not in effect.seen_by, f"{target.name} sees through it", "revolution/illusion")

        def wound(clash: Clash, victim: Fighter) -> None:
            before = victim.health
            land(clash, victim)
            dealt.extend(phantoms.between(bearer(victim), before, victim.health))

        strike_from_afar(user, target, animating.illusory(user, effect, size)._replace(shifts=shifts), wound)
        effect = self._effect(user.fight).but(size=size, phantoms=(*effect.phantoms, *dealt))
        keep(draft, aura_of(draft, self.bearer).with_effect(effect))
