"""Two skill tests against each other."""

from enum import auto

from pydantic import Field

from pyrules.dice import Odds, Outcome, Request, Roller, Step, Tone
from pyrules.dice.charts import Chart, named
from pyrules.dice.procedure import choices_of
from pyrules.infinity.skill_test import MAX_DIFFICULTY, SkillTest, Tested
from pyrules.model import Term, whole
from pyrules.wording import counted, dotted


class Winner(Term):
    ATTACKER = auto()
    DEFENDER = auto()
    TIE = auto()
    NONE = auto()


class Contestant(SkillTest):
    """One side's test."""

    difficulty: int = whole("Difficulty", MAX_DIFFICULTY, default=0)


class Faced(Outcome):
    winner: Winner
    momentum: int
    attacker_complications: int
    defender_complications: int


class FaceToFaceOdds(Odds):
    attacker: float = Field(title="attacker wins")
    defender: float = Field(title="defender")
    tie: float
    none: float


class FaceToFace(Request):
    """Each side tests against its own difficulty, and more Momentum wins."""

    assumes = SkillTest.assumes

    attacker: Contestant
    defender: Contestant

    def winner(self, attack: int | None, defence: int | None) -> Winner:
        """Who wins, given each side's Momentum, or None for a side that failed."""
        if attack is None:
            return Winner.NONE if defence is None else Winner.DEFENDER
        if defence is None:
            return Winner.ATTACKER
        lead = attack - defence or self.attacker.usable_expertise - self.defender.usable_expertise
        return Winner.ATTACKER if lead > 0 else Winner.DEFENDER if lead < 0 else Winner.TIE

    @staticmethod
    def momentum(attack: int | None, defence: int | None) -> int:
        """The winner keeps what they have over the loser."""
        return abs((attack or 0) - (defence or 0))

    def roll(self, roller: Roller) -> Faced:
        attack = self.attacker.roll(roller, "attacker")
        defence = self.defender.roll(roller, "defender")
        winner = self.winner(self.attacker.margin(attack.successes), self.defender.margin(defence.successes))
        momentum = self.momentum(attack.momentum, defence.momentum)
        verdict, tone = _VERDICTS[winner]
        sides = {"Attacker": attack, "Defender": defence}
        return Faced(
            winner=winner,
            momentum=momentum,
            attacker_complications=attack.complications,
            defender_complications=defence.complications,
            verdict=dotted(verdict, momentum and f"{momentum} Momentum"),
            tone=tone,
            detail=" ".join(f"{name} {_summary(test)}." for name, test in sides.items()),
            readings=tuple(r._replace(group=name) for name, test in sides.items() for r in test.readings),
            steps=(
                *(Step(f"{name}: {text}", rule) for name, test in sides.items() for text, rule in test.steps),
                Step(self._comparison(attack, defence), "infinity/face-to-face"),
            ),
        )

    def odds(self) -> FaceToFaceOdds:
        winners = self.attacker.margins().combine(self.defender.margins(), self.winner)
        return FaceToFaceOdds(**{winner.value: winners.chance_of(winner) for winner in Winner})

    def charts(self) -> list[Chart]:
        def result(attack: int | None, defence: int | None) -> tuple[int, str]:
            winner, momentum = self.winner(attack, defence), self.momentum(attack, defence)
            sign = (winner is Winner.ATTACKER) - (winner is Winner.DEFENDER)
            return sign * (momentum + 1), f"{winner.title()} by {momentum}" if sign else _VERDICTS[winner][0]

        results = self.attacker.margins().combine(self.defender.margins(), result)
        return [named("Momentum", ((each[1], results.chance_of(each)) for each in sorted(results.ways)))]

    def choices(self) -> dict[str, dict[str, object]]:
        return choices_of(attacker=self.attacker, defender=self.defender)

    def _comparison(self, attack: Tested, defence: Tested) -> str:
        if not (attack.passed and defence.passed):
            return "A side that fails its own test cannot win"
        if attack.momentum != defence.momentum:
            return f"Momentum {attack.momentum} against {defence.momentum}: the winner keeps the difference"
        return f"Level Momentum, so Expertise {self.attacker.usable_expertise} against {self.defender.usable_expertise}"


_VERDICTS = {
    Winner.ATTACKER: ("Attacker wins", Tone.GOOD),
    Winner.DEFENDER: ("Defender wins", Tone.BAD),
    Winner.TIE: ("A tie: the GM decides", Tone.PLAIN),
    Winner.NONE: ("Both fail", Tone.BAD),
}


def _summary(test: Tested) -> str:
    result = f"has {test.momentum} Momentum" if test.passed else "fails"
    return f"{result}, with {counted(test.complications, 'Complication')}" if test.complications else result
