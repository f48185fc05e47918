"""What every move in a fight shares: losing points, turning the round, and finding that it is over."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from pyrules.campaign import Campaign, Draft, Move
from pyrules.campaign.boards import Fact
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.links import Roll
from pyrules.registry import load
from pyrules.revolution.basic_combat.actions import Intent
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import due, strike_rank
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.combat.health import Health, Poisoning, health_of
from pyrules.revolution.conflict.ending import Ending, Finish
from pyrules.revolution.conflict.moves import report_ending
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.powered import COUNTDOWN, aura_on, powers_in_play
from pyrules.revolution.time_scale import ShiftTime, TimeScale, current_scale

# These are loaded only once a power or a poison is at work.
CHARMING = "pyrules.revolution.powers.charming"
POISONING = "pyrules.revolution.basic_combat.poisoning"


@dataclass(frozen=True)
class FightMove(Move):
    """A move that turns one state of a fight into the next. Most need it to be `in_play`."""

    in_play: ClassVar[bool] = True

    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        fight = draft.get(Fight, self.board)
        if self.in_play and fight.ending:
            raise Refused("This fight is over. Undo its ending to play on")
        if draft.has(f"{fight.id}/powers"):
            fight = load(f"{CHARMING}:unwritten")(fight, draft)
        fight = self.after(with_powers(fight, draft), draft, roller)
        draft.put(_settled(with_powers(fight, draft), draft, roller))

    @abstractmethod
    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight: ...


def with_powers(fight: Fight, table: Campaign | Draft) -> Fight:
    """With what the powers on everyone now come to."""
    if powers_in_play(table):
        fight = load(f"{CHARMING}:charmed")(fight, table)
    return fight


def poisonings(fight: Fight, table: Campaign | Draft) -> list[tuple[Fighter, Poisoning]]:
    """Each poison that is at work on someone in the fight."""
    if not table.ids(Health.kind):
        return []
    ailing = (each for each in fight.fighters if table.has(f"{bearer(fight, each)}/health"))
    return [(who, each) for who in ailing for each in health_of(table, bearer(fight, who)).poisonings]


def tell_of(draft: Draft, fight: Fight, who: Fighter, happened: Happened, /, **facts: Fact) -> None:
    """Writes what one fighter did, which is as hidden as they are."""
    draft.tell(fight, happened, None, secret=["event"] * who.hidden, who=who.name, **facts)


def lose(fight: Fight, draft: Draft, key: str, loss: int, roll: Roll | None = None) -> Fight:
    before = fight[key]
    after = before.but(points=max(0, before.points - loss))
    secret = ["event"] * before.hidden
    draft.tell(
        fight, Happened.LOSS, roll, secret=secret, who=after.name, loss=loss, before=before.points, after=after.points
    )
    waiting = after.next_action and key not in fight.acting
    if before.points and not after.points:
        tell_of(draft, fight, after, Happened.OUT)
    elif loss and waiting and strike_rank(after, BasicCombatOptions.of(draft)) <= 0:
        tell_of(draft, fight, after, Happened.ABORTED)
        after = after.but(taken=len(after.intent.actions))
    return fight.with_fighters(after)


def ended(fight: Fight, draft: Draft, roller: Roller, ending: Ending) -> Fight:
    fight = fight.but(ending=ending, under_way=False, acting=(), last_hit=None)
    draft.tell(fight, Happened.ENDED, ending=fight.status)
    report_ending(draft, fight.parent, fight.id, ending)
    if current_scale(draft) is TimeScale.COMBAT:
        ShiftTime(TimeScale.ADVENTURE).make(draft, roller)
    return fight


def _settled(fight: Fight, draft: Draft, roller: Roller) -> Fight:
    if fight.ending or not fight.has_two_sides:
        return fight
    options = BasicCombatOptions.of(draft)
    left_standing, acting = [camp for camp in Camp if fight.standing(camp)], due(fight, options)
    if not left_standing:
        return ended(fight, draft, roller, Ending(winner=None, finish=Finish.NO_RESULT))
    # Someone who fell to a simultaneous blow still strikes their own.
    if len(left_standing) == 1 and all(each.standing for each in acting):
        return ended(fight, draft, roller, Ending(winner=left_standing[0], finish=Finish.VICTORY))
    if acting or not fight.under_way:
        return fight
    if poisonings(fight, draft):
        fight = load(f"{POISONING}:after_a_round")(fight, draft, roller)
    for who in (each for each in fight.fighters if each.charms.source):
        for line in load(f"{COUNTDOWN}:count_down")(draft, aura_on(draft, bearer(fight, who))):
            tell_of(draft, fight, who, Happened.AILED, line=f"{who.name} {line}")
    return _settled(suggested(with_powers(_next_round(fight), draft), options), draft, roller)


def _next_round(fight: Fight) -> Fight:
    """Surprise and unused Support lapse. Everyone keeps their weapon and their target in mind."""
    fighters = [
        each.but(
            intent=Intent(weapon=each.intent.weapon, target=each.intent.target),
            taken=0,
            blurred=0,
            guard="",
            surprised=False,
        )
        for each in fight.fighters
    ]
    return fight.but(fighters=fighters, round=fight.round + 1, under_way=False, acting=(), bank=fight.bank.next_round())
