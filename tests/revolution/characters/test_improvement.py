import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters import slots
from pyrules.revolution.characters.character import Motivation
from pyrules.revolution.characters.improvement import (
    Dedicate,
    Forget,
    HoldImprovementSession,
    ImproveMotivation,
    ImproveSkill,
    Learn,
    RaiseCharacteristic,
    SavePoints,
)
from pyrules.revolution.characters.skills import Kind, Skill, Trait
from pyrules.revolution.characters.trait_lists import named
from tests.revolution.characters.table import Table, hero

FIGHT = Skill.CLOSE_COMBAT
RAISE_DEX = RaiseCharacteristic("hero", FIGHT, Characteristic.DEX)
ROTARY = hero("DEX 11, Close Combat 44 [Brawl, Shield, 1H Spear], Agility 32", points=10)


def test_rotary_fills_four_slots_and_raises_dex_with_the_fifth():
    table = Table(ROTARY)
    with pytest.raises(IllegalMove, match="first 4 Slots"):
        table.play(RAISE_DEX)
    rotary = table.play(Learn("hero", named("1H Sword"))).play(RAISE_DEX).hero
    assert (rotary.characteristics.dexterity, rotary.score(FIGHT), rotary.score(Skill.AGILITY)) == (12, 45, 33)
    assert rotary.points == 8
    with pytest.raises(IllegalMove, match="Slot 10"):
        table.play(RAISE_DEX)
    assert [slots.slots(rotary.with_score(FIGHT, score), FIGHT) for score in (40, 41, 90, 91)] == [4, 5, 9, 10]
    assert table.play(Forget("hero", rotary.traits[-1])).hero.characteristics.dexterity == 11


def test_the_easier_increase_gives_str_the_third_slot_and_moves_dex_to_the_sixth():
    table = Table(hero("Close Combat 44 [Brawl, Shield]", points=9), easier_increase=True)
    table.play(RaiseCharacteristic("hero", FIGHT, Characteristic.STR)).play(Learn("hero", named("Dagger")))
    with pytest.raises(IllegalMove, match="Slot 6"):
        table.play(RAISE_DEX)


def test_the_fifth_slot_can_be_kept_for_a_characteristic():
    table = Table(ROTARY, fifth_slot_reserved=True).play(Learn("hero", named("1H Sword")))
    with pytest.raises(IllegalMove, match="kept for a Characteristic"):
        table.play(Learn("hero", named("Dagger")))


@pytest.mark.parametrize(
    ("dice", "gifted", "score"), [((45, 2, 3), False, 49), ((44,), False, 45), ((21, 3), True, 47), ((22,), True, 45)]
)
def test_a_roll_over_the_skill_gains_2d4_and_any_other_gains_less(dice, gifted, score):
    rotary = Table(ROTARY, gifted=gifted).play(ImproveSkill("hero", FIGHT), *dice).hero
    assert (rotary.score(FIGHT), rotary.points) == (score, 5)


def test_fate_lifts_an_improvement_roll_over_the_skill():
    rotary = Table(ROTARY.but(fate=3)).play(ImproveSkill("hero", FIGHT), 38, "48", 2, 3).hero
    assert (rotary.score(FIGHT), rotary.points, rotary.fate) == (49, 5, 2)


def test_fate_can_be_kept_on_an_improvement_roll():
    rotary = Table(ROTARY.but(fate=3)).play(ImproveSkill("hero", FIGHT), 38, "keep").hero
    assert (rotary.score(FIGHT), rotary.fate) == (45, 3)


def test_marks_and_saved_points_pay_first():
    table = Table(ROTARY.but(points=3).marked(FIGHT).marked(FIGHT)).play(SavePoints("hero", FIGHT))
    rotary = table.play(HoldImprovementSession(4)).play(ImproveSkill("hero", FIGHT), 1).hero
    assert (rotary.points, rotary.saved_points[FIGHT], rotary.marks) == (3, 0, {})
    with pytest.raises(IllegalMove, match="costs 5 Improvement Points, and Hero has 3"):
        table.play(ImproveSkill("hero", FIGHT), 1)


def test_by_skill_use_only_a_marked_skill_improves():
    table = Table(ROTARY.but(points=0).marked(FIGHT), experience="marks-only").play(HoldImprovementSession(10))
    assert table.play(ImproveSkill("hero", FIGHT), 1).play(Learn("hero", named("Dagger"))).hero.score(FIGHT) == 45
    with pytest.raises(IllegalMove):
        table.play(ImproveSkill("hero", Skill.AGILITY), 1)


def test_dedication_doubles_the_slots_and_takes_half_of_each_award_plus_one():
    table = Table(hero("Close Combat 20 [Brawl, Shield]")).play(Dedicate("hero", FIGHT))
    fighter = table.play(HoldImprovementSession(10)).hero
    assert (slots.slots(fighter, FIGHT), fighter.saved_points[FIGHT], fighter.points) == (4, 6, 4)
    with pytest.raises(IllegalMove, match="more Traits than it has Slots"):
        table.play(Learn("hero", named("Dagger"))).play(Dedicate("hero", Skill.AGILITY))


@pytest.mark.parametrize(
    ("trait", "price"),
    [
        (named("Hide"), 1),
        (Trait(name="Moorish", skill=Skill.KNOWLEDGE, kind=Kind.BACKGROUND, base="Language: Arabic"), 2),
        (named("Desert"), 3),
    ],
)
def test_a_trait_costs_by_its_kind(trait, price):
    assert Table(hero("Language: Arabic", points=5)).play(Learn("hero", trait)).hero.points == 5 - price


def test_kareem_reads_castilian_for_nothing_once_he_reads_latin():
    table = Table(hero("Language: Castilian, Language: Arabic, Literacy: Arabic", points=1))
    table.play(Learn("hero", named("Literacy: Latin")))
    assert table.play(Learn("hero", named("Literacy: Castilian").but(base="Literacy: Latin"))).hero.points == 0


@pytest.mark.parametrize(
    ("name", "problem"), [("Dual Wield", "base Trait"), ("Surgery", "First Aid"), ("Sleight", "no free Slot")]
)
def test_learning_names_what_is_missing_and_can_be_overridden(name, problem):
    table = Table(hero("Hide, Sneak", points=5))
    with pytest.raises(IllegalMove, match=problem):
        table.play(Learn("hero", named(name)))
    assert table.play(Learn("hero", named(name)), override=True).hero.trait(name)


def test_only_a_motivation_that_was_activated_improves():
    aims = (Motivation(text="Used", score=41, marked=True), Motivation(text="Unused"))
    table = Table(hero(motivations=aims)).play(HoldImprovementSession(10)).play(ImproveMotivation("hero", 0), 90, 4, 4)
    assert (table.hero.motivations[0].score, table.hero.points) == (49, 5)
    with pytest.raises(IllegalMove, match="activated"):
        table.play(ImproveMotivation("hero", 1))


@pytest.mark.parametrize(
    ("trait", "problem"),
    [
        (named("Healing"), "needs First Aid"),
        (named("Acute Smell", Skill.PERCEPTION), "needs Smell"),
        (named("Desert", Skill.STEALTH), "Survival Slot"),
    ],
)
def test_healing_an_acute_sense_and_an_environment_each_have_a_condition(trait, problem):
    with pytest.raises(IllegalMove, match=problem):
        Table(hero(points=5)).play(Learn("hero", trait))
