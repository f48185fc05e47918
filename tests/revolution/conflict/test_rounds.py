import pytest

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.conflict.characteristics import with_characteristic
from pyrules.revolution.conflict.exchange import Use
from pyrules.revolution.conflict.order import in_order, next_to_roll, opponent_of
from pyrules.revolution.conflict.plan import Entrant, usual_skill
from pyrules.revolution.conflict.rounds import NextRound, Shoot
from pyrules.revolution.conflict.sides import Camp, Pool
from pyrules.revolution.conflict.start import OpenPool
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.gear import RangedWeapon
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Place, kit_of
from pyrules.revolution.skill import SkillRoll
from tests.revolution.basic_combat.arena import kit
from tests.revolution.conflict.table import BOARD, LOSES, LOSES_BIG, WINS, WINS_BIG, Table, plan, typed

PARTY = [typed("Ilse", pool=12, ticked=["Swim"]), typed("Bruno", pool=11), typed("Cato", pool=14)]
ILSE = Character(
    id="ilse",
    name="Ilse",
    characteristics=Characteristics(dexterity=15, constitution=12),
    traits=[Trait(name="Swim", skill=Skill.AGILITY)],
)


def personal(*members, **more):
    return OpenPool(BOARD, Pool(key="", camp="player", members=members, name="Own", size=5, points=5, **more))


def test_a_character_brings_an_averaged_pool_and_the_suggested_traits_that_they_have():
    terms = {"basis": ["dexterity", "constitution"], "using": "agility", "ticked": ["swim", "Climb"]}
    table = Table(ILSE).start(plan([Entrant(character="ilse")], [Entrant()], terms))
    assert (table.score, table["Ilse"].ticked) == ((14, 10), ("Swim",))
    assert table.roll("Ilse", "Opposition", *WINS, 1).rolled_against == (15 + 12 + 30, 50)


@pytest.mark.parametrize(
    ("skill", "asked", "held"), [("agility", "Balance", "Acrobatics"), ("close combat", "Brawl", "Martial Arts")]
)
def test_a_trait_that_includes_the_suggested_one_counts_and_then_gives_no_support(skill, asked, held):
    who = ILSE.with_trait(Trait(name=held, skill=skill))
    table = Table(who).start(plan([Entrant(character="ilse")], terms={"using": skill, "ticked": [asked]}))
    assert (table["Ilse"].ticked, table["Ilse"].traits) == ((held,), 1)
    with pytest.raises(IllegalMove, match=f"Ilse rolls with {held}"):
        table.support("Ilse", held)


@pytest.mark.parametrize(
    ("option", "terms", "skill", "rating"),
    [
        ("athletics", {"basis": ["strength"]}, Skill.ATHLETICS, ILSE.score(Skill.ATHLETICS)),
        ("untrained_endurance", {"basis": ["constitution"]}, Skill.SURVIVAL, 2 * 12),
        ("untrained_dodge", {"basis": ["dexterity"]}, Skill.AGILITY, 2 * 15),
        ("pilot_in_drive", {"using": "pilot"}, Skill.DRIVE, ILSE.score(Skill.DRIVE)),
    ],
)
def test_the_tables_options_for_skills_reach_a_conflict(option, terms, skill, rating):
    table = Table(ILSE, CharacterOptions(**{option: True})).start(plan([Entrant(character="ilse")], terms=terms))
    assert (table["Ilse"].using, table["Ilse"].rating) == (skill, rating)


def test_every_characteristic_has_a_usual_skill():
    skills = [usual_skill(each)[0] for each in Characteristic]
    assert skills == ["agility", "survival", "agility", "knowledge", "concentration", "communication"]


@pytest.mark.parametrize(("roll", "marks"), [(12, {Skill.AGILITY: 1}), (88, {})])
def test_a_success_marks_the_skill_even_in_a_lost_exchange(roll, marks):
    table = Table(ILSE).start(plan([Entrant(character="ilse", using="agility")]))
    table.roll("Ilse", "River", roll, 45, 1)
    assert table.campaign.get(Character, "ilse").marks == marks


def test_fate_can_win_a_lost_exchange():
    table = Table(ILSE.but(fate=1)).start(plan([Entrant(character="ilse", rating=50, pool=12)]))
    table.roll("Ilse", "River", 44, 45, 3, "43")
    assert (table.score, table.campaign.get(Character, "ilse").fate) == ((12, 7), 0)


@pytest.mark.parametrize(("answer", "kept"), [("keep", False), ("49", True)])
def test_a_99_that_fate_has_altered_is_no_misfire(answer, kept):
    gun = kit(ILSE, (stock(RangedWeapon, "arquebus").but(misfires=True), Place.HAND))
    table = Table(ILSE.but(fate=5), gun).start(plan([Entrant(character="ilse", rating=50, using="ranged combat")]))
    table.roll("Ilse", "River", 99, 12, 3, answer)
    assert kit_of(table.campaign, "ilse").get(1).to_hand is kept


def test_after_a_lone_players_support_the_narrator_must_roll():
    table = Table().start(plan()).support("Ilse", "Rope")
    assert next_to_roll(table.conflict).name == "River"
    with pytest.raises(IllegalMove, match="River must Roll for Effect"):
        table.roll("Ilse", "River")
    assert next_to_roll(table.roll("River", "Ilse", *WINS, 1).conflict).name == "Ilse"


def test_a_source_gives_support_once_whoever_uses_it_unless_overridden():
    table = Table().start(plan(PARTY)).support("Bruno", "Rope")
    with pytest.raises(IllegalMove, match="already given its Bonus") as refusal:
        table.support("Cato", "rope")
    assert refusal.value.rule == "revolution/support"
    assert table.support("Cato", "rope", override=True).banked == ["Rope", "rope"]


def test_the_trait_being_rolled_gives_no_support():
    table = Table().start(plan(PARTY))
    with pytest.raises(IllegalMove, match="Ilse rolls with swim"):
        table.support("Bruno", "swim")
    table.support("Bruno", "Rope").change("Cato", ticked=["Rope"])
    with pytest.raises(IllegalMove, match="Cato rolls with Rope"):
        table.roll("Cato", "River", bonuses=["Rope"])


def test_a_supporter_cannot_also_roll_so_the_roll_passes_to_the_highest_resolution():
    table = Table().start(plan(PARTY)).support("Ilse", "Rope")
    with pytest.raises(IllegalMove, match="someone else must roll"):
        table.roll("Ilse", "River")
    assert next_to_roll(table.conflict).name == "Cato"


def test_a_lost_exchange_moves_the_roller_down_the_order_and_a_new_roller_keeps_the_pool():
    table = Table().start(plan(PARTY)).roll("Cato", "River", *LOSES, 4)
    assert [each.name for each in in_order(table.conflict, Camp.PLAYER)] == ["Ilse", "Bruno", "Cato"]
    table.roll("Bruno", "River", *WINS, 1)
    assert (table.score, table.conflict.round.number) == ((8, 9), 2)
    assert opponent_of(table.conflict, table["River"]).name == "Bruno"


def test_each_extra_roll_gives_the_narrator_a_bonus_for_that_round_only():
    table = Table(multiple_rolls=True).start(plan(PARTY))
    for name in ("Ilse", "Bruno", "Cato"):
        table.roll(name, "River", *WINS, 1)
    assert (table.conflict.round.number, table.banked) == (1, ["Bruno's extra roll", "Cato's extra roll"])
    assert table.play(NextRound(BOARD)).banked == []


def test_with_separate_pools_rolls_go_by_current_points_and_a_hidden_pool_goes_last():
    table = Table().start(plan(PARTY, [typed("Wind", pool=13), typed("River", pool=20, hidden=True)], separate=Camp))
    order = []
    for _ in range(5):
        attacker = next_to_roll(table.conflict)
        order.append(attacker.name)
        table.roll(attacker.name, opponent_of(table.conflict, attacker).name, *WINS, 1 + 2 * (len(order) == 1))
    # Cato's hit takes the Wind from 13 to 10, behind Ilse and Bruno.
    assert (order, table.conflict.round.number) == (["Cato", "Ilse", "Bruno", "Wind", "River"], 1)


def test_the_narrator_gains_a_bonus_for_each_of_several_pools_that_does_not_roll():
    table = Table().start(plan(opposition=[typed("Wind"), typed("River"), typed("Cold")]))
    table.support("Cold").roll("Wind", "Ilse", *WINS, 1).play(NextRound(BOARD))
    assert table.banked == ["Cold holds back", "River holds back"]
    with pytest.raises(IllegalMove, match="only with several pools"):
        Table().start(plan()).support("River")


def test_a_personal_pool_takes_a_loss_if_the_narrator_says_and_puts_only_its_holder_out():
    table = Table().start(plan(PARTY)).play(personal("player-2"))
    assert table.roll("River", "Bruno", *WINS, 2, "pool-1").points == {"The party": 10, "River": 10, "Own": 5}
    table.roll("River", "Bruno", *WINS, 6, "pool-3")
    assert [each.name for each in table.conflict.standing(Camp.PLAYER)] == ["Ilse", "Cato"]
    with pytest.raises(IllegalMove, match="Bruno is out"):
        table.roll("Bruno", "River")


def test_a_single_defeat_ends_the_conflict_where_it_is_decisive():
    table = Table().start(plan(PARTY)).play(personal("player-2", decisive=True))
    assert table.roll("River", "Bruno", *WINS, 6, "pool-3").conflict.status == "River wins"


def test_personal_pools_can_be_switched_off():
    with pytest.raises(IllegalMove, match="personal pools"):
        Table(personal_pools=False).start(plan(PARTY)).play(personal("player-2"))


def test_in_parallel_conflicts_each_opposition_wears_down_its_own_pool():
    table = Table().start(plan(opposition=[typed("Labyrinth"), typed("Fever")]))
    table.play(personal("player-1", against="opposition-2"))
    table.roll("Fever", "Ilse", *WINS, 2).roll("Ilse", "Labyrinth", *LOSES, 3)
    assert table.points == {"Ilse": 9, "Labyrinth": 10, "Fever": 10, "Own": 3}


def test_a_spectre_keeps_what_its_advantage_takes_even_past_its_starting_pool():
    table = Table().start(plan(PARTY, [typed("Spectre", pool=15, drains=True)], separate=Camp))
    assert table.roll("Spectre", "Ilse", *WINS, 2).points["Spectre"] == 15
    assert table.roll("Ilse", "Spectre", *LOSES_BIG, 6, 6).points["Spectre"] == 15 + 10


def test_one_who_only_defends_leaves_the_rolling_to_the_other_side():
    table = Table().start(plan([typed("Ilse", passive=True)], [typed("Poison")]))
    assert next_to_roll(table.conflict).name == "Poison"
    with pytest.raises(IllegalMove, match="only defends"):
        table.roll("Ilse", "Poison")


def test_helpers_add_their_characteristic_bonuses_to_each_loss_inflicted():
    lifters = [typed("Ilse", pool=19), typed("Bruno", pool=13), typed("Cato", pool=18), typed("Dot", pool=6)]
    table = Table(cooperative_effort=True).start(plan(lifters, [typed("Gate")], cooperative=True))
    assert table.roll("Ilse", "Gate", *WINS, 2).roll("Ilse", "Gate", *LOSES, 2).score == (17, 10 - 2 - 1 - 2)


@pytest.mark.parametrize(("score", "obstacle", "shifts"), [(18, 13, (2, 1)), (12, 8, (0, 0)), (7, 5, (1, 1))])
def test_a_characteristic_gives_bonuses_and_the_obstacle_penalties(score, obstacle, shifts):
    roll = with_characteristic(SkillRoll(skill=30), score, obstacle)
    assert (roll.bonuses, roll.penalties) == shifts


def test_a_free_shot_comes_on_top_of_the_roll_once_a_round():
    table = Table(firing_outside_combat=True).start(plan(scale="adventure"))
    assert table.roll("Ilse", "River", *WINS_BIG, 1, 2, kind=Shoot).score == (12, 7)
    with pytest.raises(IllegalMove, match="this round's shot"):
        table.roll("Ilse", "River", kind=Shoot)
    assert table.roll("Ilse", "River", *WINS, 1).conflict.round.number == 1


@pytest.mark.parametrize(("rolls", "dice"), [((94,), (18, 3)), ((94, 18), (3,))])
def test_a_failed_simple_roll_is_the_whole_first_round(rolls, dice):
    table = Table().start(plan(PARTY, first_roll=rolls), *dice)
    assert (table.score, table.support("Bruno", "Rope").conflict.round.number) == ((9, 10), 2)


def test_a_successful_simple_roll_is_not_turned_into_a_conflict():
    with pytest.raises(IllegalMove, match="is a success"):
        Table().start(plan(first_roll=[20]))


def test_nor_is_an_opposed_roll_that_the_player_won():
    with pytest.raises(IllegalMove, match="45 beats 12"):
        Table().start(plan(first_roll=WINS))


def test_fate_increases_a_free_shots_advantage_and_is_not_spent_against_a_harmless_one():
    def shot(fate, *answers):
        table = Table(ILSE.but(fate=fate), firing_outside_combat=True)
        table.start(plan([Entrant(character="ilse", rating=50, pool=12)], scale="adventure"))
        return table.roll("Ilse", "River", *answers, kind=Shoot).score

    assert shot(4, *WINS_BIG, "increase", 1, 2, 3) == (12, 4)
    assert shot(1, 11, 40) == (12, 10)


def test_a_consequence_is_a_penalty_only_by_the_option_and_gives_one_sign_a_roll():
    weary = Consequence(id="weary", text="Weary", positive=False, signs=2)
    with pytest.raises(IllegalMove, match="only as Bonuses"):
        Table(weary).start(plan()).roll("Ilse", "River", spend=[Use("weary", penalty=True)])
    table = Table(weary, consequence_penalties=True).start(plan())
    with pytest.raises(IllegalMove, match="a different roll"):
        table.roll("Ilse", "River", spend=[Use("weary"), Use("weary", penalty=True)])
    table.roll("Ilse", "River", *LOSES, 1, spend=[Use("weary", penalty=True)])
    assert (table.rolled_against, table.consequences) == ((20, 50), ["Weary −"])


def test_after_the_roll_a_consequence_is_offered_only_if_it_would_change_the_result():
    table = Table(Consequence(id="map", text="Map", positive=True), late_consequences=True).start(plan())
    assert table.roll("Ilse", "River", *LOSES, 1).consequences == ["Map +"]
    assert table.roll("Ilse", "River", 66, 12, "keep", 1).consequences == ["Map +"]


def test_two_on_one_side_cannot_roll_against_each_other():
    with pytest.raises(Refused, match="same side"):
        Table().start(plan(PARTY)).roll("Ilse", "Bruno")
