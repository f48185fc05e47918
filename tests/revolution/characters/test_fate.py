from dataclasses import dataclass
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.campaign import Move
from pyrules.dice import faces
from pyrules.errors import IllegalMove
from pyrules.links import resolve
from pyrules.revolution.characters.character import Motivation
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.characters.motivations import (
    Activate,
    BeginSession,
    EndDanger,
    GainMotivation,
    Occasion,
    PlotTwist,
    ReplaceMotivation,
)
from pyrules.revolution.characters.rolling import RollSkill
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side
from pyrules.revolution.skill import SkillRoll
from tests.revolution.characters.table import Table, hero

AIMS = (Motivation(text="Home", score=60), Motivation(text="Gold", score=42))
ACTIVE = tuple(each.but(active=True) for each in AIMS)
SNEAK = RollSkill("hero", Skill.STEALTH)

d100 = st.integers(1, 100)
contestants = st.builds(
    Contestant,
    skill=st.integers(0, 130),
    traits=st.integers(0, 2),
    penalties=st.integers(0, 3),
    advantage_over_100=st.booleans(),
)


def by_brute_force(natural, rank_of):
    """Turns both dice to every face. Gives each rank that some price is the least for, with that price."""
    tens, units = map(int, f"{natural:02}"[-2:])
    ways = [(abs(t - tens) + abs(u - units), rank_of(10 * t + u or 100)) for t, u in product(range(10), repeat=2)]
    best = [max(rank for cost, rank in ways if cost <= budget) for budget in range(19)]
    return [(best[cost], cost) for cost in range(1, 19) if best[cost] > best[cost - 1]]


@settings(max_examples=40)
@given(contestants, d100)
def test_the_spends_on_a_skill_roll_are_the_cheapest_there_are(roll, natural):
    def rank_of(face):
        return roll.roll(faces(face)).level.rank

    assert [(rank_of(each.roll), each.cost) for each in roll.fate_spends(natural)] == by_brute_force(natural, rank_of)


@settings(max_examples=40)
@given(contestants, contestants, d100, d100, st.sampled_from(Side))
def test_the_spends_on_an_opposed_roll_are_the_cheapest_there_are(attacker, defender, ours, theirs, side):
    request = OpposedRoll(attacker=attacker, defender=defender)

    def outcome_of(face):
        return request.roll(faces(face, theirs) if side is Side.ATTACKER else faces(theirs, face))

    def rank_of(face):
        outcome = outcome_of(face)
        return 2 + outcome.advantage if outcome.winner is side else 1 - outcome.advantage

    spends = request.fate_spends(side, outcome_of(ours))
    assert [(rank_of(each.roll), each.cost) for each in spends] == by_brute_force(ours, rank_of)


def test_a_roll_of_00_is_one_point_from_an_advantage():
    assert SkillRoll(skill=50).fate_spends(100) == [("Advantage", 10, 1)]


def test_fate_turns_a_failure_into_an_advantage_and_the_link_says_so():
    table = Table(hero("Stealth 55", fate=5)).play(SNEAK, 74, "54")
    assert (table.hero.fate, resolve(str(table.story.rolls[-1].link)).verdict) == (3, "Advantage · 2 Fate")


@pytest.mark.parametrize("table", [Table(hero("Stealth 55", fate=1)), Table(hero("Stealth 55", fate=9), fate=False)])
def test_nobody_is_asked_who_cannot_spend(table):
    assert table.play(SNEAK, 74).story.rolls[-1].verdict == "Failure"


def test_four_points_deactivate_the_chosen_motivation():
    spent = Table(hero("Stealth 55", fate=5, motivations=ACTIVE)).play(SNEAK, 94, "54", "1", "no").hero
    assert (spent.fate, [each.active for each in spent.motivations]) == (1, [True, False])


def test_overpaying_for_a_motivation_that_is_served_can_win_it_back_with_seven_more():
    table = Table(hero("Stealth 55", fate=10, motivations=ACTIVE[:1])).play(SNEAK, 64, "overpay", "1", 90)
    assert (table.hero.fate, table.hero.motivations[0].active) == (13, True)
    assert table.story.rolls[-1].verdict == "Advantage · 1 Fate"


def test_fate_on_an_activation_roll_can_switch_motivations():
    table = Table(hero(fate=4, motivations=(ACTIVE[0], AIMS[1])))
    switched = table.play(Activate("hero", 1, Occasion.DANGER), 82, "42", "no").hero
    assert (switched.fate, [each.active for each in switched.motivations]) == (7, [False, True])


@dataclass(frozen=True)
class Exchange(Move):
    title = "Exchange"

    def make(self, draft, roller):
        request = OpposedRoll(attacker=Contestant(skill=60), defender=Contestant(skill=50), for_effect=True)
        offer_fate(draft, roller, draft.roll(request, roller), "hero", "")


def test_a_bought_advantage_can_be_increased():
    table = Table(hero(fate=5)).play(Exchange(), 64, 22, 3, "54", 4, "increase", 5)
    assert table.hero.fate == 0
    assert (
        resolve(str(table.story.rolls[-1].link)).verdict == "Attacker wins with Advantage · Defender loses 12 · 5 Fate"
    )


def test_scenes_fill_the_pool_to_cha_and_danger_doubles_it():
    table = Table(hero("CHA 12", motivations=AIMS * 2)).play(Activate("hero", 0)).play(Activate("hero", 1))
    assert table.hero.fate == 12
    assert table.play(Activate("hero", 2, Occasion.PRELUDE)).play(Activate("hero", 3, Occasion.EVENT)).hero.fate == 24
    assert table.play(EndDanger()).hero.fate == 12


def test_a_motivation_has_one_scene_a_session_and_keeps_its_mark():
    table = Table(hero(fate=3, motivations=(AIMS[0].but(scene=True, marked=True),)))
    with pytest.raises(IllegalMove, match="had its scene"):
        table.play(Activate("hero", 0))
    assert (table.play(BeginSession()).hero.fate, table.hero.motivations[0].marked) == (0, True)
    assert table.play(Activate("hero", 0)).hero.fate == 7


def test_a_table_can_limit_active_motivations():
    with pytest.raises(IllegalMove, match="Only 1"):
        Table(hero(motivations=(ACTIVE[0], AIMS[1])), most_active=1).play(Activate("hero", 1))


@pytest.mark.parametrize(("answer", "left"), [("2", 3), ("protect", 8)])
def test_a_plot_twist_costs_its_price_and_plot_protection_pays_three(answer, left):
    assert Table(hero(fate=5)).play(PlotTwist("hero"), answer).hero.fate == left


def test_a_new_motivation_needs_a_roll_over_their_number_and_a_failure_ends_the_tries():
    table = Table(hero(motivations=AIMS)).play(GainMotivation("hero", "Fame", fitting=True), 1)
    assert table.hero.motivations[-1] == Motivation(text="Fame", score=33)
    assert len(table.play(GainMotivation("hero", "Love"), 3).hero.motivations) == 3
    with pytest.raises(IllegalMove, match="next session"):
        table.play(GainMotivation("hero", "Love"), 9)


def test_a_replacement_starts_at_thirty_and_a_fifth():
    replaced = Table(hero(motivations=ACTIVE)).play(ReplaceMotivation("hero", 0, "Rebuild it")).hero
    assert replaced.motivations[0] == Motivation(text="Rebuild it", score=42)
