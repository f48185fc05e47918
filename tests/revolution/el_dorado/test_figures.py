"""The stat blocks as the book prints them, against what the rules derive from the loaded sheets."""

import pytest

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.stats import of_character, of_creature
from pyrules.revolution.creatures.individuals import derived
from pyrules.revolution.el_dorado import opponents
from pyrules.revolution.el_dorado.loading import MakeArcane
from pyrules.revolution.powers.users import User
from tests.revolution.el_dorado.table import Table


def stats_of(name):
    if block := next((each.creature for each in opponents.BLOCKS if each.name == name), None):
        return of_creature("", block)
    table = Table()
    return of_character("", table[name], table.campaign)


@pytest.mark.parametrize(
    ("name", "printed", "toughness"),
    [
        # Might, Strike Rank, Encumbrance, Life Points and Move; then leg, torso, arm and head.
        ("Mendoza", (0, 13, 9, 24, 5), (6, 7, 5, 6)),
        ("Angelica", (-1, 12, 1, 29, 5), (5, 6, 4, 5)),
        ("Don Alfonso", (0, 9, 1, 29, 5), (6, 7, 5, 6)),
        ("Manoel", (1, 14, 2, 29, 5), (7, 8, 6, 7)),
        ("Ricardo", (1, 14, 9, 24, 5), (6, 7, 5, 6)),
        ("Alberto", (1, 12, 9, 21, 5), (6, 7, 5, 6)),
        ("Bernardo", (1, 12, 9, 21, 5), (6, 7, 5, 6)),
        ("Morabe", (0, 13, 0, 27, 5), (5, 6, 4, 5)),
        ("Warrior", (0, 12, 0, 23, 5), (5, 6, 4, 5)),
        ("The Count", (3, 15, 0, 29, 5), (8, 9, 7, 8)),
        ("Jocko", (-2, 9 + 4, 0, 19, 3), (1, 2, 1, 1)),  # The block has taken off 4 for a Medium foe.
        ("Servant", (0, 12, 0, 20, 5), (5, 6, 4, 5)),
    ],
)
def test_the_attributes_are_the_printed_ones(name, printed, toughness):
    stats = stats_of(name)
    assert (stats.might, stats.strike_rank, stats.encumbrance, stats.life_points, stats.move) == printed
    assert tuple(stats.location(each).toughness for each in ("Left leg", "Torso", "Right arm", "Head")) == toughness


@pytest.mark.parametrize(
    ("name", "weapon", "printed"),
    [
        # Strike Rank, the two costs, damage, and Parry or metres.
        ("Mendoza", "Sword", (21, 8, 4, "1d8", 2)),
        ("Mendoza", "Dagger", (16, 3, 2, "1d3", 1)),
        ("Mendoza", "Pistol", (36, 5, None, "1d6+2d2", 50)),
        ("Angelica", "Pistol", (36, 5, None, "1d6+2d2", 50)),
        ("Don Alfonso", "Staff", (17, 8, 3, "1d4+2d2", 3)),
        ("Don Alfonso", "Fist", (9, 3, 2, "1d2", 1)),
        ("Manoel", "Axe", (18, 8, 4, "1d6+2d2", 3)),
        ("Manoel", "Dagger", (17, 3, 2, "1d3+1d2", 2)),
        ("Manoel", "Pistol", (32, 5, None, "1d6+2d2", 50)),
        ("Ricardo", "Sword", (22, 8, 4, "1d6+1d2", 3)),
        ("Ricardo", "Dagger", (17, 3, 2, "1d3+1d2", 2)),
        ("Ricardo", "Arquebus", (33, 3, None, "1d6+4d2", 400)),
        ("Alberto", "Sword", (20, 6, 3, "1d6+1d2", 3)),
        ("Alberto", "Dagger", (15, 3, 2, "1d3+1d2", 2)),
        ("Alberto", "Arquebus", (30, 3, None, "1d6+4d2", 400)),
        ("Bernardo", "Pike", (28, 8, 8, "1d10+2d2", 6)),
        ("Morabe", "Club", (16, 6, 3, "1d2+2d2", 2)),
        ("Morabe", "Knife", (15, 3, 2, "1d2", 1)),
        ("Warrior", "Spear", (20, 8, 4, "1d6+1d2", 3)),
        ("Warrior", "Blowgun", (33, 5, None, "1d4", 20)),
        ("Jocko", "Pistol", (37, 5, None, "1d6+2d2", 50)),
        ("Malozongo", "Beak", (9, 3, None, "1d6+6d2", 0)),
    ],
)
def test_each_weapon_has_its_printed_line_and_its_trait(name, weapon, printed):
    line = stats_of(name).weapon(weapon)
    assert (line.strike_rank, line.attack_cost, line.parry_cost, line.dice, line.metres or line.parry) == printed
    assert line.trained


@pytest.mark.parametrize(
    ("name", "weapon", "effects"),
    [
        ("Mendoza", "Sword", {"impale": "effect", "slash": "effect"}),
        ("Ricardo", "Sword", {"impale": "advantage", "slash": "auto"}),
        ("Ricardo", "Arquebus", {"impale": "effect"}),
        ("Manoel", "Axe", {"slash": "effect"}),
        ("Daniel", "Pike", {"impale": "effect", "keep-distance": "auto"}),
        ("Morabe", "Club", {}),
    ],
)
def test_each_weapon_has_its_printed_effects(name, weapon, effects):
    assert stats_of(name).weapon(weapon).effects == effects


@pytest.mark.parametrize(
    ("name", "body", "torso", "head"),
    [
        ("Mendoza", "2/1+, 8/6+", "2/0+, 8/2+", "8/4+"),
        ("Manoel", "2/1+, 8/9+", "2/1+", "8/6+"),
        ("Angelica", "1/1+", "1/1+", "1/1+"),
    ],
)
def test_armour_covers_as_printed(name, body, torso, head):
    stats = stats_of(name)
    assert (stats.worn, stats.location("Torso").worn, stats.location("Head").worn) == (body, torso, head)


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Mendoza", {"Dodge": 59, "Dagger": 81, "Command": 67, "Geography": 65, "Acute Vision": 56, "Horse": 57}),
        ("Angelica", {"Dodge": 71, "Dagger": 53, "Insight": 70, "Willpower": 71, "First Aid": 63, "Pistol": 68}),
        ("Don Alfonso", {"Dodge": 48, "Staff": 48, "Oratory": 74, "Willpower": 67, "First Aid": 54, "Healing": 85}),
        ("Manoel", {"Dodge": 59, "Dagger": 57, "Track": 70, "Pistol": 54, "Hide": 66, "Jungle": 77}),
        ("Ricardo", {"Dodge": 56, "Polearm": 81, "Command": 51, "Weaponsmith": 54, "Arquebus": 71, "Hide": 54}),
        ("Esteban", {"Polearm": 53, "Language: Spanish": 50, "Vision": 52, "Arquebus": 50}),
        ("Morabe", {"Dodge": 53, "Dagger": 55, "Willpower": 74, "Shimmer": 74, "Track": 54, "Jungle": 55}),
    ],
)
def test_a_trait_rolls_the_printed_score(name, printed):
    character = Table()[name]
    assert {each: character.skill_roll(character.trait(each).skill, [each]).score for each in printed} == printed


@pytest.mark.parametrize(
    "block", [opponents.WARRIOR, opponents.JOCKO, opponents.SERVANT, opponents.MALOZONGO], ids=lambda b: b.name
)
def test_the_characteristics_give_the_printed_attributes(block):
    creature = block.creature
    assert derived(creature) == (creature.might, creature.toughness, creature.strike_rank, creature.life_points)


def test_don_alfonso_has_holiness_9_and_nine_blessings():
    table = Table()
    repertoire = User.of(table.campaign, table["Don Alfonso"].id).repertoire
    (faith,) = repertoire.faiths
    assert faith.holiness_of(table["Don Alfonso"]) == 9
    assert {each.name: each.count for each in repertoire.blessings(faith.key)} == {
        "Dismiss Magic": 2,
        "Heal Wound": 3,
        "Invoke Protection": 1,
        "Invoke Shimmer": 1,
        "Smite with Demoralize": 1,
        "Soul Sight": 1,
    }


def test_morabe_and_the_arcane_angelica_have_channelling_5():
    table = Table().play(MakeArcane())
    angelica, morabe = (User.of(table.campaign, table[name].id) for name in ("Angelica", "Morabe"))
    assert (angelica.channelling, morabe.channelling, angelica.repertoire.foci[0].might) == (5, 5, 5)
    assert [each.name for each in angelica.repertoire.known] == ["Heal", "Second Sight", "Shimmer"]
    assert not table["Angelica"].trait("Cartography")
    assert table["Angelica"].skill_roll(Skill.CONCENTRATION, ["Might"]).score == 71
    assert table["Morabe"].characteristics[Characteristic.WIL] == 18
