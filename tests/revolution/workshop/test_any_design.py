from enum import Enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.errors import IllegalMove
from pyrules.links.fields import build, fields_of
from pyrules.reference import sources
from pyrules.revolution.gear import Item, MeleeWeapon
from pyrules.revolution.gear.catalogue import names
from pyrules.revolution.workshop.armour import ArmourDesign
from pyrules.revolution.workshop.items import Enlargement, ItemDesign
from pyrules.revolution.workshop.melee import MeleeDesign, MeleeVariant
from pyrules.revolution.workshop.ranged import AmmunitionDesign, RangedDesign

DESIGNS = [ItemDesign, Enlargement, ArmourDesign, MeleeDesign, MeleeVariant, RangedDesign, AmmunitionDesign]
STOCK = {"item": Item, "weapon": MeleeWeapon}
RULES = {
    f"revolution/{entry.id}"
    for topic in ("crafting", "designing_armour", "designing_weapons")
    for entry in sources.read("revolution", topic).entries
}


def choices(name, field):
    if name in STOCK:
        return list(names(STOCK[name]))
    if isinstance(field.info.default, Enum):
        return list(type(field.info.default))
    if name == "name":
        return [" ", "Mine"]
    if name == "second_head":
        return ["", "1d4", "2d10"]
    return [0, 1] if field.info.annotation is bool else field.limits


def forms(design):
    fields = {name: st.sampled_from(choices(name, field)).map(str) for name, field in fields_of(design).items()}
    return st.fixed_dictionaries({}, optional=fields)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_blank_form_is_a_design_that_can_be_built(design):
    assert all(field.info.title for field in fields_of(design).values())
    assert build(design, {}).gear().value > 0


@pytest.mark.parametrize("design", DESIGNS)
@given(data=st.data())
def test_any_filled_form_gives_priced_gear_or_names_a_rule(design, data):
    filled = build(design, data.draw(forms(design)))
    try:
        priced, rule = filled.gear().price > 0, None
    except IllegalMove as refusal:
        priced, rule = False, refusal.rule
    assert priced or rule in RULES
