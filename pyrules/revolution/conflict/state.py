"""A Conflict as it stands."""

from collections.abc import Collection, Iterable
from typing import ClassVar, Self

from pyrules.campaign import Board, Happening
from pyrules.campaign.boards import Event
from pyrules.campaign.veils import veiled
from pyrules.errors import Refused
from pyrules.model import Model
from pyrules.revolution.conflict.bonuses import Bank
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.plan import MAX_GOAL, Terms
from pyrules.revolution.conflict.sides import Camp, Participant, Pool
from pyrules.revolution.time_scale import TimeScale

MAX_PARTICIPANTS = 200
SIDE_NAMES = {Camp.PLAYER: "The party", Camp.OPPOSITION: "The opposition"}


class Happened(Happening):
    POOL = "{pool} starts with {points} points"
    JOINED = "Round {round} · {who} joins in"
    ROUND = "Round {round} begins"
    LOSS = "Round {round} · {pool} loses {loss} · {before} → {after}"
    EXTRA = "{who} adds {extra} to the loss"
    GAIN = "{pool} gains {gain} · {before} → {after}"
    MISSED = "Round {round} · {who} shoots and misses"
    MISFIRED = "{who}'s {weapon} misfires, and is left behind"
    SUPPORTED = "Round {round} · {who} supports with {source}"
    GRANTED = "{side} has a {shift} coming: {source}"
    SPENT = "{who} takes a {shift} from {source}"
    CHANGED = "{who} now rolls {score}%"
    SET = "{pool} now has {points} of {size} points"
    OUT = "Out of the Conflict: {who}"
    TIME = "{scale}"
    EXPIRED = "Now over: {ended}"
    FROZEN = "Round {round} · Frozen for {name}"
    RESUMED = "Resumed after {name}: {result}"
    ENDED = "{ending}"
    EFFECT = "Effect: {effect}"
    CONSEQUENCE = "Consequence: {consequence}"
    ERASED = "Erased: {signs} of {consequence}"
    SURPRISED = "{side} is surprised"


class Round(Model):
    """Who has done what. One that is `over` allows nothing more, so the next action opens another."""

    number: int = 1
    supported: tuple[str, ...] = ()
    rolled: tuple[str, ...] = ()
    shot: tuple[str, ...] = ()
    over: bool = False

    @property
    def acted(self) -> tuple[str, ...]:
        return self.supported + self.rolled


class Hit(Model):
    """The loss just inflicted: by which camp, on which pool, and by whom if it was one participant."""

    camp: Camp
    pool: str
    by: str = ""


class Frozen(Model):
    """The Secondary Conflict or fight that must be played out first, and its ending once that is reported."""

    name: str
    board: str = ""
    ending: Ending | None = None


class Conflict(Board):
    """`roller` is the player who last rolled for the party: at first, its leader.

    It keeps the `veils` of the move that started it, such as the name of a foe's power that it is about.
    """

    kind: ClassVar[str] = "conflict"
    happenings: ClassVar[type[Happening]] = Happened

    terms: Terms
    scale: TimeScale
    participants: tuple[Participant, ...] = ()
    pools: tuple[Pool, ...] = ()
    roller: str = "player-1"
    round: Round = Round()
    bank: Bank = Bank()
    last_hit: Hit | None = None
    frozen: Frozen | None = None
    ending: Ending | None = None
    veils: dict[str, str] = {}

    # Who is who

    def __getitem__(self, key: str) -> Participant:
        if participant := next((each for each in self.participants if each.key == key), None):
            return participant
        raise Refused("They are no longer in this Conflict")

    def pool(self, key: str) -> Pool:
        if pool := next((each for each in self.pools if each.key == key), None):
            return pool
        raise Refused("That pool is no longer in this Conflict")

    def members(self, camp: Camp) -> list[Participant]:
        return [each for each in self.participants if each.camp is camp]

    def standing(self, camp: Camp) -> list[Participant]:
        """The members who have neither left nor had a pool emptied."""
        beaten = {key for pool in self.pools if not pool.points for key in pool.members}
        return [each for each in self.participants if each.camp is camp and not each.left and each.key not in beaten]

    def pools_of(self, key: str) -> list[Pool]:
        return [pool for pool in self.pools if key in pool.members]

    def pools_in_play(self, camp: Camp) -> list[Pool]:
        standing = {each.key for each in self.standing(camp)}
        return [pool for pool in self.pools if not standing.isdisjoint(pool.members)]

    def collective(self, camp: Camp) -> list[Pool]:
        """The pools that a whole camp shares."""
        everyone = len(self.members(camp))
        return [pool for pool in self.pools if pool.camp is camp and len(pool.members) == everyone]

    def side_name(self, camp: Camp) -> str:
        first, *others = self.members(camp)
        return SIDE_NAMES[camp] if others else first.name

    # How it stands

    def total(self, camp: Camp) -> int:
        """A camp's Resolution Points. Personal pools count only where there is no collective one."""
        return sum(pool.points for pool in self.collective(camp) or self.pools_in_play(camp))

    def lost(self, camp: Camp) -> int:
        return sum(pool.lost for pool in self.pools if pool.camp is camp)

    def is_beaten(self, camp: Camp) -> bool:
        decided = any(pool.camp is camp and pool.decisive and not pool.points for pool in self.pools)
        return decided or not self.standing(camp)

    @property
    def many_to_many(self) -> bool:
        """With separate pools, everyone can Roll for Effect in every round."""
        return not all(map(self.collective, Camp))

    @property
    def owner(self) -> str:
        return self.terms.owner

    @property
    def status(self) -> str:
        if self.ending:
            return self.ending.words(*map(self.side_name, Camp))
        if self.frozen:
            return f"Frozen for {self.frozen.name}"
        unknown = {pool.camp for pool in self.pools if pool.unknown}
        ours, theirs = ("?" if camp in unknown else self.total(camp) for camp in Camp)
        return f"Round {self.round.number} · {ours} against {theirs}"

    # Changed copies

    def with_participant(self, changed: Participant) -> Self:
        return self.but(participants=[changed if each.key == changed.key else each for each in self.participants])

    def without(self, leaving: Collection[str]) -> Self:
        """Once some have left."""
        everyone = [each.but(left=True) if each.key in leaving else each for each in self.participants]
        return self.but(participants=everyone) if leaving else self

    def with_pool(self, changed: Pool) -> Self:
        return self.but(pools=[changed if each.key == changed.key else each for each in self.pools])

    def refers_to(self) -> Iterable[str]:
        return list(filter(None, (self.owner, *(each.character for each in self.participants))))

    def screened(self, event: Event) -> Event:
        return event.veiling(self.veils)

    def for_players(self) -> Self:
        hidden = {key for pool in self.pools if pool.hidden for key in pool.members}
        open_terms = self.terms.model_dump(exclude={"hidden_goal", "notes", "outcomes", "violence"})
        seen = (each.for_players(self.veils) for each in self.participants)
        return self.but(
            name=veiled(self.name, self.veils),
            terms=open_terms | {"goal": veiled(self.terms.goal, self.veils)[:MAX_GOAL]},
            participants=[each.but(resolution=0) if each.key in hidden else each for each in seen],
            pools=[pool.for_players(self.veils) for pool in self.pools],
            bank=self.bank.for_players(),
            ending=self.ending and self.ending.but(effect=veiled(self.ending.effect, self.veils)),
            veils={},
            last_hit=None if hidden else self.last_hit,
        )
