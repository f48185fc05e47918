"""What it is worth to throw some of a hit's damage dice again."""

from collections.abc import Collection

from pyrules.dice.distribution import Distribution, certain
from pyrules.infinity import combat_dice
from pyrules.infinity.damage import Damage, Damaged
from pyrules.wording import percent


def cover_rolled(outcome: Damaged) -> combat_dice.Tally:
    return combat_dice.tally([die for die in outcome.dice if die.purpose == "cover"])


def blanks(damage: Damage, outcome: Damaged) -> frozenset[int]:
    """The places of the damage dice that show nothing."""
    return frozenset(at for at, die in enumerate(outcome.dice[: damage.cd]) if not any(combat_dice.worth(die.face)))


def taken_after(damage: Damage, outcome: Damaged, rerolled: Collection[int]) -> Distribution[int]:
    """What gets past Soak once the damage dice in these places are thrown again. The cover dice stand."""
    kept = combat_dice.tally([die for at, die in enumerate(outcome.dice[: damage.cd]) if at not in rerolled])
    return damage.damages_of(len(rerolled), kept, certain(damage.covered(cover_rolled(outcome))))


def damage_worth(damage: Damage, outcome: Damaged, rerolled: Collection[int]) -> str:
    taken = taken_after(damage, outcome, rerolled)
    gained = taken.map(lambda each: damage.harms(each, damage.harm) - outcome.harms)
    better, worse = gained.chance(lambda harms: harms > 0), gained.chance(lambda harms: harms < 0)
    risk = f", {percent(worse)} to lose one" if worse else ""
    harm = "another Harm" if outcome.harms else "a Harm"
    return f"{percent(better)} for {harm}{risk} · {taken.mean(float):.1f} damage on average"
