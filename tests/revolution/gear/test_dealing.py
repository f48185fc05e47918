import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.campaign.moves import Put
from pyrules.errors import IllegalMove
from pyrules.revolution.conflict.edits import SetPool
from pyrules.revolution.conflict.exits import Decree
from pyrules.revolution.conflict.outcome import consequences_due
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import held_by
from pyrules.revolution.gear.catalogue import everything
from pyrules.revolution.gear.challenges import Goods
from pyrules.revolution.gear.dealing import Buy, Conditions, Craft, Sell
from pyrules.revolution.gear.equipping import Equip, Give
from pyrules.revolution.gear.flaws import flawed, mended, possible_flaws
from pyrules.revolution.gear.harm import EnergyAttack, Explosion, RollEnergy, RollExplosion, RollSmash, Smash
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.own import OwnGear
from pyrules.revolution.gear.settling import Settle
from pyrules.revolution.gear.undertakings import Undertaking
from pyrules.revolution.time_scale import ShiftTime, TimeScale
from pyrules.revolution.workshop.melee import MeleeVariant
from tests.revolution.characters.table import Table, hero

STOCK = everything()
SMITH = Conditions(trait="Smithing")
FRIDAS_SWORD = MeleeVariant(weapon="longsword", strength=-2).gear()


def table(*gear):
    line = "STR 11 INT 15 CHA 12, Craft 40 [Smithing], Communication 30 [Bargain, Status: Average]"
    made = Table(hero(line, money=100), hero(id="friend"))
    for gear_id in gear:
        made.play(Equip("hero", STOCK[gear_id]))
    return made


def aim(what, gear, **more):
    return Undertaking(id="u", character="hero", aim=what, gear=STOCK.get(gear, gear), **more)


def conflict(made):
    return made.campaign.get(Conflict, "u/conflict")


def kit(made, who="hero"):
    return kit_of(made.campaign, who)


def ended(made, result, lost=0):
    pool = conflict(made).pools[0]
    made.play(SetPool("u/conflict", pool.but(points=pool.size - lost)))
    return made.play(Decree("u/conflict"), result)


def test_a_sword_and_a_shield_fill_the_hands_and_the_rest_goes_where_it_belongs():
    made = table("broadsword", "dagger", "buckler", "gambeson", "rope")
    assert [each.place for each in kit(made).possessions] == ["hand", "belt", "hand", "worn", "pack"]
    assert kit(made).get(3).grip == "off hand"


@pytest.mark.parametrize(
    ("weapon", "count"), [("long-bow", 10), ("45-revolver", 6), ("beam-pistol", 20), ("bazooka", 1)]
)
def test_a_weapon_comes_with_one_lot_of_ammunition(weapon, count):
    assert kit(table(weapon)).get(2).count == count


def test_a_gift_leaves_one_kit_and_joins_another():
    made = table("dagger").play(Give("hero", 1, "friend"))
    assert (len(kit(made).possessions), kit(made, "friend").get(1).gear.name) == (0, "Dagger")


@pytest.mark.parametrize(("worn", "left"), [((), 20), (("gothic-helm",), 20), (("lorica-segmentata",), 50)])
def test_a_gambeson_costs_50_under_stronger_armour_and_otherwise_80(worn, left):
    assert table(*worn).play(Buy(aim("buy", "gambeson")), "pay").hero.money == left


def test_nobody_pays_more_than_they_have():
    with pytest.raises(IllegalMove, match="only 100 credits"):
        table().play(Buy(aim("buy", "broadsword")), "pay")


def test_a_foreign_weapon_is_haggled_for_with_status_and_bargain():
    board = conflict(table().play(Buy(aim("buy", "broadsword")), "foreign"))
    buyer = board["player-1"]
    assert ([pool.size for pool in board.pools], buyer.traits, buyer.bonuses) == ([12, 17], 1, 1)


def test_two_wealth_levels_up_takes_the_narrators_leave():
    purchase = Buy(aim("buy", "gothic-armour"))
    with pytest.raises(IllegalMove, match="2 Wealth levels"):
        table().play(purchase, "haggle")
    assert conflict(table().play(purchase, "haggle", override=True)).total(Camp.OPPOSITION) == 10


def test_jiro_loses_14_points_in_downtime_and_is_due_a_permanent_consequence():
    tachi = STOCK["longsword"].but(name="Tachi", wealth="affluent", value=25, price=0)
    made = Table(hero("CHA 15, Communication 30 [Status: Average]")).play(ShiftTime(TimeScale.DOWNTIME))
    ended(made.play(Buy(aim("buy", tachi)), "haggle"), "won", lost=14)
    due = [each for each in consequences_due(conflict(made), made.campaign) if each.pool.camp is Camp.PLAYER]
    assert (conflict(made).pools[1].size, [each.duration for each in due]) == (25, ["permanent"])


def test_a_lost_purchase_brings_nothing():
    made = ended(table().play(Buy(aim("buy", "broadsword")), "haggle"), "lost").play(Settle("u"))
    assert (kit(made).possessions, made.campaign.all(Undertaking)) == ((), [])


def test_jewellery_goes_to_a_fence_on_the_raw_skill():
    board = conflict(table().play(Sell(aim("sell", "vial", units=3), Goods.JEWELLERY)))
    assert (board["player-1"].traits, board.total(Camp.OPPOSITION)) == (0, 15)


def test_a_quick_exit_only_barters():
    made = table("broadsword").play(Sell(aim("sell", "broadsword", key=1), Goods.LOOT))
    ended(made, "partly_won").play(Settle("u"))
    assert (made.hero.money, kit(made).possessions) == (100, ())


def test_what_has_been_given_away_cannot_also_be_sold():
    made = table("broadsword").play(Sell(aim("sell", "broadsword", key=1), Goods.LOOT)).play(Give("hero", 1, "friend"))
    assert ended(made, "won").play(Settle("u")).hero.money == 100


def test_a_sale_can_raise_status_in_place_of_cash():
    made = ended(table().play(Sell(aim("sell", "mail-suit"), Goods.LOOT)), "won").play(Settle("u"), "status")
    assert list(map(str, held_by(made.campaign, "hero"))) == ["Status raised to Affluent +"]


def test_fridas_lighter_longsword_loses_its_impale():
    made = table().play(Craft(aim("create", FRIDAS_SWORD), SMITH))
    assert [pool.size for pool in conflict(made).pools] == [15, 20]
    sword = kit(ended(made, "won", lost=10).play(Settle("u"), "Worse Impale")).get(1).gear
    assert (sword.strength, sword.impale) == (FRIDAS_SWORD.strength, "none")
    assert all(due.pool.camp is Camp.OPPOSITION for due in consequences_due(conflict(made), made.campaign))


def test_no_flaw_undoes_an_improvement():
    assert "Needs more STR" in possible_flaws(STOCK["longsword"])
    assert "Needs more STR" not in possible_flaws(FRIDAS_SWORD)


def test_the_crafter_can_suffer_in_place_of_the_item():
    made = ended(table().play(Craft(aim("create", "longsword"), SMITH)), "won", lost=3).play(Settle("u"), "crafter")
    assert kit(made).get(1).gear == STOCK["longsword"]
    assert consequences_due(conflict(made), made.campaign)[0].holder == "hero"


def test_a_blueprint_keeps_two_flaws_for_twelve_points_until_it_is_redrawn():
    made = ended(table().play(Craft(aim("blueprint", "musket"), SMITH)), "won", lost=12)
    (blueprint,) = made.play(Settle("u"), "Less Might", "Less Might").campaign.all(OwnGear)
    assert (blueprint.gear.might, conflict(made)["opposition-1"].rating) == (2, 80)
    made.play(Craft(aim("repair", blueprint.gear, blueprint=blueprint.id), SMITH))
    assert conflict(made).total(Camp.OPPOSITION) == 15 + 2
    assert ended(made, "won").play(Settle("u")).campaign.get(OwnGear, blueprint.id).gear == STOCK["musket"]


def test_creating_needs_a_trait():
    with pytest.raises(IllegalMove, match="exact Craft Trait"):
        table().play(Craft(aim("create", "club"), Conditions()))


def test_a_hasty_repair_works_once():
    made = table("dagger")
    made.play(Put((kit(made).replacing(kit(made).get(1).struck(16)),), "Break"))
    ended(made.play(Craft(aim("repair", "dagger", key=1), SMITH, damage=8)), "partly_won").play(Settle("u"))
    assert (kit(made).get(1).broken, kit(made).used_up(1).get(1).broken) == (False, True)


@given(st.sampled_from(list(STOCK.values())), st.data())
def test_mending_takes_away_exactly_what_flaws_did(gear, data):
    spoilt = gear
    for _ in range(3):
        spoilt = flawed(spoilt, data.draw(st.sampled_from(possible_flaws(spoilt))))
    assert spoilt != gear
    assert mended(spoilt) == gear


def test_a_flaming_sword_meets_the_full_ap_of_metal():
    attack = EnergyAttack(might=1, weapon="1d8", armour="5/0+")
    assert table().play(RollEnergy(attack), 7, 3).story.lines[-1] == "Minor Wound · 5 damage against Toughness 6"


def test_a_blast_at_a_rolled_distance_ignores_armour():
    story = table().play(RollExplosion(Explosion(might=6, armour="8/0+")), 4, 2, 1).story
    assert story.lines[-1] == "Minor Wound · 3 damage against Toughness 6"
    assert [roll.request.expr for roll in story.rolls] == ["1d10", "2d2"]


def test_wood_cannot_damage_iron():
    with pytest.raises(IllegalMove, match="Wood cannot damage iron"):
        table().play(RollSmash(Smash(striker="wood", target="iron")))
