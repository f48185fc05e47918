import pytest
from pydantic import TypeAdapter

from pyrules.errors import BadInput
from pyrules.links.fields import build, flatten
from pyrules.revolution.gear import Ammunition, AnyGear, Armour, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.catalogue import TOPICS, all_stock, names, stock
from pyrules.revolution.gear.terms import Category, Quality, Trigger, Wealth


@pytest.mark.parametrize(
    ("kind", "count"), [(MeleeWeapon, 39), (RangedWeapon, 28), (Ammunition, 26), (Armour, 24), (Item, 20)]
)
def test_every_stock_thing_is_read_from_its_entry(kind, count):
    assert [gear.name for gear in all_stock(kind)] == list(names(kind).values())
    assert len(names(kind)) == count


def test_a_stock_weapon_has_the_figures_of_its_row():
    axe = stock(MeleeWeapon, "battleaxe")
    assert (axe.category, axe.reach, axe.attack_cost, axe.parry_cost) == (Category.HEAVY, 4, 8, 4)
    assert (axe.damage, axe.might, axe.slash, axe.impale) == ("1d6", 1, Trigger.EFFECT, Trigger.NONE)
    assert (axe.toughness, axe.quality, axe.hafted) == (8, Quality.IRON, True)
    assert (axe.wealth, axe.value, axe.price) == (Wealth.AVERAGE, 8, 160)


def test_an_unknown_id_is_refused():
    with pytest.raises(BadInput, match="“musket” is not among the melee weapons"):
        stock(MeleeWeapon, "musket")


def test_gear_of_any_kind_is_saved_and_comes_back_the_same():
    kit = [gear for kind in TOPICS for gear in all_stock(kind)]
    saved = TypeAdapter(list[AnyGear])
    assert saved.validate_json(saved.dump_json(kit)) == kit


@pytest.mark.parametrize("kind", TOPICS)
def test_gear_goes_through_a_form_unchanged(kind):
    assert [build(kind, flatten(gear)) for gear in all_stock(kind)] == all_stock(kind)


def test_home_made_gear_is_tidied():
    assert build(MeleeWeapon, {"name": "Pike", "damage": "1D10 + 1"}).damage == "1d10+1"
    assert build(Armour, {"name": "Hide", "layers": "2 / 1+;5"}).layers == "2/1+, 5/0+"


@pytest.mark.parametrize(
    ("kind", "texts", "problem"),
    [
        (MeleeWeapon, {"name": "Pike", "damage": "lots"}, "damage: expected dice"),
        (MeleeWeapon, {"name": "Pike"}, "damage: this is needed"),
        (Armour, {"name": "Hide", "torso": "thick"}, "torso: “thick” is not a layer"),
        (Item, {"name": "Anvil", "weight": "nan"}, "weight: "),
    ],
)
def test_bad_home_made_gear_names_its_field(kind, texts, problem):
    with pytest.raises(BadInput, match=problem):
        build(kind, texts)
