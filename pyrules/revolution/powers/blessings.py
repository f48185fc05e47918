"""A Blessing as it was prayed for, with the strength that Allegiance gave it."""

from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from pyrules.model import Model, whole
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.powers.casting import Breach, Casting, Reckoning, reaction_penalties, too_weak
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.models import Blessing, Choose, Power
from pyrules.revolution.powers.spells import Spell, Strand
from pyrules.revolution.powers.terms import Attribute, Quantity, System
from pyrules.revolution.skill import SkillRoll

ALLEGIANCE_PER_STEP = 10
# The parts of a Blessing whose qualifier is not the one in its name.
_OWN_KINDS = {
    ("disappear", "improve-trait"): "Sneak",
    ("healing-touch-of-deity", "restore-resource"): "",
    ("totem-of-the-beast", "grant-trait"): "",
}


class Granted(Model):
    """`allegiance` is the score when it was prayed for, and also its Short Range in metres.

    `chosen` is the id of the power in an Invoke, a Smite or a Mass. `kind` fills in any other qualifier.

    >>> Granted(id="heal-wound", allegiance=60).casting().might
    10
    """

    lifetime: ClassVar[Lifetime] = Lifetime.ADVENTURE

    id: str
    allegiance: int = whole("Allegiance", 300)
    chosen: str = Field(default="", title="Power")
    kind: str = Field(default="", title="Kind", max_length=40)
    resists: str = Field(default="Magic", title="Resists", max_length=40)
    venom: bool = Field(default=False, title="Venom")

    @property
    def blessing(self) -> Blessing:
        return listed(Blessing, self.id)

    @property
    def power(self) -> Power:
        """What says how it is used: the chosen power if there is one, and otherwise the Blessing itself."""
        return listed(Power, self.chosen, System.DIVINE) if self.chosen and self.blessing.choose else self.blessing

    @property
    def name(self) -> str:
        return self.blessing.named(self.power.named(self.kind) if self.power.id == self.chosen else self.kind)

    @property
    def minimum(self) -> int:
        return (self.venom and self.blessing.allegiance_with_venom) or self.blessing.allegiance

    @property
    def growth(self) -> int:
        """What each score marked + has gained."""
        return self.blessing.step * (max(0, self.allegiance - self.minimum) // ALLEGIANCE_PER_STEP)

    def casting(self, size: int = MEDIUM) -> Casting:
        """Its scores. A Cantrip in it keeps any lower limit of its own."""
        scores = {each.value: self.blessing[each].grown(self.growth) for each in Attribute}
        if self.blessing.choose in (Choose.HARMLESS_CANTRIP, Choose.OVERCOME_CANTRIP):
            limits = {each.value: most for each in Attribute if (most := self.power[each].most) is not None}
            scores |= {name: min(scores[name], most) for name, most in limits.items()}
        return Casting(unwilling=self.power.is_offensive, size=size).but(**scores)

    def parts(self) -> list[tuple[Power, int]]:
        """Each power in it, with its Might."""
        given = [
            (listed(Power, power, System.DIVINE), might.grown(self.growth)) for power, might in self.blessing.parts
        ]
        return given or [(self.power, self.casting().might)]

    def reckon(self, size: int = MEDIUM) -> Reckoning:
        """Its Value is the Basic one, in which the Might of each power in it counts separately."""
        casting = self.casting(size)
        return Reckoning(
            value=casting.basic_value - casting.might + sum(might for _, might in self.parts()),
            actions=1,
            life_points=0,
            overcome=casting.overcomes(self.power),
            breaches=(*self.breaches(), *too_weak(self.power, casting.might, size)),
        )

    def spell(self) -> Spell:
        strands = tuple(Strand(power.id, might, self._kind_of(power)) for power, might in self.parts())
        return Spell(
            name=self.name, lead=self.power.id, system=System.DIVINE, might=self.casting().might, strands=strands
        )

    def activation_roll(self, *, as_reaction: bool = False, hindrances: int = 0) -> SkillRoll | None:
        """None when no roll is needed. The first thing that would be a Penalty calls for one instead.

        `hindrances` counts 1 for an enemy god's ground or an undedicated weapon, and 2 for an enemy god's weapon.
        """
        penalties = hindrances + (reaction_penalties(self.power, actions=1) if as_reaction else 0)
        return SkillRoll(skill=self.allegiance, penalties=penalties - 1) if penalties else None

    def breaches(self) -> Iterator[Breach]:
        """Why the deity would not grant it."""
        rule = f"revolution/{self.id}"
        if self.allegiance < self.minimum:
            yield Breach(f"{self.name} needs Allegiance {self.minimum}, not {self.allegiance}", rule)
        if self.blessing.choose and not self.chosen:
            yield Breach(f"{self.name} needs a power to be chosen", rule)
        elif self.blessing.choose and (fault := self._fault_of(self.power)):
            yield Breach(f"{self.power.name} {fault}, so it cannot go in {self.blessing.name}", rule)

    def prayer_breaches(self, holiness: int, carried: int) -> Iterator[Breach]:
        """Why it cannot be prayed for. `carried` counts every unused copy of every Blessing."""
        yield from self.breaches()
        if carried >= holiness:
            yield Breach(f"Holiness {holiness} has no room for another Blessing", "revolution/holiness")

    def _kind_of(self, power: Power) -> str:
        return self.resists if Quantity.RESIST in power.amounts else _OWN_KINDS.get((self.id, power.id), self.kind)

    def _fault_of(self, power: Power) -> str:
        if System.DIVINE not in power.systems:
            return "is not a divine power"
        if self.blessing.choose is Choose.HARMLESS_CANTRIP:
            if power.is_offensive:
                return "is offensive"
        elif not (power.is_offensive and power.overcome):
            return "overcomes no target"
        if power.might.starting(1) > self.blessing.might.starting(1):
            return f"is Might {power.might.start}"
        return ""
