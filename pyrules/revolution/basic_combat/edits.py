"""The Narrator's last word: changing a fight by hand."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.basic_combat.charms import Charms
from pyrules.revolution.basic_combat.enlisting import enlisted
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.moves import FightMove, tell_of, with_powers
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.characters.character import Character

_ON_THE_SHEET = (
    *("strength", "constitution", "dexterity", "intelligence", "willpower", "size"),
    *("armour", "worn", "rider", "scores", "traits", "last_ditch", "weapons"),
)


@dataclass(frozen=True)
class Change(FightMove):
    fighter: Fighter

    title = "Change a fighter"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        before, after = fight[self.fighter.key], self.fighter
        # Their weapons or their figures may be new, so what powers do to them is worked out afresh.
        after = with_powers(
            fight.with_fighters(after.but(charms=Charms(), slain=after.slain and not after.points)), draft
        )[after.key]
        if after.points != before.points:
            tell_of(draft, fight, after, Happened.SET, points=after.points)
        if before.standing and not after.standing:
            tell_of(draft, fight, after, Happened.OUT)
        return suggested(fight.with_fighters(after).but(last_hit=None), BasicCombatOptions.of(draft))


@dataclass(frozen=True)
class Reread(FightMove):
    """Copies a character's scores, weapons and armour again. Their points stay as they are."""

    who: str

    title = "Read the sheet again"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        who = fight[self.who]
        fresh = enlisted(draft.get(Character, who.character), draft)
        copied = {name: getattr(fresh, name) for name in _ON_THE_SHEET}
        return Change(
            self.board, who.but(**copied, shape="", own_weapons=()).intending(weapon=0, declared=False)
        ).after(fight, draft, roller)


@dataclass(frozen=True)
class Remove(FightMove):
    """Takes away someone who should never have been in the fight."""

    who: str

    title = "Remove a fighter"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        fight = fight.but(fighters=[each for each in fight.fighters if each.key != self.who], last_hit=None)
        return suggested(fight, BasicCombatOptions.of(draft))
