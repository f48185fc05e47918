"""Restore, which lifts a Consequence or gives back a limb once its user has won a Conflict."""

from typing import TYPE_CHECKING

from pyrules.dice import Choice
from pyrules.revolution.consequences import Consequence, Duration, erase, held_by
from pyrules.revolution.powers import rituals
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Restoring, Sending, begin
from pyrules.revolution.time_scale import TimeScale

if TYPE_CHECKING:
    from pyrules.revolution.combat.stats import Stats

RESTORE = "restore-resource"
_NONE = "none"


def restores(stage: Stage, sending: Sending, target: User, board: str) -> bool:
    """Whether the spell is spent on a Conflict. That takes longer than a fight allows."""
    if sending.spell.kind_of(RESTORE) is None or stage.is_a_fight or not target.character:
        return False
    npc = target.character.npc
    # An enchantment's marks stay for as long as it does.
    harms = {e.id: e for e in held_by(stage.draft, target.id) if e.positive == npc and "/flaw/" not in e.id}
    if not harms:
        return False
    stats, user = stage.body(target).stats, stage.user(sending.by)
    terms = {key: _terms(each, stats) for key, each in harms.items()}
    options = {key: str(each) for key, each in harms.items()} | {_NONE: "None: it is an antidote"}
    notes = {key: f"Against {pool}, in {when}" for key, (pool, when) in terms.items()}
    answer = stage.roller.choose(
        Choice(
            user.name, f"Restore what to {target.name}?", options, next(iter(options)), notes, f"revolution/{RESTORE}"
        )
    )
    if answer != _NONE:
        plan, name = rituals.restoring(harms[answer].text, terms[answer][0]), f"Restore {target.name}"
        begin(stage.draft, stage.roller, board, user, name, plan, Restoring(consequence=answer), [sending.spell.name])
    return answer != _NONE


def _terms(harm: Consequence, stats: "Stats") -> tuple[int, str]:
    """The pool to beat, and the time that it takes. A lost limb is a Permanent Lethal Wound to it."""
    limbs = (each for each in stats.locations if harm.text == f"Lethal Wound to the {each.name.lower()}")
    if harm.duration is Duration.PERMANENT and (limb := next(limbs, None)):
        return limb.toughness, "Adventure Time to reattach it, or Narrative Time to regrow it"
    return harm.pool_per_sign * harm.signs, (harm.arose or TimeScale.DOWNTIME).label


def lift(stage: Stage, aim: Restoring) -> None:
    if harm := stage.draft.find(Consequence, aim.consequence):
        erase(stage.draft, harm, harm.signs)
    stage.tell(f"{harm or 'It'} is gone")
