"""What the table can do in a one-on-one Conflict."""

from abc import abstractmethod
from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution import consequences
from pyrules.revolution.conflict.setup import Party, Setup
from pyrules.revolution.conflict.state import Camp, Conflict, Ending, Finish, Happened, Standing
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.opposed import OpposedRoll, Side


@dataclass(frozen=True)
class Start(Move):
    board: str
    setup: Setup

    title = "Start a Conflict"

    def make(self, draft: Draft, roller: Roller) -> None:
        player = _standing(self.setup.attacker, Camp.PLAYER)
        opposition = _standing(self.setup.defender, Camp.OPPOSITION)
        name = self.setup.goal or f"{player.name} against {opposition.name}"
        conflict = draft.put(Conflict(id=self.board, name=name, player=player, opposition=opposition))
        draft.tell(
            conflict,
            Happened.BEGAN,
            player=player.name,
            player_pool=player.pool,
            opposition=opposition.name,
            opposition_pool=opposition.pool,
        )


@dataclass(frozen=True)
class ConflictMove(Move):
    """A move that turns one state of a Conflict into the next."""

    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        draft.put(self.after(draft.get(Conflict, self.board), draft, roller))

    @abstractmethod
    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict: ...


@dataclass(frozen=True)
class RollForEffect(ConflictMove):
    """An exchange, with `camp` as the attacker. `spend` names the Consequences that give it Bonuses."""

    camp: Camp
    spend: frozenset[str] = frozenset()

    title = "Roll for Effect"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        conflict = _turn_of(self.camp, conflict, draft)
        supports = _supports_to_spend(conflict, roller)
        bonuses: dict[Camp, list[str]] = {Camp.PLAYER: list(supports), Camp.OPPOSITION: []}
        for consequence in (draft.get(Consequence, record_id) for record_id in sorted(self.spend)):
            consequences.spend(draft, consequence)
            bonuses[Camp.PLAYER if consequence.positive else Camp.OPPOSITION].append(consequence.text)
        for camp in Camp:
            for source in bonuses[camp]:
                draft.tell(conflict, Happened.SPENT, who=conflict[camp].name, source=source)

        attacker, defender = (conflict[camp].contestant(len(bonuses[camp])) for camp in (self.camp, self.camp.other))
        request = OpposedRoll(attacker=attacker, defender=defender, for_effect=True)
        exchange = draft.roll(request, roller, conflict.name)
        winner = self.camp if exchange.winner is Side.ATTACKER else self.camp.other
        loser, loss = conflict[winner.other], exchange.loss or 0
        left = max(0, loser.points - loss)
        draft.tell(
            conflict,
            Happened.EXCHANGE,
            draft.last_roll,
            round=conflict.round,
            loser=loser.name,
            loss=loss,
            before=loser.points,
            after=left,
        )
        banked = list(conflict.supports_banked)
        for support in supports:
            banked.remove(support)
        conflict = conflict.but(just_won=winner, supports_banked=banked, narrator_must_roll=False)
        return _settled(conflict.with_standing(winner.other, loser.but(points=left)), draft)


@dataclass(frozen=True)
class Support(ConflictMove):
    """The player gives up a roll, and banks a Bonus from a Trait, an item or a deed."""

    source: str

    title = "Support"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        conflict = _turn_of(Camp.PLAYER, conflict, draft)
        draft.require(
            self.source.casefold() not in map(str.casefold, conflict.supports_used),
            f"{self.source} has already given its Bonus in this Conflict",
            "revolution/support",
        )
        draft.tell(conflict, Happened.SUPPORTED, round=conflict.round, who=conflict.player.name, source=self.source)
        return conflict.but(
            supports_banked=(*conflict.supports_banked, self.source),
            supports_used=(*conflict.supports_used, self.source),
            narrator_must_roll=Camp.OPPOSITION not in conflict.acted,
            just_won=None,
        )


@dataclass(frozen=True)
class Adjust(ConflictMove):
    """Changes a side by hand: the skill that it rolls from now on, or its points."""

    camp: Camp
    standing: Standing

    title = "Change a side"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        _check_running(conflict)
        standing = self.standing.but(name=self.standing.name or self.camp.title())
        draft.tell(conflict, Happened.ADJUSTED, who=standing.name, score=standing.score, points=standing.points)
        return _settled(conflict.with_standing(self.camp, standing), draft)


@dataclass(frozen=True)
class QuickExit(ConflictMove):
    camp: Camp

    title = "Quick Exit"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        _check_running(conflict)
        draft.require(
            conflict.quick_exit is self.camp,
            "A Quick Exit needs a loss just inflicted, and twice the other side's points",
            "revolution/quick-exit",
        )
        return _ended(conflict, draft, Ending(winner=self.camp, finish=Finish.QUICK_EXIT))


@dataclass(frozen=True)
class Withdraw(ConflictMove):
    """A camp concedes. If the other side agrees to terms, that counts as its Quick Exit."""

    camp: Camp

    title = "Withdraw"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        _check_running(conflict)
        options = {
            Finish.WITHDRAWAL.value: "No: a full withdrawal",
            Finish.QUICK_EXIT.value: "Yes: settle for a Quick Exit",
        }
        question = f"{conflict[self.camp].name} backs out. Accept a lesser victory, on their terms?"
        finish = roller.choose(Choice(conflict[self.camp.other].name, question, options, Finish.WITHDRAWAL))
        return _ended(conflict, draft, Ending(winner=self.camp.other, finish=Finish(finish)))


@dataclass(frozen=True)
class NoteEffect(ConflictMove):
    """Writes down what the winner got."""

    effect: str

    title = "Note the Effect"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        draft.tell(conflict, Happened.EFFECT, effect=self.effect)
        return conflict.but(ending=_ending_of(conflict).but(effect=self.effect))


@dataclass(frozen=True)
class Afflict(ConflictMove):
    """Gives a camp its Consequence. One on the opposition is positive, since it helps the players."""

    camp: Camp
    text: str

    title = "Add a Consequence"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        ending = _ending_of(conflict)
        draft.require(
            conflict.may_suffer_consequence(self.camp),
            f"This ending gives {conflict[self.camp].name} no further Consequence",
            "revolution/consequences",
        )
        record_id = f"{conflict.id}/consequence/{conflict.pages}"
        new = Consequence(id=record_id, text=self.text, positive=self.camp is Camp.OPPOSITION)
        draft.tell(conflict, Happened.CONSEQUENCE, consequence=str(consequences.inflict(draft, new, roller)))
        return conflict.but(ending=ending.but(afflicted=(*ending.afflicted, self.camp)))


def _standing(party: Party, camp: Camp) -> Standing:
    return Standing.model_validate(dict(party) | {"name": party.name or camp.title(), "points": party.pool})


def _check_running(conflict: Conflict) -> None:
    if conflict.ending:
        raise Refused("This Conflict is over. Undo its ending to play on")


def _ending_of(conflict: Conflict) -> Ending:
    if conflict.ending is None:
        raise Refused("This Conflict has not ended yet")
    return conflict.ending


def _turn_of(camp: Camp, conflict: Conflict, draft: Draft) -> Conflict:
    _check_running(conflict)
    draft.require(
        camp is Camp.OPPOSITION or not conflict.narrator_must_roll,
        f"After a Support Action, {conflict.opposition.name} must Roll for Effect",
        "revolution/support",
    )
    return conflict.after_turn_of(camp)


def _supports_to_spend(conflict: Conflict, roller: Roller) -> list[str]:
    options = {"spend": "Spend it on this roll", "keep": "Keep it for later"}
    return [
        source
        for source in conflict.supports_banked
        if roller.choose(Choice(conflict.player.name, f"Use the Bonus from {source}?", options, "spend")) == "spend"
    ]


def _settled(conflict: Conflict, draft: Draft) -> Conflict:
    beaten = next((camp for camp in Camp if conflict[camp].points == 0), None)
    return _ended(conflict, draft, Ending(winner=beaten.other, finish=Finish.VICTORY)) if beaten else conflict


def _ended(conflict: Conflict, draft: Draft, ending: Ending) -> Conflict:
    conflict = conflict.but(ending=ending)
    draft.tell(conflict, Happened.ENDED, ending=conflict.status)
    return conflict
