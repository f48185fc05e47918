"""Each designer of the workshop, as a form."""

from functools import cache
from typing import NamedTuple

from pyrules.revolution.gear import Item, MeleeWeapon
from pyrules.revolution.gear.catalogue import all_stock, names
from pyrules.revolution.workshop.armour import ArmourDesign
from pyrules.revolution.workshop.design import Design
from pyrules.revolution.workshop.items import Enlargement, ItemDesign
from pyrules.revolution.workshop.materials import Material, Role
from pyrules.revolution.workshop.melee import MeleeDesign, MeleeModifications, MeleeVariant
from pyrules.revolution.workshop.ranged import AmmunitionDesign, RangedDesign, RangedType
from pyrules_web.ui.controls import Control, Select, Stepper, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.generated import control_for, options_of

NAME = Text("name", prose=True, placeholder="Optional")
STEPS = "Modifications, in steps up or down"
# The five designers. Two of them can start from nothing or from stock gear.
FAMILIES = {
    "Melee": {"melee": "A new weapon", "variant": "Change a stock one"},
    "Ranged": {"ranged": ""},
    "Ammo": {"ammunition": ""},
    "Armour": {"armour": ""},
    "Item": {"item": "A new item", "larger": "A larger stock one"},
}


class Designer(NamedTuple):
    design: type[Design]
    sections: list[Section]


def _controls(design: type[Design], *names: str, rare: bool = False) -> tuple[Control, ...]:
    return tuple(control_for(design, name, rare=rare) for name in names)


def _material(role: Role) -> Control:
    described = {each.value: f"{each.capitalize()}, {each.points} AP" for each in role.materials}
    return Select(role.value, "revolution/armour-materials", options=options_of([Material.NONE]) | described)


def modifications() -> Section:
    steps = [name for name in MeleeModifications.model_fields if name not in ("name", "second_head")]
    head = Text("second_head", "revolution/weapon-figures", placeholder="None", rare=True)
    return Section((*_controls(MeleeVariant, *steps), head), STEPS)


@cache
def designer(name: str) -> Designer | None:
    """Built when asked for, since each reads tables of its own."""
    match name:
        case "melee":
            chosen = Section((*_controls(MeleeDesign, "type", "reach"), NAME))
            return Designer(MeleeDesign, [chosen, modifications()])
        case "variant":
            chosen = Section((Select("weapon", options=names(MeleeWeapon)), NAME))
            return Designer(MeleeVariant, [chosen, modifications()])
        case "ranged":
            kind = Select("type", options={each.value: str(each.row["Type"]) for each in RangedType})
            chosen = Section((kind, *_controls(RangedDesign, "strength"), NAME))
            steps = _controls(RangedDesign, "range", "load", "automatic", "burst", "might")
            return Designer(RangedDesign, [chosen, Section(steps, STEPS)])
        case "ammunition":
            chosen = Section(
                (*_controls(AmmunitionDesign, "type"), *_controls(AmmunitionDesign, "energy", rare=True), NAME)
            )
            steps = _controls(AmmunitionDesign, "damage", "impale", "slash", "burst", "range")
            return Designer(AmmunitionDesign, [chosen, Section(steps, STEPS)])
        case "armour":
            controls = (
                control_for(ArmourDesign, "element", "revolution/armour-elements"),
                *map(_material, Role),
                Stepper("padding_from", blank="Best"),
                Stepper("plating_from", blank="Best"),
                Stepper("limbs", rare=True),
                NAME,
                *_controls(ArmourDesign, "heavy", "common"),
            )
            return Designer(ArmourDesign, [Section(controls)])
        case "item":
            fields = ("type", "base_value", "modifications", "toughness", "scores", "wealth", "costly")
            return Designer(ItemDesign, [Section((*_controls(ItemDesign, *fields), NAME))])
        case "larger":
            items = {
                each.rule: f"{each.name}, {each.capacity} {each.unit}" for each in all_stock(Item) if each.capacity
            }
            controls = (Select("item", options=items), Stepper("capacity"), NAME)
            return Designer(Enlargement, [Section(controls)])
    return None
