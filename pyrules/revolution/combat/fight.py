"""A board and its combatants in the course of one move. This is what every rule of the fight works on."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

from pyrules.campaign import Campaign, Draft, Move, Record
from pyrules.campaign.boards import Fact
from pyrules.dice import Roller, faces
from pyrules.errors import Refused
from pyrules.links import Roll
from pyrules.registry import load
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import PHYSICAL, Body, Shift
from pyrules.revolution.combat.boosts import Boost, Boosted, in_force
from pyrules.revolution.combat.health import Health, Plight, health_of
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.state import Combat, Combatant, Grasp, Happened, Hold, Phase, Turn, Use
from pyrules.revolution.combat.stats import Stats
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.breakage import Wear
from pyrules.revolution.gear.terms import Quality
from pyrules.revolution.powered import COUNTDOWN, aura_on, powers_in_play
from pyrules.revolution.skill import Level
from pyrules.revolution.strike_order import acting_together

if TYPE_CHECKING:
    from pyrules.revolution.powers.auras import Aura
    from pyrules.revolution.powers.fight_stage import FightStage

_UNUSED = Use()


class Fighter(Body):
    """A combatant. Every change goes straight into the draft."""

    def __init__(self, fight: "Fight", now: Combatant) -> None:
        super().__init__(fight.draft, fight.roller, now.sheet)
        self.fight, self.id = fight, now.id
        self.now: Combatant = now

    @property
    def name(self) -> str:
        return self.now.name

    @cached_property
    def stats(self) -> Stats:
        return self.draft.get(Stats, self.now.stats)

    @cached_property
    def health(self) -> Health:
        return health_of(self.draft, self.character or self.id, self.character)

    @property
    def turn(self) -> Turn:
        return self.now.turn

    @property
    def aura(self) -> "Aura | None":
        return aura_on(self.draft, self.character or self.id)

    @property
    def may_attack(self) -> bool:
        return not (self.now.boosts and (aura := self.aura) and aura.bars_attacks)

    def provoke(self) -> None:
        if not self.may_attack:
            load(f"{COUNTDOWN}:provoke")(self.draft, self.aura)

    def set(self, **changes: object) -> None:
        self.now = self.draft.put(self.now.but(**changes))

    def set_turn(self, **changes: object) -> None:
        self.set(turn=self.turn.but(**changes))

    def tell(self, what: Happened, roll: Roll | None = None, secret: Collection[str] = (), **facts: Fact) -> None:
        hidden = ("roll", *secret) if self.health.hidden else ()
        self.draft.tell(self.fight.board, what, roll, secret=hidden, who=self.name, **facts)

    def tell_against(self, other: "Fighter", what: Happened, roll: Roll, /, **facts: Fact) -> None:
        """An opposed roll holds the figures of both, so it is hidden if either's are."""
        secret = ["roll"] * (self.health.hidden or other.health.hidden)
        self.draft.tell(self.fight.board, what, roll, secret=secret, who=self.name, **facts)

    # The order of acting

    @property
    def strike_rank(self) -> int:
        return max(self.now.turn.strike_rank, self.now.turn.due)

    @property
    def dexterity(self) -> int:
        return self.now.dexterity

    @property
    def in_the_fight(self) -> bool:
        return self.health.plight is Plight.ABLE and not (self.now.subdued or self.now.withdrawn)

    @property
    def has_a_last_action(self) -> bool:
        """Under the Single Action Rule, one whose Strike Rank all went on defence."""
        return self.fight.options.single_action and bool(self.turn.met) and not self.turn.actions

    @property
    def yet_to_act(self) -> bool:
        turn = self.now.turn
        if turn.due:
            return True
        return (
            not (turn.passed or turn.waiting) and self.in_the_fight and (turn.strike_rank > 0 or self.has_a_last_action)
        )

    def lose_strike_rank(self, loss: int, cause: str) -> None:
        """A loss that is forced on them. Going below 0 breaks their concentration."""
        before = self.turn.strike_rank
        if loss and before:
            self.set_turn(strike_rank=max(0, before - loss))
            self.tell(Happened.STRIKE_RANK, loss=loss, cause=cause, before=before, after=self.turn.strike_rank)
        if loss > before and self.now.concentration:
            self.set(concentration=0)
            self.tell(Happened.BECAME, state="loses concentration, and any power that needs it")

    def risk_fainting(self, *, again: bool) -> None:
        """Under the option, each further loss calls for the roll, once in a round. Poison works as one begins."""
        board = self.fight.board
        this_round = board.round + (board.phase is Phase.INTENT)
        if not again or (self.fight.options.repeated_unconsciousness and self.now.endured_in != this_round):
            self.set(endured_in=this_round)
            super().risk_fainting(again=False)

    # Boosts

    def boosts(self, of: Boosted, about: Collection[str] = ()) -> list[Boost]:
        return in_force(self.now.boosts, of, about)

    def boosted(self, of: Boosted, about: Collection[str] = ()) -> int:
        return sum(boost.amount for boost in self.boosts(of, about))

    @property
    def move(self) -> int:
        return max(0, self.stats.move + self.boosted(Boosted.MOVE))

    def immune_to(self, harm: str) -> bool:
        return super().immune_to(harm) or any(boost.only for boost in self.boosts(Boosted.IMMUNITY, [harm]))

    def give(self, boost: Boost) -> None:
        self.set(boosts=(*self.now.boosts, boost))

    def use_up(self, of: Boosted, about: Collection[str] = ()) -> None:
        if used := [boost for boost in self.boosts(of, about) if boost.once]:
            self.set(boosts=[boost for boost in self.now.boosts if boost not in used])

    def shifts(self, skill: Skill, about: Collection[str] = ()) -> list[Shift]:
        boosts = self.boosts(Boosted.ROLLS, (*about, skill))
        clumsy = skill in PHYSICAL and any(each.is_in_the_way and self.holds(each) for each in self.stats.weapons)
        shifts = [*super().shifts(skill), *[Shift("Untrained shield", -1)] * clumsy]
        return [*shifts, *(Shift(boost.name, boost.amount) for boost in boosts)]

    def rolled(self, skill: Skill, level: Level, about: Collection[str] = ()) -> None:
        super().rolled(skill, level)
        self.use_up(Boosted.ROLLS, (*about, skill))

    # Weapons

    def weapon(self, name: str) -> Weapon:
        if weapon := self.stats.weapon(name):
            return self._hardened(weapon)
        raise Refused(f"{self.name} has no weapon called “{name}”")

    def _hardened(self, weapon: Weapon) -> Weapon:
        """Each point of a boost to its Parry also makes it one grade harder to damage."""
        if not (self.now.boosts and (by := max(0, self.boosted(Boosted.PARRY, [weapon.name])))):
            return weapon
        grades = list(Quality)
        return weapon.but(
            parry=min(weapon.parry + by, 99), struck_as=grades[min(weapon.struck_as.rank + by, len(grades) - 1)]
        )

    def use_of(self, weapon: Weapon) -> Use:
        return self.now.uses.get(weapon.thing, _UNUSED)

    def set_use(self, weapon: Weapon, **changes: object) -> None:
        self.set(uses=self.now.uses | {weapon.thing: self.use_of(weapon).but(**changes)})

    def is_broken(self, weapon: Weapon) -> bool:
        use = self.use_of(weapon)
        return use.ruined or (bool(weapon.toughness) and Wear(weapon.toughness, use.damage).broken)

    def can_wield(self, weapon: Weapon) -> bool:
        return not self.is_broken(weapon) and weapon.hands <= max(0, 2 - len(self.health.disabled("arm")))

    def shots_left(self, weapon: Weapon) -> int:
        return weapon.shots - self.use_of(weapon).fired

    def is_loaded(self, weapon: Weapon) -> bool:
        return not weapon.missile or self.shots_left(weapon) > 0

    def holds(self, weapon: Weapon) -> bool:
        return weapon.natural or weapon.thing in self.now.held

    def draws_fast(self, weapon: Weapon) -> bool:
        """Fast Draw readies a weapon as part of the attack. Without a weapon in its name, it serves for any."""
        stunts = [each for each in self.stats.traits.casefold().split(", ") if each.startswith("fast draw")]
        return weapon.trained and any(each == "fast draw" or weapon.family in each for each in stunts)

    def is_caught(self, weapon: Weapon) -> bool:
        """Whether a grapple or an entanglement keeps it from attacking and parrying."""
        return any(
            (hold.whole or hold.caught == weapon.thing) if hold.on == self.id else hold.tool == weapon.thing
            for hold in self.struggles
        )

    @property
    def in_hand(self) -> list[Weapon]:
        """The ready weapons, with those that are made before those that are natural."""
        return sorted(map(self._hardened, filter(self.holds, self.stats.weapons)), key=lambda weapon: weapon.natural)

    @property
    def main_weapon(self) -> Weapon | None:
        return next((each for each in self.in_hand if not each.natural and not each.blocks), None)

    @property
    def shield(self) -> Weapon | None:
        return next((each for each in self.in_hand if each.blocks), None)

    @property
    def free_hands(self) -> int:
        used = sum({each.thing: each.hands for each in reversed(self.in_hand)}.values())
        return 2 - len(self.health.disabled("arm")) - used

    def take_up(self, weapon: Weapon) -> None:
        """Puts a weapon in hand, dropping whatever was in its way."""
        hoplite = weapon.is_pole and self.stats.knows("Spear and Shield")
        kept = [
            each.thing
            for each in self.in_hand
            if not each.natural
            and ((each.hands == weapon.hands == 1 and each.off_hand != weapon.off_hand) or (hoplite and each.blocks))
        ]
        self.set(held=tuple({weapon.thing, *kept}))

    def drop(self, weapon: Weapon, state: str = "is dropped") -> None:
        if weapon.thing in self.now.held:
            self.set(held=[thing for thing in self.now.held if thing != weapon.thing])
            self.tell(Happened.WEAPON, weapon=weapon.name, state=state)

    # Foes

    @property
    def engaged_with(self) -> list["Fighter"]:
        return [foe for foe in map(self.fight.find, self.now.melee) if foe and foe.in_the_fight]

    @property
    def struggles(self) -> list[Hold]:
        return [hold for hold in self.fight.board.holds if self.id in (hold.by, hold.on)]

    def engage(self, foe: "Fighter") -> None:
        for one, other in ((self, foe), (foe, self)):
            if other.id not in one.now.melee:
                facing = one.now.foe if one.now.foe in one.now.melee else other.id
                one.set(melee=(*one.now.melee, other.id), foe=facing, distance=None, in_cover=False)

    def close_with(self, foe: "Fighter", cost: int | None) -> None:
        """Comes to close quarters with a weapon of this attack cost, or with None steps back out."""
        for one, other in ((self, foe), (foe, self)):
            closed = {key: gap for key, gap in one.now.closed.items() if key != other.id}
            one.set(closed=closed if cost is None else closed | {other.id: cost})

    def disengage(self, foe: "Fighter") -> None:
        self.close_with(foe, None)
        for one, other in ((self, foe), (foe, self)):
            one.set(melee=[key for key in one.now.melee if key != other.id])

    @property
    def is_helpless(self) -> bool:
        return self.turn.stunned or self.now.subdued or not self.is_able

    def is_helpless_before(self, foe: "Fighter") -> bool:
        grappled = any((hold.grasp, hold.by, hold.on) == (Grasp.GRAPPLE, foe.id, self.id) for hold in self.struggles)
        return grappled or self.is_helpless


class Fight:
    """Another move can open one on its own draft, to deal damage, heal, give a boost or spend an Action."""

    def __init__(self, draft: Draft, roller: Roller, board_id: str) -> None:
        self.draft, self.roller = draft, roller
        self.board = draft.get(Combat, board_id)
        self._fighters: dict[str, Fighter] = {}

    @classmethod
    def seen(cls, campaign: Campaign, board_id: str) -> Self:
        """A fight to look at. Nothing that is done to it is kept."""
        fight = cls(Draft(campaign, override=False), faces(), board_id)
        if stage := fight.powers():
            stage.show()
        return fight

    @cached_property
    def options(self) -> CombatOptions:
        return CombatOptions.of(self.draft)

    def set(self, **changes: object) -> None:
        self.board = self.draft.put(self.board.but(**changes))

    def tell(self, what: Happened, roll: Roll | None = None, **facts: Fact) -> None:
        self.draft.tell(self.board, what, roll, secret=(), **facts)

    def new_id(self) -> str:
        self.set(serial=self.board.serial + 1)
        return f"{self.board.id}/{self.board.serial}"

    def find(self, combatant_id: str) -> Fighter | None:
        if combatant_id not in self._fighters and (now := self.draft.find(Combatant, combatant_id)):
            self._fighters[combatant_id] = Fighter(self, now)
        return self._fighters.get(combatant_id)

    def forget(self, fighter: Fighter) -> None:
        del self._fighters[fighter.id]

    def __getitem__(self, combatant_id: str) -> Fighter:
        if fighter := self.find(combatant_id):
            return fighter
        raise Refused("They are no longer in this fight")

    @property
    def everyone(self) -> list[Fighter]:
        return [fighter for fighter in map(self.find, self.board.roster) if fighter]

    def standing(self, camp: Camp) -> list[Fighter]:
        return [each for each in self.everyone if each.now.camp is camp and each.in_the_fight]

    @property
    def acting(self) -> list[Fighter]:
        """Whose turn it is. Several act together when they are level on Strike Rank and DEX."""
        if self.board.phase is not Phase.ACTION:
            return []
        return acting_together(each for each in self.everyone if each.yet_to_act)

    def as_hidden_as(self, stats: Stats) -> Iterator[Record]:
        """What must be saved with some figures, so that the rest of each of their holders is as hidden as they are."""
        for each in self.everyone:
            if each.now.stats == stats.id and each.health.hidden != stats.hidden:
                yield each.health.but(hidden=stats.hidden)
                if own := self.draft.find(Stats, each.now.own_stats):
                    yield own.but(hidden=stats.hidden)

    def powers(self) -> "FightStage | None":
        """The powers' side of the fight, if the table has any."""
        return load("pyrules.revolution.powers.fight_stage:FightStage")(self) if powers_in_play(self.draft) else None

    def settle(self) -> None:
        """The last step of any move: a hold ends with its Conflict, or when either of its two is down."""
        if self.board.holds:
            from pyrules.revolution.combat.holds import settle_holds

            settle_holds(self)
        if stage := self.powers():
            stage.catch_up()


@dataclass(frozen=True)
class FightMove(Move):
    """A move on an Advanced Combat board."""

    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        fight = Fight(draft, roller, self.board)
        if stage := fight.powers():
            stage.catch_up()
        self.play(fight)
        fight.settle()

    @abstractmethod
    def play(self, fight: Fight) -> None: ...
