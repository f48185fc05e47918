"""One attack as it is declared: who strikes whom with what, at what cost, and on what scores."""

from dataclasses import dataclass, field
from enum import auto
from functools import cached_property

from pyrules.errors import Refused
from pyrules.model import Model, Term, whole
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.attack_roll import Attacked, AttackRoll
from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.costs import Price, listed_cost, price
from pyrules.revolution.combat.defences import (
    Defence,
    Reaction,
    closing_cost,
    defences,
    handling,
    is_cramped,
    is_trained,
    no_defence,
    outreaches,
)
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.situations import RANGED, Situation, close_shifts, listed, ranged_shifts
from pyrules.revolution.combat.state import Banked, Stance, Turn
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.opposed import Contestant, Side
from pyrules.revolution.skill import MAX_SHIFTS, Level
from pyrules.revolution.strike_order import Opening

BURSTS = (3, 10)
MOST_FOCUS = 5


class Manner(Term):
    """What an attacker may add to a plain attack."""

    CHARGE = auto()
    MOVE = "move in"
    HAFT = "with the haft"
    FOCUS = auto()
    SET_SPEAR = "set spear"
    RIDE_ON = "ride on"
    LEAVE_STUCK = "leave it stuck"
    CLOSE_IN = "close in"
    SCOPE = "through a scope"


class Declaration(Model):
    """An attack, by the ids and names of what is in it. With no `defence` named, the target makes the usual one."""

    attacker: str
    target: str
    weapon: str
    defence: str = ""
    situations: tuple[Situation, ...] = ()
    manners: tuple[Manner, ...] = ()
    band: Band = Band.CLOSE
    rounds: int = whole("Rounds fired", max(BURSTS), least=1, default=1)
    focus: int = whole("Might from Focus", MOST_FOCUS, least=1, default=1)
    attack_bonuses: int = whole("Attack Bonuses", MAX_SHIFTS, least=-MAX_SHIFTS, default=0)
    defence_bonuses: int = whole("Defence Bonuses", MAX_SHIFTS, least=-MAX_SHIFTS, default=0)
    consequences: tuple[str, ...] = ()


def manners_for(attacker: Fighter, target: Fighter, weapon: Weapon) -> list[Manner]:
    stats, apart = attacker.stats, not attacker.engaged_with
    if weapon.missile:
        return [Manner.SCOPE] * (weapon.trained and not weapon.uses_strength and stats.knows("Telescopic Sight"))
    outside = attacker.fight.options.intentional_closing and target.id not in attacker.now.closed
    open_to = {
        Manner.CHARGE: apart,
        Manner.MOVE: target.id not in attacker.now.melee and weapon.attack_cost < listed_cost("Move"),
        Manner.HAFT: not (weapon.natural or weapon.blocks),
        Manner.FOCUS: weapon.natural and stats.knows("Focus"),
        Manner.SET_SPEAR: weapon.is_pole and attacker.turn.banked is Banked.ACTION and stats.knows("Set Spear"),
        Manner.RIDE_ON: attacker.now.mounted and not (target.now.mounted or any(e.is_pole for e in target.in_hand)),
        Manner.LEAVE_STUCK: "impale" in weapon.effects and not weapon.natural,
        Manner.CLOSE_IN: outside and outreaches(target, closing_cost(weapon)),
    }
    return [manner for manner, is_open in open_to.items() if is_open]


def _burst(shooter: Fighter, weapon: Weapon, rounds: int) -> int:
    """No more rounds than the magazine has left, where its size is known."""
    return min(rounds, max(1, shooter.shots_left(weapon))) if weapon.shots > 1 else rounds


def _impetus(charger: Fighter) -> int | None:
    """The Might of a charging mount or animal. A character on foot, or a creature with made weapons, is neither."""
    if charger.now.mounted:
        return charger.now.mount_might
    beast = not charger.stats.source and all(each.natural for each in charger.stats.weapons)
    return charger.stats.might if beast else None


class Exchange:
    """A `counter` attack is a Riposte or Return Fire, which comes out of turn."""

    in_person = True
    # Whether a miss can hit a bystander, and whether a hit can give a Lethal Wound.
    strays = deadly = True

    def __init__(self, fight: Fight, declared: Declaration, *, counter: bool = False) -> None:
        self.fight, self.declared, self.counter = fight, declared, counter
        self.attacker, self.target = fight[declared.attacker], fight[declared.target]
        if self.attacker is self.target:
            raise Refused(f"Pick someone for {self.attacker.name} to attack")
        weapon = self._wielded()
        self.manners = [each for each in manners_for(self.attacker, self.target, weapon) if each in declared.manners]
        self.closing = Manner.CLOSE_IN in self.manners
        if self.closing:
            self.manners = [Manner.CLOSE_IN]
        self.focus = (Manner.FOCUS in self.manners) * (declared.focus if fight.options.enhanced_focus else 1)
        cramped = self.in_person and is_cramped(self.attacker, weapon)
        self.hafted = Manner.HAFT in self.manners or cramped
        self.weapon = weapon.by_the_haft() if self.hafted else weapon
        self.ranged = bool(weapon.missile)
        self.skill = Skill.RANGED_COMBAT if self.ranged else Skill.CLOSE_COMBAT
        self.rounds = _burst(self.attacker, weapon, declared.rounds) if weapon.burst else 1
        self.engaged = self.target.id in self.attacker.now.melee
        self.band = Band.TOUCH if self.engaged else declared.band
        self.sheltered = self.ranged and self.target.now.in_cover and not counter
        self.about = (self.target.id, weapon.name)

    def _wielded(self) -> Weapon:
        return self.attacker.weapon(self.declared.weapon)

    @property
    def size(self) -> int:
        """The Size Class that the target's is measured against."""
        return self.attacker.stats.size

    def allows(self, effect: str, *, attacking: bool) -> bool:
        """Whether this kind of attack leaves room for a Combat Effect."""
        return True

    @property
    def mode(self) -> Opening | None:
        """The Opening Move that it belongs to. A counter-attack follows on a Reaction, so it needs none."""
        return None if self.counter else Opening.NON_COMBAT if Manner.CHARGE in self.manners else self.weapon.opening

    @cached_property
    def price(self) -> Price:
        if Manner.CHARGE in self.manners:
            return price(self.attacker, listed_cost("Charge"), self.mode)
        cost = listed_cost("Move") if Manner.MOVE in self.manners or self.closing else self.weapon.attack_cost
        return price(self.attacker, cost, self.mode, None if self.closing else self.weapon)

    @cached_property
    def shifts(self) -> list[Shift]:
        attacker, target, weapon, situations = self.attacker, self.target, self.weapon, self.declared.situations
        wards = target.boosts(Boosted.ATTACKS_ON_THEM, [weapon.mode.skill])
        warded = [each for each in wards if target.turn.met < (each.per_round or 999)]
        larger, scoped = target.stats.size - self.size, Manner.SCOPE in self.manners
        shifts = [
            *(
                ranged_shifts(attacker, target, weapon, situations, self.band, larger, scoped=scoped)
                if self.ranged
                else close_shifts(attacker, target, weapon, situations, larger)
            ),
            *[listed("Burst", RANGED, "Burst")] * (self.rounds > 1),
            *[Shift("Driving", -1)] * (Situation.DRIVING in situations),
            *(handling(attacker, weapon, attacking=True) if self.in_person and not self.closing else ()),
            *self.price.shifts,
            *attacker.shifts(self.skill, self.about),
            *(Shift(each.name, each.amount) for each in (*attacker.boosts(Boosted.ATTACKS, self.about), *warded)),
            Shift("Other", self.declared.attack_bonuses),
            Shift("Consequence", self._helping(attacker)),
        ]
        return [shift for shift in shifts if shift.by]

    @cached_property
    def defences(self) -> list[Defence]:
        if self.sheltered:
            return [no_defence(self.target)]
        extra = self.declared.defence_bonuses + self._helping(self.target)
        *found, none = defences(self.target, self.attacker, self.weapon, self.declared.situations, extra)
        return [*filter(self._can_meet, found), none]

    def _can_meet(self, defence: Defence) -> bool:
        """Only a Parry with the long weapon keeps someone from closing, and a gaze has its range."""
        if self.closing:
            long = self.target.main_weapon
            return bool(
                defence.reaction is Reaction.PARRY and defence.weapon and long and defence.weapon.thing == long.thing
            )
        gaze = self.target.stats.weapon(defence.name) if defence.reaction is Reaction.GAZE else None
        return not (gaze and gaze.band and self.ranged and self.band.rank > gaze.band.rank)

    @cached_property
    def defence(self) -> Defence:
        return next((each for each in self.defences if each.name == self.declared.defence), self.defences[0])

    @property
    def striker(self) -> Contestant:
        trait = "Dodge" if self.closing else is_trained(self.attacker, self.weapon)
        return self.attacker.contestant(self.skill, trait, self.shifts)

    @cached_property
    def request(self) -> AttackRoll:
        return AttackRoll(
            attacker=self.striker,
            defender=self.defence.contestant,
            block=self.defence.reaction is Reaction.BLOCK,
            gaze=self.defence.reaction is Reaction.GAZE,
        )

    @property
    def might(self) -> int:
        """The weapon's Might for this blow."""
        attacker, weapon, own = self.attacker, self.weapon, self.attacker.stats.might
        might = weapon.might + self.focus
        boosts = attacker.boosts(Boosted.MIGHT, self.about)
        might += sum(each.amount for each in boosts if weapon.uses_strength or each.only == weapon.name)
        riding_in = Manner.CHARGE in self.manners and attacker.now.mounted
        if riding_in and weapon.is_pole and weapon.hands == 1 and attacker.stats.knows("Lance"):
            return might - own + attacker.now.mount_might
        if Manner.SET_SPEAR in self.manners and (impetus := _impetus(self.target)) is not None:
            return might - own + impetus
        if not self.ranged and attacker.now.stance in (Stance.KNEELING, Stance.PRONE):
            return might - max(0, own)
        return might

    def _helping(self, fighter: Fighter) -> int:
        """The Consequences spent on this exchange that are a Bonus for one side of it."""
        spent = filter(None, (self.fight.draft.find(Consequence, each) for each in self.declared.consequences))
        return sum(each.positive == (fighter.now.camp is Camp.PLAYER) for each in spent)


@dataclass
class Clash:
    """An exchange once it is rolled, and what its Combat Effects have made of it so far.

    `victim` is whom the blow lands on, if anyone. `taken` lists the effects by id, and `aim` is an Aimed Blow's choice.
    """

    exchange: Exchange
    outcome: Attacked
    victim: Fighter | None
    before_defence: Turn
    taken: list[str] = field(default_factory=list)
    aim: list[str] = field(default_factory=list)

    @property
    def attacking(self) -> bool:
        """Whether it is the attacker who gains the effects."""
        return self.outcome.winner is not Side.DEFENDER

    @property
    def winner(self) -> Fighter:
        return self.exchange.attacker if self.attacking else self.exchange.target

    @property
    def loser(self) -> Fighter:
        return self.exchange.target if self.attacking else self.exchange.attacker

    @property
    def winning_weapon(self) -> Weapon | None:
        return self.exchange.weapon if self.attacking else self.exchange.defence.weapon

    @property
    def losing_weapon(self) -> Weapon | None:
        return self.exchange.defence.weapon if self.attacking else self.exchange.weapon

    @property
    def reaction(self) -> Reaction:
        return self.exchange.defence.reaction

    def level(self, side: Side) -> Level:
        return self.exchange.request.of(side).standing(self.outcome.roll_of(side))[0]

    @property
    def tens(self) -> int:
        """The tens die of the winner's roll."""
        return self.outcome.roll_of(Side.ATTACKER if self.attacking else Side.DEFENDER) // 10 % 10
