"""Attacks, defences and damage."""

import pytest

from pyrules.campaign import Unfinished
from pyrules.dice import faces
from pyrules.errors import IllegalMove
from pyrules.links import resolve
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.enlisting import USUAL_MELEE, USUAL_RANGED, USUAL_THROWN, enlisted, lent
from pyrules.revolution.basic_combat.fighters import Footing, Protection
from pyrules.revolution.basic_combat.matchup import NO_DEFENCE
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Gap
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.exchange import Use
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.creatures.catalogue import stock as creature
from pyrules.revolution.gear import Ammunition, Armour, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Place, kit_of
from pyrules.revolution.gear.ranged import ammunition_for
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side
from tests.revolution.basic_combat.arena import BOW, Arena, character, foe, hero, kit
from tests.revolution.conflict.table import LOSES, LOSES_BIG, WINS, WINS_BIG

FIST = Weapon(name="Fist", unarmed=True, trained=False)
SHIELD = Weapon(name="Shield", shield=True, trained=False)
CURSE = Weapon(name="Curse", delivery=Delivery.OVERCOME, overcomes=Characteristic.CON, trained=False, might=9)
BOLT = Weapon(name="Bolt", delivery=Delivery.PROJECTION, trained=False, might=2)
SCORES = {Skill.CLOSE_COMBAT: 60, Skill.AGILITY: 40, Skill.SURVIVAL: 30, Skill.CONCENTRATION: 20}
# The attacker's 01 and the defender's 99: a plain win at any score here, so 1 point of damage follows.
TAP = (1, 99, 1)


def duel(attacker=None, defender=None, **more):
    return Arena().open(attacker or hero(), defender or foe(), **more).begin()


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ((*WINS, 4), (14, 8)),
        ((*WINS_BIG, 4, 3), (14, 5)),
        ((*LOSES, 4), (10, 12)),
        ((*LOSES_BIG, 4, 3), (7, 12)),
        ((90, 80, 2), (14, 10)),
        ((80, 90, 2), (12, 12)),
        ((45, 45), (14, 12)),
        ((77, 77), (14, 12)),
    ],
    ids=["hit", "Advantage", "parry", "riposte", "both fail high", "both fail low", "level", "level failures"],
)
def test_what_a_close_attack_costs(dice, points):
    assert tuple(duel().attack("Ilse", *dice).points.values()) == points


def test_a_defender_with_an_advantage_can_regain_what_the_attacker_loses_up_to_their_pool():
    assert duel(defender=foe(points=9, pool=12)).attack("Ilse", *LOSES_BIG, "regain", 5).points == {
        "Ilse": 9,
        "Orc": 12,
    }


def test_weapons_and_armour_never_change_the_attackers_loss():
    arena = duel(hero(armour=Protection.HEAVY), foe(weapons=(Weapon(name="Maul", might=5, trained=False),)))
    assert arena.attack("Ilse", *LOSES, 3).points["Ilse"] == 11


@pytest.mark.parametrize(
    ("target", "shields", "dice"),
    [
        (foe(size=1), False, "1d8+4"),
        (foe(size=6, armour=Protection.HEAVY), False, "1d8-3"),
        (foe(armour=Protection.LIGHT, weapons=(SHIELD,)), False, "1d8+1"),
        (foe(armour=Protection.LIGHT, weapons=(SHIELD,)), True, "1d8"),
        (foe(armour=Protection.HEAVY, weapons=(SHIELD,)), True, "1d8"),
        (foe(weapons=(SHIELD,)), True, "1d8+2"),
    ],
)
def test_size_armour_and_the_shield_option_change_the_damage(target, shields, dice):
    assert damage(Weapon(name="Axe", dice="1d8", might=2), target, BasicCombatOptions(shields=shields)) == dice


def test_a_blow_never_heals():
    assert duel(defender=foe(size=8)).attack("Ilse", *WINS, 1).points["Orc"] == 12


def test_defending_against_several_foes_is_one_penalty_however_many():
    arena = Arena().open(hero(points=20), hero("Quill", 19), hero("Oda", 18), foe()).begin()
    assert [arena.attack(name, *TAP).rolled_against for name in ("Ilse", "Quill", "Oda")] == [(50, 20)] * 3


def test_without_that_penalty_there_is_no_defence_against_a_second_foe():
    arena = Arena().open(hero(points=20), hero("Quill", 19), foe()).begin()
    assert arena.attack("Ilse", *TAP, against_all=False).rolled_against == (50, 50)
    with pytest.raises(IllegalMove, match="one foe only"):
        arena.attack("Quill", defence="Agility")
    assert (arena.attack("Quill", 99, 4).rolled_against, arena.points["Orc"]) == ((50, None), 7)


def test_a_hidden_foe_gives_no_warning_and_is_revealed_by_attacking():
    arena = Arena().open(hero(points=9), foe(points=20), foe("Lurker", hidden=True)).begin()
    assert "Lurker" not in arena.fight.for_players().model_dump_json()
    assert arena.attack("Orc", *TAP).rolled_against == (50, 50)
    assert not arena.attack("Lurker", 99, 1)["Lurker"].hidden


@pytest.mark.parametrize(
    ("weapon", "defence", "options", "score"),
    [
        (Weapon(name="Axe"), "", {}, 90),
        (Weapon(name="Axe"), "Agility [Dodge]", {}, 70),
        (BOW, "", {}, 70),
        (BOLT, "", {}, 70),
        (CURSE, "", {}, 60),
        (CURSE, "", {"will_only": True}, 20),
        (BOLT, "", {"will_only": True}, 20),
        (BOW, "", {"will_only": True}, 70),
    ],
)
def test_each_kind_of_attack_has_its_defence(weapon, defence, options, score):
    arena = duel(hero(weapons=(weapon,)), foe(scores=SCORES, traits=("Dodge", "Endurance")), **options)
    assert arena.attack("Ilse", *TAP, defence=defence).rolled_against[1] == score


def test_a_target_may_decline_to_defend():
    assert duel().attack("Ilse", 12, 2, 3, defence=NO_DEFENCE).points["Orc"] == 7


@pytest.mark.parametrize(("weapons", "score"), [((SHIELD,), 80), ((FIST,), 50)])
def test_the_shield_trait_stops_missiles_only_with_a_shield(weapons, score):
    arena = duel(hero(weapons=(BOW,)), foe(traits=("Shield",), weapons=weapons))
    assert arena.attack("Ilse", *TAP).rolled_against[1] == score


@pytest.mark.parametrize(
    ("zone", "aims", "effective", "score"),
    [
        (1, False, Band.LONG, 100),
        (2, False, Band.LONG, 70),
        (11, False, Band.LONG, 40),
        (12, False, Band.LONG, 10),
        (3, True, Band.MEDIUM, 100),
        (3, True, Band.SHORT, 40),
    ],
)
def test_range_is_a_penalty_a_category_which_aiming_cancels_within_effective_range(zone, aims, effective, score):
    archer = hero(points=20, weapons=(BOW.but(effective=effective),), scores={Skill.RANGED_COMBAT: 100})
    arena = Arena().open(archer, foe()).change("Orc", zone=zone).declare("Orc")
    arena.declare("Ilse", *[Action.AIM] * aims, Action.RANGED).begin()
    assert (arena.act("Ilse") if aims else arena).attack("Ilse", 99, 98, 1).rolled_against[0] == score


@pytest.mark.parametrize(("moving", "score"), [({"target": "Ilse"}, 50), ({"zone": 3}, 20)])
def test_a_moving_target_is_a_penalty_unless_it_comes_straight_on(moving, score):
    arena = Arena().open(hero(weapons=(BOW,)), foe(), gap=Gap.CLOSE).declare("Orc", Action.MOVE, **moving).begin()
    assert arena.attack("Ilse", *TAP).rolled_against[0] == score


def test_a_burst_is_a_bonus_and_an_automatic_weapon_stays_loaded():
    arena = duel(hero(weapons=(BOW.but(burst=True, capacity=30),))).attack("Ilse", *TAP, burst=True)
    assert (arena.rolled_against[0], arena["Ilse"].weapon.loaded) == (80, True)


@pytest.mark.parametrize(("weapon", "left"), [(BOW, 14), (BOLT, 13), (CURSE, 13)])
def test_a_missed_shot_costs_nothing_and_a_failed_power_one_point(weapon, left):
    assert duel(hero(weapons=(weapon,))).attack("Ilse", *LOSES_BIG).points["Ilse"] == left


def test_an_overcome_power_ignores_might_size_and_armour():
    arena = duel(hero(weapons=(CURSE,)), foe(size=7, armour=Protection.HEAVY))
    assert arena.attack("Ilse", *WINS_BIG, 2, 3).points["Orc"] == 7


@pytest.mark.parametrize(
    ("attacker", "defender", "scores"),
    [
        (hero(weapons=(FIST,)), foe(), (20, 50)),
        (hero(), foe(weapons=(FIST,)), (50, 20)),
        (hero(weapons=(FIST,)), foe(weapons=(FIST,)), (50, 50)),
        (hero(weapons=(FIST,), traits=("Martial Arts",)), foe(), (50, 50)),
        (hero(weapons=(FIST,), traits=("Martial Arts [Karate]",)), foe(), (50, 50)),
        (hero(weapons=(FIST,), traits=("Capoeira",)), foe(), (50, 50)),
        (hero(), foe(weapons=(FIST,), traits=("Ephestan Martial Arts",)), (50, 50)),
    ],
)
def test_fists_against_weapons_take_a_penalty_without_a_martial_art(attacker, defender, scores):
    assert duel(attacker, defender).attack("Ilse", *TAP).rolled_against == scores


@pytest.mark.parametrize(
    ("footing", "rider", "score"), [(Footing.MOUNT, True, 80), (Footing.MOUNT, False, 50), (Footing.VEHICLE, False, 80)]
)
def test_a_rider_needs_the_mounts_trait_to_use_the_weapons(footing, rider, score):
    lancer = hero(weapons=(Weapon(name="Lance"),), footing=footing, rider=rider)
    assert duel(lancer).attack("Ilse", *TAP).rolled_against[0] == score


def test_surprise_is_a_penalty_on_the_first_roll_only():
    arena = duel(surprised=Camp.OPPOSITION)
    assert [arena.attack(name, *TAP).rolled_against for name in ("Ilse", "Orc")] == [(50, 20), (50, 50)]


def test_surprise_that_is_not_used_in_the_first_round_lapses():
    assert not duel(surprised=Camp.OPPOSITION).passes("Ilse", "Orc")["Orc"].surprised


def wren(*gear, line="Close Combat 50 [Sword], Ranged Combat 50", records=(), **more):
    who = character(f"DEX 17 CON 16, {line}", **more)
    arena = Arena(who, kit(who, *gear), *records)
    return arena.open(foe(), recruits=[Recruit(source=who.id, camp=Camp.PLAYER)])


SWORD = (stock(MeleeWeapon, "broadsword"), Place.HAND)


def test_a_character_brings_their_points_weapon_and_armour_and_marks_a_success():
    arena = wren(SWORD, (stock(Armour, "gothic-armour"), Place.WORN)).begin().attack("Wren", *TAP)
    assert (arena["Wren"].pool, arena["Wren"].armour, arena.rolled_against) == (17, Protection.HEAVY, (80, 50))
    assert arena.campaign.get(Character, "wren").marks == {Skill.CLOSE_COMBAT: 1}


def test_someone_with_no_kit_has_the_weapons_that_their_traits_imply():
    weapons = wren(line="Close Combat [1H Sword, Dagger, Shield], Ranged Combat [Bow]")["Wren"].weapons
    assert [(each.name.casefold(), each.held) for each in weapons if each.trained] == [
        ("broadsword", True),
        ("dagger", False),
        ("heater shield", True),
        ("short bow", False),
    ]


@pytest.mark.parametrize(
    ("weapon", "dice"), [("shuriken", "1d6"), ("sling", "1d4+2"), ("thrown-grenade", "1d2+15"), ("musket", "1d6+4")]
)
def test_a_small_missile_rolls_1d6_and_a_blast_is_an_energy_attack(weapon, dice):
    assert damage(lent(stock(RangedWeapon, weapon), character(), Arena().campaign), foe(), BasicCombatOptions()) == dice


@pytest.mark.parametrize(
    ("skill", "usual"), [("Close", USUAL_MELEE), ("Ranged", USUAL_RANGED), ("Ranged", USUAL_THROWN)]
)
def test_someone_with_no_kit_has_a_weapon_for_each_weapon_trait(skill, usual):
    for trait in usual:
        weapons = enlisted(character(f"{skill} Combat [{trait}]"), Arena().campaign).weapons
        assert any(each.trait == trait and each.delivery == skill.lower() and not each.spent for each in weapons), trait


def test_a_shot_comes_out_of_the_kit():
    arena = wren((stock(RangedWeapon, "short-bow"), Place.HAND), (stock(Ammunition, "broad-head-arrow"), Place.BELT, 2))
    arena.begin().attack("Wren", *TAP)
    assert (kit_of(arena.campaign, "wren").get(2).count, arena["Wren"].weapon.shots) == (1, 1)


@pytest.mark.parametrize(
    ("misfires", "fate", "answers", "ruined"),
    [
        (True, 0, (99, 12), True),
        (True, 0, (98, 12), False),
        (False, 0, (99, 12), False),
        (True, 8, (99, 12, "19", 1), False),
    ],
)
def test_an_early_firearm_is_left_behind_on_99_unless_fate_alters_the_roll(misfires, fate, answers, ruined):
    gun = stock(RangedWeapon, "arquebus").but(misfires=misfires)
    arena = wren((gun, Place.HAND), (ammunition_for(gun)[0], Place.BELT, 5), fate=fate)
    arena.declare("Wren", Action.RANGED).begin().attack("Wren", *answers)
    assert (arena["Wren"].weapons[0].spent, kit_of(arena.campaign, "wren").get(1).to_hand) == (ruined, not ruined)


def test_the_fate_that_is_offered_wins_and_does_not_merely_draw_level():
    arena = wren(SWORD, fate=3).begin()
    with pytest.raises(Unfinished) as asking:
        arena.attack("Wren", 44, 45)
    assert "45" not in asking.value.wanted.options
    assert arena.attack("Wren", 44, 45, "54", 2, 3).points["Orc"] == 7


@pytest.mark.parametrize(
    ("weapon", "reflect", "asked"),
    [(Weapon(name="Axe"), 0, True), (BOW, 0, False), (BOLT, 0, False), (CURSE, 0, False), (CURSE, 9, True)],
)
def test_fate_buys_a_defender_an_advantage_only_where_it_costs_the_attacker_more(weapon, reflect, asked):
    arena = wren(SWORD, fate=2).change("Wren", reflect=reflect, scores={})
    arena.change("Orc", weapons=(weapon,), points=30).begin()
    arena.attack("Orc", 99, 11, *["10", 1, 1] * asked)
    assert arena.campaign.get(Character, "wren").fate == 2 - asked


def test_fate_can_increase_an_advantage_by_1d6():
    assert wren(SWORD, fate=4).begin().attack("Wren", *WINS_BIG, "increase", 1, 2, 3).points["Orc"] == 6


def test_a_consequence_from_before_the_fight_is_spent_on_a_roll():
    arena = wren(SWORD, records=[Consequence(id="c", text="Winded", positive=False)]).begin()
    assert arena.attack("Wren", *TAP, consequences=(Use("c"),)).rolled_against == (80, 80)
    assert arena.consequences == []


def test_the_untrained_dodge_option_is_twice_dex():
    arena = wren(line="Ranged Combat 50", records=[CharacterOptions(untrained_dodge=True)])
    arena.change("Orc", weapons=(BOW,), points=30).begin()
    assert arena.attack("Orc", *TAP).rolled_against[1] == 34


@pytest.mark.parametrize(
    ("kind", "points", "armour", "weapon", "dice"),
    [
        ("bear", 10, Protection.LIGHT, "Claw", "1d6+2"),
        ("dragon", 18, Protection.HEAVY, "Bite", "1d6+11"),
        ("zombie", 7, Protection.NONE, "Club", "1d4+3"),
        ("overlord", 12, Protection.NONE, "Laser rifle", "1d8+3"),
    ],
)
def test_a_stat_block_is_read_for_basic_combat(kind, points, armour, weapon, dice):
    fighter = enlisted(creature(kind), Arena().campaign)
    attack = next(each for each in fighter.weapons if each.name == weapon)
    assert (fighter.points, fighter.armour, damage(attack, foe(), BasicCombatOptions())) == (points, armour, dice)


def test_a_creature_with_no_body_averages_int_and_wil():
    ghost = creature("ghost")
    ghost = ghost.but(characteristics=ghost.characteristics.but(intelligence=13, willpower=16))
    assert enlisted(ghost, Arena().campaign).points == 15


def test_the_link_of_a_level_roll_says_that_it_was_a_draw():
    outcome = resolve(str(duel().attack("Ilse", 44, 44).story.rolls[0].link)).outcome
    assert (outcome.drawn, outcome.verdict) == (True, "A draw: no harm")


@pytest.mark.parametrize(("ours", "theirs"), [(50, 50), (70, 35), (120, 95)])
def test_the_odds_of_a_hit_leave_out_the_draws(ours, theirs):
    attacker, defender = Contestant(skill=ours), Contestant(skill=theirs)
    attacks, defences = ([each.standing(roll) for roll in range(1, 101)] for each in (attacker, defender))
    hits = sum((a.rank, a_height) > (d.rank, d_height) for a, a_height in attacks for d, d_height in defences)
    assert OpposedRoll(attacker=attacker, defender=defender, draws=True).odds().attacker == pytest.approx(hits / 10_000)


def test_fate_offers_a_draw_when_that_is_cheaper_than_a_win():
    request = OpposedRoll(attacker=Contestant(skill=69), defender=Contestant(skill=69), draws=True)
    spends = request.fate_spends(Side.ATTACKER, request.roll(faces(67, 68)))
    assert [(each.goal, each.cost) for each in spends[:2]] == [("Draw: no harm", 1), ("Win", 2)]
