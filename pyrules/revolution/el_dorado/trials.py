"""Starting one of the adventure's Conflicts."""

from dataclasses import dataclass
from typing import cast

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.presets import Trial, Turnout
from pyrules.revolution.el_dorado.scenes import SCENES


@dataclass(frozen=True)
class StartTrial(Move):
    board: str
    scene: int
    preset: int

    @property
    def trial(self) -> Trial:
        return cast(Trial, SCENES[self.scene].presets[self.preset])

    @property
    def title(self) -> str:
        return self.trial.title

    def make(self, draft: Draft, roller: Roller) -> None:
        adventure, trial = draft.get(Adventure, MARK), self.trial
        present = (each for each in adventure.present(draft) if not each.supporting)
        able = [each for each in present if health_of(draft, each.id).plight is Plight.ABLE]
        if not able:
            raise Refused("No player character can take part. Tap one under The expedition to bring them back")
        terms = Terms(
            goal=trial.title,
            hidden_goal=trial.hidden_goal,
            notes=trial.notes,
            outcomes=trial.outcomes,
            basis=(trial.basis,),
            using=trial.using,
            ticked=trial.traits,
        )
        plan = Plan(
            terms=terms,
            players=tuple(Entrant(character=each.id) for each in _taking_part(trial, able, roller)),
            opposition=(trial.opposition,),
            separate=tuple(Camp) if trial.turnout is Turnout.A_POOL_EACH else (Camp.OPPOSITION,),
            scale=trial.scale,
        )
        start(draft, roller, self.board, plan)
        adventure.starting(draft, trial.title, self.board)


def _taking_part(trial: Trial, able: list[Character], roller: Roller) -> list[Character]:
    """The leader comes first."""
    if trial.turnout is Turnout.A_POOL_EACH or len(able) == 1:
        return able
    named = next((each for each in able if trial.leader and each.id == trial.leader.id), None)
    leader = named or _leader(trial, able, roller)
    if trial.turnout is Turnout.MAY_SPLIT:
        company = Choice(leader.name, "With whom?", {"all": "With the others", "alone": "Alone"}, "all")
        if roller.choose(company) == "alone":
            return [leader]
    return sorted(able, key=lambda each: each is not leader)


def _leader(trial: Trial, able: list[Character], roller: Roller) -> Character:
    figures = {
        each.id: (each.characteristics[trial.basis], each.skill_roll(trial.using, trial.traits).score) for each in able
    }
    notes = {
        key: f"{trial.basis.name} {pool} · {trial.using.title()} {score}%" for key, (pool, score) in figures.items()
    }
    best = max(figures, key=figures.__getitem__)
    answer = roller.choose(Choice("The party", "Who leads?", {each.id: each.name for each in able}, best, notes))
    return next(each for each in able if each.id == answer)
