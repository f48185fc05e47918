"""Close combat weapons, from a type and a Reach, or by changing one that exists."""

import re
from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.dice.notation import parse
from pyrules.dice.totals import totals
from pyrules.model import Term, whole
from pyrules.reference.entries import Cell
from pyrules.revolution.gear.breakage import struck_as
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.models import MAX_NAME, Dice, MeleeWeapon, listed
from pyrules.revolution.gear.prices import is_costly, price_of
from pyrules.revolution.gear.rows import Cells, row_named
from pyrules.revolution.gear.terms import Category, Quality, Trigger, Wealth
from pyrules.revolution.workshop.design import DIE_STEPS, Design, change, cost_of, nearest, unusual
from pyrules.revolution.workshop.formulas import worked_out

LEAST_ATTACK_COST = 3
LEAST_PARRY_COST = 2
SMALLEST_BLUNT_PAIR = 3
SMALLEST_EDGED_PAIR = 6
SECOND_HEADS = {"Axe", "Hammer", "Polearm"}
SECOND_HEAD_DAMAGE = "1d4"
CRUSHING = {"Mace", "Hammer"}
TABLED_EFFECTS = {"impale": "Impale", "slash": "Slash", "entangle": "Entangle", "keep_distance": "Keep Distance"}
EFFECTS = TABLED_EFFECTS | {"crush": "Crush", "bash": "Bash"}
MODIFICATIONS = "melee-weapon-modifications"


class MeleeType(Term):
    WOOD_AXE = "wood axe"
    BATTLE_AXE = "battle axe"
    CLUB = auto()
    SWORD_CLUB = "sword-club"
    STAFF = auto()
    MACE = auto()
    HAMMER = auto()
    FLAIL = auto()
    SPEAR = auto()
    POLEARM = auto()
    SWORD = auto()
    MODERN_SWORD = "modern sword"
    DAGGER = auto()
    SHIELD = auto()
    WHIP = auto()

    @property
    def row(self) -> Cells:
        tables = ("melee-design-handling", "melee-design-damage", "melee-design-effects")
        return row_named(self, "designing_weapons", "designing-melee-weapons", *tables)


class MeleeModifications(Design):
    """Steps up or down from a weapon's own figures."""

    rule: ClassVar[str] = MODIFICATIONS

    impale: int = change("Impale", 3)
    slash: int = change("Slash", 3)
    entangle: int = change("Entangle", 3)
    keep_distance: int = change("Keep Distance", 3)
    crush: int = change("Crush", 3)
    bash: int = change("Bash", 3)
    strength: int = change("STR needed", 10)
    damage: int = change("Damage die", 3)
    parry: int = change("Parry", 5)
    toughness: int = change("Toughness", 10)
    attack_cost: int = change("Attack SR", 10)
    parry_cost: int = change("Parry SR", 10)
    quality: int = whole("Quality", 3, default=0)
    second_head: Dice = Field(default="", title="Second head's damage", max_length=20)

    def applied_to(self, weapon: MeleeWeapon) -> MeleeWeapon:
        """Any weapon, stock or not, with these changes."""
        value = self.at_least(1, "Value", weapon.value + self._cost(weapon))
        quality = self._quality(weapon)
        costly = is_costly(weapon) or self.quality > 0
        same_price = (value, costly) == (weapon.value, is_costly(weapon))
        damage = self._dice(weapon.damage, weapon)
        changes = {
            **self._effects(weapon),
            **self._costs(weapon),
            "strength": self.at_least(0, "STR", weapon.strength + self.strength),
            "damage": damage,
            "second_head": self._second_head(weapon, damage),
            "cutting_damage": weapon.cutting_damage and self._dice(weapon.cutting_damage, weapon),
            "parry": self.at_least(0, "Parry", weapon.parry + self.parry),
            "toughness": self._toughness(weapon),
            "quality": quality,
            "hafted": weapon.hafted or (weapon.quality is Quality.WOOD and self.quality > 0 and not weapon.blocks),
            "value": value,
            "price": weapon.price if same_price else price_of(value, weapon.wealth, costly=costly),
        }
        return self.made(MeleeWeapon, **dict(weapon) | changes)

    def _cost(self, weapon: MeleeWeapon) -> int:
        raises_wood = self.toughness > 0 and struck_as(weapon) is Quality.WOOD
        steps = [
            *((getattr(self, effect), "Combat Effect") for effect in EFFECTS),
            (self.strength, "STR needed"),
            (self.damage, "Damage die"),
            (self.parry, "Parry"),
            (self.toughness * (2 if raises_wood else 1), "Toughness"),
            (self.attack_cost, "SR cost"),
            (self.parry_cost, "SR cost"),
            (self.quality, "Quality"),
        ]
        return sum(cost_of(number, figure, MODIFICATIONS) for number, figure in steps)

    def _effects(self, weapon: MeleeWeapon) -> dict[str, Trigger]:
        raised = sum(max(0, getattr(self, effect)) for effect in EFFECTS)
        if raised > 1 and SECOND_HEADS.isdisjoint(listed(weapon.traits)):
            raise self.refusal("Only an axe, a hammer or a polearm can raise its Combat Effects by more than one step")
        return {
            effect: self.stepped_effect(title, getattr(weapon, effect), getattr(self, effect))
            for effect, title in EFFECTS.items()
        }

    def _second_head(self, weapon: MeleeWeapon, damage: str) -> str:
        dice = self.second_head or weapon.second_head
        if dice and SECOND_HEADS.isdisjoint(listed(weapon.traits)):
            raise self.refusal("Only an axe, a hammer or a polearm can have a second head")
        cap = max(damage, SECOND_HEAD_DAMAGE, key=_highest)
        if dice and _highest(dice) > _highest(cap):
            raise self.refusal(f"The second head would do {dice}, and the most is {cap}")
        return dice

    def _costs(self, weapon: MeleeWeapon) -> dict[str, int | None]:
        if weapon.parry_cost is None and (self.parry or self.parry_cost):
            raise self.refusal(f"{weapon.name} cannot Parry")
        return {
            "attack_cost": self.at_least(LEAST_ATTACK_COST, "The attack cost", weapon.attack_cost + self.attack_cost),
            "cutting_cost": weapon.cutting_cost and weapon.cutting_cost + self.attack_cost,
            "parry_cost": weapon.parry_cost
            and self.at_least(LEAST_PARRY_COST, "The Parry cost", weapon.parry_cost + self.parry_cost),
        }

    def _dice(self, dice: str, weapon: MeleeWeapon) -> str:
        if not self.damage:
            return dice
        match = re.fullmatch(r"(\d+)d(\d+)", dice)
        if not match:
            raise self.refusal(f"Only plain dice, such as 1d8, have steps, and {dice} does not")
        edged = weapon.slash is not Trigger.NONE and weapon.cutting_damage == ""
        pair = SMALLEST_EDGED_PAIR if edged else SMALLEST_BLUNT_PAIR
        smallest = pair if int(match[1]) > 1 else DIE_STEPS[0]
        return f"{match[1]}d{self.stepped_die(int(match[2]), self.damage, smallest)}"

    def _toughness(self, weapon: MeleeWeapon) -> int:
        if self.toughness and not weapon.toughness:
            raise self.refusal(f"{weapon.name} cannot be broken, so it has no Toughness to change")
        return weapon.toughness and self.at_least(1, "Toughness", weapon.toughness + self.toughness)

    def _quality(self, weapon: MeleeWeapon) -> Quality:
        quality = weapon.quality.shifted(self.quality)
        if quality.rank < weapon.quality.rank + self.quality:
            raise self.refusal(f"Quality starts at {weapon.quality} and can only go up to {quality}")
        return quality


class MeleeVariant(MeleeModifications):
    """A stock weapon, changed."""

    weapon: str = Field(default="broadsword", title="Stock weapon", max_length=MAX_NAME)

    def gear(self) -> MeleeWeapon:
        return self.applied_to(stock(MeleeWeapon, self.weapon))


class MeleeDesign(MeleeModifications):
    """A new weapon.

    >>> MeleeDesign(type=MeleeType.BATTLE_AXE, reach=6).gear().damage
    '2d6'
    """

    rule: ClassVar[str] = "designing-melee-weapons"

    type: MeleeType = Field(default=MeleeType.SWORD, title="Type")
    reach: int = whole("Reach", 30, least=1, default=6)

    def gear(self) -> MeleeWeapon:
        return self.applied_to(self._standard())

    def remarks(self) -> list[str]:
        return unusual("Reach", self.reach, self.type.row["Usual Reach"]) + super().remarks()

    def typical(self) -> Self:
        return self.but(reach=nearest(self.reach, self.type.row["Usual Reach"]))

    def _standard(self) -> MeleeWeapon:
        row = self.type.row
        family = row_named(str(row["Family"]), "designing_weapons", "melee-design-categories")
        category, toughness, weight = self._category(family)
        formulas = row.get("If two-handed", row["Damage"]) if category is Category.TWO_HANDED else row["Damage"]
        damage, *cutting_damage = map(self._damage, str(formulas).split(" or "))
        attack, *cutting = (max(LEAST_ATTACK_COST, self._of(cost)) for cost in str(row["Attack SR"]).split(" or "))
        wealth, value, wooden = Wealth(str(row["Wealth"])), self._of(row["Value"]), family["Material"] == "Wood"
        is_shield = self.type is MeleeType.SHIELD
        return self.made(
            MeleeWeapon,
            name=self.type.capitalize(),
            category=category,
            traits=row["Trait"],
            reach=self.reach,
            attack_cost=attack,
            parry_cost=max(LEAST_PARRY_COST, self._of(row["Parry SR"])) if "Parry SR" in row else None,
            damage=damage,
            cutting_damage="".join(cutting_damage),
            cutting_cost=next(iter(cutting), None),
            might=int(row.get("Might", 0)),
            parry=self._of(row.get("Parry", 0)),
            strength=max(0, self._of(row["STR"])),
            toughness=toughness,
            quality=Quality.WOOD if wooden else Quality.IRON,
            hafted=family["Material"] == "Hafted iron",
            **{effect: row.get(title, Trigger.NONE) for effect, title in TABLED_EFFECTS.items()},
            crush=Trigger.EFFECT if row["Trait"] in CRUSHING else Trigger.NONE,
            bash=Trigger.EFFECT if is_shield else Trigger.NONE,
            blocks=is_shield,
            coverage=(self.reach - 1) * is_shield,
            parry_penalty=self.type is MeleeType.FLAIL,
            hand_carried=category is Category.TWO_HANDED,
            notes=f"It makes Ranged Attacks, up to {self.reach} m." * (self.type is MeleeType.WHIP),
            weight=weight,
            wealth=wealth,
            value=value,
            price=price_of(value, wealth, costly=not wooden),
        )

    def _category(self, family: Cells) -> tuple[Category, int, int]:
        """The category at this Reach, with its Toughness and weight."""
        longest = ""
        for category in Category:
            if cell := family.get(category.capitalize()):
                reaches, toughness, weight = listed(str(cell))
                _, _, longest = reaches.partition("-")
                if not longest or self.reach <= int(longest):
                    return category, self._of(toughness), self._of(weight)
        raise self.refusal(f"A {self.type} has a Reach of {longest} at most")

    def _damage(self, formula: str) -> str:
        number, _, sides = formula.removesuffix(")").partition("d(")
        smallest = SMALLEST_BLUNT_PAIR if int(number) > 1 else DIE_STEPS[0]
        return f"{number}d{self.stepped_die(self._of(sides), smallest=smallest)}"

    def _of(self, formula: Cell) -> int:
        return worked_out(formula, self.reach)


def _highest(dice: str) -> int:
    return max(totals(parse(dice)).ways)
