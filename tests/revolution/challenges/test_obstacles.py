import pytest
from pydantic import TypeAdapter

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.challenges.feats import Feat, Overcoming
from pyrules.revolution.challenges.light import Darkness, Eyes, Light, hindrance
from pyrules.revolution.challenges.traps import Fall, TakeFall, Trap, sample_traps
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Kind, Trait
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.kit import Kit, Place
from pyrules.revolution.gear.models import Armour, Item
from tests.revolution.challenges.scene import BEATS, FALLS, Scene, person
from tests.revolution.conflict.table import plan, typed

ANA = person("Ana", "STR 15 CON 12 DEX 14 INT 11, Agility 40 [Brawn, Dodge], Perception 30, Survival [Forest]")
KIT = Kit(id="Ana/kit", character="Ana").adding(Armour(name="Plate", layers="3/0+", heavy=True), Place.WORN)
PITFALL, SLOPE, FENCE = sample_traps()


@pytest.mark.parametrize(
    ("tested", "skill", "pool"),
    [
        ("strength", "agility", 15),
        ("constitution", "survival", 12),
        ("dexterity", "agility", 14),
        ("intelligence", "knowledge", 11),
        ("willpower", "concentration", 10),
        ("charisma", "communication", 10),
    ],
)
def test_each_characteristic_is_overcome_with_its_own_skill(tested, skill, pool):
    scene = Scene(ANA).begin(Overcoming(characters=["Ana"], characteristic=tested))
    assert (scene["Ana"].using, scene.score) == (skill, (pool, 10))


def test_brawn_is_rolled_with_athletics_where_the_table_splits_it_off():
    assert Scene(ANA, CharacterOptions(athletics=True)).begin(Feat(characters=["Ana"]))["Ana"].using == "athletics"


@pytest.mark.parametrize(("percent", "pool"), [(100, 10), (110, 11), (120, 12), (80, 8), (114, 11), (115, 12), (1, 1)])
def test_a_feat_gains_a_point_for_each_tenth_over_the_normal_limit(percent, pool):
    assert Scene().begin(Feat(attempted=percent)).score == (12, pool)


def test_a_feat_that_equates_to_a_characteristic_has_that_pool_at_50():
    assert Scene().verdict(Feat(points=18, attempted=50)) == "Against 18 points at 50%"


def test_helpers_in_a_cooperative_feat_add_their_characteristic_bonuses():
    scene = Scene(ANA, person("Bo", "STR 18"))
    scene.campaign = scene.campaign.keeping([ConflictOptions(cooperative_effort=True)]).campaign
    scene.begin(Feat(characters=["Ana", "Bo"], cooperative=True)).roll("Ana", "The feat", *BEATS, 3)
    assert scene.score == (15, 5)


def test_a_load_hinders_only_the_conflict_it_was_carried_into_and_leaves_fatigue():
    scene = Scene(ANA, KIT.adding(Item(name="Sack", encumbrance=1), Place.BELT))
    scene.begin(Feat(characters=["Ana"], points=4, loads=True))
    assert scene.held_by("Ana") == ["Ana's load −−−"]
    scene.roll("Ana", "The feat", *FALLS, 2).roll("Ana", "The feat", *BEATS, 4).settle("Fatigued")
    assert scene.held_by("Ana") == ["Fatigued −"]
    with pytest.raises(Refused, match="applied already"):
        scene.settle()


@pytest.mark.parametrize(("tested", "held"), [("charisma", ["Ana's load −"]), ("intelligence", [])])
def test_heavy_armour_is_one_minus_in_company_and_none_in_thought(tested, held):
    assert (
        Scene(ANA, KIT).begin(Overcoming(characters=["Ana"], characteristic=tested, loads=True)).held_by("Ana") == held
    )


@pytest.mark.parametrize(
    ("metres", "light"),
    [(0, "illuminated"), (5, "illuminated"), (6, "partial darkness"), (15, "darkness"), (16, "total darkness")],
)
def test_a_torch_fades_by_a_step_with_each_radius(metres, light):
    assert Darkness(ambient="total darkness", source="Torch, campfire", metres=metres).light == light


def test_a_distant_candle_makes_moonlight_no_darker():
    assert Darkness(ambient="partial darkness", source="Candle, embers", metres=50).light is Light.PARTIAL


def test_darkness_penalties_depend_on_the_eyes():
    assert [hindrance(light, Eyes.NORMAL) for light in Light] == [(0, 0), (1, 1), (2, 2), (None, 3)]
    assert [hindrance(light, Eyes.NIGHT) for light in Light] == [(0, 0), (0, 0), (0, 0), (None, 3)]
    assert {hindrance(light, Eyes.DARK) for light in Light} == {(0, 0)}


def test_each_character_sees_by_their_own_traits():
    cat = person("Cat").with_trait(Trait(name="Night Vision", kind=Kind.INNATE))
    scene, night = Scene(ANA, cat), Darkness(characters=["Ana", "Cat"])
    assert scene.working(night) == ["Ana: 2 Penalties to sight and combat", "Cat: No Penalty"]
    assert night.look(ANA, scene.campaign).score == 30 + 30 - 60


def test_the_sample_dangers_are_read_as_the_book_prints_them():
    assert [(trap.points, trap.rating, trap.against.name, trap.damage) for trap in sample_traps()] == [
        (15, 50, "DEX", "1d6+4d2"),
        (10, 50, "DEX", "3d2"),
        (20, 20, "INT", "4d6"),
    ]


@pytest.mark.parametrize(
    ("fields", "scores"), [({}, (80, 60)), ({"environment": "Forest"}, (50, 60)), ({"evident": True}, (50, 70))]
)
def test_a_hidden_trap_has_a_bonus_against_perception_and_an_evident_one_meets_agility(fields, scores):
    scene = Scene(ANA).begin(PITFALL.but(characters=["Ana"], **fields), *FALLS, "over")
    assert scene.rolled_against == scores
    assert scene.conflict.status == "Ana wins"


def test_the_opening_roll_is_the_first_round_of_a_trap_that_goes_on():
    scene = Scene(ANA).begin(FENCE.but(characters=["Ana"]), *BEATS, "on", 4)
    assert (scene.score, scene["Ana"].using) == ((7, 20), "perception")
    assert scene.roll("Ana", FENCE.name, *BEATS, 1).conflict.round.number == 2


def test_the_narrator_says_what_a_sprung_trap_does():
    scene = Scene(ANA).begin(PITFALL.but(characters=["Ana"]), *BEATS, "over").settle("Lethal Wound")
    assert scene.held_by("Ana") == ["Lethal Wound (−−)"]
    assert not scene.due


def test_with_advanced_damage_a_pitfall_wounds_through_armour():
    scene = Scene(ANA, KIT, trap_damage=True).begin(PITFALL.but(characters=["Ana"]), *BEATS, "over")
    # 5 + 6 − 3 armour is 8, against Toughness 7.
    assert scene.settle(5, 2, 2, 1, 1, 4).held_by("Ana") == ["Major Wound (−)"]


def test_an_instant_trap_is_a_free_shot_in_an_exploration():
    dart = Trap(within="board")
    with pytest.raises(IllegalMove, match="each trap by itself"):
        Scene().start(plan()).play(dart)
    scene = Scene(exploration_traps=True).start(plan([typed("Ilse", pool=12)]))
    assert scene.play(dart, *FALLS).score == (12, 10)
    assert scene.play(dart, *BEATS, 5).score == (7, 10)
    assert scene.conflict.round.rolled == ()


@pytest.mark.parametrize(("metres", "dice"), [(2, "1d2"), (3, "2d2"), (6, "4d2"), (10, "6d2"), (90, "60d2")])
def test_a_fall_has_2_might_for_every_3_metres(metres, dice):
    assert Scene().verdict(Fall(metres=metres)) == f"{dice} damage"


@pytest.mark.parametrize(("twos", "left"), [(0, "Minor Wound −"), (1, "Major Wound (−)"), (7, "Major Wound (−)")])
def test_a_fall_of_exactly_toughness_or_twice_it_leaves_the_lighter_wound(twos, left):
    scene = Scene(ANA).play(TakeFall(Fall(characters=["Ana"], metres=11), "new"), *[2] * twos, *[1] * (7 - twos))
    assert scene.held_by("Ana") == [left]


def test_a_challenge_in_progress_can_be_saved():
    trap, saved = PITFALL.but(characters=["Ana"], board="board"), TypeAdapter(Trap)
    assert saved.validate_python(saved.dump_python(trap, mode="json")) == trap


@pytest.mark.parametrize(("energy", "wound"), [("electricity", "Major"), ("kinetic", "Minor")])
def test_metal_armour_stops_a_blow_but_not_a_shock(energy, wound):
    trap = Trap(damage="2d6", energy=energy, armour="5/0+", toughness=6)
    scene = Scene(trap_damage=True).begin(trap, *BEATS, "over").settle(4, 5, *[1] * (energy == "kinetic"))
    assert f"{wound} Wound" in scene.story.events[-1].words(Conflict.happenings)


def test_a_traps_energy_must_be_one_kind_of_die():
    with pytest.raises(Refused, match="like 4d6"):
        Scene(trap_damage=True).verdict(Trap(damage="1d6+2", energy="heat"))


def test_a_fall_of_exactly_toughness_says_why_its_wound_is_only_minor():
    victim = person("Bo")
    assert victim.toughness(CharacterOptions()) == 6
    scene = Scene(victim).play(TakeFall(Fall(characters=["Bo"], metres=5), "fall"), 2, 2, 2)
    assert scene.held_by("Bo") == ["Minor Wound −"]
    assert "starts a point later" in scene.story.lines[0]


def test_acute_vision_gives_a_bonus_to_see_in_the_dark_and_to_spot_a_trap():
    hunter = person("Cy", "Perception 30 [Acute Vision]")
    assert Darkness().look(hunter, Scene(hunter).campaign).score == 30 + 60 - 60
    assert Scene(hunter).begin(PITFALL.but(characters=["Cy"]), *FALLS, "over").rolled_against == (80, 90)
