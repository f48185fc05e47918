"""Two optional ways for a characteristic to count in a simple roll, in place of a Conflict."""

from pyrules.revolution.attributes import bonus
from pyrules.revolution.skill import MAX_SKILL, SkillRoll

PERCENT_PER_POINT = 5


def characteristic_roll(score: int) -> SkillRoll:
    """The characteristic times five, rolled as a raw skill.

    >>> characteristic_roll(13).score
    65
    """
    return SkillRoll(skill=min(score * PERCENT_PER_POINT, MAX_SKILL))


def with_characteristic(roll: SkillRoll, score: int, obstacle: int) -> SkillRoll:
    """Bonuses for the characteristic, and Penalties for the pool that the obstacle would have in a Conflict.

    A Characteristic Bonus below 0 counts the other way.
    """
    shifts = (bonus(score), -bonus(obstacle))
    return roll.but(
        bonuses=roll.bonuses + sum(shift for shift in shifts if shift > 0),
        penalties=roll.penalties - sum(shift for shift in shifts if shift < 0),
    )
