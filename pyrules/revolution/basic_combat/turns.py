"""A round: the Statement of Intent, and then each Action in its turn."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.actions import Action, Intent
from pyrules.revolution.basic_combat.deeds import DEEDS
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.hitches import in_deed
from pyrules.revolution.basic_combat.intents import check_intent, suggested
from pyrules.revolution.basic_combat.moves import FightMove, tell_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import due, strike_rank
from pyrules.revolution.basic_combat.state import Fight, Happened

STRIKE_RANK_RULE = "revolution/strike-rank-basic-combat"


def is_attack(who: Fighter) -> bool:
    """Whether their next Action is rolled against a defence."""
    return who.weapon is not None and who.next_action is who.weapon.delivery.action


def begin_action(fight: Fight, draft: Draft, key: str) -> tuple[Fight, Action]:
    """Counts a fighter's next Action as taken. Anyone who acts simultaneously is now sure of their own turn."""
    who, together = fight[key], [each.key for each in due(fight, BasicCombatOptions.of(draft))]
    if not fight.under_way:
        raise Refused("Begin the round first")
    if (action := who.next_action) is None:
        raise Refused(f"{who.name} has no Action left this round")
    draft.require(key in together, f"It is not yet {who.name}'s Strike Rank", STRIKE_RANK_RULE)
    acting = together if key in together else [*fight.acting, key]
    return fight.with_fighters(who.but(taken=who.taken + 1)).but(acting=acting, last_hit=None), action


@dataclass(frozen=True)
class Declare(FightMove):
    """Once the round has begun, an intent can change only in ways that leave its Strike Rank as it was."""

    who: str
    intent: Intent

    title = "State an intent"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        options, before = BasicCombatOptions.of(draft), fight[self.who]
        after = before.but(intent=self.intent.but(declared=True))
        if fight.under_way:
            same = strike_rank(after, options) == strike_rank(before, options)
            draft.require(same, f"{before.name}'s Strike Rank was set when the intents were stated", STRIKE_RANK_RULE)
        check_intent(after, draft, options)
        return fight.with_fighters(after)


@dataclass(frozen=True)
class BeginRound(FightMove):
    title = "Begin the round"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        if not fight.has_two_sides:
            raise Refused("A fight needs someone on each side")
        if fight.under_way:
            raise Refused("This round has already begun")
        draft.tell(fight, Happened.ROUND, round=fight.round)
        # The table's settings may have changed since the intents were suggested.
        return suggested(fight, BasicCombatOptions.of(draft)).but(under_way=True, last_hit=None)


@dataclass(frozen=True)
class Act(FightMove):
    """Someone's next Action, when it is no attack. `words` name what they use, if their intent has not."""

    who: str
    words: str = ""

    title = "Take an Action"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        fight, action = begin_action(fight, draft, self.who)
        who = fight[self.who]
        for hitch in in_deed(who, action):
            hitch.refuse(draft)
        return DEEDS[action](fight, who.intending(words=self.words or who.intent.words), draft, roller)


@dataclass(frozen=True)
class Pass(FightMove):
    """Someone gives up the rest of their turn."""

    who: str

    title = "Pass"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        fight, _ = begin_action(fight, draft, self.who)
        who = fight[self.who]
        tell_of(draft, fight, who, Happened.PASSED)
        return fight.with_fighters(who.but(taken=len(who.intent.actions)))
