"""The actions that call for a test: Skill Test, Exploit, Recover, Treat, Reset, terrain and rest."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task, skill_test
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.modifiers import Modifier
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.costs import haste, take
from pyrules.infinity.scene.hazards import CROSSINGS, terrain_task
from pyrules.infinity.scene.hurting import afflict, clear, restore
from pyrules.infinity.scene.moving import close_with
from pyrules.infinity.scene.spending import Purse
from pyrules.infinity.scene.state import Ground, Noise
from pyrules.infinity.scene.trying import Effort, Prepared, attempt, prepare
from pyrules.infinity.skill_test import MAX_DIFFICULTY
from pyrules.model import whole
from pyrules.reference.shelf import entry

STRESS_PER_STEP = 2
TREATING_YOURSELF = 2
RESET_PENALTY = 4
BY_EAR = "Observation, by ear"


class Plan(Effort):
    """Each action reads the fields that it needs."""

    skill: str = Field(default="Observation", title="Skill")
    difficulty: int = whole("Difficulty", MAX_DIFFICULTY, default=1)
    target: str = Field(default="", title="Who")
    track: Track = Field(default=Track.VIGOUR, title="Track")
    crossing: str = Field(default="Cross difficult terrain", title="What")


@dataclass(frozen=True)
class TestedAction(ActorMove):
    """`costs` is the listed action that it uses up, if any."""

    plan: Plan

    costs: ClassVar[str] = ""
    previewed = True

    @property
    def title(self) -> str:
        return self.costs

    @abstractmethod
    def task(self, actor: Actor) -> Task: ...

    def approach(self, actor: Actor) -> bool:
        """Whatever must be so before the test. False if that goes wrong."""
        return True

    def succeed(self, actor: Actor, purse: Purse) -> None:
        """What a pass does."""

    def prepared(self, actor: Actor) -> Prepared:
        return prepare(actor, self._hurried(actor), self.plan)

    def by(self, actor: Actor) -> None:
        task = self._hurried(actor)
        if not self.approach(actor):
            return
        if self.costs:
            take(actor, self.costs)
        tested = attempt(actor, task, self.plan, f"{self.title} ({task.skill})")
        purse = Purse(actor, tested.momentum, tested.complications)
        if tested.passed:
            self.succeed(actor, purse)
        purse.settle()

    def _hurried(self, actor: Actor) -> Task:
        return self.task(actor).changed(haste(actor)) if self.costs else self.task(actor)

    def _use(self, purse: Purse, wanted: int, what: str) -> int:
        """Spends as much of the roll's own Momentum as does any good."""
        if spent := min(purse.momentum, max(0, wanted)):
            purse.pay(spent, what)
        return spent


class FreeTest(TestedAction):
    """A test that the GM calls for, which takes no action."""

    @property
    def title(self) -> str:
        return self.costs or "Test"

    def task(self, actor: Actor) -> Task:
        return Task(self.plan.skill.partition(",")[0], self.plan.difficulty, by_ear=self.plan.skill == BY_EAR)

    def succeed(self, actor: Actor, purse: Purse) -> None:
        if self.plan.skill == "Stealth":
            actor.stands(noise=Noise.SNEAKY)


class SkillTestAction(FreeTest):
    costs = "Skill Test"


class Cross(TestedAction):
    @property
    def title(self) -> str:
        return self.plan.crossing

    def task(self, actor: Actor) -> Task:
        ground, difficulty, _ = CROSSINGS[self.plan.crossing]
        return terrain_task(actor, ground, difficulty)

    def approach(self, actor: Actor) -> bool:
        in_air = CROSSINGS[self.plan.crossing].ground is Ground.AIR
        actor.require(actor.sheet.profile.flies or not in_air, "cannot fly", "flight")
        actor.require(not actor.has(Condition.STUCK), "is Stuck", "stuck")
        return True


class Exploit(TestedAction):
    costs = "Exploit"

    def task(self, actor: Actor) -> Task:
        helpless = actor.stage.actor(self.plan.target).has(Condition.HELPLESS)
        return Task("Observation", bonus=helpless).changed(Modifier("Helpless target", -helpless))

    def succeed(self, actor: Actor, purse: Purse) -> None:
        actor.stands(exploiting=self.plan.target)
        actor.does(f"finds {actor.stage.actor(self.plan.target).name}'s weak spot")


class Recover(TestedAction):
    costs = "Recover"

    def patient(self, actor: Actor) -> Actor:
        return actor

    def task(self, actor: Actor) -> Task:
        sheet, track = self.patient(actor).sheet, self.plan.track
        rows = entry("infinity", "damage", "recover-and-treat").named_rows()
        skill = next(str(row[self.costs]) for row in rows if row["Track"] == sheet.track_name(track))
        if skill == "None" or track not in sheet.tracks:
            raise Refused(f"{self.costs} cannot restore {sheet.name}'s {sheet.track_name(track)}")
        return Task(skill).changed(Modifier("Harm", sheet.harms(track)))

    def succeed(self, actor: Actor, purse: Purse) -> None:
        patient, track = self.patient(actor), self.plan.track
        lost = patient.sheet.most(track) - patient.sheet.left(track)
        steps = 1 + self._use(purse, -(-lost // STRESS_PER_STEP) - 1, "more Stress")
        restore(patient, track, STRESS_PER_STEP * steps)


class Treat(Recover):
    costs = "Treat"

    def patient(self, actor: Actor) -> Actor:
        return actor.stage.actor(self.plan.target)

    def task(self, actor: Actor) -> Task:
        return super().task(actor).changed(Modifier("On yourself", TREATING_YOURSELF * (self.plan.target == actor.id)))

    def approach(self, actor: Actor) -> bool:
        return self.plan.target == actor.id or close_with(actor, self.patient(actor))

    def succeed(self, actor: Actor, purse: Purse) -> None:
        super().succeed(actor, purse)
        if self.plan.track is Track.VIGOUR:
            clear(self.patient(actor), Condition.UNCONSCIOUS)


class Reset(TestedAction):
    costs = "Reset"

    def task(self, actor: Actor) -> Task:
        return Task("Hacking")

    def succeed(self, actor: Actor, purse: Purse) -> None:
        restore(actor, Track.FIREWALL, actor.sheet.most(Track.FIREWALL))
        actor.stands(resetting=RESET_PENALTY - self._use(purse, RESET_PENALTY, "a quicker restart"))


class Rest(TestedAction):
    """Eight hours of it. `target` is someone who helps with Medicine."""

    title = "Rest"

    def task(self, actor: Actor) -> Task:
        medic = self.plan.target and actor.stage.actor(self.plan.target).sheet
        return Task("Resistance", helped_by=(skill_test(medic, Task("Medicine")).numbers,) if medic else ())

    def succeed(self, actor: Actor, purse: Purse) -> None:
        if fatigue := actor.sheet.affliction(Condition.FATIGUED):
            left = fatigue.level - 1 - self._use(purse, fatigue.level - 1, "shedding more fatigue")
            clear(actor, Condition.FATIGUED)
            if left:
                afflict(actor, Condition.FATIGUED, level=left)
