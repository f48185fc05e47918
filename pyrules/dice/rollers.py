"""Where dice and decisions come from. A procedure asks a roller, and never knows which kind it has."""

import secrets
from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from pyrules.errors import BadInput


class Draw(NamedTuple):
    """A die that a procedure wants, and what for."""

    purpose: str
    sides: int

    def __str__(self) -> str:
        return f"d{self.sides} ({self.purpose})"


class Die(NamedTuple):
    """A die as it lies. `was` holds the faces that rerolls replaced, oldest first."""

    purpose: str
    sides: int
    face: int
    was: tuple[int, ...] = ()

    @property
    def draw(self) -> Draw:
        return Draw(self.purpose, self.sides)

    def rerolled(self, face: int) -> "Die":
        return self._replace(face=face, was=(*self.was, self.face))


class Choice(NamedTuple):
    """A decision that a procedure wants. `options` words each answer, and `notes` gives its cost or worth."""

    who: str
    question: str
    options: Mapping[str, str]
    default: str
    notes: Mapping[str, str] = {}
    rule: str = ""


Answer = int | str


class Needs(Exception):
    """A replay ran out of answers. Run it again with one more, for `wanted`."""

    def __init__(self, wanted: Draw | Choice) -> None:
        super().__init__(wanted)
        self.wanted = wanted


class Roller(ABC):
    """A source of faces and decisions."""

    @abstractmethod
    def die(self, purpose: str, sides: int) -> Die: ...

    def dice(self, purpose: str, sides: int, count: int) -> list[Die]:
        return [self.die(purpose, sides) for _ in range(count)]

    def choose(self, choice: Choice) -> str:
        return choice.default


class Random(Roller):
    """Fair dice and default decisions. Pass `random.Random(seed).randrange` for a repeatable run."""

    def __init__(self, below: Callable[[int], int] = secrets.randbelow) -> None:
        self._below = below

    def die(self, purpose: str, sides: int) -> Die:
        return Die(purpose, sides, self._below(sides) + 1)


class Replay(Roller):
    """Gives back faces and decisions in order, then stops and says what it needs next.

    With `more_dice` it stops only for decisions, and adds the dice that it draws to `answers`.
    `was` maps the position of an answer, from 0, to the faces that it replaced.
    """

    def __init__(
        self,
        answers: Iterable[Answer] = (),
        *,
        more_dice: Roller | None = None,
        was: Mapping[int, Iterable[int]] | None = None,
    ) -> None:
        self.answers = list(answers)
        self.used = 0
        self._more_dice = more_dice
        self._was = was or {}

    @property
    def unused(self) -> int:
        return len(self.answers) - self.used

    def die(self, purpose: str, sides: int) -> Die:
        if self._more_dice and not self.unused:
            self.answers.append(self._more_dice.die(purpose, sides).face)
        was = tuple(_on(sides, old, "was") for old in self._was.get(self.used, ()))
        return Die(purpose, sides, _on(sides, self._next(Draw(purpose, sides)), "dice"), was)

    def choose(self, choice: Choice) -> str:
        answer = self._next(choice)
        if not isinstance(answer, str) or answer not in choice.options:
            raise BadInput("choice", f"“{answer}” is no answer to “{choice.question}”")
        return answer

    def _next(self, wanted: Draw | Choice) -> Answer:
        if not self.unused:
            raise Needs(wanted)
        self.used += 1
        return self.answers[self.used - 1]


class Kept(Roller):
    """Gives back earlier dice by their purpose, and asks another roller for any that are missing.

    So a roll can be judged again with one more damage die, and its cover dice stay cover dice.
    """

    def __init__(self, dice: Iterable[Die], otherwise: Roller) -> None:
        self._otherwise = otherwise
        self._kept: defaultdict[Draw, deque[Die]] = defaultdict(deque)
        for die in dice:
            self._kept[die.draw].append(die)

    @property
    def spare(self) -> list[Die]:
        """The kept dice that nothing has asked for."""
        return [die for dice in self._kept.values() for die in dice]

    def die(self, purpose: str, sides: int) -> Die:
        kept = self._kept[Draw(purpose, sides)]
        return kept.popleft() if kept else self._otherwise.die(purpose, sides)


def faces(*answers: Answer) -> Replay:
    """A roller that shows just these faces.

    >>> [die.face for die in faces(2, 12).dice("test", 20, 2)]
    [2, 12]
    """
    return Replay(answers)


def _on(sides: int, face: Answer, field: str) -> int:
    if not isinstance(face, int) or not 1 <= face <= sides:
        raise BadInput(field, f"a d{sides} cannot show {face}")
    return face
