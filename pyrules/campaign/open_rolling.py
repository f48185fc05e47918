"""For a rule that draws its own dice, in a move whose every roll should be seen, logged and linked."""

from pyrules.campaign.moves import Draft
from pyrules.dice import Die, Roller
from pyrules.dice.any_dice import AnyDice


class InTheOpen(Roller):
    """Each handful of dice becomes a roll of the move, labelled with its purpose."""

    def __init__(self, draft: Draft, roller: Roller) -> None:
        self._draft = draft
        self._roller = roller

    def die(self, purpose: str, sides: int) -> Die:
        return self.dice(purpose, sides, 1)[0]

    def dice(self, purpose: str, sides: int, count: int) -> list[Die]:
        if not count:
            return []
        return list(self._draft.roll(AnyDice(expr=f"{count}d{sides}"), self._roller, purpose.capitalize()).dice)
