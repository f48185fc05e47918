import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.campaign import play
from pyrules.campaign.moves import Discard
from pyrules.dice import Random
from pyrules.errors import IllegalMove
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.time_scale import TimeScale, current_scale
from pyrules.revolution.vehicles.assembly import Frame
from pyrules.revolution.vehicles.attack import Attack
from pyrules.revolution.vehicles.examples import EXAMPLES, example
from pyrules.revolution.vehicles.hits import TakeDamage
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.rounds import BeginActions, End, Join, Manoeuvre, NextRound, Wait, can_wait
from pyrules.revolution.vehicles.tokens import Tokens, tokens_for
from pyrules.revolution.vehicles.vehicle import Chassis
from tests.revolution.vehicles.field import Field, built, gun

TANK = built(Frame.TANK, "100-mm-cannon")


@pytest.mark.parametrize(
    ("chassis", "zones", "tokens"),
    [
        (Chassis.GROUND, 0, Tokens()),
        (Chassis.GROUND, 3, Tokens(white=3)),
        (Chassis.GROUND, 5, Tokens(white=3, red=2)),
        (Chassis.HELICOPTER, 0, Tokens()),
        (Chassis.HELICOPTER, 1, Tokens(green=1)),
        (Chassis.AIRCRAFT, 3, Tokens(green=1, white=2)),
        (Chassis.CAPITAL, 2, Tokens()),
    ],
)
def test_moving_takes_tokens(chassis, zones, tokens):
    assert tokens_for(chassis, zones) == tokens


@pytest.mark.parametrize(("zones", "rank", "may_fire"), [(1, 12, True), (2, 7, True), (3, 7, False)])
def test_two_red_tokens_delay_and_three_stop_the_attack(zones, rank, may_fire):
    tank = Field(TANK, TANK).plan("a", zones=zones)["a"]
    assert (tank.strike_rank, tank.may_fire) == (rank, may_fire)


def test_the_alternate_delay_halves_dex():
    assert Field(gun(), TANK, alternate_delay=True).plan("a", zones=2)["a"].strike_rank == 10


def test_a_strike_rank_of_zero_becomes_1_with_no_attack():
    slow = Field(built(Frame.TANK, "100-mm-cannon", crew={"dexterity": 5}), TANK).plan("a", zones=2)["a"]
    assert (slow.strike_rank, slow.may_fire) == (1, False)


def test_dex_is_the_gunners_to_fire_the_pilots_to_move_and_always_a_commanders():
    crew = {"dexterity": 9, "gunner_dexterity": 15}
    field = Field(*(built(Frame.TANK, "bombard", crew=crew | more) for more in ({}, {"commander_dexterity": 11})))
    assert [field[key].strike_rank for key in "ab"] == [15, 11]
    field.plan("a", target="").plan("b", target="")
    assert [field[key].strike_rank for key in "ab"] == [9, 11]


def test_the_narrator_declares_first_then_players_from_the_lowest_int():
    field = Field(TANK, TANK).play(Join("board", (built(Frame.TANK, id="c", crew={"intelligence": 8}),)))
    assert [each.id for each in field.lineup.declaring(field.campaign)] == ["b", "c", "a"]


@pytest.mark.parametrize(
    ("frame", "plan", "reason"),
    [
        (Frame.TANK, {"zones": 5}, "4 Zones at most"),
        (Frame.JET, {"zones": 0}, "cannot hover"),
        (Frame.JET, {"turn": "over 90°"}, "cannot turn"),
        (Frame.SEA_SHIP, {"turn": "up to 90°"}, "cannot turn"),
    ],
)
def test_an_impossible_plan_says_why(frame, plan, reason):
    with pytest.raises(IllegalMove, match=reason):
        Field(built(frame)).plan("a", **plan)


def test_changing_intent_in_the_round_costs_a_red_token_but_correcting_the_range_does_not():
    field = Field(TANK, TANK).begin()
    assert field.plan("a", range="long")["a"].tokens == Tokens()
    assert field.plan("a", zones=1)["a"].tokens == Tokens(white=1, red=1)
    assert field["a"].strike_rank == 7


def test_firing_in_passing_costs_a_red_token():
    assert Field(TANK, TANK).plan("a", in_passing=True)["a"].tokens == Tokens(red=1)


def test_the_next_round_drops_extra_tokens_and_keeps_the_plan():
    field = Field(TANK, TANK).begin().plan("a", zones=1).play(NextRound("board"))
    assert (field.battle.round, field["a"].tokens, field["a"].unit.plan.target) == (2, Tokens(white=1), "b")


def test_nobody_acts_out_of_turn():
    with pytest.raises(IllegalMove, match="not B's turn"):
        Field(gun(), TANK).begin().attack(by="b")


def test_an_attacker_can_wait_for_its_target_and_then_fires_at_the_new_range():
    field = Field(gun(), TANK).plan("a", zones=1).plan("b", zones=1).begin().play(Wait("board", "a"))
    assert [each.id for each in field.lineup.acting] == ["b"]
    assert not can_wait(field.lineup, field["b"])
    field.play(Manoeuvre("board", "b")).attack("xl", "6 standard", 99)
    assert field.scores == [70 - 30 - 30 - 30]


def test_an_attack_is_aborted_when_the_target_has_left_the_line_of_fire():
    field = Field(TANK, gun()).plan("b", zones=1).begin().play(Manoeuvre("board", "b")).attack("none")
    assert (field.story.rolls, field.lineup.acting) == ([], [])


def test_a_failed_turn_adds_a_red_token_which_can_delay_the_attack():
    jet = built(Frame.JET, "small-missile", crew={"dexterity": 14})
    field = Field(jet, TANK).plan("a", zones=2, turn="up to 90°").begin().attack(41)
    assert field.scores == [40]
    assert (field["a"].strike_rank, [each.id for each in field.lineup.acting]) == (9, ["b"])


def test_a_failed_turn_that_makes_three_red_tokens_wastes_the_missile():
    jet = gun("small-missile", Frame.JET, shots=2).but(nimble=True)
    field = Field(jet, TANK).plan("a", zones=3, turn="over 90°").begin().attack(50)
    assert field.scores == [70 - 90]
    assert [each.shots for each in field["a"].vehicle.weapons.values()] == [1]


def test_a_capital_ship_rolls_for_any_turn_and_takes_no_token():
    field = Field(built(Frame.SEA_SHIP)).plan("a", zones=1, turn="up to 45°").begin().play(Manoeuvre("board", "a"), 90)
    assert ("A fails to turn" in field.story.lines, field["a"].tokens) == (True, Tokens())


@pytest.mark.parametrize(("answers", "zones"), [(("roll", 71), 1), (("roll", 70), 0), (("stop",), 0)])
def test_in_space_a_craft_that_fails_to_stop_keeps_moving(answers, zones):
    field = Field(built(Frame.JET), in_space=True).plan("a", zones=2).begin().play(NextRound("board"))
    assert field.plan("a", zones=0).begin(*answers)["a"].unit.plan.zones == zones


def test_a_character_rolls_their_own_skill_with_the_traits_that_count_aboard_and_can_spend_fate():
    ilse = described(Character(id="ilse", name="Ilse", fate=3), "DEX 17, Ranged Combat 44 [Bow, Crossbow]")
    tank = built(Frame.TANK, "20-mm-cannon", crew={"gunner": "ilse"}, traits=("Crossbow",))
    field = Field(tank, TANK, records=[ilse]).plan("a", range="short").begin()
    assert field["a"].strike_rank == 17
    field.attack(77, "67", 3, 1)
    assert (field.scores, field.campaign.get(Character, "ilse").fate) == ([74], 2)


def test_numbers_stand_in_for_a_deleted_character_and_a_deleted_vehicle_is_left_out():
    field = Field(built(Frame.TANK, crew={"pilot": "gone"}), TANK).play(Discard(("b",), "B")).begin()
    assert [(each.id, each.strike_rank) for each in field.lineup.acting] == [("a", 12)]


def test_a_fight_runs_in_combat_time_and_ends_in_adventure_time():
    field = Field(TANK)
    assert current_scale(field.campaign) is TimeScale.COMBAT
    assert current_scale(field.play(End("board")).campaign) is TimeScale.ADVENTURE


class Whimsical(Random):
    def __init__(self, seed):
        self._random = random.Random(seed)
        super().__init__(self._random.randrange)

    def choose(self, choice):
        assert choice.default in choice.options
        return self._random.choice(list(choice.options))


@settings(max_examples=30)
@given(st.lists(st.sampled_from(list(EXAMPLES)), min_size=2, max_size=4), st.booleans(), st.integers(0, 9999))
def test_any_examples_fight_to_the_end_of_each_round_without_passing_their_toughness(names, options, seed):
    switches = dict.fromkeys(VehicleOptions.model_fields.keys() - {"id"}, options)
    field, roller = Field(*(example(name, "") for name in names), **switches), Whimsical(seed)
    for _ in range(3):
        field.campaign = play(field.campaign, BeginActions("board"), roller).campaign
        while acting := field.lineup.acting:
            move = Attack if acting[0].may_fire and field.lineup.targets(acting[0]) else Manoeuvre
            field.campaign = play(field.campaign, move("board", acting[0].id), roller).campaign
        field.play(NextRound("board"))
    for _, vehicle, *_ in field.lineup.values():
        assert all(each.damage <= vehicle.toughness_of(each) for each in vehicle.locations)


@pytest.mark.parametrize(("before", "after", "rank"), [("b", "", 15), ("", "b", 9)])
def test_the_dex_of_the_declared_plan_stands_when_the_plan_changes(before, after, rank):
    tank = built(Frame.TANK, "bombard", crew={"dexterity": 9, "gunner_dexterity": 15})
    assert Field(tank, TANK).plan("a", target=before).begin().plan("a", target=after)["a"].strike_rank == rank


def test_a_vehicle_that_joins_during_the_round_has_its_dex():
    assert Field(TANK, TANK).begin().play(Join("board", (gun().but(id="c"),)))["c"].strike_rank == 20


@pytest.mark.parametrize(("plan", "red"), [({}, 1), ({"target": ""}, 0), ({"zones": 3}, 0), ({"intercepts": True}, 0)])
def test_dropping_a_declared_attack_that_could_be_made_costs_a_red_token(plan, red):
    assert Field(gun(), TANK).plan("a", **plan).begin().play(Manoeuvre("board", "a"))["a"].tokens.red == red


def test_a_tank_immobilised_before_its_move_stays_put_and_keeps_its_tokens():
    field = Field(gun(), TANK).plan("b", zones=1).begin().attack("6 standard", 19, 1, 4)
    assert "B holds its position" in field.play(Manoeuvre("board", "b")).story.lines
    assert field["b"].tokens.white == 1


def test_a_tank_immobilised_before_the_round_starts_takes_no_tokens():
    field = Field(TANK).plan("a", zones=2).play(TakeDamage("board", "a", 4), 1, 9)
    assert field.begin()["a"].tokens == Tokens()


def test_in_space_a_capital_ship_must_also_manoeuvre_to_stop():
    field = Field(built(Frame.SPACE_SHIP), in_space=True).plan("a", zones=2).begin().play(NextRound("board"))
    assert field.plan("a", zones=0).begin("roll", 71)["a"].zones == 1


def test_a_halted_tank_can_correct_its_range_but_not_move_further():
    field = Field(TANK, TANK).plan("a", zones=1).begin().play(TakeDamage("board", "a", 4), 1, 9)
    assert field.plan("a", range="long")["a"].tokens == Tokens(white=1)
    with pytest.raises(IllegalMove, match="0 Zones at most"):
        field.plan("a", zones=2)
