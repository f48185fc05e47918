"""The three kinds of damage."""

from enum import auto
from functools import cache

from pyrules.model import Term
from pyrules.reference.shelf import entry


@cache
def _recipes() -> dict[object, tuple[str, str]]:
    rows = entry("infinity", "damage", "stress").rows
    return {name: str(most).partition(" + ")[::2] for name, _, most in rows}


class Track(Term):
    VIGOUR = auto()
    RESOLVE = auto()
    FIREWALL = auto()

    @property
    def built_from(self) -> tuple[str, str]:
        """The attribute and the skill whose Expertise make up the track."""
        return _recipes()[self.title()]

    @property
    def soak(self) -> str:
        return {Track.VIGOUR: "armour", Track.RESOLVE: "morale", Track.FIREWALL: "security"}[self]

    @property
    def harm(self) -> tuple[str, str]:
        """What its Harm is called: one, and many."""
        return {
            Track.VIGOUR: ("Wound", "Wounds"),
            Track.RESOLVE: ("Metanoia", "Metanoia"),
            Track.FIREWALL: ("Breach", "Breaches"),
        }[self]
