from random import Random as Seeded

import pytest

from pyrules.campaign import play
from pyrules.dice import Random
from pyrules.errors import IllegalMove
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters import careers, slots
from pyrules.revolution.characters.careers import Genre
from pyrules.revolution.characters.character import Motivation
from pyrules.revolution.characters.creation import BeginCharacter, Creation, FirstMotivations, Outline, Step, TakeStep
from pyrules.revolution.characters.newcomer import Newcomer
from pyrules.revolution.characters.options import BY_THE_BOOK
from pyrules.revolution.characters.scores import Method
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.characters.trait_lists import families, named
from tests.revolution.characters.table import Table, hero

OTHER = "Another, to name on the sheet"
PROFESSIONS = sorted({key for genre in Genre for key in careers.professions(genre)})
BACKGROUNDS = sorted(key for genre in Genre for key in careers.backgrounds(genre))


def begun(**outline):
    return Table().play(BeginCharacter("hero", Outline(name="Jor", **outline)))


def step(table, which, *answers):
    return table.play(TakeStep("hero", which), *answers)


def scores(character):
    return [character.characteristics[each] for each in Characteristic]


def test_jor_vargas_is_made_as_in_the_book():
    table = begun(people="Red Martian", genre=Genre.MODERN, method=Method.ARRAY)
    step(table, Step.CHARACTERISTICS, "intelligence", "dexterity", "constitution", "charisma", "willpower")
    jor = table.hero
    assert scores(jor) == [8, 13, 15, 17, 10, 12]
    assert (jor.life_points, jor.strike_rank, jor.might(), jor.move, jor.toughness()) == (23, 12, 0, 5, 7)

    step(table, Step.BACKGROUND, "colonial-background", "concentration", OTHER, "Engine", "Pistol")
    with_a_trait = {skill: table.hero.score(skill) + 30 for skill in Skill if table.hero.traits_for(skill)}
    # The book first prints Perception as 67, and then as 57, which is what the formula gives.
    assert with_a_trait == {
        Skill.CLOSE_COMBAT: 53,
        Skill.COMMUNICATION: 59,
        Skill.CONCENTRATION: 57,
        Skill.KNOWLEDGE: 64,  # Printed as 60 here, and as 64 on his sheet.
        Skill.OPERATE: 62,
        Skill.PERCEPTION: 57,
        Skill.RANGED_COMBAT: 60,
    }

    picks = ("Climb", "Jump", "Streetwise", "a ship type", "Aircraft")
    step(table, Step.PROFESSION, "sailor-modern-profession", "Airship", "Cannon", *picks, "average")
    points = ("intelligence", "pilot", "10", "operate", "7")
    step(table, Step.EXTRAS, "close combat", "1H Sword", "survival", "First Aid", *points)
    step(table, Step.MONEY, 3, 4, 5)
    aims = tuple(Motivation(text=text, score=score) for text, score in (("Family", 60), ("Ship", 40), ("Hate", 50)))
    jor = table.play(FirstMotivations("hero", aims)).hero
    # His printed sheet has Agility 31 and Perception 37, and swaps Pilot with Operate.
    assert [jor.score(Skill(name)) for name in ("agility", "perception", "pilot", "operate")] == [38, 27, 52, 49]
    assert (jor.concept, jor.wealth, jor.money) == ("Colonial Sailor", "average", 360)
    assert jor.trait("Language: Red Martian")
    assert table.campaign.all(Creation) == []


def test_rolled_characteristics_keep_the_best_three_dice_and_only_an_extreme_one_starts_a_swap():
    dice = (1, 1, 6, 6, 5, *(1, 2, 2, 3), *(3, 3, 4, 1) * 4)
    table = step(begun(), Step.CHARACTERISTICS, "strength", *dice, "constitution", "charisma", "keep")
    assert scores(table.hero) == [17, 10, 10, 10, 10, 7]


def test_a_low_traditional_total_earns_six_points():
    table = step(begun(method=Method.TRADITIONAL), Step.CHARACTERISTICS, *[3] * 17, *["strength"] * 6)
    assert scores(table.hero) == [15, 9, 9, 12, 9, 9]


def test_a_trait_that_the_background_gave_is_worth_five_points_instead():
    table = step(begun(method=Method.TYPED), Step.BACKGROUND, "elf-background", "Arcane")
    step(table, Step.PROFESSION, "hunter-fantasy-profession", "Bow", "Forest", "Dagger", "Nature", "Endurance")
    assert (table.hero.score(Skill.RANGED_COMBAT), table.hero.score(Skill.SURVIVAL)) == (25, 30)
    assert table.hero.wealth == "average"


@pytest.mark.parametrize(
    ("points", "problem"),
    [((50, 50), "starts with 3"), ((50, 50, 51), "61 points"), ((71, 30, 30), "30 to 70"), ((50, 50, 50, 30), "70")],
)
def test_starting_motivations_keep_to_their_budget(points, problem):
    with pytest.raises(IllegalMove, match=problem):
        begun().play(FirstMotivations("hero", tuple(Motivation(text="Aim", score=score) for score in points)))


@pytest.mark.parametrize("key", PROFESSIONS)
def test_every_profession_gives_thirty_points_and_eight_traits(key):
    profession = careers.profession(key)
    assert sum(points for points, _ in profession.skill_points) == 30
    assert sum(grant.number for grant in profession.grants) == 8


def test_every_trait_that_a_career_names_has_a_skill():
    grants = [
        *(grant for key in PROFESSIONS for grant in careers.profession(key).grants),
        *(grant for key in BACKGROUNDS for grant in careers.background(key).grants),
    ]
    names = {name for grant in grants for name in grant.choices if not name.lower().startswith("any ")}
    assert [name for name in names if name.lower() not in families() and not named(name).skill] == []


class Whimsical(Random):
    def __init__(self, seed):
        self._random = Seeded(seed)
        super().__init__(self._random.randrange)

    def choose(self, choice):
        return self._random.choice(list(choice.options))


@pytest.mark.parametrize("seed", range(36))
def test_any_run_of_choices_makes_a_legal_character(seed):
    outline = {"genre": list(Genre)[seed % 3], "method": list(Method)[seed % 4], "levels": int(seed % 5 == 0)}
    table, roller = begun(**outline, characteristics=Characteristics(charisma=4)), Whimsical(seed)
    for which in table.campaign.all(Creation)[0].steps[:-1]:
        table.campaign = play(table.campaign, TakeStep("hero", which), roller).campaign
    made = table.hero
    assert all(slots.free(made, skill, BY_THE_BOOK) >= 0 for skill in BY_THE_BOOK.skills)
    assert len({trait.name for trait in made.traits}) == len(made.traits) > 8


class Scripted(Whimsical):
    """Gives each of some answers as soon as it is offered, and otherwise the default."""

    def __init__(self, *wanted):
        super().__init__(0)
        self.wanted, self.offered = list(wanted), []

    def choose(self, choice):
        self.offered.append(list(choice.options))
        return self.wanted.pop(0) if self.wanted and self.wanted[0] in choice.options else next(iter(choice.options))


def career(roller, genre=Genre.FANTASY, **options):
    table = Table(**options).play(BeginCharacter("hero", Outline(name="Jor", genre=genre, method=Method.TYPED)))
    for which in (Step.BACKGROUND, Step.PROFESSION):
        table.campaign = play(table.campaign, TakeStep("hero", which), roller).campaign
    return table.hero


def test_an_elf_lists_the_home_region_under_knowledge():
    elf = career(Scripted("elf-background", "home region"))
    assert elf.trait("Native homeland").skill is Skill.KNOWLEDGE


def test_a_fighters_stunt_can_build_on_a_weapon_from_the_profession():
    wanted = ("fighter-fantasy-profession", "a ranged weapon", "Bow", "a ranged Stunt", "Fast Shooting")
    assert career(Scripted(*wanted)).trait("Fast Shooting").base == "Bow"


def test_a_stunt_is_not_offered_without_a_trait_to_build_on():
    assert not career(Scripted("fighter-fantasy-profession", "a ranged Stunt")).trait("Bayonet")


def test_a_priest_takes_dagger_or_staff_but_not_both():
    priest = career(Scripted("priest-fantasy-profession", "Dagger", "Staff"))
    assert (bool(priest.trait("Dagger")), bool(priest.trait("Staff"))) == (True, False)


def test_healing_and_surgery_are_offered_only_after_their_prerequisites():
    roller = Scripted("scientist-modern-profession")
    career(roller, Genre.MODERN)
    order = ("First Aid", "Healing", "Surgery")
    first, second, third = (next(n for n, each in enumerate(roller.offered) if name in each) for name in order)
    assert first < second < third


def test_a_mentalist_may_take_healing_without_first_aid():
    assert career(Scripted("mentalist-space-profession", "Healing"), Genre.SPACE_OPERA).trait("Healing")


@pytest.mark.parametrize(("split", "gains"), [(False, (10, 0)), (True, (0, 10))])
def test_a_thiefs_points_go_to_athletics_where_the_table_splits_it_off(split, gains):
    thief = career(Scripted("thief-fantasy-profession"), athletics=split)
    assert (thief.score(Skill.AGILITY) - 20, thief.score(Skill.ATHLETICS) - 20) == gains


def test_an_environment_with_no_survival_slot_is_lost():
    newcomer = Newcomer(hero("Survival 10 [Endurance, Desert]"), "Native", BY_THE_BOOK, Scripted())
    newcomer.make_room()
    assert not newcomer.character.trait("Desert")
