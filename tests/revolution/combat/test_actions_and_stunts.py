import pytest

from pyrules.campaign import Draft
from pyrules.dice import faces
from pyrules.errors import IllegalMove
from pyrules.revolution.combat.actions import Act, Pass, Ready, Wait
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.fight import Fight
from pyrules.revolution.combat.harm import deal_damage
from pyrules.revolution.combat.healing import heal
from pyrules.revolution.combat.roster import Leave, Regroup, Reread
from pyrules.revolution.combat.rounds import Declare, EndRound
from pyrules.revolution.combat.state import Intent
from pyrules.revolution.gear.kit import kit_of
from tests.revolution.combat.arena import BOARD, Arena, duel

NONE = {"defence": "No defence"}
BOW = ("short-bow", "broad-head-arrow")
PISTOL = ("9-mm-automatic", "9-mm-parabellum")


def defences(arena, **details):
    return {
        each.name: (each.contestant.score, each.price.paid)
        for each in arena.exchange("Ann", "Bob", **details).defences[:-1]
    }


def with_place(arena, name, key, **changes):
    kit = kit_of(arena.campaign, name)
    return arena.keep(kit.replacing(kit.get(key).but(**changes))).do(Reread, name)


@pytest.mark.parametrize(
    ("intent", "rank"),
    [(Intent(opening="close", weapon="Broadsword"), 14 + 6), (Intent(opening="power"), 10), (Intent(), 15)],
)
def test_an_opening_move_sets_strike_rank_and_stands_until_changed(intent, rank):
    arena = duel()
    arena.play(Declare(BOARD, (arena["Ann"].id,), intent))
    assert [arena.next_round()["Ann"].strike_rank for _ in range(2)] == [rank, rank]


def test_a_larger_foe_and_negative_life_points_lower_the_opening():
    arena = Arena().add("Ann", "", "broadsword").spawn("crocodile")
    arena.keep(arena["Ann"].health.but(lost=23)).begin()
    assert arena["Ann"].strike_rank == 10 + 6 - 2 - 3


def test_acting_out_of_turn_names_the_rule_and_can_be_overridden():
    with pytest.raises(IllegalMove, match="Ann acts before Bob") as stopped:
        duel().attack("Bob", "Ann")
    assert stopped.value.rule == "revolution/strike-rank"
    assert duel().attack("Bob", "Ann", 99, override=True, **NONE)["Bob"].strike_rank == 10


def test_someone_struck_down_at_the_moment_of_their_own_blow_still_makes_it():
    arena = Arena().add("Ann", "Close Combat 60", "broadsword").add("Bob", "", "broadsword").begin()
    arena.attack("Ann", "Bob", 15, "none", 6, 99, **NONE)
    assert [each.name for each in arena.fight.acting] == ["Bob"]
    assert not arena.attack("Bob", "Ann", 99, **NONE)["Bob"].yet_to_act


def test_changing_intents_costs_five_and_cannot_take_the_last():
    assert duel().do(Act, "Ann", "Use Item")["Ann"].strike_rank == 20 - 5 - 5
    with pytest.raises(IllegalMove, match="Changing intents"):
        duel().rank("Ann", 5).rank("Bob", 1).do(Act, "Ann", "Use Item")


def test_ending_below_the_fatigue_threshold_costs_a_life_point():
    arena = duel(("broadsword", "mail-suit"))
    threshold = arena["Ann"].stats.encumbrance
    lives = [
        arena.rank("Bob", 0).rank("Ann", threshold + left).attack("Ann", "Bob", 99, **NONE)["Ann"].life
        for left in (6, 5)
    ]
    assert lives == [20, 19]


def test_at_zero_there_are_only_reactions_unless_the_table_allows_one_action():
    arena = duel(cumulative_penalty=True, single_action=True).rank("Ann", 40).rank("Bob", 0)
    scores = [arena.attack("Ann", "Bob", 99, 99).story.rolls[0].request.defender.score for _ in range(3)]
    assert scores == [30, 30, 0]
    assert [each.name for each in arena.play(Pass(BOARD, (arena["Ann"].id,))).fight.acting] == ["Bob"]
    with pytest.raises(IllegalMove, match="can only react"):
        duel().rank("Bob", 0).attack("Bob", "Ann")


def test_a_charge_is_a_non_combat_action_for_five():
    arena = duel().set("Ann", distance="close")
    with pytest.raises(IllegalMove, match="Charge, or Move"):
        arena.attack("Ann", "Bob")
    assert arena.attack("Ann", "Bob", 99, manners=["charge"], **NONE)["Ann"].strike_rank == 20 - 5 - 5


def test_two_moves_are_a_run_and_end_the_turn():
    arena = duel().rank("Ann", 40).set("Ann", distance="medium")
    ann = arena.do(Act, "Ann", "Move", answers=["short"]).do(Act, "Ann", "Move", answers=["close"])["Ann"]
    assert (ann.now.distance, ann.yet_to_act) == ("close", False)


def test_a_wait_banks_an_attack_and_comes_in_where_play_has_reached():
    arena = duel().rank("Ann", 30).do(Wait, "Ann", answers=["action"]).attack("Bob", "Ann", 99, **NONE)
    assert arena.attack("Ann", "Bob", 99, **NONE)["Ann"].strike_rank == 16


def test_a_bow_is_reloaded_for_five_unless_its_archer_shoots_fast():
    arena = duel(BOW).rank("Bob", 0).attack("Ann", "Bob", 99, **NONE)
    with pytest.raises(IllegalMove, match="not loaded"):
        arena.attack("Ann", "Bob")
    assert arena.do(Ready, "Ann", "Short bow")["Ann"].strike_rank == 35 - 20 - 5
    assert kit_of(arena.campaign, "Ann").get(2).count == 49
    fast = duel(BOW, a="Fast Shooting").rank("Bob", 0).attack("Ann", "Bob", 99, **NONE)
    assert fast.attack("Ann", "Bob", 99, **NONE)["Ann"].strike_rank == 35 - 20 - 5


def test_a_crossbow_takes_two_whole_rounds():
    arena = (
        duel(("light-crossbow", "quarrel"))
        .rank("Bob", 0)
        .attack("Ann", "Bob", 99, **NONE)
        .do(Ready, "Ann", "Light crossbow")
    )
    assert [arena.next_round()["Ann"].yet_to_act for _ in range(3)] == [False, False, True]
    assert kit_of(arena.campaign, "Ann").get(1).fired == 0


def test_a_round_of_rest_restores_life_points():
    arena = duel(a="Endurance")
    arena.keep(arena["Ann"].health.but(lost=15)).set("Ann", intent=Intent(idle=True))
    assert arena.play(EndRound(BOARD), 3, 4, override=True)["Ann"].life == 12


@pytest.mark.parametrize(
    ("situations", "attack", "defence"),
    [(["from behind", "higher ground"], 140, 60), (["darkness"], 20, 0), (["unstable ground", "target busy"], 110, 30)],
)
def test_situations_shift_both_sides_as_the_table_says(situations, attack, defence):
    request = duel().exchange("Ann", "Bob", situations=situations).request
    assert (request.attacker.score, request.defender.score) == (attack, defence)


def test_stance_and_mounts_shift_the_roll_and_the_might():
    prone = duel().set("Ann", stance="prone").exchange("Ann", "Bob")
    assert (prone.request.attacker.score, prone.might) == (50, 0)
    rider = duel(b="Horse").set("Bob", mounted=True)
    assert (rider.exchange("Ann", "Bob").request.attacker.score, defences(rider)["Dodge"][0]) == (50, 30)


def test_the_battlefield_stunts_change_a_charges_might():
    lancer = duel(("javelin",), a="Horse, Lance").set("Ann", mounted=True)
    assert lancer.exchange("Ann", "Bob", manners=["charge"]).might == 7
    hussar = duel(a="Horse, Sabre Charge").set("Ann", mounted=True)
    hussar.attack("Ann", "Bob", 15, "none", 1, 1, 1, manners=["charge", "ride on"], **NONE)
    assert (hussar.blows()[0].might, hussar["Ann"].now.melee) == (2, ())
    braced = duel(("javelin",), a="Set Spear").set("Bob", mounted=True).do(Wait, "Ann", answers=["action"])
    assert braced.exchange("Ann", "Bob", manners=["set spear"]).might == 7


def test_a_shield_defends_once_a_round_for_nothing():
    arena = duel(theirs=("broadsword", "heater-shield")).rank("Ann", 40)
    assert [arena.attack("Ann", "Bob", 99, 99)["Bob"].strike_rank for _ in range(2)] == [16, 14]


def test_dual_wield_lifts_the_off_hand_penalty_and_gives_a_free_action():
    def off_hand(stunt):
        return defences(with_place(duel(theirs=("broadsword", "dagger"), b=stunt), "Bob", 2, grip="off hand"))[
            "Parry with Dagger"
        ]

    assert (off_hand(""), off_hand("Dual Wield")) == ((30, 2), (60, 0))


def test_sword_and_pistol_switches_for_nothing_and_parries_free():
    assert duel(("rapier", *PISTOL), a="Sword and Pistol").exchange("Ann", "Bob", "9 mm automatic").price.switch == 0
    assert defences(duel(theirs=("rapier", *PISTOL), b="Sword and Pistol"))["Parry with Rapier"][1] == 0


def test_fast_draw_counts_a_sheathed_sword_as_ready():
    def opening(stunt):
        return duel(a=stunt).set("Ann", held=()).next_round()

    assert (opening("")["Ann"].strike_rank, opening("Fast Draw")["Ann"].strike_rank) == (14, 20)
    assert opening("Fast Draw").attack("Ann", "Bob", 99, **NONE)["Ann"].now.held == (1,)


def test_the_grip_stunts_and_the_bayonet_add_lines():
    def figures(arena, name):
        weapon = arena["Ann"].weapon(name)
        return weapon.reach, weapon.might, weapon.attack_cost, weapon.parry_cost

    assert figures(duel(("mace",), a="Change Grip"), "Mace (short grip)") == (3, 2, 6, 3)
    assert figures(duel(("longsword",), a="Half-Swording"), "Longsword (half-sword)") == (6, 1, 6, 3)
    assert duel(("musket", "historical-bullet"), a="Bayonet")["Ann"].weapon("Bayonet").trained


def test_flails_penalise_a_parry_only_with_the_stunt():
    assert [defences(duel(("flail",), a=stunt))["Parry with Broadsword"][0] for stunt in ("", "Flails")] == [60, 30]


def test_swordbreaking_lets_a_parry_entangle():
    offers = [
        duel(theirs=("flail",), b=f"Close Combat [1H Flail], {stunt}").offered(
            "Ann", "Bob", 90, 15, defence="Parry with Flail"
        )
        for stunt in ("", "Swordbreaking")
    ]
    assert ["entangle" in each for each in offers] == [False, True]


def test_the_martial_arts_stunts():
    assert defences(duel((), b="Evade").rank("Ann", 30))["Dodge"] == (60, 4)
    assert "overwhelm" not in duel(a="STR 23", b="Evade").offered("Ann", "Bob", 25, 15, defence="Dodge")
    assert duel(b="Deflect")["Bob"].weapon("Fist").parry == 2
    focused = duel((), a="Focus").rank("Ann", 30).attack("Ann", "Bob", 15, "none", 1, 1, 1, manners=["focus"], **NONE)
    assert (focused.blows()[0].might, focused["Ann"].life) == (2, 19)
    with pytest.raises(IllegalMove, match="Kicking"):
        duel(()).rank("Ann", 30).set("Ann", intent=Intent(opening="close", weapon="Kick")).attack("Ann", "Bob")
    acrobat = duel(b="Acrobatics, Martial Arts").set("Bob", stance="prone")
    acrobat.attack("Ann", "Bob", 100, 15, "instinctive-defence", "away", defence="Dodge")
    assert (acrobat["Bob"].now.stance, acrobat["Bob"].now.melee) == ("standing", ())


def test_the_defences_against_a_bullet():
    plain = defences(duel(PISTOL, b="Agility 60"))
    skilled = defences(duel(PISTOL, b="Agility 60, Read Intentions, Roll, Arrow Cutting"))
    assert plain == {"Dodge": (30, 5), "Take Cover": (60, 5)}
    assert (skilled["Dodge"], skilled["Roll"], skilled["Parry with Broadsword"]) == ((90, 5), (60, 5), (30, 3))


def test_joining_changing_sides_and_leaving_in_mid_round():
    arena = duel().play(Pass(BOARD, (duel()["Ann"].id,))).attack("Bob", "Ann", 99, **NONE).spawn("orc", 2)
    assert arena["Orc 1"].strike_rank == 16
    arena.play(Regroup(BOARD, (arena["Orc 1"].id,), "player", "Turncoats"))
    gone = arena["Orc 2"].id
    arena.play(Leave(BOARD, (gone,)))
    assert [each.name for each in arena.fight.standing(arena["Ann"].now.camp)] == ["Ann", "Orc 1"]
    assert not [key for key in arena.campaign.saved if key.startswith(gone)]


def test_boosts_change_numbers_until_their_rounds_run_out():
    ours = (Boost(name="Haste", of="strike rank", amount=4, rounds=2), Boost(name="Enhance", of="might", amount=2))
    theirs = (
        Boost(name="Shimmer", of="attacks on them", amount=-1, per_round=1),
        Boost(name="Protection", of="armour", amount=5),
    )
    arena = duel().set("Ann", boosts=ours).set("Bob", boosts=theirs).next_round()
    assert arena["Ann"].strike_rank == 24
    arena.attack("Ann", "Bob", 10, "none", 1, 1, 1, 1, **NONE)
    assert (arena.story.rolls[0].request.attacker.score, arena.blows()[0].might, arena.blows()[0].armour) == (
        50,
        3,
        "3/0+",
    )
    assert arena.exchange("Ann", "Bob").request.attacker.score == 80
    assert arena.next_round()["Ann"].strike_rank == 20


def test_another_move_can_deal_damage_and_heal():
    arena = duel()
    bob = Fight(Draft(arena.campaign, override=False), faces(1), BOARD)[arena["Bob"].id]
    assert deal_damage(bob, 9) == "major"
    heal(bob, 2)
    assert (bob.health.tags, bob.life) == (["Major Wound +1"], -1)
