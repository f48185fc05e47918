"""Ann attacks at 80% and Bob defends at 60%: 15 and 25 are successes, 51 an Advantage, and 90 a failure."""

import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.combat.actions import Act
from pyrules.revolution.combat.holds import Struggle
from pyrules.revolution.gear.kit import kit_of
from tests.revolution.combat.arena import Arena, duel, gear

BOW = ("short-bow", "broad-head-arrow")
PISTOL = ("9-mm-automatic", "9-mm-parabellum")
UZI = ("uzi-smg", "9-mm-parabellum")
NONE = {"defence": "No defence"}
DODGE = {"defence": "Dodge"}
TOUGH = "CON 60"


def dice(arena):
    return [(blow.weapon, blow.might) for blow in arena.blows()]


def test_only_what_the_result_and_the_weapon_allow_is_offered():
    arena = duel()
    tactical = {"take-initiative", "anticipate", "change-distance"}
    assert arena.offered("Ann", "Bob", 25, 15) == tactical
    assert arena.offered("Ann", "Bob", 51, 15) == tactical | {"bypass-defence", "daze", "disarm", "trip-opponent"}
    assert arena.offered("Ann", "Bob", 15, 90) == tactical | {"slash", "mighty-blow", "bleed", "stun"}
    assert arena.offered("Ann", "Bob", 90, 15) == tactical | {"instinctive-defence", "riposte", "grapple"}


def test_a_block_stops_overwhelm_and_opens_the_shield_to_damage():
    arena = duel(("greatsword",), ("heater-shield",), a="STR 23")
    assert "overwhelm" in arena.offered("Ann", "Bob", 51, 15, defence="Parry with Heater shield")
    blocked = arena.offered("Ann", "Bob", 51, 15, defence="Block with Heater shield")
    assert blocked & {"overwhelm", "bypass-defence", "damage-weapon"} == {"damage-weapon"}


def test_damage_weapon_breaks_a_shield_on_the_board_and_in_the_kit():
    arena = duel(("longsword",), ("heater-shield",), a="STR 23")
    bob = arena.attack("Ann", "Bob", 25, 15, "damage-weapon", 8, 2, 1, 1)["Bob"]
    assert (bob.now.held, kit_of(arena.campaign, "Bob").get(1).broken) == ((), True)


def test_damage_weapon_wounds_a_bare_fist():
    arena = duel((), b="Sword").rank("Bob", 5).attack("Ann", "Bob", 90, 15, "damage-weapon", 3)
    assert arena["Ann"].health.tags == ["1 Minor Wound"]


def test_overwhelm_takes_away_might_dice_first():
    arena = duel(a="STR 23", b=TOUGH).attack("Ann", "Bob", 25, 15, "overwhelm", 4, 1)
    assert dice(arena) == [("1d6", 1)]


def test_bypass_defence_needs_a_tens_die_above_the_number_of_dice():
    assert "bypass-defence" not in duel().offered("Ann", "Bob", 21, 15)
    assert dice(duel().attack("Ann", "Bob", 31, 15, "bypass-defence", 1, 1)) == [("1d6", 1)]


def test_maximum_damage_and_mighty_blow_fix_their_dice():
    arena = duel(a="STR 23", b=TOUGH).attack("Ann", "Bob", 21, "maximum-damage", "mighty-blow", 1, **NONE)
    assert (dice(arena), arena.story.rolls[-1].outcome.damage) == ([("6+4", 1)], 11)


def test_bleed_costs_the_doubled_damage_and_tires_by_the_plain():
    bob = duel().attack("Ann", "Bob", 51, "slash", "bleed", 1, 1, **NONE)["Bob"]
    assert (bob.life, bob.health.bleeding) == (16, 2)


def test_an_arrow_that_rolls_an_8_sticks_until_it_is_pulled_out():
    arena = duel(BOW, b=TOUGH).attack("Ann", "Bob", 15, "impale", 1, 1, 8, **NONE)
    assert [str(each) for each in arena.exchange("Bob", "Ann").shifts if each.name == "Impaled"] == ["Impaled −1"]
    arena.rank("Bob", 30).do(Act, "Bob", "Pull out the weapon", answers=(70,))
    assert arena["Bob"].health.stuck == ()


def test_a_spear_stays_in_only_if_its_wielder_leaves_it():
    hit = ("Ann", "Bob", 15, "impale", 1, 1, 8)
    assert duel(("javelin",), b=TOUGH).attack(*hit, **NONE)["Bob"].health.stuck == ()
    left = duel(("javelin",), b=TOUGH).attack(*hit, **NONE, manners=["leave it stuck"])
    assert (left["Bob"].health.tags[-1], left["Ann"].now.held) == ("Impaled: Javelin", ())


def test_a_stun_to_zero_opens_the_way_to_coup_de_grace_and_subdue():
    arena = duel(("dagger",), ("gothic-armour",), b=TOUGH).rank("Bob", 2).attack("Ann", "Bob", 15, "stun", 2, **NONE)
    assert {"coup-de-grace", "subdue"} <= arena.offered("Ann", "Bob", 15, **NONE)
    before = arena.campaign
    (blow,) = arena.attack("Ann", "Bob", 15, "coup-de-grace", 1, 1, **NONE).blows()
    assert (blow.might, blow.armour, blow.effect) == (0, "", "impale")
    arena.campaign = before
    assert arena.attack("Ann", "Bob", 15, "subdue", 90, 1, 1, **NONE)["Bob"].now.subdued


def test_an_aimed_blow_finds_a_gap_or_a_location():
    gap = duel(theirs=("gambeson",)).attack("Ann", "Bob", 2, "aimed-blow", 1, 1, **NONE)
    assert gap.blows()[0].armour == ""
    head = duel(localised=True).attack("Ann", "Bob", 15, "aimed-blow", "Head", 1, 1, **NONE)
    assert head["Bob"].health.tags == ["1 Minor Wound · head"]


def test_drop_weapon_needs_damage_past_the_armour():
    assert duel(BOW).attack("Ann", "Bob", 51, "drop-weapon", "none", 1, 1, **NONE)["Bob"].now.held == ()


def test_anticipate_and_daze_last_for_one_roll():
    arena = duel().rank("Ann", 40).attack("Ann", "Bob", 25, 15, "anticipate").attack("Ann", "Bob", 51, 15, "daze")
    assert arena.story.rolls[0].request.attacker.score == 110
    request = arena.exchange("Ann", "Bob").request
    assert (request.attacker.score, request.defender.score) == (80, 30)


def test_a_daze_bears_on_the_roll_against_a_trip_of_the_same_exchange():
    arena = duel(a="Agility 60").attack("Ann", "Bob", 90, 51, "trip-opponent", "daze", 45)
    assert arena["Ann"].now.stance == "prone"


def test_disarm_calls_for_a_weapon_roll():
    assert duel().attack("Ann", "Bob", 51, 15, "disarm", 61)["Bob"].now.held == ()
    assert duel().attack("Ann", "Bob", 51, 15, "disarm", 60)["Bob"].now.held == (1,)


def test_bash_fells_someone_only_against_an_obstacle():
    arena = duel(("heater-shield",)).rank("Ann", 30)
    arena.attack("Ann", "Bob", 25, 15, "bash", "tricky", 90, weapon="Heater shield", override=True)
    assert ("Bob is pushed back 2 m" in arena.story.lines, arena["Bob"].now.stance) == (True, "prone")


def test_take_initiative_costs_the_tens_die_or_a_die_by_skill():
    assert duel().attack("Ann", "Bob", 45, 15, "take-initiative")["Bob"].strike_rank == 16 - 3 - 4
    assert duel(skill_die=True).attack("Ann", "Bob", 45, 15, "take-initiative", 8)["Bob"].strike_rank == 16 - 3 - 8


def test_instinctive_defence_gives_back_the_cost_and_the_life_point():
    bob = duel().rank("Bob", 2).attack("Ann", "Bob", 90, 15, "instinctive-defence")["Bob"]
    assert (bob.strike_rank, bob.life) == (2, 20)


def test_regain_footing_stands_up():
    assert (
        duel().set("Bob", stance="prone").attack("Ann", "Bob", 100, 15, "regain-footing")["Bob"].now.stance
        == "standing"
    )


def test_a_riposte_is_a_whole_attack_at_its_usual_cost():
    arena = duel().attack("Ann", "Bob", 90, 15, "riposte", "Broadsword", "No defence", 15, "none", 2)
    assert (arena["Bob"].strike_rank, arena["Ann"].health.tags) == (16 - 3 - 6, ["1 Minor Wound"])


def test_a_spear_keeps_its_distance_even_when_it_loses():
    def cost(**options):
        arena = duel(("dagger",), ("long-spear",), **options).rank("Ann", 30)
        return 30 - arena.attack("Ann", "Bob", 25, 15, "none")["Ann"].strike_rank

    assert (cost(), cost(spear_formation=True), cost(spear_formation=True, b="Spear Formation")) == (12, 3, 12)


def test_closing_in_leaves_a_long_weapon_its_haft_and_no_reach():
    arena = duel(("dagger",), ("long-spear",)).rank("Ann", 40).attack("Ann", "Bob", 25, 15, "change-distance", "close")
    exchange = arena.next_round().exchange("Bob", "Ann")
    assert (arena["Bob"].strike_rank, exchange.weapon.damage, exchange.request.attacker.score) == (10, "1d3", 30)


def test_a_flail_catches_the_parrying_sword_and_wrenches_it_away():
    arena = duel(("flail",)).rank("Ann", 40).attack("Ann", "Bob", 25, 15, "entangle")
    assert [each.name for each in arena.exchange("Ann", "Bob").defences if each.weapon] == ["Parry with Fist"]
    arena.do(Struggle, "Ann", arena.fight.board.holds[0].conflict, answers=(51, 99, 6, 6))
    assert (arena["Bob"].now.held, arena["Bob"].now.subdued) == ((), False)


def test_a_complete_win_in_a_grapple_subdues():
    arena = duel((), b=TOUGH).rank("Ann", 40).attack("Ann", "Bob", 15, 90, "grapple", 1, 1)
    with pytest.raises(IllegalMove, match="held fast"):
        arena.rank("Bob", 50).attack("Bob", "Ann")
    assert (
        arena.rank("Bob", 5)
        .do(Struggle, "Ann", arena.fight.board.holds[0].conflict, answers=(51, 99, 6, 6))["Bob"]
        .now.subdued
    )


def test_a_glancing_blow_hits_without_might_and_higher_on_the_armour():
    arena = duel(BOW, ("gambeson",), b="Agility 90").attack("Ann", "Bob", 25, 15, "glancing-blow", 3, **DODGE)
    assert (dice(arena), arena.blows()[0].coverage) == ([("1d6", 0)], 5 + 2 + 1)


def test_a_burst_lands_its_tens_die_in_rounds_and_always_suppresses():
    arena = duel(UZI, b=TOUGH).attack("Ann", "Bob", 25, "none", *[1, 1, 1] * 2, rounds=3, **NONE)
    assert (len(arena.blows()), arena["Bob"].strike_rank) == (2, 16 - 2 - 3 - 3)
    assert duel(UZI).attack("Ann", "Bob", 99, rounds=3, **NONE)["Bob"].strike_rank == 16 - 3


def test_someone_in_cover_can_only_be_suppressed():
    arena = duel(PISTOL).set("Bob", in_cover=True)
    assert arena.offered("Ann", "Bob", 45) == {"suppress"}
    bob = arena.attack("Ann", "Bob", 45, "suppress")["Bob"]
    assert (bob.strike_rank, bob.health.injuries, bob.turn.suppressed) == (12, (), True)


def crowd():
    arena = duel(BOW, b="Agility 90").add("Cat", camp="player")
    return arena.set("Bob", melee=(arena["Cat"].id,)).set("Cat", melee=(arena["Bob"].id,))


def test_a_miss_into_a_melee_reads_its_units_die():
    assert crowd().attack("Ann", "Bob", 92, 1, 1, **NONE)["Cat"].health.tags == ["1 Minor Wound"]
    assert crowd().attack("Ann", "Bob", 93, **NONE).blows() == []


def test_a_dodge_can_put_the_shot_into_someone_else():
    arena = crowd().attack("Ann", "Bob", 95, 51, "wrong-target", "maximum-damage", 1, 1, **DODGE)
    assert arena["Cat"].health.tags == ["Major Wound +1"]


def test_a_skeleton_is_not_offered_to_the_slash():
    arena = Arena().add("Ann", "DEX 18, Close Combat 80", "broadsword").spawn("skeleton").begin()
    assert not {"slash", "bleed"} & arena.offered("Ann", "Skeleton", 15, **NONE)


def test_a_grenade_that_misses_still_explodes_some_metres_away():
    arena = (
        duel(("thrown-grenade", "hand-grenade"), b=TOUGH).rank("Ann", 30).attack("Ann", "Bob", 99, 10, *[1] * 5, **NONE)
    )
    assert arena["Bob"].strike_rank == 16 - 5


def test_a_laser_rolls_its_clips_die_for_each_point_of_might():
    arena = duel(("beam-pistol", "laser-clip")).attack("Ann", "Bob", 15, "none", 1, 1, **NONE)
    assert dice(arena) == [(f"{gear('beam-pistol').might}d8", 0)]
