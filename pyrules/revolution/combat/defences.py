"""The Reactions that can meet an attack."""

from collections.abc import Collection, Iterator
from enum import auto
from typing import NamedTuple

from pyrules.model import Term
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.costs import Price, listed_cost, price, without_switching
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.situations import CLOSE, DODGING, SURROUNDINGS, Situation, chosen, listed
from pyrules.revolution.combat.weapons import Missile, Weapon
from pyrules.revolution.opposed import Contestant

CLOSING_GAP = 4
EVASIVE_DODGE = 4
REACTIONS_PER_PENALTY = 2


class Reaction(Term):
    NONE = auto()
    PARRY = auto()
    BLOCK = auto()
    DODGE = auto()
    TAKE_COVER = "take cover"
    ROLL = auto()
    GAZE = auto()


class Defence(NamedTuple):
    """A way to meet one attack, priced and ready to roll. `name` is what a move calls it."""

    name: str
    reaction: Reaction
    contestant: Contestant
    skill: Skill = Skill.CLOSE_COMBAT
    weapon: Weapon | None = None
    price: Price = Price(0)
    shifts: tuple[Shift, ...] = ()


NO_DEFENCE = "No defence"
GAZE = Reaction.GAZE.title()


def is_cramped(fighter: Fighter, weapon: Weapon) -> bool:
    """Whether a foe is inside this weapon's reach. A shield works at any distance."""
    gaps = [gap for key, gap in fighter.now.closed.items() if (foe := fighter.fight.find(key)) and foe.in_the_fight]
    return bool(gaps) and not (weapon.missile or weapon.blocks) and closing_cost(weapon) - min(gaps) >= CLOSING_GAP


def closing_cost(weapon: Weapon) -> int:
    """The cost that is compared for closing in: an Opening Move's, or 0 for a natural weapon."""
    return 0 if weapon.natural else weapon.opening_cost or weapon.attack_cost


def outreaches(fighter: Fighter, cost: int) -> Weapon | None:
    """Their weapon, if it is long enough for one of this closing cost to get inside."""
    weapon = fighter.main_weapon
    return weapon if weapon and not weapon.missile and closing_cost(weapon) - cost >= CLOSING_GAP else None


def handling(fighter: Fighter, weapon: Weapon, *, attacking: bool) -> Iterator[Shift]:
    """The Penalties that come with a weapon, as it is held."""
    dual = fighter.stats.knows("Dual Wield") or bool(weapon.missile)
    awkward = (attacking or not weapon.trained) if weapon.blocks else weapon.off_hand and not dual
    penalties = {
        "Too heavy": weapon.penalties,
        "Off hand": awkward,
        "Close quarters": is_cramped(fighter, weapon),
        "Spear in the shield": fighter.use_of(weapon).fouled,
        "Parrying with a flail": weapon.flail and not attacking,
    }
    return (Shift(name, -count) for name, count in penalties.items() if count)


def is_trained(fighter: Fighter, weapon: Weapon) -> bool:
    """A rider needs the mount's Trait to use a weapon's."""
    return weapon.trained and (fighter.stats.rides or not fighter.now.mounted)


def no_defence(target: Fighter) -> Defence:
    return Defence(NO_DEFENCE, Reaction.NONE, Contestant(name=target.name, skill=0, unable=True))


def defences(
    target: Fighter, attacker: Fighter, weapon: Weapon, situations: Collection[Situation], extra: int = 0
) -> list[Defence]:
    """Every defence that is open, the usual one first. `extra` is Bonuses from the Narrator or from Consequences."""
    none = no_defence(target)
    if not (target.in_the_fight or target.turn.due):
        return [none]
    meeting = _Meeting(target, attacker, weapon, situations, extra)
    found = list(meeting.against_a_shot() if weapon.missile else meeting.against_a_blow())
    found += meeting.with_a_gaze()
    return [*sorted(found, key=_merit, reverse=True), none]


def _merit(defence: Defence) -> tuple[bool, int, int, bool, int]:
    """The likeliest to work, then a weapon before a Dodge before bare hands. Cover is never assumed to be there."""
    weapon, reaction = defence.weapon, defence.reaction
    armed = 0 if not weapon else -1 if weapon.natural else 1
    apt = bool(weapon and weapon.blocks) == (reaction is Reaction.BLOCK)
    return reaction is not Reaction.TAKE_COVER, defence.contestant.score, armed, apt, -defence.price.paid


class _Meeting(NamedTuple):
    target: Fighter
    attacker: Fighter
    weapon: Weapon
    situations: Collection[Situation]
    extra: int

    def against_a_blow(self) -> Iterator[Defence]:
        target, weapon = self.target, self.weapon
        around = chosen([each for each in self.situations if each in SURROUNDINGS], CLOSE)
        flailed = [Shift("Against a flail", -1)] * (weapon.flail and self.attacker.stats.knows("Flails"))
        for guard in () if weapon.unparriable else self._guards():
            trained, held = is_trained(target, guard), [*around, *handling(target, guard, attacking=False)]
            yield self._with(Reaction.PARRY, Skill.CLOSE_COMBAT, trained, [*held, *flailed], guard)
            if guard.blocks or not (weapon.only_thrusts or guard.natural):
                yield self._with(Reaction.BLOCK, Skill.CLOSE_COMBAT, trained, held, guard)
        yield self._with(Reaction.DODGE, Skill.CLOSE_COMBAT, "Dodge", [*around, *self._dodging()])

    def against_a_shot(self) -> Iterator[Defence]:
        target, stats, missile = self.target, self.target.stats, self.weapon.missile
        row = {Missile.BULLET: "A bullet", Missile.BEAM: "A beam"}.get(missile or Missile.THROWN)
        speed = [listed(row, DODGING, row)] if row else []
        exposed = not (target.shield or self.weapon.slow) and Situation.PARTLY_COVERED not in self.situations
        hard = [*speed, *[listed("No cover", DODGING, "A missile")] * exposed]
        yield self._with(
            Reaction.DODGE, Skill.AGILITY, "Dodge", self._dodging() + hard * (not stats.knows("Read Intentions"))
        )
        if (shield := target.shield) and not (target.now.shield_as_cover or target.is_caught(shield)):
            held = [*speed, *handling(target, shield, attacking=False)]
            yield self._with(Reaction.BLOCK, Skill.AGILITY, shield.trained, held, shield)
        yield self._with(Reaction.TAKE_COVER, Skill.AGILITY, "Take Cover", [])
        if stats.knows("Roll"):
            yield self._with(Reaction.ROLL, Skill.AGILITY, "Take Cover", [])
        if stats.knows("Arrow Cutting") and not self.weapon.unparriable and (guard := next(self._guards(), None)):
            held = [*speed, *handling(target, guard, attacking=False)]
            yield self._with(Reaction.PARRY, Skill.CLOSE_COMBAT, is_trained(target, guard), held, guard)

    def with_a_gaze(self) -> Iterator[Defence]:
        """It needs an attacker who is looking, and light to be seen by."""
        unseen = {Situation.EYES_SHUT, Situation.BEHIND, Situation.BLIND}.intersection(self.situations)
        if self.target.stats.weapon(GAZE) and not unseen:
            yield self._with(Reaction.GAZE, Skill.CONCENTRATION, True, [])

    def _guards(self) -> Iterator[Weapon]:
        """Each thing in hand that can Parry, once for each Parry cost that its grips allow."""
        target, seen = self.target, set()
        for weapon in target.in_hand:
            busy = weapon.blocks and (target.now.shield_as_cover or target.free_hands < 0)
            if weapon.parry_cost and (weapon.thing, weapon.parry_cost) not in seen:
                seen.add((weapon.thing, weapon.parry_cost))
                if not busy and not target.is_caught(weapon):
                    yield weapon

    def _dodging(self) -> list[Shift]:
        mounted, hemmed = self.target.now.mounted, Situation.HEMMED_IN in self.situations
        return [listed("Mounted", DODGING, "While mounted")] * mounted + [
            listed("Hemmed in", DODGING, "Backed")
        ] * hemmed

    def _with(
        self, reaction: Reaction, skill: Skill, trait: str | bool, shifts: list[Shift], guard: Weapon | None = None
    ) -> Defence:
        target, name = self.target, reaction.title()
        cost = guard.parry_cost or 0 if guard else listed_cost("Concentrate" if reaction is Reaction.GAZE else name)
        if reaction is Reaction.DODGE and self.weapon.natural and target.stats.knows("Evade"):
            cost = EVASIVE_DODGE
        paid = price(target, cost, without_switching(target, mental=reaction is Reaction.GAZE), guard, reaction=True)
        about = (self.attacker.id, guard.name if guard else name)
        worn_down = target.turn.spent_reactions // REACTIONS_PER_PENALTY * target.fight.options.cumulative_penalty
        shifts = [
            *shifts,
            *paid.shifts,
            *target.shifts(skill, about),
            *(Shift(boost.name, boost.amount) for boost in target.boosts(Boosted.DEFENCES, about)),
            *[Shift("Worn down", -worn_down)] * bool(worn_down),
            *[Shift("Other", self.extra)] * bool(self.extra),
        ]
        label = f"{name} with {guard.name}" if guard else name
        return Defence(label, reaction, target.contestant(skill, trait, shifts), skill, guard, paid, tuple(shifts))
