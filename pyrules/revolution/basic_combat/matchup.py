"""One attack before the dice are thrown: who rolls what, and with which modifiers."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pyrules.campaign import Campaign, Draft
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.defences import Rating, defences, wielding
from pyrules.revolution.basic_combat.fighters import EVERYONE, Fighter
from pyrules.revolution.basic_combat.intents import target_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.ranges import aim_helps, range_at, range_penalties
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.conflict.exchange import Contender, Use
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.skill import MAX_SHIFTS

NO_DEFENCE = "No defence"


@dataclass(frozen=True)
class Tactics:
    """Where the table departs from the usual attack. `defence` is a rating's name, or `NO_DEFENCE`.

    `situation` holds the Narrator's Bonuses, less Penalties, for the attacker and for the defender.
    """

    target: str = ""
    defence: str = ""
    against_all: bool | None = None
    moving_target: bool | None = None
    burst: bool = False
    shimmer: bool = True
    situation: tuple[int, int] = (0, 0)
    bonuses: tuple[int, ...] = ()
    consequences: tuple[Use, ...] = ()


class Modifier(NamedTuple):
    """Some Bonuses, or Penalties if it is below 0."""

    reason: str
    shifts: int


class Stance(NamedTuple):
    """One side of the roll. It has no `rating` if it makes no defence."""

    who: Fighter
    rating: Rating | None
    modifiers: tuple[Modifier, ...]

    def rolls_with(self, trait: str) -> bool:
        return self.rating is not None and self.rating.trait.casefold() == trait.casefold()


class Matchup:
    """A `power` that is being cast takes the place of the weapon in the attacker's intent, and of its rating."""

    def __init__(
        self,
        fight: Fight,
        key: str,
        tactics: Tactics,
        table: Campaign | Draft,
        power: tuple[Weapon, Rating] | None = None,
    ) -> None:
        self._fight, self._tactics, self._table = fight, tactics, CharacterOptions.of(table)
        self.options = BasicCombatOptions.of(table)
        self.attacker = attacker = fight[key]
        target = fight[tactics.target] if tactics.target else target_of(fight, attacker)
        weapon = power[0] if power else attacker.weapon
        if weapon is None or target is None or (target.camp is attacker.camp and not power):
            raise Refused(f"{attacker.name} needs a weapon, and a foe to use it on")
        if weapon.delivery is Delivery.CLOSE and not (tactics.target or attacker.reaches(target)):
            target = next(filter(attacker.reaches, fight.standing(target.camp)), target)
        self.weapon, self.defender, self._rating = weapon, target, power[1] if power else wielding(attacker, weapon)
        self.defences = defences(target, self.weapon, self.options, self._table)

    @property
    def usual_support(self) -> set[int]:
        """The banked Bonuses that go on the attack unless the table says otherwise."""
        banked = self._fight.bank.numbered(self._fight.support_for_attacks(self.attacker.camp))
        return {each.number for each in banked if not self.attack.rolls_with(each.source)}

    @property
    def may_defend(self) -> bool:
        """Not after a first defence this round that was against another foe alone."""
        return self.defender.guard in ("", EVERYONE, self.attacker.key)

    @cached_property
    def against_all(self) -> bool:
        """It is settled by the round's first defence. The usual choice is yes if another attack is coming."""
        if self.defender.guard:
            return self.defender.guard == EVERYONE
        if self._tactics.against_all is not None:
            return self._tactics.against_all
        others = (each for each in self._fight.standing(self.attacker.camp) if each.key != self.attacker.key)
        return any(_threatens(each, self.defender) for each in others)

    @property
    def moving_target(self) -> bool:
        """Usually one who moves this round, unless they make for the attacker."""
        if self._tactics.moving_target is not None:
            return self._tactics.moving_target
        intent = self.defender.intent
        closing = intent.zone is None and intent.target == self.attacker.key
        return not closing and (Action.MOVE in intent.actions or Action.RUN in intent.actions)

    @cached_property
    def shimmers(self) -> list[Boost]:
        """What the defender could still blur this attack with."""
        who, seen = self.defender, self.weapon.delivery is not Delivery.OVERCOME
        return [each for each in who.boosts(Boosted.ATTACKS_ON_THEM) if seen and who.blurred < (each.per_round or 1)]

    @property
    def blurred(self) -> bool:
        return self._tactics.shimmer and bool(self.shimmers)

    @cached_property
    def attack(self) -> Stance:
        who, weapon = self.attacker, self.weapon
        modifiers = [self._fists(who, weapon.unarmed and self.defender.armed)]
        if weapon.delivery.is_missile:
            band = range_at(who.zones_from(self.defender), self.options)
            aimed = Action.AIM in who.intent.actions and aim_helps(weapon, band)
            modifiers += [
                Modifier(f"{band.title()} Range", 0 if aimed else -range_penalties(band)),
                Modifier("Moving target", -self.moving_target),
                Modifier("Burst", int(self._tactics.burst and weapon.burst)),
            ]
        modifiers += _of_powers(*who.boosts(Boosted.ATTACKS, [weapon.name]), *self.shimmers * self.blurred)
        return self._stance(who, self._rating, modifiers, self._tactics.situation[0])

    @cached_property
    def defence(self) -> Stance:
        who, picked = self.defender, self._tactics.defence
        if picked == NO_DEFENCE or not (picked or self.may_defend):
            return Stance(who, None, ())
        rating = next((each for each in self.defences if str(each) == picked), self.defences[0])
        modifiers = [
            Modifier("Several foes", -self.against_all),
            self._fists(who, not (who.armed or self.weapon.unarmed)),
            *_of_powers(*self._guarding(rating)),
        ]
        return self._stance(who, rating, modifiers, self._tactics.situation[1])

    def contenders(self) -> tuple[Contender, Contender]:
        return self._contender(self.attack), self._contender(self.defence)

    def _guarding(self, rating: Rating) -> list[Boost]:
        """To resist a power is no defence, so only a boost to that Trait bears on it."""
        who, resisting = self.defender, self.weapon.delivery is Delivery.OVERCOME
        if not who.charms.boosts:
            return []
        about = [rating.trait.casefold(), *(e.name for e in who.weapons if e.held and wielding(who, e) == rating)]
        return [each for each in who.boosts(Boosted.DEFENCES, about) if each.only or not resisting]

    def _fists(self, who: Fighter, against_weapons: bool) -> Modifier:
        hindered = against_weapons and self.weapon.delivery is Delivery.CLOSE and not who.martial_artist
        return Modifier("Fists against weapons", -hindered)

    def _stance(self, who: Fighter, rating: Rating, particular: list[Modifier], situation: int) -> Stance:
        modifiers = [
            *particular,
            Modifier("Surprised", -(who.surprised and not self.options.surprise_as_delay)),
            Modifier("Unwieldy", -rating.penalties),
            Modifier("Every roll", who.bonuses - who.penalties),
            Modifier("Situation", situation),
        ]
        return Stance(who, rating, tuple(each for each in modifiers if each.shifts))

    def _contender(self, stance: Stance) -> Contender:
        who, rating, modifiers = stance
        if rating is None:
            return Contender(who.camp, Contestant(name=who.name, skill=0, unable=True), who.character)
        contestant = Contestant(
            name=who.name,
            skill=rating.score,
            traits=int(bool(rating.trait)),
            bonuses=min(sum(max(0, each.shifts) for each in modifiers), MAX_SHIFTS),
            penalties=min(sum(max(0, -each.shifts) for each in modifiers), MAX_SHIFTS),
            **self._table.model_dump(include={"fumbles", "advantage_over_100", "modifiers"}),
        )
        return Contender(who.camp, contestant, who.character, None if rating.borrowed else rating.skill)


def _of_powers(*boosts: Boost) -> list[Modifier]:
    return [Modifier(each.name, each.amount) for each in boosts]


def _threatens(foe: Fighter, target: Fighter) -> bool:
    """A hidden foe gives no warning."""
    coming = foe.weapon is not None and foe.weapon.delivery.action in foe.intent.actions[foe.taken :]
    return coming and foe.intent.target == target.key and not foe.hidden
