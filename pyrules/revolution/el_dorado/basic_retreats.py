"""The retreats, in Basic Combat. It has no wounds, so losing half a pool stands for a Major Wound."""

from dataclasses import dataclass

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Roller
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.moves import FightMove, ended, poisonings, tell_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import due
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.basic_combat.weapons import Delivery
from pyrules.revolution.conflict.ending import Ending, Finish
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado.retreats import Field, Loner, Member, Retreat


class BasicField(Field):
    grave = "has lost half his points"

    def __init__(self, fight: Fight, table: Campaign) -> None:
        self._fight, sick = fight, {who.key for who, _ in poisonings(fight, table)}
        members = [
            Member(e.key, bearer(fight, e), e.name, e.group, e.camp, e.standing, e.key in sick, 2 * e.lost >= e.pool)
            for e in (() if fight.ending else fight.fighters)
        ]
        super().__init__(table, fight.id, fight.round, members)

    def loner(self, member: Member) -> Loner:
        foe = self._fight[member.id]
        return Loner(
            hurt_at_range=foe.lost > 0 and not foe.in_melee,
            unloaded=not any(each.loaded for each in foe.weapons if each.delivery is Delivery.RANGED),
            acting=any(each.key == foe.key for each in due(self._fight, BasicCombatOptions.of(self._table))),
        )


@dataclass(frozen=True)
class Flee(FightMove):
    """If no foe is left, that ends the fight."""

    retreat: Retreat

    @property
    def title(self) -> str:
        return self.retreat.action

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        for who in map(fight.__getitem__, self.retreat.fighters):
            tell_of(draft, fight, who, Happened.OUT)
            fight = fight.with_fighters(who.but(left=True))
        if fight.standing(Camp.OPPOSITION):
            return suggested(fight.but(last_hit=None), BasicCombatOptions.of(draft))
        return ended(fight, draft, roller, Ending(winner=Camp.PLAYER, finish=Finish.WITHDRAWAL))
