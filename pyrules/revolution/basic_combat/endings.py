"""A fight ends as any Conflict does: by a victory, a Quick Exit or a withdrawal, and with Consequences."""

from dataclasses import dataclass

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.moves import FightMove, ended, tell_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.conflict import outcome
from pyrules.revolution.conflict.ending import ENDINGS, Ending, Finish, allows_quick_exit
from pyrules.revolution.conflict.exits import Opening
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.time_scale import TimeScale


def quick_exit(fight: Fight, table: Campaign | Draft) -> Opening | None:
    """Whoever has just inflicted a loss sets their points against the whole other side's, or else that one foe's."""
    if fight.last_hit is None or not ConflictOptions.of(table).quick_exit:
        return None
    winner, loser = fight[fight.last_hit.by], fight[fight.last_hit.on]
    openings = (
        Opening(winner.camp, winner.points, fight.total(loser.camp)),
        Opening(winner.camp, winner.points, loser.points, (loser.key,)),
    )
    return next((each for each in openings if each.behind and allows_quick_exit(each.ahead, each.behind)), None)


@dataclass(frozen=True)
class QuickExit(FightMove):
    title = "Quick Exit"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        if (opening := quick_exit(fight, draft)) is None:
            raise Refused("A Quick Exit needs a loss just inflicted, and twice the other side's points")
        if not opening.leaving:
            return ended(fight, draft, roller, Ending(winner=opening.camp, finish=Finish.QUICK_EXIT))
        (loser,) = map(fight.__getitem__, opening.leaving)
        tell_of(draft, fight, loser, Happened.OUT)
        return suggested(fight.with_fighters(loser.but(left=True)).but(last_hit=None), BasicCombatOptions.of(draft))


@dataclass(frozen=True)
class End(FightMove):
    """A side withdraws, or the Narrator ends the fight whatever the points say."""

    title = "End the fight"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        conceded = [Ending(winner=camp, finish=finish) for camp in Camp for finish in (Finish.WITHDRAWAL, Finish.TERMS)]
        endings = {f"{each.winner} {each.finish}": each for each in (*conceded, *ENDINGS.values())}
        options = {key: each.words(*map(fight.side_name, Camp)) for key, each in endings.items()}
        choice = Choice("Narrator", "How does it end?", options, next(iter(options)), rule="revolution/withdrawal")
        return ended(fight, draft, roller, endings[roller.choose(choice)])


def consequences_due(fight: Fight) -> list[Fighter]:
    """Everyone has a pool of their own, so a Consequence takes a loss of their own, unless their side lost none."""
    ending = fight.ending
    if ending is None:
        return []
    untouched = {camp for camp in Camp if not any(each.lost for each in fight.members(camp))}
    return [
        each
        for camp in Camp
        for each in fight.members(camp)
        if each.key not in ending.afflicted
        and ending.brings_consequence(camp, each.lost)
        and (each.lost or camp in untouched)
    ]


@dataclass(frozen=True)
class Afflict(outcome.Afflict):
    """Each fighter is a pool, under their own key."""

    kind = Fight

    def bearing(self, draft: Draft) -> outcome.Bearing:
        fight = draft.get(Fight, self.board)
        who = fight[self.pool]
        return outcome.Bearing(who.name, who.camp, who in consequences_due(fight), TimeScale.COMBAT)


@dataclass(frozen=True)
class NoteEffect(outcome.NoteEffect):
    kind = Fight
