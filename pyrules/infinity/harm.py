"""How many Harms a hit causes. The GM screen and the core book count them differently."""

from enum import auto

from pyrules.model import Term

DAMAGE_PER_HARM = 5


class HarmRule(Term):
    SCREEN = auto()
    CORE = auto()

    @property
    def source(self) -> str:
        return "the GM screen" if self is HarmRule.SCREEN else "the core book"

    @property
    def words(self) -> str:
        if self is HarmRule.SCREEN:
            return f"GM screen: one for every {DAMAGE_PER_HARM} damage"
        return f"Core book: one at {DAMAGE_PER_HARM} damage, one at no Stress"

    @property
    def other(self) -> "HarmRule":
        return HarmRule.CORE if self is HarmRule.SCREEN else HarmRule.SCREEN

    def harms(self, taken: int, stress: int | None) -> int:
        """The Harms from `taken` damage after Soak, on a track with `stress` left. None never empties."""
        if self is HarmRule.SCREEN:
            return taken // DAMAGE_PER_HARM
        emptied = taken > 0 and stress is not None and taken >= stress
        return (taken >= DAMAGE_PER_HARM) + emptied
