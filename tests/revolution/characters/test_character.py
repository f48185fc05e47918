import pytest

from pyrules.campaign.belongings import Belonging, belongings_of
from pyrules.dice import faces
from pyrules.errors import Refused
from pyrules.links import resolve
from pyrules.revolution.characters import slots
from pyrules.revolution.characters.notation import npc_from
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.characters.rolling import RollSkill
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.skill import Level, SkillRoll
from tests.revolution.characters.table import Table, hero


@pytest.mark.parametrize(("traits", "score"), [("Track", 50), ("Forest", 50), ("Track, Forest", 80), ("", 20)])
def test_the_outlaws_track_a_deer_with_whichever_traits_they_have(traits, score):
    outlaw = hero(traits)
    assert outlaw.skill_roll(Skill.PERCEPTION, ["Track", "Forest"]).score == score
    assert ("Forest" in [trait.name for trait in outlaw.traits_for(Skill.PERCEPTION)]) == ("Forest" in traits)


def test_a_swordsman_who_loses_his_sword_brawls_on_the_raw_skill():
    fighter = hero("Close Combat 40 [1H Sword]")
    assert [fighter.skill_roll(Skill.CLOSE_COMBAT, [name]).score for name in ("1H Sword", "Brawl")] == [70, 40]


def test_a_stunt_adds_nothing_to_its_base_trait():
    fencer = hero("Close Combat 40 [1H Sword, Half-Swording]")
    assert fencer.skill_roll(Skill.CLOSE_COMBAT, ["1H Sword", "Half-Swording"]).score == 70


@pytest.mark.parametrize(
    ("option", "line", "skill", "traits", "standard", "optional"),
    [
        ("balance_first", "Acrobatics", Skill.AGILITY, ["Balance"], 50, 20),
        ("untrained_dodge", "DEX 16", Skill.AGILITY, ["Dodge"], 26, 32),
        ("untrained_endurance", "CON 15", Skill.SURVIVAL, ["Endurance"], 25, 30),
        ("freeform_helps", "Dance, Always elegant", Skill.PERFORM, ["Dance", "Always elegant"], 50, 80),
        ("freeform_helps", "Always elegant", Skill.PERFORM, ["Always elegant"], 20, 20),
    ],
)
def test_an_optional_rule_changes_the_score(option, line, skill, traits, standard, optional):
    rolls = [hero(line).skill_roll(skill, traits, CharacterOptions(**{option: on})) for on in (False, True)]
    assert [roll.score for roll in rolls] == [standard, optional]


def test_brawn_can_count_as_strength_for_might_alone():
    strong, options = hero("STR 12, Brawn"), CharacterOptions(brawn_adds_strength=True)
    assert (strong.might(), strong.might(options), strong.toughness(options)) == (0, 1, 6)


def test_the_alternate_toughness_is_for_player_characters_only():
    options = CharacterOptions(toughness="alternate")
    assert [hero("STR 12 CON 12", npc=npc).toughness(options) for npc in (False, True)] == [7, 6]


def test_at_110_percent_the_option_makes_01_to_10_advantages():
    roll = SkillRoll(skill=80, traits=1, advantage_over_100=True)
    assert [roll.level(face) for face in (1, 9, 10, 11)] == [*[Level.ADVANTAGE] * 3, Level.SUCCESS]


@pytest.mark.parametrize(("traits", "face", "verdict"), [(0, 99, "Fumble"), (1, 99, "Failure"), (1, 100, "Fumble")])
def test_99_fumbles_only_without_a_trait(traits, face, verdict):
    assert SkillRoll(skill=50, traits=traits, fumbles=True).roll(faces(face)).verdict == verdict


@pytest.mark.parametrize(
    ("modifiers", "scores"),
    [
        ("lesser-20", [0, 20, 40, 60, 80, 100]),
        ("lesser-25", [-15, 10, 35, 60, 85, 110]),
        ("multiplier", [6, 30, 40, 60, 90, 120]),
    ],
)
def test_alternate_modifiers_follow_their_table_from_a_trait_score_of_60(modifiers, scores):
    link = f"#/revolution/skill?skill=30&modifiers={modifiers}&penalties=2&dice=50&bonuses="
    assert [resolve(f"{link}{bonuses}").outcome.score for bonuses in range(6)] == scores


@pytest.mark.parametrize(
    ("traits", "options", "filled"),
    [
        ("Communication [Language: English, Language: French, Persuade]", {}, 2),
        ("Perception [Track]", {}, 1),
        ("Close Combat [Brawl, Martial Arts]", {}, 1),
        ("Close Combat [1H Axe, 2H Axe, 1H Mace, Shield]", {}, 4),
        ("Close Combat [1H Axe, 2H Axe, 1H Mace, Shield]", {"weapons_share_slots": True}, 2),
    ],
)
def test_some_traits_share_a_slot_or_take_none(traits, options, filled):
    assert slots.filled(hero(traits), Skill(traits.partition(" [")[0]), CharacterOptions(**options)) == filled


def test_a_score_after_the_brackets_includes_the_trait_as_the_book_prints_it():
    guard = npc_from("g", "Guard: Close Combat [1H Spear, Shield] 75%, Dodge 60, STR 14 Size 4")
    assert (guard.score(Skill.CLOSE_COMBAT), guard.score(Skill.AGILITY), guard.might()) == (45, 30, 3)


@pytest.mark.parametrize(
    ("line", "problem"),
    [("40", "Start with a name"), ("Guard, STR 400", "too large"), ("Guard, Juggle 50", "Which skill is “Juggle 50”")],
)
def test_a_bad_line_says_what_is_wrong(line, problem):
    with pytest.raises(Refused, match=problem):
        npc_from("g", line)


def test_players_see_only_the_name_of_an_npc():
    guard = npc_from("g", "Guard 70, STR 18, Hide").but(notes="A spy")
    assert guard.for_players() == npc_from("g", "Guard")


def test_the_example_party_fits_its_slots():
    party = [each for each in example_party("x") if not each.npc]
    assert len(party) == 4
    assert [(each.name, skill) for each in party for skill in Skill if slots.free(each, skill, BY_THE_BOOK) < 0] == []


def test_belongings_are_what_a_character_owns_or_holds_and_nothing_else():
    class Sack(Belonging):
        kind = "sack"

    limp = Consequence(id="limp", text="Limp", positive=False, holder="hero")
    table = Table(hero(), Sack(id="ours", character="hero"), Sack(id="theirs", character="other"), limp)
    assert belongings_of(table.campaign, "hero") == ["ours", "limp"]


def test_a_negative_consequence_is_a_penalty_on_a_sheet_roll_and_is_used_up():
    table = Table(hero("Agility 40 [Climb]"), Consequence(id="limp", text="Limp", positive=False, holder="hero"))
    table.play(RollSkill("hero", Skill.AGILITY, ("Climb",), consequences=("limp",)), 41)
    assert (table.story.rolls[0].outcome.detail, table.campaign.all(Consequence)) == ("41 against 40%.", [])
