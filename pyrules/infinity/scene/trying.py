"""A test made in a scene: what bears on it, what is bought for it, and its rerolls."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pydantic import ValidationInfo, field_validator

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task, hindered, skill_test, spend_points
from pyrules.infinity.cast.skills import GRAVITY_SKILLS
from pyrules.infinity.modifiers import Modifier, Modifiers, degrees_of, keys_in, modifiers
from pyrules.infinity.pools import bank, change_pools
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.rerolling import dice_to_reroll, margins_after
from pyrules.infinity.scene.state import Happened
from pyrules.infinity.skill_test import MAX_EXTRA_D20S, MAX_HELPERS, SkillTest, Tested
from pyrules.model import Model, whole
from pyrules.wording import counted, percent

MAX_REROLLS = 5
# The fields of an effort that buy a d20, and what with.
PRICES = {"momentum": "Momentum", "heat": "Heat", "reloads": "Reload", "points": "Infinity Point"}


class Effort(Model):
    """What is put into a test. The first four each buy extra d20s."""

    momentum: int = whole("d20s for Momentum", MAX_EXTRA_D20S, default=0)
    heat: int = whole("d20s for Heat", MAX_EXTRA_D20S, default=0)
    reloads: int = whole("Reloads", MAX_EXTRA_D20S, default=0)
    points: int = whole("Infinity Points", MAX_EXTRA_D20S, default=0)
    harder: int = whole("Change difficulty", 9, least=-9, default=0)
    rerolls: int = whole("Talent rerolls", MAX_REROLLS, default=0)
    automatic: int = whole("Automatic successes", 5, default=0)
    bonus: int = whole("Bonus Momentum", 5, default=0)
    modifiers: Modifiers = ""

    @field_validator("heat", "reloads", "points")
    @classmethod
    def _three_in_all(cls, d20s: int, info: ValidationInfo) -> int:
        if d20s + sum(info.data.get(name, 0) for name in ("momentum", "heat", "reloads")) > MAX_EXTRA_D20S:
            raise ValueError(f"a test has {MAX_EXTRA_D20S} extra d20s at most, however they are paid for")
        return d20s

    @property
    def d20s(self) -> int:
        return self.momentum + self.heat + self.reloads + self.points

    def one_more(self, field: str) -> Self:
        return self.but(**{field: getattr(self, field) + 1})


NO_EFFORT = Effort()


class Prepared(NamedTuple):
    test: SkillTest
    reasons: tuple[Modifier, ...]

    @property
    def why(self) -> str:
        return f" ({', '.join(map(str, self.reasons))})" if self.reasons else ""

    @property
    def dice(self) -> int:
        return self.test.d20s + self.test.team + len(keys_in(self.test.helpers))


def prepare(actor: Actor, task: Task, effort: Effort = NO_EFFORT) -> Prepared:
    """The test as it would be rolled now. This changes nothing."""
    place = actor.place
    task = hindered(task, actor.sheet).changed(
        Modifier("Sprint", place.sprinted),
        Modifier("Reset", place.resetting * (task.skill == "Hacking")),
        Modifier("GM", effort.harder),
    )
    chosen = keys_in(effort.modifiers)
    replaced = {each for key in chosen for each in (key, *degrees_of(key))}
    keys = [*(key for key in _surroundings(actor, task) if key not in replaced), *chosen]
    helpers = [skill_test(each.sheet, task).but(modifiers=",".join(keys)).numbers for each in _helpers(actor)]
    test = skill_test(actor.sheet, task)
    test = test.but(
        d20s=test.d20s + effort.momentum + effort.heat + effort.reloads,
        points=effort.points,
        rerolls=effort.rerolls,
        automatic=effort.automatic,
        bonus=test.bonus + effort.bonus,
        modifiers=",".join(keys),
        helpers=",".join(map(str, [*task.helped_by, *helpers][:MAX_HELPERS])),
    )
    return Prepared(test, (*task.changes, *(each for key in keys if (each := modifiers()[key]).steps)))


def pay(actor: Actor, effort: Effort) -> None:
    """Pays for the extra d20s, other than those from Reloads, and uses up any help."""
    draft = actor.stage.draft
    bank(draft, actor.side, -effort.momentum)
    change_pools(draft, heat=actor.side.heat_for(effort.heat))
    if effort.points:
        spend_points(draft, actor.sheet, effort.points)
    for price, d20s in ((actor.side.pool, effort.momentum), ("Heat", effort.heat), ("Infinity Point", effort.points)):
        if d20s:
            cost = counted(d20s, price, price + "s" * (price == "Infinity Point"))
            actor.tell(Happened.SPENT, cost=cost, deed=counted(d20s, "extra d20"))
    for helper in _helpers(actor):
        helper.does(f"helps {actor.name}")
        helper.stands(assisting="")


def attempt(actor: Actor, task: Task, effort: Effort = NO_EFFORT, what: str = "", rerolls: int = 0) -> Tested:
    stage, what = actor.stage, what or task.skill
    prepared = prepare(actor, task, effort)
    pay(actor, effort)
    tested = stage.draft.roll(prepared.test, stage.roller, f"{actor.name} · {what}")

    def worth(dice: frozenset[int]) -> str:
        margins = margins_after(prepared.test, tested.readings, dice)
        passes = percent(margins.chance(lambda margin: margin is not None))
        return f"{passes} to pass · {margins.mean(lambda margin: margin or 0):.1f} Momentum on average"

    if again := dice_to_reroll(actor, tested.readings, max(rerolls, effort.rerolls), worth):
        tested = stage.draft.roll_again(prepared.test, stage.roller, again)
    report(actor, what, prepared)
    return tested


def report(actor: Actor, what: str, prepared: Prepared, against: Actor | None = None) -> None:
    roll = actor.stage.draft.last_roll
    facts = {"deed": what, "why": prepared.why, "verdict": roll.verdict}
    actor.tell(Happened.TESTED, roll, against=against, difficulty=prepared.test.needed, **facts)


def best_skill(actor: Actor, skills: Sequence[str]) -> str:
    return max(skills, key=lambda skill: skill_test(actor.sheet, Task(skill)).numbers)


def _helpers(actor: Actor) -> list[Actor]:
    helping = [each for each in actor.stage.scene.combatants if each.assisting == actor.id]
    return [each for each in actor.stage.standing(helping) if not each.has(Condition.UNCONSCIOUS)]


def _surroundings(actor: Actor, task: Task) -> list[str]:
    setting = actor.stage.scene.setting
    feels_gravity = task.skill in GRAVITY_SKILLS and setting.gravity
    # Low gravity eases only jumps, climbs and falls. On any other test it just caps.
    gravity = "unusual-gravity" if setting.gravity == "low-gravity" and not task.feat else setting.gravity
    keys = (
        task.sense == "Sight" and not actor.has(Condition.BLIND) and setting.light,
        task.sense == "Hearing" and not actor.has(Condition.DEAFENED) and setting.noise,
        feels_gravity and gravity,
        setting.weather and (task.sense or task.skill in GRAVITY_SKILLS) and "poor-weather",
    )
    return [key for key in keys if key]
