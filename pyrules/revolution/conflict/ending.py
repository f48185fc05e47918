"""How a Conflict ended, and what each side then has coming."""

from enum import auto

from pyrules.model import Model, Term
from pyrules.revolution.conflict.sides import Camp


class Finish(Term):
    """`TERMS` is a Quick Withdrawal: a Quick Exit that the loser offered."""

    VICTORY = auto()
    QUICK_EXIT = auto()
    TERMS = auto()
    WITHDRAWAL = auto()
    NO_RESULT = auto()


class Result(Term):
    """An ending, as the players see it."""

    WON = auto()
    PARTLY_WON = auto()
    UNDECIDED = auto()
    PARTLY_LOST = auto()
    LOST = auto()


class Ending(Model):
    """`afflicted` holds the keys of those who have had their Consequence."""

    winner: Camp | None
    finish: Finish
    effect: str = ""
    afflicted: tuple[str, ...] = ()
    led_to_combat: bool = False

    @property
    def complete(self) -> bool:
        return self.finish in (Finish.VICTORY, Finish.WITHDRAWAL)

    @property
    def result(self) -> Result:
        if self.winner is None:
            return Result.UNDECIDED
        if self.winner is Camp.PLAYER:
            return Result.WON if self.complete else Result.PARTLY_WON
        return Result.LOST if self.complete else Result.PARTLY_LOST

    def brings_consequence(self, camp: Camp, points_lost: int) -> bool:
        """For losing outright, or for the points that a win cost, unless the loser simply withdrew."""
        if camp is self.winner:
            return points_lost > 0 and self.finish is not Finish.WITHDRAWAL
        return self.complete

    def words(self, players: str, opposition: str) -> str:
        winner, loser = (players, opposition) if self.winner is Camp.PLAYER else (opposition, players)
        return {
            Finish.VICTORY: f"{winner} wins",
            Finish.QUICK_EXIT: f"{winner} wins by a Quick Exit",
            Finish.TERMS: f"{loser} gives way, and {winner} wins by a Quick Exit",
            Finish.WITHDRAWAL: f"{loser} withdraws, and {winner} wins",
            Finish.NO_RESULT: "Ended with no result",
        }[self.finish]


ENDINGS = {
    Result.WON: Ending(winner=Camp.PLAYER, finish=Finish.VICTORY),
    Result.PARTLY_WON: Ending(winner=Camp.PLAYER, finish=Finish.QUICK_EXIT),
    Result.UNDECIDED: Ending(winner=None, finish=Finish.NO_RESULT),
    Result.PARTLY_LOST: Ending(winner=Camp.OPPOSITION, finish=Finish.QUICK_EXIT),
    Result.LOST: Ending(winner=Camp.OPPOSITION, finish=Finish.VICTORY),
}


def allows_quick_exit(ahead: int, behind: int) -> bool:
    """For a side that has just inflicted a loss.

    >>> allows_quick_exit(12, 6), allows_quick_exit(13, 7)
    (True, False)
    """
    return ahead >= 2 * behind
