"""What can be done with a power that is at work, from a sheet or from any board."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import auto

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.model import Term
from pyrules.revolution.powers import breaking, falling, shields, warding
from pyrules.revolution.powers.auras import Effect, aura_of
from pyrules.revolution.powers.edges import CONSECRATE
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.workings import Way


class Deed(Term):
    PULLING = auto()
    DISBELIEF = auto()
    DEFIANCE = auto()
    STRIKE = auto()
    RENEWAL = auto()
    TRADE = auto()
    FALL = auto()
    SUCCESSION = auto()

    def is_the_bearers(self, effect: Effect) -> bool:
        """Whether it concerns nobody but whoever has the effect."""
        if self is Deed.PULLING:
            return not effect.thing
        return self not in (Deed.DISBELIEF, Deed.STRIKE, Deed.SUCCESSION)


def deeds(effect: Effect, *, fighting: bool = False) -> Iterator[Deed]:
    offered = {
        Deed.PULLING: effect.holds("glue"),
        Deed.DISBELIEF: effect.holds("illusion"),
        Deed.DEFIANCE: "dominate-species" in effect.active.powers,
        Deed.STRIKE: effect.holds("warding") and warding.strikes_left(effect),
        Deed.RENEWAL: effect.holds("warding") and effect.spent,
        Deed.TRADE: effect.holds(shields.GREATER_SHIELD) and effect.spell.strands,
        Deed.FALL: "fly" in effect.active.powers and effect.spell.system is not System.INNATE,
        Deed.SUCCESSION: effect.holds(CONSECRATE) and not fighting,
    }
    return filter(offered.get, Deed)


@dataclass(frozen=True)
class Handle(Move):
    """`who` does the deed, or suffers it. `id` names any Conflict that it opens, and `origin` the board in view."""

    id: str
    deed: Deed
    cast: str
    bearer: str
    who: str
    origin: str = ""

    title = "A power at work"

    def make(self, draft: Draft, roller: Roller) -> None:
        self.on_stage(Stage(draft, roller))

    def on_stage(self, stage: Stage) -> None:
        aura = aura_of(stage.draft, self.bearer)
        effect = aura.effect(self.cast)
        effect.veil(stage.draft)
        match self.deed:
            case Deed.STRIKE:
                warding.strike(stage, aura, effect, stage.user(self.who))
            case Deed.RENEWAL:
                warding.renew(stage, aura, effect)
            case Deed.TRADE:
                shields.trade(stage, aura, effect)
            case Deed.FALL:
                falling.let_fall(stage, aura, effect)
            case _:
                breaking.challenge(stage, self.id, Way(self.deed), aura, effect, stage.user(self.who), self.origin)
