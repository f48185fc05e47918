"""A Conflict on the board, or one that is planned, as a question of odds."""

from pyrules.campaign import Campaign, Draft
from pyrules.errors import NoExactOdds
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.order import in_order
from pyrules.revolution.conflict.plan import Plan
from pyrules.revolution.conflict.rounds import exposed_pools
from pyrules.revolution.conflict.setup import MAX_IN_LINE, MAX_POOL, TOO_BIG, Party, Setup, line_text
from pyrules.revolution.conflict.sides import Camp, Participant
from pyrules.revolution.conflict.start import assembled
from pyrules.revolution.conflict.state import Conflict


def playing_on(conflict: Conflict, table: Campaign, *up: str) -> Setup:
    """Playing to the end from here. `up` names who goes first on each side, and the others follow in order."""
    if any(pool.hidden for pool in conflict.pools):
        raise NoExactOdds("There are no odds while a pool is hidden")
    if conflict.ending or any(map(conflict.is_beaten, Camp)):
        raise NoExactOdds("This Conflict is over")
    options, sides = CharacterOptions.of(table), []
    for camp in Camp:
        first, *others = (
            Party(pool=points, extra_loss=who.extra_loss, passive=who.passive, **vars(who.contestant(options)))
            for who, points in _line(conflict, camp, up)
        )
        sides.append(first.but(then=line_text(others)) if others else first)
    return Setup(attacker=sides[0], defender=sides[1])


def as_planned(plan: Plan, table: Campaign) -> Setup:
    """For the Narrator, who knows the pools that will be hidden."""
    opposition = [each.but(hidden=False) for each in plan.opposition]
    players = plan.players if Camp.PLAYER in plan.separate or plan.cooperative else plan.players[:1]
    conflict = assembled(Draft(table, override=True), "planned", plan.but(players=players, opposition=opposition))
    return playing_on(conflict, table, *(conflict.members(camp)[0].key for camp in Camp))


def _line(conflict: Conflict, camp: Camp, up: tuple[str, ...]) -> list[tuple[Participant, int]]:
    """Each who must be put out before the camp is beaten, with the points in the pool that takes their losses."""
    if len(conflict.pools_in_play(camp)) > MAX_IN_LINE:
        raise NoExactOdds(TOO_BIG)
    line, foes = [], conflict.standing(camp.other)
    while not conflict.is_beaten(camp):
        who = min(in_order(conflict, camp), key=lambda each: each.key not in up)
        own = conflict.pools_of(who.key)
        pool = exposed_pools(own, foes[0])[-1]
        if any(exposed_pools(own, foe)[-1] is not pool for foe in foes):
            raise NoExactOdds("There are no odds for Parallel Conflicts against several opponents")
        if who.drains:
            raise NoExactOdds(f"There are no odds while {who.name} can gain points")
        if pool.points > MAX_POOL:
            raise NoExactOdds(TOO_BIG)
        line.append((who, pool.points))
        conflict = conflict.with_pool(pool.losing(pool.points))
    return line
