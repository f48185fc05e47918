"""A poison or a disease, outside Advanced Combat."""

from pydantic import Field

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Question, Roller, Step
from pyrules.model import whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Answer, Table
from pyrules.revolution.challenges.contest import Contest, Fleeting, Prepared
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.harms import Affliction
from pyrules.revolution.challenges.openings import Dose
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.toxins import Toxin
from pyrules.revolution.conflict.ending import ENDINGS, Result
from pyrules.revolution.conflict.moves import ended, lose
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.conflict.prospects import as_planned
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.consequences import PARTY
from pyrules.revolution.opposed import Contestant


class Poisoning(Contest):
    """`remedy` is the Might of an antidote, a specific medicine or a vaccine. `medicine` is a general one."""

    toxin: Toxin = Toxin()
    remedy: int = whole("Antidote's Might", MAX_POINTS, default=0)
    medicine: bool = Field(default=False, title="A general medicine")
    vaccinated: bool = Field(default=False, title="Vaccinated")

    @property
    def basis(self) -> Characteristic:
        return self.toxin.attacks

    def absorbed(self, table: Table) -> int:
        if not (self.vaccinated and ChallengeOptions.of(table).advanced_vaccines):
            return self.remedy
        return self.remedy + next((each.characteristics.constitution for each in self.party(table)), self.player.pool)

    def fleeting(self, table: Table) -> list[Fleeting]:
        return [Fleeting("Medicine", positive=True, holder=next(iter(self.characters), PARTY))] * self.medicine

    def prepare(self, table: Table, might: int = 0) -> Prepared:
        """Until its Might has been rolled, the toxin is taken at its strongest."""
        toxin, terms = self.toxin, self.toxin.terms()
        might, rule = might or toxin.might_range[1], f"revolution/{toxin.kind}"
        steps = [
            Step(f"Only {toxin.name} Rolls for Effect, against {self.basis.name}, in {toxin.scale.label}", rule),
            Step(f"If it wins: {terms.outcomes[Result.LOST]}", rule),
        ]
        if absorbed := self.absorbed(table):
            steps.append(Step(f"The remedy takes {absorbed} off Might {toxin.might}", "revolution/antidotes"))
        return Prepared(
            terms.goal,
            toxin.opponent(might),
            steps,
            toxin.scale,
            Entrant(passive=True),
            terms.outcomes,
            terms.quick_exits,
            costs=("Weakened", FATIGUE),
            course=Affliction(toxin=toxin, might=max(1, might - absorbed)),
        )

    def answer(self, table: Table) -> Answer:
        least, most = (max(0, might - self.absorbed(table)) for might in self.toxin.might_range)
        verdict = f"Might {least}{f' to {most}' * (least < most)} at {self.toxin.rating}%"
        return Answer(verdict if most else "The remedy stops it", super().answer(table).steps)

    def question(self, plan: Plan, table: Campaign) -> Question:
        setup = as_planned(plan.but(opposition=[each.but(pool=1) for each in plan.opposition]), table)
        toxin = Contestant.model_validate(setup.defender.model_dump(include={*Contestant.model_fields}))
        might = str(self.points or self.toxin.might)
        return Dose(attacker=setup.attacker, defender=toxin, might=might, remedy=self.absorbed(table))

    def make(self, draft: Draft, roller: Roller) -> None:
        conflict = self.begin(self.prepare(draft, self.toxin.roll_might(draft, roller)), draft, roller)
        if absorbed := self.absorbed(draft):
            conflict = lose(conflict, draft, conflict.pools[-1], absorbed).but(last_hit=None)
            draft.put(conflict if conflict.pools[-1].points else ended(conflict, draft, ENDINGS[Result.WON]))
