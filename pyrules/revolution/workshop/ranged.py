"""Ranged weapons from their own STR, and ammunition from its type."""

from enum import auto
from math import ceil
from typing import ClassVar, Self

from pydantic import Field

from pyrules.model import Term, whole
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.equipping import CLIP_MIGHT, PROJECTILES
from pyrules.revolution.gear.models import Ammunition, RangedWeapon, listed
from pyrules.revolution.gear.prices import price_of
from pyrules.revolution.gear.rows import Cells, row_named
from pyrules.revolution.gear.terms import Band, Energy, Propulsion, Trigger, Wealth
from pyrules.revolution.workshop.design import Design, change, cost_of, nearest, unusual
from pyrules.revolution.workshop.formulas import worked_out

METRES_PER_STEP = 50
MIGHT_PER_STEP = 2
LOTS_IN_A_BATCH = 10
CLIPS_IN_A_CARTRIDGE = 5


class RangedType(Term):
    SLING = auto()
    BOW = auto()
    LONGBOW = auto()
    COMPOSITE_BOW = "composite bow"
    CROSSBOW = auto()
    VINTAGE_PISTOL = "vintage pistol"
    MUSKET = auto()
    REVOLVER = auto()
    PISTOL = auto()
    SMG = auto()
    RIFLE = auto()
    ASSAULT_RIFLE = "assault rifle"
    SHOTGUN = auto()
    BEAM_RIFLE = "beam rifle"
    BEAM_PISTOL = "beam pistol"

    @property
    def row(self) -> Cells:
        tables = ("designing-ranged-weapons", "ranged-design-handling", "ranged-design-loading")
        return row_named(self, "designing_weapons", *tables)


class AmmunitionType(Term):
    STONE_PELLET = "stone pellet"
    LEAD_PELLET = "lead pellet"
    ARROW = auto()
    QUARREL = auto()
    VINTAGE_BULLET = "vintage bullet"
    BULLET_5MM = "5 mm bullet"
    BULLET_7MM = "7 mm bullet"
    BULLET_9MM = "9 mm bullet"
    BULLET_45 = ".45 bullet"
    SLUG = auto()
    SHELL = auto()
    ENERGY_CARTRIDGE = "energy cartridge"

    @property
    def row(self) -> Cells:
        return row_named(self, "designing_weapons", "designing-ammunition", "ammunition-design-calibres")


class ShotDesign(Design):
    """The Modifications that go on a weapon or on its ammunition. A feature is added with 1 and removed with -1."""

    burst: int = change("Burst", 1)
    range: int = change("Range, in steps of 50 m", 20)

    def _value(self, standard: int, *steps: tuple[int, str]) -> int:
        all_steps = (*steps, (self.burst, "Burst"), (self.range, "Range"))
        cost = sum(cost_of(number, figure, "ranged-modifications") for number, figure in all_steps)
        return self.at_least(1, "Value", standard + cost)

    def _switched(self, feature: str, has: bool, step: int) -> bool:
        if has + step not in (0, 1):
            raise self.refusal(f"It already has {feature}" if has else f"It has no {feature} to remove")
        return bool(has + step)

    def _metres(self, standard: int) -> int:
        return self.at_least(1, "The range in metres", standard + self.range * METRES_PER_STEP)

    def _band(self, metres: int) -> Band:
        for band, limit in _limits().items():
            if metres <= limit:
                return band
        raise self.refusal(f"The range would be {metres} m, and the most is {limit}")


class RangedDesign(ShotDesign):
    """`strength` is the weapon's own, which is not what its user needs.

    >>> RangedDesign(type=RangedType.CROSSBOW, strength=11).gear().reload_rounds
    3
    """

    rule: ClassVar[str] = "designing-ranged-weapons"

    type: RangedType = Field(default=RangedType.BOW, title="Type")
    strength: int = whole("Weapon's own STR", 50, least=1, default=6)
    might: int = change("Might", 1)
    automatic: int = change("Automatic", 1)
    load: int = change("Load, in shots or 2 Might", 99)

    def gear(self) -> RangedWeapon:
        row = self.type.row
        propulsion, wealth = Propulsion(str(row["Power"])), Wealth(str(row["Wealth"]))
        is_beam = propulsion is Propulsion.BEAM
        if self.might and not is_beam:
            raise self.refusal("Only a beam weapon can change its Might")
        might = self.at_least(is_beam, "Might", self._of("Might") + self.might)
        features = listed(str(row.get("Features", "")))
        automatic = self._switched("Automatic", "Automatic" in features, self.automatic)
        burst = self._switched("Burst", "Burst" in features, self.burst)
        steps = (self.might, "Might"), (self.automatic * max(1, might), "Automatic, per Might"), (self.load, "Load")
        value = self._value(self._of("Value"), *steps)
        metres = self._metres(self._beam_metres() if is_beam else self._of("Range"))
        capacity = int(row["Load"]) + self.load * (MIGHT_PER_STEP if is_beam else 1)
        reload, unit = str(row["Reload"]).split()
        reloading = capacity if self.type is RangedType.REVOLVER else worked_out(reload, self.strength)
        return self.made(
            RangedWeapon,
            name=row["Type"],
            traits=row["Trait"],
            propulsion=propulsion,
            calibres=row["Fires"],
            attack_cost=self._of("Attack SR"),
            might=might,
            metres=metres,
            band=self._band(metres),
            strength=self._of("STR"),
            capacity=self.at_least(might if is_beam else 1, "Load", capacity),
            **{"reload_cost" if unit == "SR" else "reload_rounds": reloading},
            automatic=automatic,
            burst=burst,
            hand_carried="Hand-carried" in features,
            on_foot_only="On foot only" in features,
            wealth=wealth,
            value=value,
            price=price_of(value, wealth, costly=propulsion is not Propulsion.DRAWN),
        )

    def remarks(self) -> list[str]:
        return unusual("STR", self.strength, self.type.row["Usual S"]) + super().remarks()

    def typical(self) -> Self:
        return self.but(strength=nearest(self.strength, self.type.row["Usual S"]))

    def _of(self, column: str) -> int:
        return worked_out(self.type.row[column], self.strength)

    def _beam_metres(self) -> int:
        category = self._of("Range")
        if category > Band.XXXL.rank:
            raise self.refusal(f"The range category would be {category}, and the most is {Band.XXXL.rank}")
        return _limits()[list(Band)[category]]


class AmmunitionDesign(ShotDesign):
    """`energy` counts only for an energy cartridge. The price is for 10 projectiles, or for 20 Might."""

    rule: ClassVar[str] = "designing-ammunition"

    type: AmmunitionType = Field(default=AmmunitionType.ARROW, title="Type")
    energy: Energy = Field(default=Energy.LIGHT, title="Energy of a cartridge")
    impale: int = change("Impale", 2)
    slash: int = change("Slash", 2)
    damage: int = change("Damage die", 3)

    def gear(self) -> Ammunition:
        row = self.type.row
        is_energy = self.type is AmmunitionType.ENERGY_CARTRIDGE
        impale = self.stepped_effect("Impale", Trigger(str(row.get("Impale", "none"))), self.impale, Trigger.EFFECT)
        slash = self.stepped_effect("Slash", Trigger.NONE, self.slash, Trigger.EFFECT)
        damage = self._dice()
        burst = self._switched("Burst", row["Burst"] == "Yes", self.burst)
        metres = self._metres(int(row["Metres"]))
        steps = (self.impale, "Combat Effect"), (self.slash, "Combat Effect"), (self.damage, "Damage die")
        value = self._value(int(row["Value"]), *steps)
        batch = price_of(value, Wealth.POOR, costly=False)
        return self.made(
            Ammunition,
            name=row["Type"],
            calibres=row["Calibre"],
            damage=damage,
            energy=self.energy if is_energy else Energy.KINETIC,
            metres=metres,
            band=self._band(metres),
            impale=impale,
            slash=slash,
            burst=burst,
            scatters=self.type is AmmunitionType.SHELL,
            value=value,
            price=ceil(batch / (CLIPS_IN_A_CARTRIDGE if is_energy else LOTS_IN_A_BATCH)),
        )

    def remarks(self) -> list[str]:
        is_energy = self.type is AmmunitionType.ENERGY_CARTRIDGE
        lot = f"{CLIP_MIGHT} Might" if is_energy else f"{PROJECTILES} shots, or one clip"
        return [f"The price is for {lot}", *super().remarks()]

    def _dice(self) -> str:
        if self.type is AmmunitionType.ENERGY_CARTRIDGE:
            if self.damage:
                raise self.refusal("An energy's die is fixed. Change the weapon's Might instead")
            return f"1d{sides_of(self.energy)}"
        number, sides = map(int, plain(self.type.row["Damage"]).split("d"))
        if self.type is AmmunitionType.SHELL:
            return f"{self.at_least(1, 'The number of dice', number + self.damage)}d{sides}"
        return f"{number}d{self.stepped_die(sides, self.damage)}"


def _limits() -> dict[Band, int]:
    """How far each range category reaches, in metres."""
    rows = entry("revolution", "designing_weapons", "ranged-design-ranges").rows
    return {Band(str(band)): int(metres) for band, _, metres in rows}
