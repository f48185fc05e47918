"""A Conflict as a link describes it, and who is likely to win it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import zip_longest
from typing import ClassVar

from pydantic import Field, ValidationError, field_validator

from pyrules.dice import Odds, Question
from pyrules.dice.distribution import Distribution, d
from pyrules.dice.packing import summed
from pyrules.errors import NoExactOdds
from pyrules.model import whole
from pyrules.reference.shelf import entry
from pyrules.revolution.conflict.attrition import Attrition, Losses, attrition
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side, Win
from pyrules.wording import counted, shortened

MAX_POOL = 200
MAX_IN_LINE = 12
TOO_BIG = "This Conflict is too big for exact odds. It can still be played"

# The letter that each further number of someone in a line goes under.
_TAGS = {"t": "traits", "b": "bonuses", "p": "penalties", "x": "extra_loss", "u": "unable", "d": "passive"}
_OF_THE_TABLE = ("fumbles", "advantage_over_100", "modifiers")


class Party(Contestant):
    """One side: what it rolls, and the Resolution Points that it starts with.

    `rolled` is its d100 in a simple roll that is being turned into the Conflict.
    `then` lists any others with a pool of their own, as skill/pool, in the order that they step in.

    >>> [(each.score, each.pool) for each in Party(skill=50, pool=10, then="40/12t1, 70/8").line]
    [(50, 10), (70, 12), (70, 8)]
    """

    pool: int = whole("Resolution Points", MAX_POOL, least=1)
    rolled: int | None = whole("Already rolled", 100, least=1, default=None)
    extra_loss: int = whole("Adds to each loss", 99, default=0)
    passive: bool = Field(default=False, title="Only defends")
    then: str = Field(default="", title="Others, as skill/pool", max_length=400)

    @field_validator("then")
    @classmethod
    def _is_a_line(cls, text: str) -> str:
        return line_text(_line_in(text))

    @property
    def line(self) -> list["Party"]:
        options = {name: getattr(self, name) for name in _OF_THE_TABLE}
        return [self, *_line_in(self.then, **options)]


def line_text(line: Iterable[Party]) -> str:
    def tags(party: Party) -> str:
        return "".join(f"{tag}{int(number)}" for tag, name in _TAGS.items() if (number := getattr(party, name)))

    return ",".join(f"{each.skill}/{each.pool}{tags(each)}" for each in line)


def _line_in(text: str, **options: object) -> list[Party]:
    line = []
    for each in text.lower().replace(",", " ").split():
        unreadable = ValueError(f"“{shortened(each)}” is not a skill and a pool of 1 to {MAX_POOL}, such as 60/12")
        if not (match := re.fullmatch(rf"([0-9]+)/([0-9]+)((?:[{''.join(_TAGS)}][0-9]+)*)", each)):
            raise unreadable
        tagged = {_TAGS[tag]: number for tag, number in re.findall("([a-z])([0-9]+)", match[3])}
        try:
            line.append(Party.model_validate({"skill": match[1], "pool": match[2], **tagged, **options}))
        except ValidationError:
            raise unreadable from None
    if len(line) >= MAX_IN_LINE:
        raise ValueError(f"a side has {MAX_IN_LINE} pools at most")
    return line


# How hard a Conflict is, by the least chance of winning that earns each word.
_HARDNESS = {0.9: "Very easy", 0.7: "Easy", 0.55: "Favourable", 0.45: "Even", 0.3: "Hard", 0.1: "Very hard", 0: "Dire"}


class ConflictOdds(Odds):
    """`rounds` is how many it lasts on average."""

    unit: ClassVar[str] = "round"

    attacker: float = Field(title="the player wins")
    rounds: float

    def words(self) -> list[str]:
        hardness = next(word for least, word in _HARDNESS.items() if self.attacker >= least)
        return [*super().words(), hardness, f"about {counted(round(self.rounds), self.unit)}"]


class SeparatePoolOdds(ConflictOdds):
    """With separate pools a round can hold many exchanges, so it is those that `rounds` counts."""

    unit = "exchange"

    attacker: float = Field(title="the players win")


class Setup(Question):
    """The attacker is the player's side, and the defender is the opposition."""

    assumes = (
        "The odds assume that the player rolls once a round, with no Support, banked Bonus, Fate or Quick Exit."
        " With separate pools, one pair rolls until one of them is out, and then the next on that side steps in."
    )

    goal: str = Field(default="", title="Goal", max_length=120)
    attacker: Party
    defender: Party

    @property
    def in_pairs(self) -> bool:
        return bool(self.attacker.then or self.defender.then)

    def odds(self) -> ConflictOdds:
        won, exchanges = _reckoned(self.attacker, self.defender)
        return (SeparatePoolOdds if self.in_pairs else ConflictOdds)(attacker=won, rounds=exchanges)

    def choices(self) -> dict[str, dict[str, object]]:
        whose = "the first player's rolls" if self.attacker.then else "every roll"
        return {
            **{
                f"{choice}, on {whose}": {"attacker": dict(self.attacker) | changes}
                for choice, changes in self.attacker.choices().items()
            },
            "3 more points for the opposition": {"defender": dict(self.defender) | {"pool": self.defender.pool + 3}},
        }


@lru_cache(maxsize=16)
def _reckoned(player: Party, foe: Party) -> Attrition:
    players, foes = player.line, foe.line
    ours, theirs = ([each.pool for each in line] for line in (players, foes))
    # Counted as if each pair were a hundred scores more, which is about what its table of results costs.
    if sum(ours) * sum(theirs) + 100 * (len(ours) * len(theirs) - 1) > MAX_POOL**2:
        raise NoExactOdds(TOO_BIG)
    return attrition(ours, theirs, lambda we, they: _exchange(players[we], foes[they]))


def _exchange(player: Party, foe: Party) -> Losses:
    """The player makes the Roll for Effect, and so wins on level rolls, unless they only defend."""
    defends = player.passive and not foe.passive
    wins = (
        OpposedRoll(attacker=foe, defender=player) if defends else OpposedRoll(attacker=player, defender=foe)
    ).wins()
    side = Side.DEFENDER if defends else Side.ATTACKER
    return Losses(_losses(wins, side, player.extra_loss), _losses(wins, side.other, foe.extra_loss))


def _losses(wins: Distribution[Win], winner: Side, extra: int) -> list[float]:
    """The chances that this side wins an exchange and the other loses 1, 2, 3 … points."""
    chances: list[float] = []
    for won in wins.ways:
        if won.side is winner:
            loss, chance = _d6s(won.loss_dice), wins.chance_of(won)
            chances = [sum_ + chance * more for sum_, more in zip_longest(chances, loss, fillvalue=0.0)]
    return [0.0] * extra + chances


@cache
def _d6s(number: int) -> list[float]:
    loss = summed((number, d(6)))
    return [loss.chance_of(points) for points in range(1, max(loss.ways) + 1)]


def challenge_ratings() -> dict[str, int]:
    """The scores that an impersonal force rolls, as a raw skill."""
    return {str(name): int(rating) for name, rating in entry("revolution", "conflicts", "challenge-rating").rows}
