"""Finding someone to wound from outside a fight, whether or not they are in one."""

from collections.abc import Sequence

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.harm import deal_damage
from pyrules.revolution.combat.state import Combat, Combatant, Phase
from pyrules.revolution.combat.stats import Stats
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.models import Armour
from pyrules.revolution.gear.terms import Substance
from pyrules.revolution.wound import Wound


def fights_under_way(table: Campaign | Draft) -> list[Combat]:
    """The latest first."""
    return sorted(
        (each for each in table.all(Combat) if each.phase is not Phase.OVER), key=lambda e: e.id, reverse=True
    )


def victims(campaign: Campaign) -> dict[str, str]:
    """The names, by id, of the characters and of everyone else in the latest fight."""
    roster = (campaign.find(Combatant, key) for board in fights_under_way(campaign)[:1] for key in board.roster)
    others = {each.id: each.name for each in roster if each and not each.sheet}
    return {each.id: each.name for each in campaign.all(Character)} | others


def body_of(draft: Draft, roller: Roller, victim: str) -> Body:
    """A character's or a combatant's. One who is in a fight is found there, so that pain costs them Strike Rank."""
    for board in fights_under_way(draft):
        for fighter in Fight(draft, roller, board.id).everyone:
            if victim in (fighter.id, fighter.character):
                return fighter
    return Body(draft, roller, victim)


def armour_of(draft: Draft, victim: str) -> Sequence[Armour]:
    """A stat block does not say what its armour is made of, so it counts as metal, over a hide that is organic."""
    if not (combatant := draft.find(Combatant, victim)):
        return kit_of(draft, victim).worn
    stats = draft.get(Stats, combatant.stats)
    hide = Armour(name="Hide", layers=stats.natural, substance=Substance.ORGANIC)
    return [hide, *(stats.pieces or [Armour(name="Armour", layers=stats.worn, substance=Substance.METAL)])]


def hurt(body: Body, damage: int) -> Wound:
    wound = deal_damage(body, damage)
    if isinstance(body, Fighter):
        body.fight.settle()
    return wound
