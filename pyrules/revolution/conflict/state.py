"""A Conflict as it stands."""

from enum import auto
from typing import ClassVar, Self

from pyrules.campaign import Board, Happening
from pyrules.model import Model, Term, whole
from pyrules.revolution.conflict.setup import MAX_POOL, Party


class Happened(Happening):
    BEGAN = "{player}, with {player_pool} points, against {opposition}, with {opposition_pool}"
    EXCHANGE = "Round {round} · {loser} loses {loss} · {before} → {after}"
    SUPPORTED = "Round {round} · {who} supports with {source}"
    SPENT = "{who} takes a Bonus from {source}"
    ADJUSTED = "{who} now rolls {score}%, and has {points} points"
    ENDED = "{ending}"
    EFFECT = "Effect: {effect}"
    CONSEQUENCE = "Consequence: {consequence}"


class Camp(Term):
    PLAYER = auto()
    OPPOSITION = auto()

    @property
    def other(self) -> "Camp":
        return Camp.OPPOSITION if self is Camp.PLAYER else Camp.PLAYER


class Standing(Party):
    """A party in mid-Conflict."""

    points: int = whole("Points left", MAX_POOL)

    @property
    def has_lost_points(self) -> bool:
        return self.points < self.pool


class Finish(Term):
    VICTORY = auto()
    QUICK_EXIT = auto()
    WITHDRAWAL = auto()


class Ending(Model):
    winner: Camp
    finish: Finish
    effect: str = ""
    afflicted: tuple[Camp, ...] = ()


class Conflict(Board):
    """`name` is the goal. `acted` holds the camps that have had their go this round."""

    kind: ClassVar[str] = "conflict"
    happenings: ClassVar[type[Happening]] = Happened

    player: Standing
    opposition: Standing
    round: int = 1
    acted: tuple[Camp, ...] = ()
    narrator_must_roll: bool = False
    supports_banked: tuple[str, ...] = ()
    supports_used: tuple[str, ...] = ()
    just_won: Camp | None = None
    ending: Ending | None = None

    def __getitem__(self, camp: Camp) -> Standing:
        return self.player if camp is Camp.PLAYER else self.opposition

    def with_standing(self, camp: Camp, standing: Standing) -> Self:
        return self.but(**{camp.value: standing})

    def after_turn_of(self, camp: Camp) -> Self:
        """Each camp acts once a round, in either order, so a second go opens the next round."""
        if camp in self.acted:
            return self.but(round=self.round + 1, acted=(camp,))
        return self.but(acted=(*self.acted, camp))

    @property
    def quick_exit(self) -> Camp | None:
        """The camp that has just inflicted a loss, and has at least twice the other's points."""
        camp = None if self.ending else self.just_won
        return camp if camp and self[camp].points >= 2 * self[camp.other].points else None

    def may_suffer_consequence(self, camp: Camp) -> bool:
        if self.ending is None or camp in self.ending.afflicted:
            return False
        if camp is self.ending.winner:
            return self[camp].has_lost_points and self.ending.finish is not Finish.WITHDRAWAL
        return self.ending.finish is not Finish.QUICK_EXIT

    @property
    def status(self) -> str:
        if self.ending is None:
            return f"Round {self.round} · {self.player.points} against {self.opposition.points}"
        winner, loser = self[self.ending.winner].name, self[self.ending.winner.other].name
        return {
            Finish.VICTORY: f"{winner} wins",
            Finish.QUICK_EXIT: f"{winner} wins by a Quick Exit",
            Finish.WITHDRAWAL: f"{loser} withdraws, and {winner} wins",
        }[self.ending.finish]
