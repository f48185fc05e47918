import pytest

from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.gear.arms import lines_of, throwing
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Kit, Possession
from pyrules.revolution.gear.models import MeleeWeapon
from tests.revolution.characters.table import hero

KIT = Kit(id="hero/kit", character="hero")


def held(weapon):
    return Possession(key=1, gear=stock(MeleeWeapon, weapon))


@pytest.mark.parametrize(("on", "traits"), [(False, 0), (True, 1)])
def test_a_one_handed_trait_covers_a_great_sword_under_the_option(on, traits):
    line, *_ = lines_of(held("greatsword"), hero("1H Sword"), KIT, CharacterOptions(either_grip=on))
    assert line.roll.traits == traits


@pytest.mark.parametrize(
    ("line", "on", "traits"), [("1H Spear", False, 1), ("1H Spear", True, 0), ("Ranged Combat [Spear]", True, 1)]
)
def test_only_a_ranged_trait_throws_under_the_option(line, on, traits):
    assert throwing(held("short-spear"), hero(line), KIT, CharacterOptions(throwing_apart=on)).roll.traits == traits
