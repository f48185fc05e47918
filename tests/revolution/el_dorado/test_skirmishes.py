"""What the adventure's foes bring to a Basic Combat."""

import pytest

from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.el_dorado.scenes import FED
from tests.revolution.el_dorado.table import PRESETS, Table


def fighters(table):
    return {each.name: each for each in table.campaign.get(Fight, table.board).fighters}


def held(table):
    return [str(each) for each in table.campaign.all(Consequence)]


def started(words, **settings):
    return Table(basic_combat=True, **settings).start(next(name for name in PRESETS if words in name))


def test_two_in_each_canoe_row_and_two_shoot_poisoned_speedarts():
    foes = [each for each in fighters(started("2 canoes of 4, and 4 Speedarts")).values() if each.camp == "opposition"]
    shooting = [each for each in foes if each.intent.actions]
    assert (len(foes), len(shooting)) == (8, 4)
    assert {(each.weapon.venom.name, each.charms.boosts[0].name) for each in shooting} == {("Curare", "✦ Speedart")}


def test_morabes_shimmer_4_blurs_two_attacks_a_round():
    assert [each.per_round for each in fighters(started("Shimmer 4"))["Morabe"].charms.boosts] == [2]


def test_jockos_protection_9_is_heavy_armour():
    assert fighters(started("Jocko"))["Jocko"].protection == "heavy"


@pytest.mark.parametrize(("ticked", "consequences"), [((), ["Bloodthirsty +"]), ((FED,), [])])
def test_the_count_is_bloodthirsty_until_he_has_fed(ticked, consequences):
    assert held(started("way back: The Count", ticked=ticked)) == consequences


@pytest.mark.parametrize(("answer", "consequences"), [("carried", ["Malozongo is wounded +"]), ("fresh", [])])
def test_the_malozongo_comes_back_on_full_points_with_a_consequence(answer, consequences):
    table = started("Malozongo, at range")
    beast = fighters(table)["Malozongo"]
    table.play(Change(table.board, beast.but(points=3))).start("Plateau fight: Malozongo, in close", answer)
    assert (fighters(table)["Malozongo"].points, held(table)) == (beast.pool, consequences)
