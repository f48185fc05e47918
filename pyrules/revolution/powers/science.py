"""Weird Science: a device's Value, and the Conflicts that design, build and mend it."""

from collections.abc import Iterator
from enum import auto
from math import ceil
from typing import Self

from pydantic import Field

from pyrules.errors import IllegalMove
from pyrules.model import Term, whole
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.powers.casting import Breach, Scores, too_high, too_low
from pyrules.revolution.powers.catalogue import listed, usable
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.flaws import FlawTable
from pyrules.revolution.powers.models import Device
from pyrules.revolution.powers.spells import Spell, Strand
from pyrules.revolution.powers.terms import Attribute, System, Use
from pyrules.revolution.time_scale import TimeScale

BREWED_AS_ANTIDOTES = ("healing-potion", "poison-device")
SPIDER = "clockwork-spider"


class Task(Term):
    BLUEPRINT = auto()
    BUILD = auto()
    BUILD_WITHOUT_BLUEPRINT = "build without blueprint"
    REPAIR = auto()
    UNDERSTAND = auto()


class Design(Scores):
    """`extras` is the Basic Value of its features, and of any Combined effect that has a Might of its own.

    >>> Design(id="clockwork-spider", might=3, combine=2).value
    20
    """

    id: str
    extras: int = whole("Extra features", 99, default=0)
    one_use: bool = Field(default=False, title="One use")
    batch: int = whole("Batch", 999, least=1, default=1)
    combined: str = Field(default="", title="Combined with")
    kind: str = Field(default="", title="Energy, Characteristic or kind", max_length=40)
    wealth: Wealth = Field(default=Wealth.AVERAGE, title="Its Wealth level")

    @classmethod
    def plain(cls, device_id: str) -> Self:
        """The simplest design of a device."""
        device = listed(Device, device_id)
        return cls.model_validate({"id": device_id} | {each.value: device[each].start for each in Attribute})

    @property
    def device(self) -> Device:
        return listed(Device, self.id)

    @property
    def lifetime(self) -> Lifetime:
        """A lasting device can be built for one use, but never the other way round."""
        return Lifetime.ONE_USE if self.one_use else self.device.made

    @property
    def basic_value(self) -> int:
        return super().basic_value + self.extras

    @property
    def value(self) -> int:
        return self.lifetime.value_of(self.basic_value) + self.batch - 1

    @property
    def flaw_table(self) -> FlawTable:
        return FlawTable.DRUG if Use.DRUG in self.device.uses else FlawTable.DEVICE

    def breaches(self) -> Iterator[Breach]:
        device = self.device
        for attribute in Attribute:
            yield from too_low(device, attribute, self[attribute], device[attribute].starting(0))
            yield from too_high(device, attribute, self[attribute])
        if self.combine and self.might < device.might_to_combine:
            yield Breach(f"{device.name} needs Might {device.might_to_combine} to Combine", f"revolution/{self.id}")
        if self.combined and not self.combine:
            yield Breach("A Combined effect needs Combine 1", "revolution/device-attributes")
        if self.batch > 1 and Use.AMMUNITION not in device.uses:
            yield Breach("Only ammunition is made in batches", "revolution/device-attributes")

    def spell(self) -> Spell:
        """A Combined power shares the device's Might, and takes the place of an effect that it repeats."""
        own, power = self.device, usable(self.combined, System.SCIENCE) if self.combined else None
        repeated = power is not None and own.amounts.items() <= power.amounts.items()
        strands = [Strand(each.id, self.might, self.kind) for each in (None if repeated else own, power) if each]
        name = f"{own.name} ({detail})" if (detail := power.named(self.kind) if power else self.kind) else own.name
        # Only a projector gives a Paralyser its Range, so it must then hit and need not overcome.
        lead = "energy-projector" if self.id == "paralyser" and self.range else self.id
        return Spell(name=name, lead=lead, system=System.SCIENCE, might=self.might, strands=tuple(strands))

    def plan(self, task: Task, maker: Wealth = Wealth.AVERAGE, damage: int = 0) -> Plan:
        """Mending or working out a device is one Time Scale quicker than building it, and adds its damage.

        The opposition has a Bonus for each Wealth level that the device is above its maker, or else a Penalty.
        """
        rows = entry("revolution", "weird_science", "device-creation").rows
        skill, rating = next((skill, rating) for name, skill, rating in rows if Task(str(name)) is task)
        exists = task in (Task.REPAIR, Task.UNDERSTAND)
        building = TimeScale.NARRATIVE if self.lifetime is Lifetime.ONE_USE else TimeScale.DOWNTIME
        scale = list(TimeScale)[list(TimeScale).index(building) - exists]
        gap = self.wealth.rank - maker.rank
        opposition = Entrant(
            name=self.device.name,
            pool=min(self.value + (damage if exists else 0), MAX_POINTS),
            rating=int(rating),
            bonuses=max(0, gap),
            penalties=max(0, -gap),
        )
        terms = Terms(
            basis=(Characteristic.INT,),
            using=Skill(str(skill)),
            ticked=(self.device.name,),
            quick_exits=tuple(Camp) if task is Task.REPAIR else (Camp.OPPOSITION,),
        )
        return Plan(
            terms=terms, opposition=(opposition,), scale=TimeScale.DOWNTIME if task is Task.BLUEPRINT else scale
        )


def starting_blueprints(knowledge: int, craft: int) -> tuple[int, int]:
    """How many blueprints a new scientist knows, one per Knowledge Slot, and their highest Basic Value."""
    return ceil(knowledge / 10), max(knowledge, craft) // 10


def spider_dex_dice(might: int, size: int) -> int:
    """A Clockwork Spider's d6s of DEX: one, and one more for each point of Might not spent on Size Class."""
    if size > might:
        raise IllegalMove(f"Might {might} cannot pay for Size Class {size}", f"revolution/{SPIDER}")
    return 1 + might - size


def limb_damage(might: int) -> str:
    """The weapon die of a glove or limb that is made an Enhanced Blade."""
    return f"1d{2 * might}"


def coil_after(might: int, incoming: int) -> int:
    """A Protective Coil loses whatever Might it soaks up."""
    return max(0, might - max(0, incoming))
