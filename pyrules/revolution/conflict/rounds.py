"""What is done in a round: Rolls for Effect and Support Actions."""

from dataclasses import dataclass
from typing import cast

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.links import Roll
from pyrules.revolution.characters.fate import FULL_RISK, offer_increased_advantage
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.exchange import Contender, Exchange, Use, counted_roll
from pyrules.revolution.conflict.moves import ConflictMove, choose_pool, gain, lose, roll_loss, settled
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.order import narrator_must_roll
from pyrules.revolution.conflict.sides import Camp, Participant, Pool
from pyrules.revolution.conflict.state import Conflict, Happened, Round
from pyrules.revolution.opposed import Opposed, Side, Win
from pyrules.revolution.time_scale import TimeScale

_SUPPORT = "revolution/support"


@dataclass(frozen=True)
class RollForEffect(ConflictMove):
    """An exchange between two participants. `bonuses` numbers the banked ones that go on it."""

    attacker: str
    defender: str
    bonuses: tuple[int, ...] = ()
    consequences: tuple[Use, ...] = ()

    title = "Roll for Effect"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        attacker = conflict[self.attacker]
        draft.require(not attacker.passive, f"{attacker.name} only defends here", "revolution/roll-for-effect")
        conflict = _turn_of(attacker, conflict, draft, rolling=True)
        if attacker.camp is Camp.PLAYER:
            if not conflict.many_to_many and _party_has_rolled(conflict):
                conflict = granted(conflict, draft, Camp.OPPOSITION, f"{attacker.name}'s extra roll", fleeting=True)
            conflict = conflict.but(roller=attacker.key)
        conflict = conflict.but(round=conflict.round.but(rolled=(*conflict.round.rolled, attacker.key)))
        conflict, outcome = self._exchanged(conflict, draft, roller, for_effect=True)
        return self._struck(conflict, draft, roller, draft.last_roll, outcome.loss or 0)

    def _exchanged(
        self, conflict: Conflict, draft: Draft, roller: Roller, for_effect: bool
    ) -> tuple[Conflict, Opposed]:
        attacker, defender = conflict[self.attacker], conflict[self.defender]
        if attacker.camp is defender.camp:
            raise Refused(f"{attacker.name} and {defender.name} are on the same side")
        for each in (attacker, defender):
            _check_standing(each, conflict, draft)
        options = CharacterOptions.of(draft)
        sides = (contender(attacker, options), contender(defender, options))
        exchange = Exchange(draft, conflict, Happened.SPENT, *sides, risk=FULL_RISK if for_effect else 0)
        for bonus in conflict.bank.numbered(self.bonuses):
            _check_not_rolled(bonus.source, attacker if bonus.camp is attacker.camp else defender, draft)
            exchange.take(bonus)
        for use in self.consequences:
            exchange.spend(use)
        conflict = conflict.with_participant(attacker.but(facing=defender.key))
        conflict = conflict.with_participant(defender.but(facing=defender.facing or attacker.key))
        outcome = exchange.roll(roller, for_effect=for_effect)
        for side, who in zip(Side, (attacker, defender), strict=True):
            if who.using is Skill.RANGED_COMBAT:
                _check_firearm(who, counted_roll(draft, side), conflict, draft)
        return conflict.but(bank=conflict.bank.without(self.bonuses)), outcome

    def _struck(self, conflict: Conflict, draft: Draft, roller: Roller, roll: Roll, loss: int) -> Conflict:
        outcome = cast(Opposed, roll.outcome)
        sides = {Side.ATTACKER: conflict[self.attacker], Side.DEFENDER: conflict[self.defender]}
        winner, loser = sides[outcome.winner], sides[outcome.winner.other]
        if winner.extra_loss:
            draft.tell(conflict, Happened.EXTRA, who=winner.name, extra=winner.extra_loss)
            loss += winner.extra_loss
        pool = choose_pool(exposed_pools(conflict.pools_of(loser.key), winner), loss, roller)
        conflict = conflict.with_participant(loser.but(resolution=max(0, loser.resolution - loss)))
        conflict = lose(conflict, draft, pool, loss, roll, by=winner.key)
        if winner.drains and outcome.advantage:
            conflict = gain(conflict, draft, conflict.pools_of(winner.key)[-1], min(loss, pool.points))
        return settled(conflict, draft)


@dataclass(frozen=True)
class Shoot(RollForEffect):
    """The one ranged attack that Adventure Time allows besides the round's action. A miss costs nothing."""

    title = "Shoot"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        rule, name = "revolution/firing-outside-combat", conflict[self.attacker].name
        draft.require(ConflictOptions.of(draft).firing_outside_combat, "This table fires only in Combat", rule)
        draft.require(conflict.scale is TimeScale.ADVENTURE, "A free shot needs Adventure Time", rule)
        if conflict.round.over or (conflict.round.rolled and self.attacker in conflict.round.shot):
            conflict = next_round(conflict, draft)
        draft.require(self.attacker not in conflict.round.shot, f"{name} has had this round's shot", rule)
        conflict = conflict.but(round=conflict.round.but(shot=(*conflict.round.shot, self.attacker)))
        conflict, outcome = self._exchanged(conflict, draft, roller, for_effect=False)
        if outcome.winner is Side.DEFENDER:
            draft.tell(conflict, Happened.MISSED, draft.last_roll, round=conflict.round.number, who=name)
            return conflict.but(last_hit=None)
        shot = draft.last_roll
        increased = outcome.advantage and offer_increased_advantage(draft, roller, conflict[self.attacker].character)
        loss = roll_loss(draft, roller, Win(outcome.winner, outcome.advantage).loss_dice + increased, f"{name}'s shot")
        return self._struck(conflict, draft, roller, shot, loss)


@dataclass(frozen=True)
class Support(ConflictMove):
    """Someone gives up their roll, and banks a Bonus. A player names the Trait, item or deed behind it.

    `roller` is who will roll for the party, if that is not whoever rolled last.
    """

    who: str
    source: str = ""
    roller: str = ""

    title = "Support"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        who = conflict[self.who]
        conflict = without_a_roll(who, conflict, draft)
        if who.camp is Camp.OPPOSITION:
            reason = "The Narrator can Support only with several pools"
            draft.require(not conflict.collective(who.camp), reason, "revolution/many-to-many-conflicts")
            return _held_back(conflict, draft, who)
        if not self.source.strip():
            raise Refused("Name the Trait, item or deed that gives the Bonus")
        if not conflict.many_to_many:
            _check_not_rolled(self.source, conflict[self.roller or conflict.roller], draft)
        draft.tell(conflict, Happened.SUPPORTED, round=conflict.round.number, who=who.name, source=self.source)
        return conflict.but(bank=conflict.bank.supported(draft, self.source))


@dataclass(frozen=True)
class NextRound(ConflictMove):
    """Rounds turn by themselves as people act. This lets one end early, or pass with nothing done."""

    title = "Next round"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        conflict = next_round(conflict, draft)
        draft.tell(conflict, Happened.ROUND, round=conflict.round.number)
        return conflict.but(last_hit=None)


def without_a_roll(who: Participant, conflict: Conflict, draft: Draft) -> Conflict:
    """Spends someone's round on Support, or on an unrelated action."""
    _check_standing(who, conflict, draft)
    conflict = _turn_of(who, conflict, draft, rolling=False)
    return conflict.but(round=conflict.round.but(supported=(*conflict.round.supported, who.key)), last_hit=None)


def contender(participant: Participant, options: CharacterOptions) -> Contender:
    return Contender(participant.camp, participant.contestant(options), participant.character, participant.using)


def granted(
    conflict: Conflict, draft: Draft, camp: Camp, source: str, *, penalty: bool = False, fleeting: bool = False
) -> Conflict:
    shift = "Penalty" if penalty else "Bonus"
    draft.tell(conflict, Happened.GRANTED, side=conflict.side_name(camp), shift=shift, source=source)
    return conflict.but(bank=conflict.bank.granting(camp, source, penalty=penalty, fleeting=fleeting))


def next_round(conflict: Conflict, draft: Draft) -> Conflict:
    now, opposition = conflict.round, conflict.side_name(Camp.OPPOSITION)
    draft.require(
        not narrator_must_roll(conflict), f"After a Support Action, {opposition} must Roll for Effect", _SUPPORT
    )
    conflict = conflict.but(bank=conflict.bank.next_round())
    if now.rolled and not now.over and not conflict.collective(Camp.OPPOSITION):
        for pool in conflict.pools_in_play(Camp.OPPOSITION):
            first = conflict[pool.members[0]]
            if set(pool.members).isdisjoint(now.acted) and not first.passive:
                conflict = _held_back(conflict, draft, first)
    return conflict.but(round=Round(number=now.number + 1))


def _opens_a_round(who: Participant, conflict: Conflict, *, extra_roll: bool = False) -> bool:
    """Everyone acts once a round. A party with one pool declares its Support, then makes one roll."""
    if conflict.round.over or who.key in conflict.round.acted:
        return True
    return who.camp is Camp.PLAYER and not extra_roll and not conflict.many_to_many and _party_has_rolled(conflict)


def _turn_of(who: Participant, conflict: Conflict, draft: Draft, *, rolling: bool) -> Conflict:
    if not _opens_a_round(who, conflict, extra_roll=rolling and ConflictOptions.of(draft).multiple_rolls):
        return conflict
    waiting = not (conflict.round.rolled or conflict.round.over or narrator_must_roll(conflict))
    draft.require(not waiting, f"{who.name} has given up this round to Support, so someone else must roll", _SUPPORT)
    return next_round(conflict, draft)


def _party_has_rolled(conflict: Conflict) -> bool:
    return any(conflict[key].camp is Camp.PLAYER for key in conflict.round.rolled)


def _held_back(conflict: Conflict, draft: Draft, who: Participant) -> Conflict:
    return granted(conflict, draft, Camp.OPPOSITION, f"{who.name} holds back")


def _check_standing(who: Participant, conflict: Conflict, draft: Draft) -> None:
    standing = any(each.key == who.key for each in conflict.standing(who.camp))
    draft.require(standing, f"{who.name} is out of the Conflict", "revolution/multiple-pools")


def _check_firearm(who: Participant, roll: int, conflict: Conflict, draft: Draft) -> None:
    from pyrules.revolution.gear.misfires import misfire

    if weapon := misfire(draft, who.character, roll):
        draft.tell(conflict, Happened.MISFIRED, who=who.name, weapon=weapon)


def _check_not_rolled(source: str, who: Participant, draft: Draft) -> None:
    draft.require(
        not who.rolls_with(source), f"{who.name} rolls with {source}, so it cannot also give Support", _SUPPORT
    )


def exposed_pools(pools: list[Pool], winner: Participant) -> list[Pool]:
    """The pools that are kept against this winner, or else those that take losses from anyone."""
    return (
        [pool for pool in pools if pool.against == winner.key] or [pool for pool in pools if not pool.against] or pools
    )
