"""Spending Momentum: from the roll first, and then from the side's pool."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.pools import HEAT_PER_COMPLICATION, bank, change_pools
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.costs import turn_of
from pyrules.infinity.scene.harm_effects import listed_effects
from pyrules.infinity.scene.hurting import afflict, clear, restore
from pyrules.infinity.scene.state import Happened, Noise
from pyrules.reference.entries import totals_in
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry

MAX_CONFIDENCE = 4
DONE = "done"

_TABLES = (("combat", "action-momentum"), ("combat", "warfare-momentum"), ("psywar", "psywar-momentum"))

# The words and the note of an answer to a question.
Answer = tuple[str, str]


class Spend(NamedTuple):
    """A row of the spend tables that is legal now. `detail` tells two uses of one row apart.

    `worth` says what it would do here. It is worked out only if the spend is affordable.
    """

    name: str
    apply: Callable[[], object]
    detail: str = ""
    worth: Callable[[], str] | None = None

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}" if self.detail else self.name


@cache
def listed_spends() -> dict[str, tuple[int, str]]:
    """The cost and effect of each spend."""
    rows = (row for topic, table in _TABLES for row in entry("infinity", topic, table).rows)
    return {str(name): (totals_in(cost)[0], plain(effect)) for name, cost, effect in rows}


@dataclass
class Purse:
    """What a roll has left to settle."""

    actor: Actor
    momentum: int = 0
    complications: int = 0

    @property
    def funds(self) -> int:
        return self.momentum + self.actor.stage.pools.saved_by(self.actor.side)

    def pay(self, cost: int, what: str) -> None:
        own = min(cost, self.momentum)
        self.momentum -= own
        bank(self.actor.stage.draft, self.actor.side, own - cost)
        self.actor.tell(Happened.SPENT, cost=f"{cost} Momentum", deed=what)

    def bank(self) -> None:
        """What the pool has no room for is lost."""
        actor = self.actor
        if amount := min(self.momentum, actor.stage.pools.room_for(actor.side)):
            bank(actor.stage.draft, actor.side, amount)
            actor.tell(Happened.BANKED, amount=amount, pool=actor.side.pool)
        self.momentum = 0

    def settle(self) -> None:
        """Offers the spends after a test that earned anything, and banks the rest."""
        while (self.momentum or self.complications) and not self.offer(self.general_spends()):
            pass
        self.bank()

    def offer(
        self,
        spends: Iterable[Spend],
        endings: Mapping[str, Answer] = {},
        rule: str = "action-momentum",
        last: Mapping[str, Answer] = {},
    ) -> str:
        """Asks once. A spend is made on the spot. Any other answer, from `endings` or `last`, is returned."""
        actor, prices, funds = self.actor, listed_spends(), self.funds
        keeps = f"Banks {self.momentum} {actor.side.pool}" if self.momentum else ""
        answers = {DONE: ("Done", keeps), **endings}
        affordable = {str(spend): spend for spend in (spends if funds else ()) if prices[spend.name][0] <= funds}
        for key, each in affordable.items():
            cost, effect = prices[each.name]
            answers[key] = (key, f"{cost} Momentum · {each.worth() if each.worth else effect}")
        trade = actor.side.heat_for(HEAT_PER_COMPLICATION)
        if self.complications and actor.stage.pools.heat + trade >= 0:
            answers["trade"] = ("Trade a Complication", f"{HEAT_PER_COMPLICATION} Heat")
        answers |= last
        answer = actor.chooses(
            f"{self.momentum} Momentum from the roll, and {funds - self.momentum} {actor.side.pool} saved.",
            {key: words for key, (words, _) in answers.items()},
            {key: note for key, (_, note) in answers.items() if note},
            rule,
        )
        if answer == "trade":
            self.complications -= 1
            change_pools(actor.stage.draft, heat=trade)
            actor.tell(Happened.SPENT, cost=f"{HEAT_PER_COMPLICATION} Heat", deed="a Complication")
        elif spend := affordable.get(answer):
            self.pay(prices[spend.name][0], answer)
            spend.apply()
        else:
            return answer
        return ""

    def general_spends(self) -> Iterator[Spend]:
        """The spends that need no hit."""
        actor = self.actor
        place, sheet = actor.place, actor.sheet
        if sheet.out or actor.has(Condition.UNCONSCIOUS):
            return
        if turn_of(actor) and not place.swift:
            yield Spend("Swift Action", partial(actor.stands, swift=True))
        for track in sheet.tracks:
            if (left := sheet.left(track)) < sheet.most(track):
                worth = partial(str, f"{track.title()} {left} → {left + 1}")
                yield Spend("Second Wind", partial(restore, actor, track, 1), track.title(), worth)
        if place.confidence < MAX_CONFIDENCE:
            yield Spend("Confidence", partial(actor.stands, confidence=place.confidence + 1))
        change, stance = (clear, "stand") if actor.has(Condition.PRONE) else (afflict, "go Prone")
        yield Spend("Change Stance", partial(change, actor, Condition.PRONE), stance)
        if any(each.side is not actor.side for each in actor.in_reach()) and not actor.has(Condition.STUCK):
            yield Spend("Withdraw", actor.steps_away)
        if quieter := dict(pairwise(Noise)).get(place.noise):
            yield Spend("Stealthy", partial(actor.stands, noise=quieter), f"{place.noise} to {quieter}")
        if any(not each.place.inspired for each in actor.allies(place.zone)):
            yield Spend("Inspire", self._inspire)
        yield Spend("Stubbornness", self._dig_in)

    def _inspire(self) -> None:
        actor, zones = self.actor, [self.actor.place.zone]
        while self.funds:
            further = {name: name for zone in zones for name in actor.stage.scene.beside(zone) if name not in zones}
            options = {"": "No further"} | further
            if not (zone := actor.chooses("Inspire another zone?", options, dict.fromkeys(further, "1 Momentum"))):
                break
            self.pay(1, f"inspiring {zone}")
            zones.append(zone)
        for ally in [each for zone in zones for each in actor.allies(zone)]:
            ally.stands(inspired=max(1, ally.place.inspired))

    def _dig_in(self) -> None:
        actor = self.actor
        effect = actor.chooses("Against which Metanoia Effect?", {name: name for name in listed_effects(Track.RESOLVE)})
        actor.becomes(actor.sheet.with_state(stubborn=(*actor.sheet.state.stubborn, effect)))


@dataclass(frozen=True)
class SpendSaved(ActorMove):
    title = "Spend Momentum"

    def by(self, actor: Actor) -> None:
        purse = Purse(actor)
        actor.require(purse.funds, f"has no {actor.side.pool} to spend", "momentum")
        while not purse.offer(purse.general_spends()):
            pass
