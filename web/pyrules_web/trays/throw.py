"""What lies in a tray, as a value."""

from dataclasses import dataclass, replace
from typing import Self

from pyrules.dice import Die, Draw, Kept, Needs, Replay, Request, Roller
from pyrules.links import Link, Roll, link_to
from pyrules_web.records import LogEntry
from pyrules_web.ui.forms import Form


@dataclass(frozen=True)
class Throw:
    """A tray's numbers and its dice.

    `dice` is None before a roll. After one it holds every die thrown, even those that the numbers no longer
    call for, so that taking a die away and putting it back is not a reroll.
    """

    form: Form[Request]
    label: str = ""
    dice: tuple[Die, ...] | None = None
    physical: bool = False
    roll: Roll | None = None
    wanted: Draw | None = None
    logged: LogEntry | None = None
    ask: str = ""

    @property
    def link(self) -> Link | None:
        if self.roll:
            return self.roll.link
        return link_to(self.form.value, self.label, self.ask) if self.form.value else None

    def thrown(self, *, physical: bool) -> Self:
        return type(self)(self.form, self.label, (), physical, ask=self.ask)

    def with_die(self, die: Die) -> Self:
        return replace(self, dice=(*(self.dice or ()), die))

    def rerolled(self, position: int, face: int) -> Self:
        """The dice in use come first and in order, so a position in the roll is one in `dice` too."""
        dice = list(self.dice or ())
        dice[position] = dice[position].rerolled(face)
        return replace(self, dice=tuple(dice), logged=None)

    def judged(self, fresh_dice: Roller) -> Self:
        """The verdict on these dice. A missing die is drawn, or `wanted` from the player if the dice are theirs."""
        request = self.form.value
        if request is None or self.dice is None:
            return replace(self, roll=None, wanted=None)
        kept = Kept(self.dice, Replay() if self.physical else fresh_dice)
        try:
            outcome = request.roll(kept)
        except Needs as needs:
            return replace(self, roll=None, wanted=needs.wanted if isinstance(needs.wanted, Draw) else None)
        if self.dice and len(kept.spare) == len(self.dice):
            # The new numbers use none of the dice thrown: this is another roll, and nobody has made it yet.
            return type(self)(self.form, self.label)
        return replace(
            self, dice=(*outcome.dice, *kept.spare), roll=Roll(request, outcome, self.label, self.ask), wanted=None
        )
