import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.challenges.exposure import Exposure
from pyrules.revolution.challenges.fatigue import Load, Sleep, Tire
from pyrules.revolution.challenges.healing import Healing, treatable
from pyrules.revolution.challenges.healing_powers import healing_powers
from pyrules.revolution.challenges.poisoning import Poisoning
from pyrules.revolution.challenges.toxins import Toxin, sample_toxins
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.exits import Decree
from pyrules.revolution.powers.repertoire import Known, Repertoire
from tests.revolution.challenges.scene import BEATS, FALLS, Scene, burdened, person

ANA = person("Ana", "CON 12 INT 15 WIL 17, Knowledge 40 [Healing], Survival 30 [First Aid], Concentration 45")
BO = person("Bo", "CON 6 INT 11, Survival 25 [First Aid]")
MINOR, MAJOR = burdened("Bo", "Minor Wound"), burdened("Bo", "Major Wound: left arm", duration="recurring")
LETHAL = burdened("Bo", "Lethal Wound", 2, "recurring")
TOXINS = sample_toxins()


def treating(*wounds, by=("Ana",), **fields):
    return Healing(characters=by, treating=",".join(each.id for each in wounds), **fields)


def heal(scene, *losses):
    for loss in losses:
        scene.roll("Ana", "The harm", *BEATS, loss)
    return scene


@pytest.mark.parametrize(
    ("fields", "verdict", "scale"),
    [
        ({"threat": "No water"}, "Against 10 points at 50%", "narrative"),
        ({"threat": "No water, extreme heat"}, "Against 10 points at 80%", "narrative"),
        ({"threat": "Cold", "days": 2, "obstacles": "Falling snow"}, "Against 12 points at 80%", "narrative"),
        ({"threat": "Volcanic gas", "points": 16}, "Against 16 points at 50%", "narrative"),
        ({"threat": "Searing heat, freezing cold, vacuum"}, "Against 18 points at 80%", "adventure"),
        ({"threat": "Drowning"}, "Against 14 points at 50%", "combat"),
    ],
)
def test_each_hardship_has_its_pool_rating_and_time_scale(fields, verdict, scale):
    assert (Scene().verdict(Exposure(**fields)), Scene().begin(Exposure(**fields)).conflict.scale) == (verdict, scale)


def test_thirst_kills_whoever_it_beats_even_if_the_rest_win():
    scene = Scene(ANA, BO).begin(Exposure(characters=["Ana", "Bo"], points=3))
    scene.roll("Bo", "No water", *FALLS, 6).roll("Ana", "No water", *BEATS, 3).settle("Dead")
    assert (scene.held_by("Bo"), scene.held_by("Ana")) == (["Dead (−) Permanent"], [])


def test_lack_of_rest_only_brings_sleep():
    scene = Scene(BO).begin(Exposure(characters=["Bo"], threat="No rest")).roll("Bo", "No rest", *FALLS, 6)
    assert scene.settle().held_by("Bo") == ["Asleep until rested −"]


def test_each_minus_of_fatigue_is_10_life_points_and_sleep_clears_two():
    scene = Scene(ANA, burdened("Ana", "Exhausted", 2), MINOR).play(Tire(("Ana",), "new"))
    assert "Ana's Fatigue: 3 minuses, or 30 Life Points in Advanced Combat" in scene.working(Load(characters=["Ana"]))
    assert scene.play(Sleep(("Ana",), 2)).consequences == ["Fatigued −", "Minor Wound −"]
    with pytest.raises(Refused, match="Fatigue to sleep off"):
        scene.play(Sleep(("Ana",), 2)).play(Sleep(("Ana",), 2))


def test_a_typed_load_adds_up_as_in_the_equipment_table():
    assert Scene().working(Load(arms="crewed", pack=2)) == ["This load: 5 minuses physical, 2 social, Threshold 5"]


def test_wounds_add_up_to_the_pool_and_the_worst_sets_the_time_scale():
    scene = Scene().begin(Healing(minor=2, major=1, lethal=1, poison=7, training=3))
    assert (scene.score, scene.conflict.scale) == ((12, 72), "narrative")
    assert Scene().begin(Healing(major=1)).conflict.scale == "adventure"


def test_ailments_are_struck_off_in_turn_and_a_major_wound_only_becomes_minor():
    scene = heal(Scene(ANA, BO, MINOR, MAJOR).begin(treating(MINOR, MAJOR)), 6, 6)
    assert scene.lines == ["Bo: Minor Wound · cured", "Bo: Major Wound: left arm · 13 to go"]
    assert scene.held_by("Bo") == ["Major Wound: left arm (−)"]
    assert heal(scene, 6, 6, 1).held_by("Bo") == ["Minor Wound: left arm −"]
    assert (scene.score, scene["Ana"].ticked) == ((15, 0), ("Healing",))


def test_partial_recovery_wastes_the_spare_points_of_a_roll():
    scene = heal(Scene(ANA, partial_recovery=True).begin(Healing(characters=["Ana"], minor=2)), 6, 6, 6, 6)
    assert scene.conflict.ending
    assert scene.lines == ["Minor Wound · cured", "Minor Wound · untreated"]


@settings(max_examples=15)
@given(st.lists(st.integers(1, 6), max_size=4))
def test_every_full_10_points_removed_cures_one_of_several_minor_wounds(losses):
    wounds = MINOR.but(signs=3)
    scene = heal(Scene(ANA, BO, wounds).begin(treating(wounds)), *losses)
    assert scene.held_by("Bo") == ["Minor Wound " + "−" * (3 - sum(losses) // 10)]


def test_each_qualified_healer_has_a_pool_and_the_others_only_support():
    assert Scene(ANA, BO, MINOR).begin(treating(MINOR, by=["Ana", "Bo"])).points == {
        "Ana": 15,
        "Bo": 11,
        "The harm": 10,
    }
    scene = Scene(ANA, BO, MAJOR).begin(treating(MAJOR, by=["Ana", "Bo"]))
    assert (scene.score, scene["Bo"].passive) == ((15, 15), True)
    assert scene.support("Bo", "First Aid").banked == ["First Aid"]


def test_a_lethal_wound_takes_surgery_or_a_power_and_becomes_major():
    scene = Scene(ANA, BO, LETHAL)
    with pytest.raises(IllegalMove, match="lacks the Trait"):
        scene.begin(treating(LETHAL))
    scene.begin(treating(LETHAL, power=4, concentrating=True))
    assert (scene.score, scene["Ana"].using) == ((17, 30), "concentration")
    assert heal(scene, 6, 6, 6).held_by("Bo") == ["Major Wound (−)"]


def test_a_one_use_power_adds_to_the_first_loss_only():
    scene = Scene(ANA, BO, MAJOR).begin(treating(MAJOR, power=4, one_use=True))
    assert heal(scene.roll("Ana", "The harm", *FALLS, 1), 2, 2).score == (16, 7)


def test_an_npcs_wound_from_a_fight_can_be_healed_and_still_favours_the_players():
    wound = MAJOR.but(positive=True)
    scene = heal(Scene(ANA, BO.but(npc=True), wound).begin(treating(wound)), 5, 5, 5)
    assert scene.held_by("Bo") == ["Minor Wound: left arm +"]


def test_a_second_attempt_needs_the_narrators_leave():
    scene = Scene(ANA, BO, MINOR).begin(treating(MINOR)).play(Decree("board"), "undecided").settle()
    scene.board = "again"
    with pytest.raises(IllegalMove, match="Another attempt"):
        scene.begin(treating(MINOR))
    assert scene.begin(treating(MINOR), override=True).score == (15, 10)


def test_curare_paralyses_at_once_and_then_kills():
    scene = Scene(ANA).begin(Poisoning(characters=["Ana"], toxin=TOXINS["curare"])).roll("Curare", "Ana", *BEATS, 6)
    assert scene.held_by("Ana") == ["Paralysis (poison, Might 20) (−)"]
    assert "Dead (−) Permanent" in scene.roll("Curare", "Ana", *BEATS, 6).settle().held_by("Ana")


def test_an_instant_effect_that_misses_the_first_roll_waits_for_a_total_victory_and_can_be_healed():
    drug = Toxin(name="Drug", might="8", instant="Sleep", effect="Nausea")
    scene = Scene(ANA, BO).begin(Poisoning(characters=["Bo"], toxin=drug))
    assert scene.roll("Drug", "Bo", *BEATS, 1).roll("Drug", "Bo", *BEATS, 4).held_by("Bo") == []
    assert scene.roll("Drug", "Bo", *BEATS, 1).settle().held_by("Bo") == ["Sleep and Nausea (poison, Might 8) (−)"]
    scene.board = "cure"
    scene.begin(Healing(characters=["Ana"], treating=",".join(treatable(scene.campaign))))
    assert (scene.score, scene.conflict.scale) == ((15, 8), "narrative")
    assert heal(scene, 4, 4).held_by("Bo") == []


def test_might_is_rolled_and_an_antidote_comes_off_it():
    adder = Poisoning(toxin=TOXINS["adder-venom"], remedy=4)
    assert Scene().verdict(adder) == "Might 0 to 8 at 50%"
    assert Scene().begin(adder, 5, 6).score == (12, 7)
    assert Scene().begin(adder, 1, 3).conflict.status == "Player wins"


def test_an_advanced_vaccine_absorbs_con_and_a_general_medicine_is_a_positive_consequence():
    plague = Poisoning(characters=["Ana"], toxin=TOXINS["the-plague"], vaccinated=True, medicine=True)
    scene = Scene(ANA, advanced_vaccines=True).begin(plague, 5)
    assert (scene.score, scene.held_by("Ana")) == ((12, 3), ["Medicine +"])


def test_as_an_option_the_untrained_resist_on_twice_their_con():
    scene = Scene(person("Cy", "CON 17"), CharacterOptions(untrained_endurance=True))
    assert scene.begin(Poisoning(characters=["Cy"]))["Cy"].rating == 34


def test_a_typed_victim_leaves_nothing_on_the_party():
    scene = Scene().begin(Poisoning(toxin=TOXINS["cyanide"], pool=3)).roll("Cyanide", "Player", *BEATS, 3).settle()
    assert (scene.consequences, scene.story.lines) == ([], ["Consequence: Player: Dead (−) Permanent"])


@pytest.mark.parametrize(("traits", "might"), [("Heal, Might", 1 + 6), ("Heal", 1)])
def test_a_magician_heals_at_the_most_might_that_they_can_channel(traits, might):
    """Channelling 7 is 6 without a focus, and raising Might needs its Manipulation Trait."""
    heal = Known(key=1, name="Heal", system="arcane", power="heal")
    powers = Repertoire(id="Cy/powers", character="Cy", assets=(heal,), channelling=7)
    scene = Scene(person("Cy", f"Concentration 70 [{traits}]"), powers)
    assert list(healing_powers(scene.campaign, "Cy")) == [("Heal", might, False)]


@pytest.mark.parametrize(("patient", "skill", "score"), [("Bo", "craft", 45), ("Cy", "survival", 60)])
def test_first_aid_is_a_craft_roll_except_on_oneself(patient, skill, score):
    wound = burdened(patient, "Minor Wound")
    scene = Scene(person("Cy", "Craft 45, Survival 60 [First Aid]"), BO, wound).begin(treating(wound, by=["Cy"]))
    assert (scene["Cy"].using, scene["Cy"].rating, scene["Cy"].traits) == (skill, score, 1)


@pytest.mark.parametrize(
    ("fields", "trait"),
    [
        ({"minor": 1}, "First Aid"),
        ({"major": 1}, "Healing"),
        ({"major": 1, "power": 2}, "First Aid"),
        ({"lethal": 1, "power": 2}, "Healing"),
    ],
)
def test_a_healer_rolls_a_trait_that_is_equal_to_the_worst_ailment(fields, trait):
    healer = person("Cy", "Craft 60, Survival 60 [First Aid], Knowledge 30 [Healing]")
    assert Scene(healer).begin(Healing(characters=["Cy"], **fields))["Cy"].ticked == (trait,)


def test_untrained_endurance_keeps_the_environments_trait():
    scene = Scene(person("Cy", "CON 17, Desert"), CharacterOptions(untrained_endurance=True))
    thirsty = scene.begin(Exposure(characters=["Cy"], environment="Desert"))["Cy"]
    assert (thirsty.rating, thirsty.traits, thirsty.ticked) == (34, 1, ("Desert",))
