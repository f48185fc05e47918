"""Picking dice to reroll, and what each pick is worth."""

from collections.abc import Callable, Sequence
from operator import add

from pyrules.dice import Choice, Reading
from pyrules.dice.distribution import Distribution, certain, d
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.skill_test import SkillTest, helpers_in
from pyrules.wording import counted

_DONE = "done"


def wasted(readings: Sequence[Reading], most: int) -> frozenset[int]:
    """The places of the dice that counted for nothing, highest face first."""
    places = [at for at, each in enumerate(readings) if each.counts in ("miss", "Complication", "nothing")]
    return frozenset(sorted(places, key=lambda at: -readings[at].die.face)[:most])


def dice_to_reroll(
    actor: Actor, readings: Sequence[Reading], most: int, worth: Callable[[frozenset[int]], str]
) -> frozenset[int]:
    """Lets a player pick dice, starting from the wasted ones. Of several that are alike, one is offered."""
    picked = wasted(readings, most)
    while most:
        kinds: dict[object, int] = {}
        for at, each in enumerate(readings):
            if at in picked or len(picked) < most:
                kinds.setdefault((at in picked, each.die.purpose, each.counts), at)
        faces = ", ".join(str(readings[at].die.face) for at in sorted(picked))
        options = {_DONE: f"Reroll {faces}" if picked else "Keep them all"} | {
            str(at): f"{'Keep' if at in picked else 'Also reroll'} a {readings[at].die.face} ({readings[at].counts})"
            for at in kinds.values()
        }
        notes = {_DONE: worth(picked)} | {str(at): worth(picked ^ {at}) for at in kinds.values()}
        question = f"Reroll up to {counted(min(most, len(readings)), 'die', 'dice')}?"
        answer = actor.stage.roller.choose(Choice(actor.name, question, options, _DONE, notes))
        if answer == _DONE:
            break
        picked ^= {int(answer)}
    return picked


def margins_after(test: SkillTest, readings: Sequence[Reading], rerolled: frozenset[int]) -> Distribution[int | None]:
    """How a rolled test stands once some of its d20s are thrown again."""
    leaders = test.d20s + test.team
    own = helped = certain(0)
    for at, numbers in enumerate((*[test.numbers] * leaders, *helpers_in(test.helpers))):
        scores = (d(20) if at in rerolled else certain(readings[at].die.face)).map(numbers.successes_of)
        own, helped = (own.combine(scores, add), helped) if at < leaders else (own, helped.combine(scores, add))
    return own.combine(helped, test.successes).map(test.margin)
