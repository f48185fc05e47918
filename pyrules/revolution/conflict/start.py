"""Putting a planned Conflict on the table, and bringing more people into it."""

from dataclasses import dataclass

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Choice, Die, Kept, Roller
from pyrules.errors import Refused
from pyrules.revolution.attributes import bonus
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.moves import ConflictMove, shift_time
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.plan import (
    STANDARD_POOL,
    STANDARD_RATING,
    Confrontation,
    Entrant,
    Plan,
    Terms,
    usual_skill,
)
from pyrules.revolution.conflict.rounds import RollForEffect, granted
from pyrules.revolution.conflict.secondary import freeze
from pyrules.revolution.conflict.sides import Approach, Camp, Participant, Pool, pool_from
from pyrules.revolution.conflict.state import MAX_PARTICIPANTS, SIDE_NAMES, Conflict, Happened
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.opposed import Side, compared
from pyrules.revolution.skill import Level
from pyrules.revolution.time_scale import TimeScale, current_scale


def assembled(draft: Draft, board: str, plan: Plan) -> Conflict:
    """Everyone and their pools. Participants are keyed "player-1", "opposition-1" and so on, in the plan's order."""
    if not plan.players or not plan.opposition:
        raise Refused("A Conflict needs someone on each side")
    conflict = Conflict(id=board, name=plan.terms.goal, terms=plan.terms, scale=plan.scale or current_scale(draft))
    for camp, entrants in zip(Camp, (plan.players, plan.opposition), strict=True):
        shared = ""
        for entrant in entrants:
            side = SIDE_NAMES[camp] if len(entrants) > 1 and camp not in plan.separate else ""
            conflict = _entered(conflict, draft, camp, entrant, shared, side)
            shared = "" if camp in plan.separate else conflict.pools[-1].key
    conflict = conflict.but(name=conflict.name or " against ".join(map(conflict.side_name, Camp)))
    return _cooperating(conflict, draft) if plan.cooperative else conflict


def start(draft: Draft, roller: Roller, board: str, plan: Plan) -> Conflict:
    """Adds the board."""
    conflict = assembled(draft, board, plan).but(veils=draft.veils)
    if plan.terms.confronts:
        _confront(plan.terms.confronts, conflict.scale, draft)
    if plan.terms.parent and (hindered := freeze(draft, roller, plan.terms.parent, conflict.name, board)):
        conflict = granted(conflict, draft, hindered.other, "Tactical Disadvantage")
    shift_time(conflict, draft, roller, conflict.scale)
    return draft.put(_after_first_roll(conflict, draft, roller, plan.first_roll) if plan.first_roll else conflict)


@dataclass(frozen=True)
class Start(Move):
    board: str
    plan: Plan

    title = "Start a Conflict"

    def make(self, draft: Draft, roller: Roller) -> None:
        start(draft, roller, self.board, self.plan)


@dataclass(frozen=True)
class Join(ConflictMove):
    """Someone joins a camp, sharing one of its pools or bringing their own."""

    camp: Camp
    entrant: Entrant
    pool: str = ""

    title = "Add someone"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        conflict = _entered(conflict, draft, self.camp, self.entrant, self.pool)
        draft.tell(conflict, Happened.JOINED, round=conflict.round.number, who=conflict.participants[-1].name)
        return conflict


@dataclass(frozen=True)
class OpenPool(ConflictMove):
    """A personal pool in mid-Conflict, or a second one for a Parallel Conflict. Its key is given here."""

    pool: Pool

    title = "Open a pool"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        personal = len(self.pool.members) < len(conflict.members(self.pool.camp))
        allowed = ConflictOptions.of(draft).personal_pools or not personal
        draft.require(allowed, "This table does not use personal pools", "revolution/multiple-pools")
        return _opened(conflict, draft, self.pool)


def _entered(conflict: Conflict, draft: Draft, camp: Camp, entrant: Entrant, shared: str, side: str = "") -> Conflict:
    if len(conflict.participants) >= MAX_PARTICIPANTS:
        raise Refused(f"A Conflict holds {MAX_PARTICIPANTS} participants at most")
    who = participant_for(entrant, conflict.terms, draft, camp, len(conflict.members(camp)) + 1)
    conflict = conflict.but(participants=(*conflict.participants, who))
    if shared:
        pool = conflict.pool(shared)
        name = SIDE_NAMES[camp] if pool.name == conflict[pool.members[0]].name else pool.name
        return conflict.with_pool(pool.but(members=(*pool.members, who.key), name=name))
    pool = Pool(
        key="",
        camp=camp,
        members=(who.key,),
        name=side or who.name,
        size=who.resolution,
        points=who.resolution,
        hidden=entrant.hidden,
        decisive=entrant.decisive,
    )
    return _opened(conflict, draft, pool)


def participant_for(
    entrant: Entrant, terms: Terms, table: Campaign | Draft, camp: Camp, number: int = 1
) -> Participant:
    """An entrant with every number filled in. Their `resolution` is the pool that they would bring."""
    character = table.get(Character, entrant.character) if entrant.character else None
    basis = entrant.basis or terms.basis
    unnamed = character.name if character else camp.title() + f" {number}" * (number > 1)
    who = Participant.model_validate(
        {name: getattr(entrant, name) for name in Approach.model_fields}
        | {
            "key": f"{camp}-{number}",
            "camp": camp,
            "npc": bool(character and character.npc),
            "name": entrant.name or unnamed,
            "rating": STANDARD_RATING if entrant.rating is None else entrant.rating,
            "resolution": entrant.pool or (pool_from(character, basis) if character else STANDARD_POOL),
        }
    )
    if character is None or entrant.rating is not None:
        return who
    options, ticked = CharacterOptions.of(table), entrant.ticked or terms.ticked
    if skill := entrant.using or terms.using:
        return who.rolling(character, options.in_play(skill), ticked, options)
    skill, trait = usual_skill(basis[0], options)
    return who.rolling(character, skill, ticked or [trait], options)


def _opened(conflict: Conflict, draft: Draft, pool: Pool) -> Conflict:
    draft.tell(conflict, Happened.POOL, secret=["points"] * pool.hidden, pool=pool.name, points=pool.points)
    return conflict.but(pools=(*conflict.pools, pool.but(key=f"pool-{len(conflict.pools) + 1}")))


def _cooperating(conflict: Conflict, draft: Draft) -> Conflict:
    """The leader makes every roll, and adds the helpers' Characteristic Bonuses to each loss that it inflicts."""
    allowed = ConflictOptions.of(draft).cooperative_effort
    draft.require(allowed, "This table does not use cooperative effort", "revolution/cooperative-effort")
    leader, *helpers = conflict.members(Camp.PLAYER)
    for helper in helpers:
        conflict = conflict.with_participant(helper.but(passive=True))
    return conflict.with_participant(leader.but(extra_loss=sum(max(0, bonus(each.resolution)) for each in helpers)))


def _confront(confrontation: Confrontation, scale: TimeScale, draft: Draft) -> None:
    rule = "revolution/intentional-elimination-of-consequences"
    consequence = draft.get(Consequence, confrontation.consequence)
    draft.require(not consequence.confronted, f"There has already been one attempt on {consequence.text}", rule)
    if arose := consequence.arose:
        reason = f"{consequence.text} arose in {arose.label}, so it takes that Time Scale or the next one up"
        draft.require(scale.marker - arose.marker in (0, 1), reason, rule)
    draft.put(consequence.but(confronted=True))


class _Thrown(Kept):
    """Dice that already lie on the table, in a move that still asks its decisions."""

    def choose(self, choice: Choice) -> str:
        return self._otherwise.choose(choice)


def _after_first_roll(conflict: Conflict, draft: Draft, roller: Roller, rolls: tuple[int, ...]) -> Conflict:
    """A simple roll that went badly is the whole of the first round."""
    player, opposition = (conflict.members(camp)[0] for camp in Camp)
    ours, theirs = (each.contestant(CharacterOptions.of(draft)) for each in (player, opposition))
    if len(rolls) > 1:
        failed = compared(ours.standing(rolls[0]), theirs.standing(rolls[1]), draws=False).side is Side.DEFENDER
    else:
        failed = ours.level(rolls[0]) is Level.FAILURE
    result = f"{rolls[0]} beats {rolls[1]}" if len(rolls) > 1 else f"{rolls[0]} is a success"
    rule = "revolution/changing-a-simple-roll-into-a-conflict"
    draft.require(failed, f"{result}, and only a failed roll is turned into a Conflict", rule)
    thrown = _Thrown([Die(side.value, 100, face) for side, face in zip(Side, rolls, strict=False)], roller)
    conflict = RollForEffect(conflict.id, player.key, opposition.key).after(conflict, draft, thrown)
    return conflict.but(round=conflict.round.but(over=True))
