from typing import NamedTuple

from pyrules.campaign import Campaign
from pyrules.dice import Random, faces
from pyrules.revolution.characters.notation import npc_from
from pyrules.revolution.combat.recruits import Recruit, individuals
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.strike_order import acting_together, in_order


class Someone(NamedTuple):
    name: str
    strike_rank: int
    dexterity: int


def test_strike_rank_comes_first_and_dex_breaks_a_tie():
    everyone = [Someone("slow", 9, 18), Someone("clumsy", 14, 8), Someone("deft", 14, 12)]
    assert [each.name for each in in_order(everyone)] == ["deft", "clumsy", "slow"]


def test_those_level_on_both_act_together():
    everyone = [Someone("a", 14, 10), Someone("b", 14, 9), Someone("c", 14, 10)]
    assert [each.name for each in acting_together(everyone)] == ["a", "c"]
    assert acting_together([]) == []


def test_clones_are_grouped_and_numbered_past_those_already_there():
    joined = individuals(Recruit(source=stock("wolf"), count=2), Campaign(), faces(), {"Wolf 1"})
    assert [(each.name, each.group) for each in joined] == [("Wolf 2", "Wolf"), ("Wolf 3", "Wolf")]


def test_only_a_character_who_comes_alone_keeps_their_sheet():
    table = Campaign().keeping([npc_from("guard", "Guard 30")]).campaign
    assert [each.character for each in individuals(Recruit(source="guard"), table, faces(), ())] == ["guard"]
    assert [each.character for each in individuals(Recruit(source="guard", count=2), table, faces(), ())] == ["", ""]


def test_a_recruit_can_be_resized_and_rolled():
    all_ones = Random(lambda sides: 0)
    (runt,) = individuals(Recruit(source=stock("crocodile"), size=5, rolled=True), Campaign(), all_ones, ())
    assert (runt.block.size, runt.block.characteristics.dexterity) == (5, 3)
