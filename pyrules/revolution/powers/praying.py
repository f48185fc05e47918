"""Praying for Blessings, as a routine or as a Conflict."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.powers import rituals
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.learning import filled
from pyrules.revolution.powers.options import Regained
from pyrules.revolution.powers.repertoire import Prayed
from pyrules.revolution.powers.spending import OTHER_WAYS
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Praying, begin


@dataclass(frozen=True)
class Pray(Move):
    """One more copy of a Blessing, at the faith's Allegiance. With a `board`, it must first be won in a Conflict."""

    character: str
    faith: int
    granted: Granted
    board: str = ""

    @property
    def title(self) -> str:
        return f"Pray for {self.granted.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        user = User.of(draft, self.character)
        repertoire, faith = user.repertoire, user.repertoire.faith(self.faith)
        granted = self.granted.but(allegiance=faith.allegiance_of(user.block))
        if user.options.blessings is Regained.POOL:
            known = any(each.count and each.granted == granted for each in repertoire.blessings(faith.key))
            draft.require(not known, f"{user.name} already knows {granted.name}", OTHER_WAYS)
            insist(draft, granted.breaches())
        else:
            insist(draft, granted.prayer_breaches(faith.holiness_of(user.block), repertoire.carried(faith.key)))
        praying = Praying(faith=faith.key, granted=granted)
        if self.board:
            name, plan = f"Pray for {_name(user, praying)}", rituals.prayer(granted.reckon().value)
            begin(draft, roller, self.board, user, name, plan, praying, ["Willpower"])
        else:
            grant(draft, user, praying)


def grant(draft: Draft, user: User, praying: Praying) -> Prayed:
    """A copy joins those of its strength. One that is spent, or known as a Trait, takes the new strength."""
    granted, pooled = praying.granted, user.options.blessings is Regained.POOL
    prayed = Prayed(name=_name(user, praying), granted=granted, faith=praying.faith)
    for each in user.repertoire.blessings(praying.faith):
        renewed = (pooled or not each.count) and each.granted.but(allegiance=granted.allegiance) == granted
        if renewed or each.granted == granted:
            prayed = each.but(granted=granted, count=1 if pooled else min(99, each.count + 1))
            break
    draft.put(user.repertoire.with_(prayed))
    return prayed


def _name(user: User, praying: Praying) -> str:
    return filled(praying.granted.name.replace("[Deity]", user.repertoire.faith(praying.faith).name))
