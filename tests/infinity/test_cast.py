import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.errors import Refused
from pyrules.infinity.cast import spreadsheet
from pyrules.infinity.cast.character import Role
from pyrules.infinity.cast.examples import example_cast
from pyrules.infinity.cast.skills import all_skills, field_of
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import Weapon, bonus_dice
from tests.infinity.fight import person

SHEET = """\
Name,Classification,Copies,AGI,AWA,BRW,Combat EXP,Combat FOC,Vigour,Armour,Attack 1 Name,Attack 1 Range/Damage,\
Attack 1 Qualities,Faction
Guard,Trooper,3,9,10,9,2,1,5,2,Rifle,"Range C/M, 1+6, Burst 2, 2H",Vicious 1,Dockers
Señora Vey,Nemesis,,10,8,8,3,2,14,-,Knife,"Melee, 1+3",,
"""


def read(text):
    return spreadsheet.read(text.encode())


@pytest.mark.parametrize(
    ("role", "tracks"),
    [("trooper", [5, 4, 4]), ("elite", [9, 8, 8]), ("nemesis", [11, 10, 9]), ("player", [12, 8, 8])],
)
def test_stress_follows_the_type(role, tracks):
    training = {"Fortitude": (2, 0), "Technical": (1, 0), "Resistance": (3, 0)}
    assert [person("X", role, training=training, brawn=9).most(track) for track in Track] == tracks


def test_every_one_of_the_24_skills_has_a_field():
    assert len({skill: field_of(skill) for skill in all_skills()}) == 24


def test_bonus_dice_follow_the_screen():
    assert [bonus_dice(score) for score in (8, 9, 10, 11, 12, 14, 16, 20)] == [0, 1, 2, 2, 3, 4, 5, 5]


def test_stress_and_bonus_damage_follow_an_edit_to_the_attribute():
    club = Weapon(name="Club", type="melee", dice=3)
    hurt = person("Ana").with_stress(Track.VIGOUR, 5)
    stronger = hurt.but(profile=hurt.profile.but(brawn=12))
    assert (stronger.left(Track.VIGOUR), stronger.dice_of(club)) == (9, 6)


def test_a_sheet_is_read_with_its_attacks_and_unknown_columns_become_notes():
    roster = read(SHEET)
    guard, vey = (npc.character for npc in roster.npcs)
    (rifle,) = guard.weapons
    assert (guard.trained("Ballistics"), guard.profile.notes) == ((2, 1), "Faction: Dockers")
    assert (rifle.range, guard.dice_of(rifle), rifle.burst, rifle.qualities) == ("C/M", 6, 2, "2H, Vicious 1")
    assert (vey.most(Track.VIGOUR), vey.profile.armour, vey.weapons[0].type) == (14, 0, "melee")
    names = [each.name for each in roster.characters(iter("abcd").__next__)]
    assert names == ["Guard", "Guard 2", "Guard 3", "Señora Vey"]


@pytest.mark.parametrize(
    ("good", "bad", "named"),
    [
        ("3,9,10", "3,lots,10", "Row 2 (Guard), AGI: use a whole number from 0 to 20"),
        ("Trooper", "Boss", "Row 2 (Guard), Classification: use Trooper"),
        ("Guard,Trooper", "Total,", "Row 2 (Total), Classification: use Trooper"),
        ("1+6", "big", "Row 2 (Guard), Attack 1 damage"),
        ("Dockers", "Dockers,spare", "Row 2 (Guard), cells"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_still_read(good, bad, named):
    roster = read(SHEET.replace(good, bad))
    assert [npc.character.name for npc in roster.npcs] == ["Señora Vey"]
    assert roster.problems[0].startswith(named)


def test_semicolons_a_title_and_empty_rows_change_nothing():
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([["My NPCs"], [], *csv.reader(SHEET.splitlines()), ["", ""]])
    assert read("\ufeff" + text.getvalue()) == read(SHEET)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SHEET.encode("cp1252"), "UTF-8"),
        (b"a,b\n1,2", "No header"),
        (b"Name,AGI,Agility", "both mean"),
        (b'Name,AGI\n"Guard,9\nVey,8', "quotation"),
        (b"Name,Copies,AGI\n" + b"Guard,50,8\n" * 21, "over 1000"),
        (b" " * 1_000_001, "over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        spreadsheet.read(content)


def test_the_example_opposition_comes_back_from_an_export():
    npcs = [each for each in example_cast() if each.role not in (Role.PLAYER, Role.OBJECT)]
    back = spreadsheet.read(spreadsheet.write(npcs)).characters(iter(each.id for each in npcs).__next__)
    assert back == npcs


@given(st.text("=+-@'\" ,;\t\na1", min_size=1, max_size=8).map(str.strip).filter(bool))
def test_exported_text_starts_no_formula_and_comes_back(text):
    npc = person(text, "elite", [Weapon(name=text, qualities=text)], notes=text, talents=text)
    content = spreadsheet.write([npc])
    cells = [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    assert spreadsheet.read(content).characters(lambda: text) == [npc]
