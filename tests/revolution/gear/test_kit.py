import pytest

from pyrules.campaign import Campaign
from pyrules.errors import IllegalMove
from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.creatures import catalogue
from pyrules.revolution.creatures.own import OwnCreature, creature_of
from pyrules.revolution.gear import Ammunition, Armour, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.arms import arms_of, throwing
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.cautions import cautions
from pyrules.revolution.gear.kit import Place, kit_of
from pyrules.revolution.gear.prices import price_for
from pyrules.revolution.gear.terms import Part
from pyrules.revolution.workshop.melee import MeleeVariant

FRIDA = Character(id="frida", name="Frida", characteristics=Characteristics(strength=13, dexterity=15)).with_trait(
    Trait(name="1H Sword", skill=Skill.CLOSE_COMBAT)
)
EMPTY = kit_of(Campaign(), "frida")


def test_empty_hands_can_punch_and_kick_a_downed_foe():
    fist, kick = arms_of(FRIDA, EMPTY)
    assert (fist.line.damage, fist.strike_rank, fist.roll.penalties) == ("1d2+1d2", 14, 0)
    assert (kick.line.damage, kick.strike_rank, kick.downed_only) == ("1d2+2d2", 17, True)


def test_a_drawn_sword_comes_first_and_counts_its_trait():
    kit = EMPTY.adding(stock(MeleeWeapon, "dagger"), Place.BELT).adding(stock(MeleeWeapon, "broadsword"), Place.HAND)
    sword, dagger, *_ = arms_of(FRIDA, kit)
    assert (sword.name, sword.trait, sword.roll.traits, sword.in_hand) == ("Broadsword", "1H Sword", 1, True)
    assert (dagger.roll.traits, dagger.in_hand) == (0, False)


def test_a_second_head_has_a_line_of_its_own_and_rolls_no_more_than_the_first():
    axe = MeleeVariant(weapon="battleaxe", impale=2, second_head="1d4")
    assert [arm.line.dice for arm in arms_of(FRIDA, EMPTY.adding(axe.gear(), Place.HAND))[:2]] == ["1d6", "1d4"]
    with pytest.raises(IllegalMove, match="the most is 1d6"):
        axe.but(second_head="1d8").gear()


def test_packed_broken_and_unloaded_weapons_have_no_line():
    kit = EMPTY.adding(stock(MeleeWeapon, "dagger"), Place.HAND).adding(stock(MeleeWeapon, "club"), Place.PACK)
    kit = kit.replacing(kit.get(1).struck(16)).adding(stock(RangedWeapon, "sling"), Place.HAND)
    assert [arm.name for arm in arms_of(FRIDA, kit)] == ["Fist", "Kick"]


def test_a_shot_spends_an_arrow_and_opens_on_dex_plus_20():
    kit = EMPTY.adding(stock(RangedWeapon, "short-bow"), Place.HAND)
    kit = kit.adding(stock(Ammunition, "bodkin-arrow"), Place.BELT, 10).after_firing(1)
    bow = arms_of(FRIDA, kit)[0]
    assert (bow.rounds, bow.strike_rank, kit.get(1).fired, kit.reloaded(1).get(1).fired) == (9, 35, 1, 0)


def test_a_beam_spends_its_might_from_the_clip():
    kit = EMPTY.adding(stock(RangedWeapon, "beam-pistol").but(might=3), Place.HAND)
    assert kit.adding(stock(Ammunition, "laser-clip"), Place.BELT, 20).after_firing(1, 2).get(2).count == 14


def test_only_worn_armour_protects_and_only_what_is_borne_encumbers():
    kit = EMPTY.adding(stock(Armour, "lorica-segmentata"), Place.WORN).adding(stock(Armour, "cloak"), Place.PACK)
    kit = kit.adding(stock(Armour, "open-helm"), Place.WORN).adding(stock(Item, "backpack"), Place.STORED)
    assert (kit.armour(), kit.encumbrance) == ("8/6+", 4)


def test_a_creature_is_found_in_the_book_or_among_the_tables_own():
    mine = OwnCreature(id="x1", creature=catalogue.stock("bear").but(name="Old Ben"))
    campaign = Campaign().keeping([mine]).campaign
    assert [creature_of(campaign, each).name for each in ("bear", "x1")] == ["Bear", "Old Ben"]


@pytest.mark.parametrize("place", [Place.PACK, Place.STORED])
def test_ammunition_out_of_reach_is_not_fired_and_does_not_swallow_a_new_lot(place):
    arrows = stock(Ammunition, "bodkin-arrow")
    kit = EMPTY.adding(stock(RangedWeapon, "short-bow"), Place.HAND).adding(arrows, place, 30)
    assert (arms_of(FRIDA, kit)[0].name, cautions(FRIDA, kit)) == ("Fist", ["Short bow has no ammunition to hand"])
    assert arms_of(FRIDA, kit.adding(arrows, Place.BELT, 10))[0].rounds == 10


def test_a_beam_weapon_with_an_empty_clip_takes_no_other_kind():
    kit = EMPTY.adding(stock(RangedWeapon, "beam-pistol"), Place.HAND)
    kit = kit.adding(stock(Ammunition, "laser-clip"), Place.BELT, 2).adding(
        stock(Ammunition, "taser-clip"), Place.BELT, 20
    )
    pistol = arms_of(FRIDA, kit.after_firing(1))[0]
    assert (pistol.line.energy, pistol.rounds) == ("light", 0)
    assert arms_of(FRIDA, kit.replacing(kit.get(1).but(ammunition=3)))[0].line.energy == "electricity"


def test_a_thrown_weapon_keeps_its_crush_and_its_energy():
    kit = EMPTY.adding(stock(MeleeWeapon, "hammer"), Place.HAND).adding(stock(MeleeWeapon, "plasma-blade"), Place.BELT)
    hammer, blade = (throwing(each, FRIDA, kit).line for each in kit.possessions)
    assert (hammer.effects, blade.energy) == ({"impale": "advantage", "stun": "effect"}, "heat")


def test_each_of_several_vials_counts_towards_a_carrying_limit():
    assert cautions(FRIDA, EMPTY.adding(stock(Item, "vial"), Place.BELT, 16)) == ["Belt items: 16, and the limit is 15"]


def test_a_second_long_weapon_is_one_too_many_even_on_the_back():
    spear = stock(MeleeWeapon, "long-spear")
    kit = EMPTY.adding(spear, Place.HAND).adding(spear, Place.PACK)
    assert cautions(FRIDA, kit) == ["Hand-carried things: 2, and the limit is 1"]


def test_a_force_field_makes_a_gambeson_no_lighter_or_cheaper():
    kit, gambeson = EMPTY.adding(stock(Armour, "force-field"), Place.WORN), stock(Armour, "gambeson")
    assert (price_for(gambeson, kit.worn), kit.adding(gambeson, Place.WORN).encumbrance) == (80, 3)


def test_a_gothic_helm_closes_a_mail_suits_gap_for_120_credits():
    kit, helm = EMPTY.adding(stock(Armour, "mail-suit"), Place.WORN), stock(Armour, "gothic-helm")
    helmed = kit.adding(helm, Place.WORN)
    assert (price_for(helm, kit.worn), helmed.armour(Part.HEAD), helmed.encumbrance) == (120, "5/0+, 8/1+", 7)


@pytest.mark.parametrize("suit", ["brigandine", "mail-suit"])
def test_a_suit_with_a_full_helm_has_its_penalty_to_perception(suit):
    assert stock(Armour, suit).perception_penalty


def test_a_bow_without_arrows_does_not_spend_itself():
    assert EMPTY.adding(stock(RangedWeapon, "short-bow"), Place.HAND).after_firing(1).get(1).count == 1
