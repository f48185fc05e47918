"""A weapon as the board uses it, whether it comes from a character's kit or from a stat block."""

from collections.abc import Iterator
from enum import auto
from math import ceil

from pydantic import Field

from pyrules.model import Term, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.health import Poison, venom_of
from pyrules.revolution.creatures.models import Attack, Creature, Mode
from pyrules.revolution.gear.arms import KICK, Arm
from pyrules.revolution.gear.breakage import struck_as
from pyrules.revolution.gear.melee import Grip, MeleeLine, parry_with
from pyrules.revolution.gear.models import MAX_NAME, flag
from pyrules.revolution.gear.ranged import RangedLine
from pyrules.revolution.gear.terms import Category, Energy, Propulsion, Quality
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.revolution.strike_order import RANGED_REACH, Opening

LEAST_ATTACK_COST = 3
LEAST_PARRY_COST = 2
READY_COST = 5
HAFT_DAMAGE = "1d3"

# A stat block gives only an attack's name, so the rest is by ruling.
_TWO_HANDED = ("bow", "rifle", "maul", "great", "pike", "arquebus", "musket", "staff", "blowgun")
_POLES = ("spear", "pike", "polearm", "trident", "lance", "halberd")
_GUNS = ("pistol", "rifle", "gun", "arquebus", "musket", "smg")
_BLOCK_TOUGHNESS = 8
_BLOCK_RELOAD_ROUNDS = 2
_BLOCK_CLIP = 10
_BUCKLER_REACH = 1
_NO_THING = -999


class Missile(Term):
    """How hard a shot is to avoid, and what it leaves in the shooter's hand."""

    THROWN = auto()
    ARROW = auto()
    QUARREL = auto()
    BULLET = auto()
    BEAM = auto()


class Weapon(Attack):
    """One way of attacking with a `thing`, which is a possession's key if it comes from a kit.

    `effects` goes by the id of each effect's entry. A natural weapon takes no `hands`, and is always ready.
    `own_might` is the part of the Might that is the weapon's, and `family` is its Trait in lower case.
    A `slow` missile needs no cover to Dodge.
    """

    thing: int
    family: str = ""
    trained: bool = Field(default=True, title="Has its Trait")
    reach: int = whole("Reach", 99, default=0)
    opening_cost: int = whole("Opening Move SR", 199, default=0)
    ready_cost: int = whole("Ready SR", 99, default=READY_COST)
    penalties: int = whole("Penalties", 9, default=0)
    own_might: int = 0
    hands: int = whole("Hands", 2, default=1)
    off_hand: bool = flag("Off hand")
    light: bool = False
    flail: bool = flag("Penalty to Parry")
    downed_only: bool = False
    magic: bool = flag("Magic")
    quality: Quality = Quality.IRON
    struck_as: Quality = Quality.IRON
    toughness: int = whole("Toughness", 99, default=0)
    missile: Missile | None = None
    shots: int = whole("Shots when loaded", 999, least=1, default=1)
    reload_cost: int = whole("Reload SR", 99, default=READY_COST)
    reload_rounds: int = whole("Reload rounds", 99, default=0)
    automatic: bool = flag("Automatic")
    blast: int | None = whole("Blast Might", 99, default=None)
    scatters: bool = False
    on_foot_only: bool = False
    slow: bool = False
    venom: Poison | None = None

    @property
    def opening(self) -> Opening:
        """Throwing a grenade is no attack, as far as Opening Moves go."""
        lobbed = self.blast is not None and self.missile is Missile.THROWN
        return Opening.NON_COMBAT if lobbed else Opening(self.mode.value)

    @property
    def natural(self) -> bool:
        return not self.hands

    @property
    def is_pole(self) -> bool:
        return self.is_a(*_POLES)

    @property
    def is_in_the_way(self) -> bool:
        """A shield that is larger than a buckler, for someone without its Trait."""
        return self.blocks and not self.trained and self.reach > _BUCKLER_REACH

    @property
    def only_thrusts(self) -> bool:
        return self.is_pole and "slash" not in self.effects

    @property
    def uses_strength(self) -> bool:
        return self.missile in (None, Missile.THROWN)

    @property
    def fires_prone(self) -> bool:
        return self.missile not in (Missile.THROWN, Missile.ARROW)

    @property
    def dice(self) -> str:
        if self.blast is not None:
            return f"blast {self.blast}"
        return self.damage and damage_dice(self.damage, self.might).removeprefix("0+")

    def is_a(self, *families: str) -> bool:
        return any(family in self.family for family in families)

    def by_the_haft(self) -> "Weapon":
        return self.but(
            damage=HAFT_DAMAGE,
            might=self.might - self.own_might,
            attack_cost=max(self.parry_cost or 0, LEAST_ATTACK_COST),
            energy=Energy.KINETIC,
            effects={},
            venom=None,
        )


def conjured(name: str) -> Weapon:
    """What a power attacks with. It is in nobody's hand or kit."""
    return Weapon(name=name[:MAX_NAME], thing=_NO_THING, strike_rank=0, attack_cost=1)


def from_arm(arm: Arm, wielder: Character) -> Iterator[Weapon]:
    """A line of a character's sheet, then any other grip that their Stunts allow."""
    line = arm.line
    shared = Weapon(
        name=arm.name[:MAX_NAME],
        thing=arm.key,
        family=line.weapon.traits.casefold(),
        trained=bool(arm.roll.traits),
        strike_rank=min(max(0, arm.strike_rank), 199),
        attack_cost=line.attack_cost,
        might=line.might,
        penalties=line.penalties,
        effects=line.effects,
    )
    if isinstance(line, RangedLine):
        yield _ranged(shared, line, wielder)
        return
    weapon = _melee(shared, line).but(downed_only=arm.downed_only)
    if weapon.natural and arm.key != KICK and wielder.trait("Deflect"):
        weapon = weapon.but(parry=parry_with(line.weapon.parry + 1, line.might))
    yield weapon
    if weapon.hands == 1 and weapon.is_a("axe", "hammer", "mace") and wielder.trait("Change Grip"):
        yield _shortened(weapon, "short grip", reach=1, might=1)
    if weapon.is_a("sword") and wielder.trait("Half-Swording"):
        two_handed = weapon.hands == 2 and not weapon.light
        yield _shortened(weapon, "half-sword", reach=2, might=int(two_handed)).but(hands=2)


def _melee(weapon: Weapon, line: MeleeLine) -> Weapon:
    gear = line.weapon
    slung = gear.blocks or line.parry_cost is None
    return weapon.but(
        attack_cost=max(line.attack_cost, LEAST_ATTACK_COST),
        parry_cost=line.parry_cost and max(line.parry_cost, LEAST_PARRY_COST),
        opening_cost=line.opening_cost * gear.opens_at_reach,
        ready_cost=line.attack_cost if slung else line.parry_cost,
        damage=line.dice,
        energy=gear.energy,
        parry=line.parry,
        reach=gear.reach,
        own_might=gear.might,
        hands=0 if gear.quality is Quality.FLESH else 2 if line.grip is Grip.TWO_HANDS else 1,
        off_hand=gear.blocks or line.grip is Grip.OFF_HAND,
        light=gear.category is Category.LIGHT,
        flail=gear.parry_penalty,
        blocks=gear.blocks,
        coverage=gear.coverage,
        quality=gear.quality,
        struck_as=struck_as(gear),
        toughness=gear.toughness,
    )


def _ranged(weapon: Weapon, line: RangedLine, wielder: Character) -> Weapon:
    gear, ammunition = line.weapon, line.ammunition
    missile = {
        Propulsion.THROWN: Missile.THROWN,
        Propulsion.DRAWN: Missile.ARROW,
        Propulsion.BEAM: Missile.BEAM,
    }.get(gear.propulsion, Missile.QUARREL if weapon.is_a("crossbow") else Missile.BULLET)
    handgun = weapon.is_a("pistol", "beam gun")
    fast = weapon.family == "bow" and not gear.on_foot_only and wielder.trait("Fast Shooting")
    return weapon.but(
        mode=Mode.RANGED,
        damage=line.damage if missile is Missile.BEAM else line.dice,
        might=0 if missile is Missile.BEAM else line.might,
        energy=line.energy,
        reach=RANGED_REACH,
        opening_cost=RANGED_REACH,
        ready_cost=READY_COST if missile is Missile.THROWN else ceil(line.attack_cost / 2),
        metres=line.metres,
        band=line.band,
        burst=line.burst,
        hands=1 if handgun or missile is Missile.THROWN or weapon.is_a("sling") else 2,
        off_hand=bool(handgun and wielder.trait("Sword and Pistol")),
        missile=missile,
        shots=max(1, line.shots),
        reload_cost=0 if fast else gear.reload_cost or READY_COST,
        reload_rounds=gear.reload_rounds,
        automatic=gear.automatic,
        blast=ammunition.blast if ammunition else None,
        scatters=bool(ammunition and ammunition.scatters),
        on_foot_only=gear.on_foot_only,
    )


def _shortened(weapon: Weapon, grip: str, reach: int, might: int) -> Weapon:
    """Either grip takes 2 off the cost of an attack, and 1 off a Parry's."""
    return weapon.but(
        name=f"{weapon.name[:40]} ({grip})",
        reach=max(0, weapon.reach - reach),
        strike_rank=max(0, weapon.strike_rank - reach),
        might=weapon.might - might,
        attack_cost=max(weapon.attack_cost - 2, LEAST_ATTACK_COST),
        parry_cost=weapon.parry_cost and max(weapon.parry_cost - 1, LEAST_PARRY_COST),
    )


def from_block(attack: Attack, thing: int, creature: Creature) -> Weapon:
    """An attack of a stat block."""
    reach = RANGED_REACH if attack.mode is Mode.RANGED else min(max(0, attack.strike_rank - creature.strike_rank), 99)
    effects = {name.lower().replace(" ", "-").replace("crush", "stun"): to for name, to in attack.effects.items()}
    weapon = Weapon(**attack.__dict__, thing=thing, family=attack.name.casefold(), reach=reach).but(
        effects=effects,
        opening_cost=reach * (attack.opens_at_reach or attack.mode is Mode.RANGED),
        venom=venom_of(attack, creature),
    )
    if attack.is_of_the_body:
        return weapon.but(hands=0, quality=Quality.FLESH, struck_as=Quality.FLESH)
    weapon = weapon.but(hands=2 if weapon.is_a(*_TWO_HANDED) else 1, toughness=_BLOCK_TOUGHNESS)
    if attack.mode is Mode.RANGED:
        return _shooting(weapon.but(ready_cost=ceil(attack.attack_cost / 2)))
    wooden = attack.blocks or weapon.is_pole or weapon.is_a("club")
    return weapon.but(
        ready_cost=attack.attack_cost if attack.blocks else attack.parry_cost or attack.attack_cost,
        own_might=max(0, attack.might - creature.might),
        off_hand=attack.blocks,
        struck_as=Quality.WOOD if wooden else Quality.IRON,
    )


def _shooting(weapon: Weapon) -> Weapon:
    if weapon.energy is not Energy.KINETIC:
        return weapon.but(missile=Missile.BEAM, shots=1 if weapon.one_shot else _BLOCK_CLIP, automatic=True)
    if weapon.is_a("crossbow"):
        return weapon.but(missile=Missile.QUARREL, reload_rounds=_BLOCK_RELOAD_ROUNDS)
    if weapon.is_a("bow", "sling", "blowgun"):
        return weapon.but(missile=Missile.ARROW)
    if weapon.is_a(*_GUNS):
        return weapon.but(missile=Missile.BULLET, reload_rounds=_BLOCK_RELOAD_ROUNDS)
    return weapon.but(missile=Missile.THROWN, ready_cost=READY_COST)
