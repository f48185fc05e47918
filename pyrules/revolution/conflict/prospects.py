"""A Conflict on the board, or one that is planned, as a question of odds."""

from typing import NamedTuple

from pyrules.campaign import Campaign, Draft
from pyrules.errors import NoExactOdds
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.order import in_order
from pyrules.revolution.conflict.party import MAX_IN_LINE, MAX_POOL, Party, line_text
from pyrules.revolution.conflict.plan import Plan
from pyrules.revolution.conflict.reckoning import TOO_BIG
from pyrules.revolution.conflict.rounds import exposed_pools
from pyrules.revolution.conflict.setup import MAX_PARALLEL, ParallelSetup, Setup
from pyrules.revolution.conflict.sides import Camp, Participant, Pool
from pyrules.revolution.conflict.start import assembled
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.opposed import Side


class _InLine(NamedTuple):
    """Someone, the pool that takes their losses, and the points of any other that does against a foe's key."""

    who: Participant
    pool: Pool
    kept: dict[str, int]

    def party(self, options: CharacterOptions) -> Party:
        who = self.who
        stance = who.model_dump(include={"extra_loss", "passive", "drains"})
        return Party(pool=self.pool.points, **stance, **vars(who.contestant(options)))


def playing_on(conflict: Conflict, table: Campaign, *up: str) -> Setup:
    """Playing to the end from here. `up` names who goes first on each side, and the others follow in order."""
    if any(pool.hidden for pool in conflict.pools):
        raise NoExactOdds("There are no odds while a pool is hidden")
    if conflict.ending or any(map(conflict.is_beaten, Camp)):
        raise NoExactOdds("This Conflict is over")
    options, sides = CharacterOptions.of(table), []
    players, foes = lines = [_line(conflict, camp, up) for camp in Camp]
    for line in lines:
        first, *others = (each.party(options) for each in line)
        sides.append(first.but(then=line_text(others)) if others else first)
    parallel = ",".join(
        f"{we}/{they}/{points}"
        for we, player in enumerate(players, 1)
        for they, foe in enumerate(foes, 1)
        if (points := player.kept.get(foe.who.key))
    )
    if len(parallel) > MAX_PARALLEL:
        raise NoExactOdds(TOO_BIG)
    if parallel:
        return ParallelSetup(attacker=sides[0], defender=sides[1], parallel=parallel)
    return Setup(attacker=sides[0], defender=sides[1])


def as_planned(plan: Plan, table: Campaign) -> Setup:
    """For the Narrator, who knows the pools that will be hidden."""
    opposition = [each.but(hidden=False) for each in plan.opposition]
    players = plan.players if Camp.PLAYER in plan.separate or plan.cooperative else plan.players[:1]
    conflict = assembled(Draft(table, override=True), "planned", plan.but(players=players, opposition=opposition))
    setup = playing_on(conflict, table, *(conflict.members(camp)[0].key for camp in Camp))
    thrown = zip(Side, (setup.attacker, setup.defender), plan.first_roll, strict=False)
    return setup.but(**{side.value: party.but(rolled=roll) for side, party, roll in thrown})


def _line(conflict: Conflict, camp: Camp, up: tuple[str, ...]) -> list[_InLine]:
    """Each who must be put out before the camp is beaten."""
    line: list[_InLine] = []
    foes = conflict.standing(camp.other)
    while not conflict.is_beaten(camp):
        who = min(in_order(conflict, camp), key=lambda each: each.key not in up)
        own = conflict.pools_of(who.key)
        exposed = {foe.key: exposed_pools(own, foe)[-1] for foe in foes}
        # A pool that is kept against one foe is exposed once, so any that is exposed more often is the usual one.
        pool = max(own, key=[*exposed.values()].count)
        others = {key: each for key, each in exposed.items() if each is not pool}
        if len(line) == MAX_IN_LINE or any(each.points > MAX_POOL for each in exposed.values()):
            raise NoExactOdds(TOO_BIG)
        if who.drains and pool is not own[-1]:
            raise NoExactOdds(f"There are no odds while {who.name} gains points in one pool and loses them in another")
        if others and camp is Camp.OPPOSITION:
            raise NoExactOdds("There are no odds while the opposition keeps a pool against one player")
        if any(_left_after(conflict, each) != _left_after(conflict, pool) for each in others.values()):
            raise NoExactOdds(f"There are no odds while {who.name}'s parallel pools would put different people out")
        line.append(_InLine(who, pool, {key: each.points for key, each in others.items()}))
        conflict = _emptying(conflict, pool)
    return line


def _emptying(conflict: Conflict, pool: Pool) -> Conflict:
    return conflict.with_pool(pool.losing(pool.points))


def _left_after(conflict: Conflict, pool: Pool) -> list[Participant]:
    after = _emptying(conflict, pool)
    return [] if after.is_beaten(pool.camp) else after.standing(pool.camp)
