"""Intents, Strike Rank, and the Actions that are not attacks."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.campaign import play
from pyrules.dice import Random
from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.fighters import Footing
from pyrules.revolution.basic_combat.intents import target_of
from pyrules.revolution.basic_combat.matchup import Tactics
from pyrules.revolution.basic_combat.order import declaring
from pyrules.revolution.basic_combat.state import Gap
from pyrules.revolution.basic_combat.turns import Act, BeginRound, Pass, is_attack
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.catalogue import listings, stock
from tests.revolution.basic_combat.arena import BOW, FIGHT, Arena, foe, hero
from tests.revolution.conflict.table import WINS

AIM, MOVE, READY, SUPPORT, USE, CLOSE, RANGED, POWER, RELOAD, RUN = Action
SHEATHED = Weapon(name="Sword", hands=1, held=False)


def test_the_narrator_declares_first_and_then_the_players_from_the_lowest_int():
    arena = Arena().open(hero("Sage", intelligence=17), hero("Oaf", intelligence=7), foe())
    assert [each.name for each in declaring(arena.fight)] == ["Orc", "Oaf", "Sage"]


@pytest.mark.parametrize(
    ("actions", "rank"), [((CLOSE,), 14), ((MOVE, CLOSE), 9), ((MOVE, READY), 14), ((MOVE, READY, CLOSE), 9)]
)
def test_two_actions_cost_5_strike_rank_and_move_shares_one_with_ready_item(actions, rank):
    assert Arena().open(hero(), foe()).declare("Ilse", *actions).rank("Ilse") == rank


def test_alternate_delay_halves_the_points_instead():
    assert Arena().open(hero(points=15), foe(), alternate_delay=True).declare("Ilse", AIM, RANGED).rank("Ilse") == 8


@pytest.mark.parametrize(
    ("points", "actions", "reason"),
    [
        (14, (CLOSE, MOVE), "A Main Action ends the turn"),
        (14, (AIM, SUPPORT, RANGED), "two Actions at most"),
        (5, (MOVE, CLOSE), "only one Action"),
    ],
)
def test_an_illegal_intent_names_its_rule_and_can_be_overridden(points, actions, reason):
    arena = Arena().open(hero(points=points), foe())
    with pytest.raises(IllegalMove, match=reason) as refusal:
        arena.declare("Ilse", *actions)
    assert refusal.value.rule == "revolution/actions-basic-combat"
    assert arena.declare("Ilse", *actions, override=True).begin()["Ilse"].intent.actions == actions


def test_the_order_follows_the_points_as_they_change():
    arena = Arena().open(hero(points=14), hero("Quill", 10), foe(points=12)).begin()
    assert arena.attack("Ilse", *WINS, 3).due == ["Quill"]
    assert arena.passes("Quill").due == ["Orc"]


def test_level_strike_ranks_go_by_dex_and_nobody_jumps_the_queue():
    arena = Arena().open(hero(points=12), foe(dexterity=11)).begin()
    assert arena.due == ["Orc"]
    with pytest.raises(IllegalMove, match="not yet Ilse's Strike Rank"):
        arena.attack("Ilse")
    assert arena.attack("Ilse", *WINS, 1, override=True).points["Orc"] == 11


def test_simultaneous_blows_can_fell_both_sides():
    arena = Arena().open(hero(points=4), foe(points=4)).begin().attack("Ilse", *WINS, 6)
    assert (arena.fight.ending, arena.due) == (None, ["Orc"])
    assert arena.attack("Orc", *WINS, 4).fight.status == "Ended with no result"


def test_actions_are_aborted_at_strike_rank_0_and_the_points_carry_into_the_next_round():
    arena = Arena().open(hero(), foe(points=8)).declare("Orc", USE, CLOSE).begin().attack("Ilse", *WINS, 3)
    assert "Orc has no Strike Rank left to act on" in arena.story.lines
    assert (arena.fight.round, arena.fight.under_way, arena.rank("Orc")) == (2, False, 5)


def test_a_begun_round_allows_only_changes_that_keep_the_strike_rank():
    arena = Arena().open(hero(), foe()).begin().declare("Orc", RUN)
    with pytest.raises(IllegalMove, match="was set when the intents were stated"):
        arena.declare("Orc", USE, CLOSE)


def test_a_close_attack_needs_a_move_into_the_melee():
    arena = Arena().open(hero(), foe(), gap=Gap.CLOSE)
    assert arena["Ilse"].intent.actions == (MOVE, CLOSE)
    with pytest.raises(IllegalMove, match="must first Move to reach Orc"):
        arena.declare("Ilse", CLOSE).begin().attack("Ilse")


@pytest.mark.parametrize(("reaches", "due"), [("yes", ["Ilse"]), ("no", ["Orc"])])
def test_the_narrator_says_whether_entering_a_zone_reaches_a_foe(reaches, due):
    arena = Arena().open(hero(), foe(), gap=Gap.SHORT).begin().act("Ilse", reaches)
    assert (arena["Ilse"].zone, arena.due) == (2, due)


def test_each_zone_on_foot_is_one_action_and_leaves_the_melee():
    arena = Arena().open(hero(points=20), foe()).declare("Ilse", MOVE, MOVE, zone=-5).begin()
    assert [(arena.act("Ilse")["Ilse"].zone, arena["Ilse"].in_melee) for _ in range(2)] == [(0, False), (-1, False)]


def test_a_rider_covers_two_zones_for_free_and_must_run_for_three():
    arena = Arena().open(hero(footing=Footing.MOUNT), foe(), gap=Gap.MEDIUM)
    assert (arena["Ilse"].intent.actions, arena.rank("Ilse")) == ((MOVE, CLOSE), 14)
    assert arena.change("Orc", zone=4)["Ilse"].intent.actions == (RUN,)
    with pytest.raises(IllegalMove, match="is Running"):
        arena.declare("Ilse", MOVE, MOVE)
    assert arena.begin().act("Ilse")["Ilse"].zone == 4


def test_a_sheathed_weapon_is_drawn_first_and_drops_what_is_in_the_way():
    weapons = (SHEATHED, Weapon(name="Axe", hands=1), Weapon(name="Shield", hands=1, shield=True))
    arena = Arena().open(hero(points=20, weapons=weapons), foe())
    with pytest.raises(IllegalMove, match="must first ready Sword"):
        arena.declare("Ilse", CLOSE).begin().attack("Ilse")
    arena.declare("Ilse", READY, CLOSE, override=True).act("Ilse")
    assert [each.name for each in arena["Ilse"].weapons if each.held] == ["Sword", "Shield"]


def test_surprise_as_a_delay_leaves_no_time_to_draw_and_strike():
    arena = Arena().open(hero(weapons=(SHEATHED,)), foe(), surprised=Camp.PLAYER, surprise_as_delay=True)
    assert (arena["Ilse"].intent.actions, arena.rank("Ilse")) == ((READY,), 9)
    with pytest.raises(IllegalMove, match="being surprised takes one"):
        arena.declare("Ilse", READY, CLOSE)


def test_surprise_as_a_delay_takes_the_place_of_the_penalty():
    arena = Arena().open(hero(), foe(), surprised=Camp.PLAYER, surprise_as_delay=True).begin()
    assert (arena.attack("Orc", *WINS, 1).rolled_against, arena.rank("Ilse")) == ((50, 50), 8)


def test_a_bow_is_reloaded_with_ready_item():
    arena = Arena().open(hero(points=20, weapons=(BOW,)), foe(), gap=Gap.CLOSE).declare("Orc").begin()
    assert arena.attack("Ilse", *WINS, 1)["Ilse"].intent.actions == (READY, RANGED)
    with pytest.raises(IllegalMove, match="Bow is not loaded"):
        arena.declare("Ilse", RANGED).begin().attack("Ilse")


def test_a_crossbow_takes_a_main_action_in_each_round_of_its_reload_time():
    arena = Arena().open(hero(weapons=(BOW.but(fired=1, reload_rounds=2),)), foe(), gap=Gap.CLOSE)
    for _ in range(2):
        assert arena["Ilse"].intent.actions == (RELOAD,)
        arena.declare("Orc").begin().act("Ilse")
    assert arena["Ilse"].intent.actions == (RANGED,)


def test_support_gives_an_ally_a_bonus_this_round_and_works_once():
    arena = Arena().open(hero(points=20), hero("Quill"), foe()).declare("Orc")
    arena.declare("Ilse", SUPPORT, words="Sand in the eyes").begin().act("Ilse")
    assert arena.attack("Quill", *WINS, 1, bonuses=(0,)).rolled_against == (80, 50)
    with pytest.raises(IllegalMove, match="already given its Bonus"):
        arena.declare("Ilse", SUPPORT, words="sand in the eyes").begin().act("Ilse")


def test_unused_support_lapses_with_the_round():
    arena = Arena().open(hero(), foe()).declare("Ilse", SUPPORT, words="Shout").begin().act("Ilse")
    assert len(arena.fight.bank.bonuses) == 1
    assert arena.passes("Orc").fight.bank.bonuses == ()


@pytest.mark.parametrize("action", [USE, POWER])
def test_an_item_or_a_power_that_is_no_attack_is_written_down(action):
    arena = Arena().open(hero(), foe()).declare("Ilse", action, words="Haste").begin().act("Ilse")
    assert arena.story.lines == ["Ilse uses Haste"]


def test_a_round_needs_two_sides():
    with pytest.raises(Refused, match="someone on each side"):
        Arena().open(hero()).begin()


def usual_move(arena):
    if not arena.due:
        return BeginRound(FIGHT)
    who = arena[arena.due[0]]
    if not is_attack(who):
        return Act(FIGHT, who.key)
    # A target can fall or move away between the intent and the blow.
    stranded = who.next_action is CLOSE and not who.reaches(target_of(arena.fight, who))
    return Pass(FIGHT, who.key) if stranded else Attack(FIGHT, who.key, Tactics())


@settings(max_examples=12)
@given(st.lists(st.sampled_from(sorted(listings())), min_size=2, max_size=4), st.sampled_from(Gap), st.integers(0, 99))
def test_the_suggested_intents_are_legal_and_each_round_comes_to_an_end(kinds, gap, seed):
    recruits = [Recruit(source=stock(kind), camp=list(Camp)[n % 2]) for n, kind in enumerate(kinds)]
    arena, dice = Arena().open(gap=gap, recruits=recruits), Random(random.Random(seed).randrange)
    for _ in range(3 * (1 + 3 * len(kinds))):
        if arena.fight.ending:
            break
        arena.campaign = play(arena.campaign, usual_move(arena), dice).campaign
    assert arena.fight.ending or arena.fight.round > 3
