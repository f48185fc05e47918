"""Poison in Basic Combat. Each dose is a Conflict against CON, which rolls once a round and outlasts the fight."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from pyrules.campaign import Draft
from pyrules.campaign.boards import Fact
from pyrules.dice import Roller
from pyrules.links import Roll
from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.basic_combat.moves import FightMove, poisonings
from pyrules.revolution.basic_combat.state import HEALERS_TRAITS, Fight, Happened
from pyrules.revolution.basic_combat.wards import bearer, is_immune
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.combat import poisons, state
from pyrules.revolution.combat.body import Body, Shift
from pyrules.revolution.combat.health import PARALYSED, Health, Plight, Poison, health_of
from pyrules.revolution.combat.stats import Stats, of_character
from pyrules.revolution.skill import Level


class Victim(Body):
    """A fighter's body. What befalls it shows in its `fight`."""

    lingers = False

    def __init__(self, fight: Fight, key: str, draft: Draft, roller: Roller) -> None:
        super().__init__(draft, roller, fight[key].character)
        self.fight, self._key = fight, key

    @property
    def name(self) -> str:
        return self.fight[self._key].name

    @cached_property
    def stats(self) -> Stats:
        who = self.fight[self._key]
        block = self.sheet or Character(
            id="",
            name=who.name,
            rating=0,
            characteristics=Characteristics(constitution=who.constitution, willpower=who.willpower),
            training=dict(who.scores),
            traits=(Trait(name="Endurance", skill=Skill.SURVIVAL),) * who.has("Endurance"),
        )
        return of_character("", block, self.draft)

    @cached_property
    def health(self) -> Health:
        who = self.fight[self._key]
        health = health_of(self.draft, bearer(self.fight, who), who.character)
        return health if self.sheet and not self.sheet.npc else health.but(hidden=True)

    def tell(self, what: state.Happened, roll: Roll | None = None, secret: Collection[str] = (), **facts: Fact) -> None:
        hidden = ["event"] * (self.fight[self._key].hidden or bool(secret))
        line = what.value.format(who=self.name, **facts)
        self.draft.tell(self.fight, Happened.AILED, roll, secret=["roll", *hidden], line=line)

    def immune_to(self, harm: str) -> bool:
        return is_immune(self.fight[self._key], harm)

    def shifts(self, skill: Skill, about: Collection[str] = ()) -> list[Shift]:
        return [Shift(source, 1) for source in self._tended().values()]

    def rolled(self, skill: Skill, level: Level, about: Collection[str] = ()) -> None:
        super().rolled(skill, level, about)
        self.fight = self.fight.but(bank=self.fight.bank.without(self._tended()))

    def _tended(self) -> dict[int, str]:
        """A healer's Support that their side has banked, by its number."""
        ours = (each for each in self.fight.bank.bonuses if each.camp is self.fight[self._key].camp)
        return {each.number: each.source for each in ours if each.source.casefold() in HEALERS_TRAITS}

    def fall(self, plight: Plight, cause: str = "") -> None:
        super().fall(plight, cause)
        who = self.fight[self._key]
        fallen = who.but(points=0, slain=True) if plight is Plight.DEAD else who.but(paralysed=cause == PARALYSED)
        self.fight = self.fight.with_fighters(fallen).but(last_hit=None)


def poisoned(fight: Fight, key: str, dose: Poison, draft: Draft, roller: Roller) -> Fight:
    victim = Victim(fight, key, draft, roller)
    poisons.poison(victim, dose, f"{fight.id}/poison-{fight.pages}-{key}")
    return victim.fight


def after_a_round(fight: Fight, draft: Draft, roller: Roller) -> Fight:
    for key in dict.fromkeys(who.key for who, _ in poisonings(fight, draft)):
        victim = Victim(fight, key, draft, roller)
        poisons.poisons_work(victim)
        fight = victim.fight
    return fight


@dataclass(frozen=True)
class Envenom(FightMove):
    who: str
    poison: Poison

    title = "Poison"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        return poisoned(fight, self.who, self.poison, draft, roller)


@dataclass(frozen=True)
class Purge(FightMove):
    who: str
    conflict: str
    might: int

    in_play = False
    title = "Antidote"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        victim = Victim(fight, self.who, draft, roller)
        poisons.purge(victim, self.conflict, self.might)
        return victim.fight


@dataclass(frozen=True)
class PoisonsWork(FightMove):
    """A round of every poison, once the fight has stopped counting rounds."""

    in_play = False
    title = "A round of poison"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        return after_a_round(fight, draft, roller)
