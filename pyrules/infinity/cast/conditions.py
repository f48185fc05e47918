"""The 14 conditions."""

from enum import auto

from pyrules.model import Model, Term


class Condition(Term):
    BLEEDING = auto()
    BLIND = auto()
    BURNING = auto()
    CHECKED = auto()
    DAZED = auto()
    DEAFENED = auto()
    FATIGUED = auto()
    HELPLESS = auto()
    HINDERED = auto()
    MARKED = auto()
    PRONE = auto()
    STAGGERED = auto()
    STUCK = auto()
    UNCONSCIOUS = auto()

    @property
    def rule(self) -> str:
        return f"infinity/{self}"


IMPLIES = {Condition.PRONE: Condition.HINDERED, Condition.UNCONSCIOUS: Condition.HELPLESS}


class Affliction(Model):
    """A condition that someone has.

    `level` is Burning's X or the instances of Fatigued, and `zone` is the way that Checked blocks.
    With `turns` it ends after that many of their own turns.
    """

    condition: Condition
    level: int = 1
    turns: int | None = None
    zone: str = ""

    def __str__(self) -> str:
        level = f" {self.level}" if self.condition in (Condition.BURNING, Condition.FATIGUED) else ""
        turns = f", {self.turns} to go" if self.turns else ""
        return f"{self.condition.title()}{level}{self.zone and f' from {self.zone}'}{turns}"
