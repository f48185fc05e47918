"""Who declares first, who rolls next, and against whom."""

from pyrules.revolution.conflict.sides import Camp, Participant
from pyrules.revolution.conflict.state import Conflict


def resolutions(conflict: Conflict) -> dict[str, int]:
    """Each participant's current Resolution: their own pool, or their own score less the exchanges that they lost."""
    own = {pool.members[0]: pool.points for pool in conflict.pools if len(pool.members) == 1}
    return {each.key: own.get(each.key, each.resolution) for each in conflict.participants}


def in_order(conflict: Conflict, *camps: Camp) -> list[Participant]:
    """From the highest current Resolution down. Whoever's pool is still hidden goes last."""
    current = resolutions(conflict)
    hidden = {key for pool in conflict.pools if pool.hidden for key in pool.members}
    standing = (each for camp in camps for each in conflict.standing(camp))
    return sorted(standing, key=lambda each: (each.key in hidden, -current[each.key]))


def narrator_must_roll(conflict: Conflict) -> bool:
    """Every player has chosen Support, and the round has had no roll."""
    now = conflict.round
    return not now.rolled and not now.over and all(each.key in now.supported for each in conflict.standing(Camp.PLAYER))


def next_to_roll(conflict: Conflict, camp: Camp | None = None) -> Participant:
    """Who rolls next unless the table says otherwise. With one pool a side, the Narrator rolls only by choice."""
    many, now = conflict.many_to_many, conflict.round
    if camp is None and not many:
        passive = all(each.passive for each in conflict.standing(Camp.PLAYER))
        camp = Camp.OPPOSITION if passive or narrator_must_roll(conflict) else Camp.PLAYER
    order = in_order(conflict, *([camp] if camp else Camp))
    willing = [each for each in order if not each.passive] or order
    if now.over:
        busy: tuple[str, ...] = ()
    elif many:
        busy = now.acted
    else:
        busy = () if any(conflict[key].camp is camp for key in now.rolled) else now.supported
    free = [each for each in willing if each.key not in busy] or willing
    return next((each for each in free if each.key == conflict.roller and not many), free[0])


def opponent_of(conflict: Conflict, attacker: Participant) -> Participant:
    """Whom they faced last, or else the party's roller or the first of the opposition."""
    others = {each.key: each for each in conflict.standing(attacker.camp.other)}
    usual = [attacker.facing, conflict.roller] if conflict.many_to_many else [conflict.roller, attacker.facing]
    return next(others[key] for key in (*usual, *others) if key in others)
