"""Putting a fight on the table, by itself or out of a Conflict, and bringing more people into it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.enlisting import enlisted, extra
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.moves import FightMove, tell_of, with_powers
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Deployment, Fight, Gap, Happened
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.recruits import Recruit, individuals
from pyrules.revolution.conflict.ending import Ending, Finish
from pyrules.revolution.conflict.moves import ended
from pyrules.revolution.conflict.sides import Camp, Participant, pool_from
from pyrules.revolution.conflict.state import MAX_PARTICIPANTS, Conflict
from pyrules.revolution.conflict.transition import begin_fight
from pyrules.revolution.time_scale import ShiftTime, TimeScale


@dataclass(frozen=True)
class Start(Move):
    """A fight that comes out of a `conflict` takes over its participants, apart from the keys in `absent`.

    A Conflict that is still running is frozen. With `carry_points` it becomes this fight instead.
    """

    board: str
    name: str
    deployment: Deployment
    recruits: tuple[Recruit, ...] = ()
    conflict: str = ""
    absent: tuple[str, ...] = ()
    carry_points: bool = False

    title = "Start a Basic Combat"

    def make(self, draft: Draft, roller: Roller) -> None:
        fight = Fight(id=self.board, name=self.name, deployment=self.deployment)
        if self.conflict:
            fight = self._taking_over(fight, draft, roller)
        else:
            ShiftTime(TimeScale.COMBAT).make(draft, roller)
        draft.put(with_powers(Join(self.board, self.recruits).after(fight, draft, roller), draft))

    def _taking_over(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        conflict = draft.get(Conflict, self.conflict)
        handover = begin_fight(draft, roller, self.conflict, self.board, self.name)
        carried = self.carry_points and not conflict.ending
        if carried:
            over = Ending(winner=None, finish=Finish.NO_RESULT, led_to_combat=True)
            draft.put(ended(draft.get(Conflict, self.conflict), draft, over))
        deployment = self.deployment.but(surprised=self.deployment.surprised or handover.surprised)
        present = zip((each for each in conflict.participants if not each.left), handover.arrivals, strict=True)
        fighters = [
            _arriving(who, conflict, draft, arrival.points if carried else None)
            for who, arrival in present
            if who.key not in self.absent
        ]
        return _joined(fight.but(parent="" if carried else handover.parent, deployment=deployment), draft, fighters)


@dataclass(frozen=True)
class Join(FightMove):
    """Characters, creatures and clones join, and so do `extras`, who have only typed numbers."""

    recruits: tuple[Recruit, ...] = ()
    extras: tuple[Fighter, ...] = ()
    veiled: bool = False

    title = "Add to the fight"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        fight = _joined(fight, draft, [*self._enlisted(fight, draft, roller), *self.extras])
        return suggested(fight, BasicCombatOptions.of(draft))

    def _enlisted(self, fight: Fight, draft: Draft, roller: Roller) -> Iterator[Fighter]:
        taken = {each.name for each in fight.fighters}
        for recruit in self.recruits:
            for name, _, block, character in individuals(recruit, draft, roller, taken):
                taken.add(name)
                fighter = enlisted(block, draft).but(name=name, camp=recruit.camp, character=character)
                yield fighter.but(hidden=True, veiled=True) if self.veiled else fighter


def _arriving(who: Participant, conflict: Conflict, draft: Draft, points: int | None) -> Fighter:
    character = draft.find(Character, who.character)
    fighter = enlisted(character, draft) if character else extra(who.name, who.rating, trained=who.traits > 0)
    fighter = fighter.but(name=who.name, camp=who.camp, character=who.character)
    if points is None:
        return fighter
    own = [pool.size for pool in conflict.pools_of(who.key) if len(pool.members) == 1]
    began = own[-1] if own else pool_from(character, conflict.terms.basis) if character else points
    return fighter.but(points=points, pool=max(began, points, 1))


def _joined(fight: Fight, draft: Draft, newcomers: Iterable[Fighter]) -> Fight:
    """Each stands where their side began. One who joins a round that is under way acts in it."""
    gap, fighters, number = fight.deployment.gap, list(fight.fighters), fight.joined
    for number, each in enumerate(newcomers, fight.joined + 1):
        if len(fighters) >= MAX_PARTICIPANTS:
            raise Refused(f"A fight holds {MAX_PARTICIPANTS} fighters at most")
        from_the_start = fight.round == 1
        placed = each.but(
            key=f"fighter-{number}",
            zone=1 + gap.zones * (each.camp is Camp.OPPOSITION),
            in_melee=from_the_start and gap is Gap.MELEE,
            surprised=from_the_start and each.camp is fight.deployment.surprised,
        )
        # Some of the opposition may yet be hidden, so the players are not told who has joined it.
        unannounced = each.hidden or each.camp is Camp.OPPOSITION
        tell_of(draft, fight, placed.but(hidden=unannounced), Happened.JOINED, points=placed.points)
        fighters.append(placed)
    return fight.but(fighters=fighters, joined=number)
