"""A challenge played with chosen dice."""

from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.stakes import RollWithStakes, Settle, stakes_of
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.consequences import Consequence
from tests.revolution.conflict.table import Table

# These give the attacker, or the defender, a plain win at any score up to 90%: both fail, and the higher wins.
BEATS, FALLS = (98, 97), (97, 98)


def person(name, line="STR 10"):
    return described(Character(id=name, name=name, characteristics=Characteristics()), line)


def burdened(holder, text, signs=1, duration="normal"):
    return Consequence(id=f"{holder}-{text}", text=text, positive=False, holder=holder, signs=signs, duration=duration)


class Scene(Table):
    def __init__(self, *records, **options):
        super().__init__(*records, ChallengeOptions(**options))

    def begin(self, contest, *answers, override=False):
        return self.play(contest.but(board=self.board), *answers, override=override)

    def roll(self, attacker, defender, *answers, **more):
        return super().roll(attacker, defender, *answers, kind=RollWithStakes, **more)

    def settle(self, *answers):
        return self.play(Settle(self.board), *answers)

    def verdict(self, challenge):
        return challenge.answer(self.campaign).verdict

    def working(self, challenge):
        return [step.text for step in challenge.answer(self.campaign).steps]

    def held_by(self, holder):
        return sorted(str(each) for each in self.campaign.all(Consequence) if each.holder == holder)

    @property
    def lines(self):
        course = stakes_of(self.campaign, self.board).course
        return course.lines(self.conflict) + course.advice(self.conflict)
