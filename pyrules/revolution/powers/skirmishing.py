"""Powers in Basic Combat, where they cost no Life Points, and one that attacks takes Resolution Points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pyrules.campaign import Campaign, Draft
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.basic_combat.actions import Action, Intent
from pyrules.revolution.basic_combat.attack import contest, foiled, strike
from pyrules.revolution.basic_combat.charms import Charms
from pyrules.revolution.basic_combat.defences import Rating
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.matchup import Matchup, Tactics
from pyrules.revolution.basic_combat.moves import POISONING, FightMove, lose, tell_of
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.basic_combat.turns import Act, begin_action
from pyrules.revolution.basic_combat.wards import arriving, bearer
from pyrules.revolution.basic_combat.weapons import MAX_MIGHT, Delivery, Weapon
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.models import MAX_NAME
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.opposed import Side
from pyrules.revolution.powers.effects import heal
from pyrules.revolution.powers.handling import Deed, Handle
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.prevailing import at_full
from pyrules.revolution.powers.readying import Ready
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.spending import lend
from pyrules.revolution.powers.stacking import counters
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.powers.users import User, stand_in
from pyrules.revolution.powers.using import Cast, Drop
from pyrules.revolution.powers.webs import cut, struggle
from pyrules.revolution.powers.workings import Sending

if TYPE_CHECKING:
    from pyrules.revolution.basic_combat.poisoning import Victim


def user_for(table: Campaign | Draft, fight: Fight, who: Fighter) -> User:
    if character := table.find(Character, who.character):
        return User(table, character.id, who.name, character)
    scores = Characteristics(
        strength=who.strength, dexterity=who.dexterity, intelligence=who.intelligence, willpower=who.willpower
    )
    block = stand_in(table, who.name, who.scores, who.traits, characteristics=scores, size=who.size)
    return User(table, bearer(fight, who), who.name, block, who.powers)


def fighter_bearing(fight: Fight, user_id: str) -> Fighter:
    for each in fight.fighters:
        if bearer(fight, each) == user_id:
            return each
    raise Refused("They are no longer in this fight")


class SkirmishStage(Stage):
    is_a_fight = True

    def __init__(self, fight: Fight, draft: Draft, roller: Roller, key: str) -> None:
        super().__init__(draft, roller)
        self.fight, self._key = fight, key

    def _fighter(self, user_id: str) -> Fighter:
        return fighter_bearing(self.fight, user_id)

    def user(self, user_id: str) -> User:
        return user_for(self.draft, self.fight, self._fighter(user_id))

    def _write(self, line: str) -> None:
        self.draft.tell(self.fight, Happened.EFFECT, secret=["event"] * self.fight[self._key].hidden, effect=line)

    def needs_activation(self, ready: Ready) -> bool:
        """An attack's own roll is the only one."""
        return not ready.reckoning.overcome

    def body(self, target: User) -> "Victim":
        victim: Victim = load(f"{POISONING}:Victim")(self.fight, self._fighter(target.id).key, self.draft, self.roller)
        return victim

    def poison(self, target: User, spell: Spell, might: int, conflict: str) -> None:
        key, dose = self._fighter(target.id).key, Poison(name=spell.name[:40], might=might)
        self.fight = load(f"{POISONING}:poisoned")(self.fight, key, dose, self.draft, self.roller)

    def _attack(self, ready: Ready, power: Weapon, target: User) -> bool:
        """An attack like any other, with the user's own score. Gives whether it won."""
        who, roll, spell = self.fight[self._key], ready.skill, ready.spell
        borrowed = spell.system is System.SCIENCE or roll.skill != who.score(Skill.CONCENTRATION)
        rating = Rating(Skill.CONCENTRATION, roll.skill, spell.name * bool(roll.traits), borrowed=borrowed)
        tactics = Tactics(
            target=self._fighter(target.id).key,
            situation=(roll.bonuses - roll.penalties, 0),
            bonuses=tuple(sorted(self.fight.support_for_attacks(who.camp))),
        )
        matchup = Matchup(self.fight, who.key, tactics, self.draft, (power, rating))
        self.fight, outcome = contest(self.fight, matchup, tactics, self.draft, self.roller)
        won = self._won(outcome)
        self.worked |= won  # Here the higher of two failures hits.
        if outcome.winner is Side.DEFENDER and not outcome.drawn:
            reflect = counters(Quantity.REFLECT, target.aura.actives, spell.system, spell.might)
            reflected = power.delivery is Delivery.OVERCOME and (
                reflect or matchup.defender.reflect >= max(1, spell.might)
            )
            self.fight = foiled(self.fight, matchup, outcome, self.draft, self.roller, reflected=reflected)
        return won

    def hits(self, user: User, ready: Ready, target: User) -> bool:
        return self._attack(ready, Weapon(name=ready.spell.name[:MAX_NAME], delivery=Delivery.PROJECTION), target)

    def overcome(self, sending: Sending, ready: Ready, resisted: Characteristic, targets: Sequence[User]) -> None:
        """It takes Resolution Points, and takes hold of whoever it leaves with none."""
        if self.user(sending.by).options.willpower_resists:
            resisted = Characteristic.WIL
        power = Weapon(name=sending.spell.name[:MAX_NAME], delivery=Delivery.OVERCOME, overcomes=resisted)
        for target in targets:
            if self._attack(ready, power, target):
                self._strike(power, target)
                if not (self._fighter(target.id).points or sending.spell.is_instant):
                    land(self, at_full(self, sending, target.id), target.id)

    def blast(self, target: User, energy: Energy, might: int) -> None:
        """The powers on the target have already had their share of its Might."""
        victim = self._fighter(target.id)
        power = Weapon(name="Power", delivery=Delivery.PROJECTION, dice=f"1d{sides_of(energy)}", energy=energy)
        if arriving(power, self.fight[self._key], victim.but(charms=Charms())):
            self._strike(power.but(might=min(might, MAX_MIGHT)), target)
        else:
            tell_of(self.draft, self.fight, victim, Happened.IMMUNE, weapon=energy.value)

    def hurt(self, target: User, damage: int, pain: int) -> None:
        self.fight = lose(self.fight, self.draft, self._fighter(target.id).key, damage)

    def heal(self, target: User, sending: Sending, might: int, wounds: int) -> None:
        """It gives back a point for each of its Might, less what earlier Heals have given."""
        who = self._fighter(target.id)
        gain = heal(might, who.lost, 0, earlier_might=who.healed).cured
        if not gain:
            self.tell(f"{sending.spell} gives {who.name} no points back")
            return
        tell_of(self.draft, self.fight, who, Happened.GAIN, gain=gain, before=who.points, after=who.points + gain)
        self.fight = self.fight.with_fighters(who.but(points=who.points + gain, healed=who.healed + gain))

    def landed(self, sending: Sending, target: User) -> None:
        who, camp = self._fighter(target.id), self.fight[self._key].camp
        if sending.spell.kind_of("dominate-species") is not None and who.standing and who.camp is not camp:
            self.fight = self.fight.with_fighters(who.but(camp=camp, dominated=not who.dominated, intent=Intent()))
            self.tell(f"{who.name} changes sides")

    def dazzle(self, target: User) -> None:
        super().dazzle(target)
        bank = self.fight.bank.granting(self._fighter(target.id).camp, f"{target.name} is dazzled", penalty=True)
        self.fight = self.fight.but(bank=bank)

    def camp_of(self, user: User) -> Camp:
        return self._fighter(user.id).camp

    def _strike(self, power: Weapon, target: User) -> None:
        who, victim = self.fight[self._key], self._fighter(target.id)
        self.fight = strike(self.fight, who, power, victim, self.draft, self.roller, advantage=self.advantage)


@dataclass(frozen=True)
class CastInSkirmish(FightMove):
    who: str
    cast: Cast

    title = "Use a power"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        fight, action = begin_action(fight, draft, self.who)
        reason = f"{fight[self.who].name} has not stated a Power Use"
        draft.require(action in (Action.POWER, Action.USE), reason, Action.POWER.rule)
        stage = SkirmishStage(fight, draft, roller, self.who)
        self.cast.on_stage(stage)
        return stage.fight


@dataclass(frozen=True)
class SupportInSkirmish(FightMove):
    """A power as Support needs no roll, but a Blessing or a one-use item is spent."""

    who: str
    source: int

    title = "Support with a power"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        user = user_for(draft, fight, fight[self.who])
        source = user.repertoire.source(self.source)
        lend(draft, roller, user, source)
        return Act(self.board, self.who, source.name).after(fight, draft, roller)


@dataclass(frozen=True)
class EndInSkirmish(FightMove):
    in_play = False

    cast: str
    bearer: str

    title = "End a power"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        Drop(self.cast, self.bearer).make(draft, roller)
        return fight


@dataclass(frozen=True)
class StruggleInSkirmish(FightMove):
    cast: str
    bearer: str

    title = "Break free"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        struggle(_stage_for(self.bearer, fight, draft, roller), self.cast, self.bearer, fight.round)
        return fight


@dataclass(frozen=True)
class CutInSkirmish(FightMove):
    """It takes their Action. The Narrator says whether the weapon in their hand has an edge."""

    who: str
    cast: str
    bearer: str

    title = "Cut a Web"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        who = fight[self.who]
        held = (each for each in who.weapons if each.held and each.delivery is Delivery.CLOSE)
        if (blade := next((each for each in held if not (each.unarmed or each.shield)), None)) is None:
            raise Refused(f"{who.name} has no blade in hand")
        fight, _ = begin_action(fight, draft, self.who)
        might = blade.might + who.boosted(Boosted.MIGHT, [blade.name]) + who.boosted(Boosted.DAMAGE, [blade.name])
        damage = blade.dice + f"{might:+}" * bool(might)
        cut(SkirmishStage(fight, draft, roller, self.who), self.cast, self.bearer, who.name, damage)
        return fight


@dataclass(frozen=True)
class HandleInSkirmish(FightMove):
    """Trading a Greater Shield takes an Action."""

    handle: Handle

    title = Handle.title

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        if self.handle.deed is Deed.RENEWAL:
            self.handle.make(draft, roller)
            return fight
        if self.handle.deed is Deed.TRADE and fight.under_way:
            fight, _ = begin_action(fight, draft, fighter_bearing(fight, self.handle.who).key)
        stage = _stage_for(self.handle.who, fight, draft, roller)
        self.handle.on_stage(stage)
        return stage.fight


@dataclass(frozen=True)
class Harass(FightMove):
    """An Energy Projector's glow, on a foe that it troubles: a Bonus for this round, at no cost."""

    who: str
    name: str

    title = "Use a projector's glow"

    def after(self, fight: Fight, draft: Draft, roller: Roller) -> Fight:
        who = fight[self.who]
        return fight.but(bank=fight.bank.granting(who.camp, self.name, fleeting=True, secret=not who.is_known))


def _stage_for(user_id: str, fight: Fight, draft: Draft, roller: Roller) -> SkirmishStage:
    return SkirmishStage(fight, draft, roller, fighter_bearing(fight, user_id).key)
