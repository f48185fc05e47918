"""Whatever someone attacks with: a blade, a bow, a claw or a power."""

from enum import auto
from typing import Self

from pydantic import Field

from pyrules.model import Model, Term, whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.gear.kit import MAX_COUNT
from pyrules.revolution.gear.models import MAX_NAME, Dice, flag
from pyrules.revolution.gear.terms import Band, Energy

MAX_SHOTS = 999
MIN_MIGHT, MAX_MIGHT = -20, 99


class Delivery(Term):
    """How an attack reaches its target. The last two are the kinds of power that can attack."""

    CLOSE = auto()
    RANGED = auto()
    PROJECTION = auto()
    OVERCOME = auto()

    @property
    def action(self) -> Action:
        return {Delivery.CLOSE: Action.CLOSE, Delivery.RANGED: Action.RANGED}.get(self, Action.POWER)

    @property
    def skill(self) -> Skill:
        return {Delivery.CLOSE: Skill.CLOSE_COMBAT, Delivery.RANGED: Skill.RANGED_COMBAT}.get(self, Skill.CONCENTRATION)

    @property
    def is_missile(self) -> bool:
        return self in (Delivery.RANGED, Delivery.PROJECTION)


class Weapon(Model):
    """`might` is the whole of it, the wielder's included. One that takes no `hands` need never be drawn.

    `item` is its key in the character's kit, and `reloaded` counts the rounds already spent on a long reload.
    """

    name: str = Field(title="Name", min_length=1, max_length=MAX_NAME)
    delivery: Delivery = Field(default=Delivery.CLOSE, title="Attack")
    trait: str = ""
    trained: bool = Field(default=True, title="Has its Trait")
    penalties: int = whole("Penalties to use it", 9, default=0)
    dice: Dice = Field(default="1d6", title="Damage die", min_length=1)
    might: int = whole("Might", MAX_MIGHT, least=MIN_MIGHT, default=0)
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    magic: bool = flag("Magic")
    blast: bool = flag("Its Might is a blast")
    overcomes: Characteristic = Field(default=Characteristic.WIL, title="Overcomes")
    hands: int = whole("Hands", 2, default=0)
    held: bool = Field(default=True, title="In hand")
    unarmed: bool = flag("Counts as unarmed")
    shield: bool = flag("Shield")
    effective: Band = Field(default=Band.MEDIUM, title="Effective Range")
    capacity: int = whole("Shots between reloads", MAX_SHOTS, least=1, default=1)
    fired: int = whole("Shots since reloading", MAX_SHOTS, default=0)
    shots: int | None = whole("Shots left in all", MAX_COUNT, default=None)
    reload_rounds: int = whole("Rounds to reload", 99, default=0)
    reloaded: int = 0
    burst: bool = flag("Burst")
    on_foot_only: bool = flag("On foot only")
    natural: bool = flag("Natural weapon")
    thrown: bool = flag("Thrown")
    venom: Poison | None = None
    item: int | None = None

    @property
    def loaded(self) -> bool:
        return self.delivery is not Delivery.RANGED or self.fired < self.capacity

    @property
    def spent(self) -> bool:
        return self.shots == 0

    def after_a_shot(self) -> Self:
        return self.but(fired=min(self.fired + 1, self.capacity), shots=self.shots and self.shots - 1)
