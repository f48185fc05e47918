"""A power as it leaves its user, whatever system it came from."""

from typing import NamedTuple, Self

from pyrules.campaign import Draft
from pyrules.model import Model
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.conflict.sides import MAX_NAME
from pyrules.revolution.gear.energy import energy_named
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powered import A_POWER
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.effects import after_quick_exit
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.stacking import Active, changes_of
from pyrules.revolution.powers.terms import Quantity, System, Use


class Strand(NamedTuple):
    """One of the powers in a spell. `kind` fills in its qualifier."""

    power: str
    might: int
    kind: str = ""


class Spell(Model):
    """`lead` is the id of the power, Blessing or device that says how it is used. A `hostile` one must overcome.

    A foe's is `secret`.

    >>> Spell.plain("absorb-energy", 3, kind="Fire").active().changes[0].kind
    'Fire'
    """

    name: str
    lead: str
    system: System
    might: int
    strands: tuple[Strand, ...]
    lifetime: Lifetime = Lifetime.COMBAT
    ritual: bool = False
    basic_value: int = 1
    hostile: bool = False
    secret: bool = False

    @classmethod
    def plain(cls, power_id: str, might: int, system: System = System.ARCANE, kind: str = "") -> Self:
        name = usable(power_id, system).named(kind)
        return cls(name=name, lead=power_id, system=system, might=might, strands=(Strand(power_id, might, kind),))

    def __str__(self) -> str:
        return f"{self.name} {self.might}"

    def veil(self, draft: Draft, *phrases: str) -> None:
        """If it is secret, nothing that this move tells the players has its name, its Might or those phrases."""
        if self.secret:
            draft.veil(A_POWER, self.name, f"the {self.name}", self.name[:MAX_NAME], *phrases)

    @property
    def power(self) -> Power:
        return usable(self.lead, self.system)

    @property
    def powers(self) -> list[Power]:
        return [usable(strand.power, self.system) for strand in self.strands]

    @property
    def is_instant(self) -> bool:
        if Use.ENCHANTMENT in self.power.uses:
            return False
        return Use.INSTANT in self.power.uses or all(Use.INSTANT in power.uses for power in self.powers)

    @property
    def outlasts_its_blow(self) -> bool:
        """Whether a magician has Combined a lasting spell with one that is over once it is dealt."""
        lasting = [not (Use.INSTANT in each.uses or each.id == "heal") for each in self.powers]
        return self.system is System.ARCANE and any(lasting) and not all(lasting)

    def is_used_by(self, use: Use) -> bool:
        """A magician's Combined spells each bring their own way of being used. A Heal is kept up apart."""
        joined = self.powers[1:] if self.system is System.ARCANE else []
        return use in self.power.uses or any(use in each.uses and each.id != "heal" for each in joined)

    @property
    def energy(self) -> Energy:
        """That of the power in it that deals energy, or else of the first."""
        dealing = (each for each in self.strands if Quantity.ENERGY_MIGHT in usable(each.power, self.system).amounts)
        return energy_named(next(dealing, self.strands[0]).kind)

    @property
    def is_a_flash(self) -> bool:
        """A device's light blinds, and does no damage."""
        return self.system is System.SCIENCE and self.energy is Energy.LIGHT

    def kind_of(self, power_id: str) -> str | None:
        """The qualifier that a power has here, or None if it is no part of the spell."""
        return next((strand.kind for strand in self.strands if strand.power == power_id), None)

    def active(self, size: int = MEDIUM) -> Active:
        """What it does to a target of this Size Class. Light does nothing, except in a foe's eyes."""
        changes = [
            change
            for power, strand in zip(self.powers, self.strands, strict=True)
            if self.hostile or power.id != "light"
            for change in changes_of(power, strand.might, size, strand.kind)
        ]
        return Active(
            name=self.name,
            might=self.might,
            powers=tuple(strand.power for strand in self.strands),
            changes=tuple(changes),
            ritual=self.ritual,
            system=self.system,
        )

    def less(self, might: int) -> Self:
        strands = [strand._replace(might=max(0, strand.might - might)) for strand in self.strands]
        return self.but(might=max(0, self.might - might), strands=strands)

    def halved(self) -> Self:
        strands = [strand._replace(might=after_quick_exit(strand.might)) for strand in self.strands]
        return self.but(might=after_quick_exit(self.might), strands=strands)
