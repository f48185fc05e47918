import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.gear import Ammunition, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.challenges import Job, buying, crafting
from pyrules.revolution.gear.melee import Grip, melee_line, strength_needed
from pyrules.revolution.gear.ranged import ranged_line
from pyrules.revolution.gear.terms import Band, Energy, Quality, Trigger, Wealth
from pyrules.revolution.workshop.melee import MeleeDesign, MeleeVariant
from pyrules.revolution.workshop.ranged import AmmunitionDesign, RangedDesign


def differences(designed, stock_id):
    """The figures in which a design misses the stock thing, as the design has them."""
    printed = stock(type(designed), stock_id)
    ignored = ("name", "notes", "rule", "weight")
    return {name: figure for name, figure in designed if name not in ignored and figure != getattr(printed, name)}


@pytest.mark.parametrize(
    ("stock_id", "design", "misses"),
    [
        ("broadsword", {"type": "sword", "reach": 6}, {}),
        ("kukri", {"type": "sword", "reach": 3}, {}),
        ("battleaxe", {"type": "battle axe", "reach": 4}, {}),
        ("warhammer", {"type": "hammer", "reach": 4}, {}),
        ("morning-star", {"type": "mace", "reach": 5}, {}),
        ("war-maul", {"type": "mace", "reach": 6}, {}),
        ("gladius", {"type": "sword", "reach": 4, "impale": 1}, {}),
        ("mace", {"type": "mace", "reach": 4}, {"hafted": True}),
        ("staff", {"type": "staff", "reach": 8}, {"value": 8, "price": 16}),
        ("viking-shield", {"type": "shield", "reach": 3}, {"attack_cost": 3, "parry_cost": 2}),
        ("poleaxe", {"type": "battle axe", "reach": 6, "slash": 1}, {"value": 14, "price": 280}),
        ("longsword", {"type": "sword", "reach": 8, "slash": 1}, {"parry": 3, "value": 18, "price": 360}),
        ("flail", {"type": "flail", "reach": 4}, {"attack_cost": 8, "damage": "1d2", "might": 1, "strength": 5}),
    ],
)
def test_the_formulas_rebuild_stock_melee_weapons(stock_id, design, misses):
    assert differences(MeleeDesign(**design).gear(), stock_id) == misses


def test_odd_dice_round_up_as_the_curved_swords_do():
    assert [MeleeDesign(reach=reach).gear().damage for reach in (1, 3, 5, 7, 11)] == ["1d2", "1d3", "1d6", "1d8", "2d6"]


def test_a_designed_polearm_cuts_at_a_higher_cost():
    polearm = MeleeDesign(type="polearm", reach=12).gear()
    thrust, cut = (melee_line(polearm, 13, 0, cutting=cutting) for cutting in (False, True))
    assert (thrust.dice, thrust.attack_cost, cut.dice, cut.attack_cost) == ("2d6", 12, "1d10", 18)


def test_the_beaked_axe():
    axe = MeleeVariant(name="Beaked axe", weapon="battleaxe", impale=2).gear()
    assert (axe.name, axe.impale, axe.value, axe.price) == ("Beaked axe", Trigger.EFFECT, 12, 240)


def test_the_main_gauche_from_the_examples_dagger_and_from_the_tables():
    design = MeleeVariant(weapon="dagger", parry=1, strength=2)
    assert design.applied_to(stock(MeleeWeapon, "dagger").but(value=9)).value == 12
    weapon = design.gear()
    assert (weapon.value, weapon.parry, weapon.strength, strength_needed(weapon, Grip.OFF_HAND)) == (6, 2, 6, 8)


def test_the_sai_gets_one_point_back_for_its_slash_and_not_three():
    dagger = stock(MeleeWeapon, "dagger").but(value=9, slash=Trigger.ADVANTAGE)
    sai = MeleeVariant(slash=-1, strength=1, parry=1, entangle=1).applied_to(dagger)
    assert (sai.value, sai.slash, sai.entangle) == (9 - 1 - 1 + 5 + 2, Trigger.NONE, Trigger.ADVANTAGE)


def test_frida_forges_a_longsword_for_strength_eleven():
    sword = MeleeVariant(weapon="longsword", strength=-2).gear()
    assert melee_line(sword, strength=11, might=0).penalties == 0
    assert crafting(Job.CREATE, sword, Wealth.AVERAGE).pool == 20


def test_a_crafter_faces_all_of_a_high_value_and_a_buyer_a_higher_wealth_level():
    design = MeleeVariant(weapon="longsword", damage=1)
    assert (design.gear().damage, crafting(Job.CREATE, design.gear(), Wealth.AVERAGE).pool) == ("1d10", 26)
    assert buying(design.gear(), Wealth.AVERAGE).needed
    assert design.remarks() == ["Value 26 is over 20: a buyer needs more Wealth"]


def test_toughening_wood_costs_double():
    assert [MeleeVariant(weapon=weapon, toughness=2).gear().value for weapon in ("gladius", "short-spear")] == [12, 14]


def test_a_quicker_weapon_costs_five_a_point_and_a_slower_one_saves_two():
    sword = MeleeVariant(weapon="broadsword", attack_cost=-1, parry_cost=1).gear()
    assert (sword.attack_cost, sword.parry_cost, sword.value) == (5, 4, 15)


def test_better_quality_reinforces_a_wooden_weapon():
    club = MeleeVariant(weapon="club", quality=2).gear()
    assert (club.quality, club.hafted, club.value, club.price) == (Quality.IRON, True, 7, 35)


@pytest.mark.parametrize(
    ("stock_id", "design", "misses"),
    [
        ("light-crossbow", {"type": "crossbow", "strength": 6}, {}),
        ("heavy-crossbow", {"type": "crossbow", "strength": 11}, {}),
        ("9-mm-automatic", {"type": "pistol", "strength": 10}, {"calibres": "9 mm, .45", "price": 240}),
        ("45-revolver", {"type": "revolver", "strength": 10}, {"calibres": "9 mm, .45", "price": 200}),
        ("uzi-smg", {"type": "smg", "strength": 10}, {"calibres": "9 mm, .45"}),
        ("flintlock-pistol", {"type": "vintage pistol", "strength": 6}, {"attack_cost": 6, "price": 140}),
        (
            "musket",
            {"type": "musket", "strength": 16},
            {"attack_cost": 4, "calibres": "Lead pellet, Historical bullet"},
        ),
    ],
)
def test_the_formulas_rebuild_stock_ranged_weapons(stock_id, design, misses):
    assert differences(RangedDesign(**design).gear(), stock_id) == misses


def test_bows_of_one_might_differ_in_the_strength_they_need():
    bows = [RangedDesign(type=bow, strength=11).gear() for bow in ("bow", "longbow", "composite bow")]
    assert [(bow.might, bow.strength) for bow in bows] == [(2, 14), (2, 12), (2, 11)]


def test_a_beam_weapons_range_is_a_category():
    pistol = RangedDesign(type="beam pistol", strength=2).gear()
    assert (pistol.might, pistol.attack_cost, pistol.strength, pistol.band, pistol.metres) == (2, 4, 7, "medium", 300)


def test_ranged_modifications_add_up():
    rifle = RangedDesign(type="beam rifle", strength=2, might=1, automatic=1, burst=1, load=-5, range=1).gear()
    assert (rifle.might, rifle.automatic, rifle.burst, rifle.capacity) == (3, True, True, 90)
    assert (rifle.metres, rifle.band, rifle.value) == (350, Band.LONG, 10 + 15 + 4 * 3 + 4 - 5 + 2)


def test_a_larger_cylinder_takes_longer_to_fill():
    assert RangedDesign(type="revolver", load=2).gear().reload_rounds == 8


@pytest.mark.parametrize(
    ("stock_id", "design"),
    [
        ("broad-head-arrow", {"type": "arrow"}),
        ("mechanical-arrow", {"type": "arrow", "impale": -2, "slash": 2}),
        ("bodkin-arrow", {"type": "arrow", "damage": -1, "range": 2}),
        ("quarrel", {"type": "quarrel"}),
        ("stone-pellet", {"type": "stone pellet"}),
        ("5-56-nato", {"type": "5 mm bullet", "range": -2}),
        ("9-mm-hollow-point", {"type": "9 mm bullet", "damage": 1, "impale": -2, "range": -3}),
        ("12-gauge-shell", {"type": "shell", "damage": 1}),
        ("laser-clip", {"type": "energy cartridge", "energy": "light", "range": -10, "burst": 1}),
    ],
)
def test_designs_rebuild_stock_ammunition_apart_from_its_cost(stock_id, design):
    assert differences(AmmunitionDesign(**design).gear(), stock_id).keys() <= {"wealth", "value", "price"}


def test_ammunition_is_valued_by_the_hundred_and_priced_by_the_ten():
    arrows = AmmunitionDesign(slash=1, damage=1).gear()
    assert (arrows.wealth, arrows.value, arrows.price) == (Wealth.POOR, 23, 5)
    assert AmmunitionDesign(type="energy cartridge").gear().price == 6


def test_designed_and_stock_gear_work_together():
    plasma = AmmunitionDesign(type="energy cartridge", energy=Energy.PLASMA).gear()
    assert ranged_line(stock(RangedWeapon, "beam-rifle"), plasma, 10, 0).damage == "3d6"
    rifle = RangedDesign(type="rifle", strength=16).gear()
    assert ranged_line(rifle, stock(Ammunition, "5-56-nato"), 10, 0).damage == "2d4+4d2"


def test_an_unusual_size_is_only_a_remark():
    assert MeleeDesign(type="flail", reach=9).remarks() == ["Reach 9 is outside the usual 4-8"]
    assert RangedDesign(strength=12).remarks() == ["STR 12 is outside the usual 6-11"]
    assert MeleeDesign().remarks() == []


@pytest.mark.parametrize(
    ("design", "limit"),
    [
        (MeleeDesign(type="shield", reach=5), "A shield has a Reach of 4 at most"),
        (MeleeDesign(type="modern sword", reach=9), "Reach of 8 at most"),
        (MeleeDesign(type="flail", reach=2), "smaller than a d2"),
        (MeleeDesign(type="polearm", reach=4), "smaller than a d3"),
        (MeleeVariant(weapon="plasma-blade", toughness=1), "cannot be broken"),
        (MeleeDesign(crush=1, impale=1), "Only an axe, a hammer or a polearm"),
        (MeleeDesign(type="wood axe", reach=8), "larger than a d12"),
        (MeleeDesign(type="whip", reach=5, parry=1), "Whip cannot Parry"),
        (MeleeDesign(impale=1, slash=1), "Only an axe, a hammer or a polearm"),
        (MeleeDesign(entangle=-1), "Entangle starts at none"),
        (MeleeDesign(quality=2), "can only go up to alloy"),
        (MeleeVariant(weapon="dagger", attack_cost=-1), "attack cost would be 2, and the least is 3"),
        (MeleeVariant(weapon="dagger", parry_cost=-1), "Parry cost would be 1, and the least is 2"),
        (MeleeVariant(weapon="dagger", strength=3), "Value would be 0"),
        (MeleeVariant(weapon="greatsword", damage=-1), "smaller than a d6"),
        (RangedDesign(might=1), "Only a beam weapon"),
        (RangedDesign(type="smg", burst=1), "already has Burst"),
        (RangedDesign(automatic=-1), "no Automatic to remove"),
        (RangedDesign(load=-1), "Load would be 0"),
        (RangedDesign(type="beam rifle", strength=7), "range category would be 8"),
        (AmmunitionDesign(impale=1), "can only go from none to effect"),
        (AmmunitionDesign(range=-4), "range in metres would be 0"),
        (AmmunitionDesign(type="shell", damage=-2), "number of dice would be 0"),
        (AmmunitionDesign(type="energy cartridge", damage=1), "die is fixed"),
    ],
)
def test_an_impossible_design_says_which_limit_it_breaks(design, limit):
    with pytest.raises(IllegalMove, match=limit):
        design.gear()


def test_crush_and_bash_change_like_any_other_effect():
    mace, shield = MeleeVariant(weapon="mace", crush=1).gear(), MeleeVariant(weapon="viking-shield", bash=-1).gear()
    assert (mace.crush, mace.value, shield.bash, shield.value) == (Trigger.AUTO, 8 + 2, Trigger.ADVANTAGE, 6 - 1)


def test_metal_raises_the_price_even_when_the_value_stays_the_same():
    shield = MeleeVariant(weapon="viking-shield", quality=1, strength=2).gear()
    assert (shield.value, shield.price) == (6, 120)


def test_a_designed_longbow_cannot_be_used_from_a_mount():
    assert [RangedDesign(type=bow).gear().on_foot_only for bow in ("bow", "longbow")] == [False, True]


def test_ammunition_says_what_its_price_buys():
    assert AmmunitionDesign().remarks() == ["The price is for 10 shots, or one clip"]
    assert AmmunitionDesign(type="energy cartridge").remarks() == ["The price is for 20 Might"]
