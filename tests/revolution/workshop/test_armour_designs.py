import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.armour import Layer
from pyrules.revolution.gear import Armour
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.terms import Energy, Substance, Wealth
from pyrules.revolution.gear.wearing import fixed_points
from pyrules.revolution.workshop.armour import ArmourDesign, Element, Piece, assembled
from pyrules.revolution.workshop.materials import Material, Role, Space


def plates(material, **coverages):
    designs = (
        ArmourDesign(element=part, padding="none", plating=material, plating_from=first)
        for part, first in coverages.items()
    )
    return [design.piece() for design in designs]


def test_the_lamellar_suit():
    design = ArmourDesign(padding="mail", plating="iron strips")
    assert design.gear().layers == "5/1+, 7/4+"
    suit = design.but(joints="mail").gear()
    assert (suit.layers, fixed_points(suit.on(None))) == ("5/0+, 7/4+", 7)
    assert (suit.encumbrance, suit.price, suit.value, suit.wealth) == (7, 1620, 17, Wealth.AFFLUENT)


def test_four_spaces_of_5_and_six_of_6_are_a_fixed_6():
    assert fixed_points([Layer(5, 0), Layer(6, 4)]) == 6


def test_the_localised_suit_adds_up_from_its_spaces():
    mail, plate = Space(Material.MAIL), Space(Material.IRON_PLATING)
    helm = ArmourDesign(element="head", padding="mail", plating="iron plating", plating_from=5, joints="iron plating")
    head = helm.piece()
    assert head == Piece(Element.HEAD, (*[mail] * 4, plate._replace(is_joint=True), *[plate] * 5))
    body = [ArmourDesign(element=part, padding="mail", joints="pliable leather") for part in ("torso", "arms", "legs")]
    suit = assembled("Warrior's mail", [head, *(design.piece() for design in body)])
    assert (suit.head, suit.torso, suit.arms, suit.legs) == ("5/0+, 8/4+", "5/0+", "1/0+, 5/2+", "1/0+, 5/3+")
    assert (suit.encumbrance, suit.price, suit.value, suit.wealth) == (5, 856, 9, Wealth.AFFLUENT)


def test_the_default_design_is_the_gambeson():
    designed, gambeson = ArmourDesign().gear(), stock(Armour, "gambeson")
    for figure in ("layers", "torso", "arms", "legs", "encumbrance", "substance", "soft_points", "wealth"):
        assert getattr(designed, figure) == getattr(gambeson, figure)


def test_iron_plates_with_iron_joints_are_gothic_armour():
    suit = ArmourDesign(padding="none", plating="iron plating", joints="iron plating").gear()
    assert (suit.layers, suit.head, suit.legs, suit.encumbrance, suit.wealth) == ("8/0+", "8/0+", "8/0+", 12, "rich")


@pytest.mark.parametrize(
    ("stock_id", "coverages"),
    [
        ("open-helm", {"head": 6}),
        ("full-helm", {"head": 3}),
        ("lorica-segmentata", {"torso": 4, "head": 5, "arms": 6}),
        ("hoplite-armour", {"torso": 2, "head": 3, "arms": 4, "legs": 5}),
    ],
)
def test_iron_pieces_rebuild_stock_coverage(stock_id, coverages):
    designed, printed = assembled("", plates("iron plating", **coverages)), stock(Armour, stock_id)
    for figure in ("layers", "head", "torso", "arms", "legs"):
        assert getattr(designed, figure) == getattr(printed, figure)


@pytest.mark.parametrize(("stock_id", "first"), [("open-helm", 6), ("full-helm", 3)])
def test_a_single_piece_is_valued_as_cheap_material(stock_id, first):
    designed, printed = assembled("", plates("iron plating", head=first)), stock(Armour, stock_id)
    assert (designed.price, designed.value, designed.wealth) == (printed.price, printed.value, printed.wealth)


def test_a_very_common_armour_rounds_its_value_down():
    assert [ArmourDesign(padding="mail", common=common).gear().value for common in (False, True)] == [8, 7]


def test_each_limb_counts():
    barding = ArmourDesign(element="quadruped legs", limbs=4, padding="mail").gear()
    assert (barding.legs, barding.price) == ("5/2+", 8 * 8 * 4)


def test_reflec_plastic_absorbs_light():
    suit = ArmourDesign(padding="modern cloth", plating="reflec plastic").gear()
    assert (suit.absorbs, suit.absorb, suit.substance) == (Energy.LIGHT, 2, Substance.MODERN)


def test_steel_joints_need_consent():
    design = ArmourDesign(padding="none", plating="steel plating", joints="steel plating")
    assert design.remarks() == ["Steel joints need the Narrator's consent"]


def test_every_material_is_padding_or_plating():
    assert [len(role.materials) for role in Role] == [7, 14, 7]
    assert len(Material) == 7 + 14 + 1


@pytest.mark.parametrize(
    ("design", "limit"),
    [
        ({"padding": "none"}, "needs padding, plating or joints"),
        ({"padding": "kevlar"}, "Kevlar cannot be padding. Use pliable leather, "),
        ({"joints": "resin"}, "Resin cannot be joints"),
        ({"element": "legs", "plating": "iron scales", "plating_from": 6}, r"Iron scales covers 7\+ at best"),
        ({"joints": "iron plating"}, "Iron plating has more AP than the layered cloth"),
    ],
)
def test_impossible_armour_says_which_limit_it_breaks(design, limit):
    with pytest.raises(IllegalMove, match=limit):
        ArmourDesign(**design).gear()


def test_two_pieces_cannot_share_a_part():
    with pytest.raises(IllegalMove, match="More than one piece covers the head"):
        assembled("", [ArmourDesign().piece(), *plates("resin", head=3)])


def test_a_value_that_rounds_down_to_18_stays_average():
    design = ArmourDesign(element="head", plating="iron plating", plating_from=6, joints="iron plating")
    helm = design.but(common=True).gear()
    assert (helm.price, helm.wealth, helm.value) == (185, Wealth.AVERAGE, 18)


def test_plating_that_is_no_stronger_than_its_padding_is_remarked_on():
    (remark,) = ArmourDesign(padding="mail", plating="bronze strips").remarks()
    assert "bronze strips as soft" in remark
    assert ArmourDesign(padding="mail", plating="iron strips").remarks() == []
