import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.characters.demands import Care, RollTask, usually_required
from pyrules.revolution.characters.options import BY_THE_BOOK
from pyrules.revolution.characters.skills import Skill
from tests.revolution.characters.table import Table, hero


def score(line, skill, *traits, levels=False, **task):
    return RollTask("hero", skill, traits, **task).request(Table(hero(line), first_aid_levels=levels).campaign).score


def test_a_missing_required_trait_stops_the_roll_until_the_narrator_allows_it():
    table, swim = Table(hero("Agility 40 [Climb]")), RollTask("hero", Skill.AGILITY, required=("Swim",))
    with pytest.raises(IllegalMove, match="Hero lacks Swim"):
        table.play(swim, 35)
    assert table.play(swim, 35, override=True).story.rolls[0].request.score == 40


def test_a_required_trait_applies_once_whether_or_not_it_is_ticked():
    assert score("Agility 40 [Swim]", Skill.AGILITY, required=("swim",)) == 70
    assert score("Agility 40 [Swim]", Skill.AGILITY, "Swim", required=("swim",)) == 70
    assert score("Knowledge 40 [Literacy: Zotai]", Skill.KNOWLEDGE, required=("Literacy",)) == 70


@pytest.mark.parametrize(
    ("held", "ticked", "expected"),
    [
        ("Hide, Sneak", (), 50),
        ("Hide, Sneak", ("Hide", "Sneak"), 50),
        ("Hide", ("Hide",), 20),
        ("Hide, Forest", ("Hide", "Forest"), 50),
        ("Hide, Sneak, Forest", ("Forest",), 80),
    ],
)
def test_synergistic_traits_count_as_one_or_as_none(held, ticked, expected):
    assert score(f"Stealth 20 [{held}]", Skill.STEALTH, *ticked, synergistic=("Hide", "Sneak")) == expected


@pytest.mark.parametrize(("on", "expected"), [(True, [60, 90, 30]), (False, [60, 60, 60])])
def test_academic_first_aid_depends_on_equipment_under_its_option(on, expected):
    line = "Craft 30 [First Aid]"
    assert [score(line, Skill.CRAFT, "First Aid", levels=on, care=care) for care in Care] == expected


def test_the_starred_traits_are_offered_under_their_skills():
    skills = (Skill.AGILITY, Skill.CRAFT, Skill.KNOWLEDGE, Skill.RIDE)
    assert [usually_required(each, BY_THE_BOOK) for each in skills] == [("Swim",), ("Surgery",), ("Literacy",), ()]


@pytest.mark.parametrize(
    ("ticked", "expected"),
    [(("Vision",), 90), (("Vision", "Acute Vision"), 90), (("Hearing",), 60)],
)
def test_an_acute_sense_is_a_bonus_on_top_of_that_sense(ticked, expected):
    assert score("Perception 30 [Acute Vision]", Skill.PERCEPTION, *ticked) == expected


def test_martial_arts_replaces_brawl_and_adds_nothing_to_it():
    assert score("Close Combat 30 [Brawl, Martial Arts]", Skill.CLOSE_COMBAT, "Brawl", "Martial Arts") == 60
