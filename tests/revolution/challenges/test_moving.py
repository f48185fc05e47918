import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from pyrules.errors import Refused
from pyrules.revolution.attributes import bonus
from pyrules.revolution.challenges.chases import Chase, edge_of_vehicles, edge_on_foot
from pyrules.revolution.challenges.travel import Journey, Movement
from pyrules.revolution.conflict.exits import QuickExit
from pyrules.revolution.conflict.sides import Camp
from tests.revolution.challenges.scene import BEATS, FALLS, Scene, person

ANA = person("Ana", "CON 12 DEX 14, Agility 40 [Run], Survival 30 [Endurance, Forest], Ride 35 [Horse]")
BO = person("Bo", "CON 16, Agility 40, Survival [Jungle]")


@pytest.mark.parametrize(("ours", "edge"), [(5, (0, 0)), (6, (1, 0)), (7, (1, -1)), (9, (1, -1)), (3, (-1, 1))])
def test_the_faster_side_has_a_bonus_and_two_points_give_the_slower_a_penalty(ours, edge):
    assert edge_on_foot(ours, 5) == edge


def test_a_runner_is_a_point_faster_and_chases_on_con_in_adventure_time():
    scene = Scene(ANA).begin(Chase(characters=["Ana"])).roll("Ana", "The quarry", 99, 100, 1)
    assert (scene.rolled_against, scene.conflict.pools[0].size, scene.conflict.scale) == ((100, 50), 12, "adventure")


def test_a_party_runs_at_its_slowest_and_local_knowledge_replaces_running():
    scene = Scene(ANA, BO).begin(Chase(characters=["Bo", "Ana"], environment="Jungle", obstacles=True))
    assert (scene["Bo"].ticked, scene["Ana"].ticked, scene["Bo"].bonuses) == (("Jungle",), ("Run",), 0)
    assert scene["Ana"].resolution == 14


def test_riders_use_the_mounts_pool():
    scene = Scene(ANA).begin(Chase(characters=["Ana"], means="ride", pool=20, move=12, their_move=9))
    assert (scene.score, scene["Ana"].ticked, scene["The quarry"].penalties) == ((20, 10), ("Horse",), 1)


@pytest.mark.parametrize(("means", "pools"), [("drive", (24, 18)), ("pilot", (12, 9))])
def test_fast_vehicles_in_the_open_use_move_as_their_pool_doubled_on_land(means, pools):
    assert Scene().begin(Chase(means=means, fast=True, move=12, their_move=9)).score == pools


def test_the_speed_of_vehicles_counts_only_as_an_option():
    cars = Chase(means="drive", move=9, their_move=12)
    assert Scene().verdict(cars) == "Against 10 points at 50%"
    # 18 and 24 come down to 8 and 14.
    assert Scene(vehicle_speeds=True).verdict(cars) == "Against 10 points at 80%"


@given(st.integers(1, 60), st.integers(1, 60))
def test_vehicle_speeds_are_shifted_as_near_to_10_as_tens_allow(ours, theirs):
    shift = min(range(-10, 70, 10), key=lambda by: (abs((ours + theirs) / 2 - by - 10), abs(by)))
    assert edge_of_vehicles(ours, theirs) == (bonus(ours - shift), bonus(theirs - shift))


def test_what_an_ending_means_depends_on_who_is_fleeing():
    assert "caught" in Scene().begin(Chase()).conflict.terms.outcomes["won"]
    assert "caught" in Scene().begin(Chase(fleeing=True)).conflict.terms.outcomes["lost"]


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({}, "30 km in 1 day"),
        ({"forced": True, "periods": 3}, "120 km in 3 days"),
        ({"move": 9}, "54 km in 1 day"),
        ({"move": 12, "mount": "suited"}, "96 km in 1 day"),
        ({"mount": "suited", "period": "hour"}, "5.2 km in 1 hour"),
        ({"mount": "hindered"}, "21 km in 1 day"),
        ({"move": 1, "period": "hour"}, "800 m in 1 hour"),
        ({"period": "combat round", "running": True}, "50 m in 1 combat round"),
        ({"period": "adventure round", "running": True, "quadruped": True}, "1.2 km in 1 adventure round"),
        ({"period": "hour", "running": True}, "4 km in 1 hour"),
        ({"obstacles": "Hills"}, "21 km in 1 day"),
        ({"obstacles": "Mountains"}, "12 km in 1 day"),
        ({"obstacles": "Mountains,Lying snow"}, "3 km in 1 day"),
        ({"obstacles": "Mountains,Storm"}, "No way through"),
        ({"obstacles": "Road,Swamp,Heavy vegetation"}, "30 km in 1 day"),
        ({"obstacles": "Road,Mud"}, "12 km in 1 day"),
    ],
)
def test_distance_follows_the_movement_tables(fields, verdict):
    assert Scene().verdict(Movement(**fields)) == verdict


def test_the_run_trait_counts_only_when_running():
    pace = Movement(characters=["Ana"], period="combat round")
    assert Scene(ANA).verdict(pace) == "25 m in 1 combat round"
    assert Scene(ANA).verdict(pace.but(running=True)) == "60 m in 1 combat round"


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({}, "Against 9 points at 50%"),
        ({"kilometres": 91}, "Against 12 points at 50%"),
        ({"obstacles": "Road"}, "Against 7 points at 20%"),
        ({"kilometres": 80, "forced": True}, "Against 6 points at 80%"),
        ({"kilometres": 80, "mount": "suited"}, "Against 6 points at 50%"),
        ({"obstacles": "Hills,Storm,Heavy vegetation"}, "Against 21 points at 80%"),
        ({"obstacles": "Snowstorm,Strong wind"}, "Against 21 points at 110%"),
        ({"rounds": 7}, "Against 21 points at 50%"),
        ({"baggage": 39}, "Against 9 points at 50%"),
    ],
)
def test_a_journey_has_3_points_a_day_plus_its_obstacles_and_their_highest_bonus(fields, verdict):
    assert Scene().verdict(Journey(**fields)) == verdict


def test_as_an_option_baggage_adds_a_point_for_each_10_kilos():
    assert Scene(baggage=True).verdict(Journey(baggage=39)) == "Against 12 points at 50%"


def test_only_a_leader_who_knows_the_land_cancels_its_bonus():
    scene, jungle = Scene(ANA, BO), Journey(obstacles="Heavy vegetation", environment="Jungle")
    assert scene.verdict(jungle.but(characters=["Bo", "Ana"])) == "Against 15 points at 50%"
    assert scene.verdict(jungle.but(characters=["Ana", "Bo"])) == "Against 15 points at 80%"


@pytest.mark.parametrize(
    ("losses", "arrival"),
    [((6,), "1 day early"), ((3, 3), "on time, after 2 days"), ((1, 1, 1, 3), "2 days late")],
)
def test_the_rounds_taken_say_when_they_arrive(losses, arrival):
    scene = Scene().begin(Journey(kilometres=60))
    for loss in losses:
        scene.roll("Player", "The journey", *BEATS, loss)
    assert scene.lines == [f"They arrive {arrival}"]


def test_a_quick_exit_arrives_on_time_and_the_party_pays_for_its_losses():
    scene = Scene(ANA, BO).begin(Journey(characters=["Bo", "Ana"]))
    scene.roll("Bo", "The journey", *FALLS, 2).roll("Bo", "The journey", *BEATS, 3)
    scene.play(QuickExit("board", Camp.PLAYER)).settle("Supplies spent")
    assert (scene.lines, scene.held_by("")) == (["They arrive on time, after 3 days"], ["Supplies spent −"])


def test_a_beaten_party_is_lost():
    scene = Scene().begin(Journey(pool=2)).roll("Player", "The journey", *FALLS, 2)
    assert scene.lines == ["They are lost, or something halts them"]


def test_bad_input_says_what_to_do():
    with pytest.raises(Refused, match="Split it into stages"):
        Scene().begin(Journey(kilometres=20_000))
    with pytest.raises(ValidationError, match="“Lava” is not one of these"):
        Journey(obstacles="Hills,Lava")


def test_mounts_on_good_ground_keep_a_forced_pace_against_the_usual_rating():
    assert Scene().verdict(Journey(kilometres=80, mount="suited", forced=True)) == "Against 6 points at 50%"


@pytest.mark.parametrize(("traits", "ticked"), [("Animal Training", ()), ("Animal Training, Camel", ("Camel",))])
def test_animal_training_is_no_mount(traits, ticked):
    scene = Scene(person("Cy", f"Ride [{traits}]")).begin(Chase(characters=["Cy"], means="ride"))
    assert scene["Cy"].ticked == ticked
