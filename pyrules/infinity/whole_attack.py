"""The odds of a whole attack: its test, any Defence, its damage, Soak and Harm."""

from functools import lru_cache, partial

from pydantic import Field

from pyrules.dice import Odds, Question
from pyrules.dice.charts import Chart, numbers
from pyrules.dice.distribution import Distribution
from pyrules.dice.procedure import choices_of
from pyrules.infinity.damage import Damage
from pyrules.infinity.face_to_face import Contestant, FaceToFace, Winner
from pyrules.infinity.skill_test import MAX_TN, SkillTest
from pyrules.links.fields import fields_of
from pyrules.model import whole

MAX_BONUS = fields_of(Damage)["bonus"].limits[-1]


class Defender(SkillTest):
    """Without a target number, the target does not defend."""

    tn: int = whole("Target number", MAX_TN, default=0)


class AttackOdds(Odds):
    harm: float = Field(title="to cause Harm")
    hit: float = Field(title="to hit")
    harm_with_momentum: float = Field(title="Harm with Momentum")
    stress: float


class WholeAttack(Question):
    """An attack before any die is rolled. `hit` is the damage that it does if it lands.

    >>> WholeAttack(attacker=SkillTest(tn=10), hit=Damage(base=3, cd=1)).odds().harm
    0.125
    """

    assumes = (
        f"{SkillTest.assumes} A tie hits, and no Momentum is spent, so no damage die is rerolled."
        " “With Momentum” puts all that the test earns into Bonus Damage."
    )

    attacker: SkillTest
    defender: Defender = Defender()
    hit: Damage

    def odds(self) -> AttackOdds:
        earned = _earned(self.attacker, self.defender)
        return AttackOdds(
            harm=self.harm_chance(),
            hit=self._hit_chance(),
            harm_with_momentum=earned.mean(lambda momentum: 0 if momentum is None else _harm(self.hit, momentum)),
            stress=self._hit_chance() * self.hit.odds().stress,
        )

    def harm_chance(self) -> float:
        """The first of the odds alone, which is quick enough to work out for every option on a screen."""
        return self._hit_chance() * _harm(self.hit, 0)

    def charts(self) -> list[Chart]:
        lands = _earned(self.attacker, self.defender).map(lambda momentum: momentum is not None)
        taken = lands.combine(self.hit.damages(), lambda landed, damage: damage if landed else 0)
        harms = taken.map(partial(self.hit.harms, rule=self.hit.harm))
        return [numbers("Harms", harms), numbers("Damage after Soak", taken)]

    def choices(self) -> dict[str, dict[str, object]]:
        defending = {"defender": self.defender} if self.defender.tn else {}
        return choices_of(attacker=self.attacker, **defending, hit=self.hit)

    def _hit_chance(self) -> float:
        return _earned(self.attacker, self.defender).chance(lambda momentum: momentum is not None)


def face_off(attack: SkillTest, defence: SkillTest) -> FaceToFace:
    return FaceToFace(attacker=Contestant(**vars(attack)), defender=Contestant(**vars(defence)))


@lru_cache(maxsize=128)
def _earned(attacker: SkillTest, defender: SkillTest) -> Distribution[int | None]:
    """The Momentum that the attack hits with, or None for a miss."""
    if not defender.tn:
        return _margins(attacker)
    contest = face_off(attacker, defender)

    def earned(attack: int | None, defence: int | None) -> int | None:
        hits = attack is not None and contest.winner(attack, defence) is not Winner.DEFENDER
        return FaceToFace.momentum(attack, defence) if hits else None

    return _margins(attacker).combine(_margins(defender), earned)


_margins = lru_cache(maxsize=128)(SkillTest.margins)


@lru_cache(maxsize=256)
def _harm(hit: Damage, momentum: int) -> float:
    return (hit.but(bonus=min(hit.bonus + momentum, MAX_BONUS)) if momentum else hit).odds().harm
