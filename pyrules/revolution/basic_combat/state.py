"""A Basic Combat as it stands."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Board, Happening
from pyrules.campaign.boards import Event
from pyrules.campaign.veils import mentioned
from pyrules.errors import Refused
from pyrules.model import Model, Term
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.conflict.bonuses import Bank
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import SIDE_NAMES

HEALERS_TRAITS = ("first aid", "healing")


class Happened(Happening):
    JOINED = "{who} joins with {points} points"
    ROUND = "Round {round} begins"
    AIMED = "{who} aims"
    MOVED = "{who} moves to Zone {zone}"
    ENGAGED = "{who} closes with {target}"
    READIED = "{who} readies {thing}"
    RELOADING = "{who} reloads: {rounds} to go"
    LOADED = "{who} loads {thing}"
    SUPPORTED = "{who} supports with {source}"
    USED = "{who} uses {thing}"
    PASSED = "{who} does nothing more"
    SPENT = "{who} takes a {shift} from {source}"
    ATTACKED = "{who} attacks {target} with {weapon}: {result}"
    MISFIRED = "{who}'s {weapon} misfires, and is left behind"
    LOSS = "{who} loses {loss} · {before} → {after}"
    IMMUNE = "{who} is immune to {weapon}"
    AILED = "{line}"
    CLEAR = "{who} is clear of the blast, {metres} m away"
    GAIN = "{who} regains {gain} · {before} → {after}"
    ABORTED = "{who} has no Strike Rank left to act on"
    SET = "{who} now has {points} points"
    OUT = "{who} is out of the fight"
    ENDED = "{ending}"
    EFFECT = "Effect: {effect}"
    CONSEQUENCE = "Consequence: {consequence}"
    ERASED = "Erased: {signs} of {consequence}"


class Gap(Term):
    """How far apart the sides begin."""

    MELEE = auto()
    CLOSE = auto()
    SHORT = auto()
    MEDIUM = auto()

    @property
    def zones(self) -> int:
        return {Gap.SHORT: 1, Gap.MEDIUM: 2}.get(self, 0)


class Deployment(Model):
    gap: Gap = Field(default=Gap.CLOSE, title="The sides begin")
    surprised: Camp | None = Field(default=None, title="Surprised")


class Hit(Model):
    """The loss just inflicted, by the keys of its winner and its loser."""

    by: str
    on: str


class Fight(Board):
    """A round is `under_way` once the intents are stated. Those in `acting` have begun a turn, or share one.

    `parent` is a Conflict that is frozen for this fight, and `joined` counts everyone who has had a key.
    """

    kind: ClassVar[str] = "basic-combat"
    happenings: ClassVar[type[Happening]] = Happened

    parent: str = ""
    deployment: Deployment = Deployment()
    fighters: tuple[Fighter, ...] = ()
    joined: int = 0
    round: int = 1
    under_way: bool = False
    acting: tuple[str, ...] = ()
    bank: Bank = Bank()
    last_hit: Hit | None = None
    ending: Ending | None = None

    def __getitem__(self, key: str) -> Fighter:
        for each in self.fighters:
            if each.key == key:
                return each
        raise Refused("They are no longer in this fight")

    def support_for_attacks(self, camp: Camp) -> set[int]:
        """The banked Bonuses that usually go on a side's attack. A healer's waits for a roll against poison."""
        ours = (each for each in self.bank.bonuses if each.camp is camp)
        return {each.number for each in ours if each.source.casefold() not in HEALERS_TRAITS}

    def members(self, camp: Camp) -> list[Fighter]:
        return [each for each in self.fighters if each.camp is camp]

    def standing(self, camp: Camp) -> list[Fighter]:
        return [each for each in self.fighters if each.camp is camp and each.standing]

    def total(self, camp: Camp) -> int:
        return sum(each.points for each in self.standing(camp))

    def side_name(self, camp: Camp) -> str:
        members = self.members(camp)
        return members[0].name if len(members) == 1 and not members[0].hidden else SIDE_NAMES[camp]

    @property
    def has_two_sides(self) -> bool:
        return all(map(self.members, Camp))

    @property
    def status(self) -> str:
        if self.ending:
            return self.ending.words(*map(self.side_name, Camp))
        ours, theirs = (len(self.standing(camp)) for camp in Camp)
        return f"Basic Combat · round {self.round} · {ours} against {theirs}"

    def with_fighters(self, *changed: Fighter) -> Self:
        by_key = {each.key: each for each in changed}
        return self.but(fighters=[by_key.get(each.key, each) for each in self.fighters])

    def refers_to(self) -> Iterable[str]:
        return [each.character for each in self.fighters if each.character]

    def _gives_away(self, text: str) -> bool:
        """Whether some words name a hidden fighter."""
        hidden = {each.name for each in self.fighters if each.hidden}
        return bool(hidden and hidden & mentioned(text, (each.name for each in self.fighters)))

    def screened(self, event: Event) -> Event:
        if self._gives_away(event.text):
            return event.hiding("event")
        return event.hiding("roll") if self._gives_away(event.plain_roll) else event

    def for_players(self) -> Self:
        """DEX breaks ties. Players get each fighter's place in the order of DEX, and not the figure."""
        seen = [each for each in self.fighters if not each.hidden]
        order = sorted({each.quickness for each in seen})
        unseen = {each.key for each in self.fighters if each.hidden}
        telling = [each.number for each in self.bank.bonuses if self._gives_away(each.source)]
        return self.but(
            fighters=[_unaware(_ranked(each.for_players(), order.index(each.quickness)), unseen) for each in seen],
            joined=len(seen),
            acting=[key for key in self.acting if key not in unseen],
            bank=self.bank.without(telling).for_players(),
            last_hit=None,
        )


def _unaware(who: Fighter, unseen: set[str]) -> Fighter:
    who = who.but(guard="") if who.guard in unseen else who
    return who.intending(target="") if who.intent.target in unseen else who


def _ranked(who: Fighter, place: int) -> Fighter:
    return who.but(dexterity=place, charms=who.charms.but(dexterity=0))
