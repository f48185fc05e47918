"""The chapter's own examples, with its numbers and its dice."""

import pytest

from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.combat.actions import Act, Ready
from pyrules.revolution.combat.care import Damage, Hurt
from pyrules.revolution.combat.holds import Struggle, Support
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.models import Armour
from tests.revolution.combat.arena import Arena, duel, gear

UNOPPOSED = {"defence": "No defence"}


def armour_met(arena, units, **details):
    """The Armour Points in the way of a plain hit whose units die shows this."""
    campaign = arena.campaign
    dice = [1] * (1 + arena.exchange("Ann", "Bob", **details).might)
    arena.attack("Ann", "Bob", units or 10, "none", *dice, **UNOPPOSED, **details)
    (blow,), arena.campaign = arena.blows(), campaign
    return int(blow.armour.partition("/")[0] or 0)


@pytest.mark.parametrize(
    ("band", "aimed", "rounds", "score"),
    [("medium", False, 1, 20), ("medium", True, 1, 80), ("long", True, 1, -10), ("medium", False, 3, 50)],
)
def test_the_ak_47_at_each_range(band, aimed, rounds, score):
    arena = duel(("ak-47-assault-rifle", "7-62-soviet"))
    if aimed:
        arena.do(Act, "Ann", "Aim")
    assert arena.exchange("Ann", "Bob", band=band, rounds=rounds).request.attacker.score == score


def test_artaxerxes_pays_the_sarissas_reach_once():
    sarissa = gear("long-spear").but(name="Sarissa", reach=16, attack_cost=8, parry_cost=8)
    arena = Arena().add("Artaxerxes", "STR 15, DEX 15", sarissa).add("Foe", "STR 3, DEX 3").begin()
    ranks = [arena["Artaxerxes"].strike_rank]
    ranks += [arena.attack("Artaxerxes", "Foe", 99, **UNOPPOSED)["Artaxerxes"].strike_rank for _ in range(2)]
    assert ranks == [31, 15, 7]


def test_leontus_throws_two_javelins():
    arena = Arena().add("Leontus", "STR 11, DEX 15", "javelin-thrown").add("Foe", "STR 3, DEX 3")
    kit = kit_of(arena.campaign, "Leontus")
    arena.keep(kit.replacing(kit.get(1).but(count=2))).begin()
    ranks = [arena["Leontus"].strike_rank]
    ranks.append(arena.attack("Leontus", "Foe", 99, **UNOPPOSED)["Leontus"].strike_rank)
    ranks.append(arena.do(Ready, "Leontus", arena["Leontus"].now.intent.weapon)["Leontus"].strike_rank)
    ranks.append(arena.attack("Leontus", "Foe", 99, **UNOPPOSED)["Leontus"].strike_rank)
    assert ranks == [35, 15, 10, 5]


def test_a_spear_thrust_on_two_strike_ranks_takes_a_penalty_and_a_life_point():
    arena = duel(("long-spear",)).rank("Ann", 2).rank("Bob", 1)
    assert arena.exchange("Ann", "Bob").request.attacker.score == 50
    ann = arena.attack("Ann", "Bob", 99, **UNOPPOSED)["Ann"]
    assert (ann.strike_rank, ann.life) == (0, 19)


def test_the_battleaxe_and_the_uzi_as_they_are_listed():
    assert duel(("battleaxe",))["Ann"].stats.weapons[0].dice == "1d6+2d2"
    assert duel(("uzi-smg", "9-mm-parabellum"))["Ann"].stats.weapons[0].dice == "1d8+2d2"


def test_a_dragon_sized_body_doubles_its_adjustments():
    stats = Arena(CharacterOptions(tough_giants=True)).add("Dragon", "STR 13, CON 13, Size 8")["Dragon"].stats
    assert (stats.location("Torso").toughness, stats.location("Head").toughness) == (20, 18)


def test_the_recorded_flesh_wounds_and_major_wounds():
    arena = duel(localised=True)
    for location, damage in (("Torso", 2), ("Torso", 5), ("Right leg", 5), ("Left arm", 6)):
        arena.do(Hurt, "Bob", Damage(dice=str(damage), location=location))
    assert [(each.location, each.toughness, each.minor, each.excess) for each in arena["Bob"].health.injuries] == [
        ("Torso", 6, 2, None),
        ("Right leg", 5, 0, 0),
        ("Left arm", 4, 0, 2),
    ]


def test_the_higher_of_two_covering_pieces_takes_the_blow():
    arena = duel(theirs=(Armour(name="Two pieces", layers="4/4+, 8/7+"),))
    assert [armour_met(arena, units) for units in (8, 6)] == [8, 4]


def test_the_militiamans_armour_by_units_die_and_as_one_number():
    militia = (Armour(name="Militia", layers="2/1+, 5/3+, 8/9+"),)
    arena = duel(theirs=militia)
    assert [armour_met(arena, units) for units in range(1, 10)] == [2, 2, 5, 5, 5, 5, 5, 5, 8]
    assert armour_met(duel(theirs=militia, fixed_armour=True), 1) == 5


def test_the_man_at_arms_by_location():
    suit = Armour(name="Suit", legs="2/3+, 5/6+", torso="5/0+", arms="2/2+, 5/5+", head="5/1+, 8/6+")
    met = []
    for location in (1, 3, 4, 6):
        arena = duel(theirs=(suit,), localised=True).attack("Ann", "Bob", 5, "none", location, 1, 1, **UNOPPOSED)
        met.append(arena.blows()[0].armour)
    assert met == ["2/0+", "5/0+", "5/0+", "5/0+"]


def test_gaius_behind_his_scutum():
    scutum = gear("kite-shield").but(name="Scutum", toughness=12, coverage=3)
    lorica = Armour(name="Lorica", layers="7/6+")
    arrows = duel(("short-bow", "broad-head-arrow"), (scutum, lorica), b="Testudo")
    arrows.set("Bob", shield_as_cover=True, in_formation=True)
    assert [armour_met(arrows, units) for units in (0, 1, 4, 5, 9)] == [0, 7, 7, 12, 12]
    assert [armour_met(arrows, units, situations=["from behind"]) for units in (2, 3, 7)] == [0, 7, 12]
    charge = duel(theirs=(scutum, lorica)).set("Bob", shield_as_cover=True, in_formation=True)
    assert [armour_met(charge, units) for units in (2, 3, 7)] == [0, 7, 12]


def test_a_helmet_meets_half_the_return_fire_on_a_foxhole():
    pistol = ("9-mm-automatic", "9-mm-parabellum")
    arena = duel((*pistol, Armour(name="Helmet", layers="6/9+")), pistol, b="Ranged Combat 60 [Pistol], Take Cover")
    arena.set("Ann", in_cover=True)
    met = []
    for units in (4, 5):
        before = arena.campaign
        arena.attack("Ann", "Bob", 99, 1, "return-fire", "No defence", units, "none", 1, 1, 1, defence="Take Cover")
        met.append(arena.blows()[0].armour)
        arena.campaign = before
    assert met == ["", "6/0+"]


def test_a_katana_slashes_unless_it_is_made_to_impale():
    katana = gear("longsword").but(name="Katana", slash="auto", impale="effect")
    swing = duel((katana,), b="CON 30").attack("Ann", "Bob", 15, "anticipate", 1, 1, **UNOPPOSED)
    stab = duel((katana,), b="CON 30").attack("Ann", "Bob", 15, "impale", 1, 1, 1, **UNOPPOSED)
    assert (swing.blows()[0].effect, stab.blows()[0].effect) == ("slash", "impale")


def test_a_stun_through_mail_with_a_sword_and_with_a_warhammer():
    sword = duel(("longsword",), ("mail-suit",)).attack("Ann", "Bob", 15, "stun", 1, **UNOPPOSED).blows()[0]
    hammer = duel((gear("warhammer").but(might=1),), ("mail-suit",))
    hammer = hammer.attack("Ann", "Bob", 15, "stun", 1, 1, **UNOPPOSED).blows()[0]
    assert [(each.weapon, each.might, each.armour) for each in (sword, hammer)] == [("0", 1, ""), ("1d4", 1, "")]


def test_little_john_takes_the_sheriffs_sword():
    arena = Arena().add("John", "STR 18, DEX 12, Close Combat 48 [Dodge, Brawl]")
    arena.add("Sheriff", "STR 13, DEX 11, Close Combat 35 [Sword, Brawl]", "longsword").begin()

    def standing():
        conflict = arena.campaign.get(Conflict, grapple)
        return [*(arena[name].strike_rank for name in ("John", "Sheriff")), *map(conflict.total, Camp)]

    assert (arena["John"].strike_rank, arena["Sheriff"].strike_rank) == (15, 20)
    arena.attack("Sheriff", "John", 17, 26, "grapple", defence="Dodge")
    grapple = arena.fight.board.holds[0].conflict
    assert standing() == [10, 12, 18, 13]
    assert arena["Sheriff"].is_caught(arena["Sheriff"].weapon("Longsword"))
    arena.do(Support, "Sheriff", arena["Sheriff"].id, grapple)
    arena.do(Struggle, "John", grapple, answers=(34, 78, 3))
    assert arena.story.rolls[-1].request.defender.score == 95
    assert standing() == [5, 2, 15, 13]
    arena.do(Struggle, "John", grapple, answers=(64, 58, 4, 4, "exit"))
    assert standing() == [0, 0, 15, 5]
    sheriff = arena["Sheriff"]
    assert (sheriff.life, sheriff.now.held, sheriff.now.subdued, sheriff.struggles) == (19, (), False, [])
