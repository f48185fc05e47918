import pytest

from pyrules.dice import faces
from pyrules.revolution.gear import Ammunition, Armour, MeleeWeapon
from pyrules.revolution.gear.breakage import Wear, can_damage, struck_as
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.energy import Shielding, energy_damage, explosion, shielding, shielding_of, sides_of
from pyrules.revolution.gear.terms import Energy, Part, Quality, Substance


def on_torso(energy, *ids, **how):
    return shielding(energy, [stock(Armour, armour) for armour in ids], 5, Part.TORSO, **how)


def test_an_item_breaks_when_what_gets_through_adds_up_to_its_toughness():
    shield = Wear(toughness=6).after(6).after(10)
    assert (shield.taken, shield.broken, shield.after(8).broken) == (4, False, True)


def test_a_rare_item_has_hit_points_of_its_own():
    assert not Wear(toughness=2, hit_points=10).after(11).broken


def test_only_better_quality_damages_an_item_in_combat():
    assert [can_damage(Quality.BRONZE, target, in_combat=True) for target in Quality] == [1, 1, 0, 0, 0]
    assert [can_damage(Quality.BRONZE, target, in_combat=False) for target in Quality] == [1, 1, 1, 0, 0]


def test_an_axe_strikes_as_metal_and_is_struck_as_wood():
    axe = stock(MeleeWeapon, "battleaxe")
    assert (axe.quality, struck_as(axe), struck_as(stock(MeleeWeapon, "mace"))) == ("iron", "wood", "iron")


def test_each_energy_has_its_die():
    assert [sides_of(energy) for energy in Energy] == [2, 6, 6, 6, 6, 4, 8, 10, 4]


def test_dragon_breath_of_might_four_is_four_d6():
    harm = energy_damage(Energy.HEAT, 4, faces(6, 5, 2, 1))
    assert (harm.damage, [die.sides for die in harm.dice]) == (14, [6, 6, 6, 6])


def test_a_flaming_arrow_adds_a_d6_and_then_meets_the_outer_armour():
    armour = on_torso(Energy.HEAT, "gambeson", "mail-hauberk", on_weapon=True)
    harm = energy_damage(Energy.HEAT, 1, faces(4), armour, weapon_damage=6)
    assert (harm.damage, harm.steps[-1].text) == (5, "Heat 4 + 6 weapon − 5 armour = 5")


@pytest.mark.parametrize(
    ("energy", "substance", "expected"),
    [
        (Energy.COLD, Substance.ORGANIC, Shielding(absorb=1)),
        (Energy.PLASMA, Substance.MODERN, Shielding(absorb=2)),
        (Energy.ELECTRICITY, Substance.METAL, Shielding()),
        (Energy.RADIATION, Substance.METAL, Shielding(absorb=1)),
        (Energy.LIGHT, Substance.METAL, Shielding(points=3)),
        (Energy.ACID, Substance.ORGANIC, Shielding(points=5)),
    ],
)
def test_five_points_of_armour_against_energy(energy, substance, expected):
    assert shielding_of(energy, substance, 5) == expected


def test_padding_under_mail_is_what_stops_fire():
    assert on_torso(Energy.HEAT, "mail-hauberk", "gambeson") == Shielding(absorb=1)
    assert on_torso(Energy.HEAT) == Shielding()


def test_an_armours_own_absorb_comes_off_the_might_before_the_roll():
    armour = on_torso(Energy.LIGHT, "space-soldier-armour")
    assert energy_damage(Energy.LIGHT, 3, faces(8), armour).damage == 5
    assert energy_damage(Energy.LIGHT, 2, faces(), armour).damage == 0
    assert on_torso(Energy.KINETIC, "force-field") == Shielding(points=5, absorb=3)


def test_acid_eats_the_armour_that_stops_it():
    harm = energy_damage(Energy.ACID, 2, faces(4, 3), on_torso(Energy.ACID, "cuirass"))
    assert (harm.damage, harm.corroded) == (3, 4)


def test_a_source_can_have_its_own_die():
    assert energy_damage(Energy.RADIATION, 2, faces(8, 7), sides=8).damage == 15


def test_a_blast_loses_a_might_each_metre_and_ignores_armour():
    assert explosion(15, faces(2, 2, 1), metres=12, armour_points=10).damage == 5
    assert explosion(15, faces(), metres=16).damage == 0


def test_without_a_map_the_distance_is_a_d10():
    grenade = stock(Ammunition, "incendiary-grenade")
    harm = explosion(grenade.blast, faces(6, 5, 4), energy=grenade.energy)
    assert (harm.might, harm.damage, [die.sides for die in harm.dice]) == (2, 9, [10, 6, 6])


def test_a_rockets_own_dice_need_a_direct_hit_and_meet_armour():
    rocket = stock(Ammunition, "at-rocket")
    assert explosion(rocket.blast, faces(*[1] * 10, 9, 8, 3), 0, impact=rocket.damage, armour_points=12).damage == 18
    assert explosion(rocket.blast, faces(2), 9, impact=rocket.damage).damage == 2
