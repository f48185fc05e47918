"""The moves that use powers in Advanced Combat."""

from dataclasses import dataclass

from pyrules.errors import Refused
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.actions import FighterMove
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.costs import Price, listed_cost, take_action, take_reaction
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.state import Grasp, Hold, Phase
from pyrules.revolution.combat.strokes import Handful
from pyrules.revolution.opposed import Side
from pyrules.revolution.powers import curing
from pyrules.revolution.powers.auras import end
from pyrules.revolution.powers.casting import Manner, reaction_penalties
from pyrules.revolution.powers.fight_stage import Chant, FightStage, chant_of, press
from pyrules.revolution.powers.handling import Deed, Handle
from pyrules.revolution.powers.readying import Ready
from pyrules.revolution.powers.shields import SHIELD_RULE
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.powers.upkeep import keep_up, sustained
from pyrules.revolution.powers.using import Cast
from pyrules.revolution.powers.webs import cut, struggle
from pyrules.revolution.strike_order import Opening


def concentrate(fighter: Fighter, name: str) -> Price:
    paid = take_action(fighter, name, listed_cost("Concentrate"), Opening.POWER)
    fighter.set(concentration=min(fighter.now.concentration + 1, 999))
    return paid


@dataclass(frozen=True)
class CastInFight(FighterMove):
    """The first Concentration Action of a casting, which may be its only one. A device takes Use Item instead."""

    cast: Cast

    title = "Use a power"

    def play(self, fight: Fight) -> None:
        fighter, stage = fight[self.fighter], FightStage(fight)
        ready = self.cast.ready(stage)
        spell, cost = ready.spell, ready.reckoning
        if ready.casting.manner is Manner.RITUAL:
            raise Refused("A ritual cannot be cast in Combat")
        stage.interrupt(fighter)
        if self.cast.order.reaction:
            reaction_penalties(spell.power, cost.actions, in_reserve=fighter.turn.banked is not None)
            if cost.actions > 1:
                take_reaction(fighter, f"{spell.name}, from the reserve", listed_cost("Concentrate"), mental=True)
            paid = take_reaction(fighter, spell.name, listed_cost("Concentrate"), mental=True)
        elif spell.system is System.SCIENCE:
            paid = take_action(fighter, spell.name, listed_cost("Use Item"))
        else:
            paid = concentrate(fighter, spell.name)
        chant = Chant(
            id=f"{fighter.id}/chant",
            cast_id=self.cast.id,
            **{name: getattr(self.cast, name) for name in ("user", "source", "order", "on", "combined")},
            spell=spell,
            done=1,
            needed=1 if self.cast.order.reaction else cost.actions,
            lost_if_broken=cost.life_points_if_failed,
        )
        _advance(fighter, chant, paid, ready)


@dataclass(frozen=True)
class KeepCasting(FighterMove):
    title = "Keep casting"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        if (chant := chant_of(fighter)) is None:
            raise Refused(f"{fighter.name} is casting nothing")
        fight.draft.drop(chant.id)
        _advance(fighter, chant.but(done=chant.done + 1), concentrate(fighter, chant.spell.name))


def _advance(fighter: Fighter, chant: Chant, paid: Price, ready: Ready | None = None) -> None:
    """A power goes off with its last Concentration Action."""
    stage = FightStage(fighter.fight, paid.shifts)
    chant.spell.veil(fighter.draft)
    if chant.done < chant.needed:
        stage.tell(f"{fighter.name} is casting {fighter.draft.put(chant)}")
    else:
        chant.cast.on_stage(stage, ready)
        if stage.activation:
            fighter.rolled(Skill.CONCENTRATION, stage.activation)
        fighter.set(concentration=int(bool(sustained(fighter) or pressing(fighter))))


def pressing(fighter: Fighter) -> list[Hold]:
    """The Parallel Conflicts of the latest power that they are overcoming someone with."""
    holds = [each for each in fighter.struggles if each.by == fighter.id and each.grasp is Grasp.POWER]
    return [each for each in holds if each.name == holds[-1].name]


@dataclass(frozen=True)
class PressAll(FighterMove):
    title = "Roll against every target"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        if not (holds := pressing(fighter)):
            raise Refused(f"{fighter.name} is overcoming nobody")
        paid = concentrate(fighter, holds[0].name)
        press(fighter, holds, fight.roller.die(Side.ATTACKER, 100).face, short=paid.short)


@dataclass(frozen=True)
class KeepUp(FighterMove):
    """A Concentration Action for the powers that need one. Each also drains whomever their Smother has overcome.

    It cures one point for the earliest of their Heals, too.
    """

    title = "Keep up a power"

    def play(self, fight: Fight) -> None:
        fighter, stage = fight[self.fighter], FightStage(fight)
        if not (powers := sustained(fighter)):
            raise Refused(f"{fighter.name} has no power to keep up")
        concentrate(fighter, f"Keep up {powers[0][1].spell.name}")
        keep_up(fighter)
        for patient, heal in curing.under_way(fighter)[:1]:
            curing.advance(patient, heal, 1)
        for aura, effect in powers:
            for change in effect.active.changes:
                if change.quantity is Quantity.LIFE_POINTS_AN_ACTION and stage.is_present(aura.bearer):
                    name = effect.spell.name
                    stage.fighter(aura.bearer).lose_life(-stage.total(change.amount, name), name)


@dataclass(frozen=True)
class EndInFight(FightMove):
    cast: str
    bearer: str

    title = "End a power"

    def play(self, fight: Fight) -> None:
        stage = FightStage(fight)
        for effect in end(fight.draft, lambda each: each.cast == self.cast, [self.bearer]):
            stage.tell(f"{effect} ends")
        stage.show()


@dataclass(frozen=True)
class StruggleInFight(FightMove):
    cast: str
    bearer: str

    title = "Break free"

    def play(self, fight: Fight) -> None:
        struggle(FightStage(fight), self.cast, self.bearer, fight.board.round)


@dataclass(frozen=True)
class CutInFight(FighterMove):
    """An attack's Strike Rank, with the first slashing weapon that they have in hand."""

    cast: str
    bearer: str

    title = "Cut a Web"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        usable = [each for each in fighter.in_hand if not each.missile and fighter.can_wield(each)]
        if (blade := next((each for each in usable if "slash" in each.effects), None)) is None:
            raise Refused(f"{fighter.name} has no slashing weapon in hand")
        take_action(fighter, "Cut the Web", blade.attack_cost)
        dice = Handful.of(blade.damage, blade.might + fighter.boosted(Boosted.MIGHT, [blade.name]))
        damage = dice.adding(fighter.boosted(Boosted.DAMAGE, [blade.name])).expression
        cut(FightStage(fight), self.cast, self.bearer, fighter.name, damage)


@dataclass(frozen=True)
class HandleInFight(FightMove):
    """Trading a Greater Shield takes a Concentration Action and a Life Point."""

    handle: Handle

    title = Handle.title

    def play(self, fight: Fight) -> None:
        stage = FightStage(fight)
        board, trading = fight.board, self.handle.deed is Deed.TRADE
        if trading and board.phase is Phase.INTENT:
            fight.draft.require(not board.round, "The trade takes an Action, so begin the round first", SHIELD_RULE)
        elif trading and board.phase is Phase.ACTION:
            take_action(stage.fighter(self.handle.who), "Greater Shield", listed_cost("Concentrate"), Opening.POWER)
            stage.pay(stage.user(self.handle.who), 1)
        self.handle.on_stage(stage)
