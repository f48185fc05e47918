import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.revolution.armour import layers_of, protection
from pyrules.revolution.gear import Ammunition, Armour, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.carrying import Burden, burden, concealed_limit, encumbrance, overloads
from pyrules.revolution.gear.catalogue import names, stock
from pyrules.revolution.gear.terms import Part
from pyrules.revolution.gear.wearing import fixed_points, is_soft, layers_worn, mismatches


def worn(*ids):
    return [stock(Armour, armour) for armour in ids]


def melee(*ids):
    return [stock(MeleeWeapon, weapon) for weapon in ids]


def test_pieces_make_one_line_of_layers():
    assert layers_worn(worn("open-helm", "mail-hauberk", "gambeson")) == layers_of("2/1+, 5/2+, 8/9+")


def test_without_a_helm_starred_coverage_is_one_worse():
    assert layers_worn(worn("gambeson", "mail-hauberk")) == layers_of("2/2+, 5/3+")
    assert layers_worn(worn("military-body-armour")) == layers_of("1/0+, 10/4+")


def test_a_suits_own_helm_counts_for_the_padding_beneath():
    assert layers_worn(worn("gambeson", "lorica-segmentata")) == layers_of("2/1+, 8/6+")


@pytest.mark.parametrize(
    ("part", "layers"),
    [(Part.HEAD, "8/6+"), (Part.TORSO, "5/0+"), (Part.ARMS, "2/2+, 5/3+"), (Part.LEGS, "5/3+"), (Part.TAIL, "")],
)
def test_each_location_shows_only_the_layers_that_can_be_hit(part, layers):
    assert layers_worn(worn("gambeson", "mail-hauberk", "open-helm"), part) == layers_of(layers)


@given(st.lists(st.sampled_from(list(names(Armour))), max_size=4), st.sampled_from(Part), st.integers(0, 12))
def test_layers_never_add(ids, part, roll):
    best = max((protection(armour.on(part), roll) for armour in worn(*ids)), default=0)
    assert protection(layers_worn(worn(*ids), part), roll) == best


def test_fixed_armour_points_are_the_mean_rounded_up():
    assert fixed_points(layers_of("5/0+, 6/4+")) == 6
    assert fixed_points(layers_of("8/9+")) == 1


def test_mail_is_soft_and_its_helm_is_not():
    assert [is_soft(worn("mail-suit"), roll) for roll in (8, 9)] == [True, False]
    assert not is_soft([], 5)


def test_a_helm_should_be_as_strong_as_the_suit():
    assert mismatches(worn("cuirass", "cuirassier-helmet")) == []
    assert mismatches(worn("kevlar-vest", "pilot-helmet")) == [
        "Pilot helmet goes with a suit of 6 AP at most, and Kevlar vest has 10"
    ]


@pytest.mark.parametrize(
    ("ids", "total"),
    [
        ((), 0),
        (("mail-hauberk", "open-helm"), 4),
        (("cuirass", "cuirassier-helmet"), 3),
        (("gambeson", "open-helm"), 3),
        (("gambeson", "hoplite-armour"), 8),
        (("gambeson", "mail-hauberk", "open-helm"), 5),
    ],
)
def test_encumbrance_is_added_up_and_then_rounded(ids, total):
    assert encumbrance(worn(*ids)) == total


def test_a_backpack_and_a_crewed_gun_encumber_but_packed_armour_does_not():
    carried = [stock(Item, "backpack"), RangedWeapon(name="Machine gun", crewed=True), *worn("cuirass")]
    assert encumbrance([], carried) == 4


def test_a_load_brings_consequences_to_social_and_physical_conflicts():
    assert burden(worn("gambeson"), melee("broadsword")) == Burden(social=0, physical=1)
    assert burden(worn("gothic-armour"), [*melee("halberd"), stock(Item, "backpack")]) == Burden(social=2, physical=5)
    assert burden(worn("force-field"), [RangedWeapon(name="Mortar", crewed=True)]) == Burden(social=2, physical=3)


def test_concealing_takes_a_trait():
    assert concealed_limit(conceal=False, sleight=False, stunts=1) == 0
    assert concealed_limit(conceal=False, sleight=True) == 1
    assert concealed_limit(conceal=True, sleight=True, stunts=1) == 3


def test_two_swords_a_dagger_a_shield_and_a_bow_can_all_be_kept_ready():
    slung = [*melee("kite-shield"), stock(RangedWeapon, "short-bow"), stock(Ammunition, "bodkin-arrow")]
    assert overloads(dexterity=3, belt=[*melee("sabre", "gladius", "dagger"), *slung]) == []


def test_each_broken_carrying_limit_is_named():
    belt = [*melee("sabre", "gladius", "halberd"), stock(RangedWeapon, "flintlock-pistol")]
    assert overloads(dexterity=3, in_hand=melee("staff", "long-spear"), belt=belt, concealed=melee("knife")) == [
        "Halberd must be carried in the hand",
        "Hand-carried things: 2, and the limit is 1",
        "Belt items: 4, and the limit is 3",
        "Medium weapons at the belt: 3, and the limit is 2",
        "Weapons at the belt: 4, and the limit is 3",
        "Concealed items: 1, and the limit is 0",
    ]
