"""Named changes to a combatant's numbers that last for a time: from Combat Effects, powers or the Narrator."""

from collections.abc import Collection, Iterable
from enum import auto

from pydantic import Field

from pyrules.model import Model, Term, whole
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.terms import Energy

# An Absorb of this much stands for an Immunity to its energy.
ALL = 99


class Boosted(Term):
    """What a boost changes. The first four count in Bonuses, and a negative amount of them is Penalties."""

    ROLLS = auto()
    ATTACKS = auto()
    DEFENCES = auto()
    ATTACKS_ON_THEM = "attacks on them"
    ARMOUR = auto()
    ABSORB = auto()
    TOUGHNESS = auto()
    MIGHT = auto()
    DAMAGE = auto()
    ELEMENT = auto()
    PARRY = auto()
    IMMUNITY = auto()
    STRIKE_RANK = "strike rank"
    MOVE = auto()


class Boost(Model):
    """It lasts for the fight, unless it has `rounds` left or is used up `once`.

    `only` limits it to one foe's id, a Parallel Conflict's id, a weapon's name, a skill, an energy to Absorb, or the
    harm that an Immunity is to. An element adds a die of its `energy` for each point.
    `per_round` limits how many of each round's attacks on them it affects. Armour is halved on a Coverage Roll of 0.
    One that comes from a foe's power is `secret`.
    """

    name: str = Field(title="Name", min_length=1, max_length=60)
    of: Boosted = Field(default=Boosted.ROLLS, title="Changes")
    amount: int = whole("By", 99, least=-99, default=1)
    rounds: int | None = whole("Rounds", 999, least=1, default=None)
    once: bool = Field(default=False, title="Used up by one roll")
    only: str = ""
    per_round: int | None = whole("Attacks a round", 99, least=1, default=None)
    energy: Energy = Field(default=Energy.HEAT, title="An element's energy")
    secret: bool = False

    def __str__(self) -> str:
        if self.of is Boosted.ABSORB and self.amount == ALL and self.only:
            return f"{self.name}: no {self.only} damage" + f", {self.rounds} rd" * bool(self.rounds)
        by = f" {self.amount:+}".replace("-", "−") + (f"d{sides_of(self.energy)}" if self.of is Boosted.ELEMENT else "")
        return self.name + by * bool(self.amount) + f", {self.rounds} rd" * bool(self.rounds)


def in_force(boosts: Iterable[Boost], of: Boosted, about: Collection[str] = ()) -> list[Boost]:
    """The boosts that count. Of several with one name only the strongest does, and the earliest on a tie.

    >>> weak, strong = (Boost(name="Protection", of=Boosted.ARMOUR, amount=n) for n in (2, 4))
    >>> [str(each) for each in in_force([weak, strong], Boosted.ARMOUR)]
    ['Protection +4']
    """
    strongest: dict[str, Boost] = {}
    for boost in boosts:
        if boost.of is of and (not boost.only or boost.only in about):
            known = strongest.setdefault(boost.name, boost)
            strongest[boost.name] = max(known, boost, key=lambda each: abs(each.amount))
    return list(strongest.values())


def a_round_later(boosts: Iterable[Boost]) -> tuple[Boost, ...]:
    return tuple(each.but(rounds=each.rounds - 1) if each.rounds else each for each in boosts if each.rounds != 1)
