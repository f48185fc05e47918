"""What every typical challenge is: a few inputs, some characters, and an answer."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Step
from pyrules.model import Model
from pyrules.revolution.characters.character import Character

Table = Campaign | Draft


class Answer(NamedTuple):
    verdict: str
    steps: Sequence[Step]


class Challenge(Model):
    """The first of the `characters` leads. With none, the challenge's typed numbers stand in."""

    characters: tuple[str, ...] = ()

    @abstractmethod
    def answer(self, table: Table) -> Answer: ...

    def party(self, table: Table) -> list[Character]:
        return [table.get(Character, each) for each in self.characters]

    def aptitude(self, character: Character) -> tuple[int, ...]:
        """Whoever has the highest leads, unless the table names someone."""
        return ()
