"""What a challenge adds to the plain rules of a Conflict, while it runs and when it ends."""

from typing import Self

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.model import Model
from pyrules.revolution.conflict.sides import Participant
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.consequences import Consequence, Duration

DEAD = "Dead"


class Course(Model):
    """By itself it adds nothing. Each kind has a `course` field that names it when saved."""

    def lines(self, conflict: Conflict) -> list[str]:
        """How things stand, in the challenge's own terms."""
        return []

    def advice(self, conflict: Conflict) -> list[str]:
        """Further lines, for the Narrator only."""
        return []

    def for_players(self) -> Self:
        """Without the figures that only the Narrator knows."""
        return self

    def follow(self, conflict: Conflict, draft: Draft, roller: Roller) -> Self:
        """Catches up with the Conflict: after each exchange, and once more at the end."""
        return self

    def strike(self, who: Participant, conflict: Conflict, draft: Draft, roller: Roller) -> bool:
        """Brings its own harm to one of the players who was beaten, and says whether it has any."""
        return False


def leave(
    draft: Draft,
    conflict: Conflict,
    who: Participant,
    text: str,
    duration: Duration,
    signs: int = 1,
    *,
    secret: bool = False,
) -> None:
    """Leaves a participant with a Negative Consequence. One who is no character has it only in the journal."""
    left = Consequence(
        id=f"{conflict.id}/left/{conflict.pages}/{len(draft.story.events)}",
        text=text,
        positive=False,
        signs=signs,
        duration=Duration.PERMANENT if text == DEAD else duration,
        holder=who.character,
        arose=conflict.scale,
        secret=secret,
    )
    if who.character:
        draft.put(left)
    draft.tell(conflict, Happened.CONSEQUENCE, consequence=f"{who.name}: {left}")
