"""The retreats, in Advanced Combat."""

from dataclasses import dataclass

from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado.retreats import Field, Loner, Member, Retreat


class AdvancedField(Field):
    grave = "has a Major Wound"

    def __init__(self, fight: Fight) -> None:
        self._fight, board = fight, fight.board
        members = map(_member, fight.everyone) if board.phase in (Phase.INTENT, Phase.ACTION) else ()
        super().__init__(fight.draft, board.id, board.round, list(members))

    def loner(self, member: Member) -> Loner:
        foe = self._fight[member.id]
        return Loner(
            hurt_at_range=bool(foe.now.distance and foe.health.injuries),
            unloaded=not any(foe.is_loaded(each) for each in foe.stats.weapons if each.missile),
            acting=foe in self._fight.acting,
        )


def _member(who: Fighter) -> Member:
    now, health = who.now, who.health
    major = any(each.excess is not None for each in health.injuries)
    return Member(
        who.id, who.character or who.id, who.name, now.group, now.camp, who.in_the_fight, bool(health.poisonings), major
    )


@dataclass(frozen=True)
class Withdraw(FightMove):
    """If no foe is left, that ends the fight."""

    retreat: Retreat

    @property
    def title(self) -> str:
        return self.retreat.action

    def play(self, fight: Fight) -> None:
        leaving = [fight[each] for each in self.retreat.fighters]
        for fighter in leaving:
            for foe in fighter.engaged_with:
                fighter.disengage(foe)
            fighter.set(withdrawn=True, turn=fighter.turn.but(due=0))
        fight.tell(Happened.LEFT, who=", ".join(dict.fromkeys(each.now.group or each.name for each in leaving)))
        if not fight.standing(Camp.OPPOSITION):
            from pyrules.revolution.combat.care import EndFight

            EndFight(self.board).play(fight)
