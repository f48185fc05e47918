"""Powers in Basic Combat, where they cost no Life Points, and one that attacks takes Resolution Points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from pyrules.campaign import Campaign, Draft, Record
from pyrules.dice import Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.model import Model
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.attack import FAILED_POWER
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.enlisting import LIGHT_ARMOUR_POINTS
from pyrules.revolution.basic_combat.fighters import Fighter, Protection
from pyrules.revolution.basic_combat.moves import FightMove, lose
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight, Happened, Hit
from pyrules.revolution.basic_combat.turns import Act, begin_action
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.gear.wearing import fixed_points
from pyrules.revolution.powers.auras import Aura, aura_of
from pyrules.revolution.powers.readying import Ready
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.spending import use_up
from pyrules.revolution.powers.stacking import counters
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User, stand_in
from pyrules.revolution.powers.using import Cast, Drop
from pyrules.revolution.powers.workings import Sending

# What a grade of armour stands for, where there is no kit to read.
_POINTS = {Protection.NONE: 0, Protection.LIGHT: 2, Protection.HEAVY: LIGHT_ARMOUR_POINTS + 1}


def user_for(table: Campaign | Draft, fight: Fight, who: Fighter) -> User:
    if character := table.find(Character, who.character):
        return User(table, character.id, who.name, character)
    scores = Characteristics(dexterity=who.dexterity, intelligence=who.intelligence, willpower=who.willpower)
    block = stand_in(table, who.name, who.scores, who.traits, characteristics=scores, size=who.size)
    return User(table, bearer(fight, who), who.name, block, who.powers)


class Shown(Model):
    """What powers have added to a fighter, and the `armour` that they had without them."""

    armour: Protection
    points: int = 0
    damage: int = 0


class Showing(Record):
    """It goes by each fighter's key, so that what a power added can be taken off again."""

    kind: ClassVar[str] = "revolution-powers-shown"

    fighters: dict[str, Shown] = {}


def shown(draft: Draft, fight: Fight) -> Fight:
    """The fight with everyone's Protection and Damage Boosting as they now stand."""
    ledger = draft.find(Showing, f"{fight.id}/powers") or Showing(id=f"{fight.id}/powers")
    auras = set(draft.ids(Aura.kind))
    for who in fight.fighters:
        if who.key not in ledger.fighters and f"{bearer(fight, who)}/aura" not in auras:
            continue
        aura, was = aura_of(draft, bearer(fight, who)), ledger.fighters.get(who.key, Shown(armour=who.armour))
        points, extra = aura.points(Quantity.ARMOUR_POINTS), aura.points(Quantity.WEAPON_DAMAGE)
        if (points, extra) == (was.points, was.damage):
            continue
        worn = fixed_points(kit_of(draft, who.character).layers()) or _POINTS[was.armour]
        heavy = was.armour is Protection.HEAVY or worn + points > LIGHT_ARMOUR_POINTS
        armour = was.armour if not points else Protection.HEAVY if heavy else Protection.LIGHT
        weapons = [
            each.but(might=min(each.might + extra - was.damage, 99))
            if each.delivery.action is not Action.POWER
            else each
            for each in who.weapons
        ]
        fight = fight.with_fighters(who.but(armour=armour, weapons=weapons))
        ledger = draft.put(ledger.but(fighters=ledger.fighters | {who.key: was.but(points=points, damage=extra)}))
    return fight


class SkirmishStage(Stage):
    def __init__(self, fight: Fight, draft: Draft, roller: Roller, key: str) -> None:
        super().__init__(draft, roller)
        self.fight, self._key = fight, key

    def _fighter(self, user_id: str) -> Fighter:
        for each in self.fight.fighters:
            if bearer(self.fight, each) == user_id:
                return each
        raise Refused("They are no longer in this fight")

    def user(self, user_id: str) -> User:
        return user_for(self.draft, self.fight, self._fighter(user_id))

    def _write(self, line: str) -> None:
        self.draft.tell(self.fight, Happened.EFFECT, secret=["event"] * self.fight[self._key].hidden, effect=line)

    def needs_activation(self, ready: Ready) -> bool:
        """An attack's own roll is the only one."""
        return not ready.reckoning.overcome

    def hits(self, user: User, ready: Ready, target: User) -> bool:
        if not (hit := super().hits(user, ready, target)):
            self.fight = lose(self.fight, self.draft, self._key, FAILED_POWER)
        return hit

    def overcome(self, sending: Sending, ready: Ready, resisted: Characteristic, targets: Sequence[User]) -> None:
        """Against Reflect, a failure costs the user as much as a success would have cost the target."""
        user, spell, attack = self.user(sending.by), sending.spell, Weapon(name="Power", delivery=Delivery.OVERCOME)
        if BasicCombatOptions.of(self.draft).will_only:
            resisted = Characteristic.WIL
        for target in targets:
            if self.beats(
                user, ready.skill, target, target.roll(*target.resistance(resisted)), f"{spell} on {target.name}"
            ):
                self._strike(attack, target)
            elif counters(Quantity.REFLECT, target.aura.actives, spell.system, spell.might):
                self._strike(attack, user)
            else:
                self.fight = lose(self.fight, self.draft, self._key, FAILED_POWER, self.draft.last_roll)

    def blast(self, target: User, energy: Energy, might: int) -> None:
        self._strike(
            Weapon(name="Power", delivery=Delivery.PROJECTION, dice=f"1d{sides_of(energy)}", might=might), target
        )

    def hurt(self, target: User, damage: int, pain: int) -> None:
        self.fight = lose(self.fight, self.draft, self._fighter(target.id).key, damage)

    def heal(self, target: User, spell: Spell, might: int, wounds: int) -> None:
        self.tell(f"{spell} on {target.name}. Basic Combat has no wounds, so the Narrator says what it does")

    def _strike(self, attack: Weapon, target: User) -> None:
        victim = self._fighter(target.id)
        dice = damage(attack, victim, BasicCombatOptions.of(self.draft), int(self.advantage))
        loss = max(0, self.draft.roll(AnyDice(expr=dice), self.roller, f"{victim.name} is struck").total)
        self.fight = lose(self.fight, self.draft, victim.key, loss, self.draft.last_roll)
        if loss and victim.key != self._key:
            self.fight = self.fight.but(last_hit=Hit(by=self._key, on=victim.key))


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
        use_up(draft, roller, user, source)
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
