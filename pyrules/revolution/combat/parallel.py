"""What poisons and holds share: a Conflict of two, played an exchange at a time from inside the fight."""

from collections.abc import Iterable

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import Body, Shift
from pyrules.revolution.conflict.plan import Entrant
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.skill import MAX_SHIFTS


def entrant(body: Body, pool: int, skill: Skill, trait: str | bool) -> Entrant:
    roll = body.skill_roll(skill, trait)
    character = body.character if body.sheet else ""
    return Entrant(
        name=body.name, character=character, using=skill, rating=roll.skill, traits=roll.traits, pool=max(1, pool)
    )


def exchange(
    draft: Draft, roller: Roller, conflict: Conflict, camp: Camp, shifts: dict[Camp, Iterable[Shift]]
) -> Conflict:
    """One camp's Roll for Effect, as a round of its own, with the Bonuses and Penalties of the moment."""
    for side, given in shifts.items():
        steps = [shift.by for shift in given]
        bonuses, penalties = (min(sum(max(0, sign * by) for by in steps), MAX_SHIFTS) for sign in (1, -1))
        conflict = conflict.with_participant(conflict.members(side)[0].but(bonuses=bonuses, penalties=penalties))
    conflict = conflict.but(round=conflict.round.but(over=bool(conflict.round.rolled)))
    rolling, opposing = (conflict.members(side)[0].key for side in (camp, camp.other))
    return draft.put(RollForEffect(conflict.id, rolling, opposing).after(conflict, draft, roller))


def standing(conflict: Conflict) -> str:
    """It goes in a journal that the players can read, so a hidden pool has no number."""
    hidden = {pool.camp for pool in conflict.pools if pool.hidden}
    return " against ".join(
        f"{conflict.side_name(camp)} {'?' if camp in hidden else conflict.total(camp)}" for camp in Camp
    )
